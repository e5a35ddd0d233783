#pragma once

#include "oddsmith/model/inputs.hpp"
#include "oddsmith/model/statistic.hpp"

namespace oddsmith {

/// A part of the report in the game's own terms. Its rows are lined up in columns.
struct Section {
  std::string title;
  std::vector<Strings> rows;

  /// If it advises on a roll: its best move, for a front end to carry out.
  struct Move {
    std::string text;
    Strings dice;    ///< To reroll, as `rolled` spells them.
    Settings after;  ///< The inputs that change, such as the tokens that are left.
  };
  std::optional<Move> move{};
};

/// A statistic that the game has its own name for.
struct Highlight {
  Statistic statistic;
  std::optional<double> scale;
  double from = 0;            ///< Is taken off before it is scaled.
  std::string missingReason;  ///< If it has no value in this scenario, what stands in its place.
  bool hiddenIfZero = false;
  bool isTabled = false;     ///< It stands with the statistics, in comparisons and sweeps too.
  bool isOnRequest = false;  ///< It is shown only if it is asked for.
};

/// The chance that shows how many trials stopped before their end. Other figures would mislead
/// without it, so every report puts it beside them.
struct Unfinished {
  Statistic statistic;
  double whenNone;      ///< Its value if every trial ends.
  std::string word;     ///< Follows its value: "42% undecided".
  std::string measure;  ///< The only one that it bears on, if not all.

  bool bearsOn(const Statistic& other) const {
    return measure.empty() || contains(other.measuresUsed(), measure);
  }
};

/// Some figures for each of several things, such as the creatures of a fight.
struct FigureTable {
  struct Row {
    Strings labels;
    Statistics figures;
  };

  Strings header;
  std::vector<Row> rows;
};

/// What a game has to say about a scenario, besides its numbers.
struct Description {
  /// In `fromFiles`, for the fingerprint of a user's game.
  static constexpr std::string_view rulesKey = "(rules)";

  /// In `fromFiles`, for the cost of a named defender. Release 0.2.0 does not record it.
  static constexpr std::string_view pointsKey = "by the cards, the defender's points";

  /// In `remarks`, for what the figures leave out. The items are separated by semicolons.
  static constexpr std::string_view unmodelledKey = "not modelled";

  Strings summary;       ///< The scenario restated, a line for each side.
  std::string obstacle;  ///< Why nothing happens, if that is so: no weapon reaches.
  std::string basis;     ///< The edition of the rules and of the data that the figures follow.
  Strings notes;         ///< Inputs that have no effect, and why.
  Strings warnings;      ///< Notes that are told even if they hold for only one row of a sweep.
  std::vector<Section> sections;
  std::vector<Highlight> highlights;
  std::optional<Statistic>
      atStake;  ///< A chance that a page puts beside the headline, unless it is 0.
  FigureTable table;
  std::optional<Unfinished> unfinished;
  std::optional<Statistic> headline;  ///< In place of the model's.
  Statistics figures;                 ///< Follow the headline, unless others are asked for.
  std::optional<Statistic> goal;      ///< That a user's game is played for.
  /// Of the exact solver's budget: how much is worth trying, where a simulation would do too.
  double exactShare = 1;
  bool lessIsBetter = false;  ///< The question is how long something takes.
  Settings remarks;           ///< What inputs came to, for a column of their own in tables.
  Settings fromFiles;  ///< The values that were read from other files, for a baseline to record.

  /// The values that inputs have by way of others, such as a keyword of a named unit, and that
  /// giving them would replace. An empty one means that no single value is in force.
  Settings inForce;

  /// For a warning that comes after the first ones have been put among the notes.
  void warn(const std::string& text) { notes.push_back(warnings.emplace_back(text)); }

  Strings unmodelled() const { return split(remarks.get(unmodelledKey), ";"); }

  void keepOnlyNotes() {
    *this = {.basis = std::move(basis),
             .notes = std::move(notes),
             .warnings = std::move(warnings),
             .unfinished = std::move(unfinished),
             .lessIsBetter = lessIsBetter,
             .remarks = std::move(remarks)};
  }
};

/// Collects the notes on inputs that were given and can have no effect.
class NoEffectNotes {
 public:
  NoEffectNotes(Inputs inputs, Strings& notes) : inputs_(std::move(inputs)), notes_(&notes) {}

  /// Notes each of `names` that was changed from its default, once, if the reason `holds`.
  void noteIf(bool holds, const Strings& names, std::string_view reason);

 private:
  Inputs inputs_;
  Strings* notes_;
  Strings noted_;
};

/// Those of `some` inputs that differ from their defaults, in words and after `lead` if there is
/// one: "3 red, aim 2, blast".
std::string inWords(const Inputs& inputs, const InputTable& some, const std::string& lead = "");

}  // namespace oddsmith
