#include "oddsmith/platform/process.hpp"

#include <fcntl.h>
#include <langinfo.h>
#include <unistd.h>

#include <clocale>
#include <csignal>
#include <ctime>
#include <limits>
#include <string_view>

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

void occupyClosedStreams() {
  // Opened the wrong way round, they fail as closed ones do.
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
  }
}

const std::atomic<bool>& stopRequest() { return stopAsked; }

bool standardErrorIsTerminal() { return isatty(STDERR_FILENO) != 0; }

bool localeIsUtf8() {
  const locale_t locale = newlocale(LC_CTYPE_MASK, "", nullptr);
  if (locale == nullptr) return false;
  const bool isUtf8 = std::string_view(nl_langinfo_l(CODESET, locale)) == "UTF-8";
  freelocale(locale);
  return isUtf8;
}

}  // namespace oddsmith
