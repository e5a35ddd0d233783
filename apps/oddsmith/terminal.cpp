#include "terminal.hpp"

#include <fcntl.h>
#include <langinfo.h>
#include <unistd.h>

#include <chrono>
#include <clocale>
#include <condition_variable>
#include <csignal>
#include <cstdlib>
#include <ctime>
#include <limits>

namespace oddsmith::cli {
namespace {

std::atomic<bool> stopAsked{false};
std::atomic<int> stopSignal{0};
std::atomic<std::time_t> askedAt{std::numeric_limits<std::time_t>::max() - 1};

void toStandardError(const std::string& text) {
  static_cast<void>(std::fputs(text.c_str(), stderr));
}

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

bool localeIsUtf8() {
  const locale_t locale = newlocale(LC_CTYPE_MASK, "", nullptr);
  if (locale == nullptr) return false;
  const bool isUtf8 = std::string_view(nl_langinfo_l(CODESET, locale)) == "UTF-8";
  freelocale(locale);
  return isUtf8;
}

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

Watch interruption() { return {&stopAsked}; }

void stopIfAsked() {
  if (stopAsked) throw Interrupted();
}

Exit print(std::string_view text) {
  Output out;
  out.write(text);
  out.commit();
  return Exit::Done;
}

void tell(std::string_view kind, std::string_view message) {
  // A line that starts with a space quotes the input, and must stay in step with the ^ below it.
  const std::string whole = fmt::format("{}: {}\n", kind, message);
  for (std::size_t start = 0; start < whole.size();) {
    const std::size_t end = whole.find('\n', start);
    const std::string line = printable(whole.substr(start, end - start));
    toStandardError(isatty(STDERR_FILENO) != 0 && !line.starts_with(' ') ? paragraph(line)
                                                                         : line + '\n');
    start = end + 1;
  }
}

Style styleFor(const Output& output) {
  if (!output.isTerminal()) return {};
  return {.colour = environment("NO_COLOR").empty() && environment("TERM") != "dumb",
          .unicode = localeIsUtf8()};
}

ProgressBar::ProgressBar() {
  if (isatty(STDERR_FILENO) != 0) {
    painter_ = std::jthread([this](const std::stop_token& finished) { draw(finished); });
  }
}

Watch ProgressBar::watch() { return {&stopAsked, &progress_}; }

void ProgressBar::draw(const std::stop_token& finished) const {
  using namespace std::chrono_literals;
  constexpr std::size_t length = 40;
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any alarm;
  const auto finishesWithin = [&](auto time) {
    return alarm.wait_for(lock, finished, time, [&] { return finished.stop_requested(); });
  };

  if (finishesWithin(1s)) return;
  do {
    const double share = std::min(1.0, static_cast<double>(progress_.done) /
                                           std::max(1.0, static_cast<double>(progress_.total)));
    const std::string done(static_cast<std::size_t>(share * length), '#');
    toStandardError(fmt::format("\r[{:<{}}] {:3.0f}%", done, length, share * 100));
  } while (!finishesWithin(100ms));
  toStandardError(fmt::format("\r{:{}}\r", "", length + 8));
}

}  // namespace oddsmith::cli
