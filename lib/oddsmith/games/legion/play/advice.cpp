#include "oddsmith/games/legion/play/strategy.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

namespace oddsmith::legion {
namespace {

/// Some dice of one colour to reroll, and the states that they may leave that colour in.
struct Pick {
  PerPile<int> dice{};
  std::map<std::size_t, double> landings;

  int size() const { return dice[Hits] + dice[Surges] + dice[Misses]; }
};

Pick rerolling(const ColourSpace& space, PerPile<int> lying, const PerPile<int>& dice) {
  for (const Pile pile : piles) lying[pile] -= dice[pile];
  Pick pick{dice, {{space.indexOf(lying), 1}}};
  for (int die = 0; die < pick.size(); ++die) {
    for (const auto& [state, chance] : std::exchange(pick.landings, {})) {
      for (const auto& [next, probability] : space.afterRoll[state]) {
        if (probability > 0) pick.landings[next] += chance * probability;
      }
    }
  }
  return pick;
}

std::vector<Pick> picksOf(const ColourSpace& space, const PerPile<int>& lying, int most) {
  std::vector<Pick> picks;
  for (int misses = 0; misses <= std::min(most, lying[Misses]); ++misses) {
    const int room = misses == lying[Misses] ? most - misses : 0;
    for (int surges = 0; surges <= std::min(room, lying[Surges]); ++surges) {
      for (int hits = 0; hits <= std::min(room - surges, lying[Hits]); ++hits)
        picks.push_back(rerolling(space, lying, {hits, surges, misses}));
    }
  }
  return picks;
}

double scoreOf(const RollSpace& space, const RollSpace::Scores& scores,
               const PerColour<const Pick*>& picks) {
  double score = 0;
  for (const auto& [red, redChance] : picks[Red]->landings) {
    for (const auto& [black, blackChance] : picks[Black]->landings) {
      for (const auto& [white, whiteChance] : picks[White]->landings) {
        score += redChance * blackChance * whiteChance *
                 scores[red + black * space.strides[Black] + white * space.strides[White]];
      }
    }
  }
  return score;
}

/// By the faces that they show: a surge may lie in the pile of the face that it is as good as.
Advice rerollOf(const Attacker& attacker, Token token, const PerColour<const Pick*>& picks,
                double score) {
  Advice advice{.score = score};
  Strings phrases;
  for (const Colour colour : colours) {
    const PerPile<int>& dice = picks[colour]->dice;
    const int blanks = std::min(dice[Misses], attacker.rolled->showing(colour, face::blank));
    const int hits = std::min(dice[Hits], attacker.rolled->showing(colour, face::hit));
    for (const auto& [count, shown] : {std::pair{blanks, face::blank},
                                       {picks[colour]->size() - blanks - hits, face::surge},
                                       {hits, face::hit}}) {
      if (count == 0) continue;
      phrases.push_back(counted(count, fmt::format("{} {}", colourNames[colour], shown)));
      advice.dice.insert(advice.dice.end(), static_cast<std::size_t>(count),
                         fmt::format("{}:{}", colourNames[colour].front(), shown));
    }
  }
  advice.action = phrases.empty() ? "Spend an aim for Duelist, and reroll nothing"
                                  : fmt::format("Spend {} to reroll {}",
                                                token == Aim ? "an aim" : "an observation token",
                                                listed(phrases));
  advice.after.set(token == Aim ? "aim" : "observe",
                   std::to_string((token == Aim ? attacker.aims : attacker.observations) - 1));
  if (token == Aim && attacker.duelist) {  // Its Pierce is then its own.
    advice.after.set("duelist-attacker", "false");
    advice.after.set(
        "pierce", std::to_string(attacker.pierce + pierceFromAims(attacker, 0, true).constant()));
  }
  return advice;
}

std::string stopInWords(const Choices& choices, std::uint32_t cell) {
  Strings steps{"Reroll nothing"};
  if (const auto blanks = choices.blanksRaised.of(cell))
    steps.push_back(
        fmt::format("turn {} into {}", counted(blanks, "blank"), counted(blanks, "hit")));
  if (const auto hits = choices.hitsRaised.of(cell))
    steps.push_back(fmt::format("turn {} into {}", counted(hits, "hit"), counted(hits, "crit")));
  if (const auto aims = choices.aimsHeld.of(cell))
    steps.push_back(fmt::format("spend {} on Lethal", counted(aims, "aim")));
  if (choices.sniperShot.of(cell) != 0) steps.emplace_back("take the sniper shot");
  return listed(steps);
}

/// The best use of Marksman and Jar'Kai, for each choice about Lethal and the sniper shot.
std::vector<Advice> waysToStop(const Choices& choices, const Strategy& strategy,
                               const Results& results) {
  std::map<std::pair<std::uint32_t, std::uint32_t>, Strategy::Ending> best;
  for (const Strategy::Ending& way : strategy.waysToFinish(choices.attacker.aims, results)) {
    const std::pair choice(choices.sniperShot.of(way.cell), choices.aimsHeld.of(way.cell));
    if (choice.first != 0 && choice.second != 0) continue;  // Pierce does nothing for that shot.
    Strategy::Ending& known = best.try_emplace(choice, way).first->second;
    if (way.score > known.score) known = way;
  }
  std::vector<Advice> advice;
  advice.reserve(best.size());
  for (const auto& [choice, way] : best)
    advice.push_back({stopInWords(choices, way.cell), way.score, true});
  return advice;
}

void addRerolls(std::vector<Advice>& advice, const Choices& choices, const Strategy& strategy,
                const AttackDice& dice, Token token) {
  const Attacker& attacker = choices.attacker;
  const RollSpace& space = *choices.space;
  const int most = token == Aim ? dicePerAim(attacker) : 1;
  PerColour<std::vector<Pick>> picks;
  for (const Colour colour : colours) {
    picks[colour] =
        picksOf(space.colours[colour],
                space.colours[colour].states[space.stateOf(space.indexOf(dice), colour)], most);
  }
  std::multimap<int, Advice> bySize;
  for (const Pick& red : picks[Red]) {
    for (const Pick& black : picks[Black]) {
      for (const Pick& white : picks[White]) {
        const int size = red.size() + black.size() + white.size();
        if (size > most || (size == 0 && !(token == Aim && attacker.duelist))) continue;
        const PerColour<const Pick*> hand{&red, &black, &white};
        bySize.emplace(size, rerollOf(attacker, token, hand,
                                      scoreOf(space, strategy.scoresAfter(token), hand)));
      }
    }
  }
  for (auto& [size, each] : bySize) advice.push_back(std::move(each));
}

}  // namespace

std::vector<Advice> advise(const Choices& choices, const Strategy& strategy) {
  const Attacker& attacker = choices.attacker;
  Recorder unused;
  const AttackDice dice = rollPool(unused, attacker);
  std::vector<Advice> advice = waysToStop(choices, strategy, dice.converted(unused, attacker));
  if (attacker.observations > 0) addRerolls(advice, choices, strategy, dice, Observation);
  if (attacker.aims > 0) addRerolls(advice, choices, strategy, dice, Aim);
  // They are listed from the thriftiest on, and equals keep that order.
  std::ranges::stable_sort(advice, std::greater{},
                           [](const Advice& each) { return std::llround(each.score * 1e9); });
  return advice;
}

Section adviceSection(const std::vector<Advice>& advice, Goal goal) {
  constexpr std::size_t mostShown = 5;
  Section section{"What to do now", {{"", "", goal.text()}}};
  section.move = {advice.front().action, advice.front().dice, advice.front().after};
  const Advice* bestStop = &*std::ranges::find_if(advice, &Advice::stops);
  for (std::size_t i = 0; i < advice.size(); ++i) {
    if (i >= mostShown && &advice[i] != bestStop) continue;
    const std::string loss =
        i == 0 ? "" : fmt::format(" (-{})", goal.show(advice.front().score - advice[i].score));
    section.rows.push_back(
        {i == 0 ? "best" : "or", advice[i].action, goal.show(advice[i].score) + loss});
  }
  return section;
}

}  // namespace oddsmith::legion
