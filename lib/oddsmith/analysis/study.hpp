#pragma once

#include <vector>

#include "oddsmith/analysis/answer.hpp"

namespace oddsmith {

/// The answers that one command asked for, and how they relate.
struct Study {
  enum class Kind : std::uint8_t {
    Question,    ///< One scenario.
    Sweep,       ///< Any number, from varied inputs or from files.
    Comparison,  ///< The first scenario, and a few others to set beside it.
    Ranking,     ///< The first scenario, then its variants from the highest headline down.
  };

  Kind kind = Kind::Question;
  std::vector<Answer> answers;
  bool interrupted = false;  ///< Trials or scenarios are missing.

  bool hasDifferences() const { return kind == Kind::Comparison || kind == Kind::Ranking; }

  /// The names of all its figures, in order of first appearance.
  Words figureNames() const;

  /// Whether each answer has a value for it.
  bool allHave(std::string_view figure) const;

  /// How an answer's figure differs from the first answer's, if both have a value for it.
  std::optional<Figure> changeIn(const Answer& answer, std::string_view name) const;

  Words remarkNames() const;

  /// Throws an `InputError` that names each scenario that was over a budget.
  void throwIfAnyRefused() const;

  /// The axes of its sweeps, in order of first appearance.
  std::vector<Coordinate> axes() const;

  /// Each note once. One that does not hold for all of a sweep is left out: it is normal for
  /// `precise` to be idle in the row with no aim.
  Words notes() const;
};

/// Answers the scenarios on all the question's threads. The answers come in the scenarios' order,
/// and each is what it would be alone. It throws if every one is over a budget.
Study answerAll(Study::Kind kind, const Scenarios& scenarios, const Question& question,
                const Watch& watch = {});

}  // namespace oddsmith
