#pragma once

#include "oddsmith/study/answer.hpp"

namespace oddsmith {

/// The costs at which each of two units would destroy as many points of the other, for each of its
/// own, as nearly as that can hold for all pairs at once.
struct FairCosts {
  struct Unit {
    std::string name;
    double cost;
    std::optional<double> fair{};  ///< None if nothing ties it to the others.

    /// Today's cost over the fair one: below 1 for a unit that is too good for its price.
    std::optional<double> ratio() const {
      return fair ? std::optional(cost / *fair) : std::nullopt;
    }
  };

  /// At the fair costs, the winner still trades so many times as well as the loser.
  struct Counter {
    std::string winner, loser;
    double ratio;
  };

  /// Throws an `InputError` unless the scenarios with a `Pricing` can have fair costs.
  static void requirePairs(const Scenarios& scenarios);

  /// One for each family of scenarios that has a `Pricing`. Throws an `InputError` if a headline is
  /// no share.
  static std::vector<FairCosts> of(const std::vector<Answer>& answers);

  /// Whether a cost is as near to its fair one as a check asks. One that has none is not.
  bool allows(const Unit& unit) const;

  std::shared_ptr<const Scenario::Base> base;  ///< Of its first pair.
  std::string statistic;
  std::vector<Unit> units{};        ///< From the lowest ratio up.
  std::vector<Counter> counters{};  ///< Every pair of the fit, from the one that it explains worst.
  Strings notes{};
};

}  // namespace oddsmith
