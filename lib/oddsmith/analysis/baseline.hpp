#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "oddsmith/analysis/study.hpp"
#include "oddsmith/support/files.hpp"

namespace oddsmith {

/// The recorded distributions of some scenarios, to hold later ones against.
struct Baseline {
  static constexpr int format = 1;

  struct Entry {
    const Model* model = nullptr;
    std::map<std::string, std::string> inputs;
    Distributions distributions;
  };

  std::map<std::string, Entry> entries;  ///< By title.

  static Baseline of(const Study& study);

  /// Refuses a file that is damaged or has a newer format.
  static Baseline load(const std::filesystem::path& path);

  /// Sorted, with one number a line, so that a change makes a small diff.
  void write(Output& out) const;
};

}  // namespace oddsmith
