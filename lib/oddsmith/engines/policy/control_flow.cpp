#include "oddsmith/engines/policy/control_flow.hpp"

#include <set>

#include "oddsmith/engines/exact/cuts.hpp"
#include "oddsmith/engines/exact/rearrange.hpp"
#include "oddsmith/program/builder.hpp"
#include "oddsmith/program/dataflow.hpp"

namespace oddsmith::policy {
namespace {

Registers operator+(Registers first, const Registers& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

/// Builds the graph backwards, since a cut's state is what the code after it needs.
class Cutter {
 public:
  Cutter(Program& program, std::deque<Cut>& cuts) : program_(program), cuts_(cuts) {}

  /// The route from the start of a block, after which `rest` follows.
  Route routeInto(const Block& block, Route rest) {
    auto end = block.end();
    for (auto step = end; step != block.begin();) {
      if (!hasChoice({&*--step, 1})) continue;
      rest.block.insert(rest.block.begin(), step + 1, std::exchange(end, step));
      const auto* choose = std::get_if<Choose>(&*step);
      rest = choose != nullptr ? routeInto(*choose, std::move(rest))
                               : routeInto(std::get<Loop>(*step), std::move(rest));
    }
    rest.block.insert(rest.block.begin(), block.begin(), end);
    return rest;
  }

  /// Orders a route for the solver and cuts it between its rolls. No choice lies within it.
  Route finished(Route route, Registers inputs) {
    if (program_.needsScheduling) exact::rearrange(program_, route.block);
    std::vector<exact::Segment> segments =
        exact::cutBetweenRolls(program_, route.block, neededBy(route, {}, {}), route.outputs);
    for (std::size_t i = segments.size() - 1; i > 0; --i) {
      const Registers& state = segments[i - 1].outputs;
      cuts_.push_back(
          {{state, std::move(segments[i].block), segments[i].outputs, route.to}, state.size()});
      route.to = cuts_.size() - 1;
    }
    return {std::move(inputs), std::move(segments[0].block), segments[0].outputs, route.to};
  }

 private:
  /// The registers that a route needs from before it, with some more and without some others.
  Registers neededBy(const Route& route, const Registers& more, const Registers& without) const {
    std::set<Register> live(route.outputs.begin(), route.outputs.end());
    for (auto step = route.block.rbegin(); step != route.block.rend(); ++step) {
      for (const Register written : writesOf(*step)) live.erase(written);
      for (const Register read : readsOf(*step)) live.insert(read);
    }
    live.insert(more.begin(), more.end());
    for (const Register name : without) live.erase(name);
    std::erase_if(live, [&](Register name) { return program_.isConstant(name); });
    return {live.begin(), live.end()};
  }

  Route routeInto(const Choose& choose, Route rest) {
    const Registers results = writesOf(choose);
    Registers state = neededBy(rest, readsOf(choose), results);
    cuts_.push_back({finished(std::move(rest), state + results), state.size(), choose});
    return {.outputs = std::move(state), .to = cuts_.size() - 1};
  }

  Route routeInto(const Loop& loop, Route rest) {
    const Registers needed = neededBy(rest, {}, {});
    if (std::ranges::count(needed, loop.passes) > 0)
      throw std::logic_error("a goal reads the passes of a loop that holds a choice");
    const Registers unchanged = neededBy(rest, capturesOf(loop), writesOf(loop));
    const auto stateWith = [&](Register Loop::Carried::*which, Register goesOn) {
      Registers state = unchanged;
      for (const Loop::Carried& carried : loop.state) state.push_back(carried.*which);
      return state + Registers{goesOn};
    };
    const Register flag = builder_.fresh({0, 1});
    const std::size_t here = cuts_.size();
    Cut& cut = cuts_.emplace_back();
    cut.exit = finished(std::move(rest), stateWith(&Loop::Carried::result, flag));
    cut.onward = finished(
        routeInto(loop.body, {.outputs = stateWith(&Loop::Carried::next, loop.again), .to = here}),
        stateWith(&Loop::Carried::current, flag));
    cut.columns = cut.onward.inputs.size();
    return {.outputs = stateWith(&Loop::Carried::initial, builder_.constant(1)), .to = here};
  }

  Program& program_;
  std::deque<Cut>& cuts_;
  Builder builder_{program_};
};

}  // namespace

ControlFlow::ControlFlow(Program& program) {
  Cutter cutter(program, cuts);
  Route first = cutter.finished(cutter.routeInto(program.instructions, {.to = end}), {});
  start = cuts.size();
  cuts.push_back({std::move(first)});
}

}  // namespace oddsmith::policy
