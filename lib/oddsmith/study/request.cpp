#include "oddsmith/study/request.hpp"

#include <array>

namespace oddsmith {
namespace {

void requireOnlyStrategy(const Request& request) {
  const std::array<std::pair<const char*, bool>, 13> others{
      {{"strategy", request.strategy && request.at},
       {"worth", request.worth},
       {"best-order", request.bestOrder},
       {"find", !request.find.empty() || !request.until.empty()},
       {"stat", !request.statistics.empty()},
       {"measure", !request.measures.empty()},
       {"table", request.table.has_value()},
       {"explain", request.method == Method::Explain},
       {"precision", request.precision.has_value()},
       {"trials", request.method == Method::Simulate},
       {"sort", request.sort},
       {"best", !request.sheets.best.empty()},
       {"fair", !request.sheets.fair.empty()}}};
  for (const auto& [name, isGiven] : others) {
    if (isGiven)
      throw InputError(
          Diagnostic{.context = {Phrase::naming(request.at ? "at" : "strategy")},
                     .message = "this shows the exact best play for the goal, and nothing else",
                     .hints = {{"leave out ", name}}});
  }
}

/// Refuses each of the other settings that is given beside this one.
void requireWithout(const char* setting, const std::vector<std::pair<const char*, bool>>& others) {
  for (const auto& [name, isGiven] : others) {
    if (isGiven)
      throw InputError(Diagnostic{.context = {Phrase::naming(setting)},
                                  .message = "this asks a question of its own",
                                  .hints = {{"leave out ", name}}});
  }
}

}  // namespace

void requireCompatible(const Request& request) {
  const RosterOptions& sheets = request.sheets;
  const bool finds = !request.find.empty() || !request.until.empty();
  const bool explains = request.method == Method::Explain;
  if (request.asksForStrategy()) requireOnlyStrategy(request);
  if (request.falseAlarm && sheets.observed.empty())
    throw withHint("a false alarm rate is for a log", {"name one with ", "observed"});
  if (explains)
    requireWithout("explain", {{"best", !sheets.best.empty()},
                               {"sort", request.sort},
                               {"worth", request.worth && !sheets.each.empty()}});
  if (finds) requireWithout("find", {{"sort", request.sort}});
  const std::vector<std::pair<const char*, bool>> others{{"find", finds},
                                                         {"worth", request.worth},
                                                         {"best-order", request.bestOrder},
                                                         {"versus", !request.versus.empty()},
                                                         {"explain", explains}};
  if (!sheets.fair.empty()) requireWithout("fair", others);
  if (!request.joint.empty())
    requireWithout("joint", {{"find", finds},
                             {"worth", request.worth},
                             {"best-order", request.bestOrder},
                             {"explain", explains},
                             {"fair", !sheets.fair.empty()},
                             {"observed", !sheets.observed.empty()},
                             {"stat", !request.statistics.empty() && sheets.best.empty()},
                             {"measure", !request.measures.empty()},
                             {"table", request.table.has_value()},
                             {request.at ? "at" : "strategy", request.asksForStrategy()}});
  if (sheets.observed.empty()) return;
  requireWithout("observed", others);
  requireWithout("observed", {{"vary", !request.vary.empty()},
                              {"each", !sheets.each.empty()},
                              {"best", !sheets.best.empty()},
                              {"fair", !sheets.fair.empty()},
                              {"stat", !request.statistics.empty()},
                              {"measure", !request.measures.empty()},
                              {"table", request.table.has_value()},
                              {"sort", request.sort},
                              {"strategy", request.asksForStrategy()}});
}

}  // namespace oddsmith
