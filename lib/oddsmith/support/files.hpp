#pragma once

#include <cstdio>
#include <filesystem>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>

#include "oddsmith/support/errors.hpp"

namespace oddsmith {

inline constexpr std::size_t maxFileBytes = std::size_t{64} << 20U;

/// The reader of the output has gone away, as `head` does. Nobody is left to tell.
class ClosedPipe : public FileError {
 public:
  ClosedPipe() : FileError("the output pipe was closed") {}
};

/// The whole of a file; `-` is standard input.
std::string readFile(const std::filesystem::path& path);

/// The files of one command. Each is read once, so that it may be a pipe, and all are known, so
/// that none is overwritten. Any thread may use it.
class Files {
 public:
  const std::string& read(const std::filesystem::path& path);

  /// Counts a file as in use without reading it.
  void reserve(const std::filesystem::path& path);

  /// Whether writing here would replace a file that has been read or reserved, under any name.
  bool isInUse(const std::filesystem::path& path) const;

 private:
  mutable std::mutex mutex_;
  std::map<std::filesystem::path, std::optional<std::string>> texts_;
};

/// The start of the file that writing here would replace; empty if it would replace none.
std::string startOfReplaced(const std::filesystem::path& path);

/// Where a report goes. A file is written whole or not at all: the text gathers beside it, and
/// takes its place on `commit`. Every failure is a `FileError`.
class Output {
 public:
  /// An empty path, or `-`, is standard output. A path such as /dev/stderr is that open stream.
  explicit Output(const std::filesystem::path& path = {});
  ~Output();
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;

  void write(std::string_view text);

  /// Makes sure that the text has reached the disk, so that `commit` has no room to run out of.
  void flush();
  void commit();

  bool isTerminal() const;

 private:
  [[noreturn]] void fail() const;

  std::string name_ = "standard output";
  std::filesystem::path target_;
  std::string draft_;  ///< Empty for a stream or a device, which is written directly.
  std::FILE* file_ = stdout;
};

}  // namespace oddsmith
