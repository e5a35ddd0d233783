#include "oddsmith/scenarios/files/sheet.hpp"

#include <csv.h>

#include <utility>

#include "oddsmith/scenarios/files/workbook.hpp"
#include "oddsmith/support/errors.hpp"
#include "oddsmith/support/unicode.hpp"

namespace oddsmith::files {
namespace {

struct Parsed {
  std::vector<Record> records;  ///< Without the empty ones.
  Record open;
  char separator;
  bool endsInQuotes = false;

  /// After `"Big" gun`, the parser reads on to the next quote that ends a cell.
  void addCell(std::string_view cell) {
    const bool spansCells =
        cell.find_first_of(std::string("\r\n") + separator) != std::string_view::npos;
    if (spansCells && open.text.find('"' + replaced(cell, "\"", "\"\"") + '"') == std::string::npos)
      open.hasStrayQuote = true;
    open.cells.emplace_back(trimmed(cell));
  }
};

Parsed parseCsv(std::string_view text, char separator) {
  const auto onCell = [](void* cell, std::size_t size, void* state) {
    static_cast<Parsed*>(state)->addCell({static_cast<const char*>(cell), size});
  };
  const auto onRecord = [](int /*ending*/, void* state) {
    auto& parsed = *static_cast<Parsed*>(state);
    Record record = std::exchange(parsed.open, {});
    while (!record.cells.empty() && record.cells.back().empty()) record.cells.pop_back();
    if (!record.cells.empty()) parsed.records.push_back(std::move(record));
  };
  Parsed parsed{.separator = separator};
  csv_parser parser{};
  csv_init(&parser, CSV_REPALL_NL);
  csv_set_delim(&parser, static_cast<unsigned char>(separator));
  csv_set_blk_size(&parser, 1U << 16U);
  for (int line = 1; !text.empty(); ++line) {
    std::size_t length = std::min(text.find_first_of("\r\n"), text.size() - 1) + 1;
    if (text.substr(length - 1, 2) == "\r\n") ++length;
    if (parsed.open.line == 0) parsed.open.line = line;
    parsed.open.text += text.substr(0, length);
    csv_parse(&parser, text.data(), length, onCell, onRecord, &parsed);
    text.remove_prefix(length);
  }
  // A stray quote inside a cell is text, as it is to spreadsheets. An open one swallows rows.
  csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
  parsed.endsInQuotes = csv_fini(&parser, onCell, onRecord, &parsed) != 0;
  csv_free(&parser);
  return parsed;
}

/// The file, and the name of a sheet in it if there is one.
std::pair<std::string, std::string> splitSheetName(const std::string& path) {
  constexpr std::string_view mark = ".xlsx#";
  const std::size_t at = lowerCase(path).find(mark);
  if (at == std::string::npos) return {path, ""};
  return {path.substr(0, at + mark.size() - 1), path.substr(at + mark.size())};
}

}  // namespace

std::string Sheet::originOf(const Record& record) const {
  return fmt::format("{}:{}", name, record.line);
}

bool Sheet::hasSwallowedRows(const Record& row) const {
  const auto isWholeRow = [&](const std::string& line) {
    return std::ranges::count(line, separator) + 1 >= std::ssize(header.cells);
  };
  return header.cells.size() > 1 && std::ranges::count_if(split(row.text, "\r\n"), isWholeRow) > 1;
}

void Sheet::requireIntact(const Record& row) const {
  if (row.hasStrayQuote || hasSwallowedRows(row)) throw InputError("{}", strayQuoteError);
  for (std::size_t i = 0; i < row.cells.size(); ++i) {
    if (!row.cells[i].empty() && (i >= header.cells.size() || header.cells[i].empty()) && i > 0)
      throw InputError("{} stands under no header; give its column one{}", inQuotes(row.cells[i]),
                       separator == 0 ? ""
                                      : ", or if it is the end of a value that holds the "
                                        "separator, put that value in quotes");
  }
}

std::vector<Record> csvRecords(std::string_view text, char separator) {
  return parseCsv(text, separator).records;
}

bool isPlaceholder(const std::string& cell) {
  return isDash(cell) || contains({"na", "n/a"}, lowerCase(cell));
}

bool isWorkbook(Files& files, const std::string& path) {
  const std::string file = splitSheetName(path).first;
  return lowerCase(file).ends_with(".xlsx") || startsAsWorkbook(files.read(file));
}

Sheet readSheet(Files& files, const std::string& path, const HeaderLikeness& likeness) {
  Sheet sheet{path == "-" ? "standard input" : path};
  std::ptrdiff_t best = 0;
  const auto takeIfBetter = [&](std::vector<Record> records, char separator) {
    // A title may stand above the header, but not a whole table.
    constexpr std::ptrdiff_t mostAbove = 1000;
    const auto likenessOf = [&](const Record& record) { return likeness(record.cells); };
    const auto header = std::ranges::max_element(
        records.begin(), records.begin() + std::min(std::ssize(records), mostAbove), {},
        likenessOf);
    if (header == records.end() || likenessOf(*header) <= best) return false;
    best = likenessOf(*header);
    sheet.header = *header;
    sheet.separator = separator;
    records.erase(records.begin(), header);
    // Where tables were joined, the header comes again.
    std::erase_if(records, [&](const Record& each) { return each.cells == sheet.header.cells; });
    sheet.rows = std::move(records);
    return true;
  };

  const auto [file, sheetName] = splitSheetName(path);
  if (isWorkbook(files, path)) {
    takeIfBetter(withContext(sheet.name, [&, &bytes = files.read(file),
                                          &name = sheetName] { return readWorkbook(bytes, name); }),
                 0);
    return sheet;
  }
  const std::string_view text = utf8Text(files.read(file), sheet.name);
  std::optional<int> unclosedLine;
  for (const char separator : csvSeparators) {
    if (best > 0 && text.find(separator) == std::string_view::npos) continue;
    Parsed parsed = parseCsv(text, separator);
    if (takeIfBetter(std::move(parsed.records), separator))
      unclosedLine = parsed.endsInQuotes ? std::optional(parsed.open.line) : std::nullopt;
  }
  if (unclosedLine)
    throw InputError("{}:{}: a quote in this row is never closed", sheet.name, *unclosedLine);
  return sheet;
}

}  // namespace oddsmith::files
