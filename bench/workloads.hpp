#pragma once

#include <string>
#include <vector>

#include "oddsmith/analysis/answer.hpp"

namespace oddsmith::bench {

struct Workload {
  std::string name;
  Scenario scenario;
  double (*baseline)(std::uint64_t trials);
};

const std::vector<Workload>& workloads();
const Scenario& workload(std::string_view name);

/// A simulation of the headline's measure alone, as the baselines do.
Question headlineOnly(const Scenario& scenario, Simulation simulation);

}  // namespace oddsmith::bench
