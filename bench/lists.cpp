// A game written with kinds and lists, against the same game with a variable for each number.

#include <fmt/format.h>

#include "oddsmith/games/catalog.hpp"
#include "oddsmith/language/game_model.hpp"
#include "oddsmith/platform/disk.hpp"
#include "suite.hpp"
#include "workloads.hpp"

namespace oddsmith::bench {
namespace {

struct FlatFighter {
  std::string hp;  ///< The name of its variable.
  int full, armor, bonus;
  std::string damage;
};
using FlatSide = std::array<FlatFighter, 4>;

std::string flatTurn(const FlatFighter& fighter, const FlatSide& foes) {
  std::string aim = "target = 0\nleast = 0\narmor = 0\n";
  std::string harm;
  for (int i = 1; const FlatFighter& foe : foes) {
    aim += fmt::format(
        "if {0} > 0 and (target = 0 or {0} < least)\ntarget = {1}\nleast = {0}\narmor = {2}\nend\n",
        foe.hp, i, foe.armor);
    harm += fmt::format("if target = {}\n{} = left\nend\n", i++, foe.hp);
  }
  return fmt::format(
      "if {} > 0\n{}roll = d20\nif roll = 20 or (roll > 1 and roll + {} >= armor)\nleft = "
      "max(least - ({}), 0)\n{}end\nend\n",
      fighter.hp, aim, fighter.bonus, fighter.damage, harm);
}

/// The default fight of `party.odds`.
std::string flatParty() {
  const FlatSide party{{{"h1", 28, 18, 5, "d8 + 5"},
                        {"h2", 21, 15, 5, "3d6 + 3"},
                        {"h3", 24, 16, 4, "d8 + 2"},
                        {"h4", 17, 12, 5, "d10"}}};
  FlatSide group;
  for (int i = 1; FlatFighter & orc : group) orc = {fmt::format("m{}", i++), 15, 13, 5, "d12 + 3"};
  std::string start =
      "game \"Flat\"\nmeasure winner: group, party\nmeasure fallen\nmeasure rounds\n";
  std::string round;
  for (const auto& [side, foes] : {std::pair(party, group), std::pair(group, party)}) {
    for (const FlatFighter& each : side) {
      start += fmt::format("{} = {}\n", each.hp, each.full);
      round += flatTurn(each, foes);
    }
  }
  return start +
         "repeat 200 times while h1 + h2 + h3 + h4 > 0 and m1 + m2 + m3 + m4 > 0\nrounds += 1\n" +
         round +
         "end\nfallen = (h1 = 0) + (h2 = 0) + (h3 = 0) + (h4 = 0)\nif fallen < 4\nwinner = "
         "party\nend\n";
}

/// The default attack of `skirmish.odds`.
constexpr const char* flatSkirmish = R"(game "Flat"
input shots: 1..16 = 4
input skill: 2..6 = 4
input pierce: 0..4 = 0
input damage: dice = 1
input blast: flag
input models: 1..12 = 5
input health: 1..12 = 1
input save: 2..7 = 5
input dodge: 0..3 = 0
input points: 1..500 = 50
input target_points: 1..500 = 50
measure wounds
figure share = mean(wounds) / (models * health)
figure payback = share * target_points / points
landed = max(count(shots of d6 where it >= skill) - dodge * (not blast), 0)
left = health
repeat count(landed of d6 where it < save + pierce) times while wounds < models * health
  dealt = min(damage, left)
  wounds += dealt
  left -= dealt
  if left = 0
    left = health
  end
end
)";

void addPair(Suite& suite, const std::string& game, const std::string& flatText,
             const AnswerOptions& options) {
  Files files([&](const std::filesystem::path& /*path*/) { return flatText; });
  const Scenario flat(
      {std::make_shared<const Model>(language::gameModel("flat.odds", files, builtInModels()))});
  const Scenario listed({openModel(game + ".odds", ODDSMITH_SOURCE_DIR "/examples/games")});
  const Estimate gap = difference(answer(flat, options).figures.front().estimate,
                                  answer(listed, options).figures.front().estimate);
  if (std::abs(gap.value) > 3 * gap.margin())
    throw std::logic_error("the two forms of " + game + " differ");
  const std::string name =
      fmt::format("lists {} {}", game, options.method == Method::Exact ? "solved" : "simulated");
  Suite::time(name, 1, [=] { answer(listed, options); });
  Suite::time(name + " flat", 1, [=] { answer(flat, options); });
  suite.compare(name, name + " flat");
}

}  // namespace

void addLists(Suite& suite) {
  const AnswerOptions simulated{.simulation = {.trials = 10'000'000}};
  addPair(suite, "party", flatParty(), simulated);
  addPair(suite, "skirmish", flatSkirmish, simulated);
  addPair(suite, "skirmish", flatSkirmish, {.method = Method::Exact});
}

}  // namespace oddsmith::bench
