#pragma once

#include <string_view>

#include "oddsmith/games/daoc/attack_table.hpp"
#include "oddsmith/model/model.hpp"

namespace oddsmith::daoc {

/// What a fight uses up. Each is a truth.
struct Reserves {
  Value brittleGuard = true;
  Value intercept = true;
  Value engage = true;
};

struct Swing {
  Value outcome;
  Value damage;

  Value is(Outcome wanted) const { return outcome == static_cast<std::int64_t>(wanted); }
};

/// One attacker's swings at one defender.
class Swings {
 public:
  explicit Swings(const Inputs& inputs);

  Swing roll(Recorder& trial, const Reserves& reserves = {}) const;

  /// The scenario in words, and its attack table.
  Description describe() const;

 private:
  Value rollOutcome(Recorder& trial, const Reserves& reserves) const;
  Value rollDamage(Recorder& trial, Value crit) const;

  Inputs inputs_;
  AttackTable table_;
  double unengagedBlock_;  ///< The block chance once Engage has ended.
  Range damage_;
  std::optional<double> weakSpellShare_;
  int mostCritPercent_;
};

/// The inputs of one swing, under the headings Attack, Defender, Allies and Server.
const InputTable& swingInputs();

/// `200` or `180..260`.
Range parseDamage(std::string_view text);

}  // namespace oddsmith::daoc
