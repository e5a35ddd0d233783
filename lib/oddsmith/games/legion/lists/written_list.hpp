#pragma once

#include "oddsmith/games/legion/cards/names.hpp"

namespace oddsmith::legion {

/// What an army list says, whatever its format, before its names are looked up.
struct WrittenList {
  struct Name {
    std::string text;
    std::optional<int> cost;
  };

  struct Entry {
    std::string place;  ///< "line 7"
    int count = 1;
    Name unit;
    std::vector<Name> upgrades;
    std::optional<int> total;  ///< With its upgrades: of one unit, or of all that the count makes.
    std::vector<int> subtotals;  ///< Between its own cost and that.
    bool mayLackFreeUpgrades = false;
    Settings state;

    bool agreesWith(int cost) const { return total == cost || total == count * cost; }
  };

  /// Which of a card's names its writer would have used.
  enum class Spelling : std::uint8_t { Unknown, Display, Simulator };

  std::string title;
  std::string faction;  ///< As the cards spell it, or empty.
  std::optional<int> points;
  std::optional<int> activations;
  Spelling spelling = Spelling::Unknown;
  std::vector<Entry> entries;
  std::string link;  ///< To the same list, if it gives one.
  Strings unused;    ///< Command cards, and any other words that say nothing of its units.
  Strings notes;
};

/// Tabletop Simulator's JSON.
WrittenList readSimulatorList(Files& files, const std::string& path);

WrittenList readListLink(const Cards& all, std::string_view url);

/// Legion HQ's three layouts, or a unit on each line as it would be typed. With
/// `favoursCounterparts`, a name that a unit and a counterpart share means the counterpart.
WrittenList readTextList(const Cards& all, std::string_view text, bool favoursCounterparts);

}  // namespace oddsmith::legion
