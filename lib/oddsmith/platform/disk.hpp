#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>

#include "oddsmith/support/errors.hpp"
#include "oddsmith/support/files.hpp"

namespace oddsmith {

/// The reader of the output has gone away, as `head` does. Nobody is left to tell.
class ClosedPipe : public FileError {
 public:
  ClosedPipe() : FileError("the output pipe was closed") {}
};

/// The whole of a file; `-` is standard input.
std::string readFile(const std::filesystem::path& path);

/// One path for all the spellings of a file's path.
std::filesystem::path canonicalPath(const std::filesystem::path& path);

/// Where a file or a folder really is. It need not exist.
std::filesystem::path linksFollowed(const std::filesystem::path& path);

/// Until this is destroyed, other processes wait for their own lock on the same file. It is only
/// advice between them, and does nothing on a file system that has no locks.
std::shared_ptr<void> lockForUpdate(const std::filesystem::path& path);

/// Whether writing to `output` would replace `other`, which may have another name or be `-`.
bool wouldReplace(const std::filesystem::path& output, const std::filesystem::path& other);

/// The start of the file that writing here would replace; empty if it would replace none.
std::string startOfReplaced(const std::filesystem::path& path);

/// A new folder that only this user can read, among the system's temporary files. It is removed
/// with all that is in it.
class ScratchFolder {
 public:
  ScratchFolder();
  ~ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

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
  Sink sink() {
    return [this](std::string_view text) { write(text); };
  }

  /// Makes sure that the text has reached the disk, so that `commit` has no room to run out of.
  void flush();

  /// Nothing may be written after this.
  void commit();

  bool isTerminal() const;

 private:
  [[noreturn]] void fail() const;

  std::string name_ = "standard output";
  std::filesystem::path target_;
  std::filesystem::path draft_;  ///< Empty for a stream or a device, which is written directly.
  std::FILE* file_ = stdout;
};

}  // namespace oddsmith
