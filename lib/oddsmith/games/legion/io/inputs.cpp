#include "oddsmith/games/legion/io/io.hpp"

#include "oddsmith/games/legion/io/pool_text.hpp"
#include "oddsmith/games/legion/play/payoffs.hpp"
#include "oddsmith/model/input_types.hpp"
#include "oddsmith/support/errors.hpp"

namespace oddsmith::legion {
namespace {

using types::choice;
using types::count;
using types::flagInput;
using types::unranked;

constexpr int mostRerollTokens = 100;
constexpr int mostDangerSense = 100;

std::vector<Tweak> oneDieMoreAndLess(std::string_view text) {
  std::vector<Tweak> tweaks;
  for (const Colour colour : colours) {
    for (const int change : {1, -1}) {
      AttackPool pool = parsePool(text);
      pool.dice[colour] += change;
      if (pool.dice[colour] < 0 || pool.size() == 0) continue;
      tweaks.push_back({fmt::format("{:+} {}", change, colourNames[colour]), notationOf(pool)});
    }
  }
  return tweaks;
}

InputType pool(bool isDefense) {
  const auto canonical = [isDefense](std::string_view text) {
    const AttackPool dice = parsePool(text);
    if (isDefense && dice.dice[Black] != 0) throw InputError("defense dice are red or white");
    return notationOf(dice);
  };
  InputType type = types::notation(
      "POOL",
      fmt::format("up to {} dice, such as {}", AttackPool::maxDice, isDefense ? "4r1w" : "3r2b1w"),
      canonical);
  type.tweaks = oneDieMoreAndLess;
  return type;
}

Input keyword(std::string name, std::string help) {
  return {std::move(name), count(), "0", std::move(help)};
}

/// Keywords that come down to other inputs, or are left out.
std::vector<std::pair<Strings, std::string>> otherKeywords() {
  return {{{"spray", "cumbersome", "assault", "anti-materiel", "anti-personnel", "sniper-team"},
           "give attack the pool as it is rolled"},
          {{"jedi-hunter", "hold-the-line"}, "give attack-surge or defense-surge"},
          {{"weak-point"}, "add it to impact"},
          {{"smoke", "wheel-mode"}, "add it to cover-x"},
          {{"death-from-above", "unconcerned"}, "give no cover of any kind"},
          {{"complete-the-mission"}, "give critical, or the surge chart"},
          {{"advanced-targeting", "long-shot"}, "give the tokens that are left to spend"},
          {{"suppressive", "overwhelm", "poison"},
           "it changes no wounds of this attack, and counts only in the shots of legion-volley"},
          {{"nimble", "generator", "regenerate"}, "it counts only in legion-volley"}};
}

InputTable playInputs() {
  const InputType goal =
      types::notation("GOAL", "mean(wounds) or P(wounds>=N)",
                      [](std::string_view text) { return Goal::parse(text).text(); });
  const InputType rolled =
      types::notation("FACES", "dice such as 'r:hit b:surge w:blank'",
                      [](std::string_view text) { return notationOf(parseRolled(text)); });
  return {
      {"rolled", rolled, "", "the dice on the table, for advice: 'r:hit b:surge w:blank'"},
      {"play", types::unranked(choice({"best", "simple"})), "best",
       "solve every choice, or just reroll misses"},
      {"goal", goal, "mean(wounds)", "what best play is for; or P(wounds>=N)"},
      {"cost", unranked(types::atLeast(1)), "", "points; adds wounds per 100 points"},
  };
}

InputType thresholdsType() {
  return types::notation(
      "LIST", "numbers from 1 to 100, separated by spaces", [](std::string_view text) {
        Strings numbers;
        for (const std::string& each : split(text, " ,+")) {
          const auto number = types::integer(1, 100).read(each);
          if (!number) throw InputError("expected numbers from 1 to 100, separated by spaces");
          numbers.push_back(*number);
        }
        return joined(numbers, " ");
      });
}

}  // namespace

const InputTable& attackerInputs() {
  static const InputTable table{
      {"attack", pool(false), "",
       "the attack dice: 3r2b, rrbw or '3 red, 2 black'; required, unless rolled is given", "",
       otherKeywords()},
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
      flagInput("marksman", "Marksman: aims improve results"),
      flagInput("blast", "Blast: ignores cover"),
      flagInput("high-velocity", "High Velocity: no dodge and no Deflect"),
      flagInput("primitive", "Primitive: crits are hits against Armor"),
      flagInput("makashi", "Makashi Mastery: 1 Pierce buys off immunity"),
      flagInput("duelist-attacker", "Duelist: Pierce 1 for spending an aim"),
      flagInput("immune-deflect", "Immune: Deflect"),
      flagInput("sniper-shot", "a crit may end the attack with 1 wound"),
  };
  return table;
}

const InputTable& defenderInputs() {
  static const InputTable table{
      {"defense", choice({"red", "white", "none"}), Input::required, "the defense die"},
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
      keyword("defense-upgrade", "so many white defense dice become red"),
      keyword("vaapad", "Vaapad: its wound tokens add white dice"),
      flagInput("suppressed", "improves cover by 1"),
      flagInput("low-profile", "Low Profile: one cover die is a block"),
      flagInput("dug-in", "rolls red dice for cover"),
      flagInput("duck-and-cover", "takes a suppression token before cover"),
      flagInput("backup", "cancels 2 hits"),
      flagInput("force-barrier", "an ally cancels 1 crit or 2 hits, once a round"),
      flagInput("outmaneuver", "Outmaneuver: dodges cancel crits too"),
      flagInput("block", "Block: a dodge gives surge to block"),
      flagInput("deflect", "Deflect: surges block, and wound the attacker"),
      flagInput("shien", "Shien Mastery: Deflect, wounding for each surge"),
      flagInput("soresu", "Soresu Mastery: rerolls a poor defense roll"),
      flagInput("djem-so", "Djem So Mastery: a blank wounds the attacker"),
      flagInput("duelist-defender", "Duelist: a dodge gives immunity to Pierce"),
      flagInput("impervious", "Impervious: faces 1 less Pierce"),
      flagInput("immune-pierce", "Immune: Pierce"),
      flagInput("immune-melee-pierce", "Immune: Melee Pierce"),
      flagInput("immune-blast", "Immune: Blast"),
      keyword("guardian", "Guardian X: a nearby unit takes hits"),
      {"guardian-defense", choice({"red", "white"}), "red", "the Guardian's defense die"},
      {"guardian-surge", choice({"none", "block"}), "none", "the Guardian's surge chart"},
      flagInput("guardian-immune-pierce", "the Guardian has Immune: Pierce"),
      {"minis", types::atLeast(1), "", "miniatures in the unit; adds casualties"},
      {"health", types::atLeast(1), "1", "wounds that one miniature takes"},
      {"thresholds", thresholdsType(), "", "the health of each of the minis that differs: '2 2'"},
      {"wounds-taken", types::unranked(count()), "0",
       "wounds that the unit already has; needs minis"},
      {"wound-cap", types::atLeast(1), "",
       "the most wounds from one attack; a volley uses it once"},
      {"courage", types::orDash(types::atLeast(1)), "",
       "suppression at which it is suppressed; - for never"},
  };
  return table;
}

const InputTable& attackInputs() {
  static const InputTable table =
      sections({{"Attacker", attackerInputs() + playInputs()}, {"Defender", defenderInputs()}});
  return table;
}

const InputTable& lastingAttackerInputs() {
  static const InputTable table{
      flagInput("suppressive", "Suppressive: gives 1 more suppression"),
      flagInput("overwhelm", "Overwhelm: spending an aim gives 1 more suppression"),
      keyword("poison", "Poison X: if it wounds, more wounds follow at the end of the round"),
  };
  return table;
}

const InputTable& lastingDefenderInputs() {
  constexpr int mostRegenerate = 100;
  static const InputTable table{
      flagInput("nimble", "Nimble: gets a spent dodge token back"),
      keyword("generator", "Generator X: shields return each round"),
      keyword("shielded", "Shielded X: the most that Generator restores, if that is over shields"),
      {"regenerate", count(mostRegenerate), "0", "Regenerate X: rolls to heal wounds each round"},
      {"guardian-courage", types::orDash(types::atLeast(1)), "",
       "attacks in a round that the Guardian can act in; - for any number"},
      {"guardian-health", types::atLeast(1), "", "the wounds that defeat the Guardian"},
  };
  return table;
}

const InputTable& volleyAttackInputs() {
  static const InputTable table =
      attackInputs() + lastingAttackerInputs() + lastingDefenderInputs();
  return table;
}

InputTable defenseRollInputs() {
  const InputTable dice{
      {"dice", pool(true), Input::required, "the defense dice, red and white: 4r1w"}};
  return sections(
      {{"Defender", dice + only(defenderInputs(), {"defense-surge", "defense-surge-tokens",
                                                   "uncanny-luck", "soresu"})}});
}

}  // namespace oddsmith::legion
