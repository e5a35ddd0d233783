#include "oddsmith/games/legion/io/io.hpp"

#include <algorithm>

#include "oddsmith/games/legion/io/pool_text.hpp"

namespace oddsmith::legion {
namespace {

Inputs applicable(const Inputs& inputs) {
  const auto type = inputs.choice<AttackType>("attack-type");
  Settings settings = inputs.settings();
  const auto drop = [&](const Strings& names) {
    for (const std::string& name : names) {
      if (inputs.given(name)) settings.set(name, "");
    }
  };
  if (type != AttackType::Ranged) drop(rangedOnly());
  if (type != AttackType::Melee) drop(meleeOnly());
  return {volleyAttackInputs(), std::move(settings)};
}

AttackPool readPool(const Inputs& in) {
  if (!in.given("rolled")) {
    if (!in.given("attack")) throw faultIn("attack", "is required: the dice pool, such as 3r2b1w");
    return parsePool(in.text("attack"));
  }
  const AttackPool pool = parseRolled(in.text("rolled")).pool();
  if (in.given("attack") && in.text("attack") != notationOf(pool)) {
    throw InputError("rolled shows {}, but attack is {}; rolled alone is enough", notationOf(pool),
                     in.text("attack"));
  }
  return pool;
}

Attacker readAttacker(const Inputs& in) {
  return {
      .pool = readPool(in),
      .rolled = in.given("rolled") ? std::optional(parseRolled(in.text("rolled"))) : std::nullopt,
      .play = in.choice<Play>("play"),
      .type = in.choice<AttackType>("attack-type"),
      .chart = in.choice<AttackSurge>("attack-surge"),
      .aims = in.number("aim"),
      .observations = in.number("observe"),
      .surgeTokens = in.number("attack-surge-tokens"),
      .jarKai = in.number("jarkai"),
      .critical = in.number("critical"),
      .precise = in.number("precise"),
      .pierce = in.number("pierce"),
      .impact = in.number("impact"),
      .sharpshooter = in.number("sharpshooter"),
      .lethal = in.number("lethal"),
      .ram = in.number("ram"),
      .ion = in.number("ion"),
      .marksman = in.flag("marksman"),
      .blast = in.flag("blast"),
      .highVelocity = in.flag("high-velocity"),
      .primitive = in.flag("primitive"),
      .makashi = in.flag("makashi"),
      .duelist = in.flag("duelist-attacker"),
      .immuneDeflect = in.flag("immune-deflect"),
      .sniperShot = in.flag("sniper-shot"),
      .poison = in.number("poison"),
      .suppressive = in.flag("suppressive"),
      .overwhelm = in.flag("overwhelm")};
}

/// Keeps its distance from the suppression, even where either is past `unlimited`.
std::optional<int> readCourage(const Inputs& in) {
  if (!in.given("courage")) return std::nullopt;
  const double toGo = in.decimal("courage") - in.decimal("suppression");
  return in.number("suppression") + static_cast<int>(std::clamp<double>(toGo, 0, unlimited));
}

Miniatures readMiniatures(const Inputs& in) {
  if (!in.given("minis")) return Miniatures(in.number("health"));
  std::vector<int> others;
  for (const std::string& each : split(in.text("thresholds"), " "))
    others.push_back(std::stoi(each));
  return {in.number("minis"), in.number("health"), others, in.number("wounds-taken")};
}

Defender readDefender(const Inputs& in) {
  const auto colourOf = [&](std::string_view name) { return in.text(name) == "red" ? Red : White; };
  return {.die = in.text("defense") == "none" ? std::nullopt : std::optional(colourOf("defense")),
          .chart = in.choice<DefenseSurge>("defense-surge"),
          .terrain = in.choice<int>("cover"),
          .armor = in.number("armor"),
          .cover = in.number("cover-x"),
          .dangerSense = in.number("danger-sense"),
          .uncannyLuck = in.number("uncanny-luck"),
          .upgrades = in.number("defense-upgrade"),
          .suppressed = in.flag("suppressed"),
          .lowProfile = in.flag("low-profile"),
          .dugIn = in.flag("dug-in"),
          .backup = in.flag("backup"),
          .outmaneuver = in.flag("outmaneuver"),
          .block = in.flag("block"),
          .deflect = in.flag("deflect") || in.flag("shien"),
          .shien = in.flag("shien"),
          .soresu = in.flag("soresu"),
          .djemSo = in.flag("djem-so"),
          .duelist = in.flag("duelist-defender"),
          .impervious = in.flag("impervious"),
          .immunePierce = in.flag("immune-pierce") || in.flag("immune-melee-pierce"),
          .immuneBlast = in.flag("immune-blast"),
          .duckAndCover = in.flag("duck-and-cover"),
          .nimble = in.flag("nimble"),
          .hasVaapad = in.given("vaapad"),
          .shielded = std::max(in.number("shielded"), in.number("shields")),
          .generator = in.number("generator"),
          .regenerate = in.number("regenerate"),
          .guardian = {.hits = in.number("guardian"),
                       .die = colourOf("guardian-defense"),
                       .chart = in.choice<DefenseSurge>("guardian-surge"),
                       .immunePierce = in.flag("guardian-immune-pierce"),
                       .courage = in.optionalNumber("guardian-courage").value_or(unlimited),
                       .health = in.optionalNumber("guardian-health").value_or(unlimited)},
          .minis = readMiniatures(in),
          .woundCap = in.number("wound-cap"),
          .courage = readCourage(in)};
}

}  // namespace

const Strings& rangedOnly() {
  static const Strings names{"cover",    "cover-x", "suppressed", "courage", "backup",
                             "guardian", "deflect", "shien",      "soresu",  "duck-and-cover"};
  return names;
}

const Strings& meleeOnly() {
  static const Strings names{"jarkai",  "duelist-attacker", "duelist-defender",
                             "makashi", "djem-so",          "immune-melee-pierce"};
  return names;
}

Attack readAttack(const Inputs& inputs) {
  const Inputs in = applicable(inputs);
  return {.attacker = readAttacker(in),
          .defender = readDefender(in),
          .tokens = {.dodge = in.number("dodge"),
                     .surge = in.number("defense-surge-tokens"),
                     .shields = in.number("shields"),
                     .suppression = in.number("suppression"),
                     .vaapad = in.number("vaapad"),
                     .canCap = in.given("wound-cap"),
                     .canGuard = true,
                     .barrier = in.flag("force-barrier")}};
}

}  // namespace oddsmith::legion
