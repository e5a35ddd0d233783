#include <csv.h>

#include <algorithm>
#include <set>

#include "oddsmith/files/draft.hpp"
#include "oddsmith/scenario/kinds.hpp"
#include "oddsmith/support/errors.hpp"
#include "oddsmith/support/numbers.hpp"

namespace oddsmith::files {
namespace {

struct Record {
  int line = 0;
  Words cells;
};

struct Parsed {
  std::vector<Record> records;  ///< Without the empty ones.
  Record open;
  bool endsInQuotes = false;
};

Parsed parse(std::string_view text, char separator) {
  const auto onCell = [](void* cell, std::size_t size, void* state) {
    static_cast<Parsed*>(state)->open.cells.emplace_back(
        trimmed({static_cast<const char*>(cell), size}));
  };
  const auto onRecord = [](int /*ending*/, void* state) {
    auto& parsed = *static_cast<Parsed*>(state);
    Record record = std::exchange(parsed.open, {});
    while (!record.cells.empty() && record.cells.back().empty()) record.cells.pop_back();
    if (!record.cells.empty()) parsed.records.push_back(std::move(record));
  };
  Parsed parsed;
  csv_parser parser{};
  csv_init(&parser, CSV_REPALL_NL);
  csv_set_delim(&parser, static_cast<unsigned char>(separator));
  csv_set_blk_size(&parser, 1U << 16U);
  for (int line = 1; !text.empty(); ++line) {
    std::size_t length = std::min(text.find_first_of("\r\n"), text.size() - 1) + 1;
    if (text.substr(length - 1, 2) == "\r\n") ++length;
    if (parsed.open.line == 0) parsed.open.line = line;
    csv_parse(&parser, text.data(), length, onCell, onRecord, &parsed);
    text.remove_prefix(length);
  }
  // A stray quote inside a cell is text, as it is to spreadsheets. An open one swallows rows.
  csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
  parsed.endsInQuotes = csv_fini(&parser, onCell, onRecord, &parsed) != 0;
  csv_free(&parser);
  return parsed;
}

bool isHeader(const Record& record) {
  return record.cells.size() > 1 && std::ranges::any_of(record.cells, [](const std::string& cell) {
           return normalName(cell) == "model";
         });
}

struct Records {
  std::vector<Record> records;  ///< The header, and the rows under it.
  char separator;
};

/// The separator is the one that makes a header of some row.
Records tableOf(std::string_view text, const std::string& name) {
  for (const char separator : {',', ';', '\t'}) {
    Parsed parsed = parse(text, separator);
    const auto header = std::ranges::find_if(parsed.records, isHeader);
    if (header == parsed.records.end()) continue;
    if (parsed.endsInQuotes)
      throw InputError("{}:{}: a quote in this row is never closed", name, parsed.open.line);
    parsed.records.erase(parsed.records.begin(), header);
    return {std::move(parsed.records), separator};
  }
  throw InputError(
      "{}:1: no row is a header: one needs a column called model, and one for each input, "
      "separated by commas, semicolons or tabs",
      name);
}

Draft draftOf(const Record& row, const Words& columns, const std::string& origin,
              Problems& problems) {
  Draft draft{.origin = origin};
  for (std::size_t i = 0; i < row.cells.size(); ++i) {
    const std::string& cell = row.cells[i];
    const std::string column = i < columns.size() ? normalName(columns[i]) : "";
    if (cell.empty() || column == "notes") continue;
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
           kinds::readTruth(cell) == false ? Field::Need::IfItHasIt : Field::Need::Input});
    }
  }
  return draft;
}

}  // namespace

DraftFile readCsv(std::string_view text, const std::string& name, Problems& problems) {
  const auto [table, separator] = tableOf(text, name);
  const auto originOf = [&](const Record& record) {
    return fmt::format("{}:{}", name, record.line);
  };
  const Words& columns = table.front().cells;

  DraftFile file;
  std::set<std::string> seen;
  for (const std::string& column : columns) {
    const std::string key = normalName(column);
    if (key.empty() || key == "notes") continue;
    if (!seen.insert(key).second)
      problems.add(originOf(table.front()),
                   fmt::format("there are two columns called {}; keep one", inQuotes(column)));
    if (key != "name" && key != "expect") file.shared.push_back({key, {}, originOf(table.front())});
  }
  for (const Record& row : table) {
    if (row.cells == columns) continue;  // The header, or a copy of it where tables were joined.
    Draft draft = draftOf(row, columns, originOf(row), problems);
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
  return file;
}

}  // namespace oddsmith::files
