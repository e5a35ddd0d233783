#pragma once

#include <cstdint>

/// For each workload, the loop that a competent programmer would write for it alone: scalar,
/// `pcg32`, one thread. Each tallies its headline measure and returns the headline statistic, which
/// the benchmark checks against the kernel's. They are never slowed to flatter a ratio.
namespace oddsmith::bench {

double squadBaseline(std::uint64_t trials);
double hordeBaseline(std::uint64_t trials);
double riposteBaseline(std::uint64_t trials);
double duelBaseline(std::uint64_t trials);
double shieldwallBaseline(std::uint64_t trials);

/// The random bits in the dice that a trial of squad rolls, on average.
double squadBitsPerTrial();

}  // namespace oddsmith::bench
