#pragma once

#include <map>

#include "oddsmith/language/check/names.hpp"

namespace oddsmith::language {

/// One pass of name resolution.
///
/// A variable ends with its block, unless every arm of an `if` sets it and it is read after that
/// `if`. Only the read shows this, so the pass notes it, and another pass introduces the variable
/// ahead of the `if`. A stored game that reuses such a name for something else keeps its meaning.
class Resolver {
 public:
  /// By where an `if` starts: the variables that outlive it.
  using Survivors = std::map<const char*, std::set<std::string>>;

  Resolver(Tree& tree, const Catalog& models, Survivors& survivors, Problems& problems,
           Warnings& warnings)
      : tree_(tree),
        models_(models),
        survivors_(survivors),
        problems_(problems),
        warnings_(warnings) {}

  /// Returns whether it found more survivors. The tree is then of no use.
  bool resolveGame();

 private:
  using Meaning = Name::Meaning;

  struct Variable {
    enum class Role : std::uint8_t { Plain, Argument, Counter, Item, Measure };
    Name name;
    Role role;
    Declaration* measure = nullptr;
    bool isRead = false;
    std::optional<Expression> alias{};  ///< What an item of a list that can change stands for.
    int loopsOver = 0;
  };
  using Role = Variable::Role;

  /// The variables of the game itself, or of one function.
  struct Frame {
    std::vector<Variable> variables;
    std::map<std::string, std::size_t> places;  ///< In `variables`.
    std::set<std::string> expired;
    std::map<std::string, const char*> setInEveryArm;  ///< Of an earlier `if` of an open block.
    std::size_t slots = 0;
    /// The statements whose blocks are open, each with the number of slots before it.
    std::vector<std::pair<Statement*, std::size_t>> open;
  };

  // names.cpp
  void attempt(const std::function<void()>& step);
  void requireNew(const Identifier& name) const;
  void addVariable(Name& name, Role role, Declaration* measure = nullptr);
  Variable* bindToVariable(Name& name);  ///< Null if none of this name is in scope.
  void forgetFrom(std::size_t first);
  void resolve(Block& block);
  void resolve(Statement& statement);
  void resolve(const Statement& statement, Assign& assign);
  void resolve(const Statement& statement, Choice& choice);
  void resolve(const Statement& statement, If& choice);
  void resolve(const Statement& statement, For& loop);
  void resolve(const Statement& statement, ForEach& loop);
  void resolve(const Statement& statement, Repeat& loop);
  void resolve(const Statement& statement, Say& say);
  bool resolveTarget(Name& name, Assign::Sign sign);  ///< Returns whether the variable is new.
  void noteChange(const Name& name);
  [[noreturn]] void refuseUnread(const Identifier& name) const;

  // declarations.cpp
  void addWords(const Strings& words, const Place& place);
  void resolve(Declaration& declaration);
  void declare(Declaration& declaration);
  void resolveInput(InputDeclaration& input);
  void resolveKind(Declaration& declaration, KindDeclaration& kind);
  void resolveSides(Sides& die);
  void resolveFunction(Function& function);
  void noteInputsIn(std::string_view statistic);
  const Declaration& kindFor(const Model& model, const Place& place);

  // mentions.cpp
  void resolve(std::optional<Expression>& expression);
  void resolve(Expression& expression);
  void resolveTest(Expression& test);
  void resolveMention(Expression& mention);
  bool isKnown(const std::string& name) const;
  void resolveCall(Call& call);
  void resolveCallee(Call& call);
  void resolveNamedArguments(Call& call);
  void refuseIfLater(const Identifier& name) const;
  [[noreturn]] void refuseUnknown(const Identifier& name) const;

  Tree& tree_;
  const Catalog& models_;
  Survivors& survivors_;
  Problems& problems_;
  Warnings& warnings_;
  bool hasErrors_ = false;
  bool hasMoreSurvivors_ = false;

  std::map<std::string, Declaration*> later_;  ///< Than the line at hand.
  // So far. A kind or a figure may share its name with a variable, and a die with an input.
  std::map<std::string, Declaration*> declared_, dice_, kinds_, figures_;
  const Declaration* current_ = nullptr;
  std::map<std::string, std::int64_t> words_;
  std::set<std::string> symbols_;

  Frame frame_;
  Frame outer_;  ///< The game's own, while in a function.
  bool isInTest_ = false;
  std::string item_;  ///< What `it` stands for in the test of a `for`.
  std::set<std::string> everyName_;
  std::vector<Identifier> unread_;
};

/// "line 3", with the file if that is not the one of `from`.
std::string lineOf(const Place& place, const Place& from);

}  // namespace oddsmith::language
