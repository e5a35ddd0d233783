#include "oddsmith/check/diff.hpp"

#include "oddsmith/check/check.hpp"
#include "oddsmith/scenarios/files/sheet.hpp"
#include "oddsmith/support/unicode.hpp"

namespace oddsmith {
namespace {

bool isBaseline(Files& files, const std::string& path) {
  if (files::isWorkbook(files, path)) return false;
  return lowerCase(path).ends_with(".json") ||
         trimmed(utf8Text(files.read(path), path)).starts_with('{');
}

}  // namespace

Diff diff(const Request& request, double tolerance, Workspace& workspace,
          const JobControl& control) {
  const Strings& paths = request.files;
  if (paths.size() != 2)
    throw InputError("name two files, the older first; each is a baseline or a scenario file");
  const auto versionIn = [&](const std::string& path) {
    if (isBaseline(workspace.files, path)) return Baseline::load(workspace, path);
    Request one = request;
    one.files = {path};
    // Scenarios without a name are matched by their order, whatever the two files are called.
    const std::string& named =
        isBaseline(workspace.files, paths[1]) || paths[1] == "-" ? paths[0] : paths[1];
    one.stem = std::filesystem::path(named).stem().string();
    return check(one, {.baseline = Baseline()}, workspace, control).current;
  };
  Diff result{
      .before = versionIn(paths[0]), .after = versionIn(paths[1]), .medium = request.medium};
  result.drifts = driftBetween(result.before, result.after, tolerance);
  return result;
}

}  // namespace oddsmith
