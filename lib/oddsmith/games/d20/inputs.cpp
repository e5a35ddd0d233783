#include "oddsmith/games/d20/inputs.hpp"

#include "oddsmith/games/d20/sources.hpp"
#include "oddsmith/model/input_types.hpp"
#include "oddsmith/support/numbers.hpp"

namespace oddsmith::d20 {
namespace {

using types::choice;
using types::flagInput;
using types::integer;

InputType targetNumber() { return integer(-1000, 1000); }
InputType modifier() { return types::withSign(targetNumber()); }

/// What is added to a d20. The whole roll, as a dice roller takes it, would add a second one.
InputType bonusType() {
  InputType type = types::withSign(diceType());
  type.read = [dice = type.read](std::string_view text) {
    auto plain = dice(text);
    for (const auto& step : Expression::parse(plain.value_or("0")).steps) {
      const auto* term = std::get_if<DiceTerm>(&step);
      if (term == nullptr || term->faces.high != 20 ||
          plain->find(term->text + '[') == term->position)
        continue;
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
  static const InputTable table{
      {"attack-bonus", bonusType(), "0", "added to the d20: 5, or 5+1d4[bless]"},
      {"damage", damageType(), Input::required, "damage of a hit"},
      {"attacks", integer(1, 100), "1", "attacks in a round"},
      {"crit-min", integer(1, 20), "20", "the least natural roll that makes a hit a crit"},
      {"attack-type", choice({"standard", "opportunity"}), "standard", "the kind of attack"},
      {"advantage", sourcesType(Effect::Advantage), "false", "sources of advantage"},
      {"disadvantage", sourcesType(Effect::Disadvantage), "false", "sources of disadvantage"},
      {"cancelled-by", types::unranked(types::names()), "false", "sources that cancel the attack"},
      flagInput("lucky", "rerolls one natural 1"),
      flagInput("elven-accuracy", "advantage is the best of three"),
      {"attacker-ac", targetNumber(), "", "its own armor class, against a counter-attack"},
  };
  return table;
}

InputTable bodyInputs() {
  return {{"ac", targetNumber(), Input::required, "armor class"},
          {"hp", integer(1, unlimited), "", "hit points"}};
}

InputTable resistanceInputs() {
  return {flagInput("resistant", "takes half damage"),
          flagInput("vulnerable", "takes double damage"), flagInput("immune", "takes no damage")};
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
      {"defense-config", types::path(), "", "Rune & Rust's defense-actions.json"},
  };
}

InputTable gameRuleInputs() {
  return only(defenseInputs(), {"block-reduction", "parry-dc-bonus", "defense-config"});
}

InputTable hazardInputs() {
  return {
      {"dc", targetNumber(), "", "the total that saves"},
      {"ability", choice({"str", "dex", "con", "int", "wis", "cha"}), "",
       "dex by default, or con for concentration"},
      {"damage", damageType(), "0", "damage on a failed save"},
      {"on-success", choice({"half", "none"}), "half", "damage on a successful one"},
  };
}

InputTable saverInputs() {
  return {{"save-bonus", bonusType(), "0", "added to the d20 of a save"},
          flagInput("evasion", "a DEX save for half takes none, or half if it fails")};
}

}  // namespace oddsmith::d20
