#include "oddsmith/games/legion/best_play/strategy.hpp"

#include <bit>

#include "oddsmith/support/errors.hpp"

namespace oddsmith::legion {
namespace {

// Between equal choices it spends fewer tokens, then rerolls fewer dice. These prices do that, and
// are far below anything that a report shows.
constexpr double diePrice = 1e-13;
constexpr double tokenPrice = 1e-11;

[[noreturn]] void refuse() { throw OverBudget("too many choices"); }

int mostImprovements(const Attacker& attacker, int aims) {
  return std::min(attacker.jarKai + (attacker.marksman ? aims : 0), 2 * attacker.pool.size());
}

/// The different handfuls, by colour, of 1 to `most` dice.
double handfuls(const Pool& pool, int most) {
  double count = 0;
  for (int red = 0; red <= std::min(most, pool.dice[Red]); ++red) {
    for (int black = 0; black <= std::min(most - red, pool.dice[Black]); ++black)
      count += std::min(most - red - black, pool.dice[White]) + 1;
  }
  return count - 1;
}

/// The work is counted, not timed, so a scenario is solved everywhere or nowhere.
void requireSolvable(const Attacker& attacker, double situations) {
  constexpr double maxWork = 4e8;  // Rolls times handfuls, over all tokens: a few seconds.
  constexpr double maxBytes = 700e6;
  constexpr double workOfAPayoff = 20;
  const double aims = attacker.aims;
  const double observations = attacker.observations;
  const double rolls = aims + observations > 0 ? RollSpace::sizeFor(attacker) : 0;
  const double dice = attacker.pool.size() + 1;
  const double holds = std::min<double>(attacker.lethal, aims) + 1;
  const double raises = mostImprovements(attacker, attacker.aims) + 1;

  const double rerolling =
      rolls * (aims * (observations + 1) * handfuls(attacker.pool, attacker.dicePerAim()) +
               (aims + 1) * observations * handfuls(attacker.pool, 1));
  const double finishing =
      holds * dice * dice * ((aims + 1) * raises * raises / 4 + workOfAPayoff * dice * dice);
  const double tables = (situations + 1) * (aims + 1) * (observations + 1) * sizeof(std::uint32_t);
  const double scores = (observations + 6 + 2 * attacker.dicePerAim()) * sizeof(double);
  if (situations * (rerolling + finishing) > maxWork || rolls * (tables + scores) > maxBytes)
    refuse();
}

/// Hands out the bits of a cell.
class FieldMaker {
 public:
  Table::Field operator()(int most) {
    const Table::Field field{most == 0 ? 0 : shift_, static_cast<std::uint32_t>(most)};
    shift_ += static_cast<unsigned>(std::bit_width(field.most));
    if (shift_ > 32) refuse();
    return field;
  }

 private:
  unsigned shift_ = 0;
};

std::uint32_t packed(Table::Field field, int value) {
  return static_cast<std::uint32_t>(value) << field.shift;
}

}  // namespace

Choices::Choices(const Attacker& chooser, double situations) : attacker(&chooser) {
  requireSolvable(chooser, situations);
  if (chooser.aims + chooser.observations > 0) space.emplace(chooser);

  FieldMaker reroll;
  token = reroll(chooser.observations > 0 ? Observation : Aim);
  for (const Colour colour : colours) {
    const int most =
        std::min(chooser.aims > 0 ? chooser.dicePerAim() : 1, chooser.pool.dice[colour]);
    picks[colour] = {reroll(most), reroll(std::min(most, SurgeFate::of(chooser).held)),
                     reroll(most)};
  }
  FieldMaker finish;
  const int raises = std::min(mostImprovements(chooser, chooser.aims), chooser.pool.size());
  blanksRaised = finish(raises);
  hitsRaised = finish(raises);
  aimsHeld = finish(std::min(chooser.lethal, chooser.aims));
  sniperShot = finish(chooser.sniperShot ? 1 : 0);
}

Strategy::Strategy(const Choices& choices, Payoffs payoffs)
    : choices_(&choices), payoffs_(std::move(payoffs)) {
  solveFinishes();
  if (choices.space) solveRerolls();
}

std::size_t Strategy::finishIndex(int aims, int hits, int crits) const {
  const int radix = choices_->attacker->pool.size() + 1;
  const int index = (aims * radix + hits) * radix + crits;
  return static_cast<std::size_t>(index);
}

template <typename Visit>
void Strategy::forEachFinish(int aims, int hits, int crits, Visit visit) const {
  const Attacker& attacker = *choices_->attacker;
  for (int held = 0; held <= std::min(attacker.lethal, aims); ++held) {
    const int pierce = pierceFromAims(attacker, held, aims < attacker.aims).constant();
    const int tokens = mostImprovements(attacker, aims - held);
    const int mostBlanks = std::min(tokens, attacker.pool.size() - hits - crits);
    for (int blanks = 0; blanks <= mostBlanks; ++blanks) {
      for (int raised = 0; raised <= std::min(tokens - blanks, hits + blanks); ++raised) {
        const double price = (held + blanks + raised) * tokenPrice;
        const std::uint32_t cell = packed(choices_->blanksRaised, blanks) |
                                   packed(choices_->hitsRaised, raised) |
                                   packed(choices_->aimsHeld, held);
        visit(Finish{payoffs_.at(pierce, hits + blanks - raised, crits + raised) - price, cell});
        if (attacker.sniperShot && crits + raised > 0)
          visit(Finish{payoffs_.sniperShot - price - diePrice,
                       cell | packed(choices_->sniperShot, 1)});
      }
    }
  }
}

double Strategy::stopping(int aims, const Results& results) const {
  return finishScores_[finishIndex(aims, results.hits.constant(), results.crits.constant())];
}

std::vector<Strategy::Finish> Strategy::waysToFinish(int aims, const Results& results) const {
  std::vector<Finish> ways;
  forEachFinish(aims, results.hits.constant(), results.crits.constant(),
                [&](Finish way) { ways.push_back(way); });
  return ways;
}

void Strategy::solveFinishes() {
  const Attacker& attacker = *choices_->attacker;
  const int dice = attacker.pool.size();
  finishes.resize(finishIndex(attacker.aims + 1, 0, 0));
  finishScores_.resize(finishes.size(), -1);
  for (int aims = 0; aims <= attacker.aims; ++aims) {
    for (int hits = 0; hits <= dice; ++hits) {
      for (int crits = 0; hits + crits <= dice; ++crits) {
        forEachFinish(aims, hits, crits, [&, index = finishIndex(aims, hits, crits)](Finish way) {
          if (way.score <= finishScores_[index]) return;
          finishScores_[index] = way.score;
          finishes[index] = way.cell;
        });
      }
    }
  }
}

/// For each roll, where its hits and crits stand among the finishes with no aim left.
std::vector<std::uint32_t> Strategy::strikesOfRolls() const {
  constexpr std::uint32_t unknown = UINT32_MAX;
  const Attacker& attacker = *choices_->attacker;
  const RollSpace& space = *choices_->space;
  const int dice = attacker.pool.size();
  std::vector<std::uint32_t> byTotals(finishIndex(dice + 1, 0, 0), unknown);
  std::vector<std::uint32_t> strikes;
  Recorder unused;
  for (const PerPile<int>& red : space.colours[Red].states) {
    for (const PerPile<int>& black : space.colours[Black].states) {
      for (const PerPile<int>& white : space.colours[White].states) {
        const auto sum = [&](Pile pile) { return red[pile] + black[pile] + white[pile]; };
        std::uint32_t& strike = byTotals[finishIndex(sum(Hits), sum(Surges), sum(Misses))];
        if (strike == unknown) {
          const AttackDice pooled{.crits = dice - sum(Hits) - sum(Surges) - sum(Misses),
                                  .surges = {sum(Surges)},
                                  .blanks = sum(Misses)};
          const Results results = convertSurges(unused, attacker, pooled);
          strike = static_cast<std::uint32_t>(
              finishIndex(0, results.hits.constant(), results.crits.constant()));
        }
        strikes.push_back(strike);
      }
    }
  }
  return strikes;
}

/// Picks dice up one at a time, in order of colour, so that each handful is met once. `inHand` is
/// what the dice left on the table are worth, given that the `hand` is about to be rolled.
Strategy::Best Strategy::bestReroll(RollSpace::Scores inHand, std::size_t firstColour, int room,
                                    PerColour<int> hand) const {
  const RollSpace& space = *choices_->space;
  if (room == 0) return {std::move(inHand), std::vector<std::uint32_t>(space.size())};
  Best best{inHand, std::vector<std::uint32_t>(space.size())};
  for (std::size_t next = firstColour; next < colours.size(); ++next) {
    const Colour colour = colours[next];
    PerColour<int> larger = hand;
    if (++larger[colour] > space.colours[colour].dice) continue;
    const Best picked = bestReroll(space.beforeRolling(colour, inHand), next, room - 1, larger);
    const std::size_t length = space.strides[colour];
    space.forEachRun(colour, [&](std::size_t start, std::size_t state) {
      for (const Pile pile : {Misses, Surges, Hits}) {
        const std::size_t left = space.colours[colour].afterPick[state][pile];
        if (left == ColourSpace::none) continue;
        const std::size_t from = start - state * length + left * length;
        const std::uint32_t oneMore = packed(choices_->picks[colour][pile], 1);
        for (std::size_t i = 0; i < length; ++i) {
          const double score = picked.scores[from + i] - diePrice;
          if (score <= best.scores[start + i]) continue;
          best.scores[start + i] = score;
          best.cells[start + i] = picked.cells[from + i] + oneMore;
        }
      }
    });
  }
  return best;
}

void Strategy::solveRerolls() {
  const Attacker& attacker = *choices_->attacker;
  const std::vector<std::uint32_t> strikes = strikesOfRolls();
  const auto counts = static_cast<std::size_t>(attacker.observations) + 1;
  rerolls.reserve(strikes.size() * counts * (static_cast<std::size_t>(attacker.aims) + 1));
  std::vector<RollSpace::Scores> scores(counts);  // By observation tokens left.

  for (int aims = 0; aims <= attacker.aims; ++aims) {
    for (std::size_t observations = 0; observations < counts; ++observations) {
      // 1. Stop here.
      Best best{.cells = std::vector<std::uint32_t>(strikes.size(), NoToken)};
      best.scores.reserve(strikes.size());
      for (const std::uint32_t strike : strikes)
        best.scores.push_back(finishScores_[finishIndex(aims, 0, 0) + strike]);

      // 2. Or spend a token, and go on as is best with one less.
      const auto spend = [&](Token token, const RollSpace::Scores& after, int dice) {
        if (aims == attacker.aims && observations + 1 == counts) opening_[token] = after;
        const Best rerolled = bestReroll(after, 0, dice, {});
        for (std::size_t i = 0; i < strikes.size(); ++i) {
          if (rerolled.scores[i] - tokenPrice <= best.scores[i]) continue;
          best.scores[i] = rerolled.scores[i] - tokenPrice;
          best.cells[i] = rerolled.cells[i] | packed(choices_->token, static_cast<int>(token));
        }
      };
      if (observations > 0) spend(Observation, scores[observations - 1], 1);
      if (aims > 0) spend(Aim, scores[observations], attacker.dicePerAim());

      scores[observations] = std::move(best.scores);
      rerolls.insert(rerolls.end(), best.cells.begin(), best.cells.end());
    }
  }
  opening_[NoToken] = std::move(scores.back());
}

}  // namespace oddsmith::legion
