#pragma once

#include "oddsmith/study/request.hpp"

namespace oddsmith {

/// How the scenarios of a study relate.
enum class Purpose : std::uint8_t {
  Single,       ///< One scenario.
  Sweep,        ///< Any number, from varied inputs or from files.
  Comparison,   ///< The first scenario, and a few others to set beside it.
  Ranking,      ///< The first scenario, then its variants from the highest headline down.
  Search,       ///< For each finding in turn, the values that it found.
  MeanRanking,  ///< Many scenarios, which become a `Ranking` of means before there is a study.
};

/// What a report shows. `planReport` decides it before any work is done, so that only what is shown
/// gets computed, and `report/content` then builds each part in turn.
struct ReportPlan {
  enum class Part : std::uint8_t {
    // Around the answers.
    Heading,      ///< What the scenarios have in common.
    PageHeading,  ///< That, with a title and the notes.
    Method,       ///< "exact", or the trials and the seed.
    PageMethod,
    Caption,  ///< That, with what a lone chart leaves out.

    // For people.
    EachInFull,  ///< Every scenario restated, with its advice and its distributions as tables.
    OneInFull,   ///< The only scenario, with its advice and its distributions as charts.
    Charts,
    FirstChart,
    Matrices,
    UntitledMatrix,
    FoldedMatrix,
    SweepTable,
    Differences,
    Unchanged,  ///< The variants of a ranking that make no difference.
    SideBySide,
    EachDistribution,
    Standings,  ///< Each row of a roster, with its means and its extremes.
    FairCosts,
    FairChart,
    Logs,
    LogChart,
    Findings,
    Strategies,
    StrategyChart,
    JointChart,
    // For machines.
    DistributionTable,
    SummaryTable,
    MatrixSheet,
    FindingsTable,
    Records,
    FindingsRecords,
    StrategyTable,
    StrategyRecords,
    FairTable,
    FairRecords,
    LogTable,
    LogRecords,
    JointTable,
    JointRecords,
  };

  Medium medium = Medium::Data;
  std::vector<Part> parts{};
  Detail detail = Detail::Figures;  ///< What those need of each answer.
  bool isLineup = false;            ///< The cells are pairings, to be compared with each other.
  bool marksBestOfRow = false;
  bool showsMeanOfRow = false;
  bool showsMeanOfColumn = false;

  bool isForPlayers() const { return medium == Medium::Page || medium == Medium::Picture; }
  bool has(Part part) const { return std::ranges::count(parts, part) > 0; }
  bool showsMatrices() const {
    return has(Part::Matrices) || has(Part::UntitledMatrix) || has(Part::FoldedMatrix) ||
           has(Part::MatrixSheet) || has(Part::Standings);
  }

  /// Whether its matrices have room for the headline alone, so that caveats need a note.
  bool showsOnlyHeadlines() const {
    return !has(Part::SweepTable) && !has(Part::SummaryTable) && showsMatrices();
  }
};

/// It shows matrices only if the scenarios make some.
ReportPlan planReport(const Request& request, Purpose purpose, const Scenarios& scenarios);

ReportPlan planLogReport(Medium medium);

/// A scenario file may ask for them, and then the request may ask for something else.
bool showsFairCosts(const Request& request, Purpose purpose, const Scenarios& scenarios);

}  // namespace oddsmith
