#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "oddsmith/program/distribution.hpp"

/// Dice and cards that lie on the table, for any game whose dice are a user's own.
namespace oddsmith::dice {

/// A number, or some symbols.
struct Face {
  std::int64_t number = 0;
  std::map<std::string, int> symbols{};

  int countOf(const std::string& symbol) const;
  std::string label() const;
  bool operator==(const Face&) const = default;
  bool operator<(const Face& other) const;
};

/// A kind of die, or a deck of cards.
struct DieType {
  static constexpr std::int64_t maxFaces = 1000;

  /// Faces with no weight are left out.
  DieType(std::string called, const std::map<Face, double>& odds);

  static DieType plain(std::int64_t sides);
  static DieType withOdds(std::string called, const Distribution& odds);

  bool hasSymbols() const { return !symbols.empty(); }

  std::string name;               ///< No two kinds that meet in a pool have the same.
  std::vector<Face> faces;        ///< Each once, from the lowest up.
  std::vector<double> weights;    ///< By face: its chance in any unit, or its cards in a deck.
  std::set<std::string> symbols;  ///< On any face, even one with no weight.
};

/// How often a die may explode: 30 times, and more while its chance to go on is over one in 10^9.
/// Throws an `InputError` if that takes over 1,000.
int explosionsAt(double chance);

/// The die that adds a roll of `extra` whenever it, or that roll, shows `from` or more. Throws an
/// `InputError` if it would have too many faces.
DieType exploding(const DieType& die, const DieType& extra, std::int64_t from,
                  std::int64_t mostFaces);

/// On its own top face.
inline DieType exploding(const DieType& die) {
  return exploding(die, die, die.faces.back().number, DieType::maxFaces);
}

}  // namespace oddsmith::dice
