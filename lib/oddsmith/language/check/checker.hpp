#pragma once

#include <map>

#include "oddsmith/language/syntax/tree.hpp"
#include "oddsmith/language/work_limit.hpp"
#include "oddsmith/support/problems.hpp"

namespace oddsmith::language {

/// The type checker. It gives each expression its `Type`, and reports all that is wrong whatever
/// the inputs are, also in lines that they switch off.
///
/// It is a forward dataflow analysis. A variable keeps its kind, but its constness and its dice
/// follow the assignments: they are joined after an `if`, and iterated to a fixed point in a `for`.
/// Functions have no declared types, so each is instantiated like a template, once for each list of
/// argument types. An error ends the check of its statement, and the next one is checked as usual.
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
  };

  // statements.cpp
  void attempt(const std::function<void()>& step);
  void check(Declaration& declaration);
  void check(Block& block);
  void check(Statement& statement);
  void check(const Statement& statement, Assign& assign);
  void check(const Statement& statement, If& choice);
  void check(const Statement& statement, For& loop);
  void check(const Statement& statement, Repeat& loop);
  void check(const Statement& statement, Say& say);
  Types changedBy(const Statement& statement) const;
  void setChanged(const Statement& statement, const Types& types, Constness atLeast);
  /// Checks a loop's body until the types of what it changes stand still, and returns those.
  Types checkPasses(const Statement& statement, const std::function<void()>& pass);
  Type instantiate(Call& call);

  // choices.cpp
  void check(const Statement& statement, Choice& choice);
  Type typeOfOptions(Choice& choice);
  void checkUsual(const Choice& choice, Expression& usual);

  // expressions.cpp
  Type check(Expression& expression);
  static Type typeOf(const Expression& whole, Integer& number);
  Type typeOf(const Expression& whole, PlainDice& dice) const;
  Type typeOf(const Expression& whole, Name& name);
  Type typeOf(const Expression& whole, Of& roll);
  Type typeOf(const Expression& whole, SymbolCount& count);
  Type typeOf(const Expression& whole, Prefix& prefix);
  Type typeOf(const Expression& whole, Chain& chain);
  Type typeOf(const Expression& whole, Call& call);
  Type typeOfPools(Chain& chain);
  Type typeOfPoolFunction(const Expression& whole, Call& call);
  static void checkWordBeside(Expression& side, const Expression& other);

  // Each checks an expression that must be of one kind. A pool of numbers counts as its sum.
  Type number(Expression& expression);
  Type dice(Expression& expression, std::string_view user);
  Constness fixed(Expression& expression, std::string_view what, std::int64_t least);
  static Type asNumber(const Expression& checked);
  static void requireNumbers(const Type& pool, const Expression& expression);
  void requireMayRoll(const Place& place) const;

  /// Where a word is wanted, a name is read as one even if a variable hides it.
  static void preferWord(Expression& checked);

  Problems& problems_;
  WorkLimit work_;
  Frame frame_;
  bool isInTest_ = false;  ///< After `where` or `while`, or in `say`, where nothing may be rolled.
  bool isInDie_ = false;   ///< In the declaration of one, or in a function that it calls.
  Type tested_;            ///< The pool that `it` is a die of.
  std::map<const Declaration*, Type> derivedDice_;
  std::map<std::tuple<const Declaration*, Types, bool, bool>, std::shared_ptr<const Function>>
      instances_;
};

// The checker applies these to numbers in the text, and the evaluator to those from inputs.
void requireAtLeast(const Place& place, std::int64_t value, std::string_view what,
                    std::int64_t least);
void requireFewSides(const Place& place, std::int64_t sides);

}  // namespace oddsmith::language
