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

std::vector<Rolled> Recorder::rollHandful(const std::vector<std::pair<const Die*, Value>>& rolls,
                                          int most) {
  std::int64_t apart = 0;
  for (const auto& [die, count] : rolls) apart += count.range().high;
  const std::size_t handful = handfuls_++;
  std::vector<Rolled> rolled;
  Value first = 0;
  for (const auto& [die, wanted] : rolls) {
    const Value count = within(wanted, 0, most);
    const Value end = within(first + count, 0, most);
    rolled.push_back(roll(*die, count));
    if (apart > most && !count.isAlways(0))
      std::get<Roll>(open_.back().back()).share = {handful, registerOf(first), registerOf(end)};
    first = end;
  }
  return rolled;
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

Values Recorder::lookUp(std::shared_ptr<const LookupTable> table, const Values& keys,
                        const std::vector<LookupTable::Field>& fields) {
  Lookup lookup{.table = std::move(table)};
  for (std::size_t i = 0; i < keys.size(); ++i) {
    lookup.keys.push_back(registerOf(within(keys[i], 0, lookup.table->extents.at(i) - 1)));
  }
  Values answers;
  for (const LookupTable::Field& field : fields) {
    answers.push_back(field.most == 0 ? Value(0) : fresh({0, field.most}));
    if (field.most != 0) lookup.answers.push_back({answers.back().register_, field});
  }
  open_.back().emplace_back(std::move(lookup));
  return answers;
}

void Recorder::shortcut(const std::vector<Value*>& variables, Value key, Shortcut::Odds odds) {
  Shortcut shortcut{.key = registerOf(key), .odds = std::move(odds)};
  for (std::size_t i = 0; i < variables.size(); ++i) {
    Value& variable = *variables[i];
    if (variable.isConstant()) continue;
    const Register before = registerOf(variable);
    variable = fresh(variable.range());
    shortcut.parts.push_back({variable.register_, before, i});
  }
  open_.back().emplace_back(std::move(shortcut));
}

void Recorder::cutOffIf(Value reached, std::string verdict, std::string reason) {
  if (open_.size() > 1) throw std::logic_error("a limit cannot be checked inside a loop");
  if (!reached.isAlways(0))
    open_.back().emplace_back(Limit{registerOf(reached), std::move(verdict), std::move(reason)});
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

  const std::size_t firstInside = program_.ranges.size();
  open_.emplace_back();
  for (std::size_t i = 0; i < changing.size(); ++i) {
    changing[i]->variable = fresh(changing[i]->range);
    loop.state[i].current = registerOf(changing[i]->variable);
  }
  loop.again = registerOf(body());
  for (std::size_t i = 0; i < changing.size(); ++i)
    loop.state[i].next = registerOf(changing[i]->variable);
  loop.body = std::move(open_.back());
  open_.pop_back();
  std::fill(expired_.begin() + static_cast<std::ptrdiff_t>(firstInside), expired_.end(), true);

  const Value passes = fresh({0, cap});
  loop.passes = passes.register_;
  for (const Carried& each : state)
    each.variable = each.range.isSingle() ? Value(each.range.low) : fresh(each.range);
  for (std::size_t i = 0; i < changing.size(); ++i)
    loop.state[i].result = registerOf(changing[i]->variable);
  open_.back().emplace_back(std::move(loop));
  return passes;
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
