#pragma once

#include "oddsmith/scenarios/roster_options.hpp"

namespace oddsmith {

/// What a request is answered from.
struct Workspace {
  Catalog catalog;
  Files files;
};

/// TOML and CSV files of scenarios, and what to change in them. `Request` describes the members.
struct ScenarioFiles {
  Strings paths;
  Strings sets{};
  Strings vary{};
  RosterOptions sheets{};
  std::string stem{};
};

/// Every scenario of the files, validated and in order. All their errors come in one `InputError`.
Scenarios loadScenarios(const ScenarioFiles& request, Workspace& workspace,
                        const JobControl& control = {});

/// Those that have one of these names, or a roster's row that has; all if there is none. A name may
/// have wildcards.
Scenarios picked(const Scenarios& all, const Strings& names);

}  // namespace oddsmith
