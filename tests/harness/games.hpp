#pragma once

#include "harness/odds.hpp"
#include "oddsmith/games/catalog.hpp"
#include "oddsmith/language/game_model.hpp"

namespace oddsmith::test {

inline Scenario scenarioOfGame(std::string_view text) {
  return Scenario({std::make_shared<const Model>(language::gameModel("my.odds", text))});
}

/// A game with the one measure x, whose rules start on line 3.
inline Scenario scenarioOfRules(const std::string& rules) {
  return scenarioOfGame("game \"A test\"\nmeasure x\n" + rules);
}

/// On both engines.
inline void checkRules(const std::string& rules, const Odds& expected) {
  INFO(rules);
  const Scenario scenario = scenarioOfRules(rules);
  checkOdds(*solved(scenario).find("x"), expected);
  checkOdds(*simulated(scenario, 50'000).find("x"), expected);
  const Answer told = answer(scenario, {.method = Method::Explain});
  CHECK(expected.contains(told.story.value().measures.at("x")));
}

}  // namespace oddsmith::test
