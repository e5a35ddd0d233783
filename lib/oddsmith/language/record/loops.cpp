// Records `for`, which is unrolled, and `repeat`, which becomes a loop of the program.

#include "oddsmith/language/record/evaluator.hpp"

namespace oddsmith::language {

namespace {

/// A literal limit is only a safeguard. One that comes from an input or a roll is a rule.
bool isSafeguarded(const Repeat& loop) {
  return loop.condition && loop.times.type.constness == Constness::Literal;
}

}  // namespace

/// A pool that a `repeat` changes goes from pass to pass as a count for each face.
struct Evaluator::CarriedPool {
  std::size_t slot;
  dice::Pool::DieFaces faces{};
  Values counts{};
  Value size{};

  /// Returns whether it has faces that were not known.
  bool learnFacesOf(const dice::Pool& pool) {
    dice::Pool::DieFaces all;
    std::set_union(faces.begin(), faces.end(), pool.dieFaces().begin(), pool.dieFaces().end(),
                   std::back_inserter(all));
    return std::exchange(faces, std::move(all)).size() < faces.size();
  }

  /// A pool that has grown too large has already failed the run, and is emptied.
  void take(const dice::Pool& pool) {
    const Value fits = pool.size() <= maxPool;
    const Values all = pool.countsOf(faces);
    counts.resize(all.size());
    for (std::size_t i = 0; i < all.size(); ++i) counts[i] = min(select(fits, all[i], 0), maxPool);
    size = min(select(fits, pool.size(), 0), maxPool);
  }
};

void Evaluator::play(const Statement& statement, const For& loop) {
  const std::int64_t first = number(loop.first).constant();
  const std::int64_t last = number(loop.last).constant();
  for (std::int64_t counter = first; (last - counter) * loop.step >= 0; counter += loop.step) {
    const DepthGuard guard(session_.work, statement.place);
    const ScopedAssign inside(blocks_, blocks_ + 1);
    variables_[loop.counter.slot] = TypedValue::of(counter);
    tellHeading(loop.counter.text, counter);
    const ScopedAssign headed(isUnderHeading_, true);
    bringIntoScope(loop.counter, /*isCounter=*/true);
    play(loop.body);
    scope_.pop_back();
  }
  tellLoopEnd();
}

Value Evaluator::holds(const Repeat& loop) {
  const ScopedAssign test(isInTest_, true);
  return loop.condition ? truthOf(number(*loop.condition)) : 1;
}

bool Evaluator::recordPasses(const Statement& statement, const Repeat& loop, Value times,
                             std::vector<CarriedPool>& pools) {
  // A chooser must know how many passes are left, unless the limit is only a safeguard.
  const bool counts = !times.isConstant() || (hasChoices() && !isSafeguarded(loop));
  TypedValue left = TypedValue::of(times);
  const auto goesOn = [&] { return holds(loop) && left.value > 0; };
  const bool alwaysStarts = (active_ && goesOn()).isAlways(1);

  Value pass;
  std::vector<Value*> state{&fault_};
  if (counts) state.push_back(&left.value);
  if (isTelling()) state.push_back(&pass);
  for (const Name& name : statement.changed) state.push_back(&variables_[name.slot].value);
  for (CarriedPool& pool : pools) {
    pool.take(variables_[pool.slot].pool);
    for (Value& count : pool.counts) state.push_back(&count);
    state.push_back(&pool.size);
  }
  const auto restorePools = [&] {
    for (const CarriedPool& pool : pools)
      variables_[pool.slot].pool = dice::Pool::ofCounts(pools_, pool.faces, pool.counts, pool.size);
  };

  std::vector<CarriedPool> learnt = pools;
  bool hasMoreFaces = false;
  const ScopedAssign inLoop(loops_, loops_ + 1);
  const ScopedAssign inside(blocks_, blocks_ + 1);
  const std::size_t known = scope_.size();
  if (counts) scope_.push_back({"passes_left", &left});
  // The recorder's loops run once at least, so the first pass may have to be undone.
  trial_.repeatInferringRanges(static_cast<int>(times.range().high), state, [&] {
    restorePools();
    const Value happens = alwaysStarts ? 1 : active_ && goesOn();
    TypedValues values = changedBy(statement);
    playOnlyIf(happens, [&] {
      tellHeading("pass", pass += 1);
      const ScopedAssign headed(isUnderHeading_, true);
      play(loop.body);
    });
    for (std::size_t i = 0; i < values.size(); ++i)
      values[i] = merged(happens, variables_[statement.changed[i].slot], values[i], values[i]);
    setChanged(statement, values);
    for (CarriedPool& pool : pools) pool.take(variables_[pool.slot].pool);
    for (CarriedPool& pool : learnt) hasMoreFaces |= pool.learnFacesOf(variables_[pool.slot].pool);
    if (counts) left.value = deduct(left.value, 1);
    const Value again = active_ && goesOn();
    locate(statement.place);  // For the loop's results.
    return again;
  });
  scope_.resize(known);
  restorePools();
  pools = std::move(learnt);
  return hasMoreFaces;
}

void Evaluator::play(const Statement& statement, const Repeat& loop) {
  Value times = number(loop.times);
  refuseIf(times > maxPasses, loop.times.place, "a loop repeats 10,000 times at most");
  times = min(max(times, 0), maxPasses);
  if ((active_ && holds(loop) && times > 0).isAlways(0)) return;

  std::vector<CarriedPool> pools;
  for (const Name& name : statement.changed) {
    if (variables_[name.slot].kind == Kind::Dice)
      pools.emplace_back(CarriedPool{name.slot}).learnFacesOf(variables_[name.slot].pool);
  }
  // A pool may gain faces in the loop, and only recording it shows which.
  for (bool hasMoreFaces = !pools.empty(); hasMoreFaces;) {
    const ScopedAssign fault(fault_, fault_);
    const TypedValues before = changedBy(statement);
    trial_.rehearse(1, [&] { hasMoreFaces = recordPasses(statement, loop, times, pools); });
    setChanged(statement, before);
  }
  recordPasses(statement, loop, times, pools);
  for (const Name& name : statement.changed) trial_.name(variables_[name.slot].value, name.text);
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
