#pragma once

#include "oddsmith/check/diff.hpp"
#include "oddsmith/report/content/check_results.hpp"
#include "oddsmith/report/document.hpp"

namespace oddsmith {

/// The report on a study, as its plan says. On a page, the `lead` comes before the
/// answers.
Document documentOf(const Study& study, const Document& lead = {});
Document documentOf(const Check& check, const Spelling& spelling = {});
Document documentOf(const Diff& diff);

// The parts that they are made of, besides tables.

/// What a search found, in words and perhaps a chart.
void addFindings(Document& document, const Study& study);
/// A row for each search. Where nothing was found, it has the value that came nearest.
Table findingsTable(const Study& study);

/// Each unit's fair cost, and the hard counters: for people, and for machines.
void addFairCosts(Document& document, const Study& study);
Chart fairCostsChart(const FairCosts& costs);
Table fairCostsTable(const Study& study);
std::string verdictOnCost(const FairCosts::Unit& unit);  ///< "32% too cheap"

/// The units that both versions price and whose verdict changed. Returns whether there are any.
bool addFairCostChanges(Document& document, const Diff& diff);
Table hardCountersTable(const Study& study);

/// How each log stands against the odds: for people, and for machines.
void addLogs(Document& document, const Study& study);
Chart logChart(const LogVerdict& log);
Table logsTable(const Study& study);
Table logVerdictsTable(const Study& study);

/// A sentence for each count that is too far off, and one on how sure the test is.
Strings findingsIn(const LogVerdict& log);
std::string powerOf(const LogVerdict& log);

/// Each setting of a request that was given, with its value.
std::vector<std::pair<std::string, std::string>> questionIn(const Request& request);

/// The best play of each answer, or the advice in its situation.
void addStrategies(Document& document, const Study& study);
Chart strategyChart(const Study& study);

/// A row for each situation, or for each option of the advice.
Table strategyTable(const Study& study);

/// Adds all that there is to say about one scenario: its figures, the game's sections and its
/// distributions, or else its explained trial. Without `charts`, tables stand in for them.
void addInFull(Document& document, const Answer& answer, bool charts);

/// A heat map, if the study is of two measures of one scenario, and those have few enough values.
std::optional<Chart> jointChart(const Study& study);

void addSection(Document& document, const Section& section);

/// The most telling first. One that cannot vary is left out, unless it is the only one.
std::vector<const Distribution*> distributionsToChart(const Answer& answer);

/// With its numbers folded away under it.
void addDistributionChart(Document& document, const Answer& answer,
                          const Distribution& distribution);

/// The charts that sum a study up, the headline's first. There is at least one.
std::vector<Chart> overviewCharts(const Study& study);

/// The objects of the JSON report.
Records recordsOf(const Study& study);
Records recordsOf(CheckResults results);

/// An object for each row, with the header's names.
Records recordsOf(std::string name, Table table);

}  // namespace oddsmith
