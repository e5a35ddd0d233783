#include "oddsmith/games/legion/cards/unit.hpp"

#include <algorithm>
#include <numeric>

#include "oddsmith/support/errors.hpp"
#include "oddsmith/support/unicode.hpp"

namespace oddsmith::legion {
namespace {

using Found = std::vector<const Card*>;

/// Letter case, accents and punctuation do not tell names apart.
std::string plainName(std::string_view name) {
  std::string plain = withoutAccents(folded(name));
  std::erase_if(plain, [](char c) { return (c & 0x80) == 0 && !isLetter(c) && !isDigit(c); });
  return replaced(replaced(plain, "\u2019", ""), "3p0", "3po");
}

void preferring(Found& found, const std::function<bool(const Card*)>& isBetter) {
  if (std::ranges::any_of(found, isBetter)) std::erase_if(found, std::not_fn(isBetter));
}

const Card& find(const Cards& all, const std::string& typed, const Card* unit) {
  const auto isOfKind = [&](const Card& card) {
    return (card.type == Card::Type::Unit) == (unit == nullptr);
  };
  if (all.contains(typed) && isOfKind(all.at(typed))) return all.at(typed);
  const std::string wanted = plainName(typed);
  Found found;
  Strings known;
  for (const auto& entry : all) {
    const Card& card = entry.second;
    if (!isOfKind(card)) continue;
    known.push_back(card.fullName());
    const auto isIt = [&](const std::string& name) {
      return plainName(name) == wanted || plainName(name + card.title) == wanted;
    };
    if (isIt(card.name) || std::ranges::any_of(card.otherNames, isIt)) found.push_back(&card);
  }
  preferring(found, [&](const Card* card) { return plainName(card->fullName()) == wanted; });
  if (unit != nullptr) {
    const auto needs = [](const Card* card, const std::string& what) {
      return card->requirements.find('"' + what + '"') != std::string::npos;
    };
    preferring(found,
               [&](const Card* card) { return std::ranges::count(unit->slots, card->kind) > 0; });
    preferring(found, [&](const Card* card) { return needs(card, unit->name); });
    preferring(found, [&](const Card* card) {
      return needs(card, unit->faction) ||
             (!card->faction.empty() && card->faction == unit->faction);
    });
  }
  if (found.size() == 1) return *found.front();

  Strings choices;
  for (const Card* card : found)
    choices.push_back(fmt::format("{} ({}, {} points, id {})", card->fullName(),
                                  card->faction.empty() ? card->kind : card->faction, card->cost,
                                  card->id));
  if (!found.empty())
    throw InputError("{} fits several cards; give a title or an id: {}", inQuotes(typed),
                     joined(choices, "; "));
  constexpr std::size_t mostOffered = 5;
  if (const auto nearest = nearestName(typed, known)) choices.push_back(inQuotes(*nearest));
  for (const std::string& name : known) {
    if (choices.size() < mostOffered && plainName(name).find(wanted) != std::string::npos &&
        std::ranges::count(choices, inQuotes(name)) == 0)
      choices.push_back(inQuotes(name));
  }
  throw InputError(
      "there is no {} {}{}", unit == nullptr ? "unit" : "upgrade", inQuotes(typed),
      choices.empty() ? " in the card files" : "; did you mean " + listed(choices, "or") + '?');
}

bool isAmong(std::string_view list, const std::string& keyword) {
  return ('|' + lowerCase(list) + '|').find('|' + lowerCase(keyword) + '|') != std::string::npos;
}

constexpr std::string_view modelledOnUnits =
    "Advanced Targeting|Armor|Arsenal|Block|Cover|Danger Sense|Defend|Deflect|Djem So "
    "Mastery|Duelist|Hold the Line|"
    "Immune: Blast|Immune: Melee|Immune: Melee Pierce|Immune: Pierce|Immune: Range 1 "
    "Weapons|Impervious|Independent|"
    "Jedi Hunter|Low Profile|Makashi "
    "Mastery|Marksman|Noncombatant|Outmaneuver|Precise|Reliable|Sharpshooter|Shielded|"
    "Shien Mastery|Sidearm|Soresu Mastery|Tactical|Target|Uncanny Luck|Unconcerned|Weak Point";

constexpr std::string_view modelledOnWeapons =
    "Anti-Materiel|Anti-Personnel|Assault|Blast|Critical|Cumbersome|Cycle|Fixed|High "
    "Velocity|Immune: Deflect|Impact|Ion|"
    "Lethal|Long Shot|Overrun|Pierce|Primitive|Ram|Sidearm|Sniper Team|Spray|Suppressive|Versatile";

/// They move, order, score or rally, or hand out tokens that the user gives as inputs.
constexpr std::string_view withNoBearing =
    "AI|Agile|Aid|Allies of Convenience|Associate|Attack Run|Bolster|Bounty|Calculate "
    "Odds|Charge|Claim|Climbing Vehicle|"
    "Command "
    "Vehicle|Compel|Coordinate|Counterpart|Cunning|Dauntless|Demoralize|Detachment|Direct|"
    "Disciplined|Disengage|"
    "Distract|Divine Influence|Dodge|Entourage|Equip|Expert Climber|Field Commander|Flexible "
    "Response|Full Pivot|Generator|"
    "Guardian|Guidance|Heavy Weapon Team|Hover|Hunted|I'm Part of the Squad "
    "Too|Immobilize|Incognito|Inconspicuous|"
    "Indomitable|Infiltrate|Inspire|Interrogate|Ion Token|Jump|Latent Power|Leader|Master of the "
    "Force|Master Storyteller|"
    "Mercenary|Mobile|Nimble|Observe|One Step Ahead|Override|Plodding|Poison Token|Prepared "
    "Position|Programmed|"
    "Pull The Strings|Quick "
    "Thinking|Ranged|Ready|Recharge|Reconfigure|Regenerate|Reinforcements|Relentless|Repair|"
    "Reposition|Ruthless|Scale|Scatter|Scout|Scouting Party|Secret "
    "Mission|Self-Preservation|Sentinel|Shields|Small|"
    "Special Issue|Speeder|Spotter|Spur|Stationary|Steady|Strategize|Surge Token|Take "
    "Cover|Tempted|Tow Cable|Transport|"
    "Treat|Unhindered|Unstoppable|We're Not Regs|Weighed Down";

Strings unmodelledKeywords(const Card& card) {
  Strings names;
  // On a card itself, a weapon's keyword only repeats what its weapons or its text have.
  const bool explainsItself =
      !card.weapons.empty() || !card.effects.empty() || card.type == Card::Type::Unit;
  for (const auto& [name, value] : card.keywords) {
    const bool isKnown =
        isAmong(modelledOnUnits, name) || (explainsItself && isAmong(modelledOnWeapons, name));
    if ((!isKnown || value.ends_with('X')) && !isAmong(withNoBearing, name)) names.push_back(name);
  }
  for (const Weapon& weapon : card.weapons) {
    for (const auto& [name, value] : weapon.keywords) {
      if (!isAmong(modelledOnWeapons, name) && !isAmong(withNoBearing, name) &&
          std::ranges::count(names, name) == 0)
        names.push_back(name);
    }
  }
  return names;
}

}  // namespace

Unit Unit::named(const Cards& all, std::string_view text) {
  constexpr std::size_t mostCards = 20;
  Unit unit;
  for (const std::string& name : split(text, "+")) {
    if (unit.cards.size() == mostCards) throw InputError("a unit has {} cards at most", mostCards);
    unit.cards.push_back(&find(all, name, unit.cards.empty() ? nullptr : unit.cards.front()));
  }
  if (unit.cards.empty())
    throw InputError("name a unit, as in 'Stormtroopers + DLT-19 Stormtrooper'");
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

std::vector<Strings> Unit::doubts() const {
  std::vector<Strings> rows;
  for (const Card* each : cards) {
    Strings reasons = each->doubts;
    if (const Strings names = unmodelledKeywords(*each); !names.empty())
      reasons.push_back(listed(names));
    if (!reasons.empty()) rows.push_back({each->fullName(), joined(reasons, "; ")});
  }
  return rows;
}

}  // namespace oddsmith::legion
