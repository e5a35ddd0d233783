#include "oddsmith/language/figures.hpp"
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
  const Tree& game = session_.game.tree;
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
  const Overloaded playNode{
      [&](const Sides& die) { declare(declaration, die); },
      [&](const DerivedDie& die) { declare(declaration, die); },
      [&](const FigureDeclaration& figure) { fixPartsOf(declaration, figure.formula); },
      [&](const MeasureDeclaration& measure) {
        scope_.push_back({declaration.name.text, &variables_[measure.slot]});
        if (!declaration.words.empty())
          variables_[measure.slot] = {Kind::Word, session_.wordFor(declaration.words.front())};
      },
      [](const auto& /*other*/) {}};
  declaration.place.locating([&] { std::visit(playNode, declaration.node); });
}

void Evaluator::fixPartsOf(const Declaration& figure, const Expression& formula) {
  if (!formula.hasStatistic)
    return trial_.fix(fixedPartName(figure, formula),
                      evaluate(formula).fraction().reduced().unit.value());
  for (const Expression* part : formula.operands()) fixPartsOf(figure, *part);
}

void Evaluator::play(const Block& block) {
  const std::size_t known = scope_.size();
  for (const Statement& each : block) play(each);
  scope_.resize(known);
}

void Evaluator::play(const Statement& statement) {
  locate(statement.place);
  const DepthGuard guard(session_.work, statement.place);
  for (const Name& name : statement.introduced) variables_[name.slot] = {Kind::Unset};
  statement.place.locating([&] {
    std::visit(Overloaded{[](const Exit& /*lowered*/) {},
                          [&](const auto& node) { play(statement, node); }},
               statement.node);
  });
  for (const Name& name : statement.introduced) bringIntoScope(name);
  constexpr std::uint64_t mostStepsInATrial = 20'000'000;
  if (trial_.mostSteps() > static_cast<double>(mostStepsInATrial))
    statement.place.fail(
        "with every die and every pass of its loops, a trial could take over {} steps by here, "
        "which is the limit; repeat fewer times",
        withThousands(mostStepsInATrial));
}

void Evaluator::bringIntoScope(const Name& name, const Type* type) {
  if (!name.isHidden()) scope_.push_back({name.text, &variables_[name.slot], type});
}

void Evaluator::playOnlyIf(Value condition, const std::function<void()>& steps) {
  if (condition.isAlways(0)) return;
  const ScopedAssign active(active_, active_ && condition);
  trial_.narratingIf(condition, steps);
}

void Evaluator::playChangingIf(const Statement& statement, Value condition,
                               const std::function<void()>& steps) {
  if (condition.isConstant()) return playOnlyIf(condition, steps);
  TypedValues values = changedBy(statement);
  playOnlyIf(condition, steps);
  for (std::size_t i = 0; i < values.size(); ++i)
    values[i] =
        merged(trial_, condition, variables_[statement.changed[i].slot], values[i], values[i]);
  setChanged(statement, values);
}

void Evaluator::refuseIf(Value condition, const Place& place, std::string_view message) {
  const Value reached = condition && active_ && needed_;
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
  const Name& name = assign.variable();
  const ScopedAssign target(target_, name.isHidden() ? "" : name.text);
  const TypedValue given = stored(assign.value, assign.held);
  if (name.declaration != nullptr && given.kind == Kind::Word) {
    const Strings& words = name.declaration->words;
    session_.work.steps += words.size();
    refuseIf(
        outcomeOf(session_.game.tree, *name.declaration, given.value) < 0, assign.value.place,
        fmt::format("{} takes one of its own words: {}", inQuotes(name.text), listed(words, "or")));
  }
  const auto change = [&](const TypedValue& old) {
    TypedValue now = given;
    const bool adds = assign.sign == Assign::Sign::Add;
    if (assign.sign != Assign::Sign::Set && assign.result.kind == Kind::Decimal) {
      now = TypedValue::of(old.fraction() + (adds ? given.fraction() : -given.fraction()));
    } else if (assign.sign != Assign::Sign::Set) {
      now = TypedValue::of(adds ? old.number() + given.number() : old.number() - given.number());
    }
    if (!name.isHidden()) trial_.name(now.value, name.text);
    return now;
  };
  Steps steps;
  if (assign.target.as<Name>() == nullptr) rootOf(assign.target, steps);
  TypedValue& variable = variables_[name.slot];
  const TypedValue before = std::exchange(variable, changedAt(variable, steps, change));
  tellAssignment(assign, before, steps);
  if (assign.isFirst) bringIntoScope(name, &assign.result);
}

Evaluator::TypedValues Evaluator::changedBy(const Statement& statement) const {
  TypedValues values;
  for (const Name& name : statement.changed) {
    const TypedValue& value = values.emplace_back(variables_[name.slot]);
    session_.work.steps += 1 + value.items().size() / 10;
  }
  return values;
}

void Evaluator::setChanged(const Statement& statement, const TypedValues& values) {
  for (std::size_t i = 0; i < values.size(); ++i) variables_[statement.changed[i].slot] = values[i];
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
      after[i] = merged(trial_, arm->first, arm->second[i], after[i], before[i]);
  }
  setChanged(statement, after);
}

}  // namespace oddsmith::language
