#include "oddsmith/games/legion/play/attack_dice.hpp"

#include "oddsmith/games/legion/io/pool_text.hpp"

namespace oddsmith::legion {
namespace {

std::string whySurgesConvert(const Attacker& attacker) {
  if (attacker.critical >= attacker.pool.size()) return "Critical";
  return attacker.chart == AttackSurge::None ? "surge tokens" : "the surge chart";
}

}  // namespace

SurgeFate SurgeFate::of(const Attacker& attacker) {
  Recorder unused;
  const int dice = attacker.pool.size();
  const Results all = convertSurges(unused, attacker, {.surges = dice});
  if (const int blanks = all.blanks.constant(); blanks > 0) return {dice - blanks, face::blank};
  if (const int hits = all.hits.constant(); hits > 0) return {dice - hits, face::hit};
  return {0, face::crit};
}

void AttackDice::add(Colour colour, const Counter& count) {
  const auto asGoodAs = [&](std::string_view shown) {
    return fate.held == 0 && fate.rest == shown ? count({shown, face::surge}) : count({shown});
  };
  crits += asGoodAs(face::crit);
  hits[colour] += asGoodAs(face::hit);
  misses[colour] += asGoodAs(face::blank);
  if (fate.held == 0) return;
  surges[colour] += count({face::surge});
  limitSurges(colour, fate.held);
}

void AttackDice::addOne(Colour colour, std::string_view shown) {
  add(colour, [&](const auto& faces) { return std::ranges::count(faces, shown); });
}

void AttackDice::limitSurges(Colour colour, Value room) {
  (fate.rest == face::hit ? hits : misses)[colour] += deduct(surges[colour], room);
  surges[colour] = min(surges[colour], room);
}

void AttackDice::roll(Recorder& trial, const Attacker& attacker, const PerColour<Value>& dice,
                      int most) {
  const std::vector<Rolled> handful = rollAttackDice(trial, dice, most);
  Value surging;
  for (const Colour colour : colours) {
    const Rolled& rolled = handful[colour];
    add(colour, [&](const auto& faces) { return rolled.count(faces); });
    surging += rolled.count({face::surge});
  }
  trial.say(fate.rest != face::blank && surging > 0,
            "{surge} will count as {|a }{}{s|}, by {}{|, but for those that Critical makes crits}.",
            {surging, surging == 1, std::string(fate.rest), surging == 1,
             whySurgesConvert(attacker), Value(fate.held > 0)});
}

AttackDice rollPool(Recorder& trial, const Attacker& attacker) {
  trial.say(true, "# Roll attack dice");
  const PerColour<int>& pool = attacker.pool.dice;
  AttackDice dice{SurgeFate::of(attacker)};
  if (const auto& rolled = attacker.rolled) {
    trial.say(true, "On the table: {}.", {notationOf(*rolled)});
    for (const Colour colour : colours) {
      for (const std::string_view shown : rolled->faces[colour]) dice.addOne(colour, shown);
    }
    return dice;
  }
  dice.roll(trial, attacker, {pool[Red], pool[Black], pool[White]}, attacker.pool.size());
  return dice;
}

Results AttackDice::converted(Recorder& trial, const Attacker& attacker) const {
  // The hits are whatever is left, so that play which never looks at them need not count them.
  AttackFaces faces{.crits = crits, .surges = sum(surges), .blanks = blanks + sum(misses)};
  faces.hits = deduct(attacker.pool.size(), faces.crits + faces.surges + faces.blanks);
  return convertSurges(trial, attacker, faces);
}

}  // namespace oddsmith::legion
