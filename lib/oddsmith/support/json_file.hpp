#pragma once

#include <filesystem>
#include <nlohmann/json.hpp>

namespace oddsmith {

inline constexpr int maxJsonNesting = 64;

/// Throws a `FileError` if it cannot be read, and an `InputError` if it is not JSON.
nlohmann::json readJsonFile(const std::filesystem::path& path);

}  // namespace oddsmith
