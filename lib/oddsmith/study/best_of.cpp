// Answers a scenario in which one input takes its best value.

#include <cmath>

#include "oddsmith/study/answer.hpp"

namespace oddsmith {

Answer answerTo(const Scenario& scenario, const AnswerOptions& options, Files& files,
                const JobControl& control) {
  const BestOf* rule = scenario.base->best.get();
  if (rule == nullptr) return answerAsGiven(scenario, options, files, control);
  if (options.method == Method::Explain || options.wantsStrategy)
    throw InputError("{} takes its best value, and this shows only one; give it a value",
                     rule->key);

  std::optional<Answer> best;
  for (const Scenario& each : scenario.alternatives()) {
    Answer answer = answerAsGiven(each, options, files, control);
    answer.description.remarks.set(bestRemark(*rule), each.labelOf(each.place.back()));
    // Without one of them, the best is not known.
    const bool isFinal = !answer.refusal.empty() || answer.interrupted;
    const double sign = rule->isLowest.value_or(answer.description.lessIsBetter) ? -1 : 1;
    const auto scoreOf = [&](const Answer& one) {
      return std::isinf(one.rank()) && one.rank() < 0 ? one.rank() : sign * one.rank();
    };
    constexpr double rounding = 1e-12;  // A tie goes to the first.
    if (!best || isFinal ||
        (scoreOf(answer) > scoreOf(*best) &&
         !(scoreOf(answer) - scoreOf(*best) < rounding * std::abs(scoreOf(answer)))))
      best = std::move(answer);
    if (isFinal) break;
  }

  Answer& answer = best.value();
  Scenario::Base base = *scenario.base;
  base.settings.set(rule->key, answer.scenario.place.back().label);
  if (base.family.empty()) base.family = base.model->name;
  answer.description.summary.push_back(
      fmt::format("The {} is {}, of {}", bestRemark(*rule),
                  answer.description.remarks.get(bestRemark(*rule)), listed(rule->values)));
  answer.scenario = Scenario(std::move(base));
  answer.scenario.place = scenario.place;
  return std::move(answer);
}

}  // namespace oddsmith
