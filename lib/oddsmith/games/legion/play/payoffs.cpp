#include "oddsmith/games/legion/play/payoffs.hpp"

#include "oddsmith/games/legion/rules/attack.hpp"

namespace oddsmith::legion {
namespace {

/// For each `key`, the mean score of the `outcome`s that come with it. Neither is negative. Drawing
/// the key at random is what lets one solution serve for all of its values.
std::vector<double> meansByKey(Recorder& trial, Value key, Value outcome,
                               const std::function<double(std::int64_t)>& scoreOf,
                               const Solver& solver) {
  const std::int64_t radix = outcome.range().high + 1;
  trial.measure("key and outcome", key * radix + outcome);
  const Distribution joint = solver.oddsOf(trial.finish()).front();
  std::vector<double> means(static_cast<std::size_t>(key.range().high + 1));
  std::vector<double> weights(means.size());
  for (std::size_t i = 0; i < joint.values.size(); ++i) {
    const auto at = static_cast<std::size_t>(joint.values[i] / radix);
    means[at] += joint.weights[i] * scoreOf(joint.values[i] % radix);
    weights[at] += joint.weights[i];
  }
  for (std::size_t at = 0; at < means.size(); ++at)
    means[at] = weights[at] > 0 ? means[at] / weights[at] : 0;
  return means;
}

std::vector<double> scoresOfStrikes(const Attack& attack, int extraPierce, Goal goal,
                                    const Solver& solver) {
  const int dice = attack.attacker.pool.size();
  Recorder first;
  const Value hits = first.uniform(0, dice);
  const Value crits = min(first.uniform(0, dice), dice - hits);
  const Value strike = hits * (dice + 1) + crits;
  const Incoming incoming =
      modifyAttack(first, attack, {{crits, hits, deduct(dice, hits + crits)}, extraPierce, false})
          .incoming;
  const Range pierces = incoming.pierce.range();
  const auto keyOf = [&](const Incoming& each) {
    return each.results * pierces.size() + (each.pierce - pierces.low);
  };

  Recorder second;
  Incoming any{second.uniform(0, dice)};
  any.pierce = second.uniform(pierces.low, pierces.high);
  const Value wounds = defend(second, attack, any).wounds;
  const std::vector<double> scores = meansByKey(
      second, keyOf(any), wounds, [&](std::int64_t count) { return goal.scoreOf(count); }, solver);
  return meansByKey(
      first, strike, keyOf(incoming),
      [&](std::int64_t key) { return scores[static_cast<std::size_t>(key)]; }, solver);
}

}  // namespace

Goal Goal::parse(std::string_view text) {
  static const Model wounds{.name = "a goal", .measures = {{"wounds"}}};
  const Statistic statistic = Statistic::parse(wounds, text);
  if (statistic.function == Statistic::Function::Mean) return {};
  if (!statistic.isProbability() || statistic.relation != Relation::AtLeast)
    throw InputError("expected mean(wounds) or P(wounds>=N)");
  return {statistic.bounds.front()};
}

Statistic Goal::statistic() const {
  return leastWounds ? Statistic::chanceOf({"wounds"}, Relation::AtLeast, {*leastWounds})
                     : Statistic::meanOf({"wounds"});
}

double Goal::scoreOf(const Distribution& wounds) const {
  double score = 0;
  for (std::size_t i = 0; i < wounds.values.size(); ++i)
    score += wounds.probability(i) * scoreOf(wounds.values[i]);
  return score;
}

std::string Goal::show(double score) const {
  score = std::max(score, 0.0);
  return leastWounds ? fmt::format("{:.2f}%", 100 * score) : fmt::format("{:.3f}", score);
}

Payoffs Payoffs::of(const Attack& attack, Goal goal, const Solver& solver) {
  const Attacker& attacker = attack.attacker;
  Payoffs payoffs{.dice = attacker.pool.size()};
  for (int extra = 0;
       extra <= pierceFromAims(attacker, attacker.aims, attacker.aims > 0).constant(); ++extra) {
    payoffs.byPierce.push_back(scoresOfStrikes(attack, extra, goal, solver));
  }
  Recorder trial;
  payoffs.sniperShot =
      goal.scoreOf(resolveStrike(trial, attack, {.sniperShot = true}).wounds.constant());
  return payoffs;
}

double Payoffs::at(const Strike& strike) const {
  const int index = strike.results.hits.constant() * (dice + 1) + strike.results.crits.constant();
  return byPierce[static_cast<std::size_t>(strike.extraPierce.constant())]
                 [static_cast<std::size_t>(index)];
}

}  // namespace oddsmith::legion
