#include "oddsmith/games/d20/notation.hpp"

#include <fmt/format.h>

#include <limits>

#include "oddsmith/model/input_types.hpp"
#include "oddsmith/support/errors.hpp"
#include "oddsmith/support/numbers.hpp"
#include "oddsmith/support/scanner.hpp"

namespace oddsmith::d20 {
namespace {

constexpr std::int64_t largest = std::numeric_limits<std::int32_t>::max();
constexpr std::int64_t largestFace = 1'000'000;

std::string withoutSpaces(std::string_view text) {
  std::string plain;
  bool inLabel = false;
  for (const char c : text) {
    inLabel = c == '[' || (inLabel && c != ']');
    if (inLabel || !isSpace(c)) plain += inLabel ? std::string(1, c) : lowerCase({&c, 1});
  }
  return plain;
}

Range rangeOf(const DiceTerm& term) {
  Range die = term.faces;
  if (term.explodes) die.high *= 1 + DiceTerm::maxExplosions;
  if (term.minimum)
    die = {std::max<std::int64_t>(die.low, *term.minimum),
           std::max<std::int64_t>(die.high, *term.minimum)};
  return {die.low * term.kept, die.high * term.kept};
}

/// Recursive descent. Each rule appends its steps, and returns the range of its value.
class Parser {
 public:
  explicit Parser(std::string_view text) : scanner_(text) {}

  Expression parse() {
    sum();
    if (scanner_.sees(")")) scanner_.fail("this bracket was never opened");
    if (!scanner_.atEnd()) scanner_.fail("expected +, -, * or /");
    expression_.text = withoutSpaces(scanner_.since(0));
    return std::move(expression_);
  }

 private:
  Range apply(Operator op, Range a, Range b, std::size_t position) {
    const Range result = resultRange(op, a, b, {});
    if (!Range{-largest, largest}.contains(result))
      scanner_.failAt(position, "totals must fit in 32 bits (2,147,483,647)");
    expression_.steps.emplace_back(op);
    return result;
  }

  Range constant(std::int64_t number) {
    expression_.steps.emplace_back(number);
    return {number, number};
  }

  Range sum() {
    Range left = product();
    for (;;) {
      const std::size_t position = scanner_.position();
      const bool adds = scanner_.accept("+");
      if (!adds && !scanner_.accept("-")) return left;
      left = apply(adds ? Operator::Add : Operator::Subtract, left, product(), position);
    }
  }

  Range product() {
    Range left = signedTerm();
    for (;;) {
      const std::size_t position = scanner_.position();
      const bool multiplies = scanner_.accept("*");
      if (!multiplies && !scanner_.accept("/")) return left;
      const int diceBefore = dice_;
      const Range right = signedTerm();
      if (!multiplies && (dice_ != diceBefore || right.low <= 0))
        scanner_.failAt(position, "a divisor is a positive constant");
      left = apply(multiplies ? Operator::Multiply : Operator::Divide, left, right, position);
    }
  }

  Range signedTerm() {
    const std::size_t position = scanner_.position();
    if (scanner_.accept("+") || !scanner_.accept("-")) return labelledTerm();
    const Range zero = constant(0);
    return apply(Operator::Subtract, zero, labelledTerm(), position);
  }

  Range labelledTerm() {
    const Range range = scanner_.sees("(") ? brackets() : numberOrDice();
    const std::size_t position = scanner_.position();
    if (scanner_.accept("[")) {
      scanner_.run([](char c) { return c != ']'; });
      if (!scanner_.accept("]")) scanner_.failAt(position, "this label is never closed");
    }
    return range;
  }

  Range brackets() {
    if (++depth_ > Expression::maxBrackets)
      scanner_.fail(fmt::format("brackets nest {} deep at most", Expression::maxBrackets));
    scanner_.accept("(");
    const Range range = sum();
    if (!scanner_.accept(")")) scanner_.fail("expected ')'");
    --depth_;
    return range;
  }

  Range numberOrDice() {
    DiceTerm term{.position = scanner_.position()};
    const auto number = scanner_.number(largest, "a number");
    if (!scanner_.accept("d")) {
      if (!number) scanner_.fail("expected a number, dice such as 2d6, or a bracket");
      return constant(*number);
    }
    if (number.value_or(1) > Expression::maxDice - dice_) {
      scanner_.failAt(term.position, fmt::format("an expression has at most {} dice",
                                                 withThousands(Expression::maxDice)));
    }
    term.count = term.kept = static_cast<int>(number.value_or(1));
    dice_ += term.count;
    term.faces = faces();
    readReroll(term);
    term.explodes = scanner_.accept("!");
    if (term.explodes && term.faces.isSingle())
      scanner_.failAt(term.position, "a die with one side would explode for ever");
    if (scanner_.accept("min")) term.minimum = requiredNumber("min");
    readKeep(term);
    for (const std::string_view modifier : {"r", "!", "m", "k", "d"}) {
      if (scanner_.sees(modifier))
        scanner_.fail(
            "after a die come, once each and in this order: ro or rr, !, min, and kh, kl, dh or "
            "dl");
    }
    term.text = withoutSpaces(scanner_.since(term.position));
    expression_.steps.emplace_back(term);
    return rangeOf(term);
  }

  Range faces() {
    if (scanner_.accept("%")) return {1, 100};
    if (scanner_.accept("f")) return {-1, 1};
    const std::size_t position = scanner_.position();
    const auto sides = scanner_.number(Expression::maxSides, "the number of sides");
    if (!sides) scanner_.fail("expected the number of sides, % or F");
    if (*sides == 0)
      scanner_.failAt(position, "a die has at least one side; write d1, or the number 0");
    return {1, *sides};
  }

  int requiredNumber(std::string_view after) {
    const bool negative = scanner_.accept("-");
    const auto number = scanner_.number(largestFace, "a face");
    if (!number) scanner_.fail(fmt::format("expected a number after {}", after));
    return static_cast<int>(negative ? -*number : *number);
  }

  Range rerollCondition(std::string_view word) {
    const std::size_t position = scanner_.position();
    if (scanner_.accept("<=")) return {-largest, requiredNumber("<=")};
    if (scanner_.accept(">=")) return {requiredNumber(">="), largest};
    for (const std::string_view bare : {"<", ">"}) {
      if (!scanner_.accept(bare)) continue;
      const int bound = requiredNumber(bare);
      scanner_.failAt(position,
                      fmt::format("tools disagree on a bare {1}; write {0}{1}={2} to include {2}, "
                                  "or {0}{1}={3} to leave it out",
                                  word, bare, bound, bare == "<" ? bound - 1 : bound + 1));
    }
    scanner_.accept("=");
    const int face = requiredNumber(word);
    return {face, face};
  }

  void readReroll(DiceTerm& term) {
    const std::size_t position = scanner_.position();
    term.rerollsUntilDone = scanner_.accept("rr");
    if (!term.rerollsUntilDone && !scanner_.accept("ro")) {
      if (!scanner_.accept("r")) return;
      const std::string_view rest =
          scanner_.run([](char c) { return isDigit(c) || c == '<' || c == '>' || c == '='; });
      scanner_.failAt(position, fmt::format("tools disagree on a bare r; write ro{0} to reroll "
                                            "once, or rr{0} to reroll until it no longer matches",
                                            rest));
    }
    const Range matching = rerollCondition(term.rerollsUntilDone ? "rr" : "ro");
    if (term.rerollsUntilDone && matching.contains(term.faces)) {
      scanner_.failAt(
          position,
          "every face would be rerolled for ever; write ro to reroll once, or rr with fewer faces");
    }
    const Range shown{std::max(matching.low, term.faces.low),
                      std::min(matching.high, term.faces.high)};
    if (shown.size() > 0) term.rerolled = shown;
  }

  void readKeep(DiceTerm& term) {
    const std::size_t position = scanner_.position();
    for (const std::string_view word : {"kh", "kl", "dh", "dl"}) {
      if (!scanner_.accept(word)) continue;
      if (term.explodes)
        scanner_.failAt(position,
                        "tools disagree on exploding together with keep or drop; write ! alone, or "
                        "keep or drop alone");
      const int dice = std::min(
          term.count,
          static_cast<int>(scanner_.number(Expression::maxDice, "the number of dice").value_or(1)));
      term.kept = word.front() == 'k' ? dice : term.count - dice;
      term.keepsHighest = word == "kh" || word == "dl";
      return;
    }
  }

  Scanner scanner_;
  Expression expression_;
  int dice_ = 0;
  int depth_ = 0;
};

/// A spreadsheet may add .00 to a number, and makes a date of 1-6, which would read as arithmetic.
std::string readCell(std::string_view text) {
  const auto whole =
      text.find_first_of(".,") == std::string_view::npos ? std::nullopt : plainInteger(text);
  std::string plain = Expression::parse(whole ? *whole : text).text;
  const Strings parts = split(plain, plain.find('/') == std::string::npos ? "-" : "/");
  const auto isDigits = [](const std::string& part) { return std::ranges::all_of(part, isDigit); };
  if (parts.size() == 3 && std::ranges::all_of(parts, isDigits) && parts[1].size() <= 2 &&
      parts[2].size() % 2 == 0)
    throw InputError("this looks like a date that a spreadsheet made; format the column as text");
  return plain;
}

std::vector<Tweak> onePointOrDieMoreAndLess(std::string_view text) {
  std::vector<Tweak> tweaks{{"+1", fmt::format("{}+1", text)}, {"-1", fmt::format("{}-1", text)}};
  for (const auto& step : Expression::parse(text).steps) {
    const auto* term = std::get_if<DiceTerm>(&step);
    if (term == nullptr) continue;
    const std::string_view die = text.substr(text.find('d', term->position));
    for (const int change : {1, -1}) {
      tweaks.push_back({fmt::format("{:+} die in {}", change, term->text),
                        fmt::format("{}{}{}", text.substr(0, term->position),
                                    std::max(term->count + change, 0), die)});
    }
  }
  return tweaks;
}

}  // namespace

Expression Expression::parse(std::string_view text) { return Parser(text).parse(); }

InputType diceType() {
  InputType type = types::notation("DICE", "dice notation, such as 2d6+3", readCell);
  type.tweaks = onePointOrDieMoreAndLess;
  return type;
}

}  // namespace oddsmith::d20
