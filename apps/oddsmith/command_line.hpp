#pragma once

#include "options.hpp"

namespace oddsmith::cli {

/// Reads the words after the program's name, and carries out the command that they give.
Exit runCommandLine(Words words);

}  // namespace oddsmith::cli
