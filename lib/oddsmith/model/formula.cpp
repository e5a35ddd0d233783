#include "oddsmith/model/formula.hpp"

#include "oddsmith/model/model.hpp"
#include "oddsmith/support/scanner.hpp"

namespace oddsmith {
namespace {

using Kind = Formula::Kind;

bool inName(char c) { return isLetter(c) || (c & 0x80) != 0 || isDigit(c) || c == '_' || c == '-'; }
bool isTruth(const Formula& formula) { return formula.kind >= Kind::Compare; }

class FormulaReader {
 public:
  FormulaReader(const Model& model, Scanner& scanner) : model_(&model), scanner_(&scanner) {}

  Formula either() {
    return chain(&FormulaReader::both, true,
                 [&] { return acceptWord(*scanner_, "or") ? Kind::Or : Kind::Number; });
  }

  void require(const Formula& formula, bool truth, std::size_t start) const {
    if (const MeasureSpec* named = outcomesOf(formula); named != nullptr && !truth)
      scanner_->failAt(start, fmt::format("{0} has names, not numbers; ask for P({0}={1})",
                                          named->name, named->outcomes.back()));
    if (truth && !isTruth(formula)) scanner_->fail("expected <, <=, =, >= or >");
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
      constexpr std::array symbols{"", "", "+", "-", "*", "", "", "and", "or"};
      std::string text =
          fmt::format("{} {} {}", left.text, symbols[static_cast<std::size_t>(kind)], right.text);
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

  Formula sum() {
    return chain(&FormulaReader::product, false, [&] {
      return scanner_->accept("+")   ? Kind::Add
             : scanner_->accept("-") ? Kind::Subtract
                                     : Kind::Number;
    });
  }

  Formula product() {
    return chain(&FormulaReader::single, false, [&] {
      if (scanner_->sees("/"))
        scanner_->fail(
            "measures are whole numbers, and cannot be divided; multiply the other side");
      return scanner_->accept("*") ? Kind::Multiply : Kind::Number;
    });
  }

  Formula single() {
    countPart();
    if (scanner_->accept("(")) {
      Formula inner = either();
      if (!scanner_->accept(")")) scanner_->fail("expected ')'");
      if (!inner.parts.empty()) inner.text = '(' + inner.text + ')';
      return inner;
    }
    const std::size_t start = scanner_->position();
    const bool isNegative = scanner_->accept("-");
    if (const auto number = scanner_->number(INT64_MAX, "a number")) {
      if (scanner_->sees(".") || scanner_->sees(","))
        scanner_->failAt(start, "expected a whole number");
      const std::int64_t value = isNegative ? -*number : *number;
      return {.text = std::to_string(value), .number = value};
    }
    if (!isNegative) return {.kind = Kind::Measure, .text = measureName()};
    const Formula part = single();
    require(part, false, start);
    return {.kind = Kind::Subtract, .text = '-' + part.text, .parts = {Formula{}, part}};
  }

  /// A dash may stand for an underscore, so the longest name wins over a subtraction.
  std::string measureName() {
    const std::string word(Scanner(*scanner_).run(inName));
    if (word.empty()) scanner_->fail("expected a measure or a whole number");
    std::string name = word;
    while (model_->findMeasure(name) == nullptr && name.find('-') != std::string::npos)
      name.resize(name.rfind('-'));
    const MeasureSpec& measure =
        model_->measure(model_->findMeasure(name) != nullptr ? name : word);
    scanner_->accept(lowerCase(name));
    return measure.name;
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
  int parts_ = 0;
};

Formula readFormula(const Model& model, Scanner& scanner, bool truth) {
  const std::size_t start = scanner.position();
  FormulaReader reader(model, scanner);
  Formula formula = reader.either();
  reader.require(formula, truth, start);
  return formula;
}

}  // namespace

Value compared(Value left, Relation relation, Value right) {
  switch (relation) {
    case Relation::Below: return left < right;
    case Relation::AtMost: return left <= right;
    case Relation::AtLeast: return left >= right;
    case Relation::Above: return left > right;
    case Relation::Equal: break;
  }
  return left == right;
}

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

Strings Formula::measures() const {
  Strings names = kind == Kind::Measure ? Strings{text} : Strings();
  for (const Formula& part : parts) {
    for (const std::string& name : part.measures()) addOnce(names, name);
  }
  return names;
}

Value Formula::valueIn(const Recorder& trial) const {
  Values values;
  for (const Formula& part : parts) values.push_back(part.valueIn(trial));
  switch (kind) {
    case Kind::Number: requireFits({number, number}); return number;
    case Kind::Measure: return trial.measured(text).value_or(0);
    case Kind::Add: return values[0] + values[1];
    case Kind::Subtract: return values[0] - values[1];
    case Kind::Multiply: return values[0] * values[1];
    case Kind::Not: return !values[0];
    case Kind::And: return values[0] && values[1];
    case Kind::Or: return values[0] || values[1];
    case Kind::Compare: break;
  }
  Value any;
  for (std::size_t i = 1; i < values.size(); ++i)
    any = any || compared(values[0], relation, values[i]);
  return any;
}

}  // namespace oddsmith
