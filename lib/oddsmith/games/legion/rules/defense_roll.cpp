#include "oddsmith/games/legion/rules/defense_roll.hpp"

namespace oddsmith::legion {
namespace {

struct Faces {
  Value blocks;
  Value surges;

  Faces operator+(const Faces& other) const {
    return {blocks + other.blocks, surges + other.surges};
  }
};

struct DefenseDice {
  Faces red;
  Faces white;
};

Faces roll(Recorder& trial, Colour colour, Value dice) {
  const Rolled rolled = trial.roll(defenseDie(colour), dice);
  return {rolled.count({face::block}), rolled.count({face::surge})};
}

Value converting(const DefensePool& pool, Value surges, Value tokensGone = 0) {
  return resolveDefenseRoll(0, surges, pool.chart, deduct(pool.surgeTokens, tokensGone));
}

/// Soresu rerolls all the dice if they come to fewer blocks than a fresh roll expects.
DefenseDice applySoresu(Recorder& trial, const DefensePool& pool, const DefenseDice& dice) {
  const Value sixths = std::ssize(defenseDie(Red).sides);
  const Value parInSixths =
      pool.red * sidesShowing(defenseDie(Red), face::block) +
      pool.white * sidesShowing(defenseDie(White), face::block) +
      resolveDefenseRoll(0, pool.red + pool.white, pool.chart, pool.surgeTokens * sixths);
  const Faces all = dice.red + dice.white;
  const Value blocks = resolveDefenseRoll(all.blocks, all.surges, pool.chart, pool.surgeTokens);
  const Value again = blocks * sixths < parInSixths;
  trial.say(again, "Soresu rerolls all the dice: {block} would be under par, which is {}/6.",
            {blocks, parInSixths});

  const auto keep = [&](const Faces& faces) {
    return Faces{select(again, 0, faces.blocks), select(again, 0, faces.surges)};
  };
  DefenseDice result{keep(dice.red), keep(dice.white)};
  result.red = result.red + roll(trial, Red, select(again, pool.red, 0));
  result.white = result.white + roll(trial, White, select(again, pool.white, 0));
  return result;
}

/// Uncanny Luck rerolls misses, red ones first. The surges that convert are the white ones first.
Faces applyUncannyLuck(Recorder& trial, const DefensePool& pool, const DefenseDice& dice) {
  const Value whiteSurges = converting(pool, dice.white.surges);
  const Value redSurges = converting(pool, dice.red.surges, whiteSurges);
  Value luck = std::min<std::int64_t>(pool.uncannyLuck, (pool.red + pool.white).range().high);
  const Value red = take(luck, deduct(pool.red, dice.red.blocks + redSurges));
  const Value white = take(luck, deduct(pool.white, dice.white.blocks + whiteSurges));
  trial.say(red + white > 0, "Uncanny Luck rerolls {red miss/red misses,white miss/white misses}.",
            {red, white});

  Faces faces{dice.red.blocks + dice.white.blocks, redSurges + whiteSurges};
  faces = faces + roll(trial, Red, red);
  return faces + roll(trial, White, white);
}

}  // namespace

Value resolveDefenseRoll(Value blocks, Value surges, DefenseSurge chart, Value tokens) {
  return blocks + (chart == DefenseSurge::Block ? surges : min(tokens, surges));
}

DefenseRoll rollDefense(Recorder& trial, const DefensePool& pool) {
  DefenseDice dice;
  dice.red = roll(trial, Red, pool.red);
  dice.white = roll(trial, White, pool.white);
  if (pool.soresu) dice = applySoresu(trial, pool, dice);
  const Faces faces =
      pool.uncannyLuck > 0 ? applyUncannyLuck(trial, pool, dice) : dice.red + dice.white;

  const DefenseRoll result{
      resolveDefenseRoll(faces.blocks, faces.surges, pool.chart, pool.surgeTokens),
      converting(pool, faces.surges)};
  trial.say(result.converted > 0, "Convert {surge} with {surge tokens|the surge chart}.",
            {result.converted, Value(pool.chart == DefenseSurge::Block)});
  trial.say(pool.red + pool.white > 0, "That makes {block}.", {result.blocks});
  return result;
}

}  // namespace oddsmith::legion
