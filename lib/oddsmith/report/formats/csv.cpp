#include <csv.h>
#include <fmt/format.h>

#include <algorithm>

#include "oddsmith/report/formats/writer.hpp"

namespace oddsmith {
namespace {

std::string field(std::string text) {
  text = printable(text, "\t\r\n");
  // A spreadsheet would run these as formulas, quoted or not. An apostrophe keeps them text.
  const std::size_t start = text.find_first_not_of(' ');
  if (start != std::string::npos &&
      std::string_view("=+-@\t\r").find(text[start]) != std::string_view::npos) {
    text.insert(0, 1, '\'');
  }
  if (text.find_first_of(",;\t\"\r\n") == std::string::npos && trimmed(text) == text) return text;
  std::string quoted(csv_write(nullptr, 0, text.data(), text.size()), '\0');
  csv_write(quoted.data(), quoted.size(), text.data(), text.size());
  return quoted;
}

std::string field(const Cell& cell, bool decimalComma) {
  if (!cell.number) return field(cell.text);
  const std::string number = fmt::format("{}", *cell.number);
  return decimalComma ? replaced(number, ".", ",") : number;
}

}  // namespace

/// RFC 4180.
void writeCsv(const Sink& out, const Document& document, const Style& style) {
  const auto& table = std::get<Table>(document.blocks.front());
  const auto writeRow = [&](const Table::Row& row) {
    Strings fields;
    for (const Cell& cell : row) fields.push_back(field(cell, style.decimalComma));
    out(joined(fields, style.decimalComma ? ";" : ",") + "\r\n");
  };
  Table::Row header;
  for (const std::string& name : table.header) header.push_back({name});

  // Spreadsheets take a file for UTF-8 only if it has this mark. Scripts would rather not see one.
  bool isAscii = true;
  const auto scan = [&](const Table::Row& row) {
    for (const Cell& cell : row)
      isAscii = isAscii && std::ranges::all_of(cell.text, [](unsigned char c) { return c < 0x80; });
  };
  scan(header);
  table.rows(scan);
  if (!isAscii) out("\ufeff");

  writeRow(header);
  table.rows(writeRow);
}

}  // namespace oddsmith
