// Two more things to hold squad against: NumPy, and the generator itself.

#include <fmt/format.h>

#include <sstream>

#include "baselines.hpp"
#include "oddsmith/engines/simulation/kernels/kernels.hpp"
#include "process.hpp"
#include "suite.hpp"
#include "workloads.hpp"

namespace oddsmith::bench {
namespace {

/// Debian's NumPy belongs to the system's Python. OpenBLAS plays no part in the script.
const std::string python = "/usr/bin/python3";

double numpyRate() {
  double rate = 0;
  double mean = 0;
  std::istringstream(lastLineOf(python + " '" ODDSMITH_SOURCE_DIR "/bench/squad_numpy.py'")) >>
      rate >> mean;
  requireSameAnswer("NumPy", workload("squad"), mean, 1U << 20U);
  return rate;
}

bool hasNumpy() {
  return lastLineOf(python + " -c 'import numpy; print(1)' 2>/dev/null || true") == "1\n";
}

}  // namespace

void addYardsticks(Suite& suite) {
  using namespace sliced;
  const Kernels& kernels = availableKernels().front();
  const std::string kernel = "squad " + kernels.name;
  if (hasNumpy()) {
    Suite::rate("squad NumPy", numpyRate);
    suite.compare("squad NumPy", "squad baseline");
    suite.compare(kernel, "squad NumPy");
  } else {
    fmt::print("NumPy is skipped: python3-numpy is not installed.\n");
  }

  // As many trials as the raw bits would pay for, if none were wasted and all else were free.
  constexpr std::size_t planes = 10'000;
  const double bits = squadBitsPerTrial();
  Suite::time("squad limit", planes * batchSize / bits, [&kernels, sameRow = Nodes(planes)] {
    DiceSource source(1);
    Plane row;
    kernels.draw(&row, sameRow, {}, row, source);
  });
  suite.remark("squad limit", fmt::format("{:.1f} bits a trial", bits));
  suite.compare("squad limit", "squad baseline");
  suite.compare(kernel, "squad limit");
}

}  // namespace oddsmith::bench
