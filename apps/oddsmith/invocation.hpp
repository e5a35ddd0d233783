#pragma once

#include <list>

#include "oddsmith/report/report.hpp"
#include "terminal.hpp"

namespace oddsmith::cli {

/// A command's options and files. It keeps the files that are written apart from all others.
class Invocation {
 public:
  Invocation(const Command& command, const Arguments& arguments);

  /// Opens the file that an option names, before the work, so that a missing folder shows at once.
  Output& open(const std::string& option);

  void write(Output& out, Document document) const;

  /// No file is replaced until everything that could fail has been written.
  void commit();

  const Inputs options;
  const Format& format;
  const Request request;
  Workspace workspace;

 private:
  void requireUnharmed(const std::filesystem::path& path, const std::string& ownOption = "") const;

  std::map<std::string, std::filesystem::path> written_;  ///< By option.
  std::list<Output> outputs_;
};

}  // namespace oddsmith::cli
