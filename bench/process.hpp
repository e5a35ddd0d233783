#pragma once

#include <string>

namespace oddsmith::bench {

/// The last line that a shell command prints. Throws if the command fails.
std::string lastLineOf(const std::string& command);

/// Runs the built program on one thread, throws away what it prints, and returns its peak memory
/// in MB, as GNU time reports it.
double runProgram(const std::string& arguments);

}  // namespace oddsmith::bench
