// Going pass by pass visits every state again for as long as any game may last. Taking the strongly
// connected components in order visits each only until its own cycles have drained.
//
// That loses count of the passes, so a second mass grows by a factor z on each. By Markov's
// inequality, the chance of more than n passes is at most what arrives of it, divided by z^n.

#include "oddsmith/engines/exact/absorption.hpp"

#include "oddsmith/engines/exact/components.hpp"

namespace oddsmith::exact {

std::optional<std::vector<double>> absorbed(const Transitions& pass, const Mass& mass,
                                            std::size_t states, int passes, Budget& budget) {
  constexpr double growthInAll = 1e17;
  constexpr double mostLost = 1e-14;
  const double growth = std::pow(growthInAll, 1.0 / passes);

  std::vector<Eigen::Array2d> masses(states, Eigen::Array2d::Zero());  // As it is, and grown.
  const auto massOf = [&](int state) -> Eigen::Array2d& {
    return masses[static_cast<std::size_t>(state)];
  };
  std::vector<int> roots;
  for (int state = mass.first; state < mass.end; ++state) {
    if (massOf(state).setConstant(mass.byState[static_cast<std::size_t>(state)])[0] != 0)
      roots.push_back(state);
  }
  const Components components(states, roots, [&](int state, int number) {
    return number == 0 && pass.isExpanded(state) ? pass.from(state) : SparseColumn();
  });

  double lost = 0;
  const auto moves = [&](int state) {
    if (massOf(state)[0] == 0 || !pass.isExpanded(state)) return false;
    const Eigen::Array2d leaving =
        std::exchange(massOf(state), Eigen::Array2d::Zero()) * Eigen::Array2d(1, growth);
    if (leaving[0] < Budget::negligible) {
      lost += leaving[0];
      return false;
    }
    for (const auto& [chance, target] : pass.from(state)) massOf(target) += chance * leaving;
    return true;
  };
  for (std::size_t i = components.size(); i-- > 0;) {
    const std::span<const int> component = components[i];
    for (int sweeps = 0; std::count_if(component.rbegin(), component.rend(), moves) > 0; ++sweeps) {
      budget.spend(std::ssize(component) +
                   std::ssize(component) * std::ssize(pass.from(component.back())) / 2);
      if (sweeps == passes) return std::nullopt;
    }
  }

  std::vector<double> atRest;
  double grown = 0;
  for (const Eigen::Array2d& each : masses) {
    atRest.push_back(each[0]);
    grown += each[1];
  }
  return lost + grown / growthInAll <= mostLost ? std::optional(std::move(atRest)) : std::nullopt;
}

}  // namespace oddsmith::exact
