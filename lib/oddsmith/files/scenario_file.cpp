#include "oddsmith/files/draft.hpp"

#include <algorithm>

#include "oddsmith/support/errors.hpp"
#include "oddsmith/support/unicode.hpp"

namespace oddsmith::files {
namespace {

void requireUtf8(std::string_view text, const std::string& name) {
  const std::size_t end = std::min(validUtf8Length(text), text.find('\0'));
  if (end == text.size()) return;
  throw InputError(
      "{}:{}: this is not UTF-8 text; save the file as UTF-8 (in Excel, as \"CSV UTF-8\")", name,
      1 + std::ranges::count(text.substr(0, end), '\n'));
}

bool isToml(const std::filesystem::path& path, std::string_view text) {
  const std::string ending = lowerCase(path.extension().string());
  if (ending == ".toml" || ending == ".csv" || ending == ".tsv") return ending == ".toml";
  return std::ranges::any_of(split(text, "\n"),
                             [](const std::string& line) { return line.starts_with("[["); });
}

}  // namespace

DraftFile readDrafts(Files& files, const std::string& path, const Strings& models,
                     Problems& problems) {
  constexpr std::string_view byteOrderMark = "\ufeff";
  const std::string name = path == "-" ? "standard input" : path;
  const std::string& bytes = files.read(path);
  const std::string_view text =
      std::string_view(bytes).substr(bytes.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
  requireUtf8(text, name);
  DraftFile file =
      isToml(path, text) ? readToml(text, name, problems) : readCsv(text, name, models, problems);
  if (file.drafts.empty()) problems.add(name, "there is no scenario to answer");
  return file;
}

std::string_view whatItHolds(const std::filesystem::path& path, std::string_view start) {
  if (start.empty()) return "";
  const std::string text = replaced(replaced(lowerCase(start), " ", ""), "\ufeff", "");
  const auto hasLine = [&](std::string_view head) {
    return text.starts_with(head) || text.find('\n' + std::string(head)) != std::string::npos;
  };
  if (lowerCase(path.extension().string()) == ".toml" || hasLine("[[scenario") ||
      hasScenarioHeader(text))
    return "a scenario file";
  if (!hasLine("{")) return "";
  if (text.find("\"scenarios\":") != std::string::npos) return "a baseline";
  return text.find("\"defenseactions\":") != std::string::npos ? "a game's rules" : "";
}

}  // namespace oddsmith::files
