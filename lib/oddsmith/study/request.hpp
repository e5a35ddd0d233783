#pragma once

#include "oddsmith/scenarios/load.hpp"
#include "oddsmith/study/answer.hpp"

namespace oddsmith {

/// Where the answers are to be shown, which decides how much of each is needed.
enum class Medium : std::uint8_t {
  Text,
  Page,         ///< Has charts, and can fold tables away.
  Picture,      ///< One chart.
  Table,        ///< One table, for people.
  Spreadsheet,  ///< One table, for machines.
  Workbook,     ///< Several of those.
  Data,
};

inline bool isSheet(Medium medium) {
  return medium == Medium::Spreadsheet || medium == Medium::Workbook;
}

enum class TableKind : std::uint8_t { Distribution, Summary, Matrix };
inline const Strings tableNames{"distribution", "summary", "matrix"};

/// All that a user asks for at once.
struct Request {
  // Either one model with its inputs, perhaps on top of those in a link,
  std::string model;
  std::vector<std::pair<std::string, std::string>> inputs;
  std::optional<std::string> link;
  /// Other inputs, whose scenario comes first and is compared with.
  std::optional<std::vector<std::pair<std::string, std::string>>> pinned;

  // or the scenarios of some files.
  Strings files;     ///< `-` is standard input.
  Strings sets;      ///< `KEY=VALUE`, for each scenario whose model has the key.
  Strings only;      ///< The names of the scenarios to answer, or of a roster's rows, if not all.
  std::string stem;  ///< For scenarios without a name, in place of that of their file.

  RosterOptions sheets;              ///< Its statistics are those below.
  std::optional<double> falseAlarm;  ///< For a log.

  Strings vary;    ///< `KEY=VALUES`
  Strings versus;  ///< Groups of changes.
  bool worth = false;
  bool bestOrder = false;
  std::string find;               ///< `KEY` or `KEY=LOW..HIGH`
  std::string until;              ///< The target of that search.
  bool strategy = false;          ///< Show the best play, in place of its odds,
  std::optional<std::string> at;  ///< or its advice in this situation: a group of variables.

  std::optional<Method> method;  ///< By default a simulation, but a ranking is exact if that fits.
  double exactShare = 1;         ///< Of the solver's budget, for those who cannot wait.
  Simulation simulation;
  std::optional<double> precision;
  Strings measures;
  Strings statistics;
  Strings
      joint;  ///< Measures, perhaps with commas between them, whose joint distribution is shown.

  Medium medium = Medium::Data;
  bool sort = false;
  std::optional<TableKind> table;
  bool withAdvice = true;  ///< Where a report has room for it. It can take real work.

  bool withDistributions = true;  ///< In records.

  bool asksForStrategy() const { return strategy || at; }
  ScenarioFiles scenarioFiles() const {
    ScenarioFiles all{files, sets, vary, sheets, stem};
    all.sheets.statistics = statistics;
    return all;
  }
};

/// Throws an `InputError` if it has settings that cannot go together.
void requireCompatible(const Request& request);

}  // namespace oddsmith
