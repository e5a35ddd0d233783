#pragma once

#include <array>
#include <vector>

#include "oddsmith/games/legion/play/attack_dice.hpp"

namespace oddsmith::legion {

/// The piles that a die may be picked up from. Nothing is better than a crit, so crits stay.
enum Pile : std::size_t { Hits, Surges, Misses };
inline constexpr std::array piles{Hits, Surges, Misses};

template <typename T>
using PerPile = std::array<T, piles.size()>;

inline auto pilesOf(AttackDice& dice, Colour colour) {
  return PerPile<Value*>{&dice.hits[colour], &dice.surges[colour], &dice.misses[colour]};
}

/// How many dice of each colour have been picked up, and have yet to land.
using Hand = PerColour<int>;

/// Every way that the dice of one colour can lie. Dice in no pile are crits, or are in the hand.
/// States with fewer dice in their piles come first.
struct ColourSpace {
  static constexpr std::size_t none = SIZE_MAX;

  struct Landing {
    std::size_t state = 0;
    double probability = 0;
  };

  ColourSpace(const Attacker& attacker, Colour colour);

  std::size_t size() const { return states.size(); }
  std::size_t indexOf(const PerPile<int>& sizes) const;

  /// How many of the first states leave room for this many dice in the hand.
  std::size_t sizeHolding(int inHand) const { return sizes_[static_cast<std::size_t>(inHand)]; }

  int dice;
  LookupTable ranks;  ///< From the sizes of the piles to the state.
  std::vector<PerPile<int>> states;
  /// By state: where one more die may leave it. Any spare entries have no chance.
  std::vector<std::array<Landing, 4>> afterRoll;
  std::vector<PerPile<std::size_t>> afterPick;  ///< By state: with one die less; `none` if empty.

 private:
  std::vector<std::size_t> sizes_;
};

/// Every way that a pool can lie: the product of its colours' ways. Red varies fastest, because
/// most handfuls end in another colour, whose runs are then long enough for vectors.
struct RollSpace {
  using Scores = std::vector<double>;  ///< By state.

  explicit RollSpace(const Attacker& attacker);

  /// As a floating-point number, and without listing them.
  static double sizeFor(const Attacker& attacker);

  std::size_t size() const { return strides[White] * colours[White].size(); }
  std::size_t indexOf(AttackDice dice) const;
  std::size_t stateOf(std::size_t index, Colour colour) const {
    return index / strides[colour] % colours[colour].size();
  }

  /// Goes through the states that leave room for the hand, in runs in which `colour` lies alike.
  /// Calls `visit(start, length, state, origin)`; the run that has the colour in state s instead
  /// starts at `origin + s * strides[colour]`.
  template <typename Visit>
  void forEachRun(const Hand& hand, Colour colour, Visit visit) const {
    const std::size_t reds = colours[Red].sizeHolding(hand[Red]);
    for (std::size_t white = 0; white < colours[White].sizeHolding(hand[White]); ++white) {
      for (std::size_t black = 0; black < colours[Black].sizeHolding(hand[Black]); ++black) {
        const std::size_t start = white * strides[White] + black * strides[Black];
        if (colour == Red) {
          const std::size_t origin = start;
          for (std::size_t state = 0; state < reds; ++state)
            visit(origin + state, std::size_t{1}, state, origin);
        } else {
          const std::size_t state = colour == Black ? black : white;
          visit(start, reds, state, start - state * strides[colour]);
        }
      }
    }
  }

  /// What each state is worth `before` one die of the hand lands, from what they are worth `after`.
  void scoreBeforeLanding(const Hand& hand, Colour colour, const Scores& after,
                          Scores& before) const;

  /// Lands one die of the hand, and adds the chances of where that leaves the dice to `after`.
  void addLandings(const Hand& hand, Colour colour, const Scores& before, Scores& after) const;

  PerColour<ColourSpace> colours;
  PerColour<std::size_t> strides;
};

}  // namespace oddsmith::legion
