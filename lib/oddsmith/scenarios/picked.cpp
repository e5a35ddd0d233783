#include "oddsmith/scenarios/load.hpp"

namespace oddsmith {
namespace {

Strings namesOfScenario(const Scenario& scenario) {
  Strings names{scenario.base->family, scenario.base->name, scenario.title()};
  for (const Coordinate& each : scenario.place) {
    if (each.isRow) names.push_back(each.label);
  }
  return names;
}

}  // namespace

Scenarios picked(const Scenarios& all, const Strings& names) {
  if (names.empty()) return all;
  std::vector<bool> isPicked(all.size());
  for (const std::string& name : names) {
    const auto pickWhere = [&](const auto& matches) {
      bool hasAny = false;
      for (std::size_t i = 0; i < all.size(); ++i) {
        if (std::ranges::any_of(namesOfScenario(all[i]), matches)) isPicked[i] = hasAny = true;
      }
      return hasAny;
    };
    // A name that has a * or a ? of its own means itself.
    if (pickWhere([&](const std::string& own) { return normalName(own) == normalName(name); }) ||
        pickWhere([&](const std::string& own) { return matchesWildcard(own, name); }))
      continue;
    Strings families;
    for (const Scenario& each : all) addOnce(families, each.base->family);
    throw InputError(Diagnostic{.context = {Phrase::naming("only")},
                                .message = "there is no scenario called " + inQuotes(name),
                                .hints = {suggestion(name, families)}});
  }
  Scenarios some;
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (isPicked[i]) some.push_back(all[i]);
  }
  return some;
}

}  // namespace oddsmith
