#include "oddsmith/language/check/names.hpp"

#include <map>

#include "oddsmith/language/work_limit.hpp"
#include "oddsmith/support/overloaded.hpp"

namespace oddsmith::language {
namespace {

using Meaning = Name::Meaning;

bool isCallable(const Declaration& declaration) {
  return declaration.as<Function>() != nullptr || declaration.as<Table>() != nullptr;
}

class Resolver {
 public:
  Resolver(Tree& tree, Problems& problems, Warnings& warnings)
      : tree_(tree), problems_(problems), warnings_(warnings) {}

  void resolveGame() {
    for (auto& item : tree_.items) {
      if (const auto* declaration = std::get_if<Declaration>(&item))
        anywhere_.emplace(declaration->name.text, declaration);
    }
    for (auto& item : tree_.items) std::visit([&](auto& each) { resolve(each); }, item);
    tree_.slots = frame_.slots;
    forgetFrom(0);
    for (const auto& item : tree_.items) {
      if (const auto* declaration = std::get_if<Declaration>(&item))
        warnings_.inspect(*declaration);
    }
    // A misspelt name elsewhere may be why a variable is not read.
    if (hasErrors_) return;
    constexpr std::size_t mostUnread = 20;
    unread_.resize(std::min(unread_.size(), mostUnread));
    for (const Identifier& name : unread_) attempt([&] { refuseUnread(name); });
  }

 private:
  struct Variable {
    enum class Role : std::uint8_t { Plain, Argument, Counter, Measure };
    Name name;
    Role role;
    Declaration* measure = nullptr;
    bool isRead = false;
  };
  using Role = Variable::Role;

  /// The variables of the game itself, or of one function.
  struct Frame {
    std::vector<Variable> variables;
    std::map<std::string, std::size_t> places;  ///< In `variables`.
    std::set<std::string> expired;
    std::size_t slots = 0;
    /// The statements whose blocks are open, each with the number of slots before it.
    std::vector<std::pair<Statement*, std::size_t>> open;
  };

  void attempt(const std::function<void()>& step) {
    if (!problems_.attempt({}, step)) hasErrors_ = true;
  }

  void requireNew(const Identifier& name) const {
    if (name.text == "it") name.place.fail("'it' is the face in a 'where'; choose another name");
    const auto earlier = declared_.find(name.text);
    if (earlier == declared_.end() && !frame_.places.contains(name.text)) return;
    const Place& other = earlier != declared_.end()
                             ? earlier->second->place
                             : frame_.variables[frame_.places.at(name.text)].name.place;
    name.place.fail("{} is already used on line {}; choose another name", inQuotes(name.text),
                    other.line());
  }

  void addVariable(Name& name, Role role, Declaration* measure = nullptr) {
    // An argument may hide an input, so that a function need not know the game's inputs.
    if (role != Role::Argument || frame_.places.contains(name.text) || name.text == "it")
      attempt([&] { requireNew(name); });
    name.meaning = Meaning::Variable;
    name.slot = frame_.slots++;
    name.declaration = measure;
    frame_.places[name.text] = frame_.variables.size();
    frame_.variables.push_back({name, role, measure});
    everyName_.insert(name.text);
  }

  /// Null if no variable of this name is in scope.
  Variable* bindToVariable(Name& name) {
    const auto known = frame_.places.find(name.text);
    if (known == frame_.places.end()) return nullptr;
    Variable& variable = frame_.variables[known->second];
    name.meaning = Meaning::Variable;
    name.slot = variable.name.slot;
    name.declaration = variable.measure;
    return &variable;
  }

  void forgetFrom(std::size_t first) {
    for (; frame_.variables.size() > first; frame_.variables.pop_back()) {
      const Variable& variable = frame_.variables.back();
      if (variable.role == Role::Plain && !variable.isRead) unread_.push_back(variable.name);
      frame_.places.erase(variable.name.text);
      frame_.expired.insert(variable.name.text);
    }
  }

  void addWords(const Strings& words, const Place& place) {
    constexpr std::size_t mostWords = 1000;
    std::set<std::string> seen;
    for (const std::string& word : words) {
      if (!seen.insert(word).second)
        place.fail("the word {} is here twice; leave one out", inQuotes(word));
      if (words_.try_emplace(word, std::ssize(tree_.words)).second) tree_.words.push_back(word);
      if (words_.size() > mostWords) place.fail("a game has 1,000 words at most");
    }
  }

  void resolve(Declaration& declaration) {
    const ScopedAssign inside(current_, &declaration);
    attempt([&] { addWords(declaration.words, declaration.place); });
    if (!declaration.hasName()) return;
    if (auto* measure = std::get_if<MeasureDeclaration>(&declaration.node)) {
      Name name{declaration.name};
      addVariable(name, Role::Measure, &declaration);
      measure->slot = name.slot;
      return;
    }
    std::visit(Overloaded{[&](Function& function) { resolveFunction(function); },
                          [&](DerivedDie& die) { resolve(die.odds); },
                          [&](Sides& die) {
                            for (Sides::Side& side : die.sides) resolve(side.copies);
                          },
                          [](auto& /*other*/) {}},
               declaration.node);
    attempt([&] { requireNew(declaration.name); });
    declared_.emplace(declaration.name.text, &declaration);
    everyName_.insert(declaration.name.text);
  }

  void resolveFunction(Function& function) {
    outer_ = std::exchange(frame_, {});
    for (Name& parameter : function.parameters) addVariable(parameter, Role::Argument);
    for (Statement& each : function.body) resolve(each);  // Their variables last until the result.
    resolve(function.result);
    forgetFrom(0);
    function.slots = frame_.slots;
    frame_ = std::exchange(outer_, {});
  }

  void resolve(Block& block, Name* counter = nullptr) {
    const std::size_t known = frame_.variables.size();
    if (counter != nullptr) addVariable(*counter, Role::Counter);
    for (Statement& each : block) resolve(each);
    forgetFrom(known);
  }

  void resolve(Statement& statement) {
    frame_.open.emplace_back(&statement, frame_.slots);
    std::visit(
        Overloaded{[&](Assign& assign) {
                     resolve(assign.value);
                     attempt([&] { assign.isFirst = resolveTarget(assign.target, assign.sign); });
                   },
                   [&](Choice& choice) { resolveChoice(statement, choice); },
                   [&](If& choice) {
                     for (If::Arm& arm : choice.arms) {
                       resolve(arm.condition);
                       resolve(arm.body);
                     }
                   },
                   [&](For& loop) {
                     resolve(loop.first);
                     resolve(loop.last);
                     resolve(loop.body, &loop.counter);
                     warnings_.inspect(statement.place, loop);
                   },
                   [&](Repeat& loop) {
                     resolve(loop.times);
                     resolve(loop.condition);
                     resolve(loop.body);
                   },
                   [&](Say& say) {
                     for (auto& part : say.parts) {
                       if (auto* value = std::get_if<Expression>(&part)) resolve(*value);
                     }
                   }},
        statement.node);
    frame_.open.pop_back();
  }

  void resolveChoice(const Statement& statement, Choice& choice) {
    tree_.choices.push_back(&statement);
    attempt([&] { addWords(choice.words(), statement.place); });
    for (std::optional<Expression>* part : {&choice.low, &choice.high, &choice.from, &choice.usual})
      resolve(*part);
    for (Choice::Option& option : choice.options) resolve(option.test);
    attempt([&] { choice.isFirst = resolveTarget(choice.target, Assign::Sign::Set); });
  }

  /// Returns whether it is a new variable.
  bool resolveTarget(Name& name, Assign::Sign sign) {
    const Variable* variable = bindToVariable(name);
    if (variable == nullptr) {
      if (declared_.contains(name.text))
        name.place.fail(
            "{0} is declared on line {1}, and cannot change; copy it first, as in: {2}_left = {2}",
            inQuotes(name.text), declared_.at(name.text)->place.line(), name.text);
      if (sign != Assign::Sign::Set) refuseUnknown(name);
      addVariable(name, Role::Plain);
      return true;
    }
    if (variable->role == Role::Counter)
      name.place.fail("only its 'for' changes {}; copy it to a variable", inQuotes(name.text));
    if (variable->measure != nullptr) variable->measure->isUsed = true;
    for (const auto& [statement, slotsBefore] : frame_.open) {
      std::vector<Name>& changed = statement->changed;
      const auto place = std::ranges::lower_bound(changed, name.slot, {}, &Name::slot);
      if (name.slot < slotsBefore && (place == changed.end() || place->slot != name.slot))
        changed.insert(place, name);
    }
    return false;
  }

  void resolve(std::optional<Expression>& expression) {
    if (expression) resolve(*expression);
  }

  void resolve(Expression& expression) {
    std::visit(Overloaded{[&](Name& name) { attempt([&] { resolveRead(name); }); },
                          [&](Of& roll) {
                            resolve(*roll.count);
                            resolve(*roll.die);
                          },
                          [&](SymbolCount& count) { resolve(*count.pool); },
                          [&](Prefix& prefix) { resolve(*prefix.operand); },
                          [&](Chain& chain) {
                            resolve(*chain.first);
                            const ScopedAssign inTest(
                                isInTest_, isInTest_ || chain.links.front().sign == Infix::Where);
                            for (Chain::Link& link : chain.links) resolve(*link.operand);
                          },
                          [&](Call& call) {
                            for (Expression& argument : call.arguments) resolve(argument);
                            attempt([&] { resolveCallee(call); });
                          },
                          [](auto& /*literal*/) {}},
               expression.node);
    warnings_.inspect(expression);
  }

  void resolveRead(Name& name) {
    if (words_.contains(name.text)) name.word = words_.at(name.text);
    const auto declared = declared_.find(name.text);
    if (Variable* variable = bindToVariable(name)) {
      variable->isRead = true;
    } else if (name.text == "it" && isInTest_) {
      name.meaning = Meaning::It;
    } else if (declared != declared_.end() && !isCallable(*declared->second)) {
      name.meaning = Meaning::Declared;
      name.declaration = declared->second;
      declared->second->isUsed = true;
    } else if (name.word) {
      name.meaning = Meaning::Word;
    } else {
      refuseUnknown(name);
    }
  }

  void resolveCallee(Call& call) {
    const Identifier& name = call.callee;
    const std::size_t given = call.arguments.size();
    if (declared_.contains(name.text) && isCallable(*declared_.at(name.text))) {
      Declaration& callee = *declared_.at(name.text);
      const std::size_t wanted =
          callee.as<Table>() != nullptr ? 1 : callee.as<Function>()->parameters.size();
      callee.isUsed = true;
      if (given != wanted)
        name.place.fail("{} takes {}, and here has {}", name.text,
                        counted(static_cast<std::int64_t>(wanted), "argument"), given);
      call.declaration = &callee;
      return;
    }
    Strings known;
    for (std::size_t i = 0; i < builtIns.size(); ++i) {
      const auto& [builtIn, fewest, most, example] = builtIns[i];
      if (known.emplace_back(builtIn) != name.text) continue;
      if (given < fewest || given > most)
        name.place.fail("{} cannot take {}; write {}", name.text,
                        counted(static_cast<std::int64_t>(given), "argument"), example);
      call.builtIn = static_cast<BuiltIn>(i);
      return;
    }
    refuseIfLater(name);
    for (const auto& [other, declaration] : declared_) {
      if (isCallable(*declaration)) known.push_back(other);
    }
    name.place.fail("there is no function or table {}; {}", inQuotes(name.text),
                    suggestion(name.text, known));
  }

  void refuseIfLater(const Identifier& name) const {
    const auto found = anywhere_.find(name.text);
    if (found == anywhere_.end()) return;
    if (found->second == current_)
      name.place.fail("{} cannot use itself; for a loop, write 'repeat'", inQuotes(name.text));
    if (found->second->place.line() > name.place.line())
      name.place.fail("{} is declared further down, on line {}; move that above this line",
                      inQuotes(name.text), found->second->place.line());
  }

  [[noreturn]] void refuseUnknown(const Identifier& name) const {
    const std::string quoted = inQuotes(name.text);
    if (name.text == "it")
      name.place.fail("'it' is a face only after 'where', as in: pool where it >= 5");
    if (declared_.contains(name.text))
      name.place.fail("{} needs its arguments, as in {}(...)", quoted, name.text);
    if (frame_.expired.contains(name.text))
      name.place.fail("{} lasted only to the end of its block; give it a value before that block",
                      quoted);
    if (outer_.places.contains(name.text))
      name.place.fail("a function sees no variable or measure from outside; pass {} as an argument",
                      quoted);
    refuseIfLater(name);
    if (name.text == "true" || name.text == "false")
      name.place.fail("write 1 for true, and 0 for false");
    Strings known = tree_.words;
    for (const auto& [other, unused] : declared_) known.push_back(other);
    for (const auto& [other, unused] : frame_.places) known.push_back(other);
    const auto nearest = nearestName(name.text, known);
    name.place.fail("{} has no value yet; {}", quoted,
                    nearest     ? fmt::format("did you mean '{}'?", *nearest)
                    : isInTest_ ? fmt::format("if it is a symbol, write it.{}", name.text)
                                : fmt::format("first write {0} = ..., or declare it as an input; a "
                                              "symbol is counted as in pool.{0}",
                                              name.text));
  }

  [[noreturn]] void refuseUnread(const Identifier& name) const {
    Strings others;
    std::ranges::remove_copy(everyName_, std::back_inserter(others), name.text);
    const auto nearest = nearestName(name.text, others);
    name.place.fail("{} is never read; {}", inQuotes(name.text),
                    nearest ? fmt::format("did you mean '{}'?", *nearest)
                            : fmt::format("to report it, first write: measure {}", name.text));
  }

  Tree& tree_;
  Problems& problems_;
  Warnings& warnings_;
  bool hasErrors_ = false;
  std::map<std::string, const Declaration*> anywhere_;
  std::map<std::string, Declaration*> declared_;  ///< So far.
  const Declaration* current_ = nullptr;
  std::map<std::string, std::int64_t> words_;
  Frame frame_;
  Frame outer_;  ///< The game's own, while in a function.
  bool isInTest_ = false;
  std::set<std::string> everyName_;
  std::vector<Identifier> unread_;
};

}  // namespace

void resolveNames(Tree& tree, Problems& problems, Warnings& warnings) {
  Resolver(tree, problems, warnings).resolveGame();
}

}  // namespace oddsmith::language
