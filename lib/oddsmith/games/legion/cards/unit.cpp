#include "oddsmith/games/legion/cards/unit.hpp"

#include <algorithm>
#include <numeric>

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
  for (const std::string& name : split(text, "+")) {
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
  for (const Card* each : cards) names.push_back(each->fullName());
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
  return joined(names, " + ");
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
  return sharesFaction && slotsFor(upgrade.kind) > 0 && upgrade.requirement.isMetBy(card().traits);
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
  return std::accumulate(cards.begin(), cards.end(), 0,
                         [](int sum, const Card* each) { return sum + each->cost; });
}

int Unit::minis() const {
  return std::accumulate(cards.begin(), cards.end(), 0,
                         [](int sum, const Card* each) { return sum + each->minis; });
}

int Unit::valueOf(const std::string& keyword) const {
  return std::accumulate(cards.begin(), cards.end(), 0, [&](int sum, const Card* each) {
    return sum + each->keywords.valueOf(keyword);
  });
}

bool Unit::sprays() const {
  return std::ranges::any_of(cards, [](const Card* card) {
    return std::ranges::any_of(card->weapons,
                               [](const Weapon& each) { return each.keywords.contains("Spray"); });
  });
}

std::vector<Strings> Unit::unmodelled(Span span) const {
  std::vector<Strings> rows;
  for (const Card* each : cards) {
    Strings reasons = each->unmodelled;
    reasons.insert(reasons.end(), each->faults.begin(), each->faults.end());
    if (const Strings names = unmodelledKeywords(*each); !names.empty())
      reasons.push_back(listed(names));
    for (const std::string keyword : {"Regenerate", "Generator", "Recharge"}) {
      if (span == Span::Rounds && each->keywords.contains(keyword))
        reasons.push_back(keyword + " between rounds");
    }
    if (span == Span::OneAttack && !each->keywords.textOf("Cache").empty())
      reasons.emplace_back("Cache, which only a volley spends");
    if (!reasons.empty()) rows.push_back({each->fullName(), joined(reasons, "; ")});
  }
  return rows;
}

}  // namespace oddsmith::legion
