// Lists that programs write for each other: JSON and links.

#include "oddsmith/games/legion/cards/card_form.hpp"
#include "oddsmith/games/legion/lists/unit_line.hpp"
#include "oddsmith/support/errors.hpp"

namespace oddsmith::legion {
namespace {

std::string factionCalled(const std::string& word) {
  const std::map<std::string, std::string> spellings{
      {"rebel", "rebels"}, {"imperial", "empire"}, {"separatist", "separatists"}};
  const std::string name = lowerCase(word);
  return spellings.contains(name) ? spellings.at(name) : name;
}

/// A count, the unit's id, then an id or a 0 for each slot. A counterpart follows a plus sign.
WrittenList::Entry entryOfSegment(const Cards& all, const std::string& segment) {
  constexpr std::size_t idLength = 2;
  WrittenList::Entry entry{.place = inQuotes(segment), .count = segment.front() - '0'};
  if (entry.count < 1 || entry.count > 9)
    throw InputError("{} does not start with a count of units; is the link cut short?",
                     entry.place);
  for (std::size_t at = 1; at < segment.size();) {
    if (segment[at] == '0' || segment.substr(at, 2) == "+1" || segment.substr(at, 2) == " 1") {
      at += segment[at] == '0' ? 1U : 2U;
      continue;
    }
    const std::string id = segment.substr(at, idLength);
    const bool isUnit = entry.unit.text.empty();
    if (!all.contains(id) || (all.at(id).type == Card::Type::Unit) != isUnit)
      throw InputError(
          "{}: the card files have no {} with the id {}; the link may be cut short, or be newer "
          "than they are",
          entry.place, isUnit ? "unit" : "upgrade", inQuotes(id));
    (isUnit ? entry.unit : entry.upgrades.emplace_back()).text = id;
    at += idLength;
  }
  if (entry.unit.text.empty())
    throw InputError("{} names no unit; is the link cut short?", entry.place);
  return entry;
}

/// Whether the segment has fewer slots than its unit.
bool lacksSlots(const Cards& all, const WrittenList::Entry& entry, std::string_view segment) {
  const auto empty = static_cast<std::size_t>(std::ranges::count(segment, '0'));
  return entry.upgrades.size() + empty < all.at(entry.unit.text).slots.size();
}

/// The strings and numbers anywhere in a part of a file.
void addWordsIn(const nlohmann::json& part, Strings& words) {
  if (part.is_structured()) {
    for (const nlohmann::json& each : part) addWordsIn(each, words);
  } else if (!part.is_null() && !textIn(part).empty()) {
    words.push_back(textIn(part));
  }
}

void addUnusedMembers(const nlohmann::json& object, const Strings& used, Strings& unused) {
  for (const auto& member : object.items()) {
    Strings words;
    if (!contains(used, member.key())) addWordsIn(member.value(), words);
    if (!words.empty()) unused.push_back(member.key() + ": " + joined(words, ", "));
  }
}

}  // namespace

WrittenList readSimulatorList(Files& files, const std::string& path) {
  using nlohmann::json;
  const json file = readJsonFile(files, path);
  const json& units = memberOf(file, "units");
  const auto isUnit = [](const json& each) {
    return memberOf(each, "name").is_string() &&
           memberOf(each, "upgrades", json::array()).is_array();
  };
  if (!units.is_array() || !std::all_of(units.begin(), units.end(), isUnit))
    throw InputError(
        "{}: this is no Legion list in Tabletop Simulator's form, which has units, each with a "
        "name and upgrades",
        path);
  const auto text = [&](const std::string& key) { return textIn(memberOf(file, key, "")); };
  WrittenList list{.title = text("listname"),
                   .faction = factionCalled(text("armyFaction")),
                   .link = text("listlink")};
  if (const auto points = pointsIn(text("points")); points > 0) list.points = points;
  list.activations = pointsIn(text("numActivations"));
  addUnusedMembers(
      file, {"author", "listname", "points", "numActivations", "armyFaction", "listlink", "units"},
      list.unused);
  // LegionApp writes no titles, so there a bare name says nothing.
  if (text("author") != "LegionApp") list.spelling = WrittenList::Spelling::Simulator;
  for (const json& unit : units) {
    WrittenList::Entry entry{.place = fmt::format("unit {}", list.entries.size() + 1),
                             .unit = {textIn(unit.at("name"))}};
    for (const json& upgrade : memberOf(unit, "upgrades"))
      entry.upgrades.push_back({textIn(upgrade)});
    addUnusedMembers(unit, {"name", "upgrades"}, list.unused);
    list.entries.push_back(std::move(entry));
  }
  return list;
}

WrittenList readListLink(const Cards& all, std::string_view url) {
  const std::string link = percentDecoded(url.substr(0, url.find_first_of("?#")));
  const std::size_t path = lowerCase(link).find("/list/");
  if (lowerCase(link).find("thefifthtrooper") != std::string::npos)
    throw InputError(
        "this link is from the old Legion HQ, whose ids now mean other cards; export the list as "
        "JSON for Tabletop Simulator");
  const Strings parts = split(path == std::string::npos ? "" : link.substr(path), "/");
  if (parts.size() != 3)
    throw InputError(
        "this is no link to a list on Legion HQ; from any other builder, export the list as JSON "
        "for Tabletop Simulator");
  WrittenList list{.faction = factionCalled(parts[1])};
  const Strings segments = split(parts[2].substr(parts[2].rfind(':') + 1), ",");
  for (const std::string& segment : segments) {
    if (segment.size() == 2 && isLetter(segment.front()) && !all.contains(segment)) {
      list.unused.push_back(segment);  // A command or battle card.
      continue;
    }
    const WrittenList::Entry& entry = list.entries.emplace_back(entryOfSegment(all, segment));
    if (&segment == &segments.back() && (lacksSlots(all, entry, segment) || link.ends_with(',')))
      list.notes.push_back(fmt::format("it stops at {}, so it may be cut short", entry.place));
  }
  if (list.unused.empty() && list.notes.empty())
    list.notes.emplace_back(
        "it has no command cards after its units; if it should, it is cut short");
  if (!list.unused.empty()) list.unused = {"the cards " + joined(list.unused, ", ")};
  return list;
}

}  // namespace oddsmith::legion
