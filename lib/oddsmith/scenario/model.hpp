#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "oddsmith/program/distribution.hpp"
#include "oddsmith/program/recorder.hpp"
#include "oddsmith/scenario/inputs.hpp"
#include "oddsmith/support/progress.hpp"

namespace oddsmith {

struct MeasureSpec {
  enum class Role : std::uint8_t {
    Charted,   ///< The text report draws it.
    Listed,    ///< The text report gives it a line.
    Optional,  ///< Left out of reports where it is always 0.
  };

  std::string name;
  std::string help;
  Role role = Role::Listed;
  Words outcomes;  ///< If the measure is a named outcome: the name of each value.

  /// A value's number, or the name of its outcome.
  std::string nameOf(std::int64_t value) const;
  std::optional<std::int64_t> valueOf(std::string_view text) const;
};

/// A part of the report in the game's own terms. Its rows are lined up in columns.
struct Section {
  std::string title;
  std::vector<Words> rows;
};

/// A statistic that the game has its own name for.
struct Highlight {
  std::string label;
  std::string statistic;
  std::optional<double> scale;
  bool hiddenIfZero = false;
  bool isTabled = false;  ///< It stands with the statistics, in comparisons and sweeps too.
};

/// The chance that shows how many trials stopped before their end. Other figures would mislead
/// without it, so every report puts it beside them.
struct Unfinished {
  std::string statistic;
  double whenNone;      ///< Its value if every trial ends.
  std::string word;     ///< Follows its value: "42% undecided".
  std::string measure;  ///< The only one that it bears on, if not all.

  bool bearsOn(std::string_view other) const { return measure.empty() || measure == other; }
};

/// What a game has to say about a scenario, besides its numbers.
struct Briefing {
  Words summary;  ///< The scenario restated, a line for each side.
  Words notes;    ///< Inputs that have no effect, and why.
  std::vector<Section> sections;
  std::vector<Highlight> highlights;
  std::optional<Unfinished> unfinished;
  Settings remarks;    ///< What inputs came to, for a column of their own in tables.
  Settings fromFiles;  ///< The values that were read from other files, for a baseline to record.
};

/// What the rules may ask for while they record a trial.
struct Services {
  /// The exact odds of another recording, for rules that plan ahead. May throw `OverBudget`.
  std::function<Distributions(const Program&)> oddsOf;

  /// Where to put findings that take real work; null if nobody will read them.
  std::vector<Section>* findings = nullptr;

  Watch watch;
};

/// One kind of question that can be asked about a game.
struct Model {
  std::string name;
  std::string summary;
  InputTable inputs;
  std::vector<MeasureSpec> measures;
  std::string headline;  ///< A statistic.
  Words examples;        ///< Arguments after the model's name.

  /// Quickly checks that the inputs make sense together, and puts them in words.
  Briefing (*describe)(const Inputs& inputs) = nullptr;

  /// The rules: plays one trial.
  void (*play)(const Inputs& inputs, Recorder& trial, const Services& services) = nullptr;

  std::string positional;  ///< An input that needs no option in front of it.
  std::string sequence;    ///< A list of groups whose order is the player's to choose.

  /// The scenarios in a link that players share, each with its name.
  std::vector<std::pair<std::string, Settings>> (*readLink)(std::string_view url) = nullptr;

  /// Null if the model has no such measure.
  const MeasureSpec* findMeasure(std::string_view typed) const;

  /// Throws an `InputError` that offers the nearest name if the model has no such measure.
  const MeasureSpec& measure(std::string_view typed) const;
  Words measureNames() const;
};

/// Collects the notes on inputs that were given and can have no effect.
class IdleInputs {
 public:
  IdleInputs(const Inputs& inputs, Words& notes) : inputs_(&inputs), notes_(&notes) {}

  /// Notes each of `names` that was changed from its default, once, if `isIdle`.
  void noteIf(bool isIdle, const Words& names, std::string_view reason);

 private:
  const Inputs* inputs_;
  Words* notes_;
  Words noted_;
};

}  // namespace oddsmith
