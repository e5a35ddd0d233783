#include "oddsmith/games/legion/lists/unit_line.hpp"

#include "oddsmith/games/legion/cards/unit_inputs.hpp"
#include "oddsmith/program/value.hpp"
#include "oddsmith/support/errors.hpp"
#include "oddsmith/support/numbers.hpp"
#include "oddsmith/support/scanner.hpp"

namespace oddsmith::legion {
namespace {

using Name = WrittenList::Name;

/// "Saber Throw (10)"
Name nameWithCost(std::string_view text) {
  const std::size_t bracket = text.find_last_of("([");
  const auto cost =
      bracket != std::string_view::npos && (text.ends_with(')') || text.ends_with(']'))
          ? pointsIn(text.substr(bracket + 1, text.size() - bracket - 2))
          : std::nullopt;
  return {std::string(trimmed(cost ? text.substr(0, bracket) : text)), cost};
}

/// Whether one card has a comma between these two parts of its name. Punctuation does not tell
/// names apart, so "E-5C B1, Battle Droid" would pass for the card "E-5C B1 Battle Droid".
bool isOneName(const Cards& all, const std::string& first, const std::string& second) {
  return std::ranges::any_of(
      cardsNamed(all, first + second, Among::Upgrades), [&](const Card* card) {
        return std::ranges::any_of(Strings{card->fullName(), card->displayName, card->ttsName},
                                   [&](const std::string& name) {
                                     const std::size_t comma = name.find(',');
                                     return comma != std::string::npos &&
                                            plainName(name.substr(0, comma)) == plainName(first);
                                   });
      });
}

int checkedCount(std::optional<std::int64_t> count) {
  if (count < 1 || count > 99) throw InputError("a count of units is from 1 to 99");
  return static_cast<int>(*count);
}

/// Takes "2x " or "2 " from the start of a line. A name may start with a number too: 74-Z.
std::optional<int> takeCount(std::string& line) {
  line = replaced(line, "\u00d7", " x ");
  const std::size_t digits = std::min(line.find_first_not_of("0123456789"), line.size());
  const std::string_view rest = trimmed(std::string_view(line).substr(digits));
  const bool hasSign = lowerCase(rest).starts_with("x ");
  if (digits == 0 || (!hasSign && line[digits] != ' ')) return std::nullopt;
  const int count = checkedCount(readInteger(line.substr(0, digits)));
  line = std::string(trimmed(rest.substr(hasSign ? 1 : 0)));
  return count;
}

/// The length of the longest start of a line that names a unit or a counterpart, or 0.
std::size_t nameLength(const Cards& all, std::string_view line) {
  constexpr std::size_t longest = 200;
  for (std::size_t length = std::min(line.size(), longest); length > 0; --length) {
    if (length < line.size() &&
        std::string_view(" ([:=+,").find(line[length]) == std::string_view::npos)
      continue;
    const std::string start(trimmed(line.substr(0, length)));
    if (start.empty() || std::string_view("([:=+,-").find(start.back()) != std::string_view::npos ||
        std::ranges::count(start, '(') != std::ranges::count(start, ')'))
      continue;
    // Anything but a count in words after it would be more of a name.
    const std::string rest = lowerCase(trimmed(line.substr(length)));
    const bool isCount = rest.starts_with('x') && rest.find_first_of("0123456789") <= 2;
    if ((rest.empty() || !isLetter(rest.front()) || isCount) &&
        std::ranges::any_of(cardsNamed(all, start, Among::Any),
                            [](const Card* card) { return card->type != Card::Type::Upgrade; }))
      return length;
  }
  return 0;
}

/// What follows a unit's name: " (56): DC-15 Trooper (24) = 160", " 42 + 20 = 62 x 2 = 124", " x3".
class TailReader {
 public:
  TailReader(const Cards& all, WrittenList::Entry& entry, std::string_view tail,
             std::optional<int> count)
      : all_(&all), entry_(&entry), scanner_(tail), count_(count) {}

  void read() {
    // Legion HQ writes "Kraken - Kraken".
    if (Scanner ahead = scanner_; ahead.accept("-") && ahead.accept(lowerCase(entry_->unit.text)) &&
                                  (ahead.atEnd() || !isLetter(ahead.rest().front())))
      scanner_ = ahead;
    while (!scanner_.atEnd()) readItem();
    entry_->count = count_.value_or(1);
    // The first number is the unit's own if upgrades follow it, and the last may be for all copies.
    if (numbers_.size() > 1 || (ownCostFirst_ && !numbers_.empty()))
      entry_->unit.cost = numbers_.front();
    if (numbers_.size() > (ownCostFirst_ ? 1U : 0U)) entry_->total = numbers_.back();
    if (numbers_.size() > 2) entry_->subtotals.assign(numbers_.begin() + 1, numbers_.end() - 1);
    entry_->mayLackFreeUpgrades = isTotalOnly_ && numbers_.size() == 1 && entry_->upgrades.empty();
  }

 private:
  void readItem() {
    if (scanner_.sees("(") || scanner_.sees("[")) return readBrackets();
    if (Scanner ahead = scanner_; ahead.accept("x") && readCount(ahead.run(isDigit))) {
      scanner_ = ahead;
      return;
    }
    const bool equals = scanner_.accept("=");
    const bool lists = !equals && (scanner_.accept(":") || scanner_.accept("+") ||
                                   scanner_.accept(",") || scanner_.accept("-"));
    if ((equals || lists || numbers_.empty()) && readNumber()) {
      isTotalOnly_ = equals;
    } else if (lists || (equals && !scanner_.atEnd())) {
      addUpgrades(scanner_.run([](char c) { return c != '='; }));
    } else {
      throw InputError("{} is not understood; put + before each upgrade",
                       inQuotes(scanner_.rest()));
    }
  }

  bool readCount(std::string_view digits) {
    if (digits.empty()) return false;
    const int count = checkedCount(readInteger(digits));
    if (count_.value_or(count) != count)
      throw InputError("it has two counts, {} and {}; keep one", *count_, count);
    count_ = count;
    return true;
  }

  /// An upgrade may start with a number too: 88i Twin Light Blaster.
  bool readNumber() {
    Scanner ahead = scanner_;
    const auto points = pointsIn(ahead.run(isDigit));
    if (!ahead.accept("points")) ahead.accept("pts");
    const bool ends = ahead.atEnd() || ahead.rest().find_first_of("+=:([") == 0 ||
                      ahead.sees("x ") ||
                      (ahead.sees("x") && ahead.rest().find_first_of("0123456789") == 1);
    if (!points || !ends) return false;
    numbers_.push_back(*points);
    scanner_ = ahead;
    return true;
  }

  void readBrackets() {
    const std::string_view rest = scanner_.rest();
    std::size_t end = 0;
    for (int depth = 0; end == 0 || depth > 0; ++end) {
      if (end == rest.size()) throw InputError("the bracket in {} is never closed", inQuotes(rest));
      depth += rest[end] == '(' || rest[end] == '['   ? 1
               : rest[end] == ')' || rest[end] == ']' ? -1
                                                      : 0;
    }
    const std::string inside(trimmed(rest.substr(1, end - 2)));
    scanner_.accept(lowerCase(rest.substr(0, end)));
    if (const auto points = pointsIn(inside)) {
      numbers_.push_back(*points);
    } else if (!lowerCase(inside).starts_with('x') || !pointsIn(inside.substr(1)) ||
               !readCount(trimmed(std::string_view(inside).substr(1)))) {
      addUpgrades(inside);
    }
  }

  void addUpgrades(std::string_view text) {
    const std::vector<Name> names = readUpgrades(*all_, text);
    ownCostFirst_ = ownCostFirst_ || (!numbers_.empty() && !names.empty() && names.front().cost);
    entry_->upgrades.insert(entry_->upgrades.end(), names.begin(), names.end());
  }

  const Cards* all_;
  WrittenList::Entry* entry_;
  Scanner scanner_;
  std::optional<int> count_;
  std::vector<int> numbers_;
  bool ownCostFirst_ = false;
  bool isTotalOnly_ = false;
};

}  // namespace

std::optional<int> pointsIn(std::string_view text) {
  const std::string digits = replaced(replaced(lowerCase(text), "points", ""), "pts", "");
  const auto number = readInteger(digits);
  return number >= 0 && number < unlimited ? std::optional(static_cast<int>(*number))
                                           : std::nullopt;
}

std::string unitNameIn(const Cards& all, std::string_view line) {
  std::string text(line);
  takeCount(text);
  return std::string(trimmed(std::string_view(text).substr(0, nameLength(all, text))));
}

WrittenList::Entry readUnitLine(const Cards& all, std::string_view line) {
  auto [text, state] = splitState(line);
  const std::optional<int> count = takeCount(text);
  std::size_t length = nameLength(all, text);
  const bool isKnown = length > 0;
  if (!isKnown) length = std::min(text.find_first_of("([:=+"), text.size());
  WrittenList::Entry entry{.unit = {std::string(trimmed(text.substr(0, length)))},
                           .state = std::move(state)};
  if (isKnown) TailReader(all, entry, text.substr(length), count).read();
  return entry;
}

std::vector<Name> readUpgrades(const Cards& all, std::string_view text) {
  std::vector<Name> names;
  for (const std::string& run : split(text, "+")) {
    const Strings pieces = split(run, ",");
    for (std::size_t i = 0; i < pieces.size(); ++i) {
      const bool holdsComma =
          i + 1 < pieces.size() && isOneName(all, pieces[i], nameWithCost(pieces[i + 1]).text);
      names.push_back(nameWithCost(holdsComma ? pieces[i] + ", " + pieces[i + 1] : pieces[i]));
      if (holdsComma) ++i;
    }
  }
  return names;
}

}  // namespace oddsmith::legion
