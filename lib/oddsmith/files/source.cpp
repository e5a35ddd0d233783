#include "oddsmith/files/source.hpp"

#include <algorithm>
#include <locale>

#include "oddsmith/support/files.hpp"

namespace oddsmith::files {
namespace {

void requireUtf8(std::string_view text, const std::string& name) {
  const auto& utf8 =
      std::use_facet<std::codecvt<char32_t, char8_t, std::mbstate_t>>(std::locale::classic());
  std::mbstate_t state{};
  const auto* bytes = reinterpret_cast<const char8_t*>(text.data());
  const auto valid =
      static_cast<std::size_t>(utf8.length(state, bytes, bytes + text.size(), text.size()));
  const std::size_t end = std::min(valid, text.find('\0'));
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

DraftFile readDrafts(const std::string& path, Problems& problems) {
  constexpr std::string_view byteOrderMark = "\ufeff";
  const std::string name = path == "-" ? "standard input" : path;
  const std::string bytes = readFile(path);
  const std::string_view text =
      std::string_view(bytes).substr(bytes.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
  requireUtf8(text, name);
  DraftFile file =
      isToml(path, text) ? readToml(text, name, problems) : readCsv(text, name, problems);
  if (file.drafts.empty()) problems.add(name, "there is no scenario to answer");
  return file;
}

}  // namespace oddsmith::files
