// Reads formulas by recursive descent.

#include "oddsmith/model/assignment.hpp"
#include "oddsmith/model/model.hpp"
#include "oddsmith/support/scanner.hpp"

namespace oddsmith {
namespace {

using Kind = Formula::Kind;

bool inName(char c) { return isLetter(c) || (c & 0x80) != 0 || isDigit(c) || c == '_' || c == '-'; }
bool inKey(char c) { return inName(c) || c == '.'; }
bool isTruth(const Formula& formula) { return formula.kind >= Kind::Compare; }

class FormulaReader {
 public:
  FormulaReader(const Model& model, Scanner& scanner, bool isOnStatistics = false)
      : model_(&model), scanner_(&scanner), isOnStatistics_(isOnStatistics) {}

  Formula either() {
    return chain(&FormulaReader::both, true,
                 [&] { return acceptWord(*scanner_, "or") ? Kind::Or : Kind::Number; });
  }

  Formula sum() {
    return chain(&FormulaReader::product, false, [&] {
      return scanner_->accept("+")   ? Kind::Add
             : scanner_->accept("-") ? Kind::Subtract
                                     : Kind::Number;
    });
  }

  void require(const Formula& formula, bool truth, std::size_t start) const {
    if (const MeasureSpec* named = outcomesOf(formula); named != nullptr && !truth)
      scanner_->failAt(start, fmt::format("{0} has names, not numbers; ask for P({0}={1})",
                                          named->name, named->outcomes.back()));
    if (truth && !isTruth(formula))
      scanner_->fail(outcomesOf(formula) == nullptr
                         ? "expected <, <=, =, >= or >"
                         : fmt::format("expected =, as in P({}={})", formula.text,
                                       outcomesOf(formula)->outcomes.back()));
    if (!truth && isTruth(formula))
      scanner_->failAt(
          start, fmt::format("this is true or false, not a number; ask for P({})", formula.text));
  }

 private:
  /// Parts joined from the left, for as long as `next` finds an operator.
  template <typename Next>
  Formula chain(Formula (FormulaReader::*part)(), bool ofTruths, Next next) {
    std::size_t start = scanner_->position();
    Formula left = (this->*part)();
    for (Kind kind = next(); kind != Kind::Number; kind = next()) {
      require(left, ofTruths, start);
      start = scanner_->position();
      Formula right = (this->*part)();
      require(right, ofTruths, start);
      static const std::map<Kind, std::string_view> symbols{
          {Kind::Add, "+"},      {Kind::Subtract, "-"}, {Kind::Multiply, "*"}, {Kind::Divide, "/"},
          {Kind::Modulo, "mod"}, {Kind::And, "and"},    {Kind::Or, "or"}};
      std::string text = fmt::format("{} {} {}", left.text, symbols.at(kind), right.text);
      left = {.kind = kind, .text = std::move(text), .parts = {std::move(left), std::move(right)}};
    }
    return left;
  }

  Formula both() {
    return chain(&FormulaReader::negation, true,
                 [&] { return acceptWord(*scanner_, "and") ? Kind::And : Kind::Number; });
  }

  Formula negation() {
    countPart();
    if (!acceptWord(*scanner_, "not")) return comparison();
    const std::size_t start = scanner_->position();
    const Formula part = negation();
    require(part, true, start);
    return {.kind = Kind::Not, .text = "not " + part.text, .parts = {part}};
  }

  Formula comparison() {
    const std::size_t start = scanner_->position();
    Formula left = sum();
    const bool differs = scanner_->accept("!=") || scanner_->accept("\u2260");
    const auto relation = differs ? Relation::Equal : readRelation(*scanner_);
    if (!relation) return left;
    const MeasureSpec* named = outcomesOf(left);
    if (named == nullptr) require(left, false, start);
    if (named != nullptr && *relation != Relation::Equal)
      scanner_->fail(fmt::format("{} has names, so it can only be compared with =", named->name));
    Formula compared{.kind = Kind::Compare, .relation = *relation, .parts = {left}};
    Strings texts;
    do {
      const std::size_t right = scanner_->position();
      const Formula& part =
          compared.parts.emplace_back(named != nullptr ? outcomeOf(*named) : sum());
      require(part, false, right);
      texts.push_back(part.text);
    } while (*relation == Relation::Equal && scanner_->accept("|"));
    compared.text =
        fmt::format("{}{}{}", left.text, differs ? "!=" : symbolOf(*relation), joined(texts, "|"));
    return differs ? Formula{.kind = Kind::Not, .text = compared.text, .parts = {compared}}
                   : compared;
  }

  Formula product() {
    return chain(&FormulaReader::single, false, [&] {
      return scanner_->accept("*")          ? Kind::Multiply
             : scanner_->accept("/")        ? Kind::Divide
             : acceptWord(*scanner_, "mod") ? Kind::Modulo
                                            : Kind::Number;
    });
  }

  Formula single() {
    countPart();
    if (scanner_->accept("(")) {
      Formula inner = isOnStatistics_ ? sum() : either();
      if (!scanner_->accept(")")) scanner_->fail("expected ')'");
      if (!inner.parts.empty()) inner.text = '(' + inner.text + ')';
      return inner;
    }
    const std::size_t start = scanner_->position();
    const bool isNegative = scanner_->accept("-");
    if (const auto number = literal()) {
      const Rational value = isNegative ? -*number : *number;
      return {.text = value.isWhole() ? std::to_string(value.floor()) : value.text(),
              .number = value};
    }
    if (!isNegative) return named();
    const Formula part = single();
    require(part, false, start);
    return {.kind = Kind::Subtract, .text = '-' + part.text, .parts = {Formula{}, part}};
  }

  std::optional<Rational> literal() {
    const std::size_t start = scanner_->position();
    const auto whole = scanner_->number(INT64_MAX, "a number");
    if (!whole) return std::nullopt;
    if (calls_ == 0 && scanner_->sees(",") && scanner_->rest().find_first_of("0123456789") == 1)
      scanner_->failAt(start, "write a decimal with a point, and nothing between the thousands");
    const bool hasPoint = scanner_->accept(".");
    if (hasPoint) scanner_->run(isDigit);
    if (!scanner_->accept("%") && !hasPoint) return *whole;
    const auto number = Rational::read(scanner_->since(start));
    if (!number) scanner_->failAt(start, "expected a number");
    return number;
  }

  Formula named() {
    if (const Statistic* figure = isOnStatistics_ ? acceptFigure() : nullptr)
      return Formula::of(*figure);
    const std::size_t start = scanner_->position();
    Scanner ahead = *scanner_;
    const std::string word = lowerCase(ahead.run(inKey));
    if (ahead.sees("(") && contains({"min", "max", "abs", "clamp", "floor", "ceil", "round"}, word))
      return call(word);
    // A dash may stand for an underscore, so the longest name wins over a subtraction.
    for (std::string name = word; !name.empty() && !ahead.sees("(");
         name.resize(name.find('-') == std::string::npos ? 0 : name.rfind('-'))) {
      const MeasureSpec* measure = model_->findMeasure(name);
      const auto input = findKey(model_->inputs, name);
      if (measure == nullptr && !input) continue;
      scanner_->accept(name);
      if (measure != nullptr && !isOnStatistics_)
        return {.kind = Kind::Measure, .text = measure->name};
      if (input && (input->input->type.span || input->input->type.shape == InputType::Shape::Flag))
        return {.kind = Kind::Input, .text = input->key};
      scanner_->failAt(
          start,
          measure != nullptr
              ? fmt::format("expected mean, sd, median, p90 or P around a measure, as in mean({})",
                            name)
              : fmt::format("the input {} is not a number", name));
    }
    if (isOnStatistics_) return Formula::of(Statistic::readSingle(*model_, *scanner_));
    if (word.empty()) scanner_->fail("expected a measure or a number");
    return {.kind = Kind::Measure, .text = model_->measure(word).name};
  }

  /// The longest of the model's own that comes next.
  const Statistic* acceptFigure() {
    const std::string rest = replaced(lowerCase(scanner_->rest()), "-", "_");
    const Statistic* found = nullptr;
    for (const Statistic& figure : model_->figures) {
      if (!rest.starts_with(replaced(figure.name, "-", "_")) ||
          (found != nullptr && found->name.size() > figure.name.size()))
        continue;
      const std::string_view after = scanner_->rest().substr(figure.name.size());
      if (after.empty() || after[0] == '-' || (!inKey(after[0]) && after[0] != '('))
        found = &figure;
    }
    if (found != nullptr)
      scanner_->accept(lowerCase(scanner_->rest().substr(0, found->name.size())));
    return found;
  }

  Formula call(const std::string& name) {
    const std::size_t start = scanner_->position();
    const ScopedAssign inside(calls_, calls_ + 1);
    scanner_->accept(name);
    scanner_->accept("(");
    std::vector<Formula> arguments;
    do {
      require(arguments.emplace_back(sum()), false, start);
    } while (scanner_->accept(","));
    if (!scanner_->accept(")")) scanner_->fail("expected ')'");
    return Formula::calling(name, std::move(arguments)).value();
  }

  Formula outcomeOf(const MeasureSpec& measure) {
    const std::size_t start = scanner_->position();
    const std::string word = lowerCase(scanner_->run(inName));
    const auto value = measure.valueOf(word);
    if (!value)
      scanner_->failAt(start, fmt::format("{} is never {}; {}", measure.name, inQuotes(word),
                                          suggestion(word, measure.outcomes)));
    return {.text = measure.nameOf(*value), .number = *value};
  }

  const MeasureSpec* outcomesOf(const Formula& formula) const {
    const MeasureSpec* measure =
        formula.kind == Kind::Measure ? model_->findMeasure(formula.text) : nullptr;
    return measure != nullptr && !measure->outcomes.empty() ? measure : nullptr;
  }

  void countPart() {
    constexpr int mostParts = 200;
    if (++parts_ > mostParts) scanner_->fail("this is too long for a statistic");
  }

  const Model* model_;
  Scanner* scanner_;
  bool isOnStatistics_;
  int parts_ = 0;
  int calls_ = 0;  ///< That are open.
};

Formula readFormula(const Model& model, Scanner& scanner, bool truth) {
  const std::size_t start = scanner.position();
  FormulaReader reader(model, scanner);
  Formula formula = reader.either();
  reader.require(formula, truth, start);
  return formula;
}

}  // namespace

std::optional<Relation> readRelation(Scanner& scanner) {
  if (scanner.accept("<=") || scanner.accept("\u2264")) return Relation::AtMost;
  if (scanner.accept(">=") || scanner.accept("\u2265")) return Relation::AtLeast;
  if (scanner.accept("==") || scanner.accept("=")) return Relation::Equal;
  if (scanner.accept("<")) return Relation::Below;
  if (scanner.accept(">")) return Relation::Above;
  return std::nullopt;
}

std::string_view symbolOf(Relation relation) {
  constexpr std::array symbols{"<", "<=", "=", ">=", ">"};
  return symbols[static_cast<std::size_t>(relation)];
}

bool acceptWord(Scanner& scanner, std::string_view word) {
  return lowerCase(Scanner(scanner).run(inName)) == word && scanner.accept(word);
}

Formula Formula::readNumber(const Model& model, Scanner& scanner) {
  return readFormula(model, scanner, false);
}
Formula Formula::readTruth(const Model& model, Scanner& scanner) {
  return readFormula(model, scanner, true);
}

Formula Formula::readOnStatistics(const Model& model, Scanner& scanner) {
  return FormulaReader(model, scanner, /*isOnStatistics=*/true).sum();
}

}  // namespace oddsmith
