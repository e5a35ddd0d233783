#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "oddsmith/oddsmith.h"

/// The library's interface for C++. `calculate` answers one query; `run` and `report` do all
/// that the command line's questions do.
namespace oddsmith::api {

struct Query {
  std::string model;  ///< Such as "legion", "d20-duel", or the path of a game: "risk.odds".

  /// Names and values as on the command line, applied in order: {"aim", "2"}, {"a.hp", "30"}.
  std::vector<std::pair<std::string, std::string>> inputs;

  /// Such as "P(wounds>=3)". The model's headline, if there are none.
  std::vector<std::string> statistics;

  bool exact = false;                 ///< Solve instead of simulating; the rest is then unused.
  std::uint64_t trials = 10'000'000;  ///< Left at this, it is lowered for very costly trials.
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
  std::map<std::string, Number> statistics;             ///< By name, as reports spell it.
  std::map<std::string, std::vector<Chance>> measures;  ///< By name; the values ascend.
  std::vector<std::string> notes;  ///< What was not used, had no effect, or is not modelled.
  std::uint64_t trials = 0;        ///< 0 if exact.
};

/// Answers a query. It keeps no state, and may be called from several threads at once.
///
/// Throws `std::invalid_argument`, with a message fit for a user, for a query that cannot be read
/// or is past a limit, or has several answers as a match does; and `std::runtime_error` for a file
/// that cannot be read.
ODDSMITH_API Result calculate(const Query& query);

/// A query with more to it. Each member takes what the option of that name does.
struct Request {
  Query query;  ///< Its `model` and `inputs` stay empty if there are `files`.

  std::vector<std::string> files;   ///< TOML or CSV scenario files.
  std::vector<std::string> set;     ///< "cover=heavy", for each of their scenarios.
  std::vector<std::string> vary;    ///< "aim=0..3"
  std::vector<std::string> versus;  ///< "aim=2 blast"
  bool worth = false;               ///< This and the next solve exactly where that fits.
  bool bestOrder = false;
  bool explain = false;

  /// Gets the share that is done. Any thread may call it, but only one at a time.
  std::function<void(double)> onProgress;

  /// Set it from any thread to end the work with `Cancelled`.
  const std::atomic<bool>* cancel = nullptr;

  std::vector<std::string> only;    ///< The names of the scenarios to take from the files.
  std::vector<std::string> ignore;  ///< Columns of a sheet.
  std::string find;   ///< "a.hp=1..100". The answers are the values that it finds, if any.
  std::string until;  ///< "P(winner=a)=50%"
};

class ODDSMITH_API Cancelled : public std::runtime_error {
 public:
  Cancelled() : std::runtime_error("cancelled") {}
};

/// A table in the game's own terms, such as the advice on dice that were rolled.
struct Section {
  std::string title;
  std::vector<std::vector<std::string>> rows;
};

/// The result for one scenario of a request.
struct Answer : Result {
  std::string name;
  std::map<std::string, Number> differences;  ///< From the first answer of a comparison or ranking.
  std::vector<Section> sections;              ///< If it is the only answer.
  std::vector<std::string> explanation;       ///< The lines of an explained trial.
  std::optional<std::string> absence;         ///< Why it has no statistics: "never", "too large".
};

/// Answers a request, and throws as `calculate` does.
ODDSMITH_API std::vector<Answer> run(const Request& request);

/// The report that the command line would print. `format` and `table` are as its options.
ODDSMITH_API std::string report(const Request& request, const std::string& format = "text",
                                const std::string& table = "");

}  // namespace oddsmith::api
