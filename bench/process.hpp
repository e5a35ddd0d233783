#pragma once

#include <string>

namespace oddsmith::bench {

/// Runs the built program on one thread, throws away what it prints, and returns its peak memory
/// in MB, as GNU time reports it.
double runProgram(const std::string& arguments);

}  // namespace oddsmith::bench
