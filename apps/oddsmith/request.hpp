#pragma once

#include "oddsmith/report/report.hpp"
#include "options.hpp"

namespace oddsmith::cli {

/// The options that the commands share: how to work out the answers, and how to show them.
struct Request {
  Request(const Command& command, const Arguments& arguments);

  /// Answers the scenarios and writes the report.
  Exit report(Study::Kind kind, const Scenarios& scenarios) const;

  Inputs options;
  Question question;
  Format format;
  std::filesystem::path output;

 private:
  Exit explain(const Scenarios& scenarios) const;
};

}  // namespace oddsmith::cli
