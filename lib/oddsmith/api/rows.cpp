// A table as JSON, for a data frame. It may have a million rows, so it is written straight as text.

#include <cmath>

#include "oddsmith/api/replies.hpp"
#include "oddsmith/api/session.hpp"
#include "oddsmith/support/unicode.hpp"

namespace oddsmith::calls {
namespace {

std::string quotedForJson(const std::string& text) {
  const auto isPlain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
  if (std::ranges::all_of(text, isPlain)) return '"' + text + '"';
  return printableJson(Json(text).dump(-1, ' ', false, Json::error_handler_t::replace));
}

void appendCell(std::string& json, const Cell& cell) {
  if (cell.number && std::isfinite(*cell.number)) {
    fmt::format_to(std::back_inserter(json), "{}", *cell.number);
  } else {
    json += cell.text.empty() ? "null" : quotedForJson(cell.text);
  }
}

}  // namespace

std::string rowsOf(const Document& document) {
  const auto isTable = [](const Document::Block& each) {
    return std::holds_alternative<Table>(each);
  };
  const auto found = std::ranges::find_if(document.blocks, isTable);
  if (found == document.blocks.end()) throw InputError("this report has no table");
  const auto& table = std::get<Table>(*found);

  Strings columns;
  std::ranges::transform(table.header, std::back_inserter(columns), quotedForJson);
  std::string json = fmt::format(R"({{"format": {}, "columns": [{}], "rows": [)", Session::format,
                                 joined(columns, ","));
  table.rows([&](const Table::Row& row) {
    json += json.ends_with('[') ? "[" : ",[";
    for (const Cell& cell : row) {
      if (&cell != row.data()) json += ',';
      appendCell(json, cell);
    }
    json += ']';
  });
  return json + "]}";
}

}  // namespace oddsmith::calls
