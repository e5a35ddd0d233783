#pragma once

#include "options.hpp"

namespace oddsmith::cli {

/// `oddsmith MODEL`: a question typed on the command line.
Exit ask(const Command& command, const Arguments& arguments);

/// `oddsmith run`: the scenarios of some files.
Exit run(const Command& command, const Arguments& arguments);

}  // namespace oddsmith::cli
