#include "oddsmith/language/check/warnings.hpp"

#include <map>

#include "oddsmith/support/numbers.hpp"

namespace oddsmith::language {
namespace {

/// A number in the text, or the default of an input.
std::optional<std::int64_t> usualValueOf(const Expression& expression) {
  if (const auto* number = expression.as<Integer>()) return number->value;
  const Declaration* input = expression.declared();
  if (input == nullptr || !input->isInput(InputDeclaration::Kind::Number)) return std::nullopt;
  return readInteger(input->as<InputDeclaration>()->defaultValue.text);
}

}  // namespace

void Warnings::inspect(const Expression& expression) {
  if (const auto* dice = expression.as<PlainDice>(); dice != nullptr && dice->sides == 66)
    add(expression.place,
        "d66 is one die of 66 sides here; write 10 * d6 + d6 for tens and units, or d(66) for this "
        "meaning");

  if (const auto* notation = expression.as<Notation>()) {
    const std::size_t bang = std::min(notation->text.find("!>"), notation->text.find("!<"));
    if (bang != std::string::npos)
      add(expression.place,
          fmt::format(
              "{} says which faces explode; to compare the total, put a space after the '!'",
              notation->text.substr(bang)));
  }

  // Dice notation counts the dice in `5d6 >= 5`, and a game compares their total.
  const Chain::Link* test = expression.comparison();
  if (test == nullptr) return;
  const Expression& pool = *expression.as<Chain>()->first;
  const auto* roll = pool.as<Of>();
  const auto* dice = (roll != nullptr ? *roll->die : pool).as<PlainDice>();
  const std::int64_t bound = usualValueOf(*test->operand).value_or(0);
  if (dice == nullptr || pool.namesDie() || bound < 1 || bound > dice->sides) return;
  add(expression.place, fmt::format("this compares the total of {0}; write count({0} where it {1} "
                                    "{2}) to count the dice, or sum({0}) {1} {2} for this meaning",
                                    pool.place.text, test->signText(), test->operand->place.text));
}

void Warnings::inspect(const Place& place, const For& loop) {
  const auto* first = loop.first.as<Integer>();
  const auto* last = loop.last.as<Integer>();
  if (first != nullptr && last != nullptr && (last->value - first->value) * loop.step < 0)
    add(place, fmt::format("this loop never runs; write: from {} {} {}", first->value,
                           loop.step < 0 ? "to" : "down to", last->value));
}

void Warnings::inspect(const Declaration& declaration) {
  if (const auto* table = declaration.as<Table>()) inspectRows(*table);
  if (declaration.isUsed || !declaration.hasName()) return;
  const std::string name = inQuotes(declaration.name.text);
  add(declaration.place,
      declaration.as<MeasureDeclaration>() != nullptr
          ? fmt::format("the measure {} is never assigned to, so it never changes", name)
          : fmt::format("{} is declared, but the rules never use it", name));
}

void Warnings::inspectRows(const Table& table) {
  std::map<std::int64_t, std::int64_t> covered;  // Ranges that do not touch, from low to high.
  for (const auto& row : table.rows) {
    auto [place, low, high] = row.first;
    auto next = covered.upper_bound(low);
    if (next != covered.begin() && std::prev(next)->second >= low - 1) --next;
    if (next != covered.end() && next->first <= low && next->second >= high)
      add(place, fmt::format("the row {} is never reached, since the rows before it cover it",
                             inQuotes(split(place.text, ",").front())));
    for (; next != covered.end() && next->first <= high + 1; next = covered.erase(next)) {
      low = std::min(low, next->first);
      high = std::max(high, next->second);
    }
    covered[low] = high;
  }
}

Strings Warnings::listed() const {
  constexpr std::size_t mostListed = 20;
  Strings all;
  for (const auto& [file, line, message] : found_) {
    if (all.size() == mostListed) {
      all.push_back(fmt::format("{} has {} more such notes", file, found_.size() - mostListed));
      break;
    }
    all.push_back(fmt::format("{}:{}: {}", file, line, message));
  }
  return all;
}

}  // namespace oddsmith::language
