#pragma once

#include <set>
#include <utility>

#include "oddsmith/games/language/game.hpp"
#include "oddsmith/games/pools/pool.hpp"
#include "oddsmith/model/model.hpp"

namespace oddsmith::language {

/// What a value depends on. The first two are *fixed*.
enum class Origin : std::uint8_t { Literal, Input, Rolled };

/// What an expression comes to, or a variable holds.
struct Thing {
  enum class Sort : std::uint8_t { Number, Word, Dice };

  Sort sort = Sort::Number;
  Origin origin = Origin::Literal;
  Value value{};
  pools::Pool pool{};
  std::set<const pools::Kind*> kinds{};  ///< That the pool could have, whatever the inputs.
  const Node* made = nullptr;            ///< Its expression, for advice.

  static Thing number(Value value, Origin origin) { return {Sort::Number, origin, value}; }
};

/// What lasts for the whole of one recording, dice that are solved on the way included.
struct Session {
  const Game& game;
  const Inputs& inputs;
  const Solver& solver;
  std::map<std::string, pools::Kind> kinds{};  ///< By name.
  std::size_t steps = 0;
  int depth = 0;
  int solvedDice = 0;
};

/// Gives a variable another value, for as long as this lives.
template <typename T>
class Temporarily {
 public:
  Temporarily(T& variable, std::type_identity_t<T> value)
      : variable_(variable), before_(std::exchange(variable, std::move(value))) {}
  Temporarily(const Temporarily&) = delete;
  Temporarily& operator=(const Temporarily&) = delete;
  ~Temporarily() { variable_ = std::move(before_); }

 private:
  T& variable_;
  T before_;
};

/// Counts a step and a level of nesting, for as long as it lives, and refuses too many of either.
class Deeper {
 public:
  Deeper(Session& session, const Node& node);

 private:
  Temporarily<int> depth_;
};

/// Plays a game's rules into a recorder.
///
/// What the inputs switch off is played too, but *dry*: every number is 1 and every pool is empty.
/// That records nothing, and finds the errors there that do not depend on values.
class Player {
 public:
  static constexpr std::int64_t maxPool = 255;
  static constexpr int maxPasses = 10'000;

  Player(Session& session, Recorder& trial);

  void playGame();

 private:
  using Things = std::vector<Thing>;
  using Sort = Thing::Sort;

  /// Dice on the table, when `it` stands for one of them.
  struct Tested {
    const Thing* dice;
    const pools::Face* face;
  };

  // statements.cpp
  void play(const Node& statement);
  void playOnlyIf(Value condition, const std::function<void()>& steps);
  void assign(const Node& node);
  void playIf(const Node& node);
  void playFor(const Node& node);
  void playRepeat(const Node& node);
  void playDry(const Node& node, const std::function<void()>& steps);
  void requireNumbersChange(const Node& loop) const;
  Things changedBy(const Node& node) const;
  void setChanged(const Node& node, const Things& things);
  Thing merged(Value condition, const Thing& ifTrue, const Thing& ifFalse, const Thing& before);

  /// Fails the run if trials come here with `condition` true, and at once if they all do.
  void refuseIf(Value condition, const Node& node, std::string_view message);

  // expressions.cpp
  Thing evaluate(const Node& node);
  Thing read(const Node& name);
  Thing chain(const Node& node);
  Thing arithmetic(const Thing& left, const Node& leftNode, const std::string& sign,
                   const Node& rightNode);
  Value wordBeside(const Thing& thing, const Node& node, const Node& other) const;
  Thing prefixed(const Node& node);
  Thing symbolsIn(const Node& node);
  Thing where(const Thing& dice, const Node& test);
  Thing call(const Node& node);
  Thing callBuiltIn(const Node& node);
  Thing lookUp(const Node& table, const Thing& key);

  /// Sums a pool of numbers, and refuses what is no number.
  Thing asNumber(const Thing& thing, const Node& node);
  Thing number(const Node& node) { return asNumber(evaluate(node), node); }
  Value truth(const Node& node) { return truthOf(number(node).value); }
  Thing asDice(Thing thing, const Node& node, std::string_view user) const;
  void requireNumbers(const Thing& dice, const Node& node) const;

  /// The word that a name is, even where a variable hides it.
  static Thing preferringWord(const Thing& thing, const Node& node);

  /// The number, which is an error below `least` unless the inputs switch that off.
  std::int64_t fixed(const Thing& thing, const Node& node, std::string_view what,
                     std::int64_t least);

  // dice.cpp
  void declareSides(const Node& declaration);
  const pools::Kind& solvedDie(const std::string& name, const Node& odds);
  const pools::Kind& plainDie(std::int64_t sides, const Node& node);
  const pools::Kind* dieNamedBy(const Node& node);
  const pools::Kind& die(const Node& node);
  Thing rollDice(const Node& node);
  Thing reroll(Thing dice, const Node& node);
  Thing draw(Thing dice, const Node& node);
  Thing rollNotation(const Node& name);
  void requireMayRoll(const Node& node) const;
  void requireFewDice(Value count, const Node& node);

  // narration.cpp
  bool isTelling() const { return trial_.isExplaining() && !isDry_ && !isInTest_; }
  void say(const Node& node);
  void tellRoll(const pools::Kind& kind, const pools::Pool& dice);
  void tellAssignment(const Node& node, const Thing& thing, const Thing& before);
  void tellHeading(const std::string& counter, Value count);
  void tellLoopEnd();
  std::string forTarget() const;
  void describe(const Thing& thing, std::string& pattern,
                std::vector<Recorder::Phrase>& arguments) const;

  Session& session_;
  const Game& game_;
  const Source& source_;
  Recorder& trial_;
  pools::Tray tray_{trial_};

  Things variables_;  ///< Of the game, or of the function that is running.
  std::map<std::size_t, const Node*> measures_;  ///< By slot.
  bool isInFunction_ = false;
  bool isSolvingDie_ = false;

  Value active_ = 1;  ///< Whether a trial comes here at all.
  bool isDry_ = false;
  bool isInTest_ = false;  ///< Of a `where` or a `while`, or in a `say`, which may not roll.
  Tested tested_{};
  std::string target_;           ///< The variable that is being assigned to.
  bool isUnderHeading_ = false;  ///< Only the outermost loop has headings.
  int blocks_ = 0;               ///< That are open.

  // A limit cannot be checked in a loop, so the loop carries the number of a fault that it met.
  int loops_ = 0;
  Value fault_;
  std::vector<std::pair<const Node*, std::string>> faults_;
};

}  // namespace oddsmith::language
