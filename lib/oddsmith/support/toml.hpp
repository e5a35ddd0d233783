#pragma once

#include <toml++/toml.h>

#include <string>

namespace oddsmith {

inline constexpr int maxTomlNesting = 32;

/// Throws an `InputError` that names the file and line if the text is not TOML.
toml::table parseToml(std::string_view text, const std::string& name);

}  // namespace oddsmith
