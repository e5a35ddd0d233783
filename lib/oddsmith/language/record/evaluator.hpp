#pragma once

#include <span>

#include "oddsmith/language/record/carried.hpp"
#include "oddsmith/language/record/session.hpp"

namespace oddsmith::language {

/// Records a checked game into a program, by partial evaluation: what the inputs fix is worked out
/// now, and what they switch off is skipped. Calls are inlined and `for` loops are unrolled. An
/// `if` on a roll becomes branch-free code, which records every arm and selects among their
/// results. A rolled position in a list does the same with every item.
class Evaluator {
 public:
  static constexpr std::int64_t maxPool = Carried::maxPool;
  static constexpr int maxPasses = 10'000;

  Evaluator(Session& session, Recorder& trial) : session_(session), trial_(trial) {}

  void playGame();

 private:
  using Kind = Type::Kind;
  using TypedValues = std::vector<TypedValue>;
  using Change = std::function<TypedValue(const TypedValue&)>;

  /// A variable that advice may name.
  struct NamedValue {
    std::string name;
    const TypedValue* value;
    const Type* type = nullptr;  ///< If it may be a record or a list.
    bool isCounter = false;
  };

  /// The options of a choice.
  struct Offer {
    Display display;
    Recorder::Options options{};
    dice::Pool pool{};
  };

  /// A `.field` or a `[position]`, with the position worked out.
  struct Step {
    const Expression* part;
    Value position;
  };
  using Steps = std::vector<Step>;

  // statements.cpp
  void play(const Declaration& declaration);
  void play(const Block& block);
  void play(const Statement& statement);
  void play(const Statement& statement, const Assign& assign);
  void play(const Statement& statement, const If& choice);
  void fixPartsOf(const Declaration& figure, const Expression& formula);
  void bringIntoScope(const Name& name, const Type* type = nullptr);
  void playOnlyIf(Value condition, const std::function<void()>& steps);
  /// Plays the statement's steps in those trials, and leaves its variables alone in the others.
  void playChangingIf(const Statement& statement, Value condition,
                      const std::function<void()>& steps);
  void locate(const Place& place) { trial_.locate(place.file->name(), place.line()); }
  TypedValues changedBy(const Statement& statement) const;
  void setChanged(const Statement& statement, const TypedValues& values);

  /// Fails the run if trials come here with `condition` true, and at once if they all do.
  void refuseIf(Value condition, const Place& place, std::string_view message);

  // loops.cpp
  void play(const Statement& statement, const For& loop);
  void play(const Statement& statement, const ForEach& loop);
  void play(const Statement& statement, const Repeat& loop);
  Value holds(const Repeat& loop);

  /// Returns whether a variable turned out to need a wider shape.
  bool recordPasses(const Statement& statement, const Repeat& loop, Value times,
                    std::vector<Carried>& carried);

  // choices.cpp
  void play(const Statement& statement, const Choice& choice);
  Offer offerOf(const Choice& choice);
  Values usualOption(const Choice& choice, const Offer& offer);
  Recorder::Situation situationOf(const Choice& choice, const Offer& offer);
  void show(const NamedValue& variable, Recorder::Situation& situation) const;
  bool hasChoices() const { return !session_.game.tree.choices.empty(); }

  // expressions.cpp
  TypedValue evaluate(const Expression& expression);
  TypedValue conformed(TypedValue value, const Type& type);
  TypedValue valueOf(const Expression& whole, const Name& name);
  TypedValue valueOf(const Expression& whole, const Conditional& choice);
  TypedValue valueOf(const Expression& whole, const Prefix& prefix);
  TypedValue valueOf(const Expression& whole, const Chain& chain);
  TypedValue valueOf(const Expression& whole, const Call& call);
  TypedValue either(const Conditional& choice,
                    const std::function<TypedValue(const Expression&)>& armOf);
  Value operate(const TypedValue& left, const Chain::Link& link);
  TypedValue operateOnDecimals(const Fraction& left, const Chain::Link& link);
  TypedValue callFunction(const Call& call);
  TypedValue callArithmetic(const Expression& whole, const Call& call);
  Value lookUp(const Table& table, Value key);
  Value number(const Expression& expression) { return evaluate(expression).number(); }
  std::int64_t fixed(const Expression& expression, std::string_view what, std::int64_t least);

  // lists.cpp
  TypedValue valueOf(const Expression& whole, const Dot& dot);
  TypedValue valueOf(const Expression& whole, const Index& index);
  TypedValue valueOf(const Expression& whole, const ListOf& list);
  TypedValue copies(const Of& several);
  /// Works out the positions from left to right, and returns what they start from.
  TypedValue rootOf(const Expression& path, Steps& steps);
  Values itemsAt(const TypedValue& list, const Step& step);
  TypedValue partAt(const TypedValue& whole, std::span<const Step> steps);
  TypedValue changedAt(const TypedValue& whole, std::span<const Step> steps, const Change& change);
  TypedValue withIt(const TypedValue& item, Value isThere, const Expression& expression);
  TypedValue filtered(const TypedValue& list, const Expression& test);
  /// The list before its `where`, whose positions count, and which of its items pass.
  std::pair<TypedValue, Values> candidatesOf(const Expression& list);
  Value pick(const Call& call);
  TypedValue callOnList(const Call& call, const TypedValue& list);
  TypedValue makeRecord(const Call& call);
  /// For a place that holds this type.
  TypedValue stored(const Expression& value, const Type& held);

  // models.cpp
  TypedValue callModel(const Expression& whole, const Call& call);
  std::string inputText(const InputType& type, const Expression& value);

  // dice.cpp
  void declare(const Declaration& declaration, const Sides& die);
  void declare(const Declaration& declaration, const DerivedDie& die);
  const dice::DieType& solvedDie(const std::string& name, const Place& place,
                                 const std::function<Value(Evaluator&)>& roll);
  std::int64_t plainDie(std::int64_t sides, const Place& place);
  /// The index of the unrolled dice that an expression stands for.
  Value dieOf(const Expression& die);
  std::string notationOf(const Expression& dice);
  const dice::DieType& typeOf(std::int64_t die, const Place& place);
  /// Records `step` for each value that `index` may have, and selects among the results.
  TypedValue forEachValue(Value index, const Place& place,
                          const std::function<TypedValue(std::int64_t)>& step);
  dice::Pool roll(Value die, Value count, const Place& place);
  TypedValue rollMention(Value die, const Expression& mention);
  void requireFewDice(Value count, const Place& place);

  // pools.cpp
  TypedValue valueOf(const Expression& whole, const Of& several);
  TypedValue callOnDice(const Expression& whole, const Call& call);
  Value sidesOf(const Expression& argument);
  Value rollSides(const Expression& sides);
  dice::Pool showing(const Call& face, Value count);
  dice::Pool showing(const dice::DieType& die, Value count, const Expression& face, Value number);
  dice::Pool reroll(const dice::Pool& pool, const Expression& some);
  dice::Pool turn(const dice::Pool& pool, const Call& call);
  dice::Pool draw(const dice::Pool& pool, const Call& call);
  dice::Pool rollDrawn(const dice::Pool& drawn, const Expression& bag);

  // narration.cpp
  bool isTelling() const { return trial_.isExplaining() && !isInTest_; }
  void play(const Statement& statement, const Say& say);
  void tellRoll(const dice::DieType& die, const dice::Pool& dice);
  void tellAssignment(const Assign& assign, const TypedValue& before, std::span<const Step> steps);
  void tellHeading(const std::string& counter, const TypedValue& count);
  void tellLoopEnd();
  void tellUsual(const Choice& choice, const TypedValue& chosen);
  std::string forTarget() const;
  Recorder::Phrase phraseOf(const TypedValue& value) const;

  Session& session_;
  Recorder& trial_;
  dice::PoolContext pools_{trial_};
  TypedValues variables_;          ///< Of the game, or of the function that is running.
  std::vector<NamedValue> scope_;  ///< With those of the callers.
  Value active_ = 1;               ///< Whether a trial comes here at all,
  Value needed_ = 1;               ///< and whether it uses the value at hand, as in `a and b`.

  // What `it` stands for: a face, or else an item.
  const dice::Face* face_ = nullptr;
  const TypedValue* item_ = nullptr;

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
