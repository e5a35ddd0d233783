#include "oddsmith/scenarios/roster.hpp"

#include "oddsmith/scenarios/profiles.hpp"
#include "oddsmith/support/numbers.hpp"

namespace oddsmith {
namespace {

void addGroupsIn(const InputTable& table, std::vector<const InputTable*>& groups) {
  for (const Input& input : table) {
    if (!input.type.members || std::ranges::count(groups, input.type.members.get()) > 0) continue;
    groups.push_back(input.type.members.get());
    addGroupsIn(*input.type.members, groups);
  }
}

std::ptrdiff_t keysIn(const InputTable& table, const Strings& keys) {
  return std::ranges::count_if(
      keys, [&](const std::string& key) { return findKey(table, key).has_value(); });
}

/// A cell for a list may name several rows of another sheet.
Strings itemsIn(const std::string& cell, const InputKey& key) {
  if (!key.isList()) return {cell};
  return split(cell, cell.find_first_of(";=\n") == std::string::npos ? "," : ";\n");
}

/// `units.xlsx#Weapons` goes by the name of its sheet.
std::string stemOf(const std::string& path) {
  const std::size_t mark = lowerCase(path).find(".xlsx#");
  return normalName(mark == std::string::npos ? std::filesystem::path(path).stem().string()
                                              : path.substr(path.find('#', mark) + 1));
}

}  // namespace

Roster::Roster(const Strings& paths, const ColumnOptions& columns, const std::string& cost,
               const Model& model, Files& files)
    : model_(&model) {
  ColumnKeys keys(columns);
  cost_ = keys.nameOf(cost);
  addGroupsIn(model.inputs, groups_);
  for (const InputTable* group : groups_) keys.addInputs(*group);
  keys.addInputs(model.inputs);
  const auto likeness = [&](const Strings& cells) {
    return std::ranges::count_if(cells, [&](const std::string& cell) {
      return keys.nameOf(cell) == "name" || keys.find(keys.nameOf(cell)) != nullptr;
    });
  };
  Problems problems;
  Strings headers;
  for (const std::string& path : paths) {
    problems.attempt("", [&] {
      const files::Sheet sheet = files::readSheet(files, path, likeness);
      headers.insert(headers.end(), sheet.header.cells.begin(), sheet.header.cells.end());
      add(sheet, keys, problems);
    });
  }
  problems.raise();
  keys.requireMappedAmong(headers);
}

void Roster::add(const files::Sheet& sheet, const ColumnKeys& keys, Problems& problems) {
  const Strings& headers = sheet.header.cells;
  Strings names;
  for (const std::string& header : headers) names.push_back(keys.nameOf(header));
  const auto nameColumn =
      static_cast<std::size_t>(std::ranges::find(names, "name") - names.begin());
  if (nameColumn == names.size())
    throw withHint(
        fmt::format(
            "{}:{}: a roster needs a header with a column called name, and a column for each input",
            sheet.name, std::max(sheet.header.line, 1)),
        {"if the names have another header, use ", "column", " 'Unit=name'"});
  if (sheet.rows.empty()) throw InputError("{}: there is no row under the header", sheet.name);
  if (profiles_.size() + sheet.rows.size() > maxRows)
    throw InputError("{}: rosters have {} rows at most", sheet.name, withThousands(maxRows));

  Table& table = tables_.emplace_back(Table{stemOf(sheet.name)});
  Strings unused;
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (names[i].empty()) continue;
    problems.attempt(sheet.originOf(sheet.header), [&] {
      const InputKey* key = keys.find(names[i]);
      if (key != nullptr && i != nameColumn) table.keys.push_back(key->key);
      if (key == nullptr && i != nameColumn && names[i] != cost_) {
        keys.requireClearlyNone(headers[i]);
        addOnce(unused, headers[i]);
      } else if (std::ranges::count(names, names[i]) > 1) {
        throw InputError("there are two columns for {}; keep one", inQuotes(names[i]));
      }
    });
  }
  const auto hasUnheadedFirst = [&](const files::Record& row) {
    return headers.front().empty() && !row.cells.front().empty();
  };
  if (std::ranges::any_of(sheet.rows, hasUnheadedFirst))
    unused.insert(unused.begin(), "with no header");
  if (!unused.empty()) notes_.push_back(unusedColumnsNote(sheet.name, unused));

  for (const files::Record& row : sheet.rows) {
    const std::string origin = sheet.originOf(row);
    problems.attempt(origin, [&] {
      sheet.requireIntact(row);
      files::Profile profile{nameColumn < row.cells.size() ? onOneLine(row.cells[nameColumn]) : "",
                             {},
                             origin,
                             /*isRow=*/true};
      for (std::size_t i = 0; i < std::min(row.cells.size(), names.size()); ++i) {
        const InputKey* key = keys.find(names[i]);
        if (!cost_.empty() && names[i] == cost_) costs_[profile.name] = row.cells[i];
        if (key == nullptr || i == nameColumn || isEmptyFor(key->input->type, row.cells[i]))
          continue;
        profile.fields.push_back({key->key, itemsIn(row.cells[i], *key), origin,
                                  files::Field::Need::Input,
                                  std::filesystem::path(sheet.name).parent_path()});
      }
      // What a row says of one of its groups goes over the rows that it names for them.
      std::ranges::stable_sort(profile.fields, {}, [](const files::Field& each) {
        return std::ranges::count(each.key, '.');
      });
      if (profile.fields.empty() && (profile.name.empty() || !table.keys.empty())) {
        notes_.push_back(fmt::format("{}: the row {} has no values, and is left out", origin,
                                     inQuotes(joined(split(joined(row.cells, "\n"), "\n"), " "))));
        return;
      }
      if (profile.name.empty()) throw InputError("this row has no name; give it one, or delete it");
      const auto [first, isNew] = profiles_.try_emplace(normalName(profile.name), profile);
      if (!isNew)
        throw InputError("the name {} is already used at {}; give each row its own",
                         inQuotes(profile.name), first->second.origin);
      table.rows.push_back(first->first);
    });
  }
}

bool Roster::isPlace(const std::string& place) const {
  const auto key = findKey(model_->inputs, place);
  return takesProfiles(key) || model_->findSide(place) != nullptr ||
         (!key && std::ranges::count(tables_, normalName(place), &Table::stem) > 0);
}

bool Roster::suits(const Table& table, const std::string& place) const {
  if (const Model::Side* side = model_->findSide(place))
    return std::ranges::any_of(table.keys, [&](const std::string& key) { return side->has(key); });
  const auto key = findKey(model_->inputs, place);
  if (!key) return table.stem == normalName(place);
  // A sheet of weapons may share a column or two with a unit.
  const std::ptrdiff_t own = keysIn(*key->input->type.members, table.keys);
  return std::ranges::none_of(
      groups_, [&](const InputTable* other) { return keysIn(*other, table.keys) > own; });
}

std::vector<const files::Profile*> Roster::rowsFor(const std::string& place,
                                                   const Strings& patterns) const {
  if (!isPlace(place)) {
    Strings places;
    for (const Model::Side& side : model_->sides) places.push_back(side.name);
    for (const Input& input : model_->inputs) {
      if (takesProfiles(InputKey{input.name, &input})) places.push_back(input.name);
    }
    for (const Table& table : places.empty() ? tables_ : std::vector<Table>())
      places.push_back(table.stem);
    throw InputError("{} is no place for a roster's rows; {}", inQuotes(place),
                     suggestion(place, places));
  }
  std::vector<const files::Profile*> suited;
  Strings names;
  for (const Table& table : tables_) {
    for (const std::string& name : suits(table, place) ? table.rows : Strings())
      names.push_back(suited.emplace_back(&profiles_.at(name))->name);
  }
  if (suited.empty()) throw InputError("no roster has the columns for {}", place);
  std::vector<const files::Profile*> found;
  for (const std::string& pattern : patterns) {
    const bool isName = profiles_.contains(normalName(pattern));
    const auto matches = [&](const files::Profile* row) {
      return isName ? normalName(row->name) == normalName(pattern)
                    : matchesWildcard(row->name, pattern);
    };
    if (std::ranges::none_of(suited, matches))
      throw InputError("no row for {} is called {}; {}", place, inQuotes(pattern),
                       shortSuggestion(pattern, names));
    for (const files::Profile* row : suited) {
      if (matches(row)) addOnce(found, row);
    }
  }
  return found;
}

double Roster::costOf(const files::Profile& row) const {
  const auto cell = costs_.find(row.name);
  const auto cost = cell == costs_.end() ? std::nullopt : readDecimal(cell->second);
  if (!cost || *cost <= 0 || hasThousands(cell->second, ',') || hasThousands(cell->second, '.'))
    throw InputError(
        "{}: {} needs a cost above 0 in a column called {}, with no separator between the "
        "thousands",
        row.origin, inQuotes(row.name), inQuotes(cost_));
  return *cost;
}

}  // namespace oddsmith
