// The commands that answer scenarios.

#include "invocation.hpp"
#include "oddsmith/games/catalog.hpp"
#include "oddsmith/report/content/summary_tables.hpp"

namespace oddsmith::cli {
namespace {

namespace fs = std::filesystem;

/// Another run may have updated other scenarios since this one read the file.
Baseline mergedIntoLatest(const fs::path& path, const Check& check) {
  Workspace fresh{builtInModels(), Files(readFile, linksFollowed)};
  std::error_code ignored;
  Baseline latest = fs::exists(path, ignored) ? Baseline::load(fresh, path) : Baseline();
  latest.takeEntriesOf(check.study, check.current);
  return latest;
}

CheckOptions readCheckOptions(Invocation& call, const Arguments& arguments) {
  const Inputs& options = call.options;
  CheckOptions result{.tolerance = options.decimal("tolerance"), .update = options.flag("update")};
  const fs::path path = options.text("baseline");
  if (path.empty()) {
    if (!arguments.all("baseline").empty())
      throw InputError(
          "--baseline is empty; name the file, or leave the option out to check without one");
    if (result.update || options.given("tolerance"))
      throw InputError("--update and --tolerance need --baseline FILE");
    return result;
  }
  std::error_code error;
  const bool exists = fs::exists(path, error) || error;
  if (!exists && !result.update)
    throw FileError("there is no baseline {}; --update records one", path.string());
  result.baseline = exists ? Baseline::load(call.workspace, path) : Baseline();
  return result;
}

}  // namespace

Exit report(const Command& command, const Arguments& arguments) {
  Invocation call(command, arguments);
  Output& out = call.open("output");
  const Study study = run(call.request, call.workspace, ProgressBar().control());
  for (const std::string& note : study.notes()) tell("note", note);
  for (const std::string& caveat : study.plan.showsOnlyHeadlines() ? caveatsOn(study) : Strings())
    tell("note", caveat);

  if (study.interrupted) {
    if (call.format.medium == Medium::Workbook) throw Interrupted();
    // A partial result must not replace a file, so it goes to standard output.
    Output screen;
    call.write(screen, documentOf(study));
    screen.commit();
    const std::string_view file = call.options.text("output");
    tell("note", fmt::format("interrupted; this reports the {} done so far{}",
                             study.purpose == Purpose::Single ? "trials" : "scenarios",
                             file.empty() ? "" : fmt::format(", and {} is left as it was", file)));
    return Exit::Interrupted;
  }
  call.write(out, documentOf(study));
  call.commit();
  study.throwIfAnyRefused();
  return std::ranges::all_of(study.logs, &LogVerdict::passed) ? Exit::Done : Exit::CheckFailed;
}

Exit reportCheck(const Command& command, const Arguments& arguments) {
  Invocation call(command, arguments);
  Output& out = call.open("output");
  Output* junit = call.options.given("junit") ? &call.open("junit") : nullptr;
  const CheckOptions options = readCheckOptions(call, arguments);
  Output* baseline = options.update ? &call.open("baseline") : nullptr;

  const Check result = check(call.request, options, call.workspace, ProgressBar().control());
  for (const std::string& note : result.notes) tell("note", note);
  std::shared_ptr<void> lock;
  if (baseline != nullptr) {
    const fs::path path = call.options.text("baseline");
    lock = lockForUpdate(path);
    baseline->write(call.request.only.empty() ? result.current.text()
                                              : mergedIntoLatest(path, result).text());
  }
  if (junit != nullptr) writeJunit(junit->sink(), result);
  call.write(out, documentOf(result, asOption));
  call.commit();
  return result.passed() ? Exit::Done : Exit::CheckFailed;
}

Exit reportDiff(const Command& command, const Arguments& arguments) {
  Invocation call(command, arguments);
  Output& out = call.open("output");
  call.write(out, documentOf(diff(call.request, call.options.decimal("tolerance"), call.workspace,
                                  ProgressBar().control())));
  call.commit();
  return Exit::Done;
}

}  // namespace oddsmith::cli
