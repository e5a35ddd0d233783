#include "oddsmith/dice/notation/expression.hpp"

#include <fmt/ranges.h>

#include "oddsmith/dice/notation/parser.hpp"

namespace oddsmith::dice {
namespace {

std::string wordsFor(Range faces, Range all) {
  if (faces.isSingle()) return std::to_string(faces.low);
  return faces.high >= all.high ? fmt::format("{} or more", faces.low)
                                : fmt::format("{} or less", faces.high);
}

std::string wordsFor(const Keep& keep) {
  return fmt::format("{} the {} {}", keep.drops ? "dropping" : "keeping",
                     keep.end == End::Highest ? "highest" : "lowest", keep.count);
}

std::string wordsFor(const Steps& steps);

std::string wordsFor(const DiceTerm& term) {
  const std::string dice = term.rolledCount ? fmt::format("({}) dice", wordsFor(*term.rolledCount))
                                            : counted(term.count, "die/dice");
  Strings words{
      !term.listed.empty()  ? fmt::format("{} with faces {}", dice, fmt::join(term.listed, ", "))
      : term.faces.low == 1 ? fmt::format("{} of {}", dice, counted(term.faces.high, "side"))
                            : dice + " with faces -1, 0, 1"};
  if (term.rerolled)
    words.push_back(fmt::format("rerolling {} {}", wordsFor(*term.rerolled, term.faces),
                                term.rerollsUntilDone ? "for as long as it shows" : "once"));
  if (term.explodesFrom)
    words.push_back(fmt::format("adding {} on {}",
                                term.compounds ? "a roll to the same die" : "another die",
                                wordsFor({*term.explodesFrom, term.faces.high}, term.faces)));
  if (term.minimum) words.push_back(fmt::format("each at least {}", *term.minimum));
  if (term.maximum) words.push_back(fmt::format("each at most {}", *term.maximum));
  for (const Keep& keep : term.keeps) words.push_back(wordsFor(keep));
  if (term.counted)
    words.push_back("counting those that show " +
                    wordsFor(*term.counted, {0, NotationParser::largest}));
  const std::string rest = joined({words.begin() + 1, words.end()}, ", ");
  return rest.empty() ? words.front() : fmt::format("{} ({})", words.front(), rest);
}

std::string wordsFor(const Steps& steps) {
  struct Phrase {
    std::string text;
    bool isCompound = false;
    std::string enclosed() const { return isCompound ? '(' + text + ')' : text; }
  };
  std::vector<Phrase> stack;
  const auto combine = [&](Operator op) {
    const std::string right = stack.back().enclosed();
    stack.pop_back();
    const bool isSum = op == Operator::Add || op == Operator::Subtract;
    const char* word = op == Operator::Add        ? "plus"
                       : isSum                    ? "minus"
                       : op == Operator::Multiply ? "times"
                                                  : "over";
    stack.back() = {fmt::format("{} {} {}{}", isSum ? stack.back().text : stack.back().enclosed(),
                                word, right, op == Operator::Divide ? ", rounded down" : ""),
                    true};
  };
  const auto choose = [&](const Selection& selection) {
    Strings values;
    for (auto each = stack.end() - selection.values; each != stack.end(); ++each)
      values.push_back(each->enclosed());
    stack.erase(stack.end() - selection.values, stack.end());
    Strings words{"the totals of " + listed(values)};
    for (const Keep& keep : selection.keeps) words.push_back(wordsFor(keep));
    stack.push_back({joined(words, ", "), true});
  };
  for (const auto& step : steps) {
    std::visit(Overloaded{[&](std::int64_t number) { stack.push_back({std::to_string(number)}); },
                          [&](const DiceTerm& term) { stack.push_back({wordsFor(term)}); }, combine,
                          choose},
               step);
  }
  return stack.back().text;
}

}  // namespace

double DiceTerm::shareIn(Range range) const {
  const std::int64_t inside =
      listed.empty() ? std::max<std::int64_t>(
                           std::min(range.high, faces.high) - std::max(range.low, faces.low) + 1, 0)
                     : std::ranges::count_if(listed, [&](std::int64_t face) {
                         return range.contains({face, face});
                       });
  return static_cast<double>(inside) /
         static_cast<double>(listed.empty() ? faces.size() : std::ssize(listed));
}

Range DiceTerm::rangeOfADie() const {
  Range die = faces.hull({faces.low * (1 + explosions), faces.high * (1 + explosions)});
  if (minimum) die = resultRange(Operator::Max, die, {*minimum, *minimum}, {});
  if (maximum) die = resultRange(Operator::Min, die, {*maximum, *maximum}, {});
  return die;
}

Expression Expression::parse(std::string_view text) { return NotationParser(text).parse(); }

std::vector<const DiceTerm*> Expression::diceTerms() const {
  std::vector<const DiceTerm*> terms;
  for (const Part& part : parts) {
    for (const auto& step : part.steps) {
      if (const auto* term = std::get_if<DiceTerm>(&step)) terms.push_back(term);
    }
  }
  return terms;
}

std::string Expression::inWords() const {
  std::string words;
  for (auto part = parts.begin(); part != parts.end(); ++part) {
    const bool isEnclosed = parts.size() > 1 && part->steps.size() > 1;
    if (part != parts.begin()) words += part->isSubtracted ? " minus " : " plus ";
    words += isEnclosed ? '(' + wordsFor(part->steps) + ')' : wordsFor(part->steps);
    const bool endsType = part + 1 == parts.end() || (part + 1)->type != part->type;
    if (endsType && !part->type.empty())
      words += fmt::format(" as {} damage{}", part->type, part + 1 == parts.end() ? "" : ",");
  }
  return words;
}

}  // namespace oddsmith::dice
