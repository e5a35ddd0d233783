#pragma once

#include <string>
#include <vector>

#include "oddsmith/study/answer.hpp"

namespace oddsmith::bench {

struct Workload {
  std::string name;
  std::string path;
  Scenario scenario;
  double (*baseline)(std::uint64_t trials);
};

const std::vector<Workload>& workloads();
const Scenario& workload(std::string_view name);

Scenarios scenariosIn(const std::string& path);
std::shared_ptr<const Model> openModel(std::string_view name, const std::filesystem::path& folder);

/// As users run it, unless they ask for simple play.
Scenario inBestPlay(const Scenario& scenario);

Answer answer(const Scenario& scenario, const AnswerOptions& options);
Program record(const Scenario& scenario);

/// A simulation of the headline's measure alone, as the baselines do.
AnswerOptions headlineOnly(const Scenario& scenario, Simulation simulation);

/// A ratio means nothing unless both sides do the same job, so this throws if `value`, from that
/// many trials, is not the headline.
void requireSameAnswer(std::string_view who, const Scenario& scenario, double value,
                       std::uint64_t trials);

/// Adds as a job the simulation of some millions of trials of a workload, and returns its name.
std::string timeTrials(const std::string& name, double millions);

}  // namespace oddsmith::bench
