#include "oddsmith/games/daoc/swing.hpp"

#include <fmt/format.h>

#include "oddsmith/model/input_types.hpp"
#include "oddsmith/support/numbers.hpp"
#include "oddsmith/support/scanner.hpp"

namespace oddsmith::daoc {
namespace {

using types::choice;
using types::flagInput;
using types::integer;

constexpr std::int64_t maxDamage = 100'000;

Input chance(std::string name, std::string defaultValue, std::string help) {
  return {std::move(name), types::percent(), std::move(defaultValue), std::move(help)};
}

Input bonus(std::string name, std::string help) {
  return {std::move(name), types::withSign(types::percent(-100, 100)), "0", std::move(help)};
}

Input shield(std::string name, std::string help) {
  return {std::move(name), choice({"small", "medium", "large"}), "medium", std::move(help)};
}

InputType damageType() {
  InputType type = types::notation(
      "RANGE", fmt::format("a number, or a range such as 180..260, up to {}", maxDamage),
      [](std::string_view text) {
        const Range range = parseDamage(text);
        return range.isSingle() ? std::to_string(range.low)
                                : fmt::format("{}..{}", range.low, range.high);
      });
  type.shape = InputType::Shape::Range;
  return type;
}

InputTable attackInputs() {
  return {
      {"attack-type", choice({"one-hand", "two-hand", "dual-wield", "ranged", "spell"}), "one-hand",
       "the first three are melee"},
      {"attacker-level", integer(0, 255), "50", "the attacker's level"},
      flagInput("attacker-npc", "the attacker is not a player"),
      {"attackers", integer(1, 1000), "1", "attackers on this defender, this one included"},
      chance("penetration", "0", "defense penetration"),
      bonus("to-hit", "lowers the miss chance"),
      bonus("style-to-hit", "the style's to-hit bonus"),
      {"ammo", choice({"rough", "standard", "footed"}), "standard", "scales a ranged miss chance"},
      flagInput("stealth", "skips the defenses"),
      flagInput("strafing", "misses 30% more in PvP"),
      flagInput("overwhelm", "takes 15 points off evade, parry and block"),
      chance("fumble-debuff", "0", "the least fumble chance"),
      flagInput("fumble-immune", "never fumbles"),
      chance("spell-hit", "87.5", "a spell's chance to hit"),
      {"damage", damageType(), "100", "damage of a hit: 200, or 180..260"},
      chance("crit", "10", "the chance that a hit is a crit"),
  };
}

InputTable defenderInputs() {
  return {
      {"defender-level", integer(0, 255), "50", "the defender's level"},
      flagInput("defender-npc", "the defender is not a player"),
      chance("evade", "0", "base evade chance"),
      chance("parry", "0", "base parry chance"),
      chance("block", "0", "base block chance; implies a shield"),
      shield("shield", "covers 1, 2 or 3 attackers in full"),
      {"state", choice({"normal", "casting", "sitting", "crowd-controlled", "berserk"}), "normal",
       "may switch defenses off"},
      flagInput("flanked", "attacked from outside its front arc"),
      bonus("armor-bonus", "the armor's bonus less the weapon's"),
      bonus("style-defense", "its last style's defense bonus"),
      flagInput("engage", "blocks its target 95% of the time"),
      flagInput("blade-barrier", "parries 90% of the time"),
      flagInput("natures-shield", "blocks all ranged attacks and spells"),
      flagInput("phase-shift", "nothing touches it"),
      flagInput("grapple", "it is grappled"),
      flagInput("brittle-guard", "a brittle guard takes one swing"),
  };
}

InputTable allyInputs() {
  return {
      flagInput("bodyguard", "stops all melee attacks"),
      {"intercept",
       types::orWords(types::percent(),
                      {"player", "brittle-guard-pet", "bonedancer-pet", "spirit-warrior"}),
       "0", "an ally's chance to take the swing"},
      {"guard-level", integer(0, 10), "0", "an ally's level of Guard"},
      chance("guard-block", "0", "the guard's base block chance"),
      chance("guard-quality", "100", "its shield's quality"),
      chance("guard-condition", "100", "its shield's condition"),
      shield("guard-shield", "caps the guard at 80, 90 or 99 in PvP"),
  };
}

InputTable serverInputs() {
  InputTable table{
      chance("base-miss", "18", "the miss chance before bonuses"),
      chance("intrinsic-bonus", "5", "taken off every miss chance"),
      chance("miss-per-attacker", "0", "taken off for each further attacker"),
      chance("evade-cap", "50", "in PvP"),
      chance("parry-cap", "50", "in PvP"),
      chance("block-cap", "100", "in PvP"),
      chance("dual-wield-factor", "50", "what dual wield leaves of each defense"),
      chance("two-hand-factor", "50", "what a two-hander leaves of parry"),
      chance("spell-damage-reduction", "4.3", "for each point of spell-hit under 55"),
  };
  for (Input& input : table) input.type = types::unranked(input.type);
  return table;
}

}  // namespace

const InputTable& swingInputs() {
  static const InputTable table = sections({{"Attack", attackInputs()},
                                            {"Defender", defenderInputs()},
                                            {"Allies", allyInputs()},
                                            {"Server", serverInputs()}});
  return table;
}

Range parseDamage(std::string_view text) {
  const auto whole = plainInteger(text);  // A spreadsheet may add .00 to it.
  Scanner scanner(whole ? *whole : text);
  const auto low = scanner.number(maxDamage, "damage");
  const auto high =
      scanner.accept("..") || scanner.accept("-") ? scanner.number(maxDamage, "damage") : low;
  if (!low || !high || !scanner.atEnd())
    scanner.fail("expected a whole number, or a range such as 180..260");
  if (*high < *low) scanner.failAt(0, "a range starts with its lower end");
  return {*low, *high};
}

}  // namespace oddsmith::daoc
