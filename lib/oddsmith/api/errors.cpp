// Errors as JSON: in their parts, as the command line words them, and in a player's words.

#include "oddsmith/api/replies.hpp"
#include "oddsmith/model/wording.hpp"
#include "oddsmith/support/numbers.hpp"

namespace oddsmith::calls {
namespace {

/// What stands in the first pair of single quotes.
std::string firstQuotedIn(std::string_view text) {
  const std::size_t open = text.starts_with('\'') ? 0 : text.find(" '");
  if (open == std::string_view::npos) return "";
  const std::size_t start = text.find('\'', open) + 1;
  std::size_t close = text.find('\'', start);
  while (close != std::string_view::npos && close + 1 < text.size() && isLetter(text[close + 1]))
    close = text.find('\'', close + 1);  // That was an apostrophe.
  return std::string(text.substr(start, close - start));
}

/// The names that a message offers in place of one that it does not know.
Json suggestionsIn(const std::string& message) {
  constexpr std::string_view lead = "did you mean";
  const std::size_t offer = message.find(lead);
  Json all = Json::array();
  if (offer == std::string::npos) return all;
  const std::string typed = firstQuotedIn(message.substr(0, offer));
  std::string_view rest = std::string_view(message).substr(offer + lead.size());
  for (std::string name = firstQuotedIn(rest); !name.empty(); name = firstQuotedIn(rest)) {
    all.push_back({{"replace", typed}, {"with", name}});
    rest.remove_prefix(std::min(rest.find(name) + name.size() + 1, rest.size()));
  }
  return all;
}

/// A line of a game or a list, or a cell of a sheet. An error of a field needs none.
std::string placeOf(const Diagnostic& error) {
  if (error.span && !error.span->file.empty() && error.span->line > 0)
    return fmt::format("line {}: ", error.span->line);
  std::string cell;
  for (const Phrase& each : error.context) {
    if (each.before.starts_with("line ")) return each.before + ": ";
    const std::size_t colon = each.before.rfind(':');
    const auto row =
        colon == std::string::npos ? std::nullopt : readInteger(each.before.substr(colon + 1));
    if (row || !cell.empty()) cell += row ? fmt::format("row {}: ", *row) : each.before + ": ";
  }
  return cell;
}

/// For a form, which shows it at its field and has none of a request's settings.
std::string inPlainWords(const Diagnostic& error, const Model* model) {
  static const Model none;
  const Wording wording(model != nullptr ? *model : none);
  std::string message = error.message;
  if (const std::size_t at = message.find("not valid TOML"); at != std::string::npos)
    message.resize(std::min(message.find(':', at), message.size()));  // The rest is its parser's.
  const bool startsWithKey = error.input && message.starts_with(*error.input + ' ');
  Strings parts{startsWithKey ? wording.ofInput(*error.input) +
                                    wording.inText(message.substr(error.input->size()))
                              : wording.inText(message)};
  for (const Phrase& hint : error.hints) {
    if (hint.setting.empty() ||
        (model != nullptr && findInput(model->inputs, hint.setting) != nullptr))
      parts.push_back(wording.inText(worded(hint)));
  }
  const std::string place = wording.inText(placeOf(error));
  std::string text = place + joined(parts, "; ");
  const bool startsWithPath = text.find('.') < text.find(' ');
  if (!startsWithPath) text = capitalised(text);
  return text.ends_with('?') ? text : text + '.';
}

Json jsonOf(const Diagnostic& error, const Model* model) {
  constexpr std::array kinds{"input", "over-budget", "file", "cancelled"};
  Json json{{"kind", kinds[static_cast<std::size_t>(error.kind)]},
            {"text", worded(error)},
            {"plain", inPlainWords(error, model)},
            {"context", Json::array()},
            {"message", error.message},
            {"hints", Json::array()},
            {"suggestions", suggestionsIn(error.message)}};
  for (const Phrase& each : error.context) json["context"].push_back(worded(each));
  for (const Phrase& each : error.hints) json["hints"].push_back(worded(each));
  if (const auto& span = error.span; span && !span->file.empty())
    json["span"] = {{"file", span->file}, {"line", span->line}, {"column", span->column}};
  if (error.input) json["input"] = *error.input;
  if (error.unlisted != 0) json["unlisted"] = error.unlisted;
  return json;
}

}  // namespace

Json errorsOf(const Diagnostics& errors, const Model* model) {
  Json all = Json::array();
  for (const Diagnostic& each : errors) all.push_back(jsonOf(each, model));
  return {{"errors", all}};
}

}  // namespace oddsmith::calls
