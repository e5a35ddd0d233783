// Best play in words and tables, for `strategy` and `at`.

#include "oddsmith/engines/policy/strategy.hpp"
#include "oddsmith/report/content/content.hpp"
#include "oddsmith/report/content/number_format.hpp"
#include "oddsmith/support/numbers.hpp"

namespace oddsmith {
namespace {

using policy::Playbook;
using policy::Strategy;

Cell goalCell(const Strategy& strategy, double value) {
  return {strategy.goal.valueText(value), value};
}

Cell lossCell(const Strategy& strategy, double loss) {
  return {replaced(strategy.goal.valueText(loss), "%", " pts"), loss};
}

Cell timesCell(double times) {
  return {times > 0 && times < 0.0005 ? "<0.001" : fmt::format("{:.3f}", times), times};
}

std::string valueTitle(const Strategy& strategy) {
  return strategy.goal.statistic + (strategy.valuesLeaveOutThePast ? " from here on" : "");
}

std::string headingOf(const ChoiceInfo& choice) {
  return fmt::format("{} {}{}", choice.isOpponents ? "The opponent chooses" : "Choose",
                     choice.title(), choice.help.empty() ? "" : ": " + choice.help);
}

Table rulesTable(const Strategy& strategy, const Playbook& book,
                 std::span<const policy::Rule> rules, const std::string& other) {
  Strings header = book.variables;
  header.insert(header.end(), {"choose", "times a game", other, "loses"});
  std::vector<Table::Row> rows;
  for (const policy::Rule& rule : rules) {
    Table::Row& row = rows.emplace_back();
    for (const std::string& condition : rule.conditions) row.push_back({condition});
    row.insert(row.end(), {{rule.option},
                           timesCell(rule.timesMet),
                           {rule.other},
                           rule.other.empty() ? Cell() : lossCell(strategy, rule.loss)});
  }
  Table table = Table::of(std::move(header), std::move(rows));
  table.keys = book.variables.size() + 1;
  return table;
}

Chart gridChart(const Playbook& book, const Playbook::Grid& grid) {
  HeatMap map{book.variables[0], book.variables[1]};
  for (const int value : grid.values[0]) map.rows.push_back(std::to_string(value));
  for (const int value : grid.values[1]) map.columns.push_back(std::to_string(value));
  map.categories = grid.options;
  for (std::size_t i = 0; i < grid.cells.size(); ++i) {
    const std::size_t width = map.columns.size();
    map.cells.push_back(
        {fmt::format("{} {}, {} {}", map.down, map.rows[i / width], map.across,
                     map.columns[i % width]),
         static_cast<double>(grid.cells[i]),
         grid.cells[i] < 0 ? "" : grid.options[static_cast<std::size_t>(grid.cells[i])]});
  }
  return {"The best " + book.choice->title(), false, map};
}

/// The same chart in text, if it fits across a page.
std::optional<Table> gridTable(const Playbook& book, const Playbook::Grid& grid) {
  constexpr std::size_t room = 64;
  constexpr std::size_t mostRows = 40;
  const std::size_t width = grid.values[1].size();
  const std::size_t widest = std::ranges::max(grid.options, {}, &std::string::size).size();
  if (width * (std::max<std::size_t>(widest, 2) + 2) > room || grid.values[0].size() > mostRows)
    return std::nullopt;
  Strings header{book.variables[0] + " \\ " + book.variables[1]};
  for (const int value : grid.values[1]) header.push_back(std::to_string(value));
  std::vector<Table::Row> rows;
  for (std::size_t i = 0; i < grid.cells.size(); ++i) {
    if (i % width == 0) rows.push_back({{std::to_string(grid.values[0][i / width])}});
    rows.back().push_back(
        {grid.cells[i] < 0 ? "" : grid.options[static_cast<std::size_t>(grid.cells[i])]});
  }
  return Table::of(std::move(header), std::move(rows));
}

void addPlaybook(Document& document, const Strategy& strategy, const Playbook& book, bool isPage) {
  const std::size_t mostRules = isPage ? 2000 : 30;
  const std::string passes = book.passes.size() > 2
                                 ? book.passes.front() + " to " + book.passes.back()
                                 : listed(book.passes);
  document.add(Heading{headingOf(*book.choice) + (passes.empty() ? "" : "; " + passes)});
  if (book.rules.empty()) return document.add(Paragraph{{"Best play never comes here."}});

  const auto shownRules = std::span(book.rules).first(std::min(book.rules.size(), mostRules));
  document.add(rulesTable(strategy, book, shownRules, "next best"));
  if (shownRules.size() < book.rules.size()) {
    const std::string_view others =
        isPage ? "CSV and JSON have" : "HTML lists more, and CSV and JSON have";
    document.add(Paragraph{{fmt::format("There are {1} rarer rules. {0} every situation.", others,
                                        withThousands(book.rules.size() - shownRules.size()))}});
  }
  if (book.dependsOnMore)
    document.add(
        Paragraph{{"The play also depends on a value that has no name here; put that in a variable "
                   "above the choice."}});
  if (book.grid && isPage) document.add(gridChart(book, *book.grid));
  if (const auto grid = book.grid && !isPage ? gridTable(book, *book.grid) : std::nullopt)
    document.add(*grid);
  if (book.mistakes.empty()) return;
  document.add(Heading{"Where 'usually' loses most"});
  document.add(rulesTable(strategy, book, book.mistakes, "usually"));
}

void addAdvice(Document& document, const Strategy& strategy, const policy::Advice& advice) {
  constexpr std::size_t mostOptions = 20;
  std::vector<Table::Row> rows;
  for (const policy::RatedOption& each :
       std::span(advice.options).first(std::min(advice.options.size(), mostOptions)))
    rows.push_back({{each.text},
                    goalCell(strategy, each.value),
                    rows.empty() ? Cell{"best"} : lossCell(strategy, each.loss)});
  document.add(Heading{headingOf(*advice.choice)});
  document.add(Table::of({"option", valueTitle(strategy), "loses"}, std::move(rows)));
  if (advice.options.size() > mostOptions)
    document.add(Paragraph{{fmt::format("There are {} worse options. CSV and JSON have them all.",
                                        advice.options.size() - mostOptions)}});
}

}  // namespace

void addStrategies(Document& document, const Study& study) {
  for (const Answer& answer : study.answers) {
    if (study.answers.size() > 1) document.add(Heading{answer.scenario.title()});
    if (!answer.strategy) {
      document.add(Paragraph{{answer.missingReason}});
      continue;
    }
    const Strategy& strategy = *answer.strategy;
    if (strategy.advice) {
      addAdvice(document, strategy, *strategy.advice);
      continue;
    }
    const Figure& goal = answer.figures.front();
    document.add(Paragraph{{fmt::format("With best play, {} is {}.", goal.name, shown(goal))},
                           Paragraph::Role::Strong});
    for (const Playbook& book : strategy.playbooks)
      addPlaybook(document, strategy, book, study.plan.medium == Medium::Page);
  }
}

Chart strategyChart(const Study& study) {
  const auto& strategy = study.answers.front().strategy;
  for (const Playbook& book : strategy ? strategy->playbooks : std::vector<Playbook>()) {
    if (book.grid) return gridChart(book, *book.grid);
  }
  throw withHint("only a choice that depends on just two numbers has a chart",
                 {"use ", "format", " html or text"});
}

Table strategyTable(const Study& study) {
  Strings variables;
  bool isAdvice = false;
  for (const Answer& answer : study.answers) {
    if (!answer.strategy) continue;
    isAdvice = answer.strategy->advice.has_value();
    for (const std::string& name : answer.strategy->variables) addOnce(variables, name);
  }
  // A variable may have the name of one of the table's own columns.
  const Strings rest = isAdvice ? Strings{"option", "value", "loses"}
                                : Strings{"option", "value", "next_best", "loses", "times_a_game"};
  Strings header{"scenario", "choice", "chooser"};
  for (const std::string& name : variables)
    header.push_back(contains(header, name) || contains(rest, name) ? name + " (variable)" : name);
  header.insert(header.end(), rest.begin(), rest.end());

  return {header, [&study, variables](const Table::RowSink& sink) {
            for (const Answer& answer : study.answers) {
              if (!answer.strategy) continue;
              const Strategy& strategy = *answer.strategy;
              const auto lead = [title = answer.scenario.title()](const ChoiceInfo& choice) {
                return Table::Row{
                    {title}, {choice.title()}, {choice.isOpponents ? "opponent" : "player"}};
              };
              if (strategy.advice) {
                for (const policy::RatedOption& each : strategy.advice->options) {
                  Table::Row row = lead(*strategy.advice->choice);
                  row.insert(
                      row.end(),
                      {{each.text}, goalCell(strategy, each.value), lossCell(strategy, each.loss)});
                  sink(row);
                }
                continue;
              }
              strategy.forEachSituation([&](const policy::Situation& each) {
                Table::Row row = lead(*each.choice);
                const auto cellOf = [](const std::string& text) {
                  return Cell{text, readInteger(text)};
                };
                for (const std::string& name : variables)
                  row.push_back(each.variables.contains(name) ? cellOf(each.variables.at(name))
                                                              : Cell());
                row.insert(row.end(),
                           {cellOf(each.best.text), goalCell(strategy, each.best.value),
                            each.nextBest ? cellOf(each.nextBest->text) : Cell(),
                            each.nextBest ? lossCell(strategy, each.nextBest->loss) : Cell(),
                            timesCell(each.timesMet)});
                sink(row);
              });
            }
          }};
}

}  // namespace oddsmith
