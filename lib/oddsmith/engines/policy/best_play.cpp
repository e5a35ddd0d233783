// Topological value iteration. The components of the game are solved from the end backwards. One
// with no cycle takes a single step of expectimax, and any other is swept in Gauss-Seidel order
// until its values stand still. A second goal is solved in the same way, among the options that are
// best for the first.

#include "oddsmith/engines/policy/best_play.hpp"

#include "oddsmith/support/errors.hpp"

namespace oddsmith::policy {
namespace {

/// As a share of a value, or of 1 if that is more.
constexpr double convergedWithin = 2e-14;
constexpr double equalWithin = 1e-11;

/// One component, with all that lies outside it folded into constants.
struct Cycles {
  struct Option {
    double outside;
    std::size_t end;  ///< Of its transitions.
  };
  struct Node {
    std::size_t end;  ///< Of its options.
    double sign;
  };

  /// Returns whether any value moved by more than rounding.
  bool sweep() {
    bool hasMoved = false;
    const Option* option = options.data();
    const exact::Transition* step = transitions.data();
    for (std::size_t i = 0; i < nodes.size(); ++i) {
      double best = -std::numeric_limits<double>::infinity();
      for (; option != options.data() + nodes[i].end; ++option) {
        double value = option->outside;
        for (; step != transitions.data() + option->end; ++step)
          value += step->chance * values[static_cast<std::size_t>(step->target)];
        best = std::max(best, nodes[i].sign * value);
      }
      best *= nodes[i].sign;
      hasMoved |= std::abs(best - values[i]) > convergedWithin * std::max(1.0, std::abs(best));
      values[i] = best;
    }
    return hasMoved;
  }

  std::vector<Node> nodes;
  std::vector<Option> options;
  std::vector<exact::Transition> transitions;
  std::vector<double> values;
};

bool leadsToItself(const GameGraph& game, int node) {
  const GameGraph::Node& own = game.node(node);
  for (int option = own.firstOption; option < own.firstOption + own.options; ++option) {
    if (std::ranges::count(game.option(option).transitions(), node, &exact::Transition::target) > 0)
      return true;
  }
  return false;
}

constexpr std::size_t at(int id) { return static_cast<std::size_t>(id); }

}  // namespace

double BestPlay::valueOfOption(std::size_t goal, int option) const {
  double value = game_.rewards[goal][at(option)];
  for (const auto& [chance, target] : game_.option(option).transitions())
    value += chance * values_[goal][at(target)];
  return value;
}

void BestPlay::forEachBest(std::size_t goal, int node, const auto& visit) const {
  const GameGraph::Node& own = game_.node(node);
  const double value = values_[goal][at(node)];
  const double least = own.chooser * value - equalWithin * std::max(1.0, std::abs(value));
  for (int option = own.firstOption; option < own.firstOption + own.options; ++option) {
    const bool isBest = own.options == 1 || (!isRuledOut_[at(option)] &&
                                             own.chooser * valueOfOption(goal, option) >= least);
    if (isBest && visit(option)) return;
  }
}

void BestPlay::chooseFirstBest(std::size_t goal, int node) {
  forEachBest(goal, node, [&](int option) {
    chosen_[at(node)] = option;
    return true;
  });
}

void BestPlay::evaluate(std::size_t goal, int node) {
  const GameGraph::Node& own = game_.node(node);
  std::optional<double> best;
  for (int option = own.firstOption; option < own.firstOption + own.options; ++option) {
    if (isRuledOut_[at(option)]) continue;
    const double value = valueOfOption(goal, option);
    if (!best || own.chooser * value > own.chooser * *best) best = value;
  }
  values_[goal][at(node)] = best.value_or(0);
}

void BestPlay::iterate(std::size_t goal, std::span<const int> component) {
  std::vector<double>& values = values_[goal];
  Cycles cycles{.values = std::vector<double>(component.size())};
  cycles.nodes.reserve(component.size());
  for (const int node : component) {
    const GameGraph::Node& own = game_.node(node);
    for (int option = own.firstOption; option < own.firstOption + own.options; ++option) {
      if (isRuledOut_[at(option)]) continue;
      double outside = game_.rewards[goal][at(option)];
      for (const auto& [chance, target] : game_.option(option).transitions()) {
        const int place = placeInComponent_[at(target)];
        if (place >= 0) cycles.transitions.push_back({chance, place});
        if (place < 0) outside += chance * values[at(target)];
      }
      cycles.options.push_back({outside, cycles.transitions.size()});
    }
    cycles.nodes.push_back({cycles.options.size(), own.chooser < 0 ? -1.0 : 1.0});
  }
  const auto publish = [&] {
    for (std::size_t i = 0; i < component.size(); ++i) values[at(component[i])] = cycles.values[i];
  };

  // Values that still grow this late, along a cycle that is never left, grow without bound.
  constexpr std::uint64_t firstSuspicion = 1U << 14U;
  for (std::uint64_t sweeps = 1; cycles.sweep(); ++sweeps) {
    budget_.spend(1 + (std::ssize(cycles.transitions) + std::ssize(cycles.options)) / 2);
    if (sweeps < firstSuspicion || !std::has_single_bit(sweeps)) continue;
    publish();
    for (const int node : component) {
      evaluate(goal, node);
      chooseFirstBest(goal, node);
    }
    const std::vector<int> stalled = avoidStalling(goal, component);
    if (!stalled.empty()) refuseStall(stalled.front());
  }
  publish();
}

std::vector<int> BestPlay::avoidStalling(std::size_t goal, std::span<const int> component) {
  std::vector<bool> ends(component.size());
  const auto leadsOn = [&](int option) {
    return std::ranges::any_of(game_.option(option).transitions(), [&](const auto& step) {
      const int place = placeInComponent_[at(step.target)];
      return place < 0 || ends[at(place)];
    });
  };
  std::vector<int> stalled(component.begin(), component.end());
  const auto settle = [&](const auto& isSettled) {
    budget_.spend(std::ssize(stalled));
    return std::erase_if(stalled, [&](int node) {
             return ends[at(placeInComponent_[at(node)])] = isSettled(node);
           }) > 0;
  };
  const auto endsAsItIs = [&](int node) { return leadsOn(optionAt(node)); };
  const auto endsOtherwise = [&](int node) {
    bool isFound = false;
    forEachBest(goal, node, [&](int option) {
      isFound = leadsOn(option);
      if (isFound) chosen_[at(node)] = option;
      return isFound;
    });
    return isFound;
  };
  while (settle(endsAsItIs) || settle(endsOtherwise)) {
  }
  return stalled;
}

void BestPlay::refuseStall(int node) const {
  // The choice to blame is one that the play keeps coming back to.
  const ChoiceInfo* blamed = nullptr;
  for (std::size_t step = 0; step < 2 * game_.nodes.size(); ++step) {
    const GameGraph::Node& own = game_.node(node);
    if (own.options > 1 || (own.chooser != 0 && blamed == nullptr))
      blamed = game_.cuts()[at(own.cut)].choice.value().info.get();
    node = game_.option(optionAt(node)).transitions().front().target;
  }
  Diagnostic error{
      .message =
          "the game can go on for ever, since no option ends it or the best one never does; "
          "take away the option that stalls, or count the passes and test them after 'while'"};
  if (blamed != nullptr) error.span = blamed->span;
  throw InputError(error);
}

void BestPlay::followFromStart(const std::vector<bool>& stalls) {
  isReached_[GameGraph::start] = true;
  for (std::vector<int> open{GameGraph::start}; !open.empty();) {
    const int node = open.back();
    open.pop_back();
    if (stalls[at(node)]) refuseStall(node);
    if (game_.node(node).options == 0) continue;
    for (const auto& [chance, target] : game_.option(optionAt(node)).transitions()) {
      if (!isReached_[at(target)]) open.push_back(target);
      isReached_[at(target)] = true;
    }
  }
}

BestPlay::BestPlay(const GameGraph& game, exact::Budget& budget)
    : game_(game),
      budget_(budget),
      components_(game.nodes.size(), std::array{GameGraph::start},
                  [&](int node, int number) {
                    const GameGraph::Node& own = game.node(node);
                    return number < own.options
                               ? game.option(own.firstOption + number).transitions()
                               : exact::SparseColumn();
                  }),
      isRuledOut_(game.options.size()),
      chosen_(game.nodes.size()),
      isReached_(game.nodes.size()),
      placeInComponent_(game.nodes.size(), -1) {
  std::vector<bool> stalls(game.nodes.size());
  for (std::size_t goal = 0; goal < game.rewards.size(); ++goal) {
    const bool isLast = goal + 1 == game.rewards.size();
    values_.emplace_back(game.nodes.size());
    for (std::size_t i = 0; i < components_.size(); ++i) {
      const std::span<const int> component = components_[i];
      const bool hasCycles = component.size() > 1 || leadsToItself(game, component.front());
      for (int place = 0; const int node : component) placeInComponent_[at(node)] = place++;
      hasCycles ? iterate(goal, component) : evaluate(goal, component.front());
      for (const int node : component) chooseFirstBest(goal, node);
      if (hasCycles && isLast) {
        for (const int node : avoidStalling(goal, component)) stalls[at(node)] = true;
      }
      for (const int node : component) placeInComponent_[at(node)] = -1;
    }
    if (isLast) break;
    std::vector<bool> isWorse(game.options.size(), true);
    for (int node = 0; node < std::ssize(game.nodes); ++node)
      forEachBest(goal, node, [&](int option) -> bool { return isWorse[at(option)] = false; });
    isRuledOut_ = std::move(isWorse);
  }
  followFromStart(stalls);
}

std::vector<double> BestPlay::visits() const {
  constexpr double negligible = 1e-12;
  std::vector<double> all(game_.nodes.size());
  std::vector<double> arriving(game_.nodes.size());
  arriving[GameGraph::start] = 1;
  for (std::size_t i = components_.size(); i-- > 0;) {
    const std::span<const int> component = components_[i];
    for (double passedOn = 0, last = 1; last > negligible * passedOn; passedOn += last) {
      last = 0;
      for (auto node = component.rbegin(); node != component.rend(); ++node) {
        const double mass = std::exchange(arriving[at(*node)], 0);
        all[at(*node)] += mass;
        if (mass == 0 || game_.node(*node).options == 0) continue;
        last += mass;
        for (const auto& [chance, target] : game_.option(optionAt(*node)).transitions())
          arriving[at(target)] += chance * mass;
      }
    }
  }
  return all;
}

}  // namespace oddsmith::policy
