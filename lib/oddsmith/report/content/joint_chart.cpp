#include <set>

#include "oddsmith/report/content/content.hpp"
#include "oddsmith/report/content/number_format.hpp"
#include "oddsmith/support/numbers.hpp"

namespace oddsmith {

std::optional<Chart> jointChart(const Study& study) {
  constexpr std::size_t mostCells = 10'000;
  const Answer& answer = study.answers.front();
  if (study.answers.size() > 1 || !answer.joint || answer.joint->digits().size() != 2)
    return std::nullopt;
  const JointDistribution& joint = *answer.joint;
  const Distribution& combinations = joint.combinations();
  std::map<std::vector<std::int64_t>, double> chances;
  std::set<std::int64_t> rows;
  std::set<std::int64_t> columns;
  for (std::size_t i = 0; i < combinations.values.size(); ++i) {
    const std::vector<std::int64_t> values = joint.valuesAt(i);
    chances[values] = combinations.probability(i);
    rows.insert(values[0]);
    columns.insert(values[1]);
    if (rows.size() * columns.size() > mostCells) return std::nullopt;
  }

  const MeasureSpec& down = answer.scenario.model().measure(joint.digits()[0].measure);
  const MeasureSpec& across = answer.scenario.model().measure(joint.digits()[1].measure);
  HeatMap map{down.name, across.name};
  for (const std::int64_t column : columns) map.columns.push_back(across.nameOf(column));
  for (const std::int64_t row : rows) {
    map.rows.push_back(down.nameOf(row));
    for (const std::int64_t column : columns) {
      const double chance = chances[{row, column}];
      map.cells.push_back({fmt::format("{}={}, {}={}", down.name, down.nameOf(row), across.name,
                                       across.nameOf(column)),
                           chance, percentage(chance, 1)});
    }
  }
  return Chart{"chance of each pair", true, std::move(map)};
}

}  // namespace oddsmith
