#pragma once

#include "oddsmith/games/legion/shots.hpp"
#include "oddsmith/model/fight_length.hpp"

namespace oddsmith::legion {

/// Shots at one unit, fired once or round after round until it falls.
class Volley {
 public:
  /// Each of `shots` has all the inputs of its attack. Only `rounds` repeats them.
  Volley(const std::vector<Inputs>& shots, Play play, std::optional<FightLength> rounds,
         Files& files);

  /// Chooses each shot's pools, and then its tactic.
  void settle(const Solver& solver);

  const std::vector<Shot>& shots() const { return shots_; }
  const Defender& defender() const { return defender_; }

  /// Plays a trial, and reports its measures.
  void play(Recorder& trial, const Solver& solver) const;

  /// The wounds that the shots deal if they are fired once, with this play.
  Value woundsWith(Recorder& trial, Play play, const Solver& solver) const;

 private:
  struct Ending {
    VolleyTarget target;
    Value shots;
    Value rounds;
  };

  Ending fight(Recorder& trial, Play play, const Solver& solver) const;
  Value fire(Recorder& trial, VolleyTarget& target, Value round, Play play,
             const Solver& solver) const;
  void requireEnd(Recorder& trial, Value stands, const Solver& solver) const;
  bool isHarmless(Play play, const Solver& solver) const;

  Play play_;
  std::optional<FightLength> rounds_;
  std::vector<Shot> shots_;
  Defender defender_;  ///< With the Guardian of any ranged shot.
  VolleyTarget start_;
};

/// The mean of the one measure that `record` returns, exactly.
double meanOf(const std::function<Value(Recorder&)>& record, const Solver& solver);

}  // namespace oddsmith::legion
