#pragma once

#include "oddsmith/scenarios/roster.hpp"
#include "oddsmith/scenarios/sweep.hpp"

namespace oddsmith {

/// What a question says besides its inputs, on a command line or in a scenario file.
struct RosterOptions {
  Strings rosters{};
  ColumnOptions columns{};
  Strings each{};          ///< Lists of places.
  std::string best{};      ///< `KEY=VALUES`, perhaps after `lowest` or `highest`.
  std::string fair{};      ///< The column of costs.
  std::string observed{};  ///< The path of a log.
  Strings statistics{};    ///< The first is what `best` and `fair` go by.

  /// In a scenario file. Where a game has an input of such a name, `oddsmith-` goes in front.
  static const Strings& keys();
  static bool isKey(const std::string& key);

  /// Takes the field if it is one of those, and returns whether it was.
  bool take(const files::Field& field, const Model& model);

  /// Reads the rosters, and gives a scenario all that does not depend on its inputs.
  void applyTo(Scenario::Base& base, Files& files) const;

  /// Once the scenario has its inputs: sets up `best`, and returns an axis for each place of
  /// `each`. Those have the rows that match a pattern, or all if there is none.
  Axes axesFor(Scenario::Base& base, const Strings& patterns = {}) const;
};

/// As `Axis::read`, but the items may be rows of the scenario's roster, with wildcards.
Axis readAxis(const Scenario::Base& base, const std::string& key, const Strings& items);

/// If the text names a row of the scenario's roster, puts that in the place of what was there, and
/// returns true.
bool assignRow(Scenario::Base& base, const std::string& key, const std::string& text);

}  // namespace oddsmith
