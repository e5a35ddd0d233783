#include "oddsmith/engines/simulation/runner.hpp"

#include <algorithm>

#include "oddsmith/engines/simulation/circuit/lower.hpp"
#include "oddsmith/engines/simulation/circuit/roll_loops.hpp"

namespace oddsmith::sliced {

namespace {

constexpr std::chrono::milliseconds graceForChunk{250};
constexpr std::chrono::milliseconds graceForBatch{600};

/// In gates, roughly. Some steps go one trial at a time.
std::uint64_t workOf(const Step& step) {
  constexpr std::uint64_t perRandomPlane = 4;
  constexpr std::uint64_t perScalarStep = batchSize / 2;
  return std::visit(
      Overloaded{[](const Stretch& stretch) -> std::uint64_t { return stretch.gates.size(); },
                 [&](const Draw& draw) {
                   return draw.kind == Draw::Kind::Side
                              ? perScalarStep * step.writes.size() / draw.width
                              : perRandomPlane * step.writes.size();
                 },
                 [&](const Gather&) { return perScalarStep; },
                 [](const auto&) -> std::uint64_t { return 1; }},
      step.action);
}

}  // namespace

Prepared::Prepared(const Program& pruned, const Kernels& chosen, std::uint64_t trials)
    : kernels(chosen),
      program(withLargeRollsInLoops(pruned)),
      schedule(scheduleOf(lower(program, trials))),
      costs(LoopCosts::of(schedule.steps)) {
  for (const Step& step : schedule.steps) {
    work.push_back(workOf(step));
    hasLoop = hasLoop || std::holds_alternative<EndLoop>(step.action);
  }
  const std::uint64_t repayCompiling = hasLoop ? 30'000 : 200'000;
  if (kernels.vectors && trials >= repayCompiling)
    code = MachineCode::compile(schedule.steps, schedule.rows, *kernels.vectors);
}

Runner::Runner(const Prepared& prepared, const JobControl& control)
    : prepared_(prepared),
      kernels_(prepared.kernels),
      rows_(prepared.schedule.rows + MachineCode::workingRows),
      control_(control.silent()) {
  rows_[onesNode].words.fill(~std::uint64_t{0});
  rows_[startingNode] = rows_[onesNode];
  for (const Step& step : prepared.schedule.steps) {
    if (const auto* count = std::get_if<Count>(&step.action)) tallies_.emplace_back(count->offset);
  }
  isScattered_.resize(tallies_.size());
}

std::uint64_t Runner::run(std::uint64_t seed, std::uint64_t trials) {
  DiceSource dice(seed);
  Restarts restarts(kernels_, prepared_.costs, trials);
  while (true) {
    if (isStoppedFor(graceForChunk)) restarts.wantNoMore();
    if (restarts.isDone()) return restarts.counted();
    if (prepared_.hasLoop) {
      restarts.start(rows_[startingNode]);
    } else {
      restarts.startAndFinish(rows_[countedNode]);
    }
    runFrom(0, dice, restarts);
  }
}

bool Runner::isStoppedFor(std::chrono::milliseconds time) {
  if (!control_.stopped()) return false;
  const auto now = std::chrono::steady_clock::now();
  if (!stoppedAt_) stoppedAt_ = now;
  return now - *stoppedAt_ >= time;
}

std::size_t Runner::runFrom(std::size_t first, DiceSource& dice, Restarts& restarts) {
  const std::vector<Step>& steps = prepared_.schedule.steps;
  const std::vector<MachineCode::Function>& compiled = prepared_.code.functions;
  Plane* rows = rows_.data();
  int passes = 0;
  for (std::size_t at = first; at < steps.size(); ++at) {
    const Step& step = steps[at];
    work_ += prepared_.work[at];
    if (const auto* stretch = std::get_if<Stretch>(&step.action)) {
      compiled.empty() ? kernels_.runGates(rows, stretch->gates) : compiled[at](rows);
    } else if (const auto* draw = std::get_if<Draw>(&step.action)) {
      kernels_.draw(rows, step.writes, *draw, rows[step.reads.front()], dice);
    } else if (const auto* loop = std::get_if<EndLoop>(&step.action)) {
      Plane& going = rows[step.reads.front()];
      if (loop->isMain && !restarts.takesAnotherPass(going, loop->cap)) {
        restarts.finish(going, rows[countedNode]);
        return at;
      }
      if (!loop->isMain && (++passes == loop->cap || !kernels_.anyOf(going))) return at;
      if (isStoppedFor(graceForBatch)) throw Interrupted();
      at = first - 1;
    } else if (const auto* check = std::get_if<Check>(&step.action)) {
      if (!kernels_.anyOf(rows[step.reads.front()])) continue;
      if (check->limit != nullptr) check->limit->raise();
      throw RangeViolation();
    } else if (const auto* measure = std::get_if<Count>(&step.action)) {
      count(*measure, step);
    } else if (const auto* lookup = std::get_if<Gather>(&step.action)) {
      gather(*lookup, step);
    } else {
      at = runFrom(at + 1, dice, restarts);
    }
  }
  return steps.size();
}

void Runner::gather(const Gather& gather, const Step& step) {
  // A trial that has broken a promise, or has left its loop, may point past the last cell.
  const std::uint32_t* cells = gather.table->cells.data();
  const auto last = static_cast<std::uint32_t>(gather.table->cells.size() - 1);
  const auto cellAt = [=](std::uint64_t index) -> std::uint64_t {
    return cells[std::min(static_cast<std::uint32_t>(index), last)];
  };
  kernels_.unslice(rows_.data(), step.reads, numbers_);
  for (Plane& plane : numbers_) {
    for (std::uint64_t& pair : plane.words) pair = cellAt(pair) | cellAt(pair >> 32U) << 32U;
  }
  kernels_.slice(rows_.data(), step.writes, gather.mask, numbers_);
}

void Runner::count(const Count& count, const Step& step) {
  Tally& tally = tallies_[count.measure];
  Kernels::Rows number = step.reads;
  constexpr std::size_t narrow = 8;
  while (number.size() > narrow && !kernels_.anyOf(rows_[number.back()]))
    number = number.first(number.size() - 1);
  if (number.size() <= Tally::widestDense && !isScattered_[count.measure]) {
    constexpr std::size_t mostGroups = 64;  // Past these, going one trial at a time is quicker.
    const std::size_t groups =
        kernels_.count(rows_.data(), number, tally.counts(std::max<std::size_t>(number.size(), 3)));
    if (groups > mostGroups) isScattered_[count.measure] = true;
    return;
  }

  kernels_.unslice(rows_.data(), number, numbers_);
  for (std::size_t word = 0; word < Plane::size; ++word) {
    for (std::uint64_t left = rows_[countedNode].words[word]; left != 0; left &= left - 1) {
      const auto lane = static_cast<unsigned>(std::countr_zero(left));
      tally.add(static_cast<std::uint32_t>(numbers_[lane % 32].words[word] >> (lane & 32U)));
    }
  }
  std::size_t values = 0;
  for (const Tally& each : tallies_) values += each.sparseValues();
  requireFewValuesInAll(values);
}

}  // namespace oddsmith::sliced
