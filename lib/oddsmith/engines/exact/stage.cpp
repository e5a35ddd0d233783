// A stage often reads only a part of the state: an attack on b does not depend on a's hit points.
// Its matrix is then a Kronecker product of a small one with the identity. The small one is worked
// out over the part that is read, and the rest, the *riders*, only say where its results go.

#include "oddsmith/engines/exact/stage.hpp"

#include <set>

#include "oddsmith/engines/exact/transitions.hpp"
#include "oddsmith/program/dataflow.hpp"

namespace oddsmith::exact {
namespace {

/// The states that have mass and are not yet `known`.
std::vector<int> newStatesIn(Mass& mass, auto isKnown) {
  std::vector<int> states;
  for (int state = mass.first; state < mass.end; ++state) {
    if (mass[state] != 0 && !isKnown(state)) states.push_back(state);
  }
  return states;
}

class WholeStage : public Stage {
 public:
  WholeStage(Transitions transitions, const StateSpace& to, Budget& budget)
      : transitions_(std::move(transitions)), to_(&to), budget_(&budget) {}

  void advance(Mass& before, Mass& after) override {
    transitions_.expand(
        newStatesIn(before, [&](int state) { return transitions_.isExpanded(state); }));
    after.makeRoomFor(*to_);
    std::int64_t work = before.end - before.first;
    before.drain([&](int state, double mass) {
      const auto entries = transitions_.from(state);
      for (const auto& [chance, target] : entries) after.add(target, chance * mass);
      work += std::ssize(entries);
    });
    budget_->spend(work / 2);
  }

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
        transitions_(program, std::move(block), reads_, split_.written.among(outputs), results_,
                     reservation) {}

  void advance(Mass& before, Mass& after) override {
    placeOf_.resize(static_cast<std::size_t>(from_->size()), none);
    place(newStatesIn(before, [&](int state) { return at(placeOf_, state) != none; }));
    reservation_->budget().spend(before.end - before.first);
    std::vector<int> active;
    before.drain([&](int state, double mass) {
      const int where = at(placeOf_, state);
      Input& input = at(inputs_, where / lanes);
      input.mass[where % lanes] += mass;
      input.hasMass = true;
      if (!std::exchange(at(tiles_, input.tile).isActive, true)) active.push_back(input.tile);
    });

    after.makeRoomFor(*to_);
    sums_.resize(static_cast<std::size_t>(results_.size()), Lanes::Zero());
    listedBy_.resize(sums_.size(), none);
    for (const int tile : active) {
      listOutputs(tile);
      multiply(at(tiles_, tile));
      deliver(tile, after);
    }
    deliverToNewStates(after);
  }

 private:
  static constexpr int lanes = 8;
  static constexpr int none = -1;
  using Lanes = Eigen::Array<double, lanes, 1>;

  /// One value of what is read, for the riders of one tile.
  struct Input {
    Lanes mass = Lanes::Zero();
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
    if (states.empty()) return;
    const auto knownReads = static_cast<int>(reads_.size());
    const Column reads = split_.read.idsOf(*from_, states, reads_);
    const Column riders = split_.ridersIn.idsOf(*from_, states, riders_);
    const auto fresh = static_cast<int>(reads_.size()) - knownReads;
    const Column ids = Column::LinSpaced(fresh, knownReads, knownReads + fresh - 1);
    transitions_.expand({ids.data(), static_cast<std::size_t>(fresh)});

    tiles_.resize(static_cast<std::size_t>((riders_.size() + lanes - 1) / lanes));
    for (Eigen::Index i = 0; const int state : states) {
      const int tile = riders[i] / lanes;
      const int input = inputIndex_.idOf(std::uint64_t{static_cast<unsigned>(tile)} << 32U |
                                         static_cast<unsigned>(reads[i]));
      if (input == std::ssize(inputs_)) {
        reservation_->add(2 * sizeof(Input) / sizeof(int));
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
    Lanes* sums = sums_.data();
    for (const int each : tile.inputs) {
      Input& input = at(inputs_, each);
      if (!std::exchange(input.hasMass, false)) continue;
      const Lanes mass = std::exchange(input.mass, Lanes::Zero());
      const auto entries = transitions_.from(input.read);
      for (const auto& [chance, result] : entries) sums[result] += chance * mass;
      work += std::ssize(entries);
    }
    tile.isActive = false;
    reservation_->budget().spend(work / 2);
  }

  void deliver(int tile, Mass& after) {
    for (Output& output : at(tiles_, tile).outputs) {
      const Lanes sums = std::exchange(at(sums_, output.result), Lanes::Zero());
      if (sums.sum() == 0) continue;
      for (int lane = 0; lane < lanes; ++lane) {
        int& state = at(output.states, lane);
        if (state != none) {
          after.add(state, sums[lane]);
        } else if (sums[lane] != 0) {
          waiting_.push_back({&state, sums[lane]});
          waitingResults_.push_back(output.result);
          waitingRiders_.push_back(tile * lanes + lane);
        }
      }
    }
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
        Transitions(program, std::move(block), from, outputs, to, reservation), to,
        reservation.budget());
  }
  return std::make_unique<FactoredStage>(program, std::move(block), from, outputs, to,
                                         std::move(split), reservation);
}

}  // namespace oddsmith::exact
