#pragma once

#include <optional>
#include <span>

#include "oddsmith/games/legion/play/payoffs.hpp"
#include "oddsmith/games/legion/play/roll_space.hpp"

namespace oddsmith::legion {

enum Token : std::uint32_t { NoToken, Aim, Observation };

/// The choices of an attacker, and how they are packed into the cells of a table.
struct Choices {
  /// Throws `OverBudget` if solving for this many sets of payoffs would take too long.
  Choices(const Attacker& chooser, double situations);

  /// The results of each state of `space` once its surges are converted, as `resultsIndex`.
  std::vector<std::uint32_t> resultsOfStates() const;

  /// Numbers the ways that the rerolls can end.
  std::size_t resultsIndex(int aims, int hits, int crits) const;

  Attacker attacker;
  std::optional<RollSpace> space;  ///< None if there is nothing to reroll with.

  // Step 2: which token to spend, and how many dice to pick up from each pile.
  LookupTable::Field token;
  PerColour<PerPile<LookupTable::Field>> picks;

  // Step 3.
  LookupTable::Field blanksRaised, hitsRaised, aimsHeld, sniperShot;
};

/// The best choices against one defender, by backward induction over the tokens left.
class Strategy {
 public:
  /// What to do once the rerolls are over, and what it is worth.
  struct Ending {
    double score;
    std::uint32_t cell;
  };

  Strategy(const Choices& choices, Payoffs payoffs, const JobControl& control = {});

  /// By aims left, observation tokens left, and roll.
  std::vector<std::uint32_t> rerolls;

  /// By aims left, hits and crits.
  std::vector<std::uint32_t> finishes;

  /// What the best finish is worth.
  double stopping(int aims, const Results& results) const;

  /// From the thriftiest on.
  std::vector<Ending> waysToFinish(int aims, const Results& results) const;

  /// What each roll is worth with all the tokens, or with all but one of a kind.
  const RollSpace::Scores& scoresAfter(Token spent) const { return opening_[spent]; }

 private:
  template <typename Visit>
  void forEachFinish(int aims, int hits, int crits, Visit visit) const;
  void solveFinishes();
  void solveRerolls(const JobControl& control);

  const Choices* choices_;
  Payoffs payoffs_;
  std::vector<double> finishScores_;
  std::array<RollSpace::Scores, 3> opening_;
};

struct Advice {
  std::string action;  ///< In plain words.
  double score;        ///< With best play from there on.
  bool stops = false;  ///< It spends no token on a reroll.
  Strings dice{};      ///< That it rerolls, as `rolled` spells them.
  Settings after{};    ///< The inputs that it changes.
};

/// What can be done with the dice on the table, best first. A reroll that keeps a miss, and picks
/// up a better die of its colour, is left out.
std::vector<Advice> advise(const Choices& choices, const Strategy& strategy);

/// The best few, and always the best way to reroll nothing.
Section adviceSection(const std::vector<Advice>& advice, Goal goal);

/// The exact odds of the aims left, the hits and the crits once step 2 is over and the surges are
/// converted. `rerolls` is a strategy's table, which this plays forwards from the first roll.
Outcomes oddsAfterRerolls(const Choices& choices, std::span<const std::uint32_t> rerolls,
                          const JobControl& control);

}  // namespace oddsmith::legion
