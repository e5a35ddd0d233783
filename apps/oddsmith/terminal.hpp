#pragma once

#include <string_view>
#include <thread>

#include "oddsmith/report/layout.hpp"
#include "oddsmith/support/files.hpp"
#include "oddsmith/support/progress.hpp"
#include "options.hpp"

namespace oddsmith::cli {

/// Ctrl-C then asks running work to stop, and a closed pipe or an oversized file is a write error.
void catchSignals();

/// Ends the program by the signal that asked it to stop, if one did. A shell needs that to end a
/// loop.
void dieOfSignal();

/// Keeps a file that is opened later from taking the place of a closed standard stream.
void occupyClosedStreams();

/// For work that Ctrl-C should stop, and that shows no progress.
Watch interruption();

/// Throws `Interrupted` if the user has asked to stop.
void stopIfAsked();

/// Writes all of a command's output.
Exit print(std::string_view text);

/// Prints "kind: message" on standard error.
void tell(std::string_view kind, std::string_view message);

/// Colour and block characters only for a terminal that wants and can show them.
Style styleFor(const Output& output);

/// Draws on standard error while it lives, if that is a terminal and the work outlasts a second.
class ProgressBar {
 public:
  ProgressBar();

  Watch watch();

 private:
  void draw(const std::stop_token& finished) const;

  Progress progress_;
  std::jthread painter_;
};

}  // namespace oddsmith::cli
