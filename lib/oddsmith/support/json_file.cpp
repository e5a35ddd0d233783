#include "oddsmith/support/json_file.hpp"

#include "oddsmith/support/files.hpp"

namespace oddsmith {

nlohmann::json readJsonFile(const std::filesystem::path& path) {
  using nlohmann::json;
  const auto limitNesting = [&](int depth, json::parse_event_t /*event*/, const json& /*parsed*/) {
    if (depth > maxJsonNesting)
      throw InputError("{}: JSON nests {} levels deep at most", path.string(), maxJsonNesting);
    return true;
  };
  try {
    return json::parse(readFile(path), limitNesting, /*allow_exceptions=*/true,
                       /*ignore_comments=*/true);
  } catch (const json::exception& error) {
    const std::string_view message = error.what();  // It starts with an identifier in brackets.
    throw InputError("{}: not valid JSON: {:.200}", path.string(),
                     message.substr(message.find(' ') + 1));
  }
}

}  // namespace oddsmith
