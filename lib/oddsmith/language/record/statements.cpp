#include "oddsmith/language/record/evaluator.hpp"

namespace oddsmith::language {
namespace {

/// The position of a word among a measure's own, or -1 if it is none of them.
Value outcomeOf(const Tree& game, const Declaration& measure, Value word) {
  Value outcome = -1;
  for (std::int64_t i = 0; i < std::ssize(measure.words); ++i)
    outcome = select(word == game.valueOf(measure.words[static_cast<std::size_t>(i)]), i, outcome);
  return outcome;
}

}  // namespace

void Evaluator::playGame() {
  const Tree& game = session_.game;
  variables_.resize(game.slots);
  trial_.askForScheduling();
  if (hasChoices() && session_.play != Play::Simple) trial_.expectChoices();
  for (const auto& item : game.items) std::visit([&](const auto& each) { play(each); }, item);
  for (const Declaration* measure : game.declared<MeasureDeclaration>()) {
    const Value value = variables_[measure->as<MeasureDeclaration>()->slot].value;
    trial_.measure(measure->name.text,
                   measure->words.empty() ? value : max(outcomeOf(game, *measure, value), 0));
  }
}

void Evaluator::play(const Declaration& declaration) {
  locate(declaration.place);
  const std::string& name = declaration.name.text;
  declaration.place.locating([&] {
    if (const auto* die = declaration.as<Sides>()) declare(declaration, *die);
    const auto* derived = declaration.as<DerivedDie>();
    if (derived != nullptr && derived->odds.namesDie()) {
      session_.dice.emplace(name, dieNamedBy(derived->odds)).first->second.name = name;
    } else if (derived != nullptr) {
      solvedDie(name, derived->odds);
    }
  });
  const auto* measure = declaration.as<MeasureDeclaration>();
  if (measure == nullptr) return;
  scope_.push_back({name, &variables_[measure->slot]});
  if (!declaration.words.empty())
    variables_[measure->slot] = {Kind::Word, session_.game.valueOf(declaration.words.front())};
}

void Evaluator::play(const Block& block) {
  const std::size_t known = scope_.size();
  for (const Statement& each : block) play(each);
  scope_.resize(known);
}

void Evaluator::play(const Statement& statement) {
  locate(statement.place);
  const DepthGuard guard(session_.work, statement.place);
  statement.place.locating(
      [&] { std::visit([&](const auto& node) { play(statement, node); }, statement.node); });
  if (trial_.mostSteps() > static_cast<double>(Recorder::maxRegisters))
    statement.place.fail(
        "with every die and every pass of its loops, a trial could take over {} steps by here, "
        "which is the limit; repeat fewer times",
        withThousands(Recorder::maxRegisters));
}

void Evaluator::playOnlyIf(Value condition, const std::function<void()>& steps) {
  if (condition.isAlways(0)) return;
  const ScopedAssign active(active_, active_ && condition);
  trial_.narratingIf(condition, steps);
}

void Evaluator::refuseIf(Value condition, const Place& place, std::string_view message) {
  const Value reached = condition && active_;
  if (reached.isAlways(0)) return;
  const Diagnostic fault = place.diagnostic(std::string(message));
  if (loops_ == 0) {
    if (reached.isAlways(1)) throw InputError(fault);
    return trial_.refuseIf(reached, fault);
  }
  auto known = std::ranges::find(faults_, fault);
  if (known == faults_.end()) known = faults_.insert(known, fault);
  fault_ = select(fault_ == 0 && reached, known - faults_.begin() + 1, fault_);
}

void Evaluator::play(const Statement& /*statement*/, const Assign& assign) {
  const Name& name = assign.target;
  const ScopedAssign target(target_, name.text);
  TypedValue now = evaluate(assign.value);
  const TypedValue before = assign.isFirst ? now : variables_[name.slot];
  if (before.kind == Kind::Number) now = TypedValue::of(now.number());
  if (name.declaration != nullptr && before.kind == Kind::Word) {
    const Strings& words = name.declaration->words;
    session_.work.steps += words.size();
    refuseIf(
        outcomeOf(session_.game, *name.declaration, now.value) < 0, assign.value.place,
        fmt::format("{} takes one of its own words: {}", inQuotes(name.text), listed(words, "or")));
  }
  if (assign.sign == Assign::Sign::Add) now.value = before.value + now.value;
  if (assign.sign == Assign::Sign::Subtract) now.value = before.value - now.value;
  trial_.name(now.value, name.text);
  tellAssignment(assign, now, before);
  variables_[name.slot] = std::move(now);
  if (assign.isFirst) bringIntoScope(name);
}

Evaluator::TypedValues Evaluator::changedBy(const Statement& statement) const {
  TypedValues values;
  for (const Name& name : statement.changed) values.push_back(variables_[name.slot]);
  session_.work.steps += values.size();
  return values;
}

void Evaluator::setChanged(const Statement& statement, const TypedValues& values) {
  for (std::size_t i = 0; i < values.size(); ++i) variables_[statement.changed[i].slot] = values[i];
}

TypedValue Evaluator::merged(Value condition, const TypedValue& ifTrue, const TypedValue& ifFalse,
                             const TypedValue& before) {
  return {before.kind, trial_.selectChanges(condition, ifTrue.value, ifFalse.value, before.value),
          dice::Pool::select(condition, ifTrue.pool, ifFalse.pool)};
}

void Evaluator::play(const Statement& statement, const If& choice) {
  const ScopedAssign inside(blocks_, blocks_ + 1);
  const TypedValues before = changedBy(statement);
  std::vector<std::pair<Value, TypedValues>> results;
  Value untaken = 1;
  for (auto arm = choice.arms.begin(); arm != choice.arms.end() && !untaken.isAlways(0); ++arm) {
    Value condition = 1;
    playOnlyIf(untaken, [&] {
      if (arm->condition) condition = truthOf(number(*arm->condition));
    });
    playOnlyIf(untaken && condition, [&] { play(arm->body); });
    results.emplace_back(condition, changedBy(statement));
    setChanged(statement, before);
    untaken = untaken && !condition;
  }
  TypedValues after = before;
  for (std::size_t i = 0; i < after.size(); ++i) {
    for (auto arm = results.rbegin(); arm != results.rend(); ++arm)
      after[i] = merged(arm->first, arm->second[i], after[i], before[i]);
  }
  setChanged(statement, after);
}

}  // namespace oddsmith::language
