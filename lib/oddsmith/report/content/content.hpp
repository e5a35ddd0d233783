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

/// The best play of each answer, or the advice in its situation.
void addStrategies(Document& document, const Study& study);
Chart strategyChart(const Study& study);

/// A row for each situation, or for each option of the advice.
Table strategyTable(const Study& study);

/// Adds all that there is to say about one scenario: its figures, the game's sections and its
/// distributions, or else its explained trial. Without `charts`, tables stand in for them.
void addInFull(Document& document, const Answer& answer, bool charts);

void addSection(Document& document, const Section& section);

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
