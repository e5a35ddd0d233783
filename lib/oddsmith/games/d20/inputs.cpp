#include "oddsmith/games/d20/inputs.hpp"

#include "oddsmith/dice/stat_blocks/value_types.hpp"
#include "oddsmith/games/d20/turn.hpp"
#include "oddsmith/model/input_types.hpp"

namespace oddsmith::d20 {
namespace {

using types::choice;
using types::flagInput;
using types::integer;

InputType targetNumber() { return integer(-1000, 1000); }
InputType modifier() { return types::withSign(targetNumber()); }

InputType armorClassType() { return dice::printedNumber(targetNumber(), {"armor class", "ac"}); }

InputType sourcesType(Effect effect) {
  InputType type = types::names();
  type.read = [effect, names = type.read](std::string_view text) {
    auto plain = names(text);
    for (const std::string& name : split(lowerCase(plain.value_or("")), ",")) {
      const bool isDisadvantage = name == "dis" || name.starts_with("disadv");
      if (effect == Effect::Advantage && isDisadvantage)
        throw InputError("advantage lists its sources; disadvantage is an input of its own");
      if (effect == Effect::Disadvantage && (name == "adv" || name == "advantage"))
        throw InputError("disadvantage lists its sources; advantage is an input of its own");
    }
    return plain;
  };
  return type;
}

}  // namespace

const InputTable& attackerInputs() {
  static const InputTable table = [] {
    InputTable all{
        {"attack-bonus", dice::bonusType(dice::Use::Attack), "0",
         "added to the d20: 5, or 5+1d4[bless]"},
        {"damage", dice::damageType(dice::Use::Attack), "",
         "damage of a hit: 1d8+3, '1d8+3 slashing + 2d6 fire', or a stat block's attack line; "
         "required, here or in each strike"},
        {"attacks", integer(1, Turn::maxAttacks), "1", "attacks in a round"},
        {"crit-min", integer(1, 20), "20", "the least natural roll that makes a hit a crit"},
        {"crit-damage", dice::damageType(), "", "added to a crit, and not doubled"},
        {"once-damage", dice::damageType(), "",
         "added to the first attack of the turn that lands, as Sneak Attack is"},
        {"miss-damage", dice::damageType(), "", "dealt on a miss, and not blocked"},
        {"attack-type", choice({"standard", "opportunity"}), "standard", "the kind of attack"},
        {"beyond-5-feet", types::unranked(types::flag()), "false",
         "the attacker is more than 5 feet away, which counts against prone and the like"},
        {"advantage", sourcesType(Effect::Advantage), "false", "sources of advantage"},
        {"disadvantage", sourcesType(Effect::Disadvantage), "false", "sources of disadvantage"},
        {"cancelled-by", types::unranked(types::names()), "false",
         "sources that cancel the attack"},
        flagInput("lucky", "rerolls one natural 1"),
        flagInput("elven-accuracy", "advantage is the best of three"),
        {"attacker-ac", armorClassType(), "", "its own armor class, against a counter-attack"},
        conditionList("attacker-condition", "a condition that the attacker has"),
    };
    all[1].advice = {{dice::damageTypes,
                      "within a group, put damage with a type in quotes: damage=\"2d6 fire\""}};
    // What a strike leaves out is the scenario's, so it has no defaults of its own.
    InputTable strike = only(all, {"attack-bonus", "damage", "crit-min", "crit-damage",
                                   "miss-damage", "advantage", "disadvantage", "beyond-5-feet"});
    for (Input& input : strike) input.defaultValue.clear();
    InputType strikes = types::groups(strike + only(all, {"attacks"}), Turn::maxAttacks);
    strikes.inherited = namesOf(strike);
    all.push_back({"strike", strikes, "",
                   "one kind of attack, if there are several; it takes what it leaves out from the "
                   "scenario"});
    return all;
  }();
  return table;
}

Labels::Names labelsOfInputs(const std::string& a, const std::string& b) {
  return {{"a", a},
          {"b", b},
          {"ac", "armor class"},
          {"hp", "hit points"},
          {"dex", "DEX modifier"},
          {"attacker-ac", "attacker's armor class"},
          {"crit-min", "crits from"},
          {"shield", "shield bonus"},
          {"once-damage", "damage once a turn"},
          {"first", "goes first"},
          {"count", "how many"},
          {"at", "square"},
          {"on-success", "damage on a save"}};
}

InputTable bodyInputs() {
  return {
      {"ac", armorClassType(), Input::required, "armor class"},
      {"hp", dice::printedNumber(integer(1, unlimited), {"hit points", "hp"}), "", "hit points"}};
}

InputTable resistanceInputs() {
  return {{"resistant", dice::damageTypesType("resistances"), "false",
           "takes half damage of these types; alone, of all"},
          {"vulnerable", dice::damageTypesType("vulnerabilities"), "false",
           "takes double damage of these types; alone, of all"},
          {"immune", dice::damageTypesType("immunities"), "false",
           "takes no damage of these types; alone, of any"}};
}

InputTable defenseInputs() {
  return {
      {"shield", types::orWords(integer(0, 1000), {"none"}), "none", "its bonus; 0 still blocks"},
      {"reaction", choice({"none", "dodge", "parry", "best"}), "none",
       "what the one reaction a round goes on; best decides for each hit"},
      {"dex", modifier(), "0", "the modifier on dodge and parry rolls"},
      flagInput("heavy-armor", "cannot dodge"),
      flagInput("unarmed", "has no melee weapon, so cannot parry"),
      {"counter-bonus", dice::bonusType(dice::Use::Counter), "0",
       "attack bonus of the counter-attack"},
      {"counter-damage", dice::damageType(dice::Use::Counter), "",
       "damage of the counter-attack; needs attacker-ac"},
      {"block-reduction", types::unranked(types::percent()), "50", "damage that a block removes"},
      {"parry-dc-bonus", types::unranked(modifier()), "2",
       "how much more than the attack a parry needs"},
      {"reaction-die", types::unranked(integer(2, 100)), "20",
       "the sides of the die of a dodge or parry; Rune & Rust's code rolls 10"},
      {"defense-config", types::path(), "", "Rune & Rust's defense-actions.json"},
  };
}

InputTable gameRuleInputs() {
  return only(defenseInputs(),
              {"block-reduction", "parry-dc-bonus", "reaction-die", "defense-config"});
}

InputTable hazardInputs() {
  return {
      {"dc", dice::difficultyType(targetNumber()), "", "the total that saves"},
      {"ability", choice(abilityNames), "", "dex by default, or con for concentration"},
      {"damage", dice::damageType(dice::Use::Save), "0",
       "damage on a failed save, or a stat block's whole line"},
      {"on-success", choice({"half", "none"}), "half", "damage on a successful one"},
  };
}

InputTable saverInputs() {
  return {{"save-bonus", dice::bonusType(), "0", "added to the d20 of a save"},
          flagInput("evasion", "a DEX save for half takes none, or half if it fails")};
}

}  // namespace oddsmith::d20
