#include <fcntl.h>
#include <langinfo.h>
#include <sys/file.h>
#include <unistd.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif

#include <clocale>
#include <csignal>
#include <cstdlib>
#include <ctime>
#include <limits>

#include "oddsmith/platform/os.hpp"
#include "oddsmith/platform/process.hpp"
#include "oddsmith/support/numbers.hpp"

namespace oddsmith {
namespace {

std::atomic<bool> stopAsked{false};
std::atomic<int> stopSignal{0};
std::atomic<std::time_t> askedAt{std::numeric_limits<std::time_t>::max() - 1};

}  // namespace

void catchSignals() {
  struct sigaction action {};
  action.sa_handler = [](int number) {
    // Tools such as timeout signal twice in an instant; a person who does it later is out of
    // patience.
    const std::time_t now = std::time(nullptr);
    stopSignal = number;
    if (!stopAsked.exchange(true)) askedAt = now;
    if (now > askedAt + 1) dieOfSignal();
  };
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction before {};
    sigaction(signal, nullptr, &before);
    if (signal != SIGHUP || before.sa_handler != SIG_IGN)
      sigaction(signal, &action, nullptr);  // nohup
  }
  action.sa_handler = SIG_IGN;
  for (const int signal : {SIGPIPE, SIGXFSZ}) sigaction(signal, &action, nullptr);
}

void dieOfSignal() {
  if (stopSignal == 0) return;
  static_cast<void>(std::signal(stopSignal, SIG_DFL));
  static_cast<void>(std::raise(stopSignal));
}

void prepareStreams() {
  // A file that is opened later must not take the place of a closed one. Opened the wrong way
  // round, they fail as closed ones do.
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
  }
}

const std::atomic<bool>& stopRequest() { return stopAsked; }

bool terminalShowsUnicode() {
  const locale_t locale = newlocale(LC_CTYPE_MASK, "", nullptr);
  if (locale == nullptr) return false;
  const bool isUtf8 = std::string_view(nl_langinfo_l(CODESET, locale)) == "UTF-8";
  freelocale(locale);
  return isUtf8;
}

bool terminalShowsColour() { return environmentVariable("TERM") != "dumb"; }

Strings argumentsOf(int count, char** words) { return {words + 1, words + count}; }

std::string environmentVariable(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets any.
  return value == nullptr ? "" : value;
}

namespace os {

namespace fs = std::filesystem;

Destination::Destination(const fs::path& given) : path(fs::absolute(given)) {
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
  const fs::file_type type = fs::status(path, error).type();
  isReplaced = type == fs::file_type::regular || type == fs::file_type::not_found;
}

std::FILE* open(const fs::path& path, Access access) {
  return std::fopen(path.c_str(), access == Access::Read    ? "rb"
                                  : access == Access::Write ? "wb"
                                                            : "wbx");
}

std::FILE* openCopyOf(int descriptor) { return fdopen(dup(descriptor), "wb"); }

bool isStandardInput(const fs::path& path) {
  std::error_code ignored;
  return fs::equivalent("/dev/stdin", path, ignored);
}

bool mayWrite(const fs::path& path) { return access(path.c_str(), W_OK) == 0; }

bool write(std::FILE* file, std::string_view text) {
  return std::fwrite(text.data(), 1, text.size(), file) == text.size();
}

bool syncToDisk(std::FILE* file) { return fsync(fileno(file)) == 0; }

bool replace(const fs::path& from, const fs::path& to) {
  return std::rename(from.c_str(), to.c_str()) == 0;
}

bool isTerminal(std::FILE* file) { return isatty(fileno(file)) != 0; }

std::shared_ptr<void> lockFolder(const fs::path& folder) {
  const int descriptor = ::open(folder.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) return nullptr;
  flock(descriptor, LOCK_EX);
  return {nullptr, [descriptor](void* /*nothing*/) { close(descriptor); }};
}

}  // namespace os
}  // namespace oddsmith
