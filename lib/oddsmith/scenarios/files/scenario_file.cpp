#include "oddsmith/scenarios/files/draft.hpp"

#include <algorithm>

#include "oddsmith/model/model.hpp"
#include "oddsmith/platform/disk.hpp"
#include "oddsmith/scenarios/files/sheet.hpp"
#include "oddsmith/support/errors.hpp"
#include "oddsmith/support/unicode.hpp"

namespace oddsmith::files {
namespace {

bool isToml(const std::filesystem::path& path, std::string_view text) {
  const std::string ending = lowerCase(path.extension().string());
  if (ending == ".toml" || ending == ".csv" || ending == ".tsv") return ending == ".toml";
  return std::ranges::any_of(split(text, "\n"),
                             [](const std::string& line) { return line.starts_with("[["); });
}

/// Reads a TOML file and, once each, those that it includes.
class Includes {
 public:
  Includes(Files& files, bool hasRoster, Problems& problems)
      : files_(&files), hasRoster_(hasRoster), problems_(&problems) {}

  DraftFile read(std::string_view text, const std::string& name) {
    const std::filesystem::path path = std::filesystem::path(name).lexically_normal();
    chain_.push_back(path.string());
    DraftFile file = readToml(
        text, name,
        [&](const std::string& other) {
          return profilesIn((path.parent_path() / other).lexically_normal().string());
        },
        hasRoster_, *problems_);
    chain_.pop_back();
    return file;
  }

 private:
  Profiles profilesIn(const std::string& path) {
    constexpr std::size_t deepest = 16;
    const std::filesystem::path file = canonicalPath(path);  // It may go by several spellings.
    if (std::ranges::count(chain_, file, canonicalPath) > 0)
      throw InputError("files may not include each other, and here {} includes {}",
                       joined(chain_, " includes "), path);
    if (chain_.size() > deepest)
      throw InputError("includes nest {} files deep at most; do some include each other?", deepest);
    if (!known_.contains(file)) {
      const std::size_t depth = chain_.size();
      problems_->attempt(
          "", [&] { known_[file] = read(utf8Text(files_->read(path), path), path).profiles; });
      chain_.resize(depth);
    }
    return known_[file];
  }

  Files* files_;
  bool hasRoster_;
  Problems* problems_;
  Strings chain_;
  std::map<std::filesystem::path, Profiles> known_;
};

}  // namespace

const Profile& Profiles::named(const std::string& name) const {
  if (const auto found = find(normalName(name)); found != end()) return found->second;
  Strings known;
  for (const auto& each : *this) known.push_back(each.second.name);
  throw InputError("unknown profile {}; {}", inQuotes(name),
                   known.empty() ? "this file has none" : suggestion(name, known));
}

DraftFile readDrafts(Files& files, const std::string& path, const SheetHints& hints,
                     Problems& problems) {
  const std::string name = path == "-" ? "standard input" : path;
  const std::string_view text = isWorkbook(files, path) ? "" : utf8Text(files.read(path), name);
  Includes includes(files, hints.hasRoster, problems);
  DraftFile file = !isWorkbook(files, path) && isToml(path, text)
                       ? includes.read(text, name)
                       : readScenarioSheet(files, path, hints, problems);
  if (file.drafts.empty()) problems.add(name, "there is no scenario to answer");
  return file;
}

std::string_view whatItHolds(const std::filesystem::path& path, std::string_view start,
                             const Catalog& catalog) {
  if (start.empty()) return "";
  if (Catalog::isGameFile(path.string())) return "a game's rules";
  if (start.starts_with("PK\x03\x04") || start.find('\0') != std::string_view::npos)
    return "a workbook, or another file that is not plain text";
  const std::string text = replaced(replaced(lowerCase(start), " ", ""), "\ufeff", "");
  const auto hasLine = [&](std::string_view head) {
    return text.starts_with(head) || text.find('\n' + std::string(head)) != std::string::npos;
  };
  const std::string ending = lowerCase(path.extension().string());
  Strings inputs;
  for (const auto& model : catalog.models()) {
    for (const Input& input : model->inputs) inputs.push_back(input.name);
  }
  if (ending == ".toml" || hasLine("[[scenario") || hasScenarioHeader(text) ||
      ((ending == ".csv" || ending == ".tsv") &&
       hasHeaderOfInputs(replaced(start, "\ufeff", ""), inputs)))
    return "a scenario file";
  const auto has = [&](std::string_view part) { return text.find(part) != std::string::npos; };
  if (has("activations)") || hasLine("https://legionhq2.com/list/")) return "an army list";
  if (!hasLine("{")) return "";
  if (has("\"armyfaction\":")) return "an army list";
  if (has("\"cardname\":")) return "a card file";
  if (has("\"scenarios\":")) return "a baseline";
  return has("\"defenseactions\":") ? "a game's rules" : "";
}

}  // namespace oddsmith::files
