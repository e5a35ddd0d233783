// Records loops, and finds the ranges of their variables by interval analysis with widening.
//
// The engines need a range for each variable that holds in every pass. To find it, the loop's body
// is recorded with each variable as an unknown in its present range, and the recording is thrown
// away. The range of the variable's new value is joined to the old range, and this is repeated
// until no range grows, or once for each pass that the loop may take.
//
// A counter such as `rounds += 1` would grow by one each time, and need thousands of recordings.
// Widening avoids that. `deltaOf` follows the new value back through additions and selections to
// the old one, and so learns how much one pass can add. The range then grows at once by that amount
// times the loop's cap. If that gives an implausibly wide range, as when a variable adds to itself,
// the analysis starts again without widening.
//
// A similar walk back, through additions alone, serves `selectChanges`.

#include "oddsmith/program/recorder.hpp"

namespace oddsmith {
namespace {

/// How many instructions a walk back from one value may visit, over all its branches. A walk also
/// stops at any register below the one that it looks for, as they are numbered in order of making.
constexpr int maxNodesVisited = 200;

std::optional<Range> hullOf(std::optional<Range> a, std::optional<Range> b) {
  return a && b ? a->hull(*b) : a ? a : b;
}

}  // namespace

void Recorder::openScope(int passes) {
  scopes_.push_back({scopes_[open_.back()].runs * passes});
  open_.push_back(scopes_.size() - 1);
}

Block Recorder::closeScope() {
  Scope& scope = scopes_[open_.back()];
  open_.pop_back();
  scope.isOpen = false;
  return std::exchange(scope.block, {});
}

void Recorder::rehearse(int passes, const std::function<void()>& steps) {
  const ScopedAssign counted(steps_, steps_);  // They are no steps of a trial.
  openScope(passes);
  steps();
  closeScope();
}

Value Recorder::repeat(int cap, const std::vector<Carried>& state,
                       const std::function<Value()>& body) {
  Loop loop{.cap = cap};
  std::vector<const Carried*> changing;
  for (const Carried& each : state) {
    each.variable = within(each.variable, each.range.low, each.range.high);
    if (each.range.isSingle()) continue;
    changing.push_back(&each);
    loop.state.push_back({.initial = registerOf(each.variable)});
  }

  openScope(cap);
  for (std::size_t i = 0; i < changing.size(); ++i) {
    changing[i]->variable = fresh(changing[i]->range);
    loop.state[i].current = registerOf(changing[i]->variable);
  }
  loop.again = registerOf(truthOf(body()));
  for (std::size_t i = 0; i < changing.size(); ++i)
    loop.state[i].next = registerOf(changing[i]->variable);
  loop.body = closeScope();

  const Value passes = fresh({0, cap});
  loop.passes = passes.register_;
  for (const Carried& each : state)
    each.variable = each.range.isSingle() ? Value(each.range.low) : fresh(each.range);
  for (std::size_t i = 0; i < changing.size(); ++i)
    loop.state[i].result = registerOf(changing[i]->variable);
  append(std::move(loop));
  return passes;
}

/// Each step back uses one of `effort`. With none left, a value is known only by its own range.
Recorder::RangeDelta Recorder::deltaOf(Register value, Register base, int& effort) const {
  if (value == base) return {.relative = Range{0, 0}};
  const RangeDelta unrelated{.absolute = program_.ranges[value]};
  const std::optional<Compute>& made = definitions_[value].compute;
  if (!made || value < base || --effort < 0) return unrelated;

  const auto [a, b, c] = made->operands;
  if (made->op == Operator::Select) {
    const RangeDelta first = deltaOf(b, base, effort);
    const RangeDelta second = deltaOf(c, base, effort);
    return {hullOf(first.absolute, second.absolute), hullOf(first.relative, second.relative)};
  }
  if (made->op != Operator::Add && made->op != Operator::Subtract) return unrelated;
  for (const auto& [start, step] : {std::pair(a, b), std::pair(b, a)}) {
    RangeDelta delta = deltaOf(start, base, effort);
    for (std::optional<Range>* part : {&delta.absolute, &delta.relative}) {
      if (*part) *part = resultRange(made->op, **part, program_.ranges[step], {});
    }
    if (delta.relative) return delta;
    if (made->op == Operator::Subtract) break;
  }
  return unrelated;
}

/// Returns nothing if widening gave a range that is too wide to believe.
std::optional<std::vector<Range>> Recorder::findRanges(int cap,
                                                       const std::vector<Value*>& variables,
                                                       const std::function<Value()>& body,
                                                       bool widen) {
  constexpr Range plausible{-(1 << 24), 1 << 24};
  Values initial;
  std::vector<Range> ranges;
  ranges.reserve(variables.size());
  for (const Value* variable : variables) ranges.push_back(initial.emplace_back(*variable).range());

  bool hasGrown = true;
  for (int pass = 0; pass < cap && hasGrown; ++pass) {
    Registers before;
    Registers after;
    rehearse(cap, [&] {
      for (std::size_t i = 0; i < variables.size(); ++i) {
        *variables[i] = ranges[i].isSingle() ? initial[i] : fresh(ranges[i]);
        before.push_back(registerOf(*variables[i]));
      }
      body();
      for (const Value* variable : variables) after.push_back(registerOf(*variable));
    });

    hasGrown = false;
    bool isPlausible = true;
    for (std::size_t i = 0; i < variables.size(); ++i) {
      // With no effort the walk finds nothing, and so does not widen.
      int effort = widen && !ranges[i].isSingle() ? maxNodesVisited : 0;
      const RangeDelta delta = deltaOf(after[i], before[i], effort);
      const Range start = *hullOf(initial[i].range(), delta.absolute);
      const Range step = *hullOf(Range{0, 0}, delta.relative);
      const Range reached{start.low + cap * step.low, start.high + cap * step.high};
      isPlausible = isPlausible && (step.isSingle() || plausible.contains(reached));
      hasGrown = hasGrown || !ranges[i].contains(reached);
      ranges[i] = ranges[i].hull(reached);
      *variables[i] = initial[i];
    }
    if (!isPlausible) return std::nullopt;
  }
  return ranges;
}

Value Recorder::repeatInferringRanges(int cap, const std::vector<Value*>& variables,
                                      const std::function<Value()>& body) {
  auto ranges = findRanges(cap, variables, body, true);
  if (!ranges) ranges = findRanges(cap, variables, body, false);
  std::vector<Carried> state;
  for (std::size_t i = 0; i < variables.size(); ++i)
    state.push_back({*variables[i], ranges.value()[i]});
  return repeat(cap, state, body);
}

/// `value` less `base`, if it was made from that by adding and subtracting.
std::optional<Value> Recorder::offsetFrom(Register value, Register base, int& effort) {
  if (value == base) return 0;
  const std::optional<Compute> made = definitions_[value].compute;
  if (!made || value < base || --effort < 0) return std::nullopt;
  if (made->op != Operator::Add && made->op != Operator::Subtract) return std::nullopt;
  const auto [a, b, unused] = made->operands;
  if (const auto earlier = offsetFrom(a, base, effort))
    return Value::compute(made->op, *earlier, valueOf(b));
  const auto earlier = made->op == Operator::Add ? offsetFrom(b, base, effort) : std::nullopt;
  return earlier ? std::optional(*earlier + valueOf(a)) : std::nullopt;
}

Value Recorder::selectChanges(Value condition, Value ifTrue, Value ifFalse, Value base) {
  if (!condition.isConstant() && !base.isConstant()) {
    int effort = maxNodesVisited;
    const auto first = offsetFrom(registerOf(ifTrue), registerOf(base), effort);
    const auto second =
        first ? offsetFrom(registerOf(ifFalse), registerOf(base), effort) : std::nullopt;
    if (first && second) return base + select(condition, *first, *second);
  }
  return select(condition, ifTrue, ifFalse);
}

}  // namespace oddsmith
