#include "oddsmith/platform/disk.hpp"

#include <array>
#include <cerrno>
#include <memory>
#include <random>
#include <system_error>
#include <utility>

#include "oddsmith/platform/os.hpp"

namespace oddsmith {
namespace {

namespace fs = std::filesystem;

std::string lastSystemError() { return std::generic_category().message(errno); }

struct Closer {
  void operator()(std::FILE* file) const {
    if (file != stdin) static_cast<void>(std::fclose(file));
  }
};

}  // namespace

std::string readFile(const fs::path& path) {
  const std::unique_ptr<std::FILE, Closer> file(path == "-" ? stdin
                                                            : os::open(path, os::Access::Read));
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

fs::path canonicalPath(const fs::path& path) { return os::Destination(path).path; }

fs::path linksFollowed(const fs::path& path) {
  std::error_code error;
  fs::path real = fs::weakly_canonical(fs::absolute(path, error), error);
  if (error) throw FileError("cannot read {}: {}", path.string(), error.message());
  return real;
}

std::shared_ptr<void> lockForUpdate(const fs::path& path) {
  return os::lockFolder(canonicalPath(path).parent_path());  // The file itself gets replaced.
}

bool wouldReplace(const fs::path& output, const fs::path& other) {
  const os::Destination target(output);
  if (!target.isReplaced) return false;
  std::error_code ignored;
  return other == "-"
             ? os::isStandardInput(output)
             : fs::equivalent(other, output, ignored) || os::Destination(other).path == target.path;
}

std::string startOfReplaced(const fs::path& path) {
  constexpr std::size_t length = std::size_t{1} << 20U;
  const std::unique_ptr<std::FILE, Closer> file(
      os::Destination(path).isReplaced ? os::open(path, os::Access::Read) : nullptr);
  if (!file) return "";
  std::string start(length, '\0');
  start.resize(std::fread(start.data(), 1, length, file.get()));
  return start;
}

ScratchFolder::ScratchFolder() {
  std::error_code error;
  path_ = fs::temp_directory_path(error) / fmt::format("oddsmith-{:08x}", std::random_device{}());
  if (error || !fs::create_directory(path_, error))
    throw FileError("cannot make a temporary folder: {}", error.message());
  fs::permissions(path_, fs::perms::owner_all, error);
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

Output::Output(const fs::path& path) {
  if (path.empty() || path == "-") return;
  name_ = path.string();
  const os::Destination destination(path);
  if (destination.descriptor) {
    file_ = os::openCopyOf(*destination.descriptor);
  } else if (!destination.isReplaced) {
    file_ = os::open(path, os::Access::Write);
  } else {
    std::error_code ignored;
    const fs::file_status status = fs::status(path, ignored);
    if (fs::exists(status) && !os::mayWrite(path)) fail();
    target_ = destination.path;
    draft_ = target_.parent_path() / fmt::format(".oddsmith-{:08x}.part", std::random_device{}());
    file_ = os::open(draft_, os::Access::CreateNew);
    if (file_ != nullptr && fs::exists(status))
      fs::permissions(draft_, status.permissions(), ignored);
  }
  if (file_ == nullptr) fail();
}

Output::~Output() {
  if (file_ != stdout && file_ != nullptr) static_cast<void>(std::fclose(file_));
  std::error_code ignored;
  if (!draft_.empty()) fs::remove(draft_, ignored);
}

void Output::write(std::string_view text) {
  if (!text.empty() && !os::write(file_, text)) fail();
}

void Output::flush() {
  if (std::fflush(file_) != 0 || (!draft_.empty() && !os::syncToDisk(file_))) fail();
}

void Output::commit() {
  flush();
  if (draft_.empty()) return;
  if (std::fclose(std::exchange(file_, nullptr)) != 0 || !os::replace(draft_, target_)) fail();
  draft_.clear();
}

bool Output::isTerminal() const { return os::isTerminal(file_); }

void Output::fail() const {
  if (errno == EPIPE) throw ClosedPipe();
  throw FileError("cannot write {}: {}", name_, lastSystemError());
}

}  // namespace oddsmith
