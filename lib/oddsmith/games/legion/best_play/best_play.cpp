#include "oddsmith/games/legion/best_play/best_play.hpp"

#include <map>

#include "oddsmith/games/legion/best_play/advice.hpp"
#include "oddsmith/games/legion/best_play/reroll_odds.hpp"
#include "oddsmith/games/legion/resolve.hpp"
#include "oddsmith/support/errors.hpp"

namespace oddsmith::legion {
namespace {

constexpr std::array tokenKinds{&Tokens::dodge, &Tokens::surge, &Tokens::shields,
                                &Tokens::suppression, &Tokens::vaapad};

std::uint32_t extentOf(std::int64_t count) { return static_cast<std::uint32_t>(count); }

/// The sets of tokens that the defender may hold, as far as they make a difference.
struct Situations {
  Values keys;
  Table table;  ///< From the keys to the payoffs.
  std::vector<Payoffs> payoffs;

  static double count(const Tokens& tokens) {
    double product = 1;
    for (const auto kind : tokenKinds)
      product *= static_cast<double>((tokens.*kind).range().size());
    return product;
  }

  Situations(const Attack& attack, const Tokens& tokens, Goal goal, const Services& services) {
    for (const auto kind : tokenKinds) {
      const Range range = (tokens.*kind).range();
      keys.push_back(tokens.*kind - range.low);
      table.extents.push_back(extentOf(range.size()));
    }
    const auto total = static_cast<std::int64_t>(count(tokens));
    for (std::int64_t cell = 0; cell < total; ++cell) {
      Attack faced = attack;
      std::int64_t stride = total;
      for (const auto kind : tokenKinds) {
        const Range range = (tokens.*kind).range();
        stride /= range.size();
        faced.tokens.*kind = range.low + cell / stride % range.size();
      }
      Payoffs found = Payoffs::of(faced, goal, services);
      table.cells.push_back(extentOf(std::ranges::find(payoffs, found) - payoffs.begin()));
      if (table.cells.back() == payoffs.size()) payoffs.push_back(std::move(found));
    }
  }
};

Value lookUpIndex(Recorder& trial, const Table& table, const Values& keys, std::size_t count) {
  return trial
      .lookUp(std::make_shared<Table>(table), keys, {{0, static_cast<std::uint32_t>(count - 1)}})
      .front();
}

/// The strategies of all situations, as tables for the engines.
class Playbook {
 public:
  Playbook(std::shared_ptr<const Choices> choices, Value situation, const Watch& watch)
      : choices_(std::move(choices)),
        attacker_(&choices_->attacker),
        watch_(watch),
        situation_(situation),
        aims_(attacker_->aims),
        observations_(attacker_->observations) {
    const std::uint32_t situations = extentOf(situation.range().size());
    const std::uint32_t results = extentOf(attacker_->pool.size() + 1);
    finishes_->extents = {situations, extentOf(attacker_->aims + 1), results, results};
    if (!choices_->space) return;
    rerolls_->extents = {situations, extentOf(attacker_->aims + 1),
                         extentOf(attacker_->observations + 1)};
    for (const Colour colour : {White, Black, Red})
      rerolls_->extents.push_back(extentOf(std::ssize(choices_->space->colours[colour].states)));
  }

  void add(Strategy strategy) {
    const auto append = [](std::vector<std::uint32_t>& all, std::vector<std::uint32_t>& more) {
      if (all.empty()) return all.swap(more);
      all.insert(all.end(), more.begin(), more.end());
    };
    append(rerolls_->cells, strategy.rerolls);
    append(finishes_->cells, strategy.finishes);
  }

  Strike play(Recorder& trial, AttackDice dice) {
    trial.say(true, "# Reroll attack dice");
    for (int turn = 0; turn < attacker_->aims + attacker_->observations; ++turn)
      reroll(trial, dice);
    trial.say(attacker_->duelist && aims_ < attacker_->aims,
              "The Duelist gains Pierce 1 for spending an aim.");
    Results rolled = convertSurges(trial, *attacker_, dice);
    if (choices_->space) {
      const Values known = trial.shortcut({aims_, rolled.hits, rolled.crits}, situation_, odds());
      aims_ = known[0];
      rolled = {.crits = known[2],
                .hits = known[1],
                .blanks = deduct(attacker_->pool.size(), known[1] + known[2])};
    }
    const Value dueling = attacker_->duelist && aims_ < attacker_->aims;
    const Values finish = trial.lookUp(
        finishes_, {situation_, aims_, rolled.hits, rolled.crits},
        {choices_->blanksRaised, choices_->hitsRaised, choices_->aimsHeld, choices_->sniperShot});
    const Results results = improve(trial, rolled, finish[0], finish[1]);
    trial.say(finish[2] > 0, "Spend {aim} on Lethal: Pierce +{}.", {finish[2], finish[2]});
    return {results, pierceFromAims(*attacker_, finish[2], dueling), finish[3]};
  }

 private:
  /// Each situation is worked out once, and only if it is asked for.
  Shortcut::Odds odds() const {
    const auto known = std::make_shared<std::map<int, std::vector<Shortcut::Outcome>>>();
    return [ known, choices = choices_, rerolls = rerolls_, watch =
             watch_ ](int situation) -> const auto& {
      if (!known->contains(situation)) {
        const std::size_t each = rerolls->cells.size() / rerolls->extents.front();
        const auto cells =
            std::span(rerolls->cells).subspan(static_cast<std::size_t>(situation) * each, each);
        known->emplace(situation, oddsAfterRerolls(*choices, cells, watch));
      }
      return known->at(situation);
    };
  }

  /// A turn in which it is best to stop changes nothing, so all later turns stop too.
  void reroll(Recorder& trial, AttackDice& dice) {
    Values keys{situation_, aims_, observations_};
    for (const Colour colour : {White, Black, Red}) {
      const ColourSpace& space = choices_->space->colours[colour];
      keys.push_back(lookUpIndex(trial, space.ranks,
                                 {dice.hits[colour], dice.surges[colour], dice.misses[colour]},
                                 space.size()));
    }
    std::vector<Table::Field> fields{choices_->token};
    for (const auto& picks : choices_->picks)
      fields.insert(fields.end(), picks.begin(), picks.end());
    const Values choice = trial.lookUp(rerolls_, keys, fields);
    const Value token = choice.front();
    aims_ = deduct(aims_, token == Aim);
    observations_ = deduct(observations_, token == Observation);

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
    dice.roll(trial, *attacker_, hand);
  }

  std::shared_ptr<const Choices> choices_;
  const Attacker* attacker_;
  Watch watch_;
  Value situation_;
  Value aims_;
  Value observations_;
  std::shared_ptr<Table> rerolls_ = std::make_shared<Table>();
  std::shared_ptr<Table> finishes_ = std::make_shared<Table>();
};

/// What the attack is worth before its dice are rolled, or as they lie if they have been.
double expectedScore(const Choices& choices, const Strategy& strategy, const Services& services) {
  const Attacker& attacker = choices.attacker;
  if (attacker.rolled) return advise(choices, strategy).front().score;
  if (choices.space) {
    RollSpace::Scores scores = strategy.scoresAfter(NoToken);
    RollSpace::Scores after;
    Hand hand{};
    for (const Colour colour : colours) {
      while (hand[colour] < attacker.pool.dice[colour]) {
        ++hand[colour];
        after.swap(scores);
        choices.space->scoreBeforeLanding(hand, colour, after, scores);
      }
    }
    return scores.front();
  }
  const int radix = attacker.pool.size() + 1;
  Recorder trial;
  const Results results = convertSurges(trial, attacker, rollPool(trial, attacker));
  trial.measure("strike", results.hits * radix + results.crits);
  const Distribution strikes = services.oddsOf(trial.finish()).front();
  double score = 0;
  for (std::size_t i = 0; i < strikes.values.size(); ++i) {
    score += strikes.weights[i] * strategy.stopping(0, {.crits = strikes.values[i] % radix,
                                                        .hits = strikes.values[i] / radix});
  }
  return score;
}

}  // namespace

bool hasChoices(const Attacker& attacker) {
  return attacker.aims + attacker.observations + attacker.jarKai > 0 || attacker.sniperShot;
}

BestStrike playBest(Recorder& trial, const Attack& attack, Goal goal,
                    const Services& services) try {
  const Tokens tokens = tokensThatCount(attack);
  const auto choices = std::make_shared<const Choices>(attack.attacker, Situations::count(tokens));
  const Situations situations(attack, tokens, goal, services);
  Playbook playbook(
      choices, lookUpIndex(trial, situations.table, situations.keys, situations.payoffs.size()),
      services.watch);
  BestStrike best;
  for (const Payoffs& payoffs : situations.payoffs) {
    Strategy strategy(*choices, payoffs, services.watch);
    if (services.findings != nullptr) {
      best.score = expectedScore(*choices, strategy, services);
      if (attack.attacker.rolled)
        services.findings->push_back(adviceSection(advise(*choices, strategy), goal));
    }
    playbook.add(std::move(strategy));
  }
  best.strike = playbook.play(trial, rollPool(trial, attack.attacker));
  return best;
} catch (const OverBudget&) {
  throw OverBudget("best play is too large to solve for {} with these tokens; use --play simple",
                   attack.attacker.pool.notation());
}

}  // namespace oddsmith::legion
