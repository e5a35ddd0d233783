#pragma once

#include "oddsmith/program/program.hpp"
#include "oddsmith/support/job_control.hpp"

namespace oddsmith::policy {

/// The same program with the best play in the place of each choice, for any engine to run. Its
/// `bestValue` is set. If it is `explained`, each choice tells the values of its options.
Program bestPlayed(Program program, bool explained, const JobControl& control);

}  // namespace oddsmith::policy
