#include "oddsmith/support/files.hpp"

#include <unistd.h>

#include <array>
#include <cerrno>
#include <memory>
#include <random>
#include <system_error>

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

Output::Output(const fs::path& path) {
  if (path.empty() || path == "-") return;
  name_ = path.string();
  std::error_code ignored;
  const fs::file_status status = fs::status(path, ignored);
  if (fs::exists(status) && !fs::is_regular_file(status)) {
    file_ = std::fopen(path.c_str(), "wb");
  } else {
    if (fs::exists(status) && access(path.c_str(), W_OK) != 0) fail();
    target_ = fs::exists(status) ? fs::canonical(path) : path;  // Write through a link.
    draft_ = target_.parent_path() / fmt::format(".oddsmith-{:08x}.part", std::random_device{}());
    file_ = std::fopen(draft_.c_str(), "wbx");
    if (file_ != nullptr && fs::exists(status)) {
      fs::permissions(draft_, status.permissions(), ignored);
    }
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
