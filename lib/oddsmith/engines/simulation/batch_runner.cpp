#include "oddsmith/engines/simulation/batch_runner.hpp"

#include <algorithm>
#include <limits>
#include <list>

#include "oddsmith/engines/simulation/dice_source.hpp"
#include "oddsmith/engines/simulation/lane_loop.hpp"
#include "oddsmith/program/dataflow.hpp"

namespace oddsmith {
namespace {

template <typename Lane>
class LaneRunner final : public BatchRunner {
 public:
  LaneRunner(const Program& program, const RowPlan& plan, const Kernels& kernels)
      : program_(&program),
        plan_(&plan),
        kernels_(&kernels),
        lanes_(&std::get<LaneKernels<Lane>>(kernels.lanes)),
        dice_(kernels),
        rows_(plan.rows) {
    for (const Register constant : plan.constants) {
      std::fill_n(row(constant), batchSize, static_cast<Lane>(program.ranges[constant].low));
    }
    steps_ = compile(program.instructions);
  }

  void run(std::uint64_t seed, std::uint64_t trials) override {
    dice_.reseed(seed);
    for (; trials > 0; trials -= counted_) {
      // A short batch is rolled in full, so that a longer run begins with the same trials.
      counted_ = std::min<std::uint64_t>(trials, batchSize);
      for (const Step& step : steps_) step(batchSize);
    }
  }

  const std::vector<Tally>& tallies() const override { return tallies_; }

 private:
  using Steps = std::vector<Step>;

  Lane* row(Register value) { return rows_[plan_->rowOf[value]].data(); }
  auto kernelFor(Operator op) const { return lanes_->compute[static_cast<std::size_t>(op)]; }

  Steps compile(const Block& block) {
    Steps steps;
    for (const Instruction& instruction : block) {
      steps.push_back(
          std::visit([this](const auto& each) { return this->bind(each); }, instruction));
    }
    return steps;
  }

  Step bind(const Compute& compute) {
    return [kernel = kernelFor(compute.op), out = row(compute.result), a = row(compute.operands[0]),
            b = row(compute.operands[1]),
            c = row(compute.operands[2])](std::size_t n) { kernel(out, a, b, c, n); };
  }

  Step bind(const Uniform& uniform) {
    const Range range = program_->ranges[uniform.result];
    Lane* out = row(uniform.result);
    if (range.size() > Packing::maxSides) {
      return [this, range, out](std::size_t n) {
        const auto sides = static_cast<std::uint32_t>(range.size());
        std::generate_n(out, n,
                        [&] { return static_cast<Lane>(range.low + dice_.spare().below(sides)); });
      };
    }
    const Packing packing = Packing::of(static_cast<int>(range.size()));
    if (sizeof(Lane) == 1 && range.low >= 0) {
      return [this, packing, bytes = bytesOf(uniform.result, 0),
              low = static_cast<std::uint8_t>(range.low)](std::size_t n) {
        dice_.roll(bytes, n, packing, low);
      };
    }
    return [this, range, out, packing](std::size_t n) {
      dice_.roll(bytes_[0].data(), n, packing);
      lanes_->widen(out, bytes_[0].data(), static_cast<Lane>(range.low), n);
    };
  }

  Step bind(const Chance& chance) {
    return [this, chance, bytes = bytesOf(chance.result, 0)](std::size_t n) {
      dice_.decide(bytes, n, chance.probability);
      if (sizeof(Lane) > 1) lanes_->widen(row(chance.result), bytes, 0, n);
    };
  }

  /// Two of a roll's counters. Dice are counted in bytes, whatever the width of the lanes.
  struct CounterPair {
    std::array<std::uint8_t, Die::maxSides> scores{};
    std::array<std::uint8_t*, 2> bytes{};
  };

  std::uint8_t* bytesOf(Register value, std::size_t spare) {
    return sizeof(Lane) == 1 ? reinterpret_cast<std::uint8_t*>(row(value)) : bytes_[spare].data();
  }

  Step bind(const Roll& roll) {
    std::vector<CounterPair> pairs((roll.counters.size() + 1) / 2,
                                   {{}, {nullptr, bytes_[0].data()}});
    for (std::size_t i = 0; i < roll.counters.size(); ++i) {
      CounterPair& pair = pairs[i / 2];
      pair.bytes[i % 2] = bytesOf(roll.counters[i].result, 2 + i);
      for (std::size_t side = 0; side < Die::maxSides; ++side) {
        pair.scores[side] |=
            static_cast<std::uint8_t>(roll.counters[i].counts[side] << (i % 2 * 4));
      }
    }
    return [this, &roll, pairs, packing = Packing::of(roll.sides)](std::size_t n) {
      rollDice(roll, pairs, packing, n);
    };
  }

  void rollDice(const Roll& roll, const std::vector<CounterPair>& pairs, Packing packing,
                std::size_t n) {
    // No lane needs more dice than the most that any lane of this batch rolls.
    Range count = program_->ranges[roll.count];
    if (!count.isSingle()) count = lanes_->extremes(row(roll.count), n);
    std::uint8_t* wanted = count.isSingle() ? nullptr : bytesOf(roll.count, 1);
    if (sizeof(Lane) > 1 && wanted != nullptr) lanes_->narrow(wanted, row(roll.count), 0, n);

    const auto most = static_cast<std::size_t>(count.high);
    for (std::size_t done = 0; done == 0 || done < most; done += FaceCount::maxDice) {
      const std::size_t dice = std::min(most - done, FaceCount::maxDice);
      dice_.roll(faces_.data(), dice * n, packing);
      for (const CounterPair& pair : pairs) {
        kernels_->countFaces({faces_.data(), dice, done, wanted, pair.scores.data(), pair.bytes},
                             n);
      }
    }
    for (std::size_t i = 0; sizeof(Lane) > 1 && i < roll.counters.size(); ++i) {
      lanes_->widen(row(roll.counters[i].result), pairs[i / 2].bytes[i % 2], 0, n);
    }
  }

  Step bind(const Lookup& lookup) {
    return [this, &lookup](std::size_t n) {
      std::uint32_t* cells = cells_.data();
      std::fill_n(cells, n, 0);
      for (std::size_t i = 0; i < lookup.keys.size(); ++i) {
        if (lookup.table->extents[i] == 1) continue;
        lanes_->appendKey(cells, row(lookup.keys[i]), lookup.table->extents[i], n);
      }
      const std::uint32_t* table = lookup.table->cells.data();
      std::transform(cells, cells + n, cells,
                     [table](std::uint32_t index) { return table[index]; });
      for (const auto& [result, field] : lookup.answers) {
        lanes_->extractField(row(result), cells, field.shift, field.mask(), n);
      }
    };
  }

  Step bind(const Shortcut& shortcut) {
    return [this, &shortcut](std::size_t n) {
      for (const Shortcut::Part& part : shortcut.parts)
        std::copy_n(row(part.value), n, row(part.result));
    };
  }

  Step bind(const Limit& limit) {
    return [this, &limit](std::size_t /*n*/) {
      if (lanes_->countTruths(row(limit.reached), counted_) != 0) throw CutOff(limit);
    };
  }

  Step bind(const Loop& loop) {
    LaneLoop<Lane> bound{.kernels = lanes_,
                         .body = compile(loop.body),
                         .again = row(loop.again),
                         .passes = row(loop.passes),
                         .going = loopRows_.emplace_back().data(),
                         .packed = {row(loop.passes)},
                         .cap = loop.cap};
    for (const auto& [initial, current, next, result] : loop.state) {
      const Range promised = program_->ranges[current];
      const bool isReadAtEnd = current == loop.again ||
                               std::ranges::count(loop.state, current, &Loop::Carried::next) > 0;
      bound.state.push_back({row(initial), row(current), row(next), row(result),
                             static_cast<Lane>(promised.low), static_cast<Lane>(promised.high),
                             promised.contains(program_->ranges[next]) && !isReadAtEnd});
      bound.packed.push_back(row(current));
    }
    for (const Register captured : capturesOf(loop)) {
      if (!program_->isConstant(captured)) bound.packed.push_back(row(captured));
    }
    return bound;
  }

  Step bind(const Measure& measure) {
    tallies_.emplace_back(program_->ranges[measure.value]);
    return
        [this, &measure](std::size_t /*n*/) { tally(tallies_[measure.index], row(measure.value)); };
  }

  void tally(Tally& tally, const Lane* values) {
    constexpr std::int64_t mostToCompare =
        40;  // Past this, a pass for each value is the slower way.
    const Range seen = lanes_->extremes(values, counted_);
    std::uint64_t* counters = tally.countersFrom(seen.low);
    if (seen.isSingle()) {
      tally.add(seen.low, counted_);
    } else if (counters == nullptr) {
      for (std::size_t i = 0; i < counted_; ++i) tally.add(values[i]);
    } else if (seen.size() <= mostToCompare && counted_ == batchSize) {
      lanes_->narrow(bytes_[0].data(), values, static_cast<Lane>(seen.low), batchSize);
      kernels_->countValues(counters, static_cast<std::size_t>(seen.size()), bytes_[0].data(),
                            batchSize);
    } else {
      std::for_each_n(values, counted_, [=](Lane value) { ++counters[value - seen.low]; });
    }
  }

  static Step bind(const Narrate& /*line*/) {
    return [](std::size_t /*n*/) {};
  }

  const Program* program_;
  const RowPlan* plan_;
  const Kernels* kernels_;
  const LaneKernels<Lane>* lanes_;
  DiceSource dice_;
  std::vector<Row<Lane>> rows_;
  std::list<Row<Lane>> loopRows_;
  /// Working room: a row for results that nobody reads, one for dice counts, then the counters.
  std::vector<Row<std::uint8_t>> bytes_{2 + Die::maxSides};
  Row<std::uint8_t, mostFaces> faces_;
  Row<std::uint32_t> cells_;
  std::vector<Tally> tallies_;
  Steps steps_;
  std::size_t counted_ = 0;  ///< The lanes of this batch that count as trials.
};

template <typename Lane>
bool fits(Range span) {
  return Range{std::numeric_limits<Lane>::min(), std::numeric_limits<Lane>::max()}.contains(span);
}

}  // namespace

std::unique_ptr<BatchRunner> BatchRunner::create(const Program& program, const RowPlan& plan,
                                                 const Kernels& kernels) {
  if (fits<std::int8_t>(plan.span)) {
    return std::make_unique<LaneRunner<std::int8_t>>(program, plan, kernels);
  }
  if (fits<std::int16_t>(plan.span)) {
    return std::make_unique<LaneRunner<std::int16_t>>(program, plan, kernels);
  }
  if (fits<std::int32_t>(plan.span)) {
    return std::make_unique<LaneRunner<std::int32_t>>(program, plan, kernels);
  }
  throw std::logic_error("a program holds a value that does not fit 32 bits");
}

}  // namespace oddsmith
