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

}  // namespace oddsmith::dice
