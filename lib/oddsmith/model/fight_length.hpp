#pragma once

#include "oddsmith/model/model.hpp"

namespace oddsmith {

/// How long a fight goes on: to its end, unless the user caps it with an input such as
/// `max-rounds`.
class FightLength {
 public:
  static constexpr int longest = 10'000;

  /// `step` is what the fight is counted in: "round".
  static Input input(const std::string& step, std::string help);

  FightLength(const Inputs& inputs, std::string step);

  bool isCapped() const { return cap_.has_value(); }
  int mostSteps() const { return cap_.value_or(longest); }

  /// Without a cap, an `undecided` fight leaves no figure to report. A `harmless` one never ends.
  void requireEnd(Recorder& trial, Value undecided, bool harmless) const;

 private:
  std::string step_;
  std::optional<int> cap_;
};

}  // namespace oddsmith
