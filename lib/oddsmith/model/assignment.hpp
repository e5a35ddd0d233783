#pragma once

#include <optional>

#include "oddsmith/model/input_table.hpp"
#include "oddsmith/model/settings.hpp"

namespace oddsmith {

inline constexpr std::size_t maxValueLength = 10'000;

/// An input, as a key such as `Shot.2.Attack Surge` names it.
struct InputKey {
  std::string key;  ///< In its one spelling: `shot.2.attack-surge`.
  const Input* input;

  /// Whether it names a whole list of groups, and not one of them.
  bool isList() const { return input->type.mostRepeats != 0 && key.ends_with(input->name); }
};

/// Throws an `InputError` that offers the nearest name if there is no such input. A key may start
/// with `input.`, for a game's input that has the name of one of a scenario file's own keys.
InputKey resolveKey(const InputTable& table, std::string_view key);

/// As `resolveKey`, for a key that may well belong to another model.
std::optional<InputKey> findKey(const InputTable& table, std::string_view key);

/// Reads what the user typed for one input, and sets it. A group's text sets each of its members;
/// a list of groups that is named without a number gets one more.
void assign(Settings& settings, const InputTable& table, std::string_view key,
            std::string_view text);

/// Refuses a new value such as `ac=+2` for one that is set: it reads as "two more" to one player,
/// and as 2 to another.
void requireAbsolute(const Settings& settings, const InputKey& key, std::string_view text);

/// Sets each member of `attack="3 red" aim=1 blast`.
void assignGroup(Settings& settings, const InputTable& table, std::string_view text);

/// Writes out the `defaultMembers` of groups, so that they can be changed one by one.
void addDefaultMembers(Settings& settings, const InputTable& table, const std::string& prefix = "");

/// The keys and values of a group's text, as typed. A bare key has no value.
std::vector<std::pair<std::string, std::optional<std::string>>> splitGroup(std::string_view text);

/// The items of `none,light,heavy`. Items that hold commas are separated by semicolons. An empty
/// item stands for the default.
Strings splitItems(std::string_view text);

/// The two sides of `KEY=VALUE`. `option` is for the error message.
std::pair<std::string, std::string> splitAssignment(std::string_view setting,
                                                    std::string_view text);

/// The inverse of `assignGroup`.
std::string groupText(const Settings& settings);

/// The highest number that `settings` uses in a list of groups.
std::size_t groupCount(const Settings& settings, std::string_view name);

}  // namespace oddsmith
