#include "oddsmith/scenarios/log.hpp"

#include "oddsmith/model/input_types.hpp"
#include "oddsmith/scenarios/roster_options.hpp"
#include "oddsmith/support/numbers.hpp"

namespace oddsmith {
namespace {

class LogReader {
 public:
  explicit LogReader(const Scenario& scenario)
      : scenario_(scenario), model_(scenario.model()), keys_(scenario.base->log->columns) {
    keys_.addInputs(model_.inputs);
  }

  Log read(Files& files) {
    const auto likeness = [&](const Strings& cells) -> std::ptrdiff_t {
      const auto roles = columnsFor(cells);
      if (std::ranges::all_of(roles, [](const Column& each) { return each.measure == nullptr; }))
        return 0;
      return std::ranges::count_if(roles, &Column::isUsed);
    };
    const files::Sheet sheet = files::readSheet(files, scenario_.base->log->path, likeness);
    log_.name = sheet.name;
    if (sheet.header.cells.empty())
      throw withHint(
          fmt::format("{}:1: a log needs a header with a column for one of the measures: {}",
                      sheet.name, listed(model_.measureNames(), "or")),
          {"if it has another name, use ", "column",
           fmt::format(" 'Result={}'", model_.measures.front().name)});
    withContext(sheet.originOf(sheet.header), [&] { readHeader(sheet.header.cells); });
    Problems problems;
    for (const files::Record& row : sheet.rows) {
      const std::string origin = sheet.originOf(row);
      problems.attempt(origin, [&] {
        sheet.requireIntact(row);
        add(row.cells, origin);
      });
      if (log_.groups.size() > Log::maxScenarios)
        throw withHint(fmt::format("{}: a log has {} different sets of inputs at most", origin,
                                   withThousands(Log::maxScenarios)),
                       {"leave a column out with ", "ignore"});
    }
    problems.raise();
    if (log_.trials == 0) throw InputError("{}: this log has no trial to compare", sheet.name);
    if (blanks_ > 0)
      log_.notes.push_back(fmt::format("{}: {} no measure, and left out", sheet.name,
                                       counted(blanks_, "row has/rows have")));
    return std::move(log_);
  }

 private:
  struct Column {
    const MeasureSpec* measure = nullptr;
    const InputKey* input = nullptr;
    bool isCount = false;

    bool isUsed() const { return measure != nullptr || input != nullptr || isCount; }
  };

  std::vector<Column> columnsFor(const Strings& headers) const {
    std::vector<Column> columns;
    for (const std::string& header : headers) {
      const std::string name = keys_.nameOf(header);
      Column& column = columns.emplace_back(Column{model_.findMeasure(name)});
      if (column.measure == nullptr) column.input = keys_.find(name);
      if (!column.isUsed() && name.starts_with("input-"))
        column.input = keys_.find(name.substr(name.find('-') + 1));
      column.isCount = !column.isUsed() && name == "count";
    }
    return columns;
  }

  void readHeader(const Strings& headers) {
    columns_ = columnsFor(headers);
    Strings unused;
    Strings names;
    for (std::size_t i = 0; i < headers.size(); ++i) {
      const std::string name = keys_.nameOf(headers[i]);
      if (columns_[i].isUsed() && contains(names, name))
        throw InputError("there are two columns for {}; keep one", inQuotes(name));
      names.push_back(name);
      if (columns_[i].measure != nullptr) log_.measures.push_back(columns_[i].measure->name);
      if (!columns_[i].isUsed() && !name.empty()) unused.push_back(headers[i]);
    }
    keys_.requireMappedAmong(headers);
    if (!unused.empty()) log_.notes.push_back(unusedColumnsNote(log_.name, unused));
  }

  void add(const Strings& cells, const std::string& origin) {
    std::int64_t count = 1;
    Strings inputs(columns_.size());
    std::vector<std::pair<const MeasureSpec*, std::int64_t>> values;
    for (std::size_t i = 0; i < columns_.size(); ++i) {
      const auto& [measure, input, isCount] = columns_[i];
      const std::string cell = i < cells.size() ? cells[i] : "";
      if (isCount) count = countIn(cell);
      if (input != nullptr && !isEmptyFor(input->input->type, cell)) inputs[i] = cell;
      if (measure == nullptr || cell.empty() ||
          (files::isPlaceholder(cell) && !measure->valueOf(cell)))
        continue;
      values.emplace_back(measure, valueIn(cell, *measure));
    }
    if (values.empty()) ++blanks_;
    if (values.empty() || count == 0) return;
    if ((log_.trials += count) > Log::maxTrials)
      throw InputError("a log has {} trials at most", withThousands(Log::maxTrials));
    if (!positions_.contains(inputs)) {
      log_.groups.push_back({scenarioWith(inputs)});
      positions_.emplace(inputs, log_.groups.size() - 1);
    }
    for (const auto& [measure, value] : values) {
      Log::Sighting& seen = log_.groups[positions_.at(inputs)].seen[measure->name][value];
      if (seen.count == 0) seen.origin = origin;
      seen.count += count;
    }
  }

  static std::int64_t countIn(const std::string& cell) {
    const auto count = readInteger(cell);
    if (!count || *count < 0 || *count > Log::maxTrials)
      throw InputError(
          "the count {} must be a whole number from 0 to a billion, with no separator between the "
          "thousands",
          inQuotes(cell));
    return *count;
  }

  static std::int64_t valueIn(const std::string& cell, const MeasureSpec& measure) {
    if (const auto value = measure.valueOf(cell)) return *value;
    if (!measure.outcomes.empty())
      throw InputError("{} is never {}; {}", measure.name, inQuotes(cell),
                       suggestion(cell, measure.outcomes));
    if (const auto truth = types::readTruth(cell)) return *truth ? 1 : 0;
    throw InputError("{} is a whole number, and here it is {}", measure.name, inQuotes(cell));
  }

  Scenario scenarioWith(const Strings& inputs) const {
    Scenario::Base base = *scenario_.base;
    base.settings = scenario_.typed();
    Settings shown;
    for (std::size_t i = 0; i < inputs.size(); ++i) {
      if (inputs[i].empty()) continue;
      const std::string& key = columns_[i].input->key;
      if (!assignRow(base, key, inputs[i])) assign(base.settings, model_.inputs, key, inputs[i]);
      shown.set(key, inputs[i]);
    }
    base.name = shown.empty() ? scenario_.title() : groupText(shown);
    return Scenario(std::move(base));
  }

  const Scenario& scenario_;
  const Model& model_;
  ColumnKeys keys_;
  std::vector<Column> columns_;
  Log log_;
  std::map<Strings, std::size_t> positions_;  ///< Of the groups, by their cells of inputs.
  std::int64_t blanks_ = 0;
};

}  // namespace

Log Log::of(const Scenario& scenario, Files& files) { return LogReader(scenario).read(files); }

}  // namespace oddsmith
