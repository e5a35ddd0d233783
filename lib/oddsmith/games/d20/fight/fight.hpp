#pragma once

#include "oddsmith/games/d20/fight/actions.hpp"
#include "oddsmith/games/d20/fight/initiative.hpp"
#include "oddsmith/model/fight_length.hpp"

namespace oddsmith::d20 {

inline const Strings sideNames{"a", "b"};

/// Two sides take turns until one has nobody standing.
class Fight {
 public:
  /// `names` has one for each fighter. The creatures must outlive the fight.
  Fight(Recorder& trial, const std::vector<Creature>& creatures, const Strings& names,
        Actions::ChooserOf chooserOf = {});
  Fight(const Fight&) = delete;
  Fight& operator=(const Fight&) = delete;
  ~Fight() = default;

  /// Plays it to its end, and measures `winner` and `rounds`.
  void play(First first, const FightLength& length);

  const std::vector<Fighter>& fighters() const { return fighters_; }
  Value round() const { return round_; }
  Value goesFirst(const Fighter& fighter) const;
  Value stands(Side side) const { return actions_.standing(side).any(); }

  static const MeasureSpec& winner();

  /// The inputs that a fight has besides its creatures, under their headings.
  static InputTable inputsAround(const std::string& heading, InputTable sides);

  /// What a report says of the order, and of fights that were cut short.
  static void describe(Description& description, First first, const FightLength& length);

 private:
  std::vector<Recorder::Carried> stateOver(int rounds);
  bool hasOpeningRound() const;
  Value playRound();
  void playTurn(const OneOf& turn);

  Recorder& trial_;
  std::vector<Fighter> fighters_;
  Actions actions_;
  std::vector<OneOf> turns_;
  Value round_ = 1;
};

}  // namespace oddsmith::d20
