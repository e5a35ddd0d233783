#include "oddsmith/engines/policy/game_graph.hpp"

#include "oddsmith/engines/policy/goal_program.hpp"
#include "oddsmith/engines/policy/options.hpp"

namespace oddsmith::policy {
namespace {

using exact::Column;

using exact::columnOf;

std::vector<Column> rowsOf(const std::vector<Column>& columns, const std::vector<int>& rows) {
  const Column which = columnOf(rows);
  std::vector<Column> picked;
  picked.reserve(columns.size());
  for (const Column& column : columns) picked.push_back(exact::gathered(column, which));
  return picked;
}

}  // namespace

GameGraph::GameGraph(Program goalProgram, std::size_t goals, exact::Budget& budget)
    : rewards(goals), program_(std::move(goalProgram)), flow_(program_), reservation_(budget) {
  for (const Cut& cut : flow_.cuts) {
    const Registers& inputs = cut.onward.inputs;
    const auto spaceOf = [&](const Registers& names) {
      std::vector<Range> ranges;
      for (const Register name : names)
        ranges.push_back(cut.exit ? Range{INT32_MIN, INT32_MAX} : program_.ranges[name]);
      return exact::StateSpace(names, ranges, reservation_);
    };
    const auto results = inputs.begin() + static_cast<std::ptrdiff_t>(cut.columns);
    Place& place = places.emplace_back(
        Place{spaceOf({inputs.begin(), results}), spaceOf({results, inputs.end()})});
    place.routes.emplace_back(program_, cut.onward.block, cut.onward.outputs);
    if (cut.exit) place.routes.emplace_back(program_, cut.exit->block, cut.exit->outputs);
  }

  places[flow_.start].states.idsOf({}, 1);
  addNodes(flow_.start);
  for (bool isDone = false; !std::exchange(isDone, true);) {
    for (std::size_t cut = places.size(); --cut != ControlFlow::end;) {
      for (const std::size_t found = places[cut].nodes.size(); places[cut].expanded < found;) {
        expandSome(cut);
        isDone = false;
      }
    }
  }
  skipPassages();
}

void GameGraph::skipPassages() {
  std::vector<int> onward = exact::idsFrom(0, std::ssize(nodes));
  for (std::size_t id = 0; id < nodes.size(); ++id) {
    const Node& own = nodes[id];
    const auto earnsNothing = [&](const auto& goal) {
      return goal[static_cast<std::size_t>(own.firstOption)] == 0;
    };
    // Every cycle goes through a cut between passes, so leaving those in ends each chain of skips.
    if (own.chooser == 0 && own.options == 1 && option(own.firstOption).count == 1 &&
        !flow_.cuts[static_cast<std::size_t>(own.cut)].exit &&
        std::ranges::all_of(rewards, earnsNothing))
      onward[id] = option(own.firstOption).first->target;
  }
  for (int& target : onward) {
    while (onward[static_cast<std::size_t>(target)] != target)
      target = onward[static_cast<std::size_t>(target)];
  }
  for (std::vector<exact::Transition>& some : transitions_) {
    for (exact::Transition& each : some)
      each.target = onward[static_cast<std::size_t>(each.target)];
  }
}

void GameGraph::addNodes(std::size_t cut) {
  constexpr std::int64_t cellsOfANode = 10;  // With its value and its place in the order.
  Place& place = places[cut];
  reservation_.add((place.states.size() - std::ssize(place.nodes)) * cellsOfANode);
  while (std::ssize(place.nodes) < place.states.size()) {
    place.nodes.push_back(static_cast<int>(nodes.size()));
    nodes.push_back({.cut = static_cast<int>(cut)});
  }
}

void GameGraph::expandSome(std::size_t cut) {
  Place& place = places[cut];
  const std::size_t end = std::min(place.nodes.size(), place.expanded + place.routes[0].slice());
  const auto count = static_cast<int>(end - place.expanded);
  const auto first = static_cast<Eigen::Index>(place.expanded);
  std::vector<Column> columns = place.states.valuesOf(exact::idsFrom(first, first + count));
  if (flow_.cuts[cut].choice) return expandChoices(cut, std::move(columns), count);
  if (flow_.cuts[cut].exit) return expandPasses(cut, columns, count);
  const std::vector<int> owners(place.nodes.begin() + first, place.nodes.begin() + first + count);
  place.expanded = end;
  addOptions(cut, false, std::move(columns), owners);
}

void GameGraph::expandChoices(std::size_t cut, std::vector<Column> columns, int count) {
  Place& place = places[cut];
  const Choose& choose = flow_.cuts[cut].choice.value();
  OptionLister lister(program_, choose, place.states.registers(), columns, reservation_.budget());
  std::vector<int> owners;
  for (int state = 0; state < count && owners.size() < place.routes[0].slice(); ++state) {
    const int owner = place.nodes[place.expanded++];
    if (lister.list(state))
      nodes[static_cast<std::size_t>(owner)].chooser = choose.info->isOpponents ? -1 : 1;
    owners.resize(lister.stateOf.size(), owner);
  }

  std::vector<Column> results;
  for (const std::vector<int>& part : lister.values) results.push_back(columnOf(part));
  const Column decisions = place.decisions.idsOf(results, std::ssize(owners));
  columns = rowsOf(columns, lister.stateOf);
  std::ranges::move(results, std::back_inserter(columns));
  addOptions(cut, false, std::move(columns), owners);
  for (auto option = options.end() - decisions.size(); const int decision : decisions)
    (option++)->decision = decision;
}

void GameGraph::expandPasses(std::size_t cut, const std::vector<Column>& columns, int count) {
  // Only more passes than the safeguard allows take a variable out of its range. The game is cut
  // off there, and if best play gets that far, the run that plays it reports the loop.
  Place& place = places[cut];
  Eigen::ArrayX<bool> isInRange = Eigen::ArrayX<bool>::Constant(count, true);
  for (std::size_t i = 0; i < columns.size(); ++i) {
    const Range range = program_.ranges[place.states.registers()[i]];
    isInRange = isInRange && columns[i] >= static_cast<int>(range.low) &&
                columns[i] <= static_cast<int>(range.high);
  }
  const std::size_t first =
      std::exchange(place.expanded, place.expanded + static_cast<std::size_t>(count));
  for (const bool exits : {false, true}) {
    std::vector<int> rows;
    std::vector<int> owners;
    for (int row = 0; row < count; ++row) {
      if (!isInRange[row] || (columns.back()[row] == 0) != exits) continue;
      rows.push_back(row);
      owners.push_back(place.nodes[first + static_cast<std::size_t>(row)]);
    }
    if (!rows.empty()) addOptions(cut, exits, rowsOf(columns, rows), owners);
  }
}

void GameGraph::addOptions(std::size_t cut, bool exits, std::vector<Column> rows,
                           const std::vector<int>& owners) {
  const Route& route = exits ? flow_.cuts[cut].exit.value() : flow_.cuts[cut].onward;
  const Eigen::Index count = std::ssize(owners);
  exact::Expansion found = places[cut].routes[exits ? 1 : 0].expand(
      route.inputs, std::move(rows), count, places[route.to].states, reservation_);
  addNodes(route.to);
  const std::vector<int>& nodeOf = places[route.to].nodes;
  for (exact::Transition& each : found.entries)
    each.target = nodeOf[static_cast<std::size_t>(each.target)];

  constexpr std::int64_t cellsOfAnOption = 6;
  reservation_.add(count * (cellsOfAnOption + 2 * std::ssize(rewards)));
  for (Eigen::Index row = 0; const int owner : owners) {
    Node& own = nodes[static_cast<std::size_t>(owner)];
    if (own.options++ == 0) own.firstOption = static_cast<int>(options.size());
    const exact::SparseColumn column = found.from(row++);
    options.push_back({column.data(), static_cast<int>(column.size()), 0});
  }
  for (std::size_t goal = 0; goal < rewards.size(); ++goal) {
    const Eigen::ArrayXd& means = found.means[rewardNames[goal]];
    rewards[goal].insert(rewards[goal].end(), means.begin(), means.end());
    rewards[goal].resize(options.size());
  }
  transitions_.push_back(std::move(found.entries));
}

}  // namespace oddsmith::policy
