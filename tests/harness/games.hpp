#pragma once

#include "harness/odds.hpp"
#include "oddsmith/games/catalog.hpp"
#include "oddsmith/language/game_model.hpp"

namespace oddsmith::test {

/// `others` are the files beside it, by their paths.
inline Scenario scenarioOfGame(std::string_view text,
                               std::map<std::string, std::string> others = {}) {
  others["my.odds"] = text;
  Files files([&](const std::filesystem::path& path) {
    if (!others.contains(path.generic_string()))
      throw FileError("there is no file {}", path.string());
    return others.at(path.generic_string());
  });
  return Scenario(
      {std::make_shared<const Model>(language::gameModel("my.odds", files, builtInModels()))});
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

/// Both engines must refuse the rules, at this line and column, with these words.
inline void checkRefused(const std::string& rules, const std::string& place,
                         std::string_view words) {
  INFO(rules.substr(0, 200));
  for (const auto& run :
       std::array<std::function<void()>, 2>{[&] { solved(scenarioOfRules(rules)); },
                                            [&] { simulated(scenarioOfRules(rules), 5000); }}) {
    const std::string message = refusalOf(run);
    CHECK_HAS(message, "my.odds:" + place);
    CHECK_HAS(message, words);
  }
}

}  // namespace oddsmith::test
