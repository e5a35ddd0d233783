// Highway compiles this file once for each instruction set; its macros appear nowhere else.
// Keep Eigen out of it: its inline functions would be compiled for instruction sets that the
// processor may lack, and the linker is free to pick those copies.

#include "oddsmith/engines/simulation/kernels.hpp"

#include <cmath>
#include <limits>

#include "oddsmith/dice/roller.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "oddsmith/engines/simulation/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace oddsmith::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

template <typename Lane>
using Tag = hn::CappedTag<Lane, laneBlock / sizeof(Lane)>;
template <typename Lane>
using Vec = hn::Vec<Tag<Lane>>;

// Highway's last resort has vectors of one lane, in which lanes cannot trade places.
#if HWY_TARGET == HWY_SCALAR

/// a * b + c in 64 bits, as two halves.
HWY_INLINE void multiplyAddWide(Vec<std::uint32_t> a, std::uint32_t b, std::uint64_t c,
                                Vec<std::uint32_t>& low, Vec<std::uint32_t>& high) {
  const std::uint64_t sum = std::uint64_t{hn::GetLane(a)} * b + c;
  low = hn::Set(Tag<std::uint32_t>(), static_cast<std::uint32_t>(sum));
  high = hn::Set(Tag<std::uint32_t>(), static_cast<std::uint32_t>(sum >> 32U));
}

HWY_INLINE const std::uint8_t* loadScores(const std::uint8_t* scores) { return scores; }

HWY_INLINE Vec<std::uint8_t> scoreOf(const std::uint8_t* scores, Vec<std::uint8_t> face) {
  return hn::Set(Tag<std::uint8_t>(), scores[hn::GetLane(face)]);
}

#else

HWY_INLINE void multiplyAddWide(Vec<std::uint32_t> a, std::uint32_t b, std::uint64_t c,
                                Vec<std::uint32_t>& low, Vec<std::uint32_t>& high) {
  const Tag<std::uint32_t> d;
  const Tag<std::uint64_t> wide;
  const auto oddLanes = hn::BitCast(d, hn::ShiftRight<32>(hn::BitCast(wide, a)));
  const auto even = hn::Add(hn::MulEven(a, hn::Set(d, b)), hn::Set(wide, c));
  const auto odd = hn::Add(hn::MulEven(oddLanes, hn::Set(d, b)), hn::Set(wide, c));
  low = hn::OddEven(hn::DupEven(hn::BitCast(d, odd)), hn::BitCast(d, even));
  high = hn::OddEven(hn::BitCast(d, odd), hn::DupOdd(hn::BitCast(d, even)));
}

HWY_INLINE Vec<std::uint8_t> loadScores(const std::uint8_t* scores) {
  return hn::LoadDup128(Tag<std::uint8_t>(), scores);
}

HWY_INLINE Vec<std::uint8_t> scoreOf(Vec<std::uint8_t> scores, Vec<std::uint8_t> face) {
  return hn::TableLookupBytes(scores, face);
}

#endif

template <typename D>
HWY_INLINE std::uint64_t bitsOf(D d, hn::Mask<D> mask) {
  std::uint64_t bits = 0;
  hn::StoreMaskBits(d, mask, reinterpret_cast<std::uint8_t*>(&bits));
  return bits;
}

// --- Randomness ---

void generate(VectorPcg& generator, void* out, std::size_t steps) {
  const Tag<std::uint32_t> d;
  constexpr auto multiplierLow = static_cast<std::uint32_t>(VectorPcg::multiplier);
  constexpr auto multiplierHigh = static_cast<std::uint32_t>(VectorPcg::multiplier >> 32U);
  auto* words = static_cast<std::uint32_t*>(out);
  for (std::size_t step = 0; step < steps; ++step, words += VectorPcg::lanes) {
    for (std::size_t i = 0; i < VectorPcg::lanes; i += hn::Lanes(d)) {
      const auto low = hn::LoadU(d, &generator.low[i]);
      const auto high = hn::LoadU(d, &generator.high[i]);

      // XSH RR: bits 27 to 58 of state ^ (state >> 18), rotated right by the state's top five.
      const auto middle = hn::Or(hn::ShiftLeft<5>(high), hn::ShiftRight<27>(low));
      const auto mixed = hn::Xor(middle, hn::ShiftRight<13>(high));
      const auto right = hn::ShiftRight<27>(high);
      const auto left = hn::And(hn::Sub(hn::Zero(d), right), hn::Set(d, 31));
      hn::Store(hn::Or(hn::Shr(mixed, right), hn::Shl(mixed, left)), d, words + i);

      auto nextLow = low;
      auto carry = low;
      multiplyAddWide(low, multiplierLow, VectorPcg::increment, nextLow, carry);
      const auto crossed = hn::Add(hn::Mul(high, hn::Set(d, multiplierLow)),
                                   hn::Mul(low, hn::Set(d, multiplierHigh)));
      hn::StoreU(nextLow, d, &generator.low[i]);
      hn::StoreU(hn::Add(carry, crossed), d, &generator.high[i]);
    }
  }
}

HWY_NOINLINE void redraw(std::uint16_t* first, std::uint16_t* second, std::size_t n,
                         Packing packing, Roller& spare) {
  // Lane by lane, so that the order of redraws does not depend on the vector width.
  for (std::size_t i = 0; i < n; ++i) {
    while (packing.rejects(first[i])) first[i] = static_cast<std::uint16_t>(spare.below(1U << 16U));
    while (packing.rejects(second[i]))
      second[i] = static_cast<std::uint16_t>(spare.below(1U << 16U));
  }
}

void unpackFaces(std::uint8_t* faces, std::uint16_t* words, std::size_t blocks, Packing packing,
                 Roller& spare) {
  const Tag<std::uint16_t> d;
  constexpr std::size_t half = Packing::wordsPerBlock / 2;
  const auto sides = hn::Set(d, packing.sides);
  const auto combinations = hn::Set(d, packing.combinations);
  const auto threshold = hn::Set(d, packing.threshold);
  // Two words give their faces side by side, as the two bytes of one 16-bit lane.
  auto* pairs = reinterpret_cast<std::uint16_t*>(faces);
  for (std::size_t block = 0; block < blocks; ++block) {
    for (std::size_t i = 0; i < half; i += hn::Lanes(d)) {
      const auto least = hn::Min(hn::Mul(hn::Load(d, words + i), combinations),
                                 hn::Mul(hn::Load(d, words + half + i), combinations));
      if (HWY_UNLIKELY(!hn::AllTrue(d, hn::Eq(hn::Max(least, threshold), least)))) {
        redraw(words + i, words + half + i, hn::Lanes(d), packing, spare);
      }
      auto first = hn::Load(d, words + i);
      auto second = hn::Load(d, words + half + i);
      for (std::size_t die = 0; die < packing.dicePerWord; ++die) {
        const auto pair =
            hn::Or(hn::MulHigh(first, sides), hn::ShiftLeft<8>(hn::MulHigh(second, sides)));
        hn::Store(pair, d, pairs + die * half + i);
        first = hn::Mul(first, sides);
        second = hn::Mul(second, sides);
      }
    }
    words += Packing::wordsPerBlock;
    pairs += packing.dicePerWord * half;
  }
}

void decideChances(std::uint8_t* bytes, std::size_t n, double probability, Roller& spare) {
  const Tag<std::uint8_t> d;
  const auto whole = static_cast<std::uint8_t>(probability * 256);
  const double rest = probability * 256 - whole;
  const auto bound = hn::Set(d, whole);
  const auto one = hn::Set(d, 1);
  for (std::size_t i = 0; i < n; i += hn::Lanes(d)) {
    const auto random = hn::Load(d, bytes + i);
    hn::Store(hn::Min(hn::SaturatedSub(bound, random), one), d, bytes + i);
    for (auto ties = bitsOf(d, hn::Eq(random, bound)); ties != 0; ties &= ties - 1) {
      bytes[i + hwy::Num0BitsBelowLS1Bit_Nonzero64(ties)] = spare.chance(rest) ? 1 : 0;
    }
  }
}

template <bool Ragged>
void countFacesOf(const FaceCount job, std::size_t n) {
  const Tag<std::uint8_t> d;
  const auto scores = loadScores(job.scores);
  const auto before = hn::Set(d, static_cast<std::uint8_t>(job.diceBefore));
  for (std::size_t i = 0; i < n; i += hn::Lanes(d)) {
    auto both = hn::Zero(d);
    auto left = Ragged ? hn::SaturatedSub(hn::Load(d, job.wanted + i), before) : both;
    for (std::size_t die = 0; die < job.dice; ++die) {
      auto score = scoreOf(scores, hn::Load(d, job.faces + die * n + i));
      if constexpr (Ragged) {
        score = hn::IfThenZeroElse(hn::Eq(left, hn::Zero(d)), score);
        left = hn::SaturatedSub(left, hn::Set(d, 1));
      }
      both = hn::Add(both, score);
    }
    auto first = hn::And(both, hn::Set(d, 15));
    auto second = hn::ShiftRight<4>(both);
    if (job.diceBefore != 0) {
      first = hn::Add(first, hn::Load(d, job.counters[0] + i));
      second = hn::Add(second, hn::Load(d, job.counters[1] + i));
    }
    hn::Store(first, d, job.counters[0] + i);
    hn::Store(second, d, job.counters[1] + i);
  }
}

void countFaces(const FaceCount& job, std::size_t n) {
  job.wanted != nullptr ? countFacesOf<true>(job, n) : countFacesOf<false>(job, n);
}

// --- Arithmetic ---

template <Operator Op, typename Lane>
HWY_INLINE Vec<Lane> combine(Vec<Lane> a, Vec<Lane> b, Vec<Lane> c) {
  const Tag<Lane> d;
  const auto one = hn::Set(d, 1);
  if constexpr (Op == Operator::Add) return hn::Add(a, b);
  if constexpr (Op == Operator::Subtract) return hn::Sub(a, b);
  if constexpr (Op == Operator::Deduct) return hn::Sub(hn::Max(a, b), b);
  if constexpr (Op == Operator::Min) return hn::Min(a, b);
  if constexpr (Op == Operator::Max) return hn::Max(a, b);
  if constexpr (Op == Operator::Less) return hn::IfThenElseZero(hn::Lt(a, b), one);
  if constexpr (Op == Operator::LessOrEqual) return hn::IfThenZeroElse(hn::Lt(b, a), one);
  if constexpr (Op == Operator::Equal) return hn::IfThenElseZero(hn::Eq(a, b), one);
  if constexpr (Op == Operator::Select) return hn::IfThenElse(hn::Eq(a, hn::Zero(d)), c, b);
}

template <typename Lane>
void divide(Lane* out, const Lane* a, Lane divisor, std::size_t n) {
  // (a + 1/2) / divisor is at least 1 / (2 * divisor) from a whole number, which is far more than
  // its rounding error in a type with 8 bits to spare.
  using Real = std::conditional_t<sizeof(Lane) <= 2, float, double>;
  const Real reciprocal = 1 / static_cast<Real>(divisor);
  for (std::size_t i = 0; i < n; ++i) {
    const Real quotient = (static_cast<Real>(a[i]) + Real{0.5}) * reciprocal;
    out[i] = static_cast<Lane>(static_cast<std::int32_t>(quotient) - (a[i] < 0 ? 1 : 0));
  }
}

template <typename Lane>
void copyWithin(Lane* out, const Lane* a, Lane low, Lane high, std::size_t n) {
  const Tag<Lane> d;
  auto excess = hn::Zero(d);
  for (std::size_t i = 0; i < n; i += hn::Lanes(d)) {
    const auto value = hn::Load(d, a + i);
    excess = hn::Or(excess, hn::Xor(value, hn::Clamp(value, hn::Set(d, low), hn::Set(d, high))));
    hn::Store(value, d, out + i);
  }
  if (!hn::AllTrue(d, hn::Eq(excess, hn::Zero(d)))) throw BrokenPromise();
}

template <Operator Op, typename Lane>
void compute(Lane* out, const Lane* a, const Lane* b, const Lane* c, std::size_t n) {
  if constexpr (Op == Operator::Multiply) {
    // Highway 1.0 cannot multiply bytes. The compiler vectorises this and the other plain loops.
    for (std::size_t i = 0; i < n; ++i) out[i] = static_cast<Lane>(a[i] * b[i]);
  } else if constexpr (Op == Operator::Divide) {
    divide(out, a, *b, n);
  } else if constexpr (Op == Operator::Within) {
    copyWithin(out, a, *b, *c, n);
  } else {
    const Tag<Lane> d;
    for (std::size_t block = 0; block < n; block += laneBlock) {
      for (std::size_t lane = 0; lane < laneBlock; lane += hn::Lanes(d)) {
        const std::size_t i = block + lane;
        const auto third = Op == Operator::Select ? hn::Load(d, c + i) : hn::Zero(d);
        hn::Store(combine<Op, Lane>(hn::Load(d, a + i), hn::Load(d, b + i), third), d, out + i);
      }
    }
  }
}

template <typename Lane>
void widen(Lane* out, const std::uint8_t* bytes, Lane plus, std::size_t n) {
  for (std::size_t i = 0; i < n; ++i) out[i] = static_cast<Lane>(bytes[i] + plus);
}

template <typename Lane>
void narrow(std::uint8_t* out, const Lane* lanes, Lane minus, std::size_t n) {
  for (std::size_t i = 0; i < n; ++i) out[i] = static_cast<std::uint8_t>(lanes[i] - minus);
}

template <typename Lane>
void appendKey(std::uint32_t* index, const Lane* key, std::uint32_t extent, std::size_t n) {
  for (std::size_t i = 0; i < n; ++i)
    index[i] = index[i] * extent + static_cast<std::uint32_t>(key[i]);
}

template <typename Lane>
void extractField(Lane* out, const std::uint32_t* cells, unsigned shift, std::uint32_t mask,
                  std::size_t n) {
  for (std::size_t i = 0; i < n; ++i) out[i] = static_cast<Lane>((cells[i] >> shift) & mask);
}

// --- Tallies ---

template <typename Lane>
Range extremes(const Lane* lanes, std::size_t n) {
  Lane low = std::numeric_limits<Lane>::max();
  Lane high = std::numeric_limits<Lane>::min();
  for (std::size_t i = 0; i < n; ++i) {
    low = lanes[i] < low ? lanes[i] : low;
    high = lanes[i] > high ? lanes[i] : high;
  }
  return {low, high};
}

template <typename Lane>
std::size_t countTruths(const Lane* truths, std::size_t n) {
  std::uint16_t count = 0;
  for (std::size_t i = 0; i < n; ++i) count += static_cast<std::uint8_t>(truths[i]);
  return count;
}

template <typename Lane>
void findTruths(std::uint16_t* found, const Lane* truths, std::size_t n) {
  const Tag<Lane> d;
  for (std::size_t block = 0; block < n; block += laneBlock) {
    std::uint64_t bits = 0;
    for (std::size_t lane = 0; lane < laneBlock; lane += hn::Lanes(d)) {
      bits |= bitsOf(d, hn::Gt(hn::Load(d, truths + block + lane), hn::Zero(d))) << lane;
    }
    for (; bits != 0; bits &= bits - 1)
      *found++ = static_cast<std::uint16_t>(block + hwy::Num0BitsBelowLS1Bit_Nonzero64(bits));
  }
}

void countValues(std::uint64_t* counts, std::size_t values, const std::uint8_t* bytes,
                 std::size_t n) {
  const Tag<std::uint8_t> d;
  const Tag<std::uint64_t> wide;
  const std::size_t stretch = 128 * hn::Lanes(d);  // A byte counts no further than 255.
  for (std::size_t start = 0; start < n; start += stretch) {
    const std::size_t end = HWY_MIN(n, start + stretch);
    for (std::size_t value = 0; value < values; ++value) {
      const auto wanted = hn::Set(d, static_cast<std::uint8_t>(value));
      auto seen = hn::Zero(d);
      for (std::size_t block = start; block < end; block += laneBlock) {
        for (std::size_t lane = 0; lane < laneBlock; lane += hn::Lanes(d)) {
          const auto found = hn::Eq(hn::Load(d, bytes + block + lane), wanted);
          seen = hn::Sub(seen, hn::VecFromMask(d, found));
        }
      }
      counts[value] += hn::GetLane(hn::SumOfLanes(wide, hn::SumsOf8(seen)));
    }
  }
}

template <typename Lane>
LaneKernels<Lane> laneKernels() {
  return {forEachOperator([]<Operator Op>() { return &compute<Op, Lane>; }),
          &widen<Lane>,
          &narrow<Lane>,
          &extremes<Lane>,
          &countTruths<Lane>,
          &findTruths<Lane>,
          &appendKey<Lane>,
          &extractField<Lane>};
}

void addKernels(std::vector<Kernels>& all) {
  all.push_back(
      {HWY_TARGET == HWY_AVX3 ? "AVX-512" : hwy::TargetName(HWY_TARGET),
       &generate,
       &unpackFaces,
       &decideChances,
       &countFaces,
       &countValues,
       {laneKernels<std::int8_t>(), laneKernels<std::int16_t>(), laneKernels<std::int32_t>()}});
}

}  // namespace oddsmith::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace oddsmith {

HWY_EXPORT(addKernels);

const std::vector<Kernels>& availableKernels() {
  static const std::vector<Kernels> all = [] {
    std::vector<Kernels> found;
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
      hwy::SetSupportedTargetsForTest(target);  // The one way that Highway offers to pick a target.
      HWY_DYNAMIC_DISPATCH(addKernels)(found);
    }
    hwy::SetSupportedTargetsForTest(0);
    return found;
  }();
  return all;
}

}  // namespace oddsmith
#endif
