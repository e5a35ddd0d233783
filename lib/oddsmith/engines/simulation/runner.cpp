#include "oddsmith/engines/simulation/runner.hpp"

#include <algorithm>

#include "oddsmith/engines/simulation/circuit/lower.hpp"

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
                   return draw.die ? perScalarStep * step.writes.size() / draw.width
                                   : perRandomPlane * step.writes.size();
                 },
                 [&](const Gather&) { return perScalarStep; },
                 [](const auto&) -> std::uint64_t { return 1; }},
      step.action);
}

}  // namespace

Prepared::Prepared(const Program& program, const Kernels& chosen, std::uint64_t trials)
    : kernels(chosen), schedule(scheduleOf(lower(program, trials))) {
  constexpr std::uint64_t repayCompiling = 200'000;
  for (const Step& step : schedule.steps) work.push_back(workOf(step));
  if (kernels.vectors && trials >= repayCompiling)
    code = MachineCode::compile(schedule.steps, schedule.rows, *kernels.vectors);
}

Runner::Runner(const Prepared& prepared, const JobControl& control)
    : prepared_(prepared),
      kernels_(prepared.kernels),
      rows_(prepared.schedule.rows + MachineCode::workingRows),
      control_(control.silent()) {
  rows_[onesNode].words.fill(~std::uint64_t{0});
  for (const Step& step : prepared.schedule.steps) {
    if (const auto* count = std::get_if<Count>(&step.action))
      tallies_.emplace_back(count->offset, std::max<std::size_t>(step.reads.size(), 3));
  }
}

std::uint64_t Runner::run(std::uint64_t seed, std::uint64_t trials) {
  DiceSource dice(seed);
  std::uint64_t done = 0;
  for (; done < trials && !isStoppedFor(graceForChunk); done += counted_) {
    countFirst(static_cast<std::size_t>(std::min<std::uint64_t>(trials - done, batchSize)));
    runFrom(0, dice);
  }
  return done;
}

bool Runner::isStoppedFor(std::chrono::milliseconds time) {
  if (!control_.stopped()) return false;
  const auto now = std::chrono::steady_clock::now();
  if (!stoppedAt_) stoppedAt_ = now;
  return now - *stoppedAt_ >= time;
}

void Runner::countFirst(std::size_t trials) {
  if (std::exchange(counted_, trials) == trials) return;
  for (std::uint64_t& word : rows_[countedNode].words) {
    word = trials >= 64 ? ~std::uint64_t{0} : (std::uint64_t{1} << trials) - 1;
    trials -= std::min<std::size_t>(trials, 64);
  }
}

std::size_t Runner::runFrom(std::size_t first, DiceSource& dice) {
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
      if (++passes == loop->cap || !kernels_.anyOf(rows[step.reads.front()])) return at;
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
      at = runFrom(at + 1, dice);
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
  if (step.reads.size() <= Kernels::widestCounted)
    return kernels_.count(rows_.data(), step.reads, tally.counts());

  kernels_.unslice(rows_.data(), step.reads, numbers_);
  for (std::size_t first = 0; first < numbers_.size(); ++first) {
    const auto& words = numbers_[first].words;
    for (std::size_t half = 0; first + 32 * half < counted_; ++half)
      tally.add(static_cast<std::uint32_t>(words[half / 2] >> (half % 2 * 32)));
  }
  std::size_t values = 0;
  for (const Tally& each : tallies_) values += each.sparseValues();
  requireFewValuesInAll(values);
}

}  // namespace oddsmith::sliced
