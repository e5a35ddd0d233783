// Scenario files that are sheets, with a scenario in each row.

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "oddsmith/model/input_types.hpp"
#include "oddsmith/model/model.hpp"
#include "oddsmith/scenarios/files/draft.hpp"
#include "oddsmith/scenarios/files/sheet.hpp"
#include "oddsmith/support/errors.hpp"
#include "oddsmith/support/numbers.hpp"

namespace oddsmith::files {
namespace {

/// Stands in the header for a column that is ignored.
constexpr std::string_view unread = "(ignored)";

std::size_t modelColumn(const Strings& cells) {
  return static_cast<std::size_t>(std::ranges::find(cells, "model", normalName) - cells.begin());
}

bool isHeader(const Strings& cells) {
  return cells.size() > 1 && modelColumn(cells) < cells.size();
}

/// Where there is a column of models, it is their names that tell rows which a quote has joined.
bool swallowsRows(const Sheet& sheet, const Record& row, const Strings& models) {
  const std::size_t column = modelColumn(sheet.header.cells);
  if (row.hasStrayQuote) return true;
  if (column == sheet.header.cells.size()) return sheet.hasSwallowedRows(row);
  const Strings lines = split(row.text, "\r\n");
  return lines.size() > 1 && std::ranges::count_if(lines, [&](const std::string& line) {
                               const std::vector<Record> alone =
                                   csvRecords(replaced(line, "\"", ""), sheet.separator);
                               return !alone.empty() && column < alone.front().cells.size() &&
                                      (contains(models, normalName(alone.front().cells[column])) ||
                                       Catalog::isGameFile(alone.front().cells[column]));
                             }) > 1;
}

/// Where the model is given, a row is like the header by the inputs that it names.
std::ptrdiff_t likenessToHeader(const Strings& cells, const SheetHints& hints) {
  if (hints.inputs.empty()) return isHeader(cells) ? 1 : 0;
  return std::ranges::count_if(cells, [&](const std::string& cell) {
    const std::string name = normalName(cell.substr(0, cell.find('.')));
    return contains(hints.inputs, name) || contains(hints.ignored, normalName(cell)) ||
           contains({"model", "name", "expect", "notes"}, name);
  });
}

[[noreturn]] void refuseWithoutHeader(const std::string& name, const SheetHints& hints) {
  if (lowerCase(name).ends_with(".odds"))
    throw InputError(
        "{0} is a game, and not a file of scenarios; write a TOML file with a [[scenario]] that "
        "has model = \"{0}\"",
        name);
  Diagnostic error{.message = fmt::format("{}:1: no row is a header: one needs a column for each "
                                          "input, separated by commas, semicolons or tabs",
                                          name)};
  if (hints.inputs.empty())
    error.hints = {{"it also needs a column called model, unless you give ", "set", " model=NAME"}};
  throw InputError(error);
}

Draft draftOf(const Record& row, const Strings& columns, char separator, const std::string& origin,
              Problems& problems) {
  Draft draft{.origin = origin};
  for (std::size_t i = 0; i < row.cells.size(); ++i) {
    const std::string& cell = row.cells[i];
    const std::string column = i < columns.size() ? normalName(columns[i]) : "";
    if (cell.empty() || column == unread) continue;
    if (column == "notes") {
      if (i > 0 && separator != 0 && !row.cells[i - 1].empty())
        draft.withNotes.push_back(
            {normalName(columns[i - 1]), {row.cells[i - 1] + separator + cell, cell}, origin});
      continue;
    }
    if (column.empty()) {
      problems.add(origin, fmt::format("{} stands under no header; if it is the end of a value "
                                       "that holds the separator, put that value in quotes",
                                       inQuotes(cell)));
      return {};
    }
    if (column == "name") {
      draft.name = cell;
    } else if (column == "expect") {
      for (const std::string& each : split(cell, ";\n"))
        draft.expectations.push_back({column, {each}, origin});
    } else {
      // A column of check boxes says FALSE in the rows of other models too.
      draft.own.push_back(
          {column,
           {cell},
           origin,
           types::readTruth(cell) == false ? Field::Need::IfItHasIt : Field::Need::Input});
    }
  }
  return draft;
}

}  // namespace

DraftFile readScenarioSheet(Files& files, const std::string& path, const SheetHints& hints,
                            Problems& problems) {
  const Sheet sheet =
      readSheet(files, path, [&](const Strings& cells) { return likenessToHeader(cells, hints); });
  if (sheet.header.cells.empty()) refuseWithoutHeader(sheet.name, hints);
  const char separator = sheet.separator;
  Strings columns = sheet.header.cells;
  for (std::string& column : columns) {
    if (contains(hints.ignored, normalName(column))) column = unread;
  }

  DraftFile file{.isSheet = true};
  std::set<std::string> seen;
  for (const std::string& column : columns) {
    const std::string key = normalName(column);
    if (key.empty() || key == "notes" || key == unread) continue;
    if (!seen.insert(key).second)
      problems.add(sheet.originOf(sheet.header),
                   fmt::format("there are two columns called {}; keep one", inQuotes(column)));
    if (key != "name" && key != "expect")
      file.shared.push_back({key, {}, sheet.originOf(sheet.header)});
  }
  for (const Record& row : sheet.rows) {
    if (swallowsRows(sheet, row, hints.models)) {
      problems.add(sheet.originOf(row), std::string(strayQuoteError));
      continue;
    }
    Draft draft = draftOf(row, columns, separator, sheet.originOf(row), problems);
    for (const Field& each : draft.expectations) {
      if (separator != ';' || !hasThousands(each.text(), '.')) continue;
      problems.add(each.origin,
                   fmt::format("{}: in a file with semicolons, a point before three digits may "
                               "mark thousands; leave it out, or write four decimals",
                               inQuotes(each.text())));
    }
    if (!draft.own.empty() || !draft.name.empty() || !draft.expectations.empty())
      file.drafts.push_back(std::move(draft));
  }
  for (Draft& draft : file.drafts) {
    for (Field& field : draft.own) field.folder = std::filesystem::path(sheet.name).parent_path();
  }
  return file;
}

bool hasScenarioHeader(std::string_view text) {
  return std::ranges::any_of(csvSeparators, [&](char separator) {
    const std::vector<Record> records = csvRecords(text, separator);
    const auto header = std::ranges::find_if(records, isHeader, &Record::cells);
    return header != records.end() && header->cells.front() != "scenario";
  });
}

bool hasHeaderOfInputs(std::string_view text, const Strings& inputs) {
  const auto isInput = [&](const std::string& cell) {
    return contains(inputs, normalName(cell.substr(0, cell.find('.'))));
  };
  const auto isOfSheets = [](const std::string& cell) {
    return contains({"name", "expect", "notes"}, normalName(cell));
  };
  const auto heads = [&](const Record& record) {
    const auto count = std::ranges::count_if(record.cells, isInput);
    return record.cells.front() != "scenario" &&
           (std::ranges::any_of(record.cells, isOfSheets)
                ? count > 0
                : count > 1 && count == std::ssize(record.cells));
  };
  constexpr std::size_t searched = 8192;  // Room for a title and the header.
  return std::ranges::any_of(csvSeparators, [&](char separator) {
    return std::ranges::any_of(csvRecords(text.substr(0, searched), separator), heads);
  });
}

}  // namespace oddsmith::files
