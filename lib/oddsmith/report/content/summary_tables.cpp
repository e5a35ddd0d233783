#include "oddsmith/report/content/summary_tables.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "oddsmith/model/assignment.hpp"
#include "oddsmith/report/content/number_format.hpp"
#include "oddsmith/scenarios/variants.hpp"

namespace oddsmith {
namespace {

bool isOneFamily(const Study& study) {
  const Scenario& first = study.answers.front().scenario;
  return std::ranges::all_of(study.answers, [&](const Answer& each) {
    return each.scenario.base->family == first.base->family &&
           &each.scenario.model() == &first.model() && !each.scenario.place.empty();
  });
}

/// For players, each with its old value.
std::string changesFrom(const Study& study, const Scenario& from, const Scenario& to) {
  const Settings changes = changesBetween(from, to);
  if (!study.plan.isForPlayers()) return groupText(changes);
  const Settings before = changesBetween(to, from);
  Strings parts;
  for (const auto& [key, value] : changes) {
    const std::string_view old = before.get(key);
    const bool saysItAll = old.empty() || value == "true" || value == "false";
    parts.push_back(value.empty() ? "no " + key
                                  : fmt::format("{}={}{}", key, value,
                                                saysItAll ? "" : fmt::format(" (not {})", old)));
  }
  return joined(parts, ", ");
}

bool isOfARow(const Scenario& scenario, const std::string& key) {
  return std::ranges::any_of(scenario.base->rows, [&](const Settings::Entry& row) {
    const bool isSwept = std::ranges::any_of(scenario.place, [&](const Coordinate& each) {
      return each.isRow && each.label == row.second;
    });
    return isSwept && scenario.model().isIn(row.first, key);
  });
}

Cell cellOf(const Figure& figure) { return {shownWithMargin(figure), numberOf(figure)}; }

bool makesNoChange(const Study& study, const Answer& answer) {
  const auto change = study.changeIn(answer, answer.figures.front().name);
  const std::string& missingReason = study.answers.front().missingReason;
  if (change) return change->estimate.value == 0;
  return &answer != &study.answers.front() && answer.missingReason == missingReason &&
         answer.refusal.empty();
}

Strings questionInWords(const Study& study) {
  const Scenario& first = study.answers.front().scenario;
  if (study.purpose != Purpose::Sweep || study.answers.size() == 1) {
    Strings lines = study.answers.front().description.summary;
    if (study.plan.medium != Medium::Page)
      std::ranges::move(differencesInWords(study), std::back_inserter(lines));
    if (study.purpose == Purpose::Ranking) {
      const std::string& headline = study.answers.front().figures.front().name;
      lines.push_back(study.lowestFirst ? "From the lowest " + headline + " up"
                                        : "From the highest " + headline + " down");
    }
    return lines;
  }
  if (!study.logs.empty() && study.plan.has(ReportPlan::Part::Logs))
    return {study.logs.front().scenario.model().name + ": " +
            groupText(study.logs.front().scenario.typed())};
  if (!isOneFamily(study)) return {};
  Settings common;
  const Settings all = first.typed();
  for (const Settings::Entry& entry : all) {
    const auto agrees = [&](const Answer& each) {
      return each.scenario.base->settings.get(entry.first) == entry.second;
    };
    const bool isVaried = std::ranges::count(first.place, entry.first, &Coordinate::axis) > 0;
    const bool isCardFile = entry.first.starts_with("cards.");
    const bool isLeftOpen = first.base->best && first.base->best->key == entry.first;
    if (!isVaried && !isCardFile && !isLeftOpen && !isOfARow(first, entry.first) &&
        !entry.second.empty() && std::ranges::all_of(study.answers, agrees))
      common.set(entry.first, entry.second);
  }
  const std::string& name = first.base->family.empty() ? first.model().name : first.base->family;
  if (!study.plan.isForPlayers()) return {common.empty() ? name : name + ": " + groupText(common)};
  Strings parts;
  for (const auto& [key, value] : common) parts.push_back(fmt::format("{}={}", key, value));
  return parts.empty() ? Strings() : Strings{"With " + joined(parts, ", ")};
}

}  // namespace

const MeasureSpec& headlineMeasure(const Answer& answer) {
  const Model& model = answer.scenario.model();
  const auto own =
      std::ranges::find(model.measures, answer.figures.front().measure, &MeasureSpec::name);
  if (own != model.measures.end()) return *own;
  const MeasureSpec* usual = model.findMeasure(model.headline.measure);
  return usual != nullptr ? *usual : model.measures.front();
}

Strings differencesInWords(const Study& study) {
  Strings lines;
  const Scenario& first = study.answers.front().scenario;
  for (std::size_t i = 1; study.purpose == Purpose::Comparison && i < study.answers.size(); ++i) {
    const Scenario& other = study.answers[i].scenario;
    const std::string changes = changesFrom(study, first, other);
    if (changes.empty() || other.title().find('=') != std::string::npos || changes == other.title())
      continue;
    lines.push_back(
        study.plan.isForPlayers() || other.base->isOfAComparison
            ? fmt::format("Compared with {}, {} has {}.", first.title(), other.title(), changes)
            : fmt::format("That is {}; {} has {}", first.title(), other.title(), changes));
  }
  return lines;
}

Strings studyHeading(const Study& study) {
  Strings lines = questionInWords(study);
  if (const std::string& basis = study.answers.front().description.basis; !basis.empty())
    lines.push_back(basis);
  return lines;
}

Strings caveatsOn(const Study& study) {
  std::map<std::string, const Answer*> worst;
  const auto gapIn = [](const Answer& answer) {
    const Figure* figure = answer.unfinishedBeside(answer.figures.front());
    return figure == nullptr ? 0 : figure->estimate.value - answer.description.unfinished->whenNone;
  };
  for (const Answer& answer : study.answers) {
    if (gapIn(answer) == 0) continue;
    const Answer*& known =
        worst.try_emplace(answer.description.unfinished->statistic.name, &answer).first->second;
    if (std::abs(gapIn(answer)) > std::abs(gapIn(*known))) known = &answer;
  }
  Strings caveats;
  for (const auto& [name, answer] : worst) {
    caveats.push_back(fmt::format("the {} {} here is {}", gapIn(*answer) < 0 ? "lowest" : "highest",
                                  name, shown(*answer->findFigure(name))));
  }
  return caveats;
}

std::string studyMethod(const Study& study) {
  const auto simulated = std::ranges::count(study.answers, false, &Answer::isExact);
  const auto exact = std::ranges::count(study.answers, "exact", &Answer::method);
  if (simulated == 0) return exact > 0 ? "exact" : "no figure";
  const Answer& longest = *std::ranges::max_element(study.answers, {}, &Answer::trials);
  const bool even = std::ranges::all_of(study.answers, [&](const Answer& each) {
    return each.isExact() || each.trials == longest.trials;
  });
  return fmt::format("{}{}{}; margins are 95% intervals",
                     exact == 0 ? "" : "exact where there is no margin, otherwise ",
                     even ? "" : "up to ", methodInWords(longest));
}

Table sweepTable(const Study& study) {
  const Strings names = study.figureNames();
  const bool byAxis = isOneFamily(study);
  // Scenarios of several models have different statistics, which then go down, not across.
  const bool uniform = std::ranges::all_of(
      study.answers, [&](const Answer& each) { return each.figures.size() == names.size(); });
  Strings header;
  for (const Coordinate& axis :
       byAxis ? study.answers.front().scenario.place : std::vector<Coordinate>{{"scenario"}})
    header.push_back(axis.axis);
  for (const std::string& name : uniform ? names : Strings{"statistic", "value"})
    header.push_back(name);
  const Strings remarks = study.remarkNames();
  header.insert(header.end(), remarks.begin(), remarks.end());
  return {
      header,
      [&study, byAxis, uniform, names, remarks](const Table::RowSink& sink) {
        for (const Answer& answer : study.answers) {
          Table::Row row;
          for (const Coordinate& at : byAxis
                                          ? answer.scenario.place
                                          : std::vector<Coordinate>{{"", answer.scenario.title()}})
            row.push_back({answer.scenario.labelOf(at)});
          const auto finish = [&](Table::Row cells, bool isFirst) {
            for (const std::string& name : remarks)
              cells.push_back({isFirst ? std::string(answer.description.remarks.get(name)) : ""});
            sink(cells);
          };
          if (uniform) {
            for (const std::string& name : names) row.push_back(cellOf(*answer.findFigure(name)));
            finish(row, true);
            continue;
          }
          for (const Figure& figure : answer.figures) {
            Table::Row cells = std::exchange(row, Table::Row(row.size()));
            cells.insert(cells.end(), {{figure.name}, cellOf(figure)});
            finish(cells, &figure == &answer.figures.front());
          }
        }
      },
      Table::Role::Plain, byAxis ? study.answers.front().scenario.place.size() : 1};
}

Table differenceTable(const Study& study, const std::string& figure) {
  const bool exact = std::ranges::all_of(study.answers, &Answer::isExact);
  Strings header{study.purpose == Purpose::Ranking ? "change" : "scenario", figure, "difference",
                 exact ? "" : "95% interval", ""};
  return {
      header, [&study, figure](const Table::RowSink& sink) {
        for (const Answer& answer : study.answers) {
          const Figure* own = answer.findFigure(figure);
          if (own == nullptr || (study.purpose == Purpose::Ranking && makesNoChange(study, answer)))
            continue;
          Table::Row row{{answer.scenario.title()}, {shown(*own), numberOf(*own)}, {"", 0}, {}, {}};
          if (const auto change = study.changeIn(answer, figure)) {
            const auto [value, low, high, isExact] = change->estimate;
            row[2] = {shownChange(*change, value), value};
            if (!isExact)
              row[3] = {fmt::format("{} to {}", replaced(shownChange(*change, low), " pts", ""),
                                    shownChange(*change, high))};
            row[4] = {std::string(verdictOn(*change))};
          }
          sink(row);
        }
      }};
}

Strings variantsWithoutEffect(const Study& study) {
  Strings names;
  for (const Answer& answer : study.answers) {
    if (makesNoChange(study, answer)) names.push_back(answer.scenario.title());
  }
  return names;
}

std::vector<std::int64_t> valuesToCompare(const Study& study, std::size_t most) {
  constexpr double visible = 5e-5;
  const MeasureSpec& measure = headlineMeasure(study.answers.front());
  const bool named = !measure.outcomes.empty();
  std::set<std::int64_t> seen;
  for (const Answer& answer : study.answers) {
    const Distribution* distribution = answer.find(measure.name);
    if (distribution == nullptr) return {};
    const std::vector<double> atLeast = weightsAtLeast(*distribution);
    for (std::size_t i = 0; i < atLeast.size(); ++i) {
      if (named || atLeast[i] / distribution->totalWeight() >= visible)
        seen.insert(distribution->values[i]);
    }
  }
  std::vector<std::int64_t> values;
  const std::size_t step = named ? 1 : (seen.size() + most - 1) / most;
  for (std::size_t i = 0; const std::int64_t value : seen) {
    if (i++ % step == 0) values.push_back(value);
  }
  return values;
}

Table sideBySide(const Study& study, std::size_t mostRows) {
  const MeasureSpec& measure = headlineMeasure(study.answers.front());
  const bool named = !measure.outcomes.empty();
  Strings header{named ? measure.name : measure.name + " at least"};
  for (const Answer& answer : study.answers) header.push_back(answer.scenario.title());
  const std::vector<std::int64_t> values = valuesToCompare(study, mostRows);
  if (values.empty()) return {};
  return {header, [&study, &measure, named, values](const Table::RowSink& sink) {
            for (const std::int64_t value : values) {
              const Statistic chance = Statistic::chanceOf(
                  measure, named ? Relation::Equal : Relation::AtLeast, {value});
              Table::Row row{
                  {measure.nameOf(value), named ? std::nullopt : std::optional<double>(value)}};
              for (const Answer& answer : study.answers) {
                const double p = estimate(chance, *answer.find(measure.name)).value;
                row.push_back({percentage(p, percentDecimals(answer.trials)), p});
              }
              sink(row);
            }
          }};
}

}  // namespace oddsmith
