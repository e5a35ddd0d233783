#include "oddsmith/games/d20/inputs.hpp"

#include "oddsmith/games/d20/turn.hpp"
#include "oddsmith/model/input_types.hpp"
#include "oddsmith/support/numbers.hpp"

namespace oddsmith::d20 {
namespace {

using types::choice;
using types::flagInput;
using types::integer;

InputType targetNumber() { return integer(-1000, 1000); }
InputType modifier() { return types::withSign(targetNumber()); }

/// Also as a stat block prints it: "Armor Class 15 (natural armor)".
InputType asPrinted(InputType type, const Strings& headings) {
  type.read = [headings, number = type.read](std::string_view text) {
    for (const std::string& heading : headings) {
      if (lowerCase(text).starts_with(heading)) text = trimmed(text.substr(heading.size()));
    }
    const std::size_t open = text.find('(');
    const bool hasRemark =
        open != std::string_view::npos && open > 0 && text.find(')') + 1 == text.size();
    return number(hasRemark ? trimmed(text.substr(0, open)) : text);
  };
  return type;
}

InputType armorClassType() { return asPrinted(targetNumber(), {"armor class", "ac", ":"}); }

/// Some damage types, or as a flag all of them.
InputType damageTypesType() {
  InputType type = types::names();
  type.placeholder = "TYPES";
  type.allowed = "true, false, or any of " + listed(damageTypes);
  type.choices = damageTypes;
  type.read = [some = types::anyOf(damageTypes).read](std::string_view text) {
    const auto truth = normalName(text) == "all"    ? true
                       : normalName(text) == "none" ? false
                                                    : types::readTruth(text);
    return truth ? fmt::to_string(*truth) : some(text);
  };
  return type;
}

/// What is added to a d20. The whole roll, as a dice roller takes it, would add a second one.
InputType bonusType() {
  InputType type = types::withSign(diceType());
  type.read = [dice = type.read](std::string_view text) {
    for (const std::string_view printed : {"to hit", "to hit,"}) {
      if (lowerCase(text).ends_with(printed)) text.remove_suffix(printed.size());
    }
    auto plain = dice(text);
    const Expression bonus = Expression::parse(plain.value_or("0"));
    for (const DiceTerm* term : bonus.diceTerms()) {
      if (term->faces.high != 20 || plain->find(term->text + '[') == term->position) continue;
      throw InputError(
          "that is the whole roll; give only what is added to the d20, or label a d20 that really "
          "is added, as in 1d20[boon]");
    }
    return plain;
  };
  return type;
}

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

/// Old books give damage as a range, which would read as a subtraction that deals none.
InputType damageType() {
  InputType type = diceType();
  type.read = [dice = type.read](std::string_view text) {
    auto plain = dice(text);
    const Strings ends = split(plain.value_or(""), "-");
    if (ends.size() == 2 && readInteger(ends[0]) > 0 && readInteger(ends[0]) < readInteger(ends[1]))
      throw InputError("this subtracts; write a range as its dice, such as 2d6 for 2-12");
    return plain;
  };
  return type;
}

}  // namespace

const InputTable& attackerInputs() {
  static const InputTable table = [] {
    InputTable all{
        {"attack-bonus", bonusType(), "0", "added to the d20: 5, or 5+1d4[bless]"},
        {"damage", damageType(), "",
         "damage of a hit: 1d8+3, or '1d8+3 slashing + 2d6 fire'; required, here or in each "
         "strike"},
        {"attacks", integer(1, Turn::maxAttacks), "1", "attacks in a round"},
        {"crit-min", integer(1, 20), "20", "the least natural roll that makes a hit a crit"},
        {"crit-damage", damageType(), "", "added to a crit, and not doubled"},
        {"once-damage", damageType(), "",
         "added to the first attack of the turn that lands, as Sneak Attack is"},
        {"miss-damage", damageType(), "", "dealt on a miss, and not blocked"},
        {"attack-type", choice({"standard", "opportunity"}), "standard", "the kind of attack"},
        {"advantage", sourcesType(Effect::Advantage), "false", "sources of advantage"},
        {"disadvantage", sourcesType(Effect::Disadvantage), "false", "sources of disadvantage"},
        {"cancelled-by", types::unranked(types::names()), "false",
         "sources that cancel the attack"},
        flagInput("lucky", "rerolls one natural 1"),
        flagInput("elven-accuracy", "advantage is the best of three"),
        {"attacker-ac", armorClassType(), "", "its own armor class, against a counter-attack"},
        conditionList("attacker-condition", "a condition that the attacker has"),
    };
    all[1].advice = {
        {damageTypes, "within a group, put damage with a type in quotes: damage=\"2d6 fire\""}};
    // What a strike leaves out is the scenario's, so it has no defaults of its own.
    InputTable strike = only(all, {"attack-bonus", "damage", "crit-min", "crit-damage",
                                   "miss-damage", "advantage", "disadvantage"});
    for (Input& input : strike) input.fallback.clear();
    all.push_back({"strike", types::groups(strike + only(all, {"attacks"}), Turn::maxAttacks), "",
                   "one kind of attack, if there are several; it takes what it leaves out from the "
                   "scenario"});
    return all;
  }();
  return table;
}

InputTable bodyInputs() {
  return {{"ac", armorClassType(), Input::required, "armor class"},
          {"hp", asPrinted(integer(1, unlimited), {"hit points", "hp", ":"}), "", "hit points"}};
}

InputTable resistanceInputs() {
  return {
      {"resistant", damageTypesType(), "false", "takes half damage of these types; alone, of all"},
      {"vulnerable", damageTypesType(), "false",
       "takes double damage of these types; alone, of all"},
      {"immune", damageTypesType(), "false", "takes no damage of these types; alone, of any"}};
}

InputTable defenseInputs() {
  return {
      {"shield", types::orWords(integer(0, 1000), {"none"}), "none", "its bonus; 0 still blocks"},
      {"reaction", choice({"none", "dodge", "parry"}), "none",
       "what the one reaction a round goes on"},
      {"dex", modifier(), "0", "the modifier on dodge and parry rolls"},
      flagInput("heavy-armor", "cannot dodge"),
      flagInput("unarmed", "has no melee weapon, so cannot parry"),
      {"counter-bonus", bonusType(), "0", "attack bonus of the counter-attack"},
      {"counter-damage", damageType(), "", "damage of the counter-attack; needs attacker-ac"},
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
      {"dc", targetNumber(), "", "the total that saves"},
      {"ability", choice(abilityNames), "", "dex by default, or con for concentration"},
      {"damage", damageType(), "0", "damage on a failed save"},
      {"on-success", choice({"half", "none"}), "half", "damage on a successful one"},
  };
}

InputTable saverInputs() {
  return {{"save-bonus", bonusType(), "0", "added to the d20 of a save"},
          flagInput("evasion", "a DEX save for half takes none, or half if it fails")};
}

}  // namespace oddsmith::d20
