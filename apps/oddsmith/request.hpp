#pragma once

#include "oddsmith/report/report.hpp"
#include "options.hpp"

namespace oddsmith::cli {

/// The options that the commands share: how to work out the answers, and how to show them.
struct Request {
  Request(const Command& command, const Arguments& arguments);

  Presentation presentation(const Output& out, TableKind usualTable) const;

  /// Answers the scenarios and writes the report.
  Exit report(Study::Kind kind, const Scenarios& scenarios) const;

  /// The scenarios of the files that a command was given, with its `--set` and `--vary`.
  Scenarios loadOperands(const Arguments& arguments) const;

  /// The path that an option names for a report. Call it once every input has been read.
  std::filesystem::path reportFile(std::string_view option) const;

  std::shared_ptr<Files> files = std::make_shared<Files>();
  Inputs options;
  bool makesVariants;  ///< Of its own, to rank them.
  Question question;
  Format format;
  std::filesystem::path output;

 private:
  Exit explain(const Scenarios& scenarios) const;
};

}  // namespace oddsmith::cli
