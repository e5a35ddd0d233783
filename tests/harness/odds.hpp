#pragma once

#include <doctest/doctest.h>

#include <cmath>
#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "oddsmith/study/answer.hpp"

namespace oddsmith::test {

using Odds = std::map<std::int64_t, double>;

inline constexpr std::string_view squad =
    "attack=3r3b4w attack-surge=hit aim=2 pierce=1 defense=red defense-surge-tokens=1 dodge=1 "
    "cover=heavy play=simple";

/// `inputs` is written as a group: "attack=3r aim=1 blast". A later value replaces an earlier one.
Scenario scenarioOf(std::string_view model, std::string_view inputs);

const Model& findModel(std::string_view name);
std::unique_ptr<Rules> rulesOf(const Scenario& scenario);
Statistics statisticsOf(const Scenario& scenario, const Strings& texts);

/// Throws if the scenario is over a budget.
Answer answer(const Scenario& scenario, const AnswerOptions& options);

Answer simulated(const Scenario& scenario, std::uint64_t trials = 200'000, std::uint64_t seed = 1);

Answer solved(const Scenario& scenario);

/// The exact value of a statistic.
double exactly(std::string_view model, std::string_view inputs, const std::string& statistic);

/// Records rules that a test makes up, and measures what they return as "x".
Program programOf(const std::function<Value(Recorder&)>& rules);

/// A measure that is left out is always 0.
Odds oddsOf(const Answer& answer, std::string_view measure);
Odds oddsOf(const Distribution& distribution);

/// How far a share of `trials` may stray from its probability. By Bernstein's inequality a fair
/// simulation goes further once in 10^9 comparisons, for rare outcomes too.
double allowance(double probability, std::uint64_t trials);

/// Checks each probability: to 1e-9 if `trials` is 0, and otherwise within its allowance.
void checkOdds(const Odds& actual, const Odds& expected, std::uint64_t trials);
void checkOdds(const Distribution& actual, const Odds& expected);

/// The message of the `InputError` that `action` throws; empty if it throws none.
std::string refusalOf(const std::function<void()>& action);

inline bool has(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

inline doctest::Approx near(double value, double relative = 1e-12) {
  return doctest::Approx(value).epsilon(relative).scale(0);
}

}  // namespace oddsmith::test

#define CHECK_HAS(text, part)                                                               \
  do {                                                                                      \
    const std::string whole = (text);                                                       \
    const std::string wanted{std::string_view(part)};                                       \
    CHECK_MESSAGE(oddsmith::test::has(whole, wanted), "wanted '", wanted, "' in: ", whole); \
  } while (false)
