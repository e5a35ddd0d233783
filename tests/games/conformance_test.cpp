// Any model in the catalog goes through this, with no test code of its own. Lineups need cards, and
// are tested with those.

#include <numeric>

#include "harness/odds.hpp"
#include "harness/properties.hpp"
#include "oddsmith/engines/explain/explain.hpp"
#include "oddsmith/games/catalog.hpp"
#include "oddsmith/model/assignment.hpp"

namespace oddsmith::test {
namespace {

void checkConformance(const Scenario& scenario) {
  const Answer exact = solved(scenario);
  const Answer sampled = simulated(scenario, 30'000);
  if (!exact.missingReason.empty() || !sampled.missingReason.empty()) {
    CHECK(sampled.missingReason == exact.missingReason);
    return;
  }
  for (const Distribution& each : exact.distributions) {
    INFO(each.measure);
    CHECK(std::abs(std::reduce(each.weights.begin(), each.weights.end()) - 1) < 1e-12);
    checkOdds(oddsOf(sampled, each.measure), oddsOf(each), sampled.trials);
  }
  const Program narrated = record(*rulesOf(scenario), exactSolver(), Recorder::Use::Explaining);
  for (std::uint64_t seed = 1; seed <= 5; ++seed) {
    const Story story = explain(narrated, seed);
    for (const auto& measure : story.measures) {
      if (exact.find(measure.first) != nullptr || !scenario.model().measure(measure.first).isCostly)
        CHECK_MESSAGE(oddsOf(exact, measure.first).contains(measure.second), measure.first);
    }
    for (const Story::Line& line : story.lines)
      CHECK_MESSAGE(line.text.find_first_of("{}|") == std::string::npos, line.text);
  }
}

TEST_CASE("conformance: on random scenarios the three engines agree for every model") {
  for (const auto& each : builtInModels().models()) {
    const Model& model = *each;
    if (model.lineUp != nullptr) continue;
    forAll(model.name == "d20-encounter" ? 40 : 60, [&] {
      const std::string inputs = randomInputs(model);
      INFO(model.name, " ", inputs);
      CHECK_NOTHROW(checkConformance(scenarioOf(model.name, inputs)));
    });
  }
}

TEST_CASE("conformance: explained trials fall as the exact odds say") {
  constexpr std::uint64_t trials = 5000;
  for (const auto& each : builtInModels().models()) {
    const Model& model = *each;
    if (model.lineUp != nullptr) continue;
    forAll(2, [&] {
      const Scenario scenario = scenarioOf(model.name, randomInputs(model));
      if (!solved(scenario).missingReason.empty()) return;
      const Program program = record(*rulesOf(scenario));
      Odds seen;
      for (std::uint64_t seed = 0; seed < trials; ++seed)
        seen[explain(program, seed).measures.at(program.measures.front().name)] += 1.0 / trials;
      checkOdds(seen, oddsOf(solved(scenario), program.measures.front().name), trials);
    });
  }
}

/// The keys that a note such as "cover and backup have no effect: ..." names.
Strings keysNotedIn(const std::string& note, const Model& model) {
  Strings keys = split(note.substr(0, note.find(" no effect")), " ,");
  std::erase_if(keys, [&](const std::string& key) {
    const auto found = findKey(model.inputs, key);
    return !found || found->input->type.members;
  });
  return keys;
}

TEST_CASE("conformance: leaving out an input that is said to have no effect changes nothing") {
  int removals = 0;
  for (const auto& each : builtInModels().models()) {
    const Model& model = *each;
    if (model.lineUp != nullptr) continue;
    // A fight of several takes longer to solve, and has many more inputs to leave out.
    forAll(model.name == "d20-encounter" ? 12 : 150, [&] {
      const std::string inputs = randomInputs(model);
      const Scenario scenario = scenarioOf(model.name, inputs);
      const Answer given = solved(scenario);
      for (const std::string& note : given.description.notes) {
        Settings cleared;
        for (const std::string& key : keysNotedIn(note, model)) cleared.set(key, "");
        if (cleared.empty()) continue;
        INFO(model.name, " ", inputs, "\n", note);
        const Answer without = solved(scenario.variant("", cleared));
        for (const std::string& measure : model.measureNames())
          checkOdds(oddsOf(without, measure), oddsOf(given, measure), 0);
        ++removals;
      }
    });
  }
  CHECK(removals > 1000);
}

}  // namespace
}  // namespace oddsmith::test
