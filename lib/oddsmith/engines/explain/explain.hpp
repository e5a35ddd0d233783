#pragma once

#include <map>

#include "oddsmith/program/program.hpp"

namespace oddsmith {

/// One trial, told step by step.
struct Story {
  struct Line {
    std::string text;
    bool isHeading = false;
  };

  std::vector<Line> lines;
  std::map<std::string, std::int64_t> measures;
};

/// Runs one trial, a die at a time, of a program that was recorded with its narration.
Story explain(const Program& program, std::uint64_t seed);

}  // namespace oddsmith
