#pragma once

#include <chrono>
#include <string_view>

#include "commands.hpp"
#include "oddsmith/platform/disk.hpp"
#include "oddsmith/report/formats/terminal_text.hpp"

namespace oddsmith::cli {

/// Writes all of a command's output.
Exit print(std::string_view text);

/// Prints "kind: message" on standard error.
void tell(std::string_view kind, std::string_view message);

/// Colour and block characters only for a terminal that wants and can show them.
Style styleFor(const Output& output);

/// Draws on standard error while it lives, if that is a terminal and the work outlasts a second.
class ProgressBar {
 public:
  ProgressBar() = default;
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar();

  /// Ctrl-C stops the job.
  JobControl control();

 private:
  using Clock = std::chrono::steady_clock;

  Clock::time_point nextDrawing_ = Clock::now() + std::chrono::seconds(1);
  bool isDrawn_ = false;
};

}  // namespace oddsmith::cli
