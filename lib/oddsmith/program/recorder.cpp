#include "oddsmith/program/recorder.hpp"

#include <algorithm>

#include "oddsmith/support/errors.hpp"
#include "oddsmith/support/text.hpp"

namespace oddsmith {

Value Rolled::count(const std::vector<std::string_view>& faces) const {
  if (dice_.isAlways(0) || faces.empty()) return 0;
  auto& roll = std::get<Roll>(recorder_->open_.at(depth_).at(index_));
  Roll::Counter counter{};
  std::ranges::transform(roll.die->sides, counter.counts.begin(), [&](std::string_view face) {
    return std::ranges::find(faces, face) != faces.end();
  });
  const Value result = recorder_->fresh({0, dice_.range().high});
  counter.result = recorder_->registerOf(result);
  roll.counters.push_back(counter);
  return result;
}

Recorder::Recorder(Narration narration) : open_(1), narrating_(narration == Narration::On) {}

Value Recorder::fresh(Range range) {
  if (program_.ranges.size() == maxRegisters) {
    throw OverBudget("one trial of this scenario takes more than {} steps, which is the limit",
                     withThousands(maxRegisters));
  }
  program_.ranges.push_back(range);
  expired_.push_back(false);
  return {*this, static_cast<Register>(program_.ranges.size() - 1), range};
}

Register Recorder::registerOf(const Value& value) {
  if (value.isConstant()) {
    const auto [entry, isNew] = constants_.try_emplace(value.range().low);
    if (isNew) entry->second = fresh(value.range()).register_;
    return entry->second;
  }
  if (value.recorder_ != this || expired_[value.register_]) {
    throw std::logic_error("a value is used outside the loop pass or the trial that it belongs to");
  }
  return value.register_;
}

Value Recorder::compute(Operator op, const std::array<Value, 3>& operands, Range range) {
  const std::array names{registerOf(operands[0]), registerOf(operands[1]), registerOf(operands[2])};
  const auto [entry, isNew] = computed_.try_emplace({op, names});
  if (isNew || expired_[entry->second]) {
    entry->second = fresh(range).register_;
    open_.back().emplace_back(Compute{op, entry->second, names});
  }
  return {*this, entry->second, range};
}

Rolled Recorder::roll(const Die& die, Value count) {
  count = within(count, 0, Roll::maxCount);
  if (!count.isAlways(0)) {
    open_.back().emplace_back(Roll{.die = &die,
                                   .sides = static_cast<int>(die.sides.size()),
                                   .count = registerOf(count),
                                   .narrated = registerOf(narrating_)});
  }
  return {*this, count, open_.size() - 1, open_.back().size() - 1};
}

Value Recorder::uniform(std::int64_t low, std::int64_t high) {
  if (low == high) return low;
  const Value result = fresh({low, high});
  open_.back().emplace_back(Uniform{result.register_});
  return result;
}

Value Recorder::chance(double probability) {
  if (probability <= 0 || probability >= 1) return probability >= 1;
  const Value result = fresh({0, 1});
  open_.back().emplace_back(Chance{result.register_, probability});
  return result;
}

Values Recorder::lookUp(std::shared_ptr<const Table> table, const Values& keys,
                        const std::vector<Table::Field>& fields) {
  Lookup lookup{.table = std::move(table)};
  for (std::size_t i = 0; i < keys.size(); ++i) {
    lookup.keys.push_back(registerOf(within(keys[i], 0, lookup.table->extents.at(i) - 1)));
  }
  Values answers;
  for (const Table::Field& field : fields) {
    answers.push_back(field.most == 0 ? Value(0) : fresh({0, field.most}));
    if (field.most != 0) lookup.answers.push_back({answers.back().register_, field});
  }
  open_.back().emplace_back(std::move(lookup));
  return answers;
}

Values Recorder::shortcut(Values values, Value key, Shortcut::Odds odds) {
  Shortcut shortcut{.key = registerOf(key), .odds = std::move(odds)};
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (values[i].isConstant()) continue;
    const Register value = registerOf(values[i]);
    values[i] = fresh(values[i].range());
    shortcut.parts.push_back({values[i].register_, value, i});
  }
  open_.back().emplace_back(std::move(shortcut));
  return values;
}

void Recorder::cutOffIf(Value reached, std::string verdict, std::string reason) {
  if (open_.size() > 1) throw std::logic_error("a limit cannot be checked inside a loop");
  if (!reached.isAlways(0))
    open_.back().emplace_back(Limit{registerOf(reached), std::move(verdict), std::move(reason)});
}

Recorder::LoopEnd Recorder::repeat(int cap, const std::vector<Carried>& state,
                                   const std::function<Pass(const Values&)>& body) {
  Values initial;
  for (const auto& [start, range] : state) initial.push_back(within(start, range.low, range.high));

  const std::size_t firstInside = program_.ranges.size();
  open_.emplace_back();
  Values current;
  for (const Carried& carried : state) {
    current.push_back(carried.range.isSingle() ? Value(carried.range.low) : fresh(carried.range));
  }
  const Pass pass = body(current);

  Loop loop{.again = registerOf(pass.again), .cap = cap};
  for (std::size_t i = 0; i < state.size(); ++i) {
    if (current[i].isConstant()) continue;
    loop.state.push_back({.initial = registerOf(initial[i]),
                          .current = registerOf(current[i]),
                          .next = registerOf(pass.state.at(i))});
  }
  loop.body = std::move(open_.back());
  open_.pop_back();
  std::fill(expired_.begin() + static_cast<std::ptrdiff_t>(firstInside), expired_.end(), true);

  LoopEnd end{.passes = fresh({0, cap})};
  loop.passes = end.passes.register_;
  auto carried = loop.state.begin();
  for (const Value& part : current) {
    end.state.push_back(part.isConstant() ? part : fresh(part.range()));
    if (!part.isConstant()) (carried++)->result = end.state.back().register_;
  }
  open_.back().emplace_back(std::move(loop));
  return end;
}

void Recorder::measure(std::string_view name, Value value, std::int64_t unit) {
  if (open_.size() > 1) throw std::logic_error("a measure cannot be taken inside a loop");
  open_.back().emplace_back(Measure{program_.measures.size(), registerOf(value)});
  program_.measures.push_back({std::string(name), unit});
}

void Recorder::say(Value condition, std::string_view pattern,
                   const std::vector<Phrase>& arguments) {
  if (narrating_.isAlways(0) || condition.isAlways(0)) return;
  Narrate line{registerOf(narrating_ && condition), std::string(pattern), {}};
  for (const Phrase& argument : arguments) {
    std::visit(
        Overloaded{[&](const Value& value) { line.arguments.emplace_back(registerOf(value)); },
                   [&](const std::string& text) { line.arguments.emplace_back(text); }},
        argument);
  }
  open_.back().emplace_back(std::move(line));
}

Program Recorder::finish() {
  program_.instructions = std::move(open_.front());
  return std::move(program_);
}

}  // namespace oddsmith
