#pragma once

#include <span>

#include "oddsmith/engines/simulation/circuit/steps.hpp"

namespace oddsmith::sliced {

/// A node or its complement. Complements are free, as they fold into the gates that read them.
class Bit {
 public:
  constexpr Bit() = default;
  constexpr explicit Bit(Node node, bool isInverted = false)
      : code_(2 * node + (isInverted ? 1 : 0)) {}

  constexpr Node node() const { return code_ / 2; }
  constexpr bool isInverted() const { return code_ % 2 != 0; }

  constexpr Bit operator~() const { return Bit(node(), !isInverted()); }
  bool operator==(const Bit&) const = default;

 private:
  std::uint32_t code_ = 0;
};

inline constexpr Bit zero;
inline constexpr Bit one = ~zero;

/// A binary number, lowest bit first.
using Bits = std::vector<Bit>;

/// The gate that works out `table` of these bits from the fewest nodes, in order. Where it would
/// give 1 for three zeros it is the complement instead, and `isInverted`.
struct SimplestGate {
  SimplestGate(unsigned table, const std::array<Bit, 3>& bits);

  Gate gate;
  bool isInverted;
};

/// Gates, and the other steps between them.
class Circuit {
 public:
  static constexpr std::size_t maxNodes = 50'000'000;

  struct PlacedStep {
    Node place;  ///< It runs just before the gate of this number.
    Step step;
  };

  Circuit();

  /// Adds no gate where the result is a constant, an input, or that of a recent gate.
  Bit gate(unsigned table, Bit a, Bit b = zero, Bit c = zero);

  Bit both(Bit a, Bit b) { return gate(input::a & input::b, a, b); }
  Bit either(Bit a, Bit b) { return gate(input::a | input::b, a, b); }
  Bit select(Bit condition, Bit ifOne, Bit ifZero);

  /// A new node that equals `bit` now. It may serve as a loop's variable.
  Node copy(Bit bit);

  /// A variable that takes this bit when a trial starts, and lasts from one run of the circuit to
  /// the next.
  Node lasting(Bit bit);

  /// Changes a variable, in the trials in which `condition` is 1.
  void assign(Node variable, Node condition, Bit value);

  /// Adds a step after the gates so far, or at an earlier `place`, and returns its index.
  std::size_t add(decltype(Step::action) action, std::span<const Bit> reads = {});
  std::size_t addAt(Node place, Step step);

  /// New nodes, for a step to write.
  Bits outputsOf(std::size_t step, std::size_t count);

  Node size() const { return static_cast<Node>(gates.size()); }

  /// By node. A gate's result is that node, unless it assigns to a variable; where a step writes
  /// the node there is no gate, and the result is the zeros.
  std::vector<Gate> gates;
  std::vector<PlacedStep> steps;
  Nodes lastingNodes;

 private:
  Node append(Gate gate);

  Nodes recent_;  ///< By a hash of the gate.
};

}  // namespace oddsmith::sliced
