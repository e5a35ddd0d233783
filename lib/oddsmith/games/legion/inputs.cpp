#include "oddsmith/games/legion/inputs.hpp"

#include "oddsmith/games/legion/dice.hpp"
#include "oddsmith/scenario/kinds.hpp"
#include "oddsmith/support/errors.hpp"

namespace oddsmith::legion {
namespace {

using kinds::choice;
using kinds::count;
using kinds::flag;
using kinds::unranked;

constexpr int mostRerollTokens = 100;
constexpr int mostDangerSense = 100;

std::vector<Nudge> oneDieMoreAndLess(std::string_view text) {
  std::vector<Nudge> nudges;
  for (const Colour colour : colours) {
    for (const int change : {1, -1}) {
      Pool pool = Pool::parse(text);
      pool.dice[colour] += change;
      if (pool.dice[colour] < 0 || pool.size() == 0) continue;
      nudges.push_back({fmt::format("{:+} {}", change, colourNames[colour]), pool.notation()});
    }
  }
  return nudges;
}

Kind pool(bool isDefense) {
  const auto canonical = [isDefense](std::string_view text) {
    const Pool dice = Pool::parse(text);
    if (isDefense && dice.dice[Black] != 0) throw InputError("defense dice are red or white");
    return dice.notation();
  };
  Kind kind = kinds::notation(
      "POOL",
      fmt::format("up to {} dice, such as {}", Pool::maxDice, isDefense ? "4r1w" : "3r2b1w"),
      canonical);
  kind.nudges = oneDieMoreAndLess;
  return kind;
}

Input keyword(std::string name, std::string help) {
  return {std::move(name), count(), "0", std::move(help)};
}
Input trait(std::string name, std::string help) {
  return {std::move(name), flag(), "false", std::move(help)};
}

InputTable playInputs() {
  return {
      {"play", choice({"simple"}), "simple", "how the attacker spends its tokens"},
      {"cost", unranked(kinds::atLeast(1)), "", "points; adds wounds per 100 points"},
  };
}

}  // namespace

const InputTable& attackerInputs() {
  static const InputTable table{
      {"attack", pool(false), std::string(Input::required),
       "the attack dice: 3r2b, rrbw or '3 red, 2 black'"},
      {"attack-type", choice({"ranged", "melee", "overrun"}), "ranged", "the kind of attack"},
      {"attack-surge", choice({"none", "hit", "crit"}), "none", "what the surge chart gives"},
      {"aim", count(mostRerollTokens), "0", "aim tokens; each rerolls 2 dice"},
      {"observe", count(mostRerollTokens), "0", "observation tokens; each rerolls 1 die"},
      keyword("attack-surge-tokens", "each turns a surge into a hit"),
      keyword("jarkai", "dodge tokens spent on Jar'Kai Mastery"),
      keyword("critical", "Critical X: surges become crits"),
      keyword("precise", "Precise X: more dice for each aim"),
      keyword("pierce", "Pierce X: cancels blocks"),
      keyword("impact", "Impact X: hits become crits against Armor"),
      keyword("sharpshooter", "Sharpshooter X: lowers cover"),
      keyword("lethal", "Lethal X: aims become Pierce"),
      keyword("ram", "Ram X: results become crits"),
      keyword("ion", "Ion X: puts out shields"),
      trait("marksman", "Marksman: aims improve results"),
      trait("blast", "Blast: ignores cover"),
      trait("high-velocity", "High Velocity: no dodge and no Deflect"),
      trait("primitive", "Primitive: crits are hits against Armor"),
      trait("makashi", "Makashi Mastery: 1 Pierce buys off immunity"),
      trait("duelist-attacker", "Duelist: Pierce 1 for spending an aim"),
      trait("immune-deflect", "Immune: Deflect"),
      trait("sniper-shot", "a crit may end the attack with 1 wound"),
  };
  return table;
}

const InputTable& defenderInputs() {
  static const InputTable table{
      {"defense", choice({"red", "white", "none"}), std::string(Input::required),
       "the defense die"},
      {"defense-surge", choice({"none", "block"}), "none", "what the surge chart gives"},
      {"cover", choice({"none", "light", "heavy"}), "none", "cover from terrain"},
      keyword("defense-surge-tokens", "each turns a surge into a block"),
      keyword("dodge", "dodge tokens; each cancels a hit"),
      keyword("shields", "shield tokens; each cancels a crit or a hit"),
      keyword("suppression", "suppression tokens"),
      keyword("armor", "Armor X: cancels hits"),
      keyword("cover-x", "Cover X: improves cover"),
      {"danger-sense", count(mostDangerSense), "0", "Danger Sense X: a die for each suppression"},
      keyword("uncanny-luck", "Uncanny Luck X: rerolls defense dice"),
      keyword("vaapad", "Vaapad: its wound tokens add white dice"),
      trait("suppressed", "improves cover by 1"),
      trait("low-profile", "Low Profile: one cover die is a block"),
      trait("dug-in", "rolls red dice for cover"),
      trait("backup", "cancels 2 hits"),
      trait("outmaneuver", "Outmaneuver: dodges cancel crits too"),
      trait("block", "Block: a dodge gives surge to block"),
      trait("deflect", "Deflect: surges block, and wound the attacker"),
      trait("shien", "Shien Mastery: Deflect, wounding for each surge"),
      trait("soresu", "Soresu Mastery: rerolls a poor defense roll"),
      trait("djem-so", "Djem So Mastery: a blank wounds the attacker"),
      trait("duelist-defender", "Duelist: a dodge gives immunity to Pierce"),
      trait("impervious", "Impervious: faces 1 less Pierce"),
      trait("immune-pierce", "Immune: Pierce"),
      trait("immune-melee-pierce", "Immune: Melee Pierce"),
      trait("immune-blast", "Immune: Blast"),
      keyword("guardian", "Guardian X: a nearby unit takes hits"),
      {"guardian-defense", choice({"red", "white"}), "red", "the Guardian's defense die"},
      {"guardian-surge", choice({"none", "block"}), "none", "the Guardian's surge chart"},
      {"minis", kinds::atLeast(1), "", "miniatures in the unit; adds casualties"},
      {"health", kinds::atLeast(1), "1", "wounds that one miniature takes"},
      {"courage", kinds::atLeast(1), "", "suppression at which it is suppressed"},
  };
  return table;
}

const InputTable& attackInputs() {
  static const InputTable table =
      sections({{"Attacker", attackerInputs() + playInputs()}, {"Defender", defenderInputs()}});
  return table;
}

InputTable defenseRollInputs() {
  const InputTable dice{
      {"dice", pool(true), std::string(Input::required), "the defense dice, red and white: 4r1w"}};
  return sections(
      {{"Defender", dice + only(defenderInputs(), {"defense-surge", "defense-surge-tokens",
                                                   "uncanny-luck", "soresu"})}});
}

}  // namespace oddsmith::legion
