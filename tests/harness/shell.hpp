#pragma once

#include <nlohmann/json.hpp>

#include <filesystem>
#include <string>
#include <string_view>

namespace oddsmith::test {

// Some tests need what not every system has: signals and links, or /dev/full and Linux's `script`.
#ifdef _WIN32
inline constexpr bool onWindows = true;
#else
inline constexpr bool onWindows = false;
#endif
#ifdef __APPLE__
inline constexpr bool onMac = true;
#else
inline constexpr bool onMac = false;
#endif

struct Outcome {
  int status;
  std::string out;
  std::string err;
};

/// A folder of its own in which to use the built program as a user would. It has `oddsmith` on its
/// PATH and a copy of the project's `examples`.
class Shell {
 public:
  Shell();

  /// Also with the files of this folder of `tests/fixtures`.
  explicit Shell(std::string_view fixtures);
  ~Shell();
  Shell(const Shell&) = delete;
  Shell& operator=(const Shell&) = delete;

  Outcome run(std::string_view script) const;

  /// Standard output of a script that must succeed.
  std::string output(std::string_view script) const;

  /// Standard error of a script that must end with status 2.
  std::string refusal(std::string_view script) const;

  /// The `results` of an oddsmith command, given without the program's name.
  nlohmann::json results(const std::string& arguments) const;

  void write(const std::filesystem::path& name, std::string_view text) const;
  std::string read(const std::filesystem::path& name) const;

 private:
  std::filesystem::path root_;
};

/// Of one of the `results` of a JSON report.
double figureIn(const nlohmann::json& result, const std::string& statistic);

std::filesystem::path sourcePath(std::string_view relative);

}  // namespace oddsmith::test
