#include "oddsmith/model/input_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace oddsmith {

bool InputType::namesAFile() const {
  return (bareMember.empty() ? shape : inputNamed(*members, bareMember).type.shape) == Shape::Path;
}

InputTable sections(const std::vector<std::pair<std::string, InputTable>>& parts) {
  InputTable table;
  for (const auto& [heading, inputs] : parts) {
    for (const Input& input : inputs) table.emplace_back(input).section = heading;
  }
  return table;
}

InputTable only(const InputTable& table, const Strings& names) {
  InputTable picked;
  for (const std::string& name : names) picked.push_back(inputNamed(table, name));
  return picked;
}

InputTable without(InputTable table, const Strings& names) {
  for (const std::string& name : names)
    table.erase(table.begin() + (&inputNamed(table, name) - table.data()));
  return table;
}

InputTable withDefault(InputTable table, std::string_view name, std::string defaultValue) {
  table[static_cast<std::size_t>(&inputNamed(table, name) - table.data())].defaultValue =
      std::move(defaultValue);
  return table;
}

const Input& inputNamed(const InputTable& table, std::string_view name) {
  if (const Input* found = findInput(table, name)) return *found;
  throw std::logic_error(fmt::format("no input is called '{}'", name));
}

InputTable operator+(InputTable first, const InputTable& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

const Input* findInput(const InputTable& table, std::string_view name) {
  const auto input = std::ranges::find(table, name, &Input::name);
  return input == table.end() ? nullptr : &*input;
}

std::optional<std::string> adviceOn(const InputTable& table, std::string_view name) {
  for (const Input& input : table) {
    for (const auto& [names, advice] : input.advice) {
      if (std::ranges::count(names, normalName(name)) > 0) return advice;
    }
    if (input.type.members && findInput(*input.type.members, name) != nullptr)
      return fmt::format("it belongs inside {}", input.name);
  }
  return std::nullopt;
}

Strings namesOf(const InputTable& table) {
  Strings names;
  for (const Input& input : table) names.push_back(input.name);
  return names;
}

}  // namespace oddsmith
