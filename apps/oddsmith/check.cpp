#include "check.hpp"

#include <algorithm>
#include <list>

#include "oddsmith/report/check_report.hpp"
#include "request.hpp"
#include "terminal.hpp"

namespace oddsmith::cli {
namespace {

/// A baseline that is about to be recorded for the first time is empty.
std::optional<Baseline> loadBaseline(const Request& request, const Arguments& arguments) {
  const Inputs& options = request.options;
  if (!options.given("baseline") && !arguments.all("baseline").empty())
    throw InputError(
        "--baseline is empty; name the file, or leave the option out to check without one");
  if (!options.given("baseline")) {
    if (options.flag("update") || options.given("tolerance"))
      throw InputError("--update and --tolerance need --baseline FILE");
    return std::nullopt;
  }
  const std::filesystem::path path = options.text("baseline");
  request.files->reserve(path);
  std::error_code error;
  if (std::filesystem::exists(path, error) || error) return Baseline::load(*request.files, path);
  if (options.flag("update")) return Baseline();
  throw FileError("there is no baseline {}; --update records one", path.string());
}

}  // namespace

Exit check(const Command& command, const Arguments& arguments) {
  const Request request(command, arguments);
  const Inputs& options = request.options;
  const Scenarios scenarios = request.loadOperands(arguments);
  const std::optional<Baseline> recorded = loadBaseline(request, arguments);
  if (!recorded && std::ranges::all_of(scenarios, [](const Scenario& each) {
        return each.base->expectations.empty();
      })) {
    throw InputError("there is nothing to check: give a scenario an expect, or use --baseline");
  }

  Output out(request.reportFile("output"));
  std::list<Output> files;
  Output* junit =
      options.given("junit") ? &files.emplace_back(request.reportFile("junit")) : nullptr;
  Output* baseline =
      options.flag("update") ? &files.emplace_back(options.text("baseline")) : nullptr;

  Simulation simulation = request.question.simulation;
  if (recorded && simulation.trials < Baseline::leastTrials) {
    simulation.trials = Baseline::leastTrials;
    tell(
        "note",
        fmt::format("with a baseline there are {} trials at least, since fewer would guard nothing",
                    withThousands(simulation.trials)));
  }
  Check result = checkExpectations(scenarios, simulation, ProgressBar().watch());
  for (const std::string& note : result.study.notes()) tell("note", note);
  if (recorded) {
    const Baseline current = Baseline::of(result.study);
    result.drifts = driftBetween(*recorded, current, options.decimal("tolerance"));
    result.updated = baseline != nullptr;
    if (baseline != nullptr) current.write(*baseline);
  }
  if (junit != nullptr) writeJunit(*junit, result);

  // No file is replaced until everything that could fail has been written.
  for (Output& file : files) file.flush();
  writeCheck(out, result, request.presentation(out, TableKind::Summary));
  stopIfAsked();
  out.commit();
  for (Output& file : files) file.commit();
  return result.passed() ? Exit::Done : Exit::CheckFailed;
}

}  // namespace oddsmith::cli
