#pragma once

#include <variant>

#include "oddsmith/engines/simulation/circuit/gate.hpp"
#include "oddsmith/engines/simulation/circuit/uneven_die.hpp"
#include "oddsmith/program/program.hpp"

namespace oddsmith::sliced {

/// Writes random numbers, each with its lowest bit first. It reads which trials need them.
struct Draw {
  enum class Kind : std::uint8_t {
    Bits,
    Trits,     ///< Below 3.
    Quints,    ///< Below 5.
    Below,     ///< Below `bound`.
    Chance,    ///< 1 with `probability`.
    Side,      ///< Of `die`.
    RareSide,  ///< The same, in the few trials that need it. It is 0 in the others.
  };

  Kind kind = Kind::Bits;
  unsigned width = 1;  ///< Of each number.
  std::uint64_t bound = 0;
  double probability = 0;
  std::shared_ptr<const UnevenDie> die{};

  bool operator==(const Draw&) const = default;
};

/// Reads the index of a cell, and writes the bits of that cell that are set in `mask`.
struct Gather {
  const LookupTable* table;
  std::uint32_t mask;
};

/// Ends the run if any trial has a 1 in the node that it reads.
struct Check {
  const Limit* limit = nullptr;  ///< Null if that is a broken promise.
};

/// Tallies the number that it reads, plus `offset`, as one of the program's measures.
struct Count {
  std::size_t measure;
  std::int64_t offset;
};

struct BeginLoop {};

/// Goes back to its `BeginLoop` while any trial has a 1 in the first node that it reads.
struct EndLoop {
  int cap;
  bool isMain = false;  ///< Its trials may stay in it from one run of the circuit to the next.
};

/// Gates that run one after another, with no other step between.
struct Stretch {
  std::vector<Gate> gates;
};

struct Step {
  std::variant<Stretch, Draw, Gather, Check, Count, BeginLoop, EndLoop> action;
  Nodes reads{};
  Nodes writes{};
};

}  // namespace oddsmith::sliced
