#pragma once

#include <array>
#include <vector>

#include "oddsmith/games/legion/attack_dice.hpp"

namespace oddsmith::legion {

/// The piles that a die may be picked up from. Nothing is better than a crit, so crits stay.
enum Pile : std::size_t { Hits, Surges, Misses };
inline constexpr std::array piles{Hits, Surges, Misses};

template <typename T>
using PerPile = std::array<T, piles.size()>;

inline auto pilesOf(AttackDice& dice, Colour colour) {
  return PerPile<Value*>{&dice.hits[colour], &dice.surges[colour], &dice.misses[colour]};
}

/// Every way that the dice of one colour can lie. Dice in no pile are crits, or are in the hand.
struct ColourSpace {
  static constexpr std::size_t none = SIZE_MAX;

  struct Landing {
    std::size_t state;
    double probability;
  };

  ColourSpace(const Attacker& attacker, Colour colour);

  std::size_t size() const { return states.size(); }
  std::size_t indexOf(const PerPile<int>& sizes) const;

  int dice;
  Table ranks;  ///< From the sizes of the piles to the state.
  std::vector<PerPile<int>> states;
  std::vector<std::vector<Landing>> afterRoll;  ///< By state: where one more die may leave it.
  std::vector<PerPile<std::size_t>> afterPick;  ///< By state: with one die less; `none` if empty.
};

/// Every way that a pool can lie: the product of its colours' ways.
struct RollSpace {
  using Scores = std::vector<double>;  ///< By state.

  explicit RollSpace(const Attacker& attacker);

  /// As a floating-point number, and without listing them.
  static double sizeFor(const Attacker& attacker);

  std::size_t size() const { return strides[Red] * colours[Red].size(); }
  std::size_t indexOf(AttackDice dice) const;
  std::size_t stateOf(std::size_t index, Colour colour) const {
    return index / strides[colour] % colours[colour].size();
  }

  /// Calls `visit(start, state)` for each run of `strides[colour]` indexes in which the colour lies
  /// alike.
  template <typename Visit>
  void forEachRun(Colour colour, Visit visit) const {
    for (std::size_t start = 0; start < size();) {
      for (std::size_t state = 0; state < colours[colour].size(); ++state, start += strides[colour])
        visit(start, state);
    }
  }

  /// What each state is worth with one more die of this colour yet to land.
  Scores beforeRolling(Colour colour, const Scores& after) const;

  PerColour<ColourSpace> colours;
  PerColour<std::size_t> strides;
};

}  // namespace oddsmith::legion
