#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "oddsmith/study/study.hpp"

namespace oddsmith {

/// The recorded distributions of some scenarios, to compare later ones with.
struct Baseline {
  static constexpr int format = 2;

  /// Fewer would hide real changes in their noise.
  static constexpr std::uint64_t leastTrials = 10'000;

  /// A statistic times a number from the inputs, such as wounds per 100 points.
  struct ScaledFigure {
    double value;
    double scale;
  };

  /// How an expectation stood.
  struct Expected {
    Figure figure;  ///< With its five-sigma interval.
    bool isMet;
  };

  struct Entry {
    std::shared_ptr<const Model> model;
    std::map<std::string, std::string> inputs;
    std::optional<std::map<std::string, std::string>> fromFiles;  ///< Format 1 does not have them.
    std::map<std::string, std::string> rows;  ///< Of a roster, by the places that they play.
    std::map<std::string, ScaledFigure> figures;
    std::map<std::string, Expected> expected;  ///< By their text.

    /// Of a user's game, with its five-sigma interval if it is joint. Release 0.2.0 has none.
    std::optional<Figure> headline;
    std::map<std::string, Figure> named;  ///< The figures that such a game declares.
    Distributions distributions;          ///< Those that are always 0 included.
    std::uint64_t trials = 0;             ///< 0 if exact.
    std::string missingReason;            ///< As in `Answer`.
  };

  std::map<std::string, Entry> entries;  ///< By title.

  /// By scenario. They follow from the entries, and are kept for a diff to show.
  std::map<std::string, std::vector<FairCosts::Unit>> costs;

  static Baseline of(const Study& study, const std::vector<Judgement>& judgements);

  /// Refuses a file that is damaged or has a newer format.
  static Baseline load(Workspace& workspace, const std::filesystem::path& path);

  /// Replaces the records of a study's scenarios by those in a newer baseline, and keeps the rest.
  void takeEntriesOf(const Study& study, const Baseline& newer);

  /// Sorted, with one number a line, so that a change makes a small diff.
  std::string text() const;
};

}  // namespace oddsmith
