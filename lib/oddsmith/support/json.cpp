#include "oddsmith/support/json.hpp"

#include <set>
#include <sstream>

#include "oddsmith/support/errors.hpp"
#include "oddsmith/support/toml.hpp"
#include "oddsmith/support/unicode.hpp"

namespace oddsmith {

nlohmann::json readJsonFile(Files& files, const std::filesystem::path& path) {
  using nlohmann::json;
  std::vector<std::set<std::string>> keys;  // Of each open object.
  const auto check = [&](int depth, json::parse_event_t event, const json& parsed) {
    if (depth > maxJsonNesting)
      throw InputError("{}: JSON nests {} levels deep at most", path.string(), maxJsonNesting);
    if (event == json::parse_event_t::object_start) keys.emplace_back();
    if (event == json::parse_event_t::object_end) keys.pop_back();
    if (event == json::parse_event_t::key && !keys.back().insert(parsed.get<std::string>()).second)
      throw InputError("{}: the key {:.200} is there twice; keep one", path.string(),
                       parsed.dump());
    return true;
  };
  try {
    return json::parse(files.read(path), check, /*allow_exceptions=*/true,
                       /*ignore_comments=*/true);
  } catch (const json::exception& error) {
    const std::string_view message = error.what();  // It starts with an identifier in brackets.
    throw InputError("{}: not valid JSON: {:.200}", path.string(),
                     message.substr(message.find(' ') + 1));
  }
}

nlohmann::json readTomlFile(Files& files, const std::filesystem::path& path) {
  const toml::table table = parseToml(utf8Text(files.read(path), path.string()), path.string());
  std::ostringstream text;
  text << toml::json_formatter(table);
  return nlohmann::json::parse(text.str(), nullptr, /*allow_exceptions=*/false);
}

}  // namespace oddsmith
