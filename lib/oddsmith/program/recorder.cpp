#include "oddsmith/program/recorder.hpp"

#include <algorithm>

#include "oddsmith/program/verify.hpp"
#include "oddsmith/support/errors.hpp"
#include "oddsmith/support/text.hpp"

namespace oddsmith {

Roll& Rolled::roll() const { return std::get<Roll>(recorder_->scopes_[scope_].block.at(index_)); }

Value Rolled::count(const std::vector<std::string_view>& faces) const {
  if (dice_.isAlways(0)) return 0;
  const std::vector<std::string_view>& sides = roll().die->sides;
  std::vector<Roll::Score> scores;
  for (std::uint32_t side = 0; side < sides.size(); ++side) {
    if (std::ranges::find(faces, sides[side]) != faces.end()) scores.push_back({side, 1});
  }
  return total(std::move(scores));
}

Value Rolled::total(std::vector<Roll::Score> scores) const {
  if (dice_.isAlways(0) || scores.empty()) return 0;
  const auto [least, most] = std::ranges::minmax(scores, {}, &Roll::Score::amount);
  Range each{least.amount, most.amount};
  if (scores.size() < roll().weights.size()) each = each.hull({0, 0});
  if (each.isSingle()) return dice_ * each.low;
  const Range range = resultRange(Operator::Multiply, dice_.range(), each, {});
  requireFits(range);

  const Value result = recorder_->freshIn(scope_, range);
  recorder_->steps_ += recorder_->scopes_[scope_].runs * static_cast<double>(dice_.range().high) *
                       std::max(0.25, static_cast<double>(scores.size()) / 50);
  roll().counters.push_back({recorder_->registerOf(result), std::move(scores)});
  return result;
}

Recorder::Recorder(Use use) : use_(use), narrating_(use == Use::Explaining) {}

bool Recorder::isFor(Use use) {
  if (hasChoices_) return use == Use::Solving;
  program_.isEngineSpecific = true;
  return use_ == use;
}

Value Recorder::freshIn(std::size_t scope, Range range) {
  if (program_.ranges.size() == maxRegisters) {
    throw OverBudget("one trial of this scenario takes more than {} steps, which is the limit",
                     withThousands(maxRegisters));
  }
  program_.ranges.push_back(range);
  definitions_.push_back({scope});
  return {*this, static_cast<Register>(program_.ranges.size() - 1), range};
}

bool Recorder::canUse(const Value& value) const {
  return value.isConstant() ||
         (value.recorder_ == this && scopes_[definitions_[value.register_].scope].isOpen);
}

Register Recorder::registerOf(const Value& value) {
  if (value.isConstant()) {
    const auto [entry, isNew] = constants_.try_emplace(value.range().low);
    if (isNew) entry->second = freshIn(0, value.range()).register_;
    return entry->second;
  }
  if (!canUse(value))
    throw std::logic_error("a value is used outside the loop pass or the trial that it belongs to");
  return value.register_;
}

Value Recorder::valueOf(Register name) {
  const Range range = program_.ranges[name];
  return range.isSingle() ? Value(range.low) : Value(*this, name, range);
}

void Recorder::append(Instruction instruction) {
  Scope& scope = scopes_[open_.back()];
  steps_ += scope.runs;
  scope.block.push_back(std::move(instruction));
}

Value Recorder::compute(Operator op, const std::array<Value, 3>& operands, Range range) {
  const std::array names{registerOf(operands[0]), registerOf(operands[1]), registerOf(operands[2])};
  const auto [entry, isNew] = computed_.try_emplace({op, names});
  if (isNew || !canUse(valueOf(entry->second))) {
    entry->second = fresh(range).register_;
    append(definitions_.back().compute.emplace(Compute{op, entry->second, names}));
  }
  return {*this, entry->second, range};
}

Rolled Recorder::roll(const Die& die, Value count) {
  const Rolled rolled = roll(std::vector<double>(die.sides.size(), 1), count);
  if (!rolled.dice_.isAlways(0)) {
    rolled.roll().die = &die;
    rolled.roll().narrated = registerOf(narrating_);
  }
  return rolled;
}

Rolled Recorder::roll(std::vector<double> weights, Value count) {
  constexpr double unevenDie = 100;  // It is rolled one trial at a time.
  count = within(count, 0, Roll::maxCount);
  const Scope& scope = scopes_[open_.back()];
  if (!count.isAlways(0)) {
    Roll roll{.weights = std::move(weights), .count = registerOf(count), .narrated = registerOf(0)};
    steps_ +=
        scope.runs * static_cast<double>(count.range().high) * (roll.isEven() ? 1 : unevenDie);
    append(std::move(roll));
  }
  return {*this, count, open_.back(), scope.block.size() - 1};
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
    if (apart > most && !rolled.back().dice_.isAlways(0))
      rolled.back().roll().share = {handful, registerOf(first), registerOf(end)};
    first = end;
  }
  return rolled;
}

Value Recorder::uniform(std::int64_t low, std::int64_t high) {
  if (low == high) return low;
  Values* alike = nullptr;
  if (shared_ != nullptr && shared_->scope == open_.back()) {
    alike = &shared_->rolled[{low, high}];
    if (const std::size_t next = shared_->used[{low, high}]++; next < alike->size())
      return (*alike)[next];
  }
  const Value result = fresh({low, high});
  append(Uniform{result.register_});
  if (alike != nullptr) alike->push_back(result);
  return result;
}

void Recorder::eitherOf(std::size_t count, const std::function<void(std::size_t)>& step) {
  // The exact solver does better if each step's dice are done with before the next.
  SharedDice dice{open_.back()};
  const ScopedAssign sharing(shared_, count > 1 && isFor(Use::Simulating) ? &dice : nullptr);
  for (std::size_t i = 0; i < count; ++i) {
    dice.used.clear();
    step(i);
  }
}

Value Recorder::chance(double probability) {
  if (probability <= 0 || probability >= 1) return probability >= 1;
  const Value result = fresh({0, 1});
  append(Chance{result.register_, probability});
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
  append(std::move(lookup));
  return answers;
}

void Recorder::knownDistribution(const std::vector<Value*>& variables, Value key,
                                 KnownDistribution::Odds odds) {
  KnownDistribution known{.key = registerOf(key), .odds = std::move(odds)};
  for (std::size_t i = 0; i < variables.size(); ++i) {
    Value& variable = *variables[i];
    if (variable.isConstant()) continue;
    const Register before = registerOf(variable);
    variable = fresh(variable.range());
    known.parts.push_back({variable.register_, before, i});
  }
  append(std::move(known));
}

Value Recorder::withKnownOdds(Value value, Value key, std::function<Outcomes(int key)> oddsAt) {
  if (value.isConstant()) return value;
  const auto known = std::make_shared<std::map<int, Outcomes>>();
  knownDistribution({&value}, key, [known, oddsAt = std::move(oddsAt)](int at) -> const Outcomes& {
    if (!known->contains(at)) known->emplace(at, oddsAt(at));
    return known->at(at);
  });
  return value;
}

void Recorder::addLimit(Value reached, std::string verdict, Diagnostic reason) {
  if (open_.size() > 1) throw std::logic_error("a limit cannot be checked inside a loop");
  if (!reached.isAlways(0))
    append(Limit{registerOf(truthOf(reached)), std::move(verdict), std::move(reason)});
}

void Recorder::measure(std::string_view name, Value value, std::int64_t unit) {
  if (captured_ != nullptr) {
    captured_->emplace(name, value * unit);
    return;
  }
  if (open_.size() > 1) throw std::logic_error("a measure cannot be taken inside a loop");
  if (program_.measures.size() == Program::maxMeasures)
    throw InputError("a question has {} measures and joint statistics at most",
                     Program::maxMeasures);
  append(Measure{program_.measures.size(), registerOf(value)});
  program_.measures.push_back({std::string(name), unit});
  measured_.push_back(value);
}

void Recorder::measure(std::string_view name, Value packed, Packing packing) {
  measure(name, packed);
  program_.measures.back().packing = packing;
}

void Recorder::measure(std::string_view name, Value packed, std::vector<Digit> digits) {
  measure(name, packed);
  program_.measures.back().digits = std::move(digits);
}

std::map<std::string, Value> Recorder::measuresOf(const std::function<void()>& rules) {
  std::map<std::string, Value> measures;
  const ScopedAssign capturing(captured_, &measures);
  rules();
  return measures;
}

std::optional<Value> Recorder::measured(std::string_view name) const {
  const auto found = measuredInSteps(name);
  return found ? std::optional(found->first * found->second) : std::nullopt;
}

std::optional<std::pair<Value, std::int64_t>> Recorder::measuredInSteps(
    std::string_view name) const {
  for (std::size_t i = 0; i < measured_.size(); ++i) {
    if (program_.measures[i].name == name)
      return std::pair(measured_[i], program_.measures[i].unit);
  }
  return std::nullopt;
}

void Recorder::say(Value condition, std::string_view pattern,
                   const std::vector<Phrase>& arguments) {
  if (narrating_.isAlways(0) || condition.isAlways(0)) return;
  Narrate line{registerOf(narrating_ && condition), std::string(pattern), {}};
  for (const Phrase& argument : arguments) {
    std::visit(
        Overloaded{[&](const Value& value) { line.arguments.emplace_back(registerOf(value)); },
                   [&](const std::string& text) { line.arguments.emplace_back(text); },
                   [&](const Computed& text) {
                     Narrate::Computed told{.textOf = text.textOf};
                     for (const Value& value : text.values)
                       told.values.push_back(registerOf(value));
                     line.arguments.emplace_back(std::move(told));
                   },
                   [&](const List& list) {
                     Narrate::List counts;
                     for (const auto& [name, count] : list)
                       counts.emplace_back(name, registerOf(count));
                     line.arguments.emplace_back(std::move(counts));
                   }},
        argument);
  }
  append(std::move(line));
}

void Recorder::locate(const std::string& file, int line) {
  auto known = std::ranges::find(origins_.files, file);
  if (known == origins_.files.end()) known = origins_.files.insert(known, file);
  origins_.lines[nextRegister()] = {static_cast<std::size_t>(known - origins_.files.begin()), line};
}

void Recorder::name(Value value, const std::string& name) {
  if (!value.isConstant()) origins_.names.emplace(value.register_, name);
}

Program Recorder::finish() {
  if (!origins_.files.empty()) {
    origins_.lines[nextRegister()] = {};
    program_.origins = std::make_shared<Origins>(std::move(origins_));
  }
  program_.instructions = std::move(scopes_.front().block);
  verify(program_);
  return std::move(program_);
}

}  // namespace oddsmith
