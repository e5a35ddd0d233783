#pragma once

#include "oddsmith/scenarios/sweep.hpp"
#include "oddsmith/study/judge.hpp"

namespace oddsmith {

/// The values that a search may give one input.
struct SearchRange {
  std::string key;
  Steps steps;            ///< Upwards.
  std::size_t start = 0;  ///< It works outwards from this one.
  std::size_t mostTried = 0;

  /// Reads `KEY` or `KEY=LOW..HIGH`. Without a range it is the input's own, from the given value.
  static SearchRange read(const Scenario& scenario, const std::string& text);

  std::size_t count() const { return static_cast<std::size_t>(steps.count()); }

  /// The scenario with the input at one of them.
  Scenario at(const Scenario& scenario, std::size_t index) const;
};

/// What a search of one scenario found.
struct Finding {
  enum class Result : std::uint8_t {
    Between,  ///< The target is crossed between two neighbouring values.
    Tie,      ///< One value cannot be told from the target.
    Never,    ///< No value that was tried meets it.
    Always,   ///< Every one does.
  };

  struct Try {
    std::size_t index;
    Judgement judgement;
  };

  Scenario scenario;
  SearchRange range;
  Result result = Result::Never;
  std::vector<Try> values;  ///< The two neighbours, the tie, or the one that comes nearest a bound.
  std::vector<Try> tries;   ///< All that had a figure, in order of value.
  std::size_t tried = 0;    ///< Those without included.

  bool isFound() const { return result == Result::Between || result == Result::Tie; }
  bool triedAll() const { return tried == range.count(); }
};

/// Looks for the place where a claim starts or stops holding, or where a figure passes its target.
/// It takes ever longer strides until two values fall on different sides, then halves the gap.
Finding search(const Claim& claim, const SearchRange& range, Judge& judge,
               const JobControl& control);

}  // namespace oddsmith
