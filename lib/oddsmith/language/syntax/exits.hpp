#pragma once

#include "oddsmith/language/syntax/tree.hpp"
#include "oddsmith/support/problems.hpp"

namespace oddsmith::language {

/// Rewrites each `break` and early `return` as an assignment to a hidden flag, and puts what
/// follows it under an `if` on that flag. Programs cannot jump, and the later passes then need not
/// know of either.
void lowerExits(Tree& tree, Problems& problems);

}  // namespace oddsmith::language
