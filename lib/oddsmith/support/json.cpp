#include "oddsmith/support/json.hpp"

#include <algorithm>
#include <sstream>

#include "oddsmith/support/errors.hpp"
#include "oddsmith/support/text.hpp"
#include "oddsmith/support/toml.hpp"
#include "oddsmith/support/unicode.hpp"

namespace oddsmith {

namespace {

using nlohmann::json;

/// Refuses deep nesting and doubled keys. A parser's callback could too, but in quadratic time.
class ShapeCheck : public json::json_sax_t {
 public:
  explicit ShapeCheck(std::string_view text) : text_(text) {}

  bool start_object(std::size_t /*size*/) override { return open(); }
  bool start_array(std::size_t /*size*/) override { return open(); }
  bool end_array() override { return end_object(); }

  bool key(std::string& name) override {
    keys_.push_back(name);
    return true;
  }

  bool end_object() override {
    const auto first = keys_.begin() + starts_.back();
    std::sort(first, keys_.end());
    if (const auto twice = std::adjacent_find(first, keys_.end()); twice != keys_.end())
      throw InputError("the key {:.200} is there twice; keep one", json(*twice).dump());
    keys_.erase(first, keys_.end());
    starts_.pop_back();
    return true;
  }

  bool null() override { return true; }
  bool boolean(bool /*value*/) override { return true; }
  bool number_integer(std::int64_t /*value*/) override { return true; }
  bool number_unsigned(std::uint64_t /*value*/) override { return true; }
  bool number_float(double /*value*/, const std::string& /*text*/) override { return true; }
  bool string(std::string& /*value*/) override { return true; }
  bool binary(json::binary_t& /*value*/) override { return true; }
  bool parse_error(std::size_t place, const std::string& token,
                   const json::exception& /*error*/) override {
    if (place > text_.size())
      throw InputError("not valid JSON: it ends too soon, so a part of it may be missing");
    const std::string_view before = text_.substr(0, place - 1);
    throw InputError(
        "not valid JSON: line {} has a mistake at or before {}",
        std::ranges::count(before, '\n') + 1,
        inQuotes(token.substr(token.size() - std::min<std::size_t>(token.size(), 20))));
  }

 private:
  bool open() {
    if (std::ssize(starts_) > maxJsonNesting)
      throw InputError("JSON nests {} levels deep at most", maxJsonNesting);
    starts_.push_back(std::ssize(keys_));
    return true;
  }

  std::string_view text_;
  Strings keys_;                        ///< Of all open objects.
  std::vector<std::ptrdiff_t> starts_;  ///< Where those of each begin.
};

}  // namespace

void requireValidJson(std::string_view text, const std::string& name) {
  ShapeCheck check(text);
  withContext(name, [&] {
    json::sax_parse(text, &check, json::input_format_t::json, /*strict=*/true,
                    /*ignore_comments=*/true);
  });
}

nlohmann::json readJsonFile(Files& files, const std::filesystem::path& path) {
  const std::string& text = files.read(path);
  requireValidJson(text, path.string());
  return json::parse(text, nullptr, /*allow_exceptions=*/true, /*ignore_comments=*/true);
}

nlohmann::json readTomlFile(Files& files, const std::filesystem::path& path) {
  const toml::table table = parseToml(utf8Text(files.read(path), path.string()), path.string());
  std::ostringstream text;
  text << toml::json_formatter(table, toml::format_flags::quote_dates_and_times |
                                          toml::format_flags::quote_infinities_and_nans |
                                          toml::format_flags::allow_unicode_strings);
  return nlohmann::json::parse(text.str(), nullptr, /*allow_exceptions=*/false);
}

}  // namespace oddsmith
