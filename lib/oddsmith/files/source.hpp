#pragma once

#include <string>

#include "oddsmith/files/draft.hpp"
#include "oddsmith/support/files.hpp"

namespace oddsmith::files {

/// Reads a scenario file in whichever format it has. `-` is standard input.
DraftFile readDrafts(Files& files, const std::string& path, Problems& problems);

/// What a user's own file holds, by its name and the start of its text: "a scenario file", "a
/// baseline" or "a game's rules". It is empty for anything else, such as a report.
std::string_view whatItHolds(const std::filesystem::path& path, std::string_view start);

}  // namespace oddsmith::files
