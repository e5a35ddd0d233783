// Lists as people post them. Each line is a unit, some upgrades, a heading or the army's totals.
// Any other line is refused, or else named as not used.

#include <algorithm>

#include "oddsmith/games/legion/lists/unit_line.hpp"
#include "oddsmith/support/errors.hpp"
#include "oddsmith/support/scanner.hpp"
#include "oddsmith/support/unicode.hpp"

namespace oddsmith::legion {
namespace {

using Entry = WrittenList::Entry;

constexpr std::string_view pip = "\u2022";

/// A line, and the bullets, dashes or number in front of it.
struct Line {
  std::string marker;
  std::string text;

  explicit Line(std::string_view whole) {
    const std::string plain = replaced(withPlainDashes(whole), "**", "");
    Scanner scanner(plain);
    if (Scanner ahead = scanner; !ahead.run(isDigit).empty() && (ahead.rest().starts_with(". ") ||
                                                                 ahead.rest().starts_with(") "))) {
      marker = "1.";
      scanner = Scanner(ahead.rest().substr(1));
    }
    for (std::size_t before = std::string::npos;
         std::exchange(before, marker.size()) != marker.size();) {
      for (const std::string_view mark : {"-", "*", "+", ">", "#", "\u00b7", "\u25e6", pip.data()})
        marker += scanner.accept(mark) ? mark : "";
    }
    text = trimmed(scanner.rest());
    if (!marker.empty()) marker.insert(0, whole.substr(0, whole.find_first_not_of(" \t")));
  }
};

/// Without its colon, or the points that some builders put after it.
std::string headingIn(const std::string& text) {
  return lowerCase(trimmed(text.substr(0, text.find_first_of(":("))));
}

bool headsUnits(const std::string& heading) {
  static const Strings headings = split(
      "unit,commander,operative,counterpart,corp,special force,special,support,heavy,heavie", ",");
  return contains(headings, heading) ||
         (heading.ends_with('s') && contains(headings, heading.substr(0, heading.size() - 1)));
}

bool headsOtherCards(const std::string& heading) {
  static const Strings headings = split(
      "commands,command cards,command hand,contingencies,battle deck,objectives,secondaries,"
      "advantages,conditions,deployments",
      ",");
  return contains(headings, heading);
}

class TextReader {
 public:
  TextReader(const Cards& all, bool favoursCounterparts)
      : all_(&all), favoursCounterparts_(favoursCounterparts) {}

  WrittenList read(std::string_view text) {
    hasCommandPips_ = text.find(std::string(pip) + std::string(pip)) != std::string_view::npos;
    std::vector<Line> lines;
    const std::string plain = replaced(replaced(text, "\r\n", "\n"), "\r", "\n");
    for (std::size_t start = 0, end = 0; start <= plain.size(); start = end + 1) {
      end = std::min(plain.find('\n', start), plain.size());
      lines.emplace_back(std::string_view(plain).substr(start, end - start));
    }
    takeTitleAndTotals(lines);
    for (std::size_t i = 0; i < lines.size(); ++i) {
      place_ = fmt::format("line {}", i + 1);
      if (!plainName(lines[i].text).empty()) withContext(place_, [&] { readLine(lines[i]); });
    }
    for (const Entry& counterpart : counterparts_) joinHost(counterpart);
    return std::move(list_);
  }

 private:
  /// "984/1000 (11 activations)", or either part alone. Tells whether the line is such a one.
  bool readTotals(const std::string& text) {
    Scanner scanner(text);
    if (scanner.accept("total") || scanner.accept("points")) scanner.accept(":");
    std::optional<int> first = pointsIn(scanner.run(isDigit));
    if (!first) return false;
    const bool hasLimit = scanner.accept("/") && !scanner.run(isDigit).empty();
    const bool hasPoints = scanner.accept("points") || scanner.accept("pts") || hasLimit;
    if (hasPoints && list_.points) return false;
    if (hasPoints) list_.points = first;

    Scanner ahead = scanner;
    if (hasPoints && !ahead.accept("(")) ahead.accept(",");
    if (hasPoints) first = pointsIn(ahead.run(isDigit));
    if (first && !list_.activations && ahead.accept("activation")) {
      list_.activations = first;
      ahead.accept("s");
      ahead.accept(")");
      scanner = ahead;
    } else if (!hasPoints) {
      return false;
    }
    if (!scanner.atEnd()) list_.unused.emplace_back(scanner.rest());
    return true;
  }

  /// A title is the first line, and has the totals next or after other lines that are no units.
  void takeTitleAndTotals(std::vector<Line>& lines) {
    std::vector<Line*> above;
    bool mayBeTitled = true;
    for (Line& line : lines) {
      if (line.text.empty()) continue;
      const bool hadPoints = list_.points.has_value();
      if (!readTotals(line.text)) {
        if (!hadPoints) above.push_back(&line);
        continue;
      }
      line.text.clear();
      const auto isUnit = [&](const Line* each) { return !unitNameIn(*all_, each->text).empty(); };
      const bool unitsFollow = std::any_of(&line + 1, lines.data() + lines.size(),
                                           [&](const Line& each) { return isUnit(&each); });
      if (above.empty() || !std::exchange(mayBeTitled, false)) continue;
      if (unitsFollow || !isUnit(above.front()))
        list_.title = std::exchange(above.front()->text, "");
      for (Line* each : unitsFollow ? above : std::vector<Line*>()) {
        if (!each->text.empty() && !isUnit(each) && !namesUpgrades(each->text))
          list_.unused.push_back(std::exchange(each->text, ""));
      }
    }
  }

  bool names(const std::string& text, Among among) const {
    return !cardsNamed(*all_, text, among).empty();
  }

  bool namesUpgrades(const std::string& text) const {
    const std::vector<WrittenList::Name> upgrades = readUpgrades(*all_, text);
    return !upgrades.empty() && names(upgrades.front().text, Among::Upgrades);
  }

  bool namesCounterpart(const std::string& text) const {
    return std::ranges::any_of(cardsNamed(*all_, text, Among::Upgrades), [](const Card* card) {
      return card->type == Card::Type::Counterpart;
    });
  }

  void readLine(const Line& line) {
    if (line.text.starts_with("//") || line.text.starts_with("~~"))
      return list_.unused.push_back(line.text);
    const bool isUnit = !unitNameIn(*all_, line.text).empty();
    if (!isUnit && readHeading(line.text)) return;
    const bool hasPip = line.marker.find(pip) != std::string::npos;
    const bool isCommandCard = hasPip && hasCommandPips_ && !namesUpgrades(line.text);
    if (!isUnit &&
        (section_ == Section::OtherCards || isCommandCard || line.text.starts_with("http")))
      return list_.unused.push_back(line.text);
    if (section_ == Section::OtherCards) section_ = Section::None;

    // A card's own bullet marks it as unique, so that alone makes no upgrade of a unit.
    const bool isUnder = last_ != nullptr && !line.marker.empty() && line.marker != lastMarker_ &&
                         !(isUnit && trimmed(line.marker) == pip);
    if (isUnder && (!isUnit || namesUpgrades(line.text))) {
      std::ranges::move(readUpgrades(*all_, line.text), std::back_inserter(last_->upgrades));
    } else if (last_ == nullptr && !isUnit && namesUpgrades(line.text)) {
      throw InputError("{} stands under no unit", inQuotes(line.text));
    } else if (!isUnit && namesUpgrades(line.text)) {
      throw InputError(
          "{} is an upgrade; indent it with a dash under its unit, or put it after + on that "
          "unit's line",
          inQuotes(line.text));
    } else {
      const bool hasHash = line.marker.find('#') != std::string::npos;
      if (std::exchange(unitsHaveHash_, hasHash).value_or(hasHash) != hasHash)
        throw InputError(
            "only some units have # in front, so it may be a heading or a comment; start a line "
            "with // to leave it out");
      lastMarker_ = line.marker;
      addUnit(readUnitLine(*all_, line.text));
    }
  }

  bool readHeading(const std::string& text) {
    const std::string heading = headingIn(text);
    const std::size_t colon = text.find(':');
    const std::string rest(trimmed(text.substr(std::min(text.find_first_of(":("), text.size()))));
    if (headsOtherCards(heading)) {
      section_ = Section::OtherCards;
      for (const std::string& card : split(replaced(rest, pip, ""), ":,"))
        list_.unused.push_back(card);
    } else if (headsUnits(heading)) {
      section_ = heading.starts_with("counterpart") ? Section::Counterparts : Section::Units;
      if (rest.starts_with('(')) list_.unused.push_back(rest);
      last_ = nullptr;
      if (rest.starts_with(':') && rest.size() > 1) readLine(Line(rest.substr(1)));
      return true;
    } else if (colon + 1 == text.size() && !namesUpgrades(text)) {
      list_.unused.push_back(text);
      if (section_ != Section::OtherCards) section_ = Section::Units;
    } else {
      return false;
    }
    last_ = nullptr;
    return true;
  }

  void addUnit(Entry entry) {
    entry.place = place_;
    const bool hasHeadings = section_ != Section::None;
    const bool isCounterpart =
        namesCounterpart(entry.unit.text) &&
        (section_ == Section::Counterparts || !names(entry.unit.text, Among::Units) ||
         (favoursCounterparts_ && !hasHeadings));
    if (!isCounterpart) {
      last_ = &list_.entries.emplace_back(std::move(entry));
    } else if (!hasHeadings && !list_.entries.empty() && takes(list_.entries.back(), entry)) {
      last_ = &list_.entries.back();
      join(*last_, entry);
    } else {
      last_ = &counterparts_.emplace_back(std::move(entry));
    }
  }

  bool takes(const Entry& host, const Entry& counterpart) const {
    const Candidates meant = cardsNamed(*all_, counterpart.unit.text, Among::Upgrades);
    return std::ranges::any_of(cardsNamed(*all_, host.unit.text, Among::Units),
                               [&](const Card* unit) {
                                 return std::ranges::count(meant, unit->counterpart, &Card::id) > 0;
                               });
  }

  static void join(Entry& host, const Entry& counterpart) {
    if (counterpart.count != 1)
      throw InputError("a unit has one counterpart, and {} has a count of {}",
                       inQuotes(counterpart.unit.text), counterpart.count);
    host.upgrades.push_back(counterpart.unit);
    if (counterpart.upgrades.empty() && counterpart.total) {
      std::optional<int>& cost = host.upgrades.back().cost;
      if (cost.value_or(*counterpart.total) != counterpart.total)
        throw InputError("{} has two costs; keep one", inQuotes(counterpart.unit.text));
      cost = counterpart.total;
    }
    host.upgrades.insert(host.upgrades.end(), counterpart.upgrades.begin(),
                         counterpart.upgrades.end());
    host.total.reset();
  }

  void joinHost(const Entry& counterpart) {
    const auto isHost = [&](const Entry& host) { return takes(host, counterpart); };
    const auto hosts = std::ranges::count_if(list_.entries, isHost);
    if (hosts == 0)
      throw InputError("{}: no unit in the list takes the counterpart {}", counterpart.place,
                       inQuotes(counterpart.unit.text));
    if (hosts > 1)
      throw InputError(
          "{}: {} is ambiguous, since {} units can take it; write it among the upgrades of its own",
          counterpart.place, inQuotes(counterpart.unit.text), hosts);
    join(*std::ranges::find_if(list_.entries, isHost), counterpart);
  }

  enum class Section : std::uint8_t { None, Units, Counterparts, OtherCards };

  const Cards* all_;
  bool favoursCounterparts_;
  WrittenList list_{.spelling = WrittenList::Spelling::Display};
  std::vector<Entry> counterparts_;
  Entry* last_ = nullptr;
  std::string lastMarker_;  ///< Of that unit's line. A line with another marker has its upgrades.
  std::string place_;
  Section section_ = Section::None;
  bool hasCommandPips_ = false;
  std::optional<bool> unitsHaveHash_;
};

}  // namespace

WrittenList readTextList(const Cards& all, std::string_view text, bool favoursCounterparts) {
  return TextReader(all, favoursCounterparts).read(text);
}

}  // namespace oddsmith::legion
