#pragma once

#include "oddsmith/scenarios/roster_options.hpp"

/// What a scenario in a file says about rosters, fair costs and logs.
namespace oddsmith {

/// Whether it may have any of that, which only its model can tell from an input.
bool mayHaveOptions(const files::Draft& draft, const files::Fields& sets,
                    const RosterOptions& request);

/// Takes the options out of a draft. Those of `sets` go over them, and the request's over all.
RosterOptions takeOptions(files::Draft& draft, const files::Fields& sets,
                          const RosterOptions& request, const Model& model);

/// Puts in the rows that its `use` and `matchups` name.
void resolveRows(files::Draft& draft, const files::Profiles& profiles, Scenario::Base& base);

/// If the expectation is `every unit within 15%`, gives the scenario that guard, and returns true.
bool takeCostGuard(Scenario::Base& base, const std::string& expectation);

}  // namespace oddsmith
