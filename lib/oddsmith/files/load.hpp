#pragma once

#include "oddsmith/scenario/scenario.hpp"
#include "oddsmith/support/progress.hpp"

namespace oddsmith {

/// What the command line adds to the files. Each applies to the scenarios whose model has its key.
struct Overrides {
  Words sets;    ///< `KEY=VALUE`
  Words varies;  ///< `KEY=VALUES`
};

/// Every scenario of some TOML and CSV files, checked and in order. `-` is standard input. All that
/// is wrong with them comes in one `InputError`.
Scenarios loadScenarios(const Words& paths, const Overrides& overrides = {},
                        const Watch& watch = {},
                        std::shared_ptr<Files> files = std::make_shared<Files>());

}  // namespace oddsmith
