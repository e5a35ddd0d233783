#include "oddsmith/engines/simulation/circuit/circuit.hpp"

#include <algorithm>

#include "oddsmith/support/errors.hpp"
#include "oddsmith/support/text.hpp"

namespace oddsmith::sliced {
namespace {

constexpr unsigned recentBits = 13;
constexpr unsigned selection = (input::a & input::b) | (~input::a & input::c);

std::size_t hashOf(const Gate& gate) {
  std::uint64_t hash = gate.table;
  for (const Node node : gate.inputs) hash = (hash + node) * 0x9e3779b97f4a7c15U;
  return hash >> (64 - recentBits);
}

/// Puts the nodes in falling order, each once, so that the zeros come last.
std::array<Node, 3> distinct(std::array<Node, 3> nodes) {
  if (nodes[0] == nodes[1] || nodes[0] == nodes[2]) nodes[0] = zerosNode;
  if (nodes[1] == nodes[2]) nodes[1] = zerosNode;
  for (const std::size_t i : {0U, 1U, 0U}) {
    if (nodes[i] < nodes[i + 1]) std::swap(nodes[i], nodes[i + 1]);
  }
  return nodes;
}

}  // namespace

SimplestGate::SimplestGate(unsigned table, const std::array<Bit, 3>& bits) {
  const auto tableOver = [&](const std::array<Node, 3>& nodes) {
    std::array<unsigned, 3> inner{};
    for (std::size_t i = 0; i < 3; ++i) {
      for (std::size_t j = 0; j < 3; ++j) {
        if (bits[i].node() == nodes[j] && nodes[j] != zerosNode) inner[i] = input::all[j];
      }
      if (bits[i].isInverted()) inner[i] = ~inner[i];
    }
    return compose(table, inner);
  };
  gate.inputs = distinct({bits[0].node(), bits[1].node(), bits[2].node()});
  gate.table = tableOver(gate.inputs);

  std::array<Node, 3> needed{};
  for (std::size_t i = 0; i < 3; ++i) needed[i] = dependsOn(gate.table, i) ? gate.inputs[i] : 0;
  if (needed != gate.inputs) {
    gate.inputs = distinct(needed);
    gate.table = tableOver(gate.inputs);
  }
  isInverted = gate.table % 2 != 0;
  if (isInverted) gate.table = static_cast<TruthTable>(~gate.table);
}

Circuit::Circuit() : gates(fixedNodes), recent_(1U << recentBits) {}

Node Circuit::append(Gate gate) {
  if (gates.size() == maxNodes) {
    throw OverBudget("one trial of this scenario takes more than {} gates, which is the limit",
                     withThousands(maxNodes));
  }
  gates.push_back(gate);
  return size() - 1;
}

Bit Circuit::gate(unsigned table, Bit a, Bit b, Bit c) {
  auto [gate, isInverted] = SimplestGate(table, {a, b, c});
  if (gate.inputs[1] == zerosNode) return Bit(gate.inputs[0], isInverted);

  Node& known = recent_[hashOf(gate)];
  if (gates[known].table != gate.table || gates[known].inputs != gate.inputs) {
    gate.result = size();
    known = append(gate);
  }
  return Bit(known, isInverted);
}

Bit Circuit::select(Bit condition, Bit ifOne, Bit ifZero) {
  return gate(selection, condition, ifOne, ifZero);
}

Node Circuit::copy(Bit bit) {
  const Bit flip(bit.isInverted() ? onesNode : zerosNode);
  Gate gate = SimplestGate(input::a ^ input::b, {Bit(bit.node()), flip, zero}).gate;
  gate.result = size();
  return append(gate);
}

Node Circuit::lasting(Bit bit) {
  const Node variable = lastingNodes.emplace_back(append({}));
  assign(variable, startingNode, bit);
  return variable;
}

void Circuit::assign(Node variable, Node condition, Bit value) {
  Gate gate = SimplestGate(selection, {Bit(condition), value, Bit(variable)}).gate;
  gate.result = variable;
  append(gate);
}

std::size_t Circuit::add(decltype(Step::action) action, std::span<const Bit> reads) {
  Nodes nodes;
  for (const Bit bit : reads) nodes.push_back(bit.isInverted() ? copy(bit) : bit.node());
  return addAt(size(), {std::move(action), std::move(nodes)});
}

std::size_t Circuit::addAt(Node place, Step step) {
  steps.push_back({place, std::move(step)});
  return steps.size() - 1;
}

Bits Circuit::outputsOf(std::size_t step, std::size_t count) {
  Bits bits(count);
  for (Bit& bit : bits) bit = Bit(steps[step].step.writes.emplace_back(append({})));
  return bits;
}

}  // namespace oddsmith::sliced
