#include "oddsmith/games/legion/lists/army.hpp"

#include <numeric>

#include "oddsmith/games/legion/cards/unit_inputs.hpp"
#include "oddsmith/games/legion/lists/written_list.hpp"
#include "oddsmith/model/description.hpp"
#include "oddsmith/support/errors.hpp"
#include "oddsmith/support/problems.hpp"
#include "oddsmith/support/unicode.hpp"

namespace oddsmith::legion {
namespace {

/// The units that an entry may mean.
using Readings = std::vector<Unit>;

std::string shortName(const Card& card) {
  return card.displayName.empty() ? card.name : card.displayName;
}

Candidates candidatesFor(const Cards& all, const WrittenList& list, const WrittenList::Name& name,
                         Among among) {
  Candidates found = requireCardsNamed(all, name.text, among);
  preferring(found, [&](const Card* card) {
    const std::string written = list.spelling == WrittenList::Spelling::Display ? shortName(*card)
                                : card->ttsName.empty()                         ? card->fullName()
                                                                                : card->ttsName;
    return list.spelling != WrittenList::Spelling::Unknown &&
           plainName(written) == plainName(name.text);
  });
  preferring(found, [&](const Card* card) {
    return card->factions.empty() || list.faction.empty() || contains(card->factions, list.faction);
  });
  preferring(found, [&](const Card* card) { return card->cost == name.cost; });
  return found;
}

Readings readingsOf(const Cards& all, const WrittenList& list, const WrittenList::Entry& entry) {
  constexpr std::size_t mostReadings = 200;
  if (entry.upgrades.size() >= Unit::mostCards)
    throw InputError("a unit has {} cards at most", Unit::mostCards);
  Readings readings;
  for (const Card* card : candidatesFor(all, list, entry.unit, Among::Units))
    readings.push_back({{card}});
  for (const WrittenList::Name& name : entry.upgrades) {
    const Candidates upgrades = candidatesFor(all, list, name, Among::Upgrades);
    for (const Unit& unit : std::exchange(readings, {})) {
      Candidates fitting = upgrades;
      unit.preferFitting(fitting);
      for (const Card* upgrade : fitting) readings.emplace_back(unit).cards.push_back(upgrade);
    }
    if (readings.size() > mostReadings)
      throw InputError("{} fits too many cards", inQuotes(name.text));
  }
  for (Unit& unit : readings) unit.addCompulsoryCards(all);
  preferring(readings, [&](const Unit& unit) { return entry.agreesWith(unit.points()); });
  preferring(readings, [](const Unit& unit) {
    return std::all_of(unit.cards.begin() + 1, unit.cards.end(),
                       [&](const Card* each) { return unit.mayTake(*each); });
  });
  return readings;
}

/// A list that names no faction has the one that its clear entries share.
void preferSharedFaction(std::vector<Readings>& all) {
  std::map<std::string, int> votes;
  for (const Readings& readings : all) {
    for (const std::string& faction :
         readings.size() == 1 ? readings.front().card().factions : Strings())
      ++votes[faction];
  }
  int most = 0;
  for (const auto& [faction, count] : votes) most = std::max(most, count);
  for (Readings& readings : all) {
    preferring(readings, [&](const Unit& unit) {
      return std::ranges::any_of(
          unit.card().factions, [&](const std::string& faction) { return votes[faction] == most; });
    });
  }
}

/// Keeps the readings with which the army can come to the points that the list states.
void preferStatedPoints(std::vector<Readings>& all, const WrittenList& list) {
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (all[i].size() == 1) continue;
    std::set<int> others{0};
    for (std::size_t j = 0; j < all.size(); ++j) {
      for (const int sum : j == i ? std::set<int>() : std::exchange(others, {})) {
        for (const Unit& unit : all[j]) others.insert(sum + list.entries[j].count * unit.points());
      }
    }
    preferring(all[i], [&](const Unit& unit) {
      return others.contains(list.points.value_or(-1) - list.entries[i].count * unit.points());
    });
  }
}

Unit onlyReading(const Readings& readings, const WrittenList::Entry& entry) {
  for (std::size_t i = 0; i < readings.front().cards.size(); ++i) {
    Strings choices;
    for (const Unit& unit : readings) {
      if (!contains(choices, toldApart(*unit.cards[i])))
        choices.push_back(toldApart(*unit.cards[i]));
    }
    if (choices.size() > 1)
      throw InputError(
          "{} is ambiguous; write a title or an id: {}",
          inQuotes((i == 0 || i > entry.upgrades.size() ? entry.unit : entry.upgrades[i - 1]).text),
          joined(choices, "; "));
  }
  return readings.front();
}

/// Legion HQ's standard layout drops a unit's upgrades if they are all free.
void restoreFreeUpgrades(const Cards& all, Unit& unit, Strings& notes) {
  std::map<std::string, Strings> bySlot;
  Strings names;
  Strings others;
  for (const auto& [id, card] : all) {
    if (card.type != Card::Type::Upgrade || card.cost != 0 || !unit.mayTake(card) ||
        std::ranges::count(unit.cards, &card) > 0)
      continue;
    if (!unit.isMadeFor(card)) {
      others.push_back(card.fullName());
      continue;
    }
    unit.cards.push_back(&card);
    bySlot[card.kind].push_back(names.emplace_back(card.fullName()));
  }
  for (const auto& [slot, cards] : bySlot) {
    if (std::ssize(cards) > unit.slotsFor(slot))
      throw InputError(
          "this layout leaves out free upgrades, and {} may have {}; add yours after a colon",
          unit.card().name, listed(cards, "or"));
  }
  if (!names.empty())
    notes.push_back(fmt::format("this layout leaves out free upgrades, so {} is taken to have {}",
                                unit.card().name, listed(names)));
  if (!others.empty())
    notes.push_back(
        fmt::format("this layout leaves out free upgrades; if {} has {}, add that after a colon",
                    unit.card().name, listed(others, "or")));
}

/// A printed cost that differs may show a card that is missing, or one that is not the one meant.
void noteOtherCosts(const WrittenList::Entry& entry, const Unit& unit, Strings& notes) {
  const auto note = [&](const std::string& name, int printed, int cost) {
    notes.push_back(fmt::format("{}: {} is listed at {} points, and costs {}", entry.place, name,
                                printed, cost));
  };
  if (entry.total && !entry.agreesWith(unit.points()))
    note(unit.name(), *entry.total, entry.count * unit.points());
  for (const int subtotal : entry.subtotals) {
    if (subtotal != unit.points() && subtotal != unit.points() - unit.card().cost)
      notes.push_back(fmt::format("{}: {} is neither the cost of {} nor that of its upgrades",
                                  entry.place, subtotal, unit.name()));
  }
  for (std::size_t i = 0; i <= entry.upgrades.size(); ++i) {
    const std::optional<int> printed = (i == 0 ? entry.unit : entry.upgrades[i - 1]).cost;
    if (printed && printed != unit.cards[i]->cost)
      note(unit.cards[i]->fullName(), *printed, unit.cards[i]->cost);
  }
}

void addUnits(Army& army, const Unit& unit, int count) {
  const auto twin = std::ranges::find_if(army.entries, [&](const Army::Entry& each) {
    return std::ranges::is_permutation(each.unit.cards, unit.cards) &&
           std::ranges::is_permutation(each.unit.state, unit.state);
  });
  if (twin == army.entries.end()) return army.entries.push_back({unit, count});
  twin->count += count;
}

Army armyOf(const Cards& all, const WrittenList& list) {
  if (list.entries.empty()) throw InputError("this list has no units");
  if (list.entries.size() > Army::mostEntries)
    throw InputError("a list has {} units at most", Army::mostEntries);
  Problems problems;
  std::vector<Readings> readings;
  for (const WrittenList::Entry& entry : list.entries)
    problems.attempt(entry.place, [&] { readings.push_back(readingsOf(all, list, entry)); });
  if (readings.empty() && list.entries.size() > 1)
    throw InputError(
        "nothing in it names a Legion unit of the card files, from {} on; is it a list for another "
        "game?",
        inQuotes(list.entries.front().unit.text));
  problems.raise();
  preferSharedFaction(readings);
  preferStatedPoints(readings, list);

  Army army{list.title};
  for (std::size_t i = 0; i < readings.size(); ++i) {
    const WrittenList::Entry& entry = list.entries[i];
    problems.attempt(entry.place, [&] {
      Unit unit = onlyReading(readings[i], entry);
      if (entry.mayLackFreeUpgrades) restoreFreeUpgrades(all, unit, army.notes);
      noteOtherCosts(entry, unit, army.notes);
      unit.state = entry.state;
      addUnits(army, unit, entry.count);
    });
  }
  problems.raise();
  army.addLabels();
  if (list.points && list.points != army.points())
    army.notes.push_back(fmt::format("the list says {} points, and its cards come to {}",
                                     *list.points, army.points()));
  if (list.activations && list.activations != army.units())
    army.notes.push_back(fmt::format("the list says {} activations, and has {}", *list.activations,
                                     counted(army.units(), "unit")));
  army.notes.insert(army.notes.end(), list.notes.begin(), list.notes.end());
  army.notes.insert(
      army.notes.begin(),
      fmt::format("read {} and {}{}{}", counted(army.units(), "unit"),
                  counted(army.points(), "point"),
                  list.title.empty() ? "" : ", under the title '" + list.title + '\'',
                  list.unused.empty() ? "" : "; not used: " + joined(list.unused, "; ")));
  return army;
}

/// Names come first, since they may have been edited and the link not. It settles what they cannot.
Army armyByNamesOrLink(const Cards& all, const WrittenList& list) try {
  return armyOf(all, list);
} catch (const InputError& error) {
  const auto cardsIn = [](const WrittenList& written) {
    return std::accumulate(written.entries.begin(), written.entries.end(), std::ptrdiff_t{0},
                           [](std::ptrdiff_t sum, const WrittenList::Entry& each) {
                             return sum + each.count * (1 + std::ssize(each.upgrades));
                           });
  };
  WrittenList linked;
  if (!Problems().attempt("", [&] { linked = readListLink(all, list.link); }) ||
      cardsIn(linked) != cardsIn(list))
    throw;
  linked.title = list.title;
  linked.points = list.points;
  linked.unused = list.unused;
  linked.notes.clear();
  Army army = armyOf(all, linked);
  army.notes.push_back(fmt::format("its link was read in place of its names ({})", error.what()));
  return army;
}

/// The stated points tell whether a name means a counterpart or the unit of that name.
Army armyOfText(const Cards& all, std::string_view text) {
  Army army;
  WrittenList list;
  const bool fits =
      Problems().attempt("", [&] { army = armyOf(all, list = readTextList(all, text, true)); });
  if (fits && list.points.value_or(army.points()) == army.points()) return army;
  Army other = armyOf(all, readTextList(all, text, false));
  return fits && list.points != other.points() ? army : other;
}

/// A link is more precise than any text, so it wins over the text around it.
Army armyOfLinkInText(const Cards& all, std::string_view text, const std::string& link) {
  WrittenList list = readListLink(all, link);
  const std::string around = replaced(text, link, "");
  Army typed;
  if (Problems().attempt("", [&] { typed = armyOfText(all, around); })) {
    list.notes.push_back("its link was read, and not its text, which would give: " +
                         joined(typed.notes, "; "));
  } else if (!trimmed(around).empty()) {
    list.unused.push_back(onOneLine(around));
  }
  return armyOf(all, list);
}

bool isListLink(std::string_view text) {
  return std::ranges::none_of(text, isSpace) &&
         (text.find("://") != std::string_view::npos ||
          lowerCase(text).find(".com/list/") != std::string::npos);
}

Army armyInFile(const Cards& all, Files& files, const std::string& source) {
  const std::string_view whole = utf8Text(files.read(source), source);
  const std::string_view text = trimmed(whole);
  const bool isJson = text.starts_with('{') || lowerCase(source).ends_with(".json");
  const WrittenList exported = isJson ? readSimulatorList(files, source) : WrittenList();
  return withContext(source, [&] {
    if (isJson) return armyByNamesOrLink(all, exported);
    Strings links = split(text, " \t\r\n");
    const bool isAlone = links.size() == 1;  // Another builder's link may stand beside its text.
    std::erase_if(links, [&](const std::string& word) {
      return !isListLink(word) || !(isAlone || lowerCase(word).find("/list/") != std::string::npos);
    });
    if (links.size() > 1) throw InputError("it has {} links; keep one", links.size());
    return links.empty() ? armyOfText(all, whole) : armyOfLinkInText(all, whole, links.front());
  });
}

}  // namespace

Army Army::load(const Cards& all, Files& files, const std::string& source) {
  const bool isLink = isListLink(source);
  const std::string name = isLink ? "the link" : source;
  Army army = isLink ? withContext(name, [&] { return armyOf(all, readListLink(all, source)); })
                     : armyInFile(all, files, source);
  for (std::string& note : army.notes) note.insert(0, name + ": ");
  return army;
}

void Army::addLabels() {
  Strings taken;
  for (Entry& entry : entries) {
    const Card& own = entry.unit.card();
    std::string label = shortName(own);
    for (const Entry& other : entries) {
      if (&other.unit.card() != &own && shortName(other.unit.card()) == shortName(own))
        label = own.fullName();
    }
    for (const Card* card : entry.unit.cards) {
      const auto lacksIt = [&](const Entry& other) {
        return &other.unit.card() == &own && std::ranges::count(other.unit.cards, card) == 0;
      };
      if (std::ranges::any_of(entries, lacksIt)) label += " + " + shortName(*card);
    }
    if (!entry.unit.state.empty())
      label +=
          fmt::format(" ({})", inWords({unitStateInputs(), entry.unit.state}, unitStateInputs()));
    const auto earlier = std::ranges::count(taken, label);
    entry.label = earlier == 0 ? label : fmt::format("{} ({})", label, earlier + 1);
    taken.push_back(label);
  }
}

int Army::units() const {
  return std::accumulate(entries.begin(), entries.end(), 0,
                         [](int sum, const Entry& each) { return sum + each.count; });
}

int Army::points() const {
  return std::accumulate(entries.begin(), entries.end(), 0, [](int sum, const Entry& each) {
    return sum + each.count * each.unit.points();
  });
}

}  // namespace oddsmith::legion
