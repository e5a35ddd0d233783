#include "oddsmith/games/legion/play/best_play.hpp"

#include <map>

#include "oddsmith/games/legion/io/pool_text.hpp"
#include "oddsmith/games/legion/rules/attack.hpp"

namespace oddsmith::legion {
namespace {

std::uint32_t extentOf(std::int64_t count) { return static_cast<std::uint32_t>(count); }

/// The different sets of tokens that the defender may hold.
double situationCount(const Tokens& tokens) {
  double product = 1;
  for (const auto kind : tokenKinds) product *= static_cast<double>((tokens.*kind).range().size());
  return product;
}

Value lookUpIndex(Recorder& trial, const LookupTable& table, const Values& keys,
                  std::size_t count) {
  return trial
      .lookUp(std::make_shared<LookupTable>(table), keys,
              {{0, static_cast<std::uint32_t>(count - 1)}})
      .front();
}

}  // namespace

bool hasChoices(const Attacker& attacker) {
  return attacker.aims + attacker.observations + attacker.jarKai > 0 || attacker.sniperShot;
}

BestPlay::BestPlay(const Attack& attack, Goal goal, const Solver& solver) try
    : control_(solver.control) {
  const Attacker& attacker = attack.attacker;
  const Tokens tokens = tokensThatCount(attack);
  choices_ = std::make_shared<const Choices>(attacker, situationCount(tokens));
  const std::uint32_t results = extentOf(attacker.pool.size() + 1);
  finishes_->extents = {0, extentOf(attacker.aims + 1), results, results};
  rerolls_->extents = {0, extentOf(attacker.aims + 1), extentOf(attacker.observations + 1)};
  for (const Colour colour : {White, Black, Red}) {
    if (choices_->space)
      rerolls_->extents.push_back(extentOf(std::ssize(choices_->space->colours[colour].states)));
  }
  solveSituations(attack, tokens, goal, solver);
} catch (const OverBudget&) {
  throw OverBudget(fmt::format("best play is too large to solve for {} with these tokens",
                               notationOf(attack.attacker.pool)),
                   Phrase{"use ", "play", " simple"});
}

/// Sets of tokens that lead to the same payoffs share a strategy.
void BestPlay::solveSituations(const Attack& attack, const Tokens& tokens, Goal goal,
                               const Solver& solver) {
  for (const auto kind : tokenKinds) {
    tokenKeys_.push_back(tokens.*kind - (tokens.*kind).range().low);
    situations_.extents.push_back(extentOf((tokens.*kind).range().size()));
  }
  std::vector<Payoffs> known;
  const auto total = static_cast<std::int64_t>(situationCount(tokens));
  for (std::int64_t cell = 0; cell < total; ++cell) {
    Attack faced = attack;
    std::int64_t stride = total;
    for (const auto kind : tokenKinds) {
      const Range range = (tokens.*kind).range();
      stride /= range.size();
      faced.tokens.*kind = range.low + cell / stride % range.size();
    }
    const Payoffs payoffs = Payoffs::of(faced, goal, solver);
    situations_.cells.push_back(extentOf(std::ranges::find(known, payoffs) - known.begin()));
    if (situations_.cells.back() == known.size()) add(known.emplace_back(payoffs));
  }
}

void BestPlay::add(const Payoffs& payoffs) {
  const auto append = [](LookupTable& table, std::vector<std::uint32_t> cells) {
    if (++table.extents.front() == 1) return table.cells.swap(cells);
    table.cells.insert(table.cells.end(), cells.begin(), cells.end());
  };
  Strategy& strategy = lastStrategy_.emplace(*choices_, payoffs, control_);
  append(*rerolls_, std::move(strategy.rerolls));
  append(*finishes_, std::move(strategy.finishes));
}

Strike BestPlay::play(Recorder& trial) const {
  const Attacker& attacker = choices_->attacker;
  const Value situation = lookUpIndex(trial, situations_, tokenKeys_, finishes_->extents.front());
  AttackDice dice = rollPool(trial, attacker);
  trial.say(true, "# Reroll attack dice");
  Value aims = attacker.aims;
  Value observations = attacker.observations;
  for (int turn = 0; turn < attacker.aims + attacker.observations; ++turn)
    reroll(trial, situation, aims, observations, dice);
  trial.say(attacker.duelist && aims < attacker.aims,
            "The Duelist gains Pierce 1 for spending an aim.");

  Results rolled = dice.converted(trial, attacker);
  if (choices_->space) {
    trial.knownDistribution({&aims, &rolled.hits, &rolled.crits}, situation, odds());
    rolled.blanks = deduct(attacker.pool.size(), rolled.hits + rolled.crits);
  }
  const Values chosen = trial.lookUp(
      finishes_, {situation, aims, rolled.hits, rolled.crits},
      {choices_->blanksRaised, choices_->hitsRaised, choices_->aimsHeld, choices_->sniperShot});
  const Finish finish{chosen[0], chosen[1], chosen[2], aims < attacker.aims, chosen[3]};
  const Strike strike = finishStrike(trial, attacker, rolled, finish);
  trial.say(finish.lethalAims > 0, "Spend {aim} on Lethal: Pierce +{}.",
            {finish.lethalAims, finish.lethalAims});
  return strike;
}

/// A turn in which it is best to stop changes nothing, so all later turns stop too.
void BestPlay::reroll(Recorder& trial, Value situation, Value& aims, Value& observations,
                      AttackDice& dice) const {
  Values keys{situation, aims, observations};
  for (const Colour colour : {White, Black, Red}) {
    const ColourSpace& space = choices_->space->colours[colour];
    keys.push_back(lookUpIndex(trial, space.ranks,
                               {dice.hits[colour], dice.surges[colour], dice.misses[colour]},
                               space.size()));
  }
  std::vector<LookupTable::Field> fields{choices_->token};
  for (const auto& picks : choices_->picks) fields.insert(fields.end(), picks.begin(), picks.end());
  const Values choice = trial.lookUp(rerolls_, keys, fields);
  const Value token = choice.front();
  aims = deduct(aims, token == Aim);
  observations = deduct(observations, token == Observation);

  PerColour<Value> hand;
  auto picked = choice.begin() + 1;
  for (const Colour colour : colours) {
    for (Value* pile : pilesOf(dice, colour)) {
      *pile = deduct(*pile, *picked);
      hand[colour] += *picked++;
    }
  }
  trial.say(token != NoToken,
            "Spend {|an aim|an observation token} to reroll {red hit,red surge,red miss/red "
            "misses,black hit,black surge,black miss/black misses,white hit,white surge,white "
            "miss/white misses}.",
            {choice.begin(), choice.end()});
  const Attacker& attacker = choices_->attacker;
  dice.roll(trial, attacker, hand, attacker.aims > 0 ? dicePerAim(attacker) : dicePerObservation);
}

/// Each situation is worked out once, and only if it is asked for.
KnownDistribution::Odds BestPlay::odds() const {
  const auto known = std::make_shared<std::map<int, Outcomes>>();
  return [ known, choices = choices_, rerolls = rerolls_, control =
           control_ ](int situation) -> const auto& {
    if (!known->contains(situation)) {
      const std::size_t each = rerolls->cells.size() / rerolls->extents.front();
      const auto cells =
          std::span(rerolls->cells).subspan(static_cast<std::size_t>(situation) * each, each);
      known->emplace(situation, oddsAfterRerolls(*choices, cells, control));
    }
    return known->at(situation);
  };
}

double BestPlay::score(const Solver& solver) const {
  const Attacker& attacker = choices_->attacker;
  if (attacker.rolled) return advise(*choices_, *lastStrategy_).front().score;
  if (choices_->space) {
    RollSpace::Scores scores = lastStrategy_->scoresAfter(NoToken);
    RollSpace::Scores after;
    Hand hand{};
    for (const Colour colour : colours) {
      while (hand[colour] < attacker.pool.dice[colour]) {
        ++hand[colour];
        after.swap(scores);
        choices_->space->scoreBeforeLanding(hand, colour, after, scores);
      }
    }
    return scores.front();
  }
  const int radix = attacker.pool.size() + 1;
  Recorder trial;
  const Results results = rollPool(trial, attacker).converted(trial, attacker);
  trial.measure("strike", results.hits * radix + results.crits);
  const Distribution strikes = solver.oddsOf(trial.finish()).front();
  double score = 0;
  for (std::size_t i = 0; i < strikes.values.size(); ++i) {
    score += strikes.weights[i] * lastStrategy_->stopping(0, {.crits = strikes.values[i] % radix,
                                                              .hits = strikes.values[i] / radix});
  }
  return score;
}

Section BestPlay::advice(Goal goal) const {
  return adviceSection(advise(*choices_, *lastStrategy_), goal);
}

const BestPlay* AttackPolicy::bestPlay(const Solver& solver) const {
  if (attack_.attacker.play == Play::Simple || !hasChoices(attack_.attacker)) return nullptr;
  return best_ ? &*best_ : &best_.emplace(attack_, goal_, solver);
}

Strike AttackPolicy::strike(Recorder& trial, const Solver& solver) const {
  const BestPlay* best = bestPlay(solver);
  const Strike strike = best != nullptr
                            ? best->play(trial)
                            : playSimply(trial, attack_, rollPool(trial, attack_.attacker));
  const auto [crits, hits, blanks] = strike.results;
  trial.say(true, "The attack dice come to {crit,hit,blank}.", {crits, hits, blanks});
  return strike;
}

std::vector<Section> gainOfBestPlay(const Solver& solver, Goal goal, const std::string& name,
                                    const std::function<Value(Recorder&, Play)>& wounds,
                                    std::optional<double> bestScore) try {
  const auto scoreOf = [&](Play play) {
    Recorder trial;
    trial.measure("wounds", wounds(trial, play));
    return goal.scoreOf(solver.oddsOf(trial.finish()).front());
  };
  const double simple = scoreOf(Play::Simple);
  const double gain = (bestScore ? *bestScore : scoreOf(Play::Best)) - simple;
  if (goal.show(gain) == goal.show(0)) return {};
  return {{fmt::format("Best play gains {} over simple play, whose {} is {}.", goal.show(gain),
                       name, goal.show(simple))}};
} catch (const OverBudget&) {
  return {{"To see what best play gains here, compare it with play=simple."}};
}

double AttackPolicy::score(const Solver& solver) const {
  if (const BestPlay* best = bestPlay(solver)) return best->score(solver);
  Recorder trial(Recorder::Use::Solving);
  trial.measure("wounds", resolveStrike(trial, attack_, strike(trial, solver)).wounds);
  return goal_.scoreOf(solver.oddsOf(trial.finish()).front());
}

}  // namespace oddsmith::legion
