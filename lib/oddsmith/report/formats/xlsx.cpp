// A workbook has a sheet for each table, named by the heading before it, and a last one for all the
// text. Text is written as strings, which no spreadsheet takes for formulas.

#include "oddsmith/report/formats/writer.hpp"
#include "oddsmith/support/errors.hpp"

#ifdef ODDSMITH_WORKBOOKS

#include <xlsxwriter.h>

#include <cmath>
#include <map>

#include "oddsmith/platform/disk.hpp"
#include "oddsmith/support/numbers.hpp"
#include "oddsmith/support/unicode.hpp"

namespace oddsmith {
namespace {

void require(lxw_error error) {
  if (error == LXW_ERROR_WORKSHEET_INDEX_OUT_OF_RANGE)
    throw InputError(
        "a workbook's sheet has 1,048,576 rows and 16,384 columns at most; write CSV instead");
  if (error != LXW_NO_ERROR) throw FileError("cannot make the workbook: {}", lxw_strerror(error));
}

/// Shows a number with the digits that the report gave it.
std::string numberFormatOf(const std::string& text) {
  if (text.empty()) return "General";
  const std::string_view number = std::string_view(text).substr(0, text.find(' '));
  const std::string_view after = number.substr(std::min(number.find('.'), number.size()));
  const auto decimals = static_cast<std::size_t>(std::ranges::count_if(after, isDigit));
  return decimals == 0 ? "0" : "0." + std::string(decimals, '0');
}

class WorkbookWriter {
 public:
  explicit WorkbookWriter(const std::filesystem::path& path) {
    lxw_workbook_options options{.constant_memory = LXW_TRUE};
    book_.reset(workbook_new_opt(path.string().c_str(), &options));
    if (book_ == nullptr) require(LXW_ERROR_MEMORY_MALLOC_FAILED);
    std::string author = "oddsmith";
    lxw_doc_properties properties{.author = author.data()};
    require(workbook_set_properties(book_.get(), &properties));
    bold_ = workbook_add_format(book_.get());
    format_set_bold(bold_);
  }

  void add(const std::string& title, const Table& table) {
    sheet_ = workbook_add_worksheet(book_.get(), nameFor(title).c_str());
    if (sheet_ == nullptr) require(LXW_ERROR_CREATING_TMPFILE);
    widths_.clear();
    lxw_row_t row = 0;
    if (!table.header.empty()) {
      for (std::size_t i = 0; i < table.header.size(); ++i) write(row, i, {table.header[i]}, bold_);
      worksheet_freeze_panes(sheet_, ++row, static_cast<lxw_col_t>(table.keys));
    }
    table.rows([&](const Table::Row& cells) {
      for (std::size_t i = 0; i < cells.size(); ++i) write(row, i, cells[i], nullptr);
      ++row;
    });
    for (const auto& [column, width] : widths_)
      require(worksheet_set_column(sheet_, column, column, width, nullptr));
    if (const auto& grid = table.grid) {
      lxw_conditional_format scale{
          .type = LXW_CONDITIONAL_2_COLOR_SCALE, .min_color = 0xFFFFFF, .max_color = 0x6FA8DC};
      require(worksheet_conditional_format_range(
          sheet_, 1, static_cast<lxw_col_t>(grid->firstColumn), static_cast<lxw_row_t>(grid->rows),
          static_cast<lxw_col_t>(grid->firstColumn + grid->columns - 1), &scale));
    }
  }

  void close() { require(workbook_close(book_.release())); }

 private:
  /// A sheet's name is short, is like no other, and lacks some signs.
  std::string nameFor(const std::string& title) {
    constexpr std::size_t longest = 26;
    std::string name = printable(title.empty() ? "Results" : title);
    std::ranges::replace_if(
        name,
        [](char c) { return std::string_view("[]:*?/\\'").find(c) != std::string_view::npos; },
        ' ');
    name = name.substr(0, validUtf8Length(name.substr(0, longest)));
    const int uses = ++names_[folded(name)];
    return uses == 1 ? name : fmt::format("{} {}", name, uses);
  }

  void write(lxw_row_t row, std::size_t index, const Cell& cell, lxw_format* format) {
    constexpr std::size_t widest = 60;
    const auto column = static_cast<lxw_col_t>(std::min<std::size_t>(index, LXW_COL_MAX));
    double& width = widths_[column];
    width =
        std::max({width, 8.0, static_cast<double>(std::min(displayWidth(cell.text), widest) + 2)});
    if (cell.number && std::isfinite(*cell.number))
      return require(worksheet_write_number(sheet_, row, column, *cell.number, formatFor(cell)));
    // In this mode the library takes text in <r> tags for markup of its own.
    const std::string text = printable(cell.text, "\n") + (cell.text.starts_with("<r>") ? " " : "");
    if (!text.empty()) require(worksheet_write_string(sheet_, row, column, text.c_str(), format));
  }

  lxw_format* formatFor(const Cell& cell) {
    // An input such as 12.5% has its points for a number, where a chance has its share of 1.
    const bool isShare =
        cell.text.ends_with(" pts") ||
        (cell.text.ends_with('%') && readDecimal(replaced(cell.text, "%", "")) != cell.number) ||
        cell.text == "0%";
    const std::string code = numberFormatOf(cell.text) + (isShare ? "%" : "");
    lxw_format*& format = formats_[code];
    if (format == nullptr) {
      format = workbook_add_format(book_.get());
      format_set_num_format(format, code.c_str());
    }
    return format;
  }

  std::unique_ptr<lxw_workbook, decltype(&workbook_close)> book_{nullptr, workbook_close};
  lxw_worksheet* sheet_ = nullptr;
  lxw_format* bold_;
  std::map<std::string, lxw_format*> formats_;
  std::map<std::string, int> names_;
  std::map<lxw_col_t, double> widths_;
};

}  // namespace

void writeXlsx(const Sink& out, const Document& document, const Style& /*style*/) {
  const ScratchFolder scratch;  // The library writes only to a file.
  const std::filesystem::path path = scratch.path() / "report.xlsx";
  WorkbookWriter writer(path);
  std::string title;
  std::vector<Table::Row> text;
  for (const auto& [setting, value] : document.asked) text.push_back({{setting}, {value}});
  for (const Document::Block& block : document.blocks) {
    if (const auto* heading = std::get_if<Heading>(&block)) title = heading->text;
    if (const auto* table = std::get_if<Table>(&block))
      writer.add(std::exchange(title, ""), *table);
    if (const auto* paragraph = std::get_if<Paragraph>(&block)) {
      for (const std::string& line : paragraph->lines) text.push_back({{"remark"}, {line}});
    }
  }
  writer.add("Question", Table::of({"setting", "value"}, std::move(text)));
  writer.close();
  out(readFile(path));
}

}  // namespace oddsmith

#else

namespace oddsmith {

void writeXlsx(const Sink& /*out*/, const Document& /*document*/, const Style& /*style*/) {
  throw InputError("workbooks are written only on the command line; use CSV");
}

}  // namespace oddsmith

#endif
