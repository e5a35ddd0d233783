#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <utility>
#include <vector>

/// The library's whole public interface: a query goes in, and a result comes out.
namespace oddsmith::api {

struct Query {
  std::string model;  ///< Such as "legion" or "d20-duel".

  /// Names and values as on the command line, applied in order: {"aim", "2"}, {"a.hp", "30"}.
  std::vector<std::pair<std::string, std::string>> inputs;

  /// Such as "P(wounds>=3)". The model's headline, if there are none.
  std::vector<std::string> statistics;

  bool exact = false;  ///< Solve instead of simulating; the rest is then unused.
  std::uint64_t trials = 10'000'000;
  std::uint64_t seed = 1;
  unsigned threads = 0;  ///< 0 is all cores. It never changes a result.
};

/// A number with its 95% interval, which has no width if the number is exact.
struct Number {
  double value = 0;
  double low = 0;
  double high = 0;
};

/// One value of a measure.
struct Chance {
  std::int64_t value = 0;
  std::string label;  ///< The name of an outcome, or else the value in digits.
  Number probability;
};

struct Result {
  std::map<std::string, Number> statistics;             ///< By name, written without spaces.
  std::map<std::string, std::vector<Chance>> measures;  ///< By name; the values ascend.
  std::vector<std::string> notes;                       ///< Inputs that had no effect, and why.
  std::uint64_t trials = 0;                             ///< 0 if exact.
};

/// Answers a query. It keeps no state, and may be called from several threads at once.
///
/// Throws `std::invalid_argument`, with a message fit for a user, for a query that cannot be read
/// or is past a limit; and `std::runtime_error` for a file that cannot be read.
[[gnu::visibility("default")]] Result calculate(const Query& query);

}  // namespace oddsmith::api
