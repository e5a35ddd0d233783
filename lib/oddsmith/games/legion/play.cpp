#include "oddsmith/games/legion/play.hpp"

#include "oddsmith/games/legion/simple_play.hpp"
#include "oddsmith/support/errors.hpp"

namespace oddsmith::legion {

BestStrike strike(Recorder& trial, const Attack& attack, Goal goal, const Services& services) {
  const BestStrike result =
      attack.attacker.play == Play::Best && hasChoices(attack.attacker)
          ? playBest(trial, attack, goal, services)
          : BestStrike{playSimply(trial, attack, rollPool(trial, attack.attacker))};
  const Results& results = result.strike.results;
  trial.say(true, "The attack dice come to {crit,hit,blank}.",
            {results.crits, results.hits, results.blanks});
  return result;
}

void findGain(const Services& services, Goal goal, const std::string& name,
              const std::function<Value(Recorder&, Play)>& wounds,
              std::optional<double> bestScore) {
  if (services.findings == nullptr) return;
  const auto scoreOf = [&](Play play) {
    Recorder trial;
    trial.measure("wounds", wounds(trial, play));
    return goal.scoreOf(services.oddsOf(trial.finish()).front());
  };
  try {
    const double simple = scoreOf(Play::Simple);
    const double best = bestScore ? *bestScore : scoreOf(Play::Best);
    if (goal.show(best - simple) == goal.show(0)) return;
    services.findings->push_back(
        {fmt::format("Best play gains {} over simple play, whose {} is {}.",
                     goal.show(best - simple), name, goal.show(simple))});
  } catch (const OverBudget&) {
    services.findings->push_back({"To see what best play gains here, add --versus play=simple."});
  }
}

std::string playInWords(Play play, const std::string& goal) {
  return play == Play::Best ? "Play: best, for " + goal : "Play: simple, rerolling misses only";
}

}  // namespace oddsmith::legion
