#include "oddsmith/platform/disk.hpp"

#include <unistd.h>

#include <array>
#include <cerrno>
#include <fstream>
#include <memory>
#include <random>
#include <system_error>

#include "oddsmith/support/numbers.hpp"

namespace oddsmith {
namespace {

namespace fs = std::filesystem;

std::string lastSystemError() { return std::generic_category().message(errno); }

struct Closer {
  void operator()(std::FILE* file) const {
    if (file != stdin) static_cast<void>(std::fclose(file));
  }
};

/// Where a path leads.
struct Destination {
  fs::path path;                  ///< With its links followed, even to a file that is not there.
  std::optional<int> descriptor;  ///< If it names a stream that is already open.

  explicit Destination(const fs::path& given) : path(fs::absolute(given)) {
    constexpr int mostLinks = 40;
    std::error_code error;
    for (int links = 0; links < mostLinks; ++links) {
      if (fs::equivalent(path.parent_path(), "/dev/fd", error)) {
        descriptor = readInteger(path.filename().string());
        return;
      }
      if (!fs::is_symlink(path, error)) break;
      path = path.parent_path() / fs::read_symlink(path, error);
    }
    if (const fs::path plain = fs::weakly_canonical(path, error); !error) path = plain;
  }

  /// Whether writing puts a new file here, and does not add to a stream or a device.
  bool isReplaced() const {
    std::error_code ignored;
    const fs::file_type type = fs::status(path, ignored).type();
    return !descriptor && (type == fs::file_type::regular || type == fs::file_type::not_found);
  }
};

}  // namespace

std::string readFile(const fs::path& path) {
  const std::unique_ptr<std::FILE, Closer> file(path == "-" ? stdin
                                                            : std::fopen(path.c_str(), "rb"));
  std::string text;
  std::array<char, BUFSIZ> block{};
  while (file && std::feof(file.get()) == 0 && std::ferror(file.get()) == 0) {
    text.append(block.data(), std::fread(block.data(), 1, block.size(), file.get()));
    if (text.size() > maxFileBytes) {
      throw InputError("{}: a file has at most {} MiB", path.string(), maxFileBytes >> 20U);
    }
  }
  if (!file || std::ferror(file.get()) != 0) {
    throw FileError("cannot read {}: {}", path.string(), lastSystemError());
  }
  return text;
}

bool wouldReplace(const fs::path& output, const fs::path& other) {
  const Destination target(output);
  const fs::path used = other == "-" ? "/dev/stdin" : other;
  std::error_code ignored;
  return target.isReplaced() &&
         (fs::equivalent(used, output, ignored) || Destination(used).path == target.path);
}

std::string startOfReplaced(const fs::path& path) {
  constexpr std::size_t length = std::size_t{1} << 20U;
  if (!Destination(path).isReplaced()) return "";
  std::string start(length, '\0');
  start.resize(static_cast<std::size_t>(
      std::ifstream(path, std::ios::binary).read(start.data(), length).gcount()));
  return start;
}

Output::Output(const fs::path& path) {
  if (path.empty() || path == "-") return;
  name_ = path.string();
  const Destination destination(path);
  if (destination.descriptor) {
    file_ = fdopen(dup(*destination.descriptor), "wb");
  } else if (!destination.isReplaced()) {
    file_ = std::fopen(path.c_str(), "wb");
  } else {
    std::error_code ignored;
    const fs::file_status status = fs::status(path, ignored);
    if (fs::exists(status) && access(path.c_str(), W_OK) != 0) fail();
    target_ = destination.path;
    draft_ = target_.parent_path() / fmt::format(".oddsmith-{:08x}.part", std::random_device{}());
    file_ = std::fopen(draft_.c_str(), "wbx");
    if (file_ != nullptr && fs::exists(status))
      fs::permissions(draft_, status.permissions(), ignored);
  }
  if (file_ == nullptr) fail();
}

Output::~Output() {
  if (file_ != stdout) static_cast<void>(std::fclose(file_));
  if (!draft_.empty()) static_cast<void>(std::remove(draft_.c_str()));
}

void Output::write(std::string_view text) {
  if (!text.empty() && std::fwrite(text.data(), 1, text.size(), file_) != text.size()) fail();
}

void Output::flush() {
  if (std::fflush(file_) != 0 || (!draft_.empty() && fsync(fileno(file_)) != 0)) fail();
}

void Output::commit() {
  flush();
  if (!draft_.empty() && std::rename(draft_.c_str(), target_.c_str()) != 0) fail();
  draft_.clear();
}

bool Output::isTerminal() const { return isatty(fileno(file_)) != 0; }

void Output::fail() const {
  if (errno == EPIPE) throw ClosedPipe();
  throw FileError("cannot write {}: {}", name_, lastSystemError());
}

}  // namespace oddsmith
