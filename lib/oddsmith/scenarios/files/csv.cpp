#include <csv.h>

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "oddsmith/model/input_types.hpp"
#include "oddsmith/model/model.hpp"
#include "oddsmith/scenarios/files/draft.hpp"
#include "oddsmith/support/errors.hpp"
#include "oddsmith/support/numbers.hpp"

namespace oddsmith::files {
namespace {

/// Stands in the header for a column that is ignored.
constexpr std::string_view unread = "(ignored)";

struct Record {
  int line = 0;
  Strings cells;
  std::string text;  ///< As it stands in the file.
  bool hasStrayQuote = false;
};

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

Parsed parse(std::string_view text, char separator) {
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

std::size_t modelColumn(const Strings& cells) {
  return static_cast<std::size_t>(std::ranges::find(cells, "model", normalName) - cells.begin());
}

bool isHeader(const Record& record) {
  return record.cells.size() > 1 && modelColumn(record.cells) < record.cells.size();
}

/// Two quotes that were meant as text, as in 6" and 12", make one cell of the rows between them.
bool swallowsRows(const Record& row, const Strings& columns, char separator,
                  const Strings& models) {
  const std::size_t column = modelColumn(columns);
  const Strings lines = split(row.text, "\r\n");
  const auto isWholeRow = [&](const std::string& line) {
    return std::ranges::count(line, separator) + 1 >= std::ssize(columns);
  };
  // Without a column of models, it is their width that tells such rows.
  if (column == columns.size() && columns.size() > 1 &&
      std::ranges::count_if(lines, isWholeRow) > 1)
    return true;
  return row.hasStrayQuote ||
         (lines.size() > 1 && std::ranges::count_if(lines, [&](const std::string& line) {
                                const std::vector<Record> alone =
                                    parse(replaced(line, "\"", ""), separator).records;
                                return !alone.empty() && column < alone.front().cells.size() &&
                                       (contains(models, normalName(alone.front().cells[column])) ||
                                        Catalog::isGameFile(alone.front().cells[column]));
                              }) > 1);
}

constexpr std::array separators{',', ';', '\t'};

struct Records {
  std::vector<Record> records;  ///< The header, and the rows under it.
  char separator;
};

/// How much a row looks like the header. Where the model is given, that is by the inputs it names.
std::ptrdiff_t likenessToHeader(const Record& record, const SheetHints& hints) {
  if (hints.inputs.empty()) return isHeader(record) ? 1 : 0;
  return std::ranges::count_if(record.cells, [&](const std::string& cell) {
    const std::string name = normalName(cell.substr(0, cell.find('.')));
    return contains(hints.inputs, name) || contains(hints.ignored, normalName(cell)) ||
           contains({"model", "name", "expect", "notes"}, name);
  });
}

/// The separator is the one that makes the best header of some row.
Records tableOf(std::string_view text, const std::string& name, const SheetHints& hints) {
  Parsed best{};
  std::ptrdiff_t likeness = 0;
  for (const char separator : separators) {
    Parsed parsed = parse(text, separator);
    const auto likenessOf = [&](const Record& record) { return likenessToHeader(record, hints); };
    const auto header = std::ranges::max_element(parsed.records, {}, likenessOf);
    if (header == parsed.records.end() || likenessOf(*header) <= likeness) continue;
    likeness = likenessOf(*header);
    parsed.records.erase(parsed.records.begin(), header);
    best = std::move(parsed);
    if (hints.inputs.empty()) break;
  }
  if (best.endsInQuotes)
    throw InputError("{}:{}: a quote in this row is never closed", name, best.open.line);
  if (likeness > 0) return {std::move(best.records), best.separator};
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
      if (i > 0 && !row.cells[i - 1].empty())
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

DraftFile readCsv(std::string_view text, const std::string& name, const SheetHints& hints,
                  Problems& problems) {
  const auto [table, separator] = tableOf(text, name, hints);
  const auto originOf = [&](const Record& record) {
    return fmt::format("{}:{}", name, record.line);
  };
  Strings columns = table.front().cells;
  for (std::string& column : columns) {
    if (contains(hints.ignored, normalName(column))) column = unread;
  }

  DraftFile file{.isSheet = true};
  std::set<std::string> seen;
  for (const std::string& column : columns) {
    const std::string key = normalName(column);
    if (key.empty() || key == "notes" || key == unread) continue;
    if (!seen.insert(key).second)
      problems.add(originOf(table.front()),
                   fmt::format("there are two columns called {}; keep one", inQuotes(column)));
    if (key != "name" && key != "expect") file.shared.push_back({key, {}, originOf(table.front())});
  }
  for (const Record& row : table) {
    if (row.cells == table.front().cells)
      continue;  // The header, or a copy of it where tables were joined.
    if (swallowsRows(row, columns, separator, hints.models)) {
      problems.add(
          originOf(row),
          R"(a quote in this row takes in the cells after it; put the whole cell in quotes and double those inside it, as in """Big"" gun")");
      continue;
    }
    Draft draft = draftOf(row, columns, separator, originOf(row), problems);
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
    for (Field& field : draft.own) field.folder = std::filesystem::path(name).parent_path();
  }
  return file;
}

bool hasScenarioHeader(std::string_view text) {
  return std::ranges::any_of(separators, [&](char separator) {
    const std::vector<Record> records = parse(text, separator).records;
    const auto header = std::ranges::find_if(records, isHeader);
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
  return std::ranges::any_of(separators, [&](char separator) {
    return std::ranges::any_of(parse(text.substr(0, searched), separator).records, heads);
  });
}

}  // namespace oddsmith::files
