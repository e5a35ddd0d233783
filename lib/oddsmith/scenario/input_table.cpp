#include "oddsmith/scenario/input_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace oddsmith {

InputTable sections(const std::vector<std::pair<std::string, InputTable>>& parts) {
  InputTable table;
  for (const auto& [heading, inputs] : parts) {
    for (const Input& input : inputs) table.emplace_back(input).section = heading;
  }
  return table;
}

InputTable only(const InputTable& table, const Words& names) {
  InputTable picked;
  for (const std::string& name : names) {
    const Input* input = findInput(table, name);
    if (input == nullptr) throw std::logic_error("no input is called " + name);
    picked.push_back(*input);
  }
  return picked;
}

InputTable without(InputTable table, const Words& names) {
  std::erase_if(table,
                [&](const Input& input) { return std::ranges::count(names, input.name) > 0; });
  return table;
}

InputTable requiring(InputTable table, std::string_view name) {
  std::ranges::find(table, name, &Input::name)->fallback = Input::required;
  return table;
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
    if (input.kind.members && findInput(*input.kind.members, name) != nullptr)
      return fmt::format("it belongs inside {}", input.name);
  }
  return std::nullopt;
}

Words namesOf(const InputTable& table) {
  Words names;
  for (const Input& input : table) names.push_back(input.name);
  return names;
}

}  // namespace oddsmith
