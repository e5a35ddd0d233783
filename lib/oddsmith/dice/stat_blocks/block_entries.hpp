#pragma once

#include "oddsmith/dice/stat_blocks/printed_text.hpp"
#include "oddsmith/model/pasted.hpp"

/// The named paragraphs of a stat block: its traits and actions.
namespace oddsmith::dice {

struct BlockEntry {
  enum class Section : std::uint8_t { Unheaded, Traits, Actions, Other };

  Section section;
  std::string name;   ///< Without what follows it in brackets.
  std::string limit;  ///< That, or the same of the entry that offers this one: "Recharge 5-6".
  std::string text;
  bool offersOptions = false;  ///< It only gives a limit to the entries that follow it.

  bool isAction() const { return section == Section::Actions || section == Section::Unheaded; }
};

/// Whether an entry or a heading starts at this token.
bool startsEntries(const PrintedText& block, std::size_t index);

std::vector<BlockEntry> entriesOf(const PrintedText& block, std::size_t first);

/// What an action does.
struct BlockAction {
  const BlockEntry* entry;
  Pasted line;  ///< Facts about the inputs of a strike, or about those of an area attack.
  double meanDamage;
  bool isRanged = false;
};

/// An attack that can be made in every turn, with any save that its hit forces.
std::optional<BlockAction> attackIn(const BlockEntry& entry);

/// An action that deals damage on a failed save.
std::optional<BlockAction> areaAttackIn(const BlockEntry& entry);

/// How often a turn makes each attack.
struct Routine {
  std::vector<int> counts;  ///< By attack.
  bool isChosen = false;    ///< The words allow others.
  Strings unused{};

  double meanDamage(const std::vector<BlockAction>& attacks) const;
};

/// Of the turns that a Multiattack allows, the one with the most mean damage. It has no attack at
/// all if the words are not understood.
Routine routineOf(const std::string& multiattack, const std::vector<BlockAction>& attacks);

}  // namespace oddsmith::dice
