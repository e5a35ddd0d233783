// Kernels that work out one row of lanes from others.
// kernels.cpp includes this once for each instruction set.

HWY_BEFORE_NAMESPACE();
namespace oddsmith::HWY_NAMESPACE {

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
  if (!hn::AllTrue(d, hn::Eq(excess, hn::Zero(d)))) throw RangeViolation();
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

}  // namespace oddsmith::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
