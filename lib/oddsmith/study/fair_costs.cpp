// With s(i, j) the share of unit j that an attack of unit i destroys, costs are fair for a pair if
// ln c(i) - ln c(j) = ln(s(i, j) / s(j, i)) / 2. The least-squares solution over all pairs solves a
// system in the Laplacian of the graph whose edges are those pairs.

#include "oddsmith/study/fair_costs.hpp"

#include <Eigen/Cholesky>
#include <cmath>
#include <numeric>
#include <set>

namespace oddsmith {
namespace {

struct PricedPair {
  std::size_t one, other;
  double logRatio;  ///< Of the costs that would be fair between these two alone.
};

std::string someOf(Strings names) {
  constexpr std::size_t mostNamed = 10;
  if (names.size() > mostNamed) {
    names[mostNamed - 1] = fmt::format("{} more", names.size() - mostNamed + 1);
    names.resize(mostNamed);
  }
  return joined(names, "; ");
}

/// For each unit, the lowest one that a chain of pairs ties it to.
std::vector<std::size_t> groupsOf(std::size_t units, const std::vector<PricedPair>& pairs) {
  std::vector<std::size_t> groups(units);
  std::iota(groups.begin(), groups.end(), 0);
  for (const PricedPair& pair : pairs) {
    const auto [low, high] = std::minmax({groups[pair.one], groups[pair.other]});
    if (low != high) std::ranges::replace(groups, high, low);
  }
  return groups;
}

class CostFit {
 public:
  explicit CostFit(const Answer& first)
      : result_{first.scenario.base, first.figures.front().name} {}

  void add(const Answer& answer) {
    const Figure& share = answer.figures.front();
    constexpr double rounding = 1e-9;
    if (!share.hasValue() || share.estimate.value < 0 || share.estimate.value > 1 + rounding)
      throw InputError(
          "{}: {} is {}, and fair costs need the share of its target that one attack destroys, "
          "from 0 to 1",
          answer.scenario.title(), share.name,
          share.hasValue() ? fmt::format("{:.4g}", share.estimate.value) : share.missingReason);
    const std::size_t attacker = unitOf(answer.scenario, 0);
    shares_[{attacker, unitOf(answer.scenario, 1)}] = share.estimate.value;
  }

  FairCosts solved() && {
    std::vector<PricedPair> pairs = usablePairs();
    const std::vector<std::size_t> priced = largestGroup(pairs);
    std::erase_if(pairs, [&](const PricedPair& each) {
      return !std::ranges::binary_search(priced, each.one);
    });
    if (!priced.empty()) fit(priced, pairs);
    std::ranges::stable_sort(result_.units, {}, [](const FairCosts::Unit& each) {
      return each.ratio().value_or(INFINITY);
    });
    std::ranges::stable_sort(result_.counters, std::greater{}, &FairCosts::Counter::ratio);
    return std::move(result_);
  }

 private:
  std::size_t unitOf(const Scenario& scenario, std::size_t side) {
    const auto [entry, isNew] =
        positions_.try_emplace(scenario.place[side].label, result_.units.size());
    if (isNew) result_.units.push_back({entry->first, scenario.base->costs.at(side)});
    return entry->second;
  }

  const std::string& nameOf(std::size_t unit) const { return result_.units[unit].name; }

  std::vector<PricedPair> usablePairs() {
    std::vector<PricedPair> pairs;
    Strings leftOut;
    for (const auto& [units, share] : shares_) {
      const auto [one, other] = units;
      if (one >= other) continue;
      const double back = shares_.at({other, one});
      if (share > 0 && back > 0) {
        pairs.push_back({one, other, std::log(share / back) / 2});
      } else {
        leftOut.push_back(fmt::format("{} and {}", nameOf(one), nameOf(other)));
      }
    }
    if (!leftOut.empty())
      result_.notes.push_back(fmt::format("The fit leaves out {} in which one does no harm: {}.",
                                          counted(std::ssize(leftOut), "pair"), someOf(leftOut)));
    return pairs;
  }

  /// Nothing says how the costs of one group compare with those of another, so only one gets any.
  std::vector<std::size_t> largestGroup(const std::vector<PricedPair>& pairs) {
    std::map<std::size_t, std::vector<std::size_t>> members;
    for (std::size_t unit = 0; const std::size_t group : groupsOf(result_.units.size(), pairs))
      members[group].push_back(unit++);
    const auto sizeOf = [](const auto& group) { return group.second.size(); };
    std::vector<std::size_t> largest = std::ranges::max_element(members, {}, sizeOf)->second;
    if (largest.size() == 1 || std::ranges::count(members, largest.size(), sizeOf) > 1)
      largest.clear();
    Strings alone;
    Strings apart;
    for (const auto& [first, units] : members) {
      Strings names;
      for (const std::size_t unit : units) names.push_back(nameOf(unit));
      if (units != largest) (units.size() == 1 ? alone : apart).push_back(listed(names));
    }
    if (!alone.empty())
      result_.notes.push_back(
          fmt::format("With no pair left, these get no fair cost: {}.", someOf(alone)));
    if (!apart.empty())
      result_.notes.push_back(
          fmt::format("These groups meet none of the other units, so they get no fair costs; price "
                      "each by itself: {}.",
                      someOf(apart)));
    return largest;
  }

  void fit(const std::vector<std::size_t>& priced, const std::vector<PricedPair>& pairs) {
    const auto rowOf = [&](std::size_t unit) {
      return std::ranges::lower_bound(priced, unit) - priced.begin();
    };
    const Eigen::Index size = std::ssize(priced);
    // The ones tie the logarithms' sum to 0, which the Laplacian leaves free.
    Eigen::MatrixXd laplacian = Eigen::MatrixXd::Ones(size, size);
    Eigen::VectorXd pulls = Eigen::VectorXd::Zero(size);
    for (const auto& [one, other, logRatio] : pairs) {
      for (const auto& [i, j, pull] : {std::tuple(rowOf(one), rowOf(other), logRatio),
                                       {rowOf(other), rowOf(one), -logRatio}}) {
        laplacian(i, i) += 1;
        laplacian(i, j) -= 1;
        pulls[i] += pull;
      }
    }
    const Eigen::VectorXd logs = laplacian.ldlt().solve(pulls);
    double today = 0;
    double fitted = 0;
    for (const std::size_t unit : priced) {
      today += result_.units[unit].cost;
      fitted += std::exp(logs[rowOf(unit)]);
    }
    for (const std::size_t unit : priced)
      result_.units[unit].fair = std::exp(logs[rowOf(unit)]) * today / fitted;
    for (const auto& [one, other, logRatio] : pairs) {
      const double residual = logRatio - (logs[rowOf(one)] - logs[rowOf(other)]);
      result_.counters.push_back({nameOf(residual > 0 ? one : other),
                                  nameOf(residual > 0 ? other : one),
                                  std::exp(2 * std::abs(residual))});
    }
  }

  FairCosts result_;
  std::map<std::string, std::size_t> positions_;
  std::map<std::pair<std::size_t, std::size_t>, double> shares_;
};

}  // namespace

bool FairCosts::allows(const Unit& unit) const {
  constexpr double rounding = 1e-9;
  const std::optional<double>& within = base->pricing->within;
  return !within || std::abs(unit.ratio().value_or(INFINITY) - 1) <= *within + rounding;
}

void FairCosts::requirePairs(const Scenarios& scenarios) {
  std::map<std::string, std::set<std::pair<std::string, std::string>>> pairs;  // By family.
  for (const Scenario& each : scenarios) {
    if (!each.base->pricing) continue;
    if (each.place.size() != 2 || each.base->costs.size() != 2)
      withContext(each.base->origin, [] {
        throw withHint("fair costs need every unit against every other, with nothing else varied",
                       {"name the two places with ", "each", ", as in attacker,target"});
      });
    if (std::ranges::min(each.base->costs) <= 0)
      throw InputError("{}: a unit with no cost cannot be priced", each.title());
    pairs[each.base->family].emplace(each.place[0].label, each.place[1].label);
  }
  for (const auto& [family, all] : pairs) {
    for (const auto& [one, other] : all) {
      if (!all.contains({other, one}))
        throw InputError(
            "fair costs need each pair both ways round, and {} does not attack {}; give both "
            "places the same rows",
            inQuotes(other), inQuotes(one));
    }
  }
}

std::vector<FairCosts> FairCosts::of(const std::vector<Answer>& answers) {
  std::vector<CostFit> fits;
  std::map<std::string, std::size_t> positions;
  for (const Answer& answer : answers) {
    if (!answer.scenario.base->pricing) continue;
    const auto [entry, isNew] = positions.try_emplace(answer.scenario.base->family, fits.size());
    if (isNew) fits.emplace_back(answer);
    fits[entry->second].add(answer);
  }
  std::vector<FairCosts> all;
  all.reserve(fits.size());
  for (CostFit& fit : fits) all.push_back(std::move(fit).solved());
  return all;
}

}  // namespace oddsmith
