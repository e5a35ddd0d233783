// What the kernels need beyond Highway's own operations.
// kernels.cpp includes this once for each instruction set.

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

}  // namespace oddsmith::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
