#pragma once

#include <filesystem>
#include <nlohmann/json.hpp>

#include "oddsmith/support/files.hpp"

namespace oddsmith {

inline constexpr int maxJsonNesting = 64;

/// Throws an `InputError` unless the text is JSON, perhaps with comments, that is not too deep and
/// has no key twice.
void requireValidJson(std::string_view text, const std::string& name);

/// Throws a `FileError` if it cannot be read, and an `InputError` if it is not JSON.
nlohmann::json readJsonFile(Files& files, const std::filesystem::path& path);

/// The same values as JSON would have.
nlohmann::json readTomlFile(Files& files, const std::filesystem::path& path);

}  // namespace oddsmith
