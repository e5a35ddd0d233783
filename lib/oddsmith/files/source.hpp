#pragma once

#include <string>

#include "oddsmith/files/draft.hpp"

namespace oddsmith::files {

/// Reads a scenario file in whichever format it has. `-` is standard input.
DraftFile readDrafts(const std::string& path, Problems& problems);

}  // namespace oddsmith::files
