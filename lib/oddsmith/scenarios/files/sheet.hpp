#pragma once

#include <functional>

#include "oddsmith/support/files.hpp"
#include "oddsmith/support/text.hpp"

/// Tables as spreadsheets save them: CSV with any usual separator, or `.xlsx`.
namespace oddsmith::files {

struct Record {
  int line = 0;
  Strings cells;     ///< Trimmed, and without the empty ones at the end.
  std::string text;  ///< As it stands in a CSV file.
  bool hasStrayQuote = false;
};

struct Sheet {
  std::string name;
  Record header;             ///< With no cells, if no row is like one.
  std::vector<Record> rows;  ///< Those under it, but for empty ones and copies of the header.
  char separator = 0;        ///< None in a workbook.

  std::string originOf(const Record& record) const;

  /// Throws an `InputError` if a quote has made one cell of several rows, or if a cell stands under
  /// no header.
  void requireIntact(const Record& row) const;

  /// Two quotes that were meant as text, as in 6" and 12", make one cell of the rows between them.
  /// Their width tells such rows.
  bool hasSwallowedRows(const Record& row) const;
};

inline constexpr std::string_view strayQuoteError =
    R"(a quote in this row takes in the cells after it; put the whole cell in quotes and double those inside it, as in """Big"" gun")";

inline constexpr std::array csvSeparators{',', ';', '\t'};

/// How much a row looks like the header; 0 if it cannot be.
using HeaderLikeness = std::function<std::ptrdiff_t(const Strings& cells)>;

/// The header is the first row that is most like one, under the separator that makes it most so.
/// `-` is standard input, and `units.xlsx#Weapons` is one sheet of a workbook.
Sheet readSheet(Files& files, const std::string& path, const HeaderLikeness& likeness);

/// Whether `readSheet` would read a workbook.
bool isWorkbook(Files& files, const std::string& path);

/// Without the empty ones.
std::vector<Record> csvRecords(std::string_view text, char separator);

/// Whether a cell says that it has no value: `NA`, or a dash.
bool isPlaceholder(const std::string& cell);

}  // namespace oddsmith::files
