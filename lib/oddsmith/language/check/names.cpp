// Resolves statements, and keeps the scopes of variables.

#include "oddsmith/language/check/resolver.hpp"
#include "oddsmith/support/scoped_assign.hpp"

namespace oddsmith::language {
namespace {

/// The variables that every trial has set by the end of the block. None if no trial comes there.
std::optional<std::set<std::string>> surelySetBy(const Block& block);

std::optional<std::set<std::string>> surelySetBy(const If& choice) {
  if (choice.arms.back().condition) return std::set<std::string>();
  std::optional<std::set<std::string>> common;
  for (const If::Arm& arm : choice.arms) {
    const auto own = surelySetBy(arm.body);
    if (!common) common = own;
    if (own) std::erase_if(*common, [&](const std::string& name) { return !own->contains(name); });
  }
  return common;
}

std::optional<std::set<std::string>> surelySetBy(const Block& block) {
  std::set<std::string> names;
  for (const Statement& statement : block) {
    const auto* assign = std::get_if<Assign>(&statement.node);
    const Name* name = assign != nullptr ? assign->target.as<Name>() : nullptr;
    if (const auto* choice = std::get_if<Choice>(&statement.node)) name = &choice->target;
    if (name != nullptr && name->isHidden() && !assign->isFirst) return std::nullopt;  // An exit.
    if (name != nullptr) names.insert(name->text);
    if (const auto* choice = std::get_if<If>(&statement.node)) {
      auto inner = surelySetBy(*choice);
      if (!inner) return std::nullopt;
      names.merge(*inner);
    }
  }
  return names;
}

/// Whether it stands for the same part of a variable all through a loop.
bool isSteady(const Expression& path) {
  if (const auto* dot = path.as<Dot>()) return isSteady(*dot->base);
  const auto* index = path.as<Index>();
  if (index == nullptr) return path.means(Name::Meaning::Variable);
  return (index->countsAbsent || index->position->as<Integer>() != nullptr) &&
         isSteady(*index->list);
}

}  // namespace

void resolveNames(Tree& tree, const Catalog& models, Problems& problems, Warnings& warnings) {
  const Tree unresolved = tree;
  Resolver::Survivors survivors;
  while (Resolver(tree, models, survivors, problems, warnings).resolveGame()) {
    tree = unresolved;
    warnings = {};
  }
}

std::string lineOf(const Place& place, const Place& from) {
  return fmt::format("line {}{}", place.line(),
                     place.file == from.file ? "" : " of " + place.file->name());
}

bool Resolver::resolveGame() {
  for (auto& item : tree_.items) {
    if (auto* declaration = std::get_if<Declaration>(&item))
      later_.emplace(declaration->name.text, declaration);
  }
  for (auto& item : tree_.items) std::visit([&](auto& each) { resolve(each); }, item);
  if (hasMoreSurvivors_) return true;
  tree_.slots = frame_.slots;
  forgetFrom(0);
  for (const auto& item : tree_.items) {
    const auto* declaration = std::get_if<Declaration>(&item);
    if (declaration != nullptr && declaration->place.file == tree_.title.place.file)
      warnings_.inspect(*declaration);
  }
  // A misspelt name elsewhere may be why a variable is not read.
  constexpr std::size_t mostUnread = 20;
  unread_.resize(hasErrors_ ? 0 : std::min(unread_.size(), mostUnread));
  for (const Identifier& name : unread_) attempt([&] { refuseUnread(name); });
  return false;
}

void Resolver::attempt(const std::function<void()>& step) {
  if (!problems_.attempt({}, step)) hasErrors_ = true;
}

void Resolver::requireNew(const Identifier& name) const {
  if (name.text == "it") name.place.fail("'it' is the face in a 'where'; choose another name");
  const auto earlier = declared_.find(name.text);
  if (earlier == declared_.end() && !frame_.places.contains(name.text)) return;
  const Place& other = earlier != declared_.end()
                           ? earlier->second->place
                           : frame_.variables[frame_.places.at(name.text)].name.place;
  name.place.fail("{} is already used on {}; choose another name", inQuotes(name.text),
                  lineOf(other, name.place));
}

void Resolver::addVariable(Name& name, Role role, Declaration* measure) {
  // An argument may hide an input, so that a function need not know the game's inputs.
  const bool mayHide = role == Role::Argument || name.place.file != tree_.title.place.file;
  if (!mayHide || frame_.places.contains(name.text) || name.text == "it")
    attempt([&] { requireNew(name); });
  name.meaning = Meaning::Variable;
  name.slot = frame_.slots++;
  name.declaration = measure;
  frame_.places[name.text] = frame_.variables.size();
  frame_.variables.push_back({name, role, measure});
  if (!name.isHidden()) everyName_.insert(name.text);
}

Resolver::Variable* Resolver::bindToVariable(Name& name) {
  const auto known = frame_.places.find(name.text);
  if (known == frame_.places.end()) return nullptr;
  Variable& variable = frame_.variables[known->second];
  name.meaning = Meaning::Variable;
  name.slot = variable.name.slot;
  name.declaration = variable.measure;
  return &variable;
}

void Resolver::forgetFrom(std::size_t first) {
  for (; frame_.variables.size() > first; frame_.variables.pop_back()) {
    const Variable& variable = frame_.variables.back();
    if (variable.role == Role::Plain && !variable.isRead && !variable.name.isHidden())
      unread_.push_back(variable.name);
    frame_.places.erase(variable.name.text);
    frame_.expired.insert(variable.name.text);
  }
}

void Resolver::resolve(Block& block) {
  const std::size_t known = frame_.variables.size();
  const ScopedAssign own(frame_.setInEveryArm, frame_.setInEveryArm);
  for (Statement& each : block) resolve(each);
  forgetFrom(known);
}

void Resolver::resolve(Statement& statement) {
  const auto* choice = std::get_if<If>(&statement.node);
  const auto survivors = survivors_.find(statement.place.text.data());
  if (choice != nullptr && !choice->arms.back().condition && survivors != survivors_.end()) {
    for (const std::string& name : survivors->second) {
      if (!frame_.places.contains(name)) statement.introduced.push_back({{statement.place, name}});
    }
  }
  for (Name& name : statement.introduced) addVariable(name, Role::Plain);
  frame_.open.emplace_back(&statement, frame_.slots);
  std::visit(Overloaded{[](Exit& /*lowered*/) {}, [&](auto& node) { resolve(statement, node); }},
             statement.node);
  frame_.open.pop_back();
}

void Resolver::resolve(const Statement& /*statement*/, Assign& assign) {
  resolve(assign.value);
  Expression& target = assign.target;
  if (auto* name = std::get_if<Name>(&target.node)) {
    const Variable* variable = bindToVariable(*name);
    if (variable == nullptr || !variable->alias) {
      attempt([&] { assign.isFirst = resolveTarget(*name, assign.sign); });
      return;
    }
  }
  resolve(target);
  if (!target.root().means(Meaning::Unknown)) attempt([&] { noteChange(assign.variable()); });
}

void Resolver::resolve(const Statement& statement, Choice& choice) {
  tree_.choices.push_back(&statement);
  attempt([&] { addWords(choice.words(), statement.place); });
  for (std::optional<Expression>* part : {&choice.low, &choice.high, &choice.from, &choice.usual})
    resolve(*part);
  for (Choice::Option& option : choice.options) resolve(option.test);
  attempt([&] { choice.isFirst = resolveTarget(choice.target, Assign::Sign::Set); });
}

void Resolver::resolve(const Statement& statement, If& choice) {
  for (If::Arm& arm : choice.arms) {
    resolve(arm.condition);
    resolve(arm.body);
  }
  for (const std::string& name : surelySetBy(choice).value_or(std::set<std::string>())) {
    if (!frame_.places.contains(name)) frame_.setInEveryArm[name] = statement.place.text.data();
  }
}

void Resolver::resolve(const Statement& statement, For& loop) {
  resolve(loop.first);
  resolve(loop.last);
  const std::size_t known = frame_.variables.size();
  addVariable(loop.counter, Role::Counter);
  resolve(loop.body);
  forgetFrom(known);
  warnings_.inspect(statement.place, loop);
}

void Resolver::resolve(const Statement& /*statement*/, ForEach& loop) {
  resolve(loop.list);
  const std::size_t known = frame_.variables.size();
  addVariable(loop.item, Role::Item);
  const std::size_t list =
      isSteady(loop.list) ? frame_.places.at(loop.list.root().as<Name>()->text) : known;
  loop.isAlias = frame_.variables[list].role != Role::Item;
  if (loop.isAlias) {
    const Place& place = loop.item.place;
    frame_.variables[known].alias = {place, Index{loop.list, Expression{place, loop.item}, true}};
  }
  ++frame_.variables[list].loopsOver;
  for (Expression& test : loop.tests) {
    const ScopedAssign item(item_, loop.item.text);
    resolve(test);
  }
  resolve(loop.body);
  --frame_.variables[list].loopsOver;
  forgetFrom(known);
}

void Resolver::resolve(const Statement& /*statement*/, Repeat& loop) {
  resolve(loop.times);
  resolve(loop.isLeft);
  resolve(loop.condition);
  resolve(loop.body);
}

void Resolver::resolve(const Statement& /*statement*/, Say& say) {
  tree_.hasSay = true;
  for (auto& part : say.parts) {
    if (auto* value = std::get_if<Expression>(&part)) resolve(*value);
  }
}

bool Resolver::resolveTarget(Name& name, Assign::Sign sign) {
  const Variable* variable = bindToVariable(name);
  const bool hides = name.place.file != tree_.title.place.file && sign == Assign::Sign::Set;
  if (variable == nullptr && (hides || !declared_.contains(name.text))) {
    if (sign != Assign::Sign::Set && !frame_.setInEveryArm.contains(name.text)) refuseUnknown(name);
    if (sign != Assign::Sign::Set)
      hasMoreSurvivors_ |= survivors_[frame_.setInEveryArm.at(name.text)].insert(name.text).second;
    addVariable(name, Role::Plain);
    return true;
  }
  if (variable != nullptr && variable->loopsOver > 0 && variable->role != Role::Item)
    name.place.fail(
        "a 'for' is going through {}, so it cannot be replaced here; change its items, or use "
        "another variable",
        inQuotes(name.text));
  noteChange(name);
  return false;
}

void Resolver::noteChange(const Name& name) {
  const auto known = frame_.places.find(name.text);
  if (known == frame_.places.end() && !declared_.contains(name.text)) refuseUnknown(name);
  if (known == frame_.places.end())
    name.place.fail(
        "{0} is declared on {1}, and cannot change; copy it first, as in: {2}_left = {2}",
        inQuotes(name.text), lineOf(declared_.at(name.text)->place, name.place), name.text);
  const Variable& variable = frame_.variables[known->second];
  if (variable.role == Role::Counter)
    name.place.fail("only its 'for' changes {}; copy it to a variable", inQuotes(name.text));
  if (variable.role == Role::Item)
    name.place.fail(
        "{} is an item of a list that cannot change; copy the list to a variable first, as in: "
        "heroes = party, and go through that",
        inQuotes(name.text));
  if (variable.measure != nullptr) variable.measure->isUsed = true;
  for (const auto& [statement, slotsBefore] : frame_.open) {
    std::vector<Name>& changed = statement->changed;
    const auto place = std::ranges::lower_bound(changed, name.slot, {}, &Name::slot);
    if (name.slot < slotsBefore && (place == changed.end() || place->slot != name.slot))
      changed.insert(place, name);
  }
}

void Resolver::refuseUnread(const Identifier& name) const {
  Strings others;
  std::ranges::remove_copy(everyName_, std::back_inserter(others), name.text);
  const auto nearest = nearestName(name.text, others);
  name.place.fail("{} is never read; {}", inQuotes(name.text),
                  nearest ? fmt::format("did you mean '{}'?", *nearest)
                          : fmt::format("to report it, first write: measure {}", name.text));
}

}  // namespace oddsmith::language
