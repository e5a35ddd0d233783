#include "oddsmith/games/legion/cards/card_attack.hpp"

#include "oddsmith/games/legion/cards/defense.hpp"
#include "oddsmith/games/legion/io/io.hpp"
#include "oddsmith/games/legion/io/pool_text.hpp"
#include "oddsmith/games/legion/play/best_play.hpp"
#include "oddsmith/model/assignment.hpp"
#include "oddsmith/support/numbers.hpp"

namespace oddsmith::legion {
namespace {

Strings inputsThatDifferIn(const std::vector<ChosenWeapons>& pools) {
  Strings keys{"attack"};
  for (const ChosenWeapons& one : pools) {
    for (const auto& entry : one.derived.inputs) {
      if (std::ranges::any_of(pools, [&](const ChosenWeapons& other) {
            return other.derived.inputs.get(entry.first) != entry.second;
          }))
        addOnce(keys, entry.first);
    }
  }
  return keys;
}

}  // namespace

CardAttack::CardAttack(const Inputs& given, Files& files, Moment moment)
    : encounter_(given, files, moment), defense_(defenseOf(encounter_)) {
  const ChosenWeapons standIn{.dice = {{0, 0, 1}}};
  std::vector<ChosenWeapons> pools(1);
  if (encounter_.attacker && encounter_.attacker->onWeapons("Spray") > 0 &&
      (encounter_.defender || given.given("minis")))
    targets_ = moment.standing.value_or(readAttack(inputsWith(standIn)).defender.minis.count());
  if (encounter_.attacker)
    pools = poolsWorthTrying(encounter_, targets_, encounter_.stateOf(Role::Attacker, "flipped"));
  reaches_ = !pools.empty() || hasOwnPool();
  if (pools.empty()) pools = {standIn};
  for (const ChosenWeapons& each : pools) options_.push_back({each, inputsWith(each)});
}

bool CardAttack::choosePool(const Solver& solver) {
  if (options_.size() == 1) return false;
  std::vector<ChosenWeapons> pools;
  pools.reserve(options_.size());
  for (const Option& each : options_) pools.push_back(each.pool);
  chosen_ = bestOf(pools, solver);
  return chosen_ != 0;
}

void CardAttack::compareFaces(const Solver& solver) {
  const std::string_view face = encounter_.stateOf(Role::Attacker, "flipped");
  if (!encounter_.attacker || face == "best" || hasOwnPool() ||
      std::ranges::none_of(encounter_.attacker->cards, &Card::hasTwoFaces))
    return;
  // Of the pools of both faces, only those that no pool of this face is plainly as good as.
  std::vector<ChosenWeapons> pools = poolsWorthTrying(encounter_, targets_, "best");
  std::erase_if(pools, [&](const ChosenWeapons& each) {
    return each.holding.contains("flipped") == (face == "true");
  });
  if (pools.empty()) return;
  pools.insert(pools.begin(), pool());
  otherFaceGains_ = !reaches_ || bestOf(pools, solver) != 0;
}

std::size_t CardAttack::bestOf(const std::vector<ChosenWeapons>& pools,
                               const Solver& solver) const {
  const Goal goal = Goal::parse(encounter_.inputs.text("goal"));
  constexpr double rounding = 1e-12;  // Of two that are as good, every machine takes the first.
  const Strings differing = inputsThatDifferIn(pools);
  std::size_t best = 0;
  double bestScore = -1;
  for (std::size_t i = 0; i < pools.size(); ++i) {
    const double score =
        AttackPolicy(readAttack(inputsWith(pools[i], differing)), goal).score(solver);
    if (score <= bestScore + rounding) continue;
    bestScore = score;
    best = i;
  }
  return best;
}

Settings CardAttack::fromCards() const {
  Settings all;
  for (const Derived* side : {&pool().derived, &defense_}) {
    for (const auto& [key, value] : side->inputs) {
      if (!contains(tokenInputs, key)) all.set(key, value);
    }
  }
  if (encounter_.attacker && reaches_) all.set("attack", notationOf(pool().dice));
  for (const Role role : {Role::Attacker, Role::Defender}) {
    const std::optional<Unit>& unit = encounter_.unitIn(role);
    for (const std::string& key :
         unit ? inputsReplacedBy(unit->state, role == Role::Attacker) : Strings())
      all.set(key, "");
  }
  // Giving either of these would make all its miniatures alike.
  for (const std::string key : {"minis", "health"}) {
    if (!all.get("thresholds").empty()) all.set(key, "");
  }
  return all;
}

bool CardAttack::takesNoTerrain() const {
  return encounter_.defender &&
         (encounter_.defender->isVehicle() || encounter_.defender->has("Unconcerned"));
}

Inputs CardAttack::inputsWith(const ChosenWeapons& pool, const Strings& leftToCards) const {
  const Inputs& given = encounter_.inputs;
  const InputTable& table = volleyAttackInputs();
  Settings all;
  for (const Derived* side : {&pool.derived, &defense_}) {
    for (const auto& [key, value] : side->inputs) assign(all, table, key, value);
  }
  if (pool.dice.size() > 0 && !given.given("rolled"))
    assign(all, table, "attack", notationOf(pool.dice));
  if (!encounter_.isRanged()) all.set("attack-type", encounter_.range);
  if (encounter_.attacker && encounter_.attacker->card().cost > 0)
    all.set("cost", std::to_string(encounter_.attacker->points()));
  if (encounter_.defender && (given.given("minis") || given.given("health")))
    all.set("thresholds", "");
  if (encounter_.guardian && encounter_.guardian->has("Deflect") && !all.get("guardian").empty() &&
      all.get("high-velocity").empty() && !given.flag("high-velocity"))
    all.set("guardian-surge", "block");
  for (const auto& [key, value] : given.settings()) {
    if (value.empty() || findInput(table, key) == nullptr || contains(leftToCards, key)) continue;
    // A named unit's tokens have these among them, unless it has spent them.
    const bool isCounted = contains(tokenInputs, key) &&
                           (!all.get(key).empty() || (encounter_.moment.followsOwnAttack &&
                                                      findInput(attackerInputs(), key) != nullptr));
    if (!isCounted && (key != "cover" || !takesNoTerrain())) all.set(key, value);
  }
  if (given.flag("backup") && !obstacleToBackup(encounter_).empty()) all.set("backup", "");
  settleSuppression(all);
  if (encounter_.defender) settleNamedDefender(all);
  return {table, std::move(all)};
}

/// A named unit that is suppressed has as many tokens as its courage, which Danger Sense counts.
void CardAttack::settleSuppression(Settings& all) const {
  if (!encounter_.canSuppress()) {
    for (const std::string key : {"suppressed", "duck-and-cover"}) all.set(key, "");
    return;
  }
  const auto courage = readInteger(all.get("courage"));
  if (!encounter_.defender || !courage || all.get("suppressed") != "true") return;
  all.set("suppression",
          std::to_string(std::max(*courage, readInteger(all.get("suppression")).value_or(0))));
}

void CardAttack::settleNamedDefender(Settings& all) const {
  const Unit& unit = encounter_.defender.value();
  if (unit.has("Unconcerned")) {
    for (const std::string key : {"cover-x", "suppressed", "courage"}) all.set(key, "");
  }
  if (!unit.isLiving()) all.set("poison", "");
  if (unit.has("Vaapad Mastery") && all.get("vaapad").empty()) {
    const auto number = [&](std::string_view key) { return readInteger(all.get(key)).value_or(0); };
    all.set("vaapad",
            std::to_string(number("wounds-taken") % std::max<std::int64_t>(number("health"), 1)));
  }
}

}  // namespace oddsmith::legion
