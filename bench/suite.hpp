#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

namespace oddsmith::bench {

/// Jobs that are timed in one run, interleaved, and reported as ratios to each other.
class Suite {
 public:
  /// `units` is how many trials, or other things, one call of `job` does.
  static void time(const std::string& name, double units, std::function<void()> job);

  /// For a job that times itself, and returns units a second.
  static void rate(const std::string& name, std::function<double()> job);

  /// Reports how many times as fast, for each unit, one job is as another.
  void compare(std::string job, std::string yardstick);

  /// Adds to a job's line of the report.
  void remark(const std::string& job, std::string text) { remarks_[job] = std::move(text); }

  /// Takes Google Benchmark's options, such as `--benchmark_filter=squad`.
  int run(int argc, char** argv) const;

 private:
  std::vector<std::pair<std::string, std::string>> comparisons_;
  std::map<std::string, std::string> remarks_;
};

void addSimulations(Suite& suite);
void addSolutions(Suite& suite);
void addGames(Suite& suite);
void addJobs(Suite& suite);
void addLists(Suite& suite);
void addMatches(Suite& suite);
void addRosters(Suite& suite);
void addScaling(Suite& suite);
void addYardsticks(Suite& suite);

}  // namespace oddsmith::bench
