#pragma once

#include "options.hpp"

namespace oddsmith::cli {

/// `oddsmith check`: expectations and a baseline.
Exit check(const Command& command, const Arguments& arguments);

}  // namespace oddsmith::cli
