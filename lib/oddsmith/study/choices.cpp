#include "oddsmith/study/choices.hpp"

#include "oddsmith/engines/exact/solve.hpp"
#include "oddsmith/engines/policy/strategy.hpp"
#include "oddsmith/model/assignment.hpp"
#include "oddsmith/program/dataflow.hpp"

namespace oddsmith {

void measureGoal(Program& program) {
  if (program.measures.size() == Program::maxMeasures) return;
  program.instructions.emplace_back(Measure{program.measures.size(), program.goals.at(0).value});
  program.measures.push_back({std::string(goalMeasure)});
}

void requireBestValue(const Program& program, const Distributions& distributions) {
  const Distribution* played = findIn(distributions, goalMeasure);
  if (played == nullptr) return;
  // Bernstein's bound, far out. The solver may leave out trials that pass a safeguard.
  constexpr double sigmas = 9;
  const auto width = static_cast<double>(program.ranges[program.goals.at(0).value].size());
  const Estimate found = mean(*played, sigmas);
  const double unseen = played->isExact() ? 10 * Limit::realChance : 50 / played->totalWeight();
  if (std::abs(found.value - program.bestValue.value_or(0)) >
      found.margin() + unseen * (width + std::abs(found.value)))
    throw std::logic_error(fmt::format("best play is worth {}, but playing it gives {}",
                                       program.bestValue.value_or(0), found.value));
}

std::vector<Section> gainOverSimplePlay(const Rules& rules, const Program& best,
                                        const JobControl& control) try {
  Recorder trial(Recorder::Use::Solving);
  const Rules::Players players = rules.playSimply(trial, exactSolver(control));
  if (players == Rules::Players::None) return {};
  Program simple = trial.finish();
  simple.measures.clear();
  std::erase_if(simple.instructions,
                [](const auto& each) { return std::holds_alternative<Measure>(each); });
  measureGoal(simple);
  simple = pruned(simple, simple.measureNames());

  // It is only a remark, so it gets little of the time.
  constexpr double shareOfBudget = 0.03;
  Estimate value;
  try {
    value = mean(solve(simple, control.silent(), shareOfBudget).front());
  } catch (const OverBudget&) {
    value = mean(
        simulate(simple, {.trials = 1'000'000, .followsCost = true}, control.silent()).front());
  }
  const GoalInfo& goal = best.goals.at(0).info;
  const std::string about = value.exact ? "" : "about ";
  if (players == Rules::Players::Two)
    return {{fmt::format("With simple play on both sides, {} is {}{}.", goal.statistic, about,
                         goal.valueText(value.value))}};
  const std::string gain = goal.valueText(std::abs(best.bestValue.value_or(0) - value.value));
  return {
      {fmt::format("Best play gains {0}{1} over simple play, whose {2} is {0}{3}.", about,
                   replaced(gain, "%", " points"), goal.statistic, goal.valueText(value.value))}};
} catch (const InputError& error) {
  return {{"Simple play cannot be compared: " + split(error.what(), "\n").front()}};
}

void addStrategy(Answer& answer, const Rules& rules, const AnswerOptions& options,
                 const JobControl& control) {
  Recorder trial(Recorder::Use::Advising);
  rules.play(trial, exactSolver(control));
  const Program program = trial.finish();
  if (!hasChoice(program.instructions))
    throw InputError(
        "there is no strategy, since no choice is left to best play here; that needs 'choose' in a "
        "game with play=best, or reaction=best in d20");
  std::map<std::string, std::string> given;
  withContext(Phrase::naming("at"), [&] {
    for (const auto& [name, value] : splitGroup(options.at.value_or(""))) {
      if (!value)
        throw InputError(
            "{} needs a value; put a value with spaces in quotes, as in hand=\"6 6 1\"",
            inQuotes(name));
      if (!given.emplace(name, *value).second)
        throw InputError("{} is given twice; give it once", name);
    }
  });
  answer.strategy =
      std::make_shared<policy::Strategy>(options.at ? policy::adviceAt(program, given, control)
                                                    : policy::strategyOf(program, control));

  const policy::Strategy& strategy = *answer.strategy;
  answer.figures = {{.name = strategy.goal.statistic,
                     .estimate = {strategy.value, strategy.value, strategy.value},
                     .function = strategy.goal.isProbability ? Statistic::Function::Probability
                                                             : Statistic::Function::Mean}};
  for (const std::string& note : strategy.advice ? strategy.advice->notes : Strings())
    answer.description.warn(note);
}

}  // namespace oddsmith
