#pragma once

#include "oddsmith/dice/pool.hpp"
#include "oddsmith/language/syntax/tree.hpp"
#include "oddsmith/language/work_limit.hpp"
#include "oddsmith/model/model.hpp"

namespace oddsmith::language {

/// What an expression comes to, or a variable holds.
struct TypedValue {
  Type::Kind kind = Type::Kind::Number;
  Value value{};  ///< Of a number or a word.
  dice::Pool pool{};

  static TypedValue of(Value number) { return {Type::Kind::Number, number}; }
  static TypedValue of(dice::Pool dice) { return {Type::Kind::Dice, 0, std::move(dice)}; }

  /// A pool counts as its sum.
  Value number() const { return kind == Type::Kind::Dice ? pool.sum() : value; }
};

/// Who follows the rules of thumb: nobody, both sides, or the opponent.
enum class Play : std::uint8_t { Best, Simple, AgainstSimple };

/// What lasts for the whole of one recording, dice that are solved on the way included.
struct Session {
  const Tree& game;
  const Inputs& inputs;
  const Solver& solver;
  Play play = Play::Best;
  WorkLimit work{solver.control};
  std::map<std::string, dice::DieType> dice{};  ///< By name.
  int solvedDice = 0;
};

/// Records a checked game into a program, by partial evaluation: what the inputs fix is worked out
/// now, and what they switch off is skipped. Calls are inlined and `for` loops are unrolled. An
/// `if` on a roll becomes branch-free code, which records every arm and selects among their
/// results.
class Evaluator {
 public:
  static constexpr std::int64_t maxPool = 255;
  static constexpr int maxPasses = 10'000;

  Evaluator(Session& session, Recorder& trial) : session_(session), trial_(trial) {}

  void playGame();

 private:
  using Kind = Type::Kind;
  using TypedValues = std::vector<TypedValue>;

  struct CarriedPool;

  /// A variable that advice may name.
  struct NamedValue {
    std::string name;
    const TypedValue* value;
    bool isCounter = false;
  };

  /// The options of a choice.
  struct Offer {
    Display display;
    Recorder::Options options{};
    dice::Pool pool{};
  };

  // statements.cpp
  void play(const Declaration& declaration);
  void play(const Block& block);
  void play(const Statement& statement);
  void play(const Statement& statement, const Assign& assign);
  void play(const Statement& statement, const If& choice);
  void bringIntoScope(const Name& name, bool isCounter = false) {
    scope_.push_back({name.text, &variables_[name.slot], isCounter});
  }
  void playOnlyIf(Value condition, const std::function<void()>& steps);
  void locate(const Place& place) { trial_.locate(place.file->name(), place.line()); }
  TypedValues changedBy(const Statement& statement) const;
  void setChanged(const Statement& statement, const TypedValues& values);
  TypedValue merged(Value condition, const TypedValue& ifTrue, const TypedValue& ifFalse,
                    const TypedValue& before);

  /// Fails the run if trials come here with `condition` true, and at once if they all do.
  void refuseIf(Value condition, const Place& place, std::string_view message);

  // loops.cpp
  void play(const Statement& statement, const For& loop);
  void play(const Statement& statement, const Repeat& loop);
  Value holds(const Repeat& loop);

  /// Returns whether a pool turned out to have more faces than it was given.
  bool recordPasses(const Statement& statement, const Repeat& loop, Value times,
                    std::vector<CarriedPool>& pools);

  // choices.cpp
  void play(const Statement& statement, const Choice& choice);
  Offer offerOf(const Choice& choice);
  Values usualOption(const Choice& choice, const Offer& offer);
  Recorder::Situation situationOf(const Choice& choice, const Offer& offer);
  bool hasChoices() const { return !session_.game.choices.empty(); }

  // expressions.cpp
  TypedValue evaluate(const Expression& expression);
  TypedValue read(const Expression& whole, const Name& name);
  TypedValue combine(const Expression& whole, const Chain& chain);
  Value operate(const TypedValue& left, const Chain::Link& link);
  TypedValue call(const Call& call);
  TypedValue callBuiltIn(const Expression& whole, const Call& call);
  Value lookUp(const Table& table, Value key);
  Value number(const Expression& expression) { return evaluate(expression).number(); }
  std::int64_t fixed(const Expression& expression, std::string_view what, std::int64_t least);

  // dice.cpp
  void declare(const Declaration& declaration, const Sides& die);
  const dice::DieType& solvedDie(const std::string& name, const Expression& odds);
  const dice::DieType& plainDie(std::int64_t sides, const Place& place);
  const dice::DieType& dieNamedBy(const Expression& die);
  dice::Pool roll(const Expression& whole);
  Value rollNotation(const Name& input);
  dice::Pool reroll(const dice::Pool& pool, const Expression& some);
  dice::Pool draw(const dice::Pool& pool, const Call& call);
  void requireFewDice(Value count, const Place& place);

  // narration.cpp
  bool isTelling() const { return trial_.isExplaining() && !isInTest_; }
  void play(const Statement& statement, const Say& say);
  void tellRoll(const dice::DieType& die, const dice::Pool& dice);
  void tellAssignment(const Assign& assign, const TypedValue& now, const TypedValue& before);
  void tellHeading(const std::string& counter, Value count);
  void tellLoopEnd();
  void tellUsual(const Choice& choice, const TypedValue& chosen);
  std::string forTarget() const;
  void describe(const TypedValue& value, std::string& pattern,
                std::vector<Recorder::Phrase>& arguments) const;

  Session& session_;
  Recorder& trial_;
  dice::PoolContext pools_{trial_};
  TypedValues variables_;               ///< Of the game, or of the function that is running.
  std::vector<NamedValue> scope_;       ///< With those of the callers.
  Value active_ = 1;                    ///< Whether a trial comes here at all.
  const dice::Face* tested_ = nullptr;  ///< What `it` stands for.

  // These decide what an explanation tells.
  bool isInFunction_ = false;
  bool isInTest_ = false;
  bool isUnderHeading_ = false;  ///< Only the outermost loop has headings.
  std::string target_;           ///< The variable that is being assigned to.
  int blocks_ = 0;               ///< That are open.

  // A limit cannot be checked in a loop, so the loop carries the number of a fault that it met.
  int loops_ = 0;
  Value fault_;
  Diagnostics faults_;
};

}  // namespace oddsmith::language
