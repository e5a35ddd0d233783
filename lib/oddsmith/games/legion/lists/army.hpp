#pragma once

#include "oddsmith/games/legion/cards/unit.hpp"

namespace oddsmith::legion {

/// The units of a list. The cards must outlive it.
struct Army {
  static constexpr std::size_t mostEntries = 100;

  /// Units with the same cards and state.
  struct Entry {
    Unit unit;
    int count = 1;
    std::string label;  ///< Short, and like no other in the army.
  };

  std::string title;
  std::vector<Entry> entries;
  Strings notes;  ///< What was read and what was not, and where the list and the cards disagree.

  /// `source` is a link or the path of a file. No unknown or ambiguous name is passed over.
  static Army load(const Cards& all, Files& files, const std::string& source);

  /// Units of one name are told apart by their titles, the upgrades that they do not share, and
  /// their state.
  void addLabels();

  int points() const;
  int units() const;
};

}  // namespace oddsmith::legion
