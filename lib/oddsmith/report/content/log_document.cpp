#include <cmath>

#include "oddsmith/report/content/content.hpp"
#include "oddsmith/report/content/data_tables.hpp"
#include "oddsmith/report/content/number_format.hpp"
#include "oddsmith/support/numbers.hpp"

namespace oddsmith {
namespace {

using LoggedCount = LogVerdict::Count;

bool isOff(const LoggedCount& count) { return count.verdict() != LoggedCount::Verdict::Fits; }

std::string wordFor(const LoggedCount& count) {
  constexpr std::array words{"fits", "too few", "too many", "impossible"};
  return words[static_cast<std::size_t>(count.verdict())];
}

Cell wholeCell(std::int64_t number) {
  return {std::to_string(number), static_cast<double>(number)};
}
Cell expectedCell(const LoggedCount& count) {
  return {fmt::format("{:.{}f}", count.expected.value, count.expected.value < 1 ? 3 : 1),
          count.expected.value};
}

Cell shareCell(double part, const LoggedCount& count) {
  const double chance = part / static_cast<double>(count.trials);
  return {percentage(chance, 1), chance};
}

std::string findingIn(const LoggedCount& count) {
  const std::string subject = fmt::format("{}={}{}", count.measure, count.value,
                                          count.inputs.empty() ? "" : " with " + count.inputs);
  if (!count.impossibleAt.empty())
    return fmt::format("{} is impossible, and was seen {}, first at {}", subject,
                       counted(count.observed, "time"), count.impossibleAt);
  return fmt::format("{}: {}, {} of {} ({}), where {} are expected ({})", subject, wordFor(count),
                     count.observed, count.trials,
                     shareCell(static_cast<double>(count.observed), count).text,
                     expectedCell(count).text, shareCell(count.expected.value, count).text);
}

std::string verdictOn(const LogVerdict& log) {
  return fmt::format("{} {} the odds, in {} trial{}", log.name,
                     log.passed() ? "agrees with" : "does not agree with",
                     withThousands(static_cast<std::uint64_t>(log.trials)),
                     log.trials == 1 ? "" : "s");
}

Table countsTable(const LogVerdict& log, bool ofAll) {
  std::vector<Table::Row> rows;
  for (const LoggedCount& count : log.counts) {
    if (count.inputs.empty() != ofAll || !count.impossibleAt.empty()) continue;
    rows.push_back({{count.inputs},
                    {count.measure},
                    {count.value},
                    wholeCell(count.observed),
                    expectedCell(count),
                    {fmt::format("{} to {}", count.plausible.low, count.plausible.high)},
                    {isOff(count) ? wordFor(count) : ""}});
  }
  Table table = withoutEmptyColumns(Table::of(
      {"inputs", "measure", "value", "observed", "expected", "plausible", "verdict"}, rows));
  table.keys = ofAll ? 2 : 3;
  return table;
}

}  // namespace

Strings findingsIn(const LogVerdict& log) {
  constexpr std::size_t mostListed = 12;
  Strings findings;
  for (const LoggedCount& count : log.counts) {
    if (isOff(count)) findings.push_back(findingIn(count));
  }
  if (findings.size() > mostListed) {
    findings[mostListed - 1] = fmt::format("and {} more", findings.size() - mostListed + 1);
    findings.resize(mostListed);
  }
  return findings;
}

std::string powerOf(const LogVerdict& log) {
  return fmt::format(
      "A log that follows the odds fails at most 1 time in {}. One of this size could miss an "
      "error of up to {:.{}f} points in the chance of a value, and catches a larger one about 9 "
      "times in 10.",
      withThousands(static_cast<std::uint64_t>(std::llround(1 / log.falseAlarm))),
      100 * log.mayMiss, log.mayMiss < 0.001 ? 3 : 1);
}

Table logsTable(const Study& study) {
  std::vector<Table::Row> rows;
  for (const LogVerdict& log : study.logs) {
    for (const LoggedCount& count : log.counts)
      rows.push_back({{log.name},
                      {count.inputs},
                      {count.measure},
                      {count.value, readInteger(count.value)},
                      wholeCell(count.trials),
                      wholeCell(count.observed),
                      expectedCell(count),
                      wholeCell(count.plausible.low),
                      wholeCell(count.plausible.high),
                      {wordFor(count)}});
  }
  return Table::of({"log", "inputs", "measure", "value", "trials", "observed", "expected", "lowest",
                    "highest", "verdict"},
                   std::move(rows));
}

Table logVerdictsTable(const Study& study) {
  std::vector<Table::Row> rows;
  for (const LogVerdict& log : study.logs)
    rows.push_back({{log.name},
                    {log.passed() ? "passed" : "failed"},
                    wholeCell(log.trials),
                    {"", log.falseAlarm},
                    {"", log.mayMiss}});
  return Table::of({"log", "result", "trials", "false_alarm", "may_miss"}, std::move(rows));
}

Chart logChart(const LogVerdict& log) {
  Bars body;
  for (const LoggedCount& count : log.counts) {
    if (!count.inputs.empty()) continue;
    const double gap = (static_cast<double>(count.observed) - count.expected.value) /
                       static_cast<double>(count.trials);
    body.bars.push_back(
        {count.measure + '=' + count.value, gap,
         fmt::format("{:+.1f} pts{}", 100 * gap, isOff(count) ? ", " + wordFor(count) : ""),
         isOff(count)});
  }
  return {"Observed less expected, in " + log.name, true, body};
}

void addLogs(Document& document, const Study& study) {
  for (const LogVerdict& log : study.logs) {
    document.add(Heading{verdictOn(log), !log.passed()});
    for (const std::string& finding : findingsIn(log)) document.add(Paragraph{{finding}});
    if (study.plan.medium == Medium::Page) document.add(logChart(log));
    document.add(countsTable(log, true));
    if (study.plan.medium != Medium::Text &&
        std::ranges::any_of(log.counts, [](const LoggedCount& each) {
          return !each.inputs.empty() && each.impossibleAt.empty();
        }))
      document.add(countsTable(log, false).folded("By inputs"));
    document.add(Paragraph{{powerOf(log)}});
  }
}

}  // namespace oddsmith
