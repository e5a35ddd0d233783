#pragma once

#include <optional>

#include "oddsmith/model/statistic.hpp"

namespace oddsmith {

/// A claim about a statistic: `mean(wounds) between 0.9 and 1.8`, `P(saved=1) = 60% +- 2%`,
/// `mean(damage) < scenario("dodging")`.
struct Expectation {
  /// One side of the claim: the statistic stands in `relation` to `number`, plus the same statistic
  /// of the `other` scenario if one is named.
  struct Bound {
    Relation relation;
    double number = 0;
    std::optional<std::string> other;
  };

  std::string text;
  Statistic statistic;
  std::vector<Bound> bounds;

  static Expectation parse(const Model& model, std::string_view text);
};

}  // namespace oddsmith
