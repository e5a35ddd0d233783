#include "oddsmith/study/order.hpp"

#include "oddsmith/study/matrix.hpp"

namespace oddsmith {

void rankRows(std::vector<Answer>& answers) {
  for (auto first = answers.begin(); first != answers.end();) {
    const std::string family = first->scenario.base->family;
    const auto end = std::find_if(first, answers.end(), [&](const Answer& each) {
      return each.scenario.base->family != family;
    });
    if (first->scenario.model().ranksRows) {
      const auto rowOf = [](const Answer& each) { return each.scenario.place.front().label; };
      std::map<std::string, double> sums;
      for (auto each = first; each != end; ++each) sums[rowOf(*each)] += each->rank();
      std::ranges::stable_sort(first, end, std::greater{},
                               [&](const Answer& each) { return sums[rowOf(each)]; });
    }
    first = end;
  }
}

void rankVariants(Study& study) {
  std::ranges::stable_sort(
      study.answers.begin() + 1, study.answers.end(), std::greater{},
      [&](const Answer& each) { return study.lowestFirst ? -each.rank() : each.rank(); });
}

void sortAnswers(Study& study) {
  std::vector<Answer>& answers = study.answers;
  study.notesBeforeSorting = study.notes();
  study.lowestFirst = answers.front().description.lessIsBetter;
  if (study.hasDifferences()) return rankVariants(study);
  const double sign = study.lowestFirst ? 1 : -1;
  if (!study.plan.showsMatrices() || answers.front().scenario.place.size() < 2) {
    std::ranges::stable_sort(answers, {}, [&](const Answer& each) { return sign * each.rank(); });
    return;
  }
  // Each label has its sum, and its first position for ties.
  std::array<std::map<std::string, std::pair<double, std::size_t>>, 2> sums;
  for (const Answer& answer : answers) {
    for (std::size_t axis = 0; axis < sums.size(); ++axis) {
      auto& entry =
          *sums[axis].try_emplace(answer.scenario.place[axis].label, 0, sums[axis].size()).first;
      entry.second.first += sign * std::clamp(answer.rank(), -1e300, 1e300);
    }
  }
  std::ranges::stable_sort(answers, {}, [&](const Answer& each) {
    return std::pair(sums[0].at(each.scenario.place[0].label),
                     sums[1].at(each.scenario.place[1].label));
  });
}

}  // namespace oddsmith
