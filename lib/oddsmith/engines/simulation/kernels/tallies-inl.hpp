// Kernels that sum up a row of lanes.
// kernels.cpp includes this once for each instruction set.

HWY_BEFORE_NAMESPACE();
namespace oddsmith::HWY_NAMESPACE {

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

inline void countValues(std::uint64_t* counts, std::size_t values, const std::uint8_t* bytes,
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

}  // namespace oddsmith::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
