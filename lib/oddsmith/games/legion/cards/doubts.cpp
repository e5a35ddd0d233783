#include "oddsmith/games/legion/cards/doubts.hpp"

#include "oddsmith/games/legion/io/io.hpp"
#include "oddsmith/games/legion/rules/attack.hpp"

namespace oddsmith::legion {
namespace {

/// The words of a doubt's `when` that hold for this attack, and that the encounter does not know.
Conditions conditionsOn(const CardAttack& cards, Role role) {
  const Encounter& encounter = cards.encounter();
  const Moment& moment = encounter.moment;
  const Attack attack = readAttack(cards.inputs());
  const bool isAttacker = role == Role::Attacker;
  const bool isWhole = encounter.inputs.flag("activation");
  const bool isFlipped = role == Role::Defender && encounter.stateOf(role, "flipped") != "false";
  Conditions holding = isAttacker ? cards.pool().holding : Conditions();
  for (const auto& [word, holds] : std::initializer_list<std::pair<const char*, bool>>{
           {"activating", isAttacker},
           {"attacking", isAttacker && cards.reaches()},
           {"defending", role == Role::Defender},
           {"guarding", role == Role::Guardian && attack.isRanged() &&
                            !(encounter.defender && encounter.defender->isVehicle())},
           {"flipped", isFlipped},
           {"one attack", moment.span == Span::OneAttack && !isWhole},
           {"activation", isWhole},
           {"later attack", moment.followsAnAttack},
           {"rounds", moment.span == Span::Rounds},
           {"range 1", encounter.range == "1" || encounter.isMelee()},
           {"cover", !coverLevel(attack).isAlways(0)},
           {"suppression", moment.followsAnAttack || attack.defender.suppressed ||
                               !attack.tokens.suppression.isAlways(0)},
           {"tokens", isAttacker ? attack.attacker.aims > 0 : !attack.tokens.dodge.isAlways(0)},
           {"pierce", attack.attacker.pierce + attack.attacker.lethal > 0},
           {"high velocity", attack.attacker.highVelocity}}) {
    if (holds) holding.insert(word);
  }
  return holding;
}

/// A Guardian's other doubts are about attacks of its own, or on itself.
bool isForRole(const Doubt& doubt, Role role) {
  return role != Role::Guardian || contains(doubt.when, "guarding");
}

/// Nobody but an attacker is taken to recover.
bool mayRecoverToDefend(const Card& card) {
  return card.use == Card::Use::Exhaust &&
         std::ranges::any_of(card.effects, [](const CardEffect& effect) {
           return std::ranges::any_of(effect.gives, [](const auto& given) {
             return findInput(defenderInputs(), given.first) != nullptr;
           });
         });
}

}  // namespace

std::vector<Strings> doubtsOn(const CardAttack& attack) {
  const Encounter& encounter = attack.encounter();
  std::vector<Strings> rows;
  for (const Role role : {Role::Attacker, Role::Defender, Role::Guardian}) {
    const std::optional<Unit>& unit = encounter.unitIn(role);
    if (!unit || (role != Role::Attacker && !attack.reaches())) continue;
    std::optional<Conditions> holding;  // Most units have no doubt to need them for.
    for (const Card* card : unit->cards) {
      for (const Doubt& doubt : card->doubts) {
        if (!holding) holding = conditionsOn(attack, role);
        if (isForRole(doubt, role) && encounter.allHold(doubt.when, role, *holding) &&
            (doubt.weapon.empty() || holding->contains("weapon " + doubt.weapon)))
          addOnce(rows, {card->fullName(), doubt.reason});
      }
      if (role == Role::Defender && encounter.moment.span == Span::Rounds &&
          mayRecoverToDefend(*card))
        rows.push_back({card->fullName(), "it serves again if the unit recovers"});
    }
  }
  return rows;
}

void addDoubts(Description& description, const std::vector<Strings>& rows) {
  Section doubts{"Not modelled, or disputed"};
  if (const auto earlier = std::ranges::find(description.sections, doubts.title, &Section::title);
      earlier != description.sections.end()) {
    doubts = std::move(*earlier);
    description.sections.erase(earlier);
  }
  for (const Strings& row : rows) addOnce(doubts.rows, row);
  if (doubts.rows.empty()) return;
  Strings items;
  for (const Strings& row : doubts.rows) items.push_back(replaced(joined(row, ": "), ";", ","));
  description.remarks.set(Description::unmodelledKey, joined(items, "; "));
  description.sections.push_back(std::move(doubts));
}

}  // namespace oddsmith::legion
