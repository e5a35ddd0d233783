// A stage often reads only a part of the state: an attack on b does not depend on a's hit points.
// Its matrix is then a Kronecker product of a small one with the identity. The small one is worked
// out over the part that is read, and the rest, the *riders*, only say where its results go.

#include "oddsmith/engines/exact/stage.hpp"

#include <set>

#include "oddsmith/engines/exact/transitions.hpp"
#include "oddsmith/engines/simulation/kernels/kernels.hpp"
#include "oddsmith/program/dataflow.hpp"

namespace oddsmith::exact {
namespace {

/// States that a stage has not met before, with their mass.
struct Newcomers {
  std::vector<int> states;
  std::vector<double> masses;
};

/// Calls `move` with each state and its mass. Those that it turns down go to `prepare`, all
/// together, and are then offered again.
void drainInto(Mass& mass, auto move, auto prepare) {
  Newcomers waiting;
  mass.drain([&](int state, double amount) {
    if (move(state, amount)) return;
    waiting.states.push_back(state);
    waiting.masses.push_back(amount);
  });
  if (waiting.states.empty()) return;
  prepare(waiting.states);
  for (std::size_t i = 0; i < waiting.states.size(); ++i)
    move(waiting.states[i], waiting.masses[i]);
}

class WholeStage : public Stage {
 public:
  WholeStage(Transitions transitions, const StateSpace& to, Budget& budget)
      : transitions_(std::move(transitions)), to_(&to), budget_(&budget) {}

  void advance(Mass& before, Mass& after) override {
    after.makeRoomFor(*to_);
    std::int64_t work = before.end - before.first;
    const auto move = [&](int state, double mass) {
      if (!transitions_.isExpanded(state)) return false;
      const SparseColumn column = transitions_.from(state);
      double* const byState = after.byState.data();
      int first = after.first;
      int last = after.end - 1;
      for (const auto& [chance, target] : column) {
        byState[target] += chance * mass;
        first = std::min(first, target);
        last = std::max(last, target);
      }
      after.first = first;
      after.end = last + 1;
      work += std::ssize(column);
      return true;
    };
    drainInto(before, move, [&](const std::vector<int>& states) {
      transitions_.expand(states);
      after.makeRoomFor(*to_);
    });
    budget_->spend(work / 2);
  }

  const Transitions* whole() const override { return &transitions_; }

 private:
  Transitions transitions_;
  const StateSpace* to_;
  Budget* budget_;
};

/// Which registers of a space make up a smaller one.
struct Part {
  std::vector<std::size_t> positions;

  StateSpace spaceIn(const StateSpace& whole, MemoryReservation& reservation) const {
    std::vector<Range> ranges;
    for (const std::size_t at : positions) ranges.push_back(whole.rangeAt(at));
    return {among(whole.registers()), ranges, reservation};
  }
  Registers among(const Registers& all) const {
    Registers names;
    for (const std::size_t at : positions) names.push_back(all[at]);
    return names;
  }
  Column idsOf(const StateSpace& whole, std::span<const int> states, StateSpace& part) const {
    std::vector<Column> columns;
    for (const std::size_t at : positions) columns.push_back(whole.valuesOf(at, states));
    return part.idsOf(columns, std::ssize(states));
  }
};

struct Split {
  Part read;       ///< Of the state before.
  Part ridersIn;   ///< Of the state before, and
  Part ridersOut;  ///< in the same order, of the state after.
  Part written;    ///< Of the state after.
};

/// Multiplies the small matrix with the mass of eight riders at once, side by side in a vector.
class FactoredStage : public Stage {
 public:
  FactoredStage(const Program& program, Block block, const StateSpace& from,
                const Registers& outputs, StateSpace& to, Split split,
                MemoryReservation& reservation)
      : from_(&from),
        to_(&to),
        reservation_(&reservation),
        split_(std::move(split)),
        reads_(split_.read.spaceIn(from, reservation)),
        riders_(split_.ridersIn.spaceIn(from, reservation)),
        results_(split_.written.spaceIn(to, reservation)),
        transitions_(reads_, {program, std::move(block), split_.written.among(outputs)}, results_,
                     reservation) {}

  void advance(Mass& before, Mass& after) override {
    placeOf_.resize(static_cast<std::size_t>(from_->size()), none);
    reservation_->budget().spend(before.end - before.first);
    std::vector<int> active;
    const auto move = [&](int state, double mass) {
      if (at(placeOf_, state) == none) return false;
      const auto where = static_cast<std::size_t>(at(placeOf_, state));
      inputMass_[where / lanes].mass[where % lanes] += mass;
      Input& input = inputs_[where / lanes];
      if (input.hasMass) return true;
      input.hasMass = true;
      if (!std::exchange(at(tiles_, input.tile).isActive, true)) active.push_back(input.tile);
      return true;
    };
    drainInto(before, move, [&](const std::vector<int>& states) { place(states); });

    after.makeRoomFor(*to_);
    sums_.resize(static_cast<std::size_t>(results_.size()), Lanes());
    listedBy_.resize(sums_.size(), none);
    for (const int tile : active) {
      listOutputs(tile);
      multiply(at(tiles_, tile));
      deliver(tile, after);
    }
    deliverToNewStates(after);
  }

 private:
  static constexpr int lanes = Lanes::size;
  static constexpr int none = -1;

  /// One value of what is read, for the riders of one tile.
  struct Input {
    int read = 0;
    int tile = 0;
    bool hasMass = false;
  };
  /// One value of what is written, and the state that it makes with each rider, once it has.
  struct Output {
    int result;
    std::array<int, lanes> states{none, none, none, none, none, none, none, none};
  };
  struct Tile {
    std::vector<int> inputs;
    std::size_t inputsListed = 0;  ///< Those whose results are among the outputs.
    std::vector<Output> outputs;
    bool isActive = false;
  };

  static auto at(auto& vector, int index) -> decltype(vector[0]) {
    return vector[static_cast<std::size_t>(index)];
  }

  void place(const std::vector<int>& states) {
    const Eigen::Index knownReads = reads_.size();
    const Column reads = split_.read.idsOf(*from_, states, reads_);
    const Column riders = split_.ridersIn.idsOf(*from_, states, riders_);
    transitions_.expand(idsFrom(knownReads, reads_.size()));
    constexpr std::int64_t cellsOfAState = 6;  // Its place, and its mass before and after.
    reservation_->add(std::ssize(states) * cellsOfAState);

    tiles_.resize(static_cast<std::size_t>((riders_.size() + lanes - 1) / lanes));
    for (Eigen::Index i = 0; const int state : states) {
      const int tile = riders[i] / lanes;
      const int input = inputIndex_.idOf(std::uint64_t{static_cast<unsigned>(tile)} << 32U |
                                         static_cast<unsigned>(reads[i]));
      if (input == std::ssize(inputs_)) {
        reservation_->add(2 * (sizeof(Input) + sizeof(Lanes)) / sizeof(int));
        inputMass_.emplace_back();
        inputs_.push_back({.read = reads[i], .tile = tile});
        at(tiles_, tile).inputs.push_back(input);
      }
      at(placeOf_, state) = input * lanes + riders[i++] % lanes;
    }
  }

  void listOutputs(int number) {
    Tile& tile = at(tiles_, number);
    if (tile.inputsListed == tile.inputs.size()) return;
    for (const Output& output : tile.outputs) at(listedBy_, output.result) = number;
    const auto known = std::ssize(tile.outputs);
    for (; tile.inputsListed < tile.inputs.size(); ++tile.inputsListed) {
      for (const auto& entry :
           transitions_.from(at(inputs_, tile.inputs[tile.inputsListed]).read)) {
        if (std::exchange(at(listedBy_, entry.target), number) != number)
          tile.outputs.push_back({entry.target});
      }
    }
    reservation_->add((std::ssize(tile.outputs) - known) * 2 * lanes);
  }

  void multiply(Tile& tile) {
    std::int64_t work = std::ssize(tile.inputs) + lanes * std::ssize(tile.outputs) / 2;
    const auto addColumn = sliced::availableKernels().front().addColumn;
    for (const int each : tile.inputs) {
      Input& input = at(inputs_, each);
      if (!std::exchange(input.hasMass, false)) continue;
      const auto entries = transitions_.from(input.read);
      addColumn(entries, at(inputMass_, each), sums_.data());
      work += std::ssize(entries);
    }
    tile.isActive = false;
    reservation_->budget().spend(work / 2);
  }

  void deliver(int tile, Mass& after) {
    double* const byState = after.byState.data();
    int first = after.first;
    int last = after.end - 1;
    for (Output& output : at(tiles_, tile).outputs) {
      const Lanes sums = std::exchange(at(sums_, output.result), {});
      for (int lane = 0; lane < lanes; ++lane) {
        const double sum = at(sums.mass, lane);
        if (sum == 0) continue;
        if (const int state = at(output.states, lane); state != none) {
          byState[state] += sum;
          first = std::min(first, state);
          last = std::max(last, state);
        } else {
          waiting_.emplace_back(&at(output.states, lane), sum);
          waitingResults_.push_back(output.result);
          waitingRiders_.push_back(tile * lanes + lane);
        }
      }
    }
    after.first = first;
    after.end = last + 1;
    constexpr std::size_t mostWaiting = 20'000;
    if (waiting_.size() > mostWaiting) deliverToNewStates(after);
  }

  void deliverToNewStates(Mass& after) {
    if (waiting_.empty()) return;
    std::vector<Column> columns(to_->registers().size());
    for (std::size_t i = 0; i < split_.written.positions.size(); ++i)
      columns[split_.written.positions[i]] = results_.valuesOf(i, waitingResults_);
    for (std::size_t i = 0; i < split_.ridersOut.positions.size(); ++i)
      columns[split_.ridersOut.positions[i]] = riders_.valuesOf(i, waitingRiders_);
    const Column states = to_->idsOf(columns, std::ssize(waiting_));
    after.makeRoomFor(*to_);
    for (Eigen::Index i = 0; const auto& [state, mass] : waiting_)
      after.add(*state = states[i++], mass);
    waiting_.clear();
    waitingResults_.clear();
    waitingRiders_.clear();
  }

  const StateSpace* from_;
  StateSpace* to_;
  MemoryReservation* reservation_;
  Split split_;
  StateSpace reads_;
  StateSpace riders_;
  StateSpace results_;
  Transitions transitions_;

  std::vector<int> placeOf_;  ///< By state: its input and its lane there.
  KeyIndex inputIndex_{UINT64_MAX, 0};
  std::vector<Input> inputs_;
  std::vector<Lanes> inputMass_;
  std::vector<Tile> tiles_;
  std::vector<Lanes> sums_;    ///< By result, for the tile in hand.
  std::vector<int> listedBy_;  ///< By result: the last tile that listed it.

  // Mass for states that have no number yet. Those are given out many at a time.
  std::vector<std::pair<int*, double>> waiting_;
  std::vector<int> waitingResults_;
  std::vector<int> waitingRiders_;
};

}  // namespace

std::unique_ptr<Stage> Stage::of(const Program& program, Block block, const StateSpace& from,
                                 const Registers& outputs, StateSpace& to,
                                 MemoryReservation& reservation) {
  std::set<Register> read;
  for (const Instruction& instruction : block) {
    for (const Register name : readsOf(instruction)) read.insert(name);
  }
  const Registers& inputs = from.registers();
  Split split;
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    if (read.contains(inputs[i])) split.read.positions.push_back(i);
  }
  for (std::size_t i = 0; i < outputs.size(); ++i) {
    const auto source = std::ranges::find(inputs, outputs[i]);
    const bool rides = source != inputs.end() && !read.contains(outputs[i]);
    (rides ? split.ridersOut : split.written).positions.push_back(i);
    if (rides)
      split.ridersIn.positions.push_back(static_cast<std::size_t>(source - inputs.begin()));
  }
  if (split.ridersOut.positions.empty()) {
    return std::make_unique<WholeStage>(
        Transitions(from, {program, std::move(block), outputs}, to, reservation), to,
        reservation.budget());
  }
  return std::make_unique<FactoredStage>(program, std::move(block), from, outputs, to,
                                         std::move(split), reservation);
}

}  // namespace oddsmith::exact
