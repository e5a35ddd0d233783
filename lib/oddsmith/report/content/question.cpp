#include "oddsmith/report/content/content.hpp"

namespace oddsmith {

std::vector<std::pair<std::string, std::string>> questionIn(const Request& request) {
  std::vector<std::pair<std::string, std::string>> asked;
  const auto add = [&](const char* setting, const Strings& values) {
    for (const std::string& value : values) {
      if (!value.empty()) asked.emplace_back(setting, value);
    }
  };
  add("model", {request.model});
  add("file", request.files);
  add("link", {request.link.value_or("")});
  asked.insert(asked.end(), request.inputs.begin(), request.inputs.end());
  const RosterOptions& sheets = request.sheets;
  add("set", request.sets);
  add("roster", sheets.rosters);
  add("column", sheets.columns.mapped);
  add("ignore", sheets.columns.ignored);
  add("each", sheets.each);
  add("only", request.only);
  add("vary", request.vary);
  add("versus", request.versus);
  add("best", {sheets.best});
  add("stat", request.statistics);
  add("measure", request.measures);
  add("fair", {sheets.fair});
  add("observed", {sheets.observed});
  add("find", {request.find});
  add("until", {request.until});
  add("at", {request.at.value_or("")});
  for (const auto& [setting, isOn] : {std::pair("worth", request.worth),
                                      {"best-order", request.bestOrder},
                                      {"strategy", request.strategy},
                                      {"sort", request.sort}}) {
    if (isOn) add(setting, {"yes"});
  }
  return asked;
}

}  // namespace oddsmith
