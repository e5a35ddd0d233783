// The back end of the circuit compiler: dead code elimination, gate merging and memory allocation.
//
// A gate may be any function of three bits, so a gate with one reader is merged into that reader
// whenever they have three inputs between them. Rows of memory are then given out by a linear scan
// over live ranges, from the last step backwards. The latest row to be freed is used first, which
// keeps the working set in the processor's first-level cache.

#include "oddsmith/engines/simulation/circuit/schedule.hpp"

#include <algorithm>
#include <optional>

namespace oddsmith::sliced {
namespace {

bool isGate(const Gate& gate) { return gate.result != zerosNode; }

/// How many gates and steps read each node. Gates that nothing reads are dropped on the way.
std::vector<unsigned> readersOf(Circuit& circuit) {
  std::vector<unsigned> readers(circuit.size());
  for (const auto& [place, step] : circuit.steps) {
    for (const Node node : step.reads) ++readers[node];
  }
  for (Node node = circuit.size(); node-- > 0;) {
    Gate& gate = circuit.gates[node];
    if (gate.result == node && readers[node] == 0) gate = {};
    for (const Node input : gate.inputs) ++readers[input];
    if (gate.result != node) ++readers[gate.result];  // So that a variable is never merged away.
  }
  return readers;
}

/// `outer` with `inner` in place of one of its inputs, if they have three inputs between them.
std::optional<Gate> merged(const Gate& outer, const Gate& inner) {
  Gate gate{.result = outer.result};
  std::size_t used = 0;
  const auto tableOfInput = [&](Node node) -> unsigned {
    if (node == zerosNode) return 0;
    for (std::size_t i = 0; i < std::min<std::size_t>(used, 3); ++i) {
      if (gate.inputs[i] == node) return input::all[i];
    }
    if (++used > 3) return 0;
    gate.inputs[used - 1] = node;
    return input::all[used - 1];
  };
  const auto tableOf = [](const Gate& each, auto ofInput) {
    return compose(each.table,
                   {ofInput(each.inputs[0]), ofInput(each.inputs[1]), ofInput(each.inputs[2])});
  };
  gate.table = tableOf(outer, [&](Node node) -> unsigned {
    return node == inner.result ? tableOf(inner, tableOfInput) : tableOfInput(node);
  });
  return used <= 3 ? std::optional(gate) : std::nullopt;
}

void mergeGates(Circuit& circuit) {
  std::vector<unsigned> readers = readersOf(circuit);
  const auto absorbsAnInput = [&](Gate& outer) {
    for (const Node node : outer.inputs) {
      Gate& inner = circuit.gates[node];
      if (!isGate(inner) || readers[node] != 1) continue;
      const std::optional<Gate> both = merged(outer, inner);
      if (!both) continue;
      for (const Node input : inner.inputs) {
        if (std::ranges::count(outer.inputs, input) != 0) --readers[input];
      }
      inner = {};
      outer = *both;
      return true;
    }
    return false;
  };
  for (Node node = fixedNodes; node < circuit.size(); ++node) {
    // An assignment absorbs nothing, as it may come after one that changes what the other read.
    while (circuit.gates[node].result == node && absorbsAnInput(circuit.gates[node])) {
    }
  }
}

/// The gates and the other steps, in the order that they run.
std::vector<Step> inOrder(Circuit circuit) {
  constexpr std::size_t longestStretch = 2048;  // Its machine code stays in the processor's cache.
  std::ranges::stable_sort(circuit.steps, {}, &Circuit::PlacedStep::place);
  std::vector<Step> steps;
  Node node = 0;
  for (auto& [place, step] : circuit.steps) {
    while (node < place) {
      Stretch stretch;
      for (; node < place && stretch.gates.size() < longestStretch; ++node) {
        if (isGate(circuit.gates[node])) stretch.gates.push_back(circuit.gates[node]);
      }
      if (!stretch.gates.empty()) steps.push_back({std::move(stretch)});
    }
    steps.push_back(std::move(step));
  }
  return steps;
}

/// Has the end of each loop read all that the loop takes from before it, which must last that long.
void keepCaptures(std::vector<Step>& steps, Node nodes) {
  std::vector<std::size_t> writtenBy(nodes, steps.size());
  std::vector<std::pair<std::size_t, Nodes>> loops;  // Where each began, and its captures.
  for (std::size_t i = 0; i < steps.size(); ++i) {
    const auto read = [&](Node node) {
      if (!loops.empty() && writtenBy[node] < loops.back().first)
        loops.back().second.push_back(node);
    };
    const auto write = [&](Node node) { writtenBy[node] = std::min(writtenBy[node], i); };
    Step& step = steps[i];
    if (std::holds_alternative<BeginLoop>(step.action)) loops.emplace_back(i, Nodes());
    if (std::holds_alternative<EndLoop>(step.action)) {
      step.reads.insert(step.reads.end(), loops.back().second.begin(), loops.back().second.end());
      loops.pop_back();
    }
    if (const auto* stretch = std::get_if<Stretch>(&step.action)) {
      for (const Gate& gate : stretch->gates) {
        std::ranges::for_each(gate.inputs, read);
        read(gate.result);
        write(gate.result);
      }
    }
    std::ranges::for_each(step.reads, read);
    std::ranges::for_each(step.writes, write);
  }
}

/// Gives out rows from the last step backwards: a node gets one where it is last read, and gives
/// it up where it is first written.
class RowPlan {
 public:
  explicit RowPlan(const Circuit& circuit) : rowOf_(circuit.size()), lastStep_(circuit.size()) {
    writesLeft_.resize(circuit.size());
    for (const Gate& gate : circuit.gates) ++writesLeft_[gate.result];
    for (const Node node : circuit.lastingNodes) {
      rowOf(node);
      ++writesLeft_[node];  // So that it never gives its row up.
    }
  }

  Node rows() const { return rows_; }

  void place(Step& step) {
    ++step_;
    if (auto* stretch = std::get_if<Stretch>(&step.action)) {
      std::for_each(stretch->gates.rbegin(), stretch->gates.rend(), [&](Gate& gate) {
        const Node node = std::exchange(gate.result, rowOf(gate.result));
        gate.isReadLater = lastStep_[node] != step_;
        if (--writesLeft_[node] == 0) free_.push_back(gate.result);
        for (Node& input : gate.inputs) input = rowOf(input);
      });
    }
    for (Nodes* nodes : {&step.writes, &step.reads}) {
      for (Node& node : *nodes) node = rowOf(node);
    }
    free_.insert(free_.end(), step.writes.begin(), step.writes.end());
  }

 private:
  Node rowOf(Node node) {
    if (node < fixedNodes) return node;
    if (rowOf_[node] == zerosNode) {
      if (free_.empty()) free_.push_back(rows_++);
      rowOf_[node] = free_.back();
      free_.pop_back();
      lastStep_[node] = step_;
    }
    return rowOf_[node];
  }

  Nodes rowOf_;
  std::vector<unsigned> lastStep_;
  std::vector<unsigned> writesLeft_;
  Nodes free_;
  Node rows_ = fixedNodes;
  unsigned step_ = 0;
};

}  // namespace

Schedule scheduleOf(Circuit circuit) {
  mergeGates(circuit);
  RowPlan plan(circuit);
  const Node nodes = circuit.size();
  std::vector<Step> steps = inOrder(std::move(circuit));
  keepCaptures(steps, nodes);
  std::for_each(steps.rbegin(), steps.rend(), [&](Step& step) { plan.place(step); });
  return {std::move(steps), plan.rows()};
}

}  // namespace oddsmith::sliced
