#include "oddsmith/model/assignment.hpp"

#include <algorithm>
#include <set>

#include "oddsmith/model/pasted.hpp"
#include "oddsmith/support/errors.hpp"
#include "oddsmith/support/numbers.hpp"
#include "oddsmith/support/scanner.hpp"
#include "oddsmith/support/unicode.hpp"

namespace oddsmith {
namespace {

using Shape = InputType::Shape;

std::string readPlainValue(const InputType& type, std::string_view text) {
  if (const auto value = type.read(text)) return *value;
  if (hasThousands(text, ',') || hasThousands(text, '.'))
    throw InputError("expected {}, with no separator between the thousands", type.allowed);
  const auto nearest = readDecimal(text) ? std::nullopt : nearestName(text, type.choices);
  throw InputError("expected {}{}", type.allowed,
                   nearest ? fmt::format("; did you mean '{}'?", *nearest) : "");
}

std::string readValue(const InputType& type, std::string_view text) {
  if (text.size() > maxValueLength)
    throw InputError("a value has at most {} characters", withThousands(maxValueLength));
  return withContext(typographyIn(text), [&] { return readPlainValue(type, text); });
}

void assignMembers(Settings& settings, const InputTable& table, const std::string& prefix,
                   std::string_view text) {
  std::set<std::string> seen;
  for (const auto& [name, value] : splitGroup(text)) {
    if (!value && !seen.empty() && !isLetter(name.front())) {
      throw InputError(
          "{} belongs to no input; within a group, put a value with spaces in quotes: key=\"a b\"",
          inQuotes(name));
    }
    const auto [key, input] = resolveKey(table, prefix + name);
    if (!seen.insert(key).second && input->type.mostRepeats == 0)
      throw InputError("{} is given twice; give it once", key);
    if (!value && input->type.shape != Shape::Flag && input->type.shape != Shape::Names) {
      throw InputError("{} needs a value, as in {}={}", key, name, input->type.placeholder);
    }
    assign(settings, table, key, value.value_or("true"));
  }
}

/// Unless it `explains`, a part that is no input gives a key with none, as an error would cost far
/// more.
InputKey lookUpKey(const InputTable& table, std::string_view key, bool explains) {
  Strings parts = split(key, ".");
  if (parts.size() > 1 && normalName(parts.front()) == "input") parts.erase(parts.begin());
  InputKey found{"", nullptr};
  const InputTable* scope = &table;
  for (auto part = parts.begin(); part != parts.end(); ++part) {
    if (scope == nullptr)
      throw InputError("{} is not a group, so it has no {}", found.key, inQuotes(*part));
    found.input = findInput(*scope, normalName(*part));
    if (found.input == nullptr) {
      if (!explains) return found;
      const auto nearest = nearestName(*part, namesOf(*scope));
      const std::string advice = adviceOn(*scope, *part)
                                     .value_or(nearest ? fmt::format("did you mean '{}'?", *nearest)
                                                       : "the model's help lists its inputs");
      throw InputError(
          Diagnostic{.message = fmt::format("unknown input {}; {}", inQuotes(key), advice),
                     .input = std::string(key)});
    }
    found.key += (found.key.empty() ? "" : ".") + found.input->name;
    scope = found.input->type.members.get();

    const auto most = static_cast<std::int64_t>(found.input->type.mostRepeats);
    if (most == 0 || part + 1 == parts.end()) continue;
    const std::int64_t number = readInteger(*++part).value_or(0);
    if (number < 1 || number > most) {
      throw InputError(
          "{}: {} is a list, so name one of its items by its number from 1 to {}, as in {}.1.{}",
          inQuotes(key), found.key, most, found.key,
          findInput(*scope, normalName(*part)) != nullptr ? normalName(*part)
                                                          : scope->front().name);
    }
    found.key += fmt::format(".{}", number);
  }
  if (found.input == nullptr) throw InputError("the name of an input is missing");
  return found;
}

}  // namespace

InputKey resolveKey(const InputTable& table, std::string_view key) {
  return lookUpKey(table, key, /*explains=*/true);
}

std::optional<InputKey> findKey(const InputTable& table, std::string_view key) {
  try {
    InputKey found = lookUpKey(table, key, /*explains=*/false);
    return found.input != nullptr ? std::optional(std::move(found)) : std::nullopt;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

void assign(Settings& settings, const InputTable& table, std::string_view key,
            std::string_view text) {
  const InputKey found = resolveKey(table, key);
  const InputType& type = found.input->type;
  text = trimmed(text);
  if (type.shape != Shape::Group) {
    const auto read = [&] { return readValue(type, text); };
    replaceValue(
        settings, table, found,
        text.empty() ? "" : readingInput(found.key, found.key + " = " + inQuotes(text), read));
    return;
  }
  const bool isBare = !type.bareMember.empty() &&
                      (type.namesAFile() || text.find('=') == std::string_view::npos) &&
                      !text.empty();
  if (isBare && found.isList() && !type.namesAFile() && text.find(',') != std::string_view::npos) {
    for (const std::string& each : split(text, ",")) assign(settings, table, key, each);
    return;
  }
  std::string prefix = found.key + '.';
  if (found.isList() && !text.empty()) {
    const std::size_t next = groupCount(settings, found.key) + 1;
    if (next > type.mostRepeats)
      throw InputError("{} can be given {} times at most", found.key, type.mostRepeats);
    prefix += fmt::format("{}.", next);
  }
  if (const auto lead = type.shorthand != nullptr ? type.shorthand(text) : std::nullopt) {
    assign(settings, table, prefix + lead->member, lead->value);
    return assignMembers(settings, table, prefix, lead->rest);
  }
  isBare ? assign(settings, table, prefix + type.bareMember, text)
         : assignMembers(settings, table, prefix, text);
}

void requireAbsolute(const Settings& settings, const InputKey& key, std::string_view text) {
  const InputType& type = key.input->type;
  const std::string value = replaced(trimmed(text), "\u2212", "-");
  const std::string_view now = settings.get(key.key);
  if (now.empty() || now == "0" || type.shape == Shape::Path || type.shape == Shape::Names) return;
  if (!value.starts_with('+') && (type.hasSign || !value.starts_with('-') || value == "-")) return;
  throw InputError(
      "{}={} could replace {} or {} it; write the new value in full, with no sign in front",
      key.key, value, now, value.starts_with('+') ? "add to" : "take from");
}

void assignGroup(Settings& settings, const InputTable& table, std::string_view text) {
  assignMembers(settings, table, "", text);
}

void addDefaultMembers(Settings& settings, const InputTable& table, const std::string& prefix) {
  for (const Input& input : table) {
    const InputType& type = input.type;
    if (!type.members) continue;
    const std::string key = prefix + input.name;
    if (type.mostRepeats == 0 || groupCount(settings, key) == 0) {
      for (const auto& [member, value] : type.defaultMembers) {
        const std::string full = fmt::format("{}.{}", key, member);
        if (settings.get(full).empty()) settings.imply(full, value);
      }
    }
    if (type.mostRepeats == 0) addDefaultMembers(settings, *type.members, key + '.');
    for (std::size_t i = std::max(groupCount(settings, key), type.leastRepeats); i > 0; --i)
      addDefaultMembers(settings, *type.members, fmt::format("{}.{}.", key, i));
  }
}

std::vector<std::pair<std::string, std::optional<std::string>>> splitGroup(std::string_view text) {
  std::vector<std::pair<std::string, std::optional<std::string>>> members;
  Scanner scanner(text);
  while (!scanner.atEnd()) {
    const std::string_view key = scanner.run([](char c) { return !isSpace(c) && c != '='; });
    if (key.empty()) scanner.fail("expected the name of an input before '='");
    auto& value = members.emplace_back(key, std::nullopt).second;
    if (!scanner.accept("=")) continue;
    value = scanner.quoted();
    if (!value) value = scanner.run([](char c) { return !isSpace(c); });
  }
  return members;
}

Strings splitItems(std::string_view text) {
  if (trimmed(text).empty()) return {};
  const char separator = text.find(';') == std::string_view::npos ? ',' : ';';
  Strings items;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find(separator, start), text.size());
    items.emplace_back(trimmed(text.substr(start, end - start)));
    start = end + 1;
  }
  if (separator == ';' && items.back().empty()) items.pop_back();  // It only chose the separator.
  return items;
}

std::pair<std::string, std::string> splitAssignment(std::string_view setting,
                                                    std::string_view text) {
  const std::size_t equals = text.find('=');
  if (equals == std::string_view::npos)
    throw InputError(
        Diagnostic{.context = {Phrase::naming(std::string(setting), ' ' + inQuotes(text))},
                   .message = "expected an input's name, then = and a value"});
  return {std::string(trimmed(text.substr(0, equals))), std::string(text.substr(equals + 1))};
}

std::string groupText(const Settings& settings) {
  Strings members;
  for (const auto& [key, value] : settings) {
    const bool plain = !value.empty() && std::ranges::none_of(value, isSpace);
    members.push_back(value == "true" ? key : key + '=' + (plain ? value : '"' + value + '"'));
  }
  return joined(members, " ");
}

std::size_t groupCount(const Settings& settings, std::string_view name) {
  std::int64_t count = 0;
  for (const auto& [key, value] : settings) {
    if (value.empty() || !key.starts_with(name) || !key.substr(name.size()).starts_with('.'))
      continue;
    count = std::max(count, readInteger(split(key.substr(name.size()), ".").front()).value_or(0));
  }
  return static_cast<std::size_t>(count);
}

}  // namespace oddsmith
