#include "oddsmith/games/legion/cards/unit.hpp"

#include <algorithm>
#include <numeric>

#include "oddsmith/games/legion/cards/unit_inputs.hpp"
#include "oddsmith/support/errors.hpp"

namespace oddsmith::legion {
namespace {

/// What a name means as the next card of this unit.
Candidates meanings(const Cards& all, const std::string& typed, const Unit& unit) {
  Candidates found =
      requireCardsNamed(all, typed, unit.cards.empty() ? Among::Units : Among::Upgrades);
  preferring(found,
             [&](const Card* card) { return plainName(card->fullName()) == plainName(typed); });
  if (!unit.cards.empty()) unit.preferFitting(found);
  return found;
}

}  // namespace

Unit Unit::withAnyMiniatures(const Cards& all, std::string_view text) {
  Unit unit;
  std::string names;
  std::tie(names, unit.state) = splitState(text);
  for (const std::string& name : split(names, "+")) {
    if (unit.cards.size() == mostCards) throw InputError("a unit has {} cards at most", mostCards);
    const Candidates found = meanings(all, name, unit);
    if (found.size() > 1) {
      Strings choices;
      for (const Card* card : found) choices.push_back(toldApart(*card));
      throw InputError("{} fits several cards; give a title or an id: {}", inQuotes(name),
                       joined(choices, "; "));
    }
    unit.cards.push_back(found.front());
  }
  if (unit.cards.empty())
    throw InputError("name a unit, as in 'Stormtroopers + DLT-19 Stormtrooper'");
  unit.addCompulsoryCards(all);
  return unit;
}

void Unit::addCompulsoryCards(const Cards& all) {
  for (const std::string& name : card().equipment) {
    const Candidates found = withContext("the equip of " + card().fullName(),
                                         [&] { return meanings(all, name, *this); });
    // One of the same name may be another printing of it.
    const auto isIt = [&](const Card* each) {
      return each != &card() && each->name == found.front()->name;
    };
    if (std::ranges::none_of(cards, isIt)) cards.push_back(found.front());
  }
}

Unit Unit::named(const Cards& all, std::string_view text) {
  Unit unit = withAnyMiniatures(all, text);
  if (unit.minis() == 0)
    throw InputError("{} has no miniatures but those of its upgrades; add them with +",
                     unit.name());
  return unit;
}

std::string Unit::name() const {
  Strings names;
  for (const auto* some : {&cards, &lostCards}) {
    for (const Card* each : *some) names.push_back(each->fullName());
  }
  return joined(names, " + ");
}

std::string Unit::text(const Cards& all) const {
  Unit read;
  Strings names;
  for (const Card* each : cards) {
    const std::string name = each->fullName();
    const bool isClear =
        name.find('+') == std::string::npos && meanings(all, name, read) == Candidates{each};
    names.push_back(isClear ? name : each->id);
    read.cards.push_back(each);
  }
  return withState(joined(names, " + "), state);
}

int Unit::slotsFor(const std::string& kind) const {
  return std::accumulate(cards.begin(), cards.end(), 0, [&](int sum, const Card* each) {
    return sum + static_cast<int>(std::ranges::count(each->slots, kind));
  });
}

bool Unit::mayTake(const Card& upgrade) const {
  if (upgrade.type == Card::Type::Counterpart) return upgrade.id == card().counterpart;
  const bool sharesFaction = upgrade.factions.empty() || card().factions.empty() ||
                             contains(card().factions, upgrade.factions.front());
  if (!sharesFaction || slotsFor(upgrade.kind) == 0) return false;
  std::set<Trait> traits = card().traits;
  for (const Card* each : cards) {
    if (each->newAffiliation.empty() || each == &upgrade) continue;
    std::erase_if(traits, [](const Trait& trait) { return trait.first == "affiliation"; });
    traits.emplace("affiliation", each->newAffiliation);
  }
  return upgrade.requirement.isMetBy(traits);
}

const Card* Unit::displacedBy(const Card& upgrade) const {
  Candidates inSlot = cards;
  std::erase_if(inSlot, [&](const Card* each) {
    return each->type != Card::Type::Upgrade || each->kind != upgrade.kind;
  });
  return inSlot.empty() || std::ssize(inSlot) < slotsFor(upgrade.kind) ? nullptr : inSlot.back();
}

void Unit::preferFitting(Candidates& upgrades) const {
  preferring(upgrades, [&](const Card* each) { return mayTake(*each); });
  preferring(upgrades, [&](const Card* each) { return slotsFor(each->kind) > 0; });
  preferring(upgrades, [&](const Card* each) { return isMadeFor(*each); });
}

int Unit::points() const {
  const auto add = [](int sum, const Card* each) { return sum + each->cost; };
  return std::accumulate(cards.begin(), cards.end(), 0, add) +
         std::accumulate(lostCards.begin(), lostCards.end(), 0, add);
}

int Unit::minis() const {
  const auto add = [](int sum, const Card* each) { return sum + each->minis; };
  return std::accumulate(cards.begin(), cards.end(), 0, add) +
         std::accumulate(lostCards.begin(), lostCards.end(), 0, add) -
         static_cast<int>(fallen.size());
}

std::vector<const Card*> Unit::miniatures() const {
  std::vector<const Card*> all;
  for (const auto* some : {&cards, &lostCards}) {
    for (const Card* each : *some)
      all.insert(all.end(), static_cast<std::size_t>(each->minis), each);
  }
  std::ranges::stable_sort(all, {}, [&](const Card* each) {
    return std::tuple(each != &card(), each->keywords.contains("Leader"), !each->weapons.empty(),
                      each->cost / each->minis);
  });
  for (const Card* each : fallen) all.erase(std::ranges::find(all, each));
  return all;
}

int Unit::woundsLeft() const {
  int wounds = -woundTokens;
  for (const Card* each : miniatures()) wounds += healthOf(*each);
  return wounds;
}

bool Unit::suffer(int losses, int wounds) {
  if (losses + wounds == 0) return true;
  const std::vector<const Card*> order = miniatures();
  for (auto next = order.begin(); next + 1 != order.end(); ++next) {
    if (losses == 0 && wounds < std::max(1, healthOf(**next))) break;
    if (losses == 0) wounds -= healthOf(**next);
    losses = std::max(0, losses - 1);
    fallen.push_back(*next);
    if (*next != &card() && std::ranges::count(fallen, *next) % (*next)->minis == 0) {
      lostCards.push_back(*next);
      cards.erase(std::ranges::find(cards, *next));
    }
  }
  woundTokens = std::min(wounds, std::max(0, healthOf(*miniatures().front()) - 1));
  return losses == 0 && woundTokens == wounds;
}

int Unit::valueOf(const std::string& keyword) const {
  return std::accumulate(cards.begin(), cards.end(), 0, [&](int sum, const Card* each) {
    return sum + each->keywords.valueOf(keyword);
  });
}

int Unit::onWeapons(const std::string& keyword) const {
  int most = 0;
  for (const Card* each : cards) {
    for (const Weapon& weapon : each->weapons)
      most = std::max(most, weapon.keywords.valueOf(keyword));
  }
  return most;
}

}  // namespace oddsmith::legion
