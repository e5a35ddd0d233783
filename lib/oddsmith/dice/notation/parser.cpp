#include "oddsmith/dice/notation/parser.hpp"

#include "oddsmith/support/errors.hpp"
#include "oddsmith/support/numbers.hpp"
#include "oddsmith/support/unicode.hpp"

namespace oddsmith::dice {
namespace {

bool isDamageType(const std::string& word) { return std::ranges::count(damageTypes, word) > 0; }

/// Without what a chat or a dice roller puts around an expression, and with plain signs.
std::string unwrapped(std::string_view pasted, Strings& comments) {
  const std::string plain =
      withPlainDashes(replaced(replaced(pasted, "\u00d7", "*"), "\u00a0", " "));
  std::string_view text = trimmed(plain);
  for (const std::string_view command : {"/roll", "/r"}) {
    if (lowerCase(text).starts_with(command)) text = trimmed(text.substr(command.size()));
  }
  bool inLabel = false;
  for (std::size_t i = 1; i < text.size(); ++i) {
    inLabel = (text[i] == '[' && text[i - 1] != '[') || (inLabel && text[i] != ']');
    if (text[i] != '#' || inLabel) continue;
    const std::string_view comment = trimmed(text.substr(i + 1));
    const bool startsWithDice =
        comment.find_first_of("0123456789(") == 0 ||
        (lowerCase(comment).starts_with('d') && comment.find_first_of("0123456789") == 1);
    if (readInteger(text.substr(0, i)) && startsWithDice)
      throw InputError(
          "some dice rollers repeat a roll with '{0}#', and here # starts a comment; give {1} "
          "alone "
          "for one roll, or add up the rolls that you want in one total",
          trimmed(text.substr(0, i)), inQuotes(comment));
    if (!comment.empty()) comments.push_back(onOneLine(text.substr(i)));
    text = trimmed(text.substr(0, i));
  }
  if (text.starts_with("[[") && text.ends_with("]]")) text = text.substr(2, text.size() - 4);
  return std::string(text);
}

}  // namespace

NotationParser::NotationParser(std::string_view text, bool offersSpellings)
    : scanner_(unwrapped(text, expression_.unused)), offersSpellings_(offersSpellings) {}

std::string NotationParser::spelt(std::size_t from, std::size_t to) const {
  std::string plain;
  bool inLabel = false;
  for (const char c : scanner_.since(from).substr(0, to - from)) {
    inLabel = c == '[' || (inLabel && c != ']');
    if (inLabel || !isSpace(c)) plain += inLabel ? std::string(1, c) : lowerCase({&c, 1});
  }
  return plain;
}

Expression NotationParser::parse() {
  readParts();
  if (scanner_.rest() != "." && !scanner_.atEnd()) refuseRest();
  return std::move(expression_);
}

Expression NotationParser::parsePrinted() {
  isStatBlock_ = true;
  readParts();
  // Without a type, nothing shows where the dice end and the prose begins.
  const bool isTyped = firstUntyped_ == expression_.parts.size();
  if (!isTyped && !scanner_.atEnd() && scanner_.rest().find_first_of(".,;") != 0) refuseRest();
  return std::move(expression_);
}

void NotationParser::readParts() {
  for (bool isSubtracted = false;; expression_.text += isSubtracted ? '-' : '+') {
    readPart(isSubtracted);
    readType();
    const Scanner before = scanner_;
    isSubtracted = scanner_.accept("-");
    if (isSubtracted || scanner_.accept("+")) continue;
    scanner_.accept(",");
    const bool adds = (scanner_.accept("plus") || scanner_.accept("and")) && !scanner_.atEnd();
    if (adds && isDigit(scanner_.rest().front())) continue;
    scanner_ = before;
    break;
  }
  requireClearCounts(0);
}

/// In 1d100<=40+20, some tools add the 20 to the target and others to the count.
void NotationParser::requireClearCounts(std::size_t start) {
  if (!operands_.bareCount || !operands_.hasOther) return;
  const auto& [position, dice, test] = *operands_.bareCount;
  const std::string before = spelt(start, position);
  const std::string after = spelt(position).substr(dice.size() + test.size());
  std::vector<Spelling> spellings{
      {fmt::format("{}({}{}){}", before, dice, test, after), "to count the dice first"}};
  const std::size_t number = test.find('=') + 1;
  if (before.empty() && after.find('d') == std::string::npos)
    spellings.push_back({fmt::format("{}{}{}", dice, test.substr(0, number),
                                     NotationParser(test.substr(number) + after, false).sum().low),
                         "to work out the target first"});
  refuse(
      position,
      fmt::format("tools disagree on whether this compares each die or the total (for the total, "
                  "roll {}{} and ask for the statistic 'P(total{}{})')",
                  before, dice, test, after),
      spellings);
}

void NotationParser::refuseRest() {
  const std::string rest(scanner_.rest());
  if (rest.starts_with(')')) scanner_.fail("this bracket was never opened");
  if (rest.size() > 1 && rest[0] == 'x' && isDigit(rest[1]))
    scanner_.fail("expected d for dice, as in 3d6, or * to multiply");
  if (rest.find_first_of("<>=") == 0)
    scanner_.fail("only dice can be counted; for the chance of a total, leave this out",
                  {Phrase("ask for it with ", "stat", " 'P(total>=15)'")});
  const auto nearest = nearestName(wordAhead(), damageTypes);
  scanner_.fail(fmt::format(
      "\"{:.300}\" is not understood; {}", rest,
      nearest ? fmt::format("did you mean the damage type '{}'?", *nearest)
      : rest.size() > 3
          ? "it could change the damage, so give only the dice that apply, with their types"
          : "expected +, -, * or /"));
}

void NotationParser::readPart(bool isSubtracted) {
  const std::size_t position = scanner_.position();
  const bool isPrinted = !isSubtracted && readPrintedAverage();
  const std::size_t start = scanner_.position();
  const Range range = isPrinted ? brackets() : product();
  const std::string text = spelt(start);
  expression_.text += isPrinted ? text.substr(1, text.size() - 2) : text;
  if (isPrinted && !isStatBlock_ && !seesProse()) {
    // With no words about it, 2(1d6) may as well be a product.
    const std::string number = spelt(position, start);
    if (number != std::to_string((range.low + range.high) / 2) || number.size() == start - position)
      refuse(position, "this may be a product or a printed average",
             {{number + '*' + text, "to multiply"}, {text, "for the dice alone"}});
  }
  if (isPrinted && std::ranges::none_of(text, [](char c) { return isLetter(c) && c != 'd'; })) {
    const std::string number = spelt(position, start);
    if (std::abs(2 * readInteger(number).value_or(0) - range.low - range.high) > 2)
      expression_.unused.push_back(number);  // It is not the average of these dice.
  }
  total_ = resultRange(isSubtracted ? Operator::Subtract : Operator::Add, total_, range, {});
  requireFits(total_, position);
  expression_.parts.push_back(
      {std::exchange(steps_, {}), isSubtracted, std::exchange(labelledType_, "")});
}

/// Steps over the 7 of "7 (2d6)".
bool NotationParser::readPrintedAverage() {
  const Scanner before = scanner_;
  if (!scanner_.run(isDigit).empty() && scanner_.sees("(")) return true;
  scanner_ = before;
  return false;
}

void NotationParser::readType() {
  const Scanner before = scanner_;
  const bool isMagical = wordAhead() == "magical" && scanner_.accept("magical");
  std::string word = wordAhead();
  if (!isDamageType(word) && (word != "damage" || isMagical)) {
    scanner_ = before;
    return;
  }
  scanner_.accept(word);
  if (isMagical && contains(weaponDamageTypes, word)) {
    word.insert(0, "magical ");
  } else if (isMagical) {
    expression_.unused.emplace_back("magical");
  }
  if (word != "damage" && wordAhead() == "damage") scanner_.accept("damage");
  expression_.text += ' ' + word;
  for (; firstUntyped_ < expression_.parts.size(); ++firstUntyped_) {
    std::string& type = expression_.parts[firstUntyped_].type;
    if (type.empty() && word != "damage") type = word;
  }
}

std::string NotationParser::wordAhead() {
  const std::string_view rest = scanner_.rest();
  return lowerCase(rest.substr(
      0, static_cast<std::size_t>(std::ranges::find_if_not(rest, isLetter) - rest.begin())));
}

/// Whether a word comes next, and not some of the letters that follow a die.
bool NotationParser::seesProse() {
  std::string word = wordAhead();
  for (const std::string_view letters :
       {"min", "max", "mi", "ma", "ro", "rr", "kh", "kl", "dh", "dl", "cs", "df"})
    word = replaced(word, letters, "");
  return word.size() > 1;
}

void NotationParser::requireFits(Range range, std::size_t position) const {
  if (!Range{-largest, largest}.contains(range))
    scanner_.failAt(position, "totals must fit in 32 bits (2,147,483,647)");
}

Range NotationParser::apply(Operator op, Range a, Range b, std::size_t position) {
  const Range result = resultRange(op, a, b, {});
  requireFits(result, position);
  steps_.emplace_back(op);
  return result;
}

Range NotationParser::constant(std::int64_t number) {
  steps_.emplace_back(number);
  return {number, number};
}

Range NotationParser::sum() {
  const std::size_t start = scanner_.position();
  const Operands outer = std::exchange(operands_, {});
  Range left = product();
  while (scanner_.sees("+") || scanner_.sees("-")) {
    const std::size_t position = scanner_.position();
    const bool adds = scanner_.accept("+") || !scanner_.accept("-");
    left = apply(adds ? Operator::Add : Operator::Subtract, left, product(), position);
  }
  requireClearCounts(start);
  operands_ = outer;
  count_.reset();
  return left;
}

/// Stat blocks of older editions use a slash for a crit's range and for a row of attacks.
void NotationParser::requireDivision(std::size_t position, Range left, Range right) {
  constexpr int highestFace = 20;
  Scanner ahead = scanner_;
  const bool isCritRange =
      right.high < highestFace && ahead.accept("-") && ahead.run(isDigit) == "20";
  if (isCritRange)
    scanner_.failAt(position,
                    fmt::format("this is a crit's range, not a division; leave it out and give "
                                "crit-min {}, or put the division in brackets",
                                right.low));
  if (spelt(position).starts_with("/+"))
    scanner_.failAt(position,
                    "these are the bonuses of several attacks, not a division; give a "
                    "strike for each, with its own attack-bonus");
  if (left.low >= 0 && left.high > 0 && left.high < right.low)
    scanner_.failAt(position,
                    "a division rounds down, so this one always gives 0; write 0 if "
                    "that is meant, or put brackets around all that it divides");
}

Range NotationParser::product() {
  Range left = signedTerm();
  for (;;) {
    const std::size_t position = scanner_.position();
    const bool multiplies = scanner_.accept("*");
    if (!multiplies && !scanner_.accept("/")) return left;
    const int diceBefore = dice_;
    const Range right = signedTerm();
    if (!multiplies && (dice_ != diceBefore || right.low <= 0))
      scanner_.failAt(position, "a divisor is a positive constant");
    if (!multiplies) requireDivision(position, left, right);
    left = apply(multiplies ? Operator::Multiply : Operator::Divide, left, right, position);
  }
}

Range NotationParser::signedTerm() {
  const std::size_t position = scanner_.position();
  if (scanner_.accept("+") || !scanner_.accept("-")) return labelledTerm();
  const Range zero = constant(0);
  return apply(Operator::Subtract, zero, labelledTerm(), position);
}

Range NotationParser::labelledTerm() {
  count_.reset();
  const Range range = term();
  operands_.hasOther = operands_.hasOther || !count_;
  const std::size_t position = scanner_.position();
  if (!scanner_.accept("[")) {
    if (!operands_.bareCount) operands_.bareCount = count_;
    return range;
  }
  std::string label = lowerCase(scanner_.run([](char c) { return c != ']'; }));
  if (!scanner_.accept("]")) scanner_.failAt(position, "this label is never closed");
  if (label.ends_with(" damage")) label.resize(label.rfind(' '));
  if (depth_ == 0 && isDamageType(label)) labelledType_ = label;
  expression_.labels.push_back(std::move(label));
  return range;
}

Range NotationParser::term() {
  const std::size_t position = scanner_.position();
  if (scanner_.accept("{")) return selection("}", std::nullopt);
  if (const std::string word = wordAhead(); word == "max" || word == "min") {
    scanner_.accept(word);
    if (!scanner_.accept("(")) scanner_.fail(fmt::format("expected '(', as in {}(1d8, 1d6)", word));
    return selection(")", Keep{word == "max" ? End::Highest : End::Lowest, 1, false});
  }
  if (seesDie()) return dice(position, {1, 1}, {});
  if (seesProse()) refuseRest();

  const auto first = std::ssize(steps_);
  const bool isBracket = scanner_.sees("(");
  const auto number = scanner_.number(largest, "a number");
  if (!number && !isBracket) scanner_.fail("expected a number, dice such as 2d6, or a bracket");
  const Range range = number ? constant(*number) : brackets();
  if (!seesDie()) return range;
  Steps counting(steps_.begin() + first, steps_.end());
  steps_.erase(steps_.begin() + first, steps_.end());
  return dice(position, range, std::move(counting));
}

void NotationParser::deepen() {
  if (++depth_ > Expression::maxBrackets)
    scanner_.fail(fmt::format("brackets nest {} deep at most", Expression::maxBrackets));
}

Range NotationParser::brackets() {
  deepen();
  scanner_.accept("(");
  const Range range = sum();
  if (seesProse()) refuseRest();
  if (!scanner_.accept(")")) scanner_.fail("expected ')'");
  --depth_;
  return range;
}

Range NotationParser::selection(std::string_view closer, std::optional<Keep> keep) {
  deepen();
  const std::size_t start = scanner_.position();
  std::vector<std::int64_t> lows;
  std::vector<std::int64_t> highs;
  do {
    const Range range = sum();
    lows.push_back(range.low);
    highs.push_back(range.high);
  } while (scanner_.accept(","));
  const std::string inside = spelt(start);
  const std::size_t opener = start - 1;
  if (!scanner_.accept(closer)) scanner_.fail(fmt::format("expected ',' or '{}'", closer));
  --depth_;

  const std::size_t after = scanner_.position();
  const auto values = static_cast<int>(lows.size());
  const Selection chosen{values,
                         keep ? std::vector{*keep} : readKeeps(opener, values == 1 ? 0 : values)};
  if (chosen.values == 1 && !chosen.keeps.empty()) {
    refuse(start, "tools disagree on whether this picks among the dice or takes their total",
           {{inside + (!keep                       ? spelt(after)
                       : keep->end == End::Highest ? "kh"
                                                   : "kl"),
             "to pick among the dice"},
            {inside, "for the total"}});
  }
  std::ranges::sort(lows, std::greater{});
  std::ranges::sort(highs, std::greater{});
  const Range ranks = ranksKept(chosen.keeps, chosen.values);
  const auto keptOf = [&](const auto& sorted) {
    return std::accumulate(sorted.begin() + static_cast<int>(ranks.low),
                           sorted.begin() + static_cast<int>(ranks.high) + 1, std::int64_t{0});
  };
  const Range range{keptOf(lows), keptOf(highs)};
  requireFits(range, start);
  steps_.emplace_back(chosen);
  return range;
}

}  // namespace oddsmith::dice
