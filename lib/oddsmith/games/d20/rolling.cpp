#include <cmath>

#include "oddsmith/games/d20/notation.hpp"
#include "oddsmith/games/pools/pool.hpp"

namespace oddsmith::d20 {
namespace {

Value rollFace(Recorder& trial, const DiceTerm& term) {
  const auto [low, high] = term.faces;
  if (!term.rerolled) return trial.uniform(low, high);
  const Range rerolled = *term.rerolled;
  if (term.rerollsUntilDone) {
    // Rerolling for as long as it takes leaves each of the other faces equally likely.
    const Value rank = trial.uniform(low, high - rerolled.size());
    return select(rank >= rerolled.low, rank + rerolled.size(), rank);
  }
  const Value first = trial.uniform(low, high);
  const Value again = first >= rerolled.low && first <= rerolled.high;
  const Value second = trial.uniform(low, high);
  trial.say(again, "A {} is rerolled: {}.", {first, second});
  return select(again, second, first);
}

Value rollExplosions(Recorder& trial, Range faces) {
  const Range totals{std::min<std::int64_t>(faces.low, 0), faces.high * DiceTerm::maxExplosions};
  Value total;
  trial.repeat(DiceTerm::maxExplosions, {{total, totals}}, [&] {
    const Value face = trial.uniform(faces.low, faces.high);
    total += face;
    return face == faces.high;
  });
  return total;
}

Value rollDie(Recorder& trial, const DiceTerm& term) {
  Value die = rollFace(trial, term);
  if (term.explodes) {
    const Value explodes = die == term.faces.high;
    const Value extra = rollExplosions(trial, term.faces);
    trial.say(explodes, "A {} explodes for {} more.", {die, extra});
    die += select(explodes, extra, 0);
  }
  if (!term.minimum) return die;
  trial.say(die < *term.minimum, "A {} counts as {}.", {die, Value(*term.minimum)});
  return max(die, *term.minimum);
}

/// The odds of one die of a term that does not explode.
pools::Kind kindOf(const DiceTerm& term) {
  const auto sides = static_cast<double>(term.faces.size());
  const Range rerolled = term.rerolled.value_or(Range{1, 0});
  std::map<pools::Face, double> odds;
  for (std::int64_t face = term.faces.low; face <= term.faces.high; ++face) {
    const double kept = rerolled.contains({face, face}) ? 0 : sides;
    odds[{std::max<std::int64_t>(face, term.minimum.value_or(INT32_MIN))}] +=
        kept + (term.rerollsUntilDone ? 0 : static_cast<double>(rerolled.size()));
  }
  return {term.text, odds};
}

/// Whether the exact solver meets fewer states with a count for each face than with `ranked` dice
/// held in order.
bool isBetterAsPool(const DiceTerm& term, int ranked) {
  const auto sides = static_cast<double>(term.faces.size());
  const double dice = term.count;
  double orders = 1;
  for (int i = 1; i <= ranked; ++i) orders *= (sides + i - 1) / i;
  const double totals = term.kept * sides / 2;
  return ranked > 1 && orders * (ranked < term.kept ? totals : 1) * ranked > dice * totals / 2;
}

Value rollTerm(Recorder& trial, const DiceTerm& term) {
  // Rank whichever are fewer: the dice that are kept, or those that are dropped.
  const bool ranksKept = 2 * term.kept <= term.count;
  const auto size = static_cast<std::size_t>(ranksKept ? term.kept : term.count - term.kept);
  const auto endOf = [](bool isHighest) {
    return isHighest ? pools::End::Highest : pools::End::Lowest;
  };
  if (isBetterAsPool(term, static_cast<int>(size)) && trial.isFor(Recorder::Use::Solving)) {
    pools::Tray tray(trial);
    const pools::Kind die = kindOf(term);
    return pools::Pool::rolled(tray, die, term.count)
        .keeping(endOf(term.keepsHighest), term.kept)
        .sum();
  }
  Values ranked;
  Value total;
  std::vector<Recorder::Phrase> told{term.text};
  for (int i = 0; i < term.count; ++i) {
    const Value die = rollDie(trial, term);
    insertRanked(ranked, size, endOf(ranksKept == term.keepsHighest), die);
    if (!ranksKept) total += die;
    told.emplace_back(die);
  }
  for (const Value& die : ranked) total = ranksKept ? total + die : total - die;
  told.emplace_back(total);
  const std::string faces = joined(Strings(static_cast<std::size_t>(term.count), "{}"), ", ");
  trial.say(term.count > 0, "{} rolls " + faces + (term.count > 1 ? ", which makes {}." : "."),
            told);
  return total;
}

}  // namespace

Value roll(Recorder& trial, const Expression& expression, Value twice) {
  Values stack;
  const auto pushDice = [&](const DiceTerm& term) {
    stack.push_back(rollTerm(trial, term));
    if (twice.isAlways(0)) return;
    stack.back() +=
        select(twice, trial.narratingIf(twice, [&] { return rollTerm(trial, term); }), 0);
  };
  const auto combine = [&](Operator op) {
    const Value right = stack.back();
    stack.pop_back();
    stack.back() = Value::compute(op, stack.back(), right);
  };
  for (const auto& step : expression.steps) {
    std::visit(
        Overloaded{[&](std::int64_t number) { stack.emplace_back(number); }, pushDice, combine},
        step);
  }
  return stack.back();
}

}  // namespace oddsmith::d20
