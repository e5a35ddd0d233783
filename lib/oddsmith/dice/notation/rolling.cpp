// Rolls dice notation. Dice are rolled singly, which can tell each reroll and explosion, unless
// picking among them is better done in a pool.

#include "oddsmith/dice/explode.hpp"
#include "oddsmith/dice/notation/expression.hpp"
#include "oddsmith/dice/pool.hpp"

namespace oddsmith::dice {
namespace {

Value rollSteps(Recorder& trial, const Steps& steps, Value twice);

Value isIn(Value value, Range range) {
  return range.isSingle() ? value == range.low : value >= range.low && value <= range.high;
}

/// The odds of a die's first roll, or with no `rerolled` faces of an extra one.
DieType firstRollOf(const DiceTerm& term, std::optional<Range> rerolled) {
  std::vector<std::int64_t> faces = term.listed;
  if (faces.empty()) {
    faces.resize(static_cast<std::size_t>(term.faces.size()));
    std::iota(faces.begin(), faces.end(), term.faces.low);
  }
  const auto isRerolled = [&](std::int64_t face) {
    return rerolled && rerolled->contains({face, face});
  };
  const auto again = term.rerollsUntilDone ? 0 : std::ranges::count_if(faces, isRerolled);
  std::map<Face, double> odds;
  for (const std::int64_t face : faces)
    odds[{face}] += static_cast<double>((isRerolled(face) ? 0 : std::ssize(faces)) + again);
  return {term.text, odds};
}

DieType dieTypeOf(const DiceTerm& term) {
  constexpr std::int64_t mostFaces = 20'000;
  DieType die = firstRollOf(term, term.rerolled);
  if (term.explodesFrom) die = exploding(die, firstRollOf(term, {}), *term.explodesFrom, mostFaces);
  const Range bounds = term.rangeOfADie();
  std::map<Face, double> odds;
  for (std::size_t side = 0; side < die.faces.size(); ++side)
    odds[{std::clamp(die.faces[side].number, bounds.low, bounds.high)}] += die.weights[side];
  return {term.text, odds};
}

Value rollFace(Recorder& trial, const DiceTerm& term, std::optional<Range> rerolled) {
  if (!term.listed.empty()) {
    PoolContext context(trial);
    const DieType die = firstRollOf(term, rerolled);
    return Pool::rolled(context, die, 1).sum();
  }
  const auto [low, high] = term.faces;
  if (!rerolled) return trial.uniform(low, high);
  if (term.rerollsUntilDone) {
    // Rerolling for as long as it takes leaves each of the other faces equally likely.
    const Value rank = trial.uniform(low, high - rerolled->size());
    return select(rank >= rerolled->low, rank + rerolled->size(), rank);
  }
  const Value first = trial.uniform(low, high);
  const Value again = isIn(first, *rerolled);
  const Value second = trial.uniform(low, high);
  trial.say(again, "A {} is rerolled: {}.", {first, second});
  return select(again, second, first);
}

struct RolledDie {
  Value shown;
  Value extraMatches;  ///< Among the dice that it adds, if they are counted.
};

RolledDie rollDie(Recorder& trial, const DiceTerm& term) {
  RolledDie die{rollFace(trial, term, term.rerolled), 0};
  if (term.explodesFrom) {
    const bool counts = term.counted && !term.compounds;
    const Value explodes = die.shown >= *term.explodesFrom;
    const Value extra = rollExplosions(
        trial, term.explosions, *term.explodesFrom, counts ? Range{0, 1} : term.faces.hull({0, 0}),
        [&] { return rollFace(trial, term, {}); },
        [&](Value face) { return counts ? isIn(face, term.counted.value()) : face; });
    trial.say(
        explodes,
        counts ? "A {} explodes, and {} of the extra dice count." : "A {} explodes for {} more.",
        {die.shown, extra});
    (counts ? die.extraMatches : die.shown) += select(explodes, extra, 0);
  }
  const Value bounded =
      min(max(die.shown, term.minimum.value_or(INT32_MIN)), term.maximum.value_or(INT32_MAX));
  if (term.minimum || term.maximum)
    trial.say(bounded != die.shown, "A {} counts as {}.", {die.shown, bounded});
  die.shown = bounded;
  return die;
}

/// Whether a count for each face takes fewer gates than sorting the dice does.
bool isQuickerToSimulateAsPool(const DiceTerm& term, const KeptTotal& singly) {
  const auto sides = static_cast<std::size_t>(term.rangeOfADie().size());
  return sides < singly.held() * static_cast<std::size_t>(std::bit_width(sides));
}

/// Whether the exact solver meets fewer states with a count for each face than with dice in order.
bool isQuickerToSolveAsPool(const DiceTerm& term, const KeptTotal& singly) {
  const double sides = static_cast<double>(term.rangeOfADie().size());
  const auto held = static_cast<double>(singly.held());
  double orders = 1;
  for (std::size_t i = 0; i < singly.held(); ++i)
    orders *= (sides + static_cast<double>(i)) / static_cast<double>(i + 1);
  const double totals = static_cast<double>(ranksKept(term.keeps, term.count).size()) * sides / 2;
  return held > 1 && orders * (singly.holdsKept() ? 1 : totals) * held > term.count * totals / 2;
}

bool isBetterAsPool(Recorder& trial, const DiceTerm& term, const KeptTotal& singly) {
  if (term.rolledCount || term.counted) return true;
  if (trial.isExplaining()) return false;
  const bool toSolve = isQuickerToSolveAsPool(term, singly);
  const bool toSimulate = isQuickerToSimulateAsPool(term, singly);
  return toSolve == toSimulate || trial.isFor(Recorder::Use::Solving) ? toSolve : toSimulate;
}

Value rollAsPool(Recorder& trial, const DiceTerm& term, Value count) {
  trial.askForScheduling();
  PoolContext context(trial);
  const DieType die = dieTypeOf(term);
  const Pool rolled = Pool::rolled(context, die, count);
  Pool kept = rolled;
  for (const auto& [end, named, drops] : term.keeps) {
    const End other = end == End::Highest ? End::Lowest : End::Highest;
    kept = drops ? kept.keeping(other, kept.size() - named) : kept.keeping(end, named);
  }
  const Value total = kept.total([&](const Face& face) {
    return !term.counted ? face.number : term.counted->contains({face.number, face.number}) ? 1 : 0;
  });
  if (trial.isExplaining())
    trial.say(true, "{} rolls {}, which makes {}.", {term.text, rolled.listed(), total});
  return total;
}

Value rollTerm(Recorder& trial, const DiceTerm& term) {
  const Value count =
      term.rolledCount ? max(rollSteps(trial, *term.rolledCount, false), 0) : term.count;
  KeptTotal kept(ranksKept(term.keeps, term.count), term.count);
  if (!term.keeps.empty() && isBetterAsPool(trial, term, kept))
    return rollAsPool(trial, term, count);

  std::string faces;
  std::vector<Recorder::Phrase> told{term.text};
  for (int i = 0; i < term.count; ++i) {
    const RolledDie die = trial.narratingIf(count > i, [&] { return rollDie(trial, term); });
    kept.add(select(count > i,
                    term.counted ? isIn(die.shown, *term.counted) + die.extraMatches : die.shown,
                    0));
    if (term.rolledCount)
      trial.say(count > i, "Die {} of {} shows {}.", {Value(i + 1), count, die.shown});
    faces += i == 0 ? "{}" : ", {}";
    told.emplace_back(die.shown);
  }
  const Value total = kept.total();
  told.emplace_back(total);
  if (term.rolledCount) {
    trial.say(true, "{} makes {}.", {term.text, total});
  } else {
    trial.say(term.count > 0,
              "{} rolls " + faces + (term.count > 1 || term.counted ? ", which makes {}." : "."),
              told);
  }
  return total;
}

Value rollSteps(Recorder& trial, const Steps& steps, Value twice) {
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
  const auto choose = [&](const Selection& selection) {
    KeptTotal kept(ranksKept(selection.keeps, selection.values), selection.values);
    std::for_each(stack.end() - selection.values, stack.end(), [&](Value each) { kept.add(each); });
    stack.erase(stack.end() - selection.values, stack.end());
    stack.push_back(kept.total());
    trial.say(true, "Of those {}, it keeps {}.", {Value(selection.values), stack.back()});
  };
  for (const auto& step : steps) {
    std::visit(Overloaded{[&](std::int64_t number) { stack.emplace_back(number); }, pushDice,
                          combine, choose},
               step);
  }
  return stack.back();
}

}  // namespace

Value roll(Recorder& trial, const Expression::Part& part, Value twice) {
  const Value value = rollSteps(trial, part.steps, twice);
  return part.isSubtracted ? 0 - value : value;
}

Value roll(Recorder& trial, const Expression& expression, Value twice) {
  Value total;
  for (const Expression::Part& part : expression.parts) total += roll(trial, part, twice);
  return total;
}

}  // namespace oddsmith::dice
