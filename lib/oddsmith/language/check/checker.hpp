#pragma once

#include <map>

#include "oddsmith/language/syntax/tree.hpp"
#include "oddsmith/language/work_limit.hpp"
#include "oddsmith/support/problems.hpp"

namespace oddsmith::language {

/// The type checker. It gives each expression its `Type`, and reports all that is wrong whatever
/// the inputs are, also in lines that they switch off.
///
/// It is a forward dataflow analysis. A variable's type follows the assignments: types are joined
/// after an `if`, and iterated to a fixed point in a loop. Functions have no declared types, so
/// each is instantiated like a template, once for each list of argument types. An error ends the
/// check of its statement, and the next one is checked as usual.
class Checker {
 public:
  explicit Checker(Problems& problems) : problems_(problems) {}

  void checkGame(Tree& tree);

 private:
  using Kind = Type::Kind;
  using Types = std::vector<Type>;

  /// Ends the check of a statement that uses something whose error has been reported.
  struct AlreadyReported : std::exception {};

  /// The variables of the game, or of the function that is being checked.
  struct Frame {
    Types variables;
    std::map<std::size_t, const Expression*> lastAssigned{};  ///< By slot, for advice.
    bool isOfDie = false;  ///< They are read by a `die` declaration.
    bool isOfFigure = false;
    bool dividesExactly = false;
  };

  // statements.cpp
  void attempt(const std::function<void()>& step);
  void check(Declaration& declaration);
  void checkFigure(Expression& formula);
  void check(Block& block);
  void check(Statement& statement);
  void check(Statement& statement, If& choice);
  void check(Statement& statement, For& loop);
  void check(Statement& statement, ForEach& loop);
  void check(Statement& statement, Repeat& loop);
  void check(Statement& statement, Say& say);
  Types changedBy(const Statement& statement) const;
  void setChanged(const Statement& statement, const Types& types, Constness atLeast);
  /// Checks a loop's body until the types of what it changes stand still, and returns those.
  Types checkPasses(const Statement& statement, const std::function<void()>& pass);
  Type instantiate(Call& call);

  // assignments.cpp
  void check(Statement& statement, Assign& assign);
  /// Checks a value for a place that holds `held`, and returns what that then holds. `owner` is the
  /// measure or the field that the place is, if it is one.
  Type checkStored(Expression& value, const Type& held, const Declaration* owner,
                   std::string_view name);
  static void requireOneOf(const Strings& words, Expression& value, std::string_view name);

  // choices.cpp
  void check(Statement& statement, Choice& choice);
  Type typeOfOptions(Choice& choice);
  void checkUsual(const Choice& choice, Expression& usual);

  // expressions.cpp
  /// A mention of unrolled dice rolls them, except through `checkWithoutRolling`.
  Type check(Expression& expression);
  Type checkWithoutRolling(Expression& expression);
  Type rolled(Expression& checked) const;
  Type typeOf(const Expression& whole, Name& name);
  Type typeOf(const Expression& whole, Conditional& choice);
  Type typeOf(const Expression& whole, Prefix& prefix);
  Type typeOf(const Expression& whole, Chain& chain);
  Type typeOf(Expression& whole, Call& call);
  Type typeOfComparison(Chain& chain);
  Type typeOfArithmetic(const Expression& whole, Call& call);
  static Type joined(const Expression& one, const Expression& other);
  static void checkWordBeside(Expression& side, const Expression& other);

  // Each checks an expression that must be of one kind. A pool of numbers counts as its sum.
  Type number(Expression& expression);
  Type numeric(Expression& expression);  ///< Whole or decimal.
  Constness fixed(Expression& expression, std::string_view what, std::int64_t least);
  static Type asNumber(const Expression& checked);
  static Type asNumeric(const Expression& checked);
  void requireMayRoll(const Place& place) const;

  /// Where a word is wanted, a name is read as one even if a variable hides it.
  static void preferWord(Expression& checked);

  // dice.cpp
  Type typeOf(const Expression& whole, Of& roll);
  Type typeOfSymbolCount(const Type& pool, Dot& count);
  Type typeOfPools(Chain& chain);
  Type typeOfDiceFunction(Expression& whole, Call& call);
  Type typeOfPoolFunction(const Expression& whole, Call& call, const Type& pool);
  Type typeOfFace(Call& call);
  void checkWantedFace(const Type& dice, Expression& face);
  Type dice(Expression& expression, std::string_view user);
  Type asDice(Expression& checked, std::string_view user);
  /// One die, which is not rolled yet. After `of` it may be a record too.
  Type die(Expression& expression, bool mayBeRecord = false);
  /// The same, or arithmetic on dice that notation can spell.
  Type unrolled(Expression& expression);
  void checkAsNotation(Expression& expression);
  static void requireNumbers(const Type& pool, const Expression& expression);

  // lists.cpp
  Type typeOf(const Expression& whole, Dot& dot);
  Type typeOf(const Expression& whole, Index& index);
  Type typeOf(const Expression& whole, ListOf& list);
  Type typeOfRecord(const Expression& whole, Call& call);
  Type typeOfPick(const Expression& whole, Call& call);
  static Type typeOfListFunction(const Call& call, const Type& list);
  Type list(Expression& expression, std::string_view user);
  Constness checkTest(const Type& tested, Expression& test);
  static const Declaration* ownerOf(const Expression& checked);

  Problems& problems_;
  WorkLimit work_;
  Frame frame_;
  bool isInTest_ = false;  ///< After `where` or `while`, or in `say`, where nothing may be rolled.
  bool isInDie_ = false;   ///< In the declaration of one, or in a function that it calls.
  Type tested_;            ///< The pool or the list that `it` is one of.
  std::map<const Declaration*, Type> derivedDice_;
  std::map<std::tuple<const Declaration*, Types, bool, bool>, std::shared_ptr<const Function>>
      instances_;
};

// The checker applies these to numbers in the text, and the evaluator to those from inputs.
void requireAtLeast(const Place& place, std::int64_t value, std::string_view what,
                    std::int64_t least);
void requireFewSides(const Place& place, std::int64_t sides);

}  // namespace oddsmith::language
