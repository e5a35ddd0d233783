#include "oddsmith/scenarios/columns.hpp"

#include "oddsmith/scenarios/files/sheet.hpp"

namespace oddsmith {
namespace {

std::string columnName(std::string_view header) {
  return joined(split(normalName(header), "-."), "-");
}

}  // namespace

ColumnKeys::ColumnKeys(const ColumnOptions& options) {
  for (const std::string& text : options.ignored) {
    mapped_[columnName(text)] = "";
    for (const std::string& column : split(text, ",;")) mapped_[columnName(column)] = "";
  }
  for (const std::string& text : options.mapped) {
    const std::size_t equals = text.rfind('=');
    if (equals == std::string::npos || columnName(text.substr(equals + 1)).empty())
      throw InputError(Diagnostic{
          .context = {Phrase::naming("column", ' ' + inQuotes(text))},
          .message = "expected a column's header, then = and its input, as in 'Hit points=hp'"});
    mapped_[columnName(text.substr(0, equals))] = columnName(text.substr(equals + 1));
  }
}

void ColumnKeys::addInputs(const InputTable& table, const std::string& prefix) {
  for (const Input& input : table) {
    const std::string key = prefix + input.name;
    keys_.try_emplace(columnName(key), InputKey{key, &input});
    if (!input.type.members) continue;
    if (input.type.mostRepeats == 0) addInputs(*input.type.members, key + '.');
    for (std::size_t i = 1; i <= input.type.mostRepeats; ++i) {
      const std::string item = fmt::format("{}.{}", key, i);
      keys_.try_emplace(columnName(item), InputKey{item, &input});
      addInputs(*input.type.members, item + '.');
    }
  }
}

std::string ColumnKeys::nameOf(const std::string& header) const {
  const std::string name = columnName(header);
  return mapped_.contains(name) ? mapped_.at(name) : name;
}

const InputKey* ColumnKeys::find(const std::string& name) const {
  const auto found = keys_.find(name);
  return found == keys_.end() ? nullptr : &found->second;
}

void ColumnKeys::requireClearlyNone(const std::string& header) const {
  constexpr std::size_t longest = 80;
  const std::string name = nameOf(header);
  const bool isMapped = mapped_.contains(columnName(header));
  // Short names such as XP and HP are all alike.
  const std::size_t slips = name.size() < 4 || name.size() > longest ? 0 : name.size() < 8 ? 1 : 2;
  for (std::size_t distance = 1; distance <= slips; ++distance) {
    for (const auto& [other, key] : keys_) {
      if (std::max(other.size(), name.size()) - std::min(other.size(), name.size()) > distance ||
          editDistance(name, other) != distance)
        continue;
      throw InputError(
          Diagnostic{.message = fmt::format("the column {} is no input, and is nearly {}",
                                            inQuotes(isMapped ? name : header), inQuotes(key.key)),
                     .hints = {{"rename it, or use ", "column",
                                fmt::format(" {}", inQuotes(header + '=' + key.key))},
                               {"to leave it out, use ", "ignore"}}});
    }
  }
  if (isMapped)
    throw InputError("the column {} is mapped to {}, which is no input", inQuotes(header),
                     inQuotes(name));
}

void ColumnKeys::requireMappedAmong(const Strings& headers) const {
  for (const auto& [column, key] : mapped_) {
    if (!key.empty() && std::ranges::count(headers, column, columnName) == 0)
      throw InputError("there is no column {} to map to {}; {}", inQuotes(column), key,
                       suggestion(column, headers));
  }
}

std::string unusedColumnsNote(const std::string& file, const Strings& headers) {
  const bool isOne = headers.size() == 1;
  return fmt::format("{}: the column{} {} {} not used", file, isOne ? "" : "s", listed(headers),
                     isOne ? "is" : "are");
}

bool isEmptyFor(const InputType& type, const std::string& cell) {
  if (!files::isPlaceholder(cell)) return cell.empty();
  bool isValue = false;
  if (type.read) Problems().attempt("", [&] { isValue = type.read(cell).has_value(); });
  return !isValue;
}

}  // namespace oddsmith
