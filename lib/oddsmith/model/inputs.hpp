#pragma once

#include <optional>

#include "oddsmith/model/input_table.hpp"
#include "oddsmith/model/settings.hpp"
#include "oddsmith/program/value.hpp"
#include "oddsmith/support/rational.hpp"

namespace oddsmith {

/// A scenario's values, as its rules read them. Asking for a name that is not in the table throws
/// a `std::logic_error`, so a misspelling cannot pass for an input that was left out.
class Inputs {
 public:
  /// Throws an `InputError` if a required input is missing. `prefix` is the group's own key.
  Inputs(const InputTable& table, Settings settings, std::string prefix = "");

  /// Whether the user gave it, be it only as its default.
  bool given(std::string_view name) const;

  /// Whether its value differs from the default.
  bool changed(std::string_view name) const;

  /// Empty for an input with no value and no default.
  std::string_view text(std::string_view name) const;

  bool flag(std::string_view name) const { return text(name) == "true"; }
  double decimal(std::string_view name) const;
  int number(std::string_view name) const;
  std::optional<int> optionalNumber(std::string_view name) const;

  /// The value under a key, which may reach into groups. A percentage is a share of 1, and a flag
  /// is 0 or 1. Throws an `InputError` if it is no number.
  Rational exactNumber(std::string_view key) const;

  /// The enumerator at the position of the chosen word.
  template <typename Enum>
  Enum choice(std::string_view name) const {
    return static_cast<Enum>(choiceIndex(name));
  }

  Inputs group(std::string_view name) const;
  std::vector<Inputs> groups(std::string_view name) const;

  /// The same values under a table that has more inputs, which stand at their defaults.
  Inputs widenedTo(const InputTable& table) const;

  /// A copy that takes these inputs from `outer`, where it has none of its own.
  Inputs inheriting(const Inputs& outer, const Strings& names) const;

  /// The full key, for messages: `shot.2.aim`.
  std::string keyOf(std::string_view name) const { return prefix_ + std::string(name); }

  const InputTable& table() const { return *table_; }
  const Settings& settings() const { return settings_; }

 private:
  const Input& input(std::string_view name) const { return inputNamed(*table_, name); }
  std::size_t choiceIndex(std::string_view name) const;
  Inputs membersOf(const Input& group, const std::string& prefix) const;

  const InputTable* table_;
  Settings settings_;
  std::string prefix_;
};

}  // namespace oddsmith
