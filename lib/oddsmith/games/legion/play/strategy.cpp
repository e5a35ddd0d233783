// Backward induction over the attacker's tokens. With none left, a roll is worth its payoff. With
// some, it is worth the best of stopping and of each handful that a token could reroll, where a
// reroll is worth the expected value of its results with one token fewer.

#include "oddsmith/games/legion/play/strategy.hpp"

#include <bit>

namespace oddsmith::legion {
namespace {

// Between equal choices it spends fewer tokens, then rerolls fewer dice. These prices do that, and
// are far below anything that a report shows.
constexpr double diePrice = 1e-13;
constexpr double tokenPrice = 1e-11;

[[noreturn]] void refuse() { throw OverBudget("too many choices"); }

/// The different handfuls, by colour, of 1 to `most` dice.
double handfuls(const AttackPool& pool, int most) {
  double count = 0;
  for (int red = 0; red <= std::min(most, pool.dice[Red]); ++red) {
    for (int black = 0; black <= std::min(most - red, pool.dice[Black]); ++black)
      count += std::min(most - red - black, pool.dice[White]) + 1;
  }
  return count - 1;
}

/// The work is counted, not timed, so a scenario is solved everywhere or nowhere.
void requireSolvable(const Attacker& attacker, double situations) {
  constexpr double maxWork = 1.5e9;  // Rolls times handfuls, over all tokens: a few seconds.
  constexpr double maxBytes = 700e6;
  constexpr double workOfAPayoff = 20;
  constexpr double workOfAFinish = 4;
  const double aims = attacker.aims;
  const double observations = attacker.observations;
  const double rolls = aims + observations > 0 ? RollSpace::sizeFor(attacker) : 0;
  const double dice = attacker.pool.size() + 1;
  const double holds = mostLethalAims(attacker, attacker.aims).constant() + 1;
  const double raises = mostRaises(attacker, attacker.aims).constant() + 1;

  const double rerolling =
      rolls * (aims * (observations + 1) * handfuls(attacker.pool, dicePerAim(attacker)) +
               (aims + 1) * observations * handfuls(attacker.pool, 1));
  const double finishing =
      holds * dice * dice *
      ((aims + 1) * raises * raises * workOfAFinish / 4 + workOfAPayoff * dice * dice);
  const double tables = (situations + 1) * (aims + 1) * (observations + 1) * sizeof(std::uint32_t);
  const double scores = (observations + 6 + 2 * dicePerAim(attacker)) * sizeof(double);
  if (situations * (rerolling + finishing) > maxWork || rolls * (tables + scores) > maxBytes)
    refuse();
}

/// Hands out the bits of a cell.
class FieldMaker {
 public:
  LookupTable::Field operator()(int most) {
    const LookupTable::Field field{most == 0 ? 0 : shift_, static_cast<std::uint32_t>(most)};
    shift_ += static_cast<unsigned>(std::bit_width(field.most));
    if (shift_ > 32) refuse();
    return field;
  }

 private:
  unsigned shift_ = 0;
};

std::uint32_t packed(LookupTable::Field field, int value) {
  return static_cast<std::uint32_t>(value) << field.shift;
}

/// Finds the best handful to reroll from every state at once.
class RerollSearch {
 public:
  /// What each state is worth, and the cell that says which dice to pick up.
  template <typename Score, typename Cell>
  struct View {
    Score* scores;
    Cell* cells;

    View from(std::size_t state) const { return {scores + state, cells + state}; }
  };
  using Best = View<const double, const std::uint32_t>;

  RerollSearch(const Choices& choices, JobControl control)
      : choices_(&choices),
        space_(&*choices.space),
        control_(std::move(control)),
        levels_(static_cast<std::size_t>(dicePerAim(choices.attacker)) + 1),
        noPicks_(space_->size()) {}

  /// Of up to `dice` dice, given what each state is worth `after`. It lasts until the next search.
  Best bestReroll(const RollSpace::Scores& after, int dice) { return search(after, {}, Red, dice); }

  /// Takes each of the `other` choices that is better even at this price, and adds `more` to it.
  static void improve(View<double, std::uint32_t> best, Best other, std::size_t length,
                      double price, std::uint32_t more) {
    for (std::size_t i = 0; i < length; ++i) {
      const double score = other.scores[i] - price;
      const double known = best.scores[i];
      const std::uint32_t better = score > known ? UINT32_MAX : 0;  // A branch would be a toss-up.
      best.cells[i] ^= (best.cells[i] ^ (other.cells[i] + more)) & better;
      best.scores[i] = score > known ? score : known;
    }
  }

 private:
  /// Working room for one size of hand. Fresh memory at each step would double the time.
  struct Level {
    RollSpace::Scores beforeLanding;
    RollSpace::Scores scores;
    std::vector<std::uint32_t> cells;
  };

  /// Picks dice up one at a time, in order of colour, so that each handful is met once. `inHand` is
  /// what the dice left on the table are worth, given that the `hand` is about to be rolled.
  Best search(const RollSpace::Scores& inHand, const Hand& hand, Colour first, int room) {
    if (room == 0) return {inHand.data(), noPicks_.data()};
    control_.throwIfStopped();
    Level& level = levels_[static_cast<std::size_t>(room)];
    level.scores.resize(space_->size());
    level.cells.resize(space_->size());
    space_->forEachRun(hand, White, [&](auto start, auto length, auto /*state*/, auto /*origin*/) {
      std::copy_n(&inHand[start], length, &level.scores[start]);
      std::fill_n(&level.cells[start], length, 0);
    });
    const View<double, std::uint32_t> best{level.scores.data(), level.cells.data()};

    for (const Colour colour : std::span(colours).subspan(first)) {
      const ColourSpace& own = space_->colours[colour];
      Hand larger = hand;
      if (++larger[colour] > own.dice) continue;
      space_->scoreBeforeLanding(larger, colour, inHand, level.beforeLanding);
      const Best picked = search(level.beforeLanding, larger, colour, room - 1);
      space_->forEachRun(hand, colour, [&](auto start, auto length, auto state, auto origin) {
        for (const Pile pile : {Misses, Surges, Hits}) {
          const std::size_t left = own.afterPick[state][pile];
          if (left == ColourSpace::none) continue;
          improve(best.from(start), picked.from(origin + left * space_->strides[colour]), length,
                  diePrice, packed(choices_->picks[colour][pile], 1));
        }
      });
    }
    return {best.scores, best.cells};
  }

  const Choices* choices_;
  const RollSpace* space_;
  JobControl control_;
  std::vector<Level> levels_;  ///< By the room left in the hand.
  std::vector<std::uint32_t> noPicks_;
};

}  // namespace

Choices::Choices(const Attacker& chooser, double situations) : attacker(chooser) {
  requireSolvable(chooser, situations);
  if (chooser.aims + chooser.observations > 0) space.emplace(chooser);

  FieldMaker reroll;
  token = reroll(chooser.observations > 0 ? Observation : Aim);
  for (const Colour colour : colours) {
    const int most =
        std::min(chooser.aims > 0 ? dicePerAim(chooser) : 1, chooser.pool.dice[colour]);
    picks[colour] = {reroll(most), reroll(std::min(most, SurgeFate::of(chooser).held)),
                     reroll(most)};
  }
  FieldMaker finish;
  const int raises = std::min(mostRaises(chooser, chooser.aims).constant(), chooser.pool.size());
  blanksRaised = finish(raises);
  hitsRaised = finish(raises);
  aimsHeld = finish(mostLethalAims(chooser, chooser.aims).constant());
  sniperShot = finish(chooser.sniperShot ? 1 : 0);
}

std::size_t Choices::resultsIndex(int aims, int hits, int crits) const {
  const int radix = attacker.pool.size() + 1;
  const int index = (aims * radix + hits) * radix + crits;
  return static_cast<std::size_t>(index);
}

std::vector<std::uint32_t> Choices::resultsOfStates() const {
  constexpr std::uint32_t unknown = UINT32_MAX;
  const int dice = attacker.pool.size();
  std::vector<std::uint32_t> byTotals(resultsIndex(dice + 1, 0, 0), unknown);
  std::vector<std::uint32_t> byState;
  byState.reserve(space->size());
  Recorder unused;
  for (const PerPile<int>& white : space->colours[White].states) {
    for (const PerPile<int>& black : space->colours[Black].states) {
      for (const PerPile<int>& red : space->colours[Red].states) {
        const auto sum = [&](Pile pile) { return red[pile] + black[pile] + white[pile]; };
        std::uint32_t& index = byTotals[resultsIndex(sum(Hits), sum(Surges), sum(Misses))];
        if (index == unknown) {
          const int crits = dice - sum(Hits) - sum(Surges) - sum(Misses);
          const Results results =
              convertSurges(unused, attacker, {crits, sum(Hits), sum(Surges), sum(Misses)});
          index = static_cast<std::uint32_t>(
              resultsIndex(0, results.hits.constant(), results.crits.constant()));
        }
        byState.push_back(index);
      }
    }
  }
  return byState;
}

Strategy::Strategy(const Choices& choices, Payoffs payoffs, const JobControl& control)
    : choices_(&choices), payoffs_(std::move(payoffs)) {
  solveFinishes();
  if (choices.space) solveRerolls(control);
}

template <typename Visit>
void Strategy::forEachFinish(int aims, int hits, int crits, Visit visit) const {
  const Attacker& attacker = choices_->attacker;
  const Results results{
      .crits = crits, .hits = hits, .blanks = attacker.pool.size() - hits - crits};
  for (int held = 0; held <= mostLethalAims(attacker, aims).constant(); ++held) {
    const int tokens = mostRaises(attacker, aims - held).constant();
    for (int blanks = 0; blanks <= std::min(tokens, results.blanks.constant()); ++blanks) {
      for (int raised = 0; raised <= std::min(tokens - blanks, hits + blanks); ++raised) {
        const Strike strike =
            strikeAfter(attacker, results, {blanks, raised, held, aims < attacker.aims, true});
        const double price = (held + blanks + raised) * tokenPrice;
        const std::uint32_t cell = packed(choices_->blanksRaised, blanks) |
                                   packed(choices_->hitsRaised, raised) |
                                   packed(choices_->aimsHeld, held);
        visit(Ending{payoffs_.at(strike) - price, cell});
        if (strike.sniperShot.isAlways(1))
          visit(Ending{payoffs_.sniperShot - price - diePrice,
                       cell | packed(choices_->sniperShot, 1)});
      }
    }
  }
}

double Strategy::stopping(int aims, const Results& results) const {
  return finishScores_[choices_->resultsIndex(aims, results.hits.constant(),
                                              results.crits.constant())];
}

std::vector<Strategy::Ending> Strategy::waysToFinish(int aims, const Results& results) const {
  std::vector<Ending> ways;
  forEachFinish(aims, results.hits.constant(), results.crits.constant(),
                [&](Ending way) { ways.push_back(way); });
  return ways;
}

void Strategy::solveFinishes() {
  const Attacker& attacker = choices_->attacker;
  const int dice = attacker.pool.size();
  finishes.resize(choices_->resultsIndex(attacker.aims + 1, 0, 0));
  finishScores_.resize(finishes.size(), -1);
  for (int aims = 0; aims <= attacker.aims; ++aims) {
    for (int hits = 0; hits <= dice; ++hits) {
      for (int crits = 0; hits + crits <= dice; ++crits) {
        forEachFinish(aims, hits, crits,
                      [&, index = choices_->resultsIndex(aims, hits, crits)](Ending way) {
                        if (way.score <= finishScores_[index]) return;
                        finishScores_[index] = way.score;
                        finishes[index] = way.cell;
                      });
      }
    }
  }
}

void Strategy::solveRerolls(const JobControl& control) {
  const Attacker& attacker = choices_->attacker;
  const std::vector<std::uint32_t> results = choices_->resultsOfStates();
  const std::size_t states = results.size();
  const auto counts = static_cast<std::size_t>(attacker.observations) + 1;
  rerolls.resize(states * counts * (static_cast<std::size_t>(attacker.aims) + 1), NoToken);
  std::uint32_t* cells = rerolls.data();
  std::vector<RollSpace::Scores> scores(counts);  // By observation tokens left.
  RollSpace::Scores best;
  RerollSearch search(*choices_, control);

  for (int aims = 0; aims <= attacker.aims; ++aims) {
    for (std::size_t observations = 0; observations < counts; ++observations, cells += states) {
      // 1. Stop here.
      best.resize(states);
      const double* stopping = &finishScores_[choices_->resultsIndex(aims, 0, 0)];
      std::ranges::transform(results, best.begin(), [=](auto index) { return stopping[index]; });

      // 2. Or spend a token, and go on as is best with one less.
      const auto spend = [&](Token token, const RollSpace::Scores& after, int dice) {
        if (aims == attacker.aims && observations + 1 == counts) opening_[token] = after;
        const RerollSearch::Best rerolled = search.bestReroll(after, dice);
        RerollSearch::improve({best.data(), cells}, rerolled, states, tokenPrice,
                              packed(choices_->token, static_cast<int>(token)));
      };
      if (observations > 0) spend(Observation, scores[observations - 1], dicePerObservation);
      if (aims > 0) spend(Aim, scores[observations], dicePerAim(attacker));
      scores[observations].swap(best);
    }
  }
  opening_[NoToken] = std::move(scores.back());
}

}  // namespace oddsmith::legion
