#pragma once

#include <array>
#include <cstdint>
#include <vector>

/// Simulation is bit-sliced: a program becomes a circuit, each of whose wires carries one bit of
/// many trials at once.
namespace oddsmith::sliced {

/// A wire of a circuit. In a schedule it is the row of memory that holds that wire's bits.
using Node = std::uint32_t;
using Nodes = std::vector<Node>;

inline constexpr Node zerosNode = 0;
inline constexpr Node onesNode = 1;
inline constexpr Node countedNode = 2;   ///< 1 in the lanes whose trial has ended and is wanted.
inline constexpr Node startingNode = 3;  ///< 1 in the lanes in which a new trial starts.
inline constexpr Node fixedNodes = 4;

/// A function of three bits. Its bit number 4a + 2b + c is the result for a, b and c.
using TruthTable = std::uint8_t;

/// Tables combine as their results do, so `a & ~b` is the table of that very function.
namespace input {
inline constexpr unsigned a = 0xF0;
inline constexpr unsigned b = 0xCC;
inline constexpr unsigned c = 0xAA;
// With a deduced type, g++ 12 for Windows makes it writable in some units, and they do not link.
inline constexpr std::array<unsigned, 3> all{a, b, c};
}  // namespace input

/// The table of `outer`, when its inputs are themselves functions with these tables.
constexpr TruthTable compose(unsigned outer, const std::array<unsigned, 3>& inner) {
  const auto pick = [](unsigned by, unsigned ifSet, unsigned ifClear) {
    return (by & ifSet) | (~by & ifClear);
  };
  const auto ofC = [&](unsigned at) {
    return pick(inner[2], 0U - (outer >> (at + 1) & 1U), 0U - (outer >> at & 1U));
  };
  const auto ofBAndC = [&](unsigned at) { return pick(inner[1], ofC(at + 2), ofC(at)); };
  return static_cast<TruthTable>(pick(inner[0], ofBAndC(4), ofBAndC(0)));
}

constexpr bool dependsOn(TruthTable table, std::size_t which) {
  return ((table ^ table >> (4U >> which)) & ~input::all[which] & 0xFFU) != 0;
}

struct Gate {
  std::array<Node, 3> inputs{};  ///< The zeros stand for those that it does not use.
  Node result = zerosNode;
  TruthTable table = 0;     ///< Always gives 0 for three zeros, which halves the kinds of gate.
  bool isReadLater = true;  ///< Whether the result outlives its stretch of gates.
};

}  // namespace oddsmith::sliced
