// Highway compiles this file once for each instruction set; its macros appear nowhere else.
// Keep Eigen out of it: its inline functions would be compiled for instruction sets that the
// processor may lack, and the linker is free to pick those copies.

#include "oddsmith/engines/simulation/kernels.hpp"

#include <bit>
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
using Tag = hn::CappedTag<Lane, 64 / sizeof(Lane)>;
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

/// The next outputs of the generator's lanes from `i` on.
HWY_INLINE Vec<std::uint32_t> nextBits(VectorPcg& generator, std::size_t i) {
  const Tag<std::uint32_t> d;
  constexpr auto multiplierLow = static_cast<std::uint32_t>(VectorPcg::multiplier);
  constexpr auto multiplierHigh = static_cast<std::uint32_t>(VectorPcg::multiplier >> 32U);
  const auto low = hn::Load(d, &generator.low[i]);
  const auto high = hn::Load(d, &generator.high[i]);

  auto nextLow = low;
  auto carry = low;
  multiplyAddWide(low, multiplierLow, VectorPcg::increment, nextLow, carry);
  const auto crossed =
      hn::Add(hn::Mul(high, hn::Set(d, multiplierLow)), hn::Mul(low, hn::Set(d, multiplierHigh)));
  hn::Store(nextLow, d, &generator.low[i]);
  hn::Store(hn::Add(carry, crossed), d, &generator.high[i]);

  // XSH RR: bits 27 to 58 of state ^ (state >> 18), rotated right by the state's top five.
  const auto middle = hn::Or(hn::ShiftLeft<5>(high), hn::ShiftRight<27>(low));
  const auto mixed = hn::Xor(middle, hn::ShiftRight<13>(high));
  const auto right = hn::ShiftRight<27>(high);
  const auto left = hn::And(hn::Sub(hn::Zero(d), right), hn::Set(d, 31));
  return hn::Or(hn::Shr(mixed, right), hn::Shl(mixed, left));
}

/// For a power of two: each byte is cut into as many faces as it has bits for.
template <int Bits>
void sliceFaces(std::uint8_t* faces, std::size_t steps, std::uint8_t plus, VectorPcg& generator) {
  const Tag<std::uint32_t> d;
  constexpr std::uint32_t eachByte = 0x01010101;
  auto* out = reinterpret_cast<std::uint32_t*>(faces);
  for (std::size_t step = 0; step < steps; ++step, out += 8 / Bits * VectorPcg::lanes) {
    for (std::size_t i = 0; i < VectorPcg::lanes; i += hn::Lanes(d)) {
      auto bits = nextBits(generator, i);
      for (std::size_t die = 0; die < 8 / Bits; ++die, bits = hn::ShiftRight<Bits>(bits)) {
        const auto face = hn::And(bits, hn::Set(d, ((1U << Bits) - 1) * eachByte));
        hn::Store(hn::Add(face, hn::Set(d, plus * eachByte)), d, out + die * VectorPcg::lanes + i);
      }
    }
  }
}

/// For any other die. Two words give their faces side by side, as the bytes of one 16-bit lane.
template <std::size_t Dice>
void peelFaces(std::uint8_t* faces, std::size_t steps, Packing packing, std::uint8_t plus,
               VectorPcg& generator, Roller& spare) {
  constexpr std::size_t pairs = VectorPcg::lanes;
  constexpr std::size_t stretch = 8;
  const Tag<std::uint32_t> wide;
  const Tag<std::uint16_t> d;
  const auto sides = hn::Set(d, packing.sides);
  const auto threshold = hn::Set(d, packing.threshold);
  const auto offset = hn::Set(d, static_cast<std::uint16_t>(plus * 0x0101));
  HWY_ALIGN_MAX std::array<std::uint32_t, stretch * VectorPcg::lanes> bits;
  for (std::size_t done = 0; done < steps; done += stretch) {
    const std::size_t count = HWY_MIN(stretch, steps - done);
    for (std::size_t step = 0; step < count; ++step) {
      for (std::size_t i = 0; i < VectorPcg::lanes; i += hn::Lanes(wide)) {
        hn::Store(nextBits(generator, i), wide, &bits[step * VectorPcg::lanes + i]);
      }
    }
    // Rejections are listed without a branch, which would be mispredicted for each of them.
    std::array<std::pair<std::uint8_t*, std::uint64_t>, stretch> rejections;
    std::size_t rejected = 0;
    const auto* words = reinterpret_cast<const std::uint16_t*>(bits.data());
    for (std::size_t step = 0; step < count;
         ++step, words += 2 * pairs, faces += Dice * 2 * pairs) {
      std::uint64_t fair = 0;
      for (std::size_t i = 0; i < pairs; i += hn::Lanes(d)) {
        auto first = hn::Load(d, words + i);
        auto second = hn::Load(d, words + pairs + i);
        for (std::size_t die = 0; die < Dice; ++die) {
          const auto pair =
              hn::Or(hn::MulHigh(first, sides), hn::ShiftLeft<8>(hn::MulHigh(second, sides)));
          hn::Store(hn::Add(pair, offset), d,
                    reinterpret_cast<std::uint16_t*>(faces) + die * pairs + i);
          first = hn::Mul(first, sides);
          second = hn::Mul(second, sides);
        }
        const auto least = hn::Min(first, second);
        fair |= bitsOf(d, hn::Eq(hn::Max(least, threshold), least)) << i;
      }
      rejections[rejected] = {faces, ~fair};
      rejected += ~fair != 0 ? 1 : 0;
    }
    for (std::size_t i = 0; i < rejected; ++i) {
      for (auto [block, lanes] = rejections[i]; lanes != 0; lanes &= lanes - 1) {
        packing.redrawPair(block + 2 * hwy::Num0BitsBelowLS1Bit_Nonzero64(lanes), plus, spare);
      }
    }
  }
}

/// Calls `run<N>` for the N from 1 to `Most` that `n` is, so that loops over N are unrolled.
template <std::size_t Most, typename Run>
HWY_INLINE void withConstant(std::size_t n, Run run) {
  if constexpr (Most > 0)
    n == Most ? run.template operator()<Most>() : withConstant<Most - 1>(n, run);
}

void rollFaces(std::uint8_t* faces, std::size_t steps, Packing packing, std::uint8_t plus,
               VectorPcg& generator, Roller& spare) {
  if (packing.isPowerOfTwo()) {
    withConstant<8>(static_cast<std::size_t>(std::countr_zero(packing.sides)),
                    [&]<int Bits>() { sliceFaces<Bits>(faces, steps, plus, generator); });
  } else {
    withConstant<Packing::mostPeeled>(packing.dicePerWord, [&]<std::size_t Dice>() {
      peelFaces<Dice>(faces, steps, packing, plus, generator, spare);
    });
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

template <bool Ragged, std::size_t Dice>
void countFacesOf(const FaceCount job, std::size_t n) {
  const Tag<std::uint8_t> d;
  const Tag<std::int8_t> signedBytes;
  const auto scores = loadScores(job.scores);
  const auto before = hn::Set(d, static_cast<std::uint8_t>(job.diceBefore));
  for (std::size_t i = 0; i < n; i += hn::Lanes(d)) {
    auto both = hn::Zero(d);
    const auto left =
        Ragged ? hn::Min(hn::SaturatedSub(hn::Load(d, job.wanted + i), before), hn::Set(d, Dice))
               : both;
    for (std::size_t die = 0; die < Dice; ++die) {
      const auto score = scoreOf(scores, hn::Load(d, job.faces + die * n + i));
      const auto rolled = hn::Gt(hn::BitCast(signedBytes, left),
                                 hn::Set(signedBytes, static_cast<std::int8_t>(die)));
      both = hn::Add(both, Ragged ? hn::IfThenElseZero(hn::RebindMask(d, rolled), score) : score);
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
  if (job.dice == 0) countFacesOf<false, 0>(job, n);
  withConstant<FaceCount::maxDice>(job.dice, [&]<std::size_t Dice>() {
    job.wanted != nullptr ? countFacesOf<true, Dice>(job, n) : countFacesOf<false, Dice>(job, n);
  });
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
  constexpr std::size_t stretch = 64;
  for (std::size_t block = 0; block < n; block += stretch) {
    std::uint64_t bits = 0;
    for (std::size_t lane = 0; lane < stretch; lane += hn::Lanes(d)) {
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
       &rollFaces,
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
