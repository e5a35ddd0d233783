#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "oddsmith/model/formula.hpp"
#include "oddsmith/program/distribution.hpp"

namespace oddsmith {

/// One number that sums up a measure: `mean(wounds)`, `sd(wounds)`, `median(wounds)`,
/// `p90(wounds)`, `P(wounds>=3)` or `P(outcome=hit|crit)`. A joint one sums up a formula instead:
/// `mean(damage - counter_damage given outcome=crit)`. One may also be arithmetic on others:
/// `mean(wounds) / points`.
struct Statistic {
  enum class Function : std::uint8_t { Mean, Deviation, Quantile, Probability, Arithmetic };

  Function function = Function::Mean;
  std::string name;     ///< In its one spelling.
  std::string measure;  ///< Of a joint statistic: the one that `addMeasureTo` takes for it.
  double quantile = 0;
  Relation relation = Relation::Equal;
  std::vector<std::int64_t> bounds;  ///< Several only with `Equal`, where any of them will do.

  struct Joint {
    Formula formula;
    std::optional<Formula> condition;
  };
  std::shared_ptr<const Joint> joint;
  std::shared_ptr<const Formula> arithmetic;
  std::string help;  ///< Of a game's own figure.

  /// It is one of a game's own figures, which a scenario's description may scale.
  bool isNamed = false;

  Statistic called(std::string label) const {
    Statistic named = *this;
    named.name = std::move(label);
    named.isNamed = true;
    return named;
  }

  static Statistic parse(const Model& model, std::string_view text);

  static Statistic meanOf(const MeasureSpec& measure);
  static Statistic chanceOf(const MeasureSpec& measure, Relation relation,
                            std::vector<std::int64_t> values);

  static Statistic ofArithmetic(const Model& model, std::string name, Formula formula);

  /// Reads one, and leaves the scanner after it.
  static Statistic read(const Model& model, Scanner& scanner);

  /// The same, with no arithmetic outside its brackets.
  static Statistic readSingle(const Model& model, Scanner& scanner);

  /// The statistic of this name in another model, whose outcomes may be numbered differently.
  Statistic inModel(const Model& model) const { return parse(model, name); }

  bool isProbability() const { return function == Function::Probability; }

  /// Whether the distribution of one of the model's measures settles it.
  bool isOfOneMeasure() const { return !joint && !arithmetic; }

  /// Those of the model's that it needs.
  Strings measuresUsed() const;

  /// Itself, or all that its arithmetic is on.
  std::vector<Statistic> singles() const;

  /// If it does, it must be bound to a scenario's before it has a value.
  bool usesInputs() const;
  Statistic boundTo(const Inputs& inputs) const;

  /// What a mean or a probability with no condition is the mean of, once the rules have played.
  /// Throws an `InputError` unless that is a whole number.
  Value valueIn(const Recorder& trial) const;

  /// For a joint statistic, once the rules have played.
  void addMeasureTo(Recorder& trial) const;

  /// Turns the distribution of its measure, as an engine gave it, into one of multiples of a step.
  Distribution unpacked(const Distribution& packed, Packing packing) const;

  /// The distribution of its measure, in the trials that meet its condition. It may have no values.
  Distribution underCondition(Distribution all) const;

  /// Whether a probability counts this value.
  bool counts(std::int64_t value) const;
};

using Statistics = std::vector<Statistic>;

}  // namespace oddsmith
