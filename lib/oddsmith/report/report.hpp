#pragma once

#include "oddsmith/report/content/content.hpp"
#include "oddsmith/report/formats/writer.hpp"

namespace oddsmith {

struct Format {
  std::string name;
  Strings endings;  ///< Of its files.
  Medium medium;
  Writer* write;

  /// Text comes first.
  static const std::vector<Format>& all();
  static Strings names();

  /// Throws an `InputError` if there is none of this name.
  static const Format& named(std::string_view name);

  /// Null if the file's ending stands for none.
  static const Format* ofFile(const std::filesystem::path& path);
};

/// JUnit XML: a test case for each expectation, and for each scenario of the baseline.
void writeJunit(const Sink& out, const Check& check);

}  // namespace oddsmith
