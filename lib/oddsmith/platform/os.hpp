#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>

/// The calls on files that differ between systems. Each that fails leaves its cause in `errno`.
namespace oddsmith::os {

/// Where a path leads.
struct Destination {
  explicit Destination(const std::filesystem::path& given);

  std::filesystem::path path;     ///< With its links followed, even to a file that is not there.
  std::optional<int> descriptor;  ///< If it names a stream that is already open.
  bool isReplaced = false;  ///< Writing puts a new file here, and adds to no stream or device.
};

enum class Access : std::uint8_t { Read, Write, CreateNew };

/// Always as bytes.
std::FILE* open(const std::filesystem::path& path, Access access);
std::FILE* openCopyOf(int descriptor);

/// Whether standard input is read from this file.
bool isStandardInput(const std::filesystem::path& path);

bool mayWrite(const std::filesystem::path& path);
bool write(std::FILE* file, std::string_view text);
bool syncToDisk(std::FILE* file);

/// In one step, over any file that is there. Neither may be open.
bool replace(const std::filesystem::path& from, const std::filesystem::path& to);

bool isTerminal(std::FILE* file);

/// Waits for a lock that lasts as long as the result does.
std::shared_ptr<void> lockFolder(const std::filesystem::path& folder);

}  // namespace oddsmith::os
