#include "oddsmith/engines/simulation/restarts.hpp"

namespace oddsmith::sliced {
namespace {

/// Clears all but the first `count` lanes that are set.
void keepFirst(Plane& lanes, std::uint64_t count) {
  for (std::uint64_t& word : lanes.words) {
    std::uint64_t later = word;
    for (; later != 0 && count > 0; --count) later &= later - 1;
    word ^= later;
  }
}

}  // namespace

LoopCosts LoopCosts::of(const std::vector<Step>& steps) {
  constexpr std::uint64_t passesOfAnotherLoop = 6;
  LoopCosts costs{.pass = 12, .rest = 80};  // In random bits: the control flow, and the counting.
  std::vector<std::uint64_t> bits{0};       // By loop, from the outside in.
  for (const Step& step : steps) {
    if (std::holds_alternative<Draw>(step.action)) bits.back() += step.writes.size();
    if (std::holds_alternative<BeginLoop>(step.action)) bits.push_back(0);
    if (const auto* loop = std::get_if<EndLoop>(&step.action)) {
      const std::uint64_t body = std::min<std::uint64_t>(bits.back(), 1U << 20U);
      bits.pop_back();
      loop->isMain ? costs.pass += body : bits.back() += passesOfAnotherLoop * body;
    }
  }
  costs.rest += bits.front();
  return costs;
}

void Restarts::start(Plane& starting) {
  for (std::size_t i = 0; i < Plane::size; ++i) starting.words[i] = ~busy_.words[i];
  const std::uint64_t count = std::min<std::uint64_t>(batchSize - live_, chunkSize - started_);
  if (count < batchSize - live_) keepFirst(starting, count);
  Plane wanted = starting;
  if (started_ + count > wanted_) keepFirst(wanted, wanted_ - std::min(started_, wanted_));
  for (std::size_t i = 0; i < Plane::size; ++i) holdsWanted_.words[i] |= wanted.words[i];

  if (live_ == 0) cohorts_.clear();
  cohorts_.push_back({starting, passes_});
  started_ += count;
  live_ += count;
  spent_ = costs_.rest;
  passesOfTrials_ = 0;
}

void Restarts::endOldestCohort(Plane& going) {
  Plane own = cohorts_.front().lanes;
  cohorts_.pop_front();
  for (const Cohort& later : cohorts_) {
    for (std::size_t i = 0; i < Plane::size; ++i) own.words[i] &= ~later.lanes.words[i];
    if (!kernels_.anyOf(own)) return;
  }
  for (std::size_t i = 0; i < Plane::size; ++i) going.words[i] &= ~own.words[i];
}

bool Restarts::takesAnotherPass(Plane& going, int cap) {
  ++passes_;
  if (!cohorts_.empty() && passes_ - cohorts_.front().firstPass == static_cast<std::uint64_t>(cap))
    endOldestCohort(going);
  spent_ += costs_.pass;
  passesOfTrials_ += std::exchange(live_, kernels_.countOf(going));
  // Go on while a pass does more for its cost than the average since the last start.
  return live_ > 0 && (started_ == chunkSize || live_ * spent_ >= passesOfTrials_ * costs_.pass);
}

void Restarts::finish(const Plane& going, Plane& counted) {
  busy_ = going;
  for (std::size_t i = 0; i < Plane::size; ++i) {
    counted.words[i] = holdsWanted_.words[i] & ~going.words[i];
    holdsWanted_.words[i] &= going.words[i];
  }
  counted_ += kernels_.countOf(counted);
}

void Restarts::startAndFinish(Plane& counted) {
  const std::uint64_t count = std::min<std::uint64_t>(wanted_ - counted_, batchSize);
  if (counted_ == 0) counted.words.fill(~std::uint64_t{0});
  if (count < batchSize) keepFirst(counted, count);
  started_ = counted_ += count;
}

}  // namespace oddsmith::sliced
