#pragma once

#include "oddsmith/scenarios/scenario.hpp"
#include "oddsmith/support/problems.hpp"

/// Scenarios to set beside a given one. In each list, the given one comes first.
namespace oddsmith {

/// One variant for each group of changes, named by them.
Scenarios withChanges(const Scenario& scenario, const Strings& groups);

/// Each small change to one input that leaves a valid scenario, counted from the value in force.
/// The given one gets a note on the inputs that are left out.
Scenarios withTweaks(const Scenario& scenario, Files& files, const Solver& solver);

inline constexpr std::size_t maxOrdered = 6;

/// Each different order of the groups in the model's `sequence`.
Scenarios withOrders(const Scenario& scenario);

/// Notes what is wrong with any of these scenarios, once for each sweep.
void validate(const Scenarios& scenarios, Files& files, Problems& problems,
              const JobControl& control);

/// The values that `other` has where it differs from `base`. A default stands for what it lacks.
Settings changesBetween(const Scenario& base, const Scenario& other);

}  // namespace oddsmith
