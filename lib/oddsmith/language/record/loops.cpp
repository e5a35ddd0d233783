// Records `for`, which is unrolled, and `repeat`, which becomes a loop of the program.

#include "oddsmith/language/record/evaluator.hpp"

namespace oddsmith::language {

namespace {

/// A literal limit is only a safeguard. One that comes from an input or a roll is a rule.
bool isSafeguarded(const Repeat& loop) {
  return loop.condition && loop.times.type.constness == Constness::Literal;
}

}  // namespace

void Evaluator::play(const Statement& statement, const For& loop) {
  const Value first = number(loop.first);
  const Value last = number(loop.last);
  const Value low = loop.step > 0 ? first : last;
  const Value high = loop.step > 0 ? last : first;
  const Range all{low.range().low, high.range().high};
  for (std::int64_t pass = 0; pass < all.size(); ++pass) {
    const DepthGuard guard(session_.work, statement.place);
    const ScopedAssign inside(blocks_, blocks_ + 1);
    const std::int64_t counter = loop.step > 0 ? all.low + pass : all.high - pass;
    const TypedValue& shown = variables_[loop.counter.slot] = TypedValue::of(counter);
    scope_.push_back({.name = loop.counter.text, .value = &shown, .isCounter = true});
    playChangingIf(statement, low <= counter && high >= counter, [&] {
      tellHeading(loop.counter.text, shown);
      const ScopedAssign headed(isUnderHeading_, true);
      play(loop.body);
    });
    scope_.pop_back();
  }
  tellLoopEnd();
}

void Evaluator::play(const Statement& statement, const ForEach& loop) {
  const TypedValue list = evaluate(loop.list);
  for (std::size_t i = 0; i < list.items().size(); ++i) {
    const DepthGuard guard(session_.work, statement.place);
    const ScopedAssign inside(blocks_, blocks_ + 1);
    const TypedValue position = TypedValue::of(static_cast<std::int64_t>(i) + 1);
    variables_[loop.item.slot] = loop.isAlias ? position : list.items()[i];
    Value happens = list.isThere()[i];
    for (auto test = loop.tests.begin(); test != loop.tests.end() && !happens.isAlways(0); ++test)
      happens = happens && withIt(list.items()[i], happens, *test).number();
    scope_.push_back({.name = loop.item.text, .value = &position, .isCounter = true});
    playChangingIf(statement, happens, [&] {
      tellHeading(loop.item.text, list.items()[i]);
      const ScopedAssign headed(isUnderHeading_, true);
      play(loop.body);
    });
    scope_.pop_back();
  }
  tellLoopEnd();
}

Value Evaluator::holds(const Repeat& loop) {
  const ScopedAssign test(isInTest_, true);
  const Value stays = loop.isLeft ? !number(*loop.isLeft) : 1;
  const ScopedAssign needed(needed_, needed_ && stays);
  return loop.condition ? stays && number(*loop.condition) : stays;
}

bool Evaluator::recordPasses(const Statement& statement, const Repeat& loop, Value times,
                             std::vector<Carried>& carried) {
  // A chooser must know how many passes are left, unless the limit is only a safeguard.
  const bool counts = !times.isConstant() || (hasChoices() && !isSafeguarded(loop));
  TypedValue left = TypedValue::of(times);
  const auto goesOn = [&] {
    const ScopedAssign needed(needed_, needed_ && left.value > 0);
    return holds(loop) && left.value > 0;
  };
  const bool alwaysStarts = (active_ && goesOn()).isAlways(1);

  Value pass;
  std::vector<Value*> state{&fault_};
  if (counts) state.push_back(&left.value);
  if (isTelling()) state.push_back(&pass);
  for (Carried& each : carried) {
    each.take(variables_[each.slot]);
    for (Value& number : each.numbers) state.push_back(&number);
  }
  const auto restore = [&] {
    for (const Carried& each : carried) variables_[each.slot] = each.value(pools_);
  };

  std::vector<Carried> learnt = carried;
  bool hasGrown = false;
  const ScopedAssign inLoop(loops_, loops_ + 1);
  const ScopedAssign inside(blocks_, blocks_ + 1);
  const std::size_t known = scope_.size();
  if (counts) scope_.push_back({"passes_left", &left});
  // The recorder's loops run once at least, so the first pass may have to be undone.
  trial_.repeatInferringRanges(static_cast<int>(times.range().high), state, [&] {
    restore();
    playChangingIf(statement, alwaysStarts ? 1 : active_ && goesOn(), [&] {
      tellHeading("pass", TypedValue::of(pass += 1));
      const ScopedAssign headed(isUnderHeading_, true);
      play(loop.body);
    });
    for (Carried& each : carried) each.take(variables_[each.slot]);
    for (Carried& each : learnt) hasGrown |= each.learn(variables_[each.slot]);
    session_.work.steps += state.size();
    if (counts) left.value = deduct(left.value, 1);
    const Value again = active_ && goesOn();
    locate(statement.place);  // For the loop's results.
    return again;
  });
  scope_.resize(known);
  restore();
  if (hasGrown) carried = std::move(learnt);
  return hasGrown;
}

void Evaluator::play(const Statement& statement, const Repeat& loop) {
  Value times = number(loop.times);
  refuseIf(times > maxPasses, loop.times.place, "a loop repeats 10,000 times at most");
  times = min(max(times, 0), maxPasses);
  if (times.isAlways(0) || (active_ && holds(loop) && times > 0).isAlways(0)) return;

  std::vector<Carried> carried;
  bool mayGrow = false;
  for (std::size_t i = 0; i < statement.changed.size(); ++i) {
    const Type& type = statement.carried[i];
    TypedValue& variable = variables_[statement.changed[i].slot];
    variable = conformed(variable, type);
    carried.emplace_back(statement.changed[i].slot, variable);
    mayGrow |= type.kind != Kind::Number && type.kind != Kind::Word;
  }
  constexpr int mostRehearsals = 8;
  const bool hasPool = std::ranges::count(statement.carried, Kind::Dice, &Type::kind) > 0;
  for (int rehearsals = 0; mayGrow; ++rehearsals) {
    if (rehearsals == mostRehearsals && !hasPool)
      statement.place.fail(
          "a list gets longer, or a decimal gets more digits, with every pass of this 'repeat'; "
          "use a 'for', or round the decimal to a whole number of hundredths");
    const ScopedAssign fault(fault_, fault_);
    const TypedValues before = changedBy(statement);
    trial_.rehearse(1, [&] { mayGrow = recordPasses(statement, loop, times, carried); });
    setChanged(statement, before);
  }
  recordPasses(statement, loop, times, carried);
  for (std::size_t i = 0; i < carried.size(); ++i) {
    for (const Value& each : carried[i].numbers) {
      if (!statement.changed[i].isHidden() && statement.carried[i].kind != Kind::Dice)
        trial_.name(each, statement.changed[i].text);
    }
  }
  if (loops_ == 0) {
    for (std::int64_t i = 0; i < std::ssize(faults_); ++i)
      trial_.refuseIf(fault_ == i + 1, faults_[static_cast<std::size_t>(i)]);
    faults_.clear();
    fault_ = 0;
  }
  if (isSafeguarded(loop))
    refuseIf(holds(loop), statement.place,
             fmt::format("this loop can still be going after {}, so the figures would be wrong; "
                         "raise that number, or if the game itself stops there, make it an input, "
                         "or count the passes and test them after 'while'",
                         counted(times.range().high, "pass/passes")));
  tellLoopEnd();
}

}  // namespace oddsmith::language
