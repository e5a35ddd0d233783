#include "oddsmith/report/content/data_tables.hpp"

#include <algorithm>

#include "oddsmith/model/assignment.hpp"
#include "oddsmith/report/content/number_format.hpp"
#include "oddsmith/support/numbers.hpp"

namespace oddsmith {
namespace {

/// The value in effect: the one given, or else the default.
Cell effectiveCell(const Scenario& scenario, const Settings& settings, const std::string& key) {
  const auto found = findKey(scenario.model().inputs, key);
  if (!found) return {};
  const std::string_view given = settings.get(key);
  return inputCell(scenario.model(), key, given.empty() ? found->input->defaultOrEmpty() : given);
}

Table::Row leadingCells(const Scenario& scenario, const Strings& keys) {
  Table::Row row{{scenario.base->name}};
  const Settings settings = scenario.settings();
  for (const std::string& key : keys) {
    row.push_back(key == "model" && findInput(scenario.model().inputs, key) == nullptr
                      ? Cell{scenario.model().name}
                      : effectiveCell(scenario, settings, key));
  }
  return row;
}

Strings variedKeys(const Study& study) {
  Strings keys;
  for (const Coordinate& axis : study.axes()) {
    if (axis.isInput) keys.push_back(axis.axis);
  }
  return keys;
}

/// The varied inputs, then any others that differ between rows.
Strings differingKeys(const Study& study) {
  Strings keys = variedKeys(study);
  std::vector<const Scenario*> distinct;
  Strings candidates{"model"};
  for (const Answer& answer : study.answers) {
    if (!distinct.empty() && distinct.back()->base == answer.scenario.base) continue;
    distinct.push_back(&answer.scenario);
    for (const auto& [key, value] : answer.scenario.base->settings) {
      if (!contains(keys, key) && !contains(candidates, key)) candidates.push_back(key);
    }
  }
  std::sort(candidates.begin() + 1, candidates.end());
  const Table::Row first = leadingCells(*distinct.front(), candidates);
  std::vector<bool> differs(first.size());
  for (const Scenario* scenario : distinct) {
    const Table::Row row = leadingCells(*scenario, candidates);
    for (std::size_t i = 0; i < row.size(); ++i)
      differs[i] = differs[i] || row[i].text != first[i].text;
  }
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    if (differs[i + 1]) keys.push_back(candidates[i]);
  }
  return keys;
}

using NumberFormat = std::string (*)(const Figure&, double);

void addFigure(Table::Row& row, const Figure* figure, NumberFormat spell) {
  const std::size_t end = row.size() + 3;
  if (figure != nullptr) {
    const Estimate& estimate = figure->estimate;
    row.push_back({spell(*figure, estimate.value), numberOf(*figure)});
    if (!estimate.exact) {
      row.push_back({spell(*figure, estimate.low), estimate.low});
      row.push_back({spell(*figure, estimate.high), estimate.high});
    }
  }
  row.resize(end);
}

Cell valueCell(const MeasureSpec& measure, std::int64_t value) {
  return {measure.nameOf(value),
          measure.outcomes.empty() ? std::optional<double>(value) : std::nullopt};
}

void addJointRows(const Table::Row& lead, const JointDistribution& joint, const Model& model,
                  const Table::RowSink& sink) {
  const Distribution& all = joint.combinations();
  const auto cell = [decimals = percentDecimals(all.trials)](double p) {
    return Cell{percentage(p, decimals), p};
  };
  for (std::size_t i = 0; i < all.values.size(); ++i) {
    Table::Row row = lead;
    const std::vector<std::int64_t> values = joint.valuesAt(i);
    for (std::size_t k = 0; k < values.size(); ++k)
      row.push_back(valueCell(model.measure(joint.digits()[k].measure), values[k]));
    const Estimate p = share(all, all.weights[i]);
    row.insert(row.end(),
               {cell(p.value), p.exact ? Cell() : cell(p.low), p.exact ? Cell() : cell(p.high)});
    sink(row);
  }
}

void addDistributionRows(const Table::Row& lead, const Distribution& distribution,
                         const MeasureSpec& measure, const Table::RowSink& sink) {
  const std::vector<double> atLeast = weightsAtLeast(distribution);
  const auto cell = [decimals = percentDecimals(distribution.trials)](double p) {
    return Cell{percentage(p, decimals), p};
  };
  const bool named = !measure.outcomes.empty();
  for (std::size_t i = 0; i < distribution.values.size(); ++i) {
    const std::int64_t value = distribution.values[i];
    const Estimate p = share(distribution, distribution.weights[i]);
    Table::Row row = lead;
    row.insert(row.end(), {valueCell(measure, value), cell(p.value),
                           named ? Cell() : cell(share(distribution, atLeast[i]).value),
                           p.exact ? Cell() : cell(p.low), p.exact ? Cell() : cell(p.high)});
    sink(row);
  }
}

Strings headerOf(const Strings& keys, const Strings& rest) {
  Strings header{"scenario"};
  header.insert(header.end(), keys.begin(), keys.end());
  header.insert(header.end(), rest.begin(), rest.end());
  return header;
}

}  // namespace

Cell inputCell(const Model& model, std::string_view key, std::string_view value) {
  constexpr std::size_t exactDigits = 15;
  const bool isNumber = resolveKey(model.inputs, key).input->type.shape == InputType::Shape::Number;
  const std::string digits = isNumber                       ? replaced(value, "%", "")
                             : plainInteger(value) == value ? std::string(value)
                                                            : "";
  return {std::string(value), digits.size() <= exactDigits ? readDecimal(digits) : std::nullopt};
}

Table distributionTable(const Study& study) {
  const Strings keys = variedKeys(study);
  return {
      headerOf(keys, {"measure", "value", "probability", "at_least", "ci95_low", "ci95_high"}),
      [&study, keys](const Table::RowSink& sink) {
        for (const Answer& answer : study.answers) {
          const Table::Row lead = leadingCells(answer.scenario, keys);
          if (!answer.missingReason.empty()) {
            Table::Row row = lead;
            row.insert(row.end(),
                       {{answer.figures.front().measure}, {answer.missingReason}, {}, {}, {}, {}});
            sink(row);
          }
          for (const Distribution& each : answer.distributions) {
            Table::Row named = lead;
            named.push_back({each.measure});
            addDistributionRows(named, each, answer.scenario.model().measure(each.measure), sink);
          }
        }
      }};
}

Table jointTable(const Study& study) {
  const Strings keys = variedKeys(study);
  const auto answered =
      std::ranges::find_if(study.answers, [](const Answer& each) { return each.joint != nullptr; });
  Strings columns;
  for (const Digit& digit :
       answered == study.answers.end() ? std::vector<Digit>() : answered->joint->digits())
    columns.push_back(contains(keys, digit.measure) ? digit.measure + " (measure)" : digit.measure);
  columns.insert(columns.end(), {"probability", "ci95_low", "ci95_high"});
  const bool isAlone = study.answers.size() == 1 && keys.empty();
  const Strings header = isAlone ? columns : headerOf(keys, columns);
  Table table = withoutEmptyColumns(
      {header, [&study, keys, isAlone, width = header.size()](const Table::RowSink& sink) {
         for (const Answer& answer : study.answers) {
           Table::Row lead = isAlone ? Table::Row() : leadingCells(answer.scenario, keys);
           if (answer.joint) {
             addJointRows(lead, *answer.joint, answer.scenario.model(), sink);
           } else {
             lead.push_back({answer.missingReason});
             lead.resize(width);
             sink(lead);
           }
         }
       }});
  table.keys = header.size() - 3;
  return table;
}

Table measureTable(const Answer& answer, const Distribution& distribution) {
  const MeasureSpec& measure = answer.scenario.model().measure(distribution.measure);
  const bool exact = answer.isExact();
  return {{measure.name, "exactly", measure.outcomes.empty() ? "at least" : "",
           exact ? "" : "95% from", exact ? "" : "to"},
          [&distribution, &measure](const Table::RowSink& sink) {
            addDistributionRows({}, distribution, measure, sink);
          }};
}

Table summaryTable(const Study& study) {
  // The names of a roster's rows stand for all their columns.
  Strings keys =
      study.answers.front().scenario.isPairOfRows() ? variedKeys(study) : differingKeys(study);
  Strings sides;
  for (const Coordinate& axis : study.axes()) {
    if (!axis.isInput &&
        (axis.axis != "variant" || study.answers.front().scenario.isPairOfRows()) &&
        !contains(keys, axis.axis))
      sides.push_back(axis.axis);
  }
  // To people, the names of the sides stand for all that their profiles set.
  if (!sides.empty() && !isSheet(study.plan.medium)) keys = variedKeys(study);
  const Strings names = study.figureNames();
  Strings columns{"method", "trials"};
  for (const std::string_view suffix : {"", " difference"}) {
    if (!suffix.empty() && !study.hasDifferences()) break;
    for (const std::string& name : names) {
      const std::string column = name + std::string(suffix);
      columns.insert(columns.end(), {column, column + " ci95_low", column + " ci95_high"});
    }
  }
  const Strings remarks = study.remarkNames();
  columns.insert(columns.end(), remarks.begin(), remarks.end());
  Strings header = headerOf(keys, columns);
  header.insert(header.begin() + 1, sides.begin(), sides.end());
  return withoutEmptyColumns(
      {header, [&study, keys, sides, names, remarks](const Table::RowSink& sink) {
         for (const Answer& answer : study.answers) {
           Table::Row row = leadingCells(answer.scenario, keys);
           for (auto at = row.begin(); const std::string& side : sides) {
             const auto own = std::ranges::find(answer.scenario.place, side, &Coordinate::axis);
             at = row.insert(at + 1, {own == answer.scenario.place.end() ? "" : own->label});
           }
           row.push_back({std::string(answer.method())});
           row.push_back(answer.isExact() ? Cell()
                                          : Cell{withThousands(answer.trials), answer.trials});
           for (const std::string& name : names) addFigure(row, answer.findFigure(name), shown);
           for (std::size_t i = 0; study.hasDifferences() && i < names.size(); ++i) {
             const auto change = study.changeIn(answer, names[i]);
             addFigure(row, change ? &*change : nullptr, shownChange);
           }
           for (const std::string& name : remarks)
             row.push_back({std::string(answer.description.remarks.get(name))});
           sink(row);
         }
       }});
}

Table withoutEmptyColumns(Table table) {
  std::vector<bool> isUsed(table.header.size());
  table.rows([&](const Table::Row& row) {
    for (std::size_t i = 0; i < row.size(); ++i) isUsed[i] = isUsed[i] || !row[i].text.empty();
  });
  const auto used = [isUsed]<typename Item>(const std::vector<Item>& all) {
    std::vector<Item> kept;
    for (std::size_t i = 0; i < all.size(); ++i) {
      if (isUsed[i]) kept.push_back(all[i]);
    }
    return kept;
  };
  table.header = used(table.header);
  table.rows = [used, rows = std::move(table.rows)](const Table::RowSink& sink) {
    rows([&](const Table::Row& row) { sink(used(row)); });
  };
  return table;
}

}  // namespace oddsmith
