#include "oddsmith/scenario/assignment.hpp"

#include <algorithm>

#include <set>

#include "oddsmith/support/errors.hpp"
#include "oddsmith/support/numbers.hpp"
#include "oddsmith/support/scanner.hpp"
#include "oddsmith/support/unicode.hpp"

namespace oddsmith {
namespace {

using Shape = Kind::Shape;

std::string readPlainValue(const Kind& kind, std::string_view text) {
  if (const auto value = kind.read(text)) return *value;
  if (hasThousands(text, ',') || hasThousands(text, '.'))
    throw InputError("expected {}, with no separator between the thousands", kind.allowed);
  const auto nearest = readDecimal(text) ? std::nullopt : nearestName(text, kind.choices);
  throw InputError("expected {}{}", kind.allowed,
                   nearest ? fmt::format("; did you mean '{}'?", *nearest) : "");
}

std::string readValue(const Kind& kind, std::string_view text) {
  if (text.size() > maxValueLength)
    throw InputError("a value has at most {} characters", withThousands(maxValueLength));
  return withContext(typographyIn(text), [&] { return readPlainValue(kind, text); });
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
    if (!seen.insert(key).second && !input->kind.members)
      throw InputError("{} is given twice; give it once", key);
    if (!value && input->kind.shape != Shape::Flag && input->kind.shape != Shape::Names) {
      throw InputError("{} needs a value, as in {}={}", key, name, input->kind.placeholder);
    }
    assign(settings, table, key, value.value_or("true"));
  }
}

}  // namespace

InputKey resolveKey(const InputTable& table, std::string_view key) {
  const Words parts = split(key, ".");
  InputKey found{"", nullptr};
  const InputTable* scope = &table;
  for (auto part = parts.begin(); part != parts.end(); ++part) {
    if (scope == nullptr)
      throw InputError("{} is not a group, so it has no {}", found.key, inQuotes(*part));
    found.input = findInput(*scope, normalName(*part));
    if (found.input == nullptr) {
      const auto nearest = nearestName(*part, namesOf(*scope));
      throw InputError("unknown input {}; {}", inQuotes(key),
                       adviceOn(*scope, *part)
                           .value_or(nearest ? fmt::format("did you mean '{}'?", *nearest)
                                             : "--help lists the inputs"));
    }
    found.key += (found.key.empty() ? "" : ".") + found.input->name;
    scope = found.input->kind.members.get();

    const auto most = static_cast<std::int64_t>(found.input->kind.mostRepeats);
    if (most == 0 || part + 1 == parts.end()) continue;
    const std::int64_t number = readInteger(*++part).value_or(0);
    if (number < 1 || number > most) {
      throw InputError("{}: each {} has a number from 1 to {}, as in {}.1.{}", inQuotes(key),
                       found.key, most, found.key, scope->front().name);
    }
    found.key += fmt::format(".{}", number);
  }
  if (found.input == nullptr) throw InputError("the name of an input is missing");
  return found;
}

std::optional<InputKey> findKey(const InputTable& table, std::string_view key) {
  try {
    return resolveKey(table, key);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

void assign(Settings& settings, const InputTable& table, std::string_view key,
            std::string_view text) {
  const InputKey found = resolveKey(table, key);
  const Kind& kind = found.input->kind;
  text = trimmed(text);
  if (kind.shape != Shape::Group) {
    settings.set(found.key, text.empty() ? ""
                                         : withContext(found.key + " = " + inQuotes(text),
                                                       [&] { return readValue(kind, text); }));
    return;
  }
  std::string prefix = found.key + '.';
  if (kind.mostRepeats != 0 && found.key == found.input->name && !text.empty()) {
    const std::size_t next = groupCount(settings, found.key) + 1;
    if (next > kind.mostRepeats)
      throw InputError("{} can be given {} times at most", found.key, kind.mostRepeats);
    prefix += fmt::format("{}.", next);
  }
  assignMembers(settings, table, prefix, text);
}

void requireAbsolute(const Settings& settings, const InputKey& key, std::string_view text) {
  const Kind& kind = key.input->kind;
  const std::string value = replaced(trimmed(text), "\u2212", "-");
  const std::string_view now = settings.get(key.key);
  if (now.empty() || now == "0" || kind.shape == Shape::Path || kind.shape == Shape::Names) return;
  if (!value.starts_with('+') && (kind.hasSign || !value.starts_with('-') || value == "-")) return;
  throw InputError(
      "{}={} could replace {} or {} it; write the new value in full, with no sign in front",
      key.key, value, now, value.starts_with('+') ? "add to" : "take from");
}

void assignGroup(Settings& settings, const InputTable& table, std::string_view text) {
  assignMembers(settings, table, "", text);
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

std::string groupText(const Settings& settings) {
  Words members;
  for (const auto& [key, value] : settings) {
    const bool plain = !value.empty() && std::ranges::none_of(value, isSpace);
    members.push_back(value == "true" ? key : key + '=' + (plain ? value : '"' + value + '"'));
  }
  return joined(members, " ");
}

std::size_t groupCount(const Settings& settings, std::string_view name) {
  std::int64_t count = 0;
  for (const auto& [key, value] : settings) {
    const Words parts = split(key, ".");
    if (value.empty() || parts.size() < 3 || parts[0] != name) continue;
    count = std::max(count, readInteger(parts[1]).value_or(0));
  }
  return static_cast<std::size_t>(count);
}

}  // namespace oddsmith
