#pragma once

#include <map>

#include "oddsmith/model/assignment.hpp"
#include "oddsmith/support/problems.hpp"

namespace oddsmith {

/// What the user says about the columns of a roster or a log.
struct ColumnOptions {
  Strings mapped{};   ///< `COLUMN=KEY`
  Strings ignored{};  ///< Lists of names.
};

/// Finds the input that a column's header names. `Weapons 1 Shots` is `weapons.1.shots`.
class ColumnKeys {
 public:
  explicit ColumnKeys(const ColumnOptions& options);

  /// With those inside its groups. A key that is known already keeps its input.
  void addInputs(const InputTable& table, const std::string& prefix = "");

  /// The header, or what it is mapped to, in one spelling. Empty if it is to be ignored.
  std::string nameOf(const std::string& header) const;

  /// Null if that name is no input's.
  const InputKey* find(const std::string& name) const;

  /// Throws an `InputError` if a name that is no input's is mapped to, or is nearly one.
  void requireClearlyNone(const std::string& header) const;

  /// Throws an `InputError` unless each mapped column is among these.
  void requireMappedAmong(const Strings& headers) const;

 private:
  std::map<std::string, InputKey> keys_;
  std::map<std::string, std::string> mapped_;
};

/// "units.csv: the columns Faction and Notes are not used"
std::string unusedColumnsNote(const std::string& file, const Strings& headers);

/// Whether a cell leaves an input at its default.
bool isEmptyFor(const InputType& type, const std::string& cell);

}  // namespace oddsmith
