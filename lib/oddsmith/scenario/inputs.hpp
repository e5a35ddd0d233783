#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "oddsmith/scenario/input_table.hpp"
#include "oddsmith/scenario/settings.hpp"
#include "oddsmith/support/files.hpp"

namespace oddsmith {

/// A scenario's values, as its rules read them. Asking for a name that is not in the table is a
/// fault of the rules.
class Inputs {
 public:
  /// Counts with no upper bound are read as this at most, which is more than can ever matter.
  static constexpr int plenty = 1'000'000;

  /// Throws an `InputError` if a required input is missing. `prefix` is the group's own key.
  Inputs(const InputTable& table, Settings settings, Files* files = nullptr,
         std::string prefix = "");

  /// Whether the user gave it, be it only as its default.
  bool given(std::string_view name) const;

  /// Whether the table has it and its value differs from the default.
  bool changed(std::string_view name) const;

  /// Empty for an input with no value and no default.
  std::string_view text(std::string_view name) const;

  bool flag(std::string_view name) const { return text(name) == "true"; }
  double decimal(std::string_view name) const;
  int number(std::string_view name) const;
  std::optional<int> optionalNumber(std::string_view name) const;

  /// The enumerator at the position of the chosen word.
  template <typename Enum>
  Enum choice(std::string_view name) const {
    return static_cast<Enum>(choiceIndex(name));
  }

  Inputs group(std::string_view name) const;
  std::vector<Inputs> groups(std::string_view name) const;

  /// A copy that takes these inputs from `outer`, where it has none of its own.
  Inputs inheriting(const Inputs& outer, const Words& names) const;

  /// The full key, for messages: `shot.2.aim`.
  std::string keyOf(std::string_view name) const { return prefix_ + std::string(name); }

  const InputTable& table() const { return *table_; }
  const Settings& settings() const { return settings_; }
  Files& files() const { return *files_; }

 private:
  const Input& input(std::string_view name) const;
  std::size_t choiceIndex(std::string_view name) const;
  Inputs membersOf(const Input& group, const std::string& prefix) const;

  const InputTable* table_;
  Settings settings_;
  Files* files_;
  std::string prefix_;
};

/// Those of `some` inputs that differ from their defaults, in words and after `lead` if there is
/// one: "3 red, aim 2, blast".
std::string inWords(const Inputs& inputs, const InputTable& some, const std::string& lead = "");

}  // namespace oddsmith
