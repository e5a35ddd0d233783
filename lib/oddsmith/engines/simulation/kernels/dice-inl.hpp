// Kernels that roll dice and count their faces.
// kernels.cpp includes this once for each instruction set.

HWY_BEFORE_NAMESPACE();
namespace oddsmith::HWY_NAMESPACE {

/// The few lanes that need the scalar generator. They are listed without a branch, which would be
/// mispredicted for each of them.
class Stragglers {
 public:
  static constexpr std::size_t blockLanes = 64;

  void note(std::uint8_t* block, std::uint64_t lanes) {
    blocks_[size_] = {block, lanes};
    size_ += lanes != 0 ? 1 : 0;
  }

  template <typename Settle>
  void forEach(Settle settle) const {
    for (std::size_t i = 0; i < size_; ++i) {
      for (auto [block, lanes] = blocks_[i]; lanes != 0; lanes &= lanes - 1)
        settle(block, hwy::Num0BitsBelowLS1Bit_Nonzero64(lanes));
    }
  }

 private:
  struct Block {
    std::uint8_t* start;
    std::uint64_t lanes;
  };

  std::array<Block, mostFaces / blockLanes> blocks_;
  std::size_t size_ = 0;
};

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
  Stragglers rejected;
  HWY_ALIGN_MAX std::array<std::uint32_t, stretch * VectorPcg::lanes> bits;
  for (std::size_t done = 0; done < steps; done += stretch) {
    const std::size_t count = HWY_MIN(stretch, steps - done);
    for (std::size_t step = 0; step < count; ++step) {
      for (std::size_t i = 0; i < VectorPcg::lanes; i += hn::Lanes(wide)) {
        hn::Store(nextBits(generator, i), wide, &bits[step * VectorPcg::lanes + i]);
      }
    }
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
      rejected.note(faces, ~fair);
    }
  }
  rejected.forEach([&](std::uint8_t* block, std::size_t pair) {
    packing.redrawPair(block + 2 * pair, plus, spare);
  });
}

/// Calls `run<N>` for the N from 1 to `Most` that `n` is, so that loops over N are unrolled.
template <std::size_t Most, typename Run>
HWY_INLINE void withConstant(std::size_t n, Run run) {
  if constexpr (Most > 0)
    n == Most ? run.template operator()<Most>() : withConstant<Most - 1>(n, run);
}

inline void rollFaces(std::uint8_t* faces, std::size_t steps, Packing packing, std::uint8_t plus,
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

inline void decideChances(std::uint8_t* bytes, std::size_t n, double probability, Roller& spare) {
  const Tag<std::uint8_t> d;
  const auto whole = static_cast<std::uint8_t>(probability * 256);
  const double rest = probability * 256 - whole;
  const auto bound = hn::Set(d, whole);
  const auto one = hn::Set(d, 1);
  Stragglers ties;
  for (std::uint8_t* block = bytes; block < bytes + n; block += Stragglers::blockLanes) {
    std::uint64_t tied = 0;
    for (std::size_t i = 0; i < Stragglers::blockLanes; i += hn::Lanes(d)) {
      const auto random = hn::Load(d, block + i);
      hn::Store(hn::Min(hn::SaturatedSub(bound, random), one), d, block + i);
      tied |= bitsOf(d, hn::Eq(random, bound)) << i;
    }
    ties.note(block, tied);
  }
  ties.forEach([&](std::uint8_t* block, std::size_t lane) { block[lane] = spare.chance(rest); });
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

inline void countFaces(const FaceCount& job, std::size_t n) {
  if (job.dice == 0) countFacesOf<false, 0>(job, n);
  withConstant<FaceCount::maxDice>(job.dice, [&]<std::size_t Dice>() {
    job.wanted != nullptr ? countFacesOf<true, Dice>(job, n) : countFacesOf<false, Dice>(job, n);
  });
}

}  // namespace oddsmith::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
