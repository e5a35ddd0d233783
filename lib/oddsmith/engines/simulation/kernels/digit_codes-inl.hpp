// Codes that pack several digits into a few bits. Each good code stands for one row of digits, and
// each row has one code, so fair bits give fair digits. They work on any word of bits side by side.
// kernels.cpp includes this once for each instruction set.

HWY_BEFORE_NAMESPACE();
namespace oddsmith::sliced::HWY_NAMESPACE {

template <typename Word>
HWY_INLINE Word butNot(Word bits, Word dropped) {
  return bits ^ (bits & dropped);
}

template <typename Word>
HWY_INLINE Word choose(Word mask, Word ifSet, Word ifClear) {
  return ifClear ^ (mask & (ifSet ^ ifClear));
}

/// Five digits below 3, from 243 of the 256 codes. Three pairs of bits are digits as they stand,
/// and two single bits are digits below 2. A pair that reads 3 says that some of those are 2.
struct TritCode {
  static constexpr std::size_t width = 8;
  static constexpr std::size_t digitBits = 10;

  template <typename Word>
  static HWY_INLINE Word isBad(const std::array<Word, width>& code) {
    const auto& [a0, a1, b0, b1, d0, d1, c, e] = code;
    return b0 & b1 & choose(c, d0 & d1 & ((a0 & a1) | e), a0 & a1);
  }

  template <typename Word>
  static HWY_INLINE std::array<Word, digitBits> digitsOf(const std::array<Word, width>& code) {
    const auto& [a0, a1, b0, b1, d0, d1, c, e] = code;
    // If the last two digits are both 2, d and e are free to stand in for b and c.
    const Word bothTwo = b0 & b1 & c;
    const Word lastIsTwo = bothTwo | (d0 & d1);
    const Word pair0 = choose(bothTwo, d0, b0);
    const Word pair1 = choose(bothTwo, d1, b1);
    const Word single = choose(bothTwo, e, c);
    const Word aIsThree = a0 & a1;
    const Word thirdIsTwo = aIsThree | (pair0 & pair1);
    return {choose(aIsThree, pair0, a0),
            choose(aIsThree, pair1, a1),
            choose(aIsThree, single, butNot(pair0, pair1)),
            butNot(pair1, aIsThree),
            butNot(single, thirdIsTwo),
            thirdIsTwo,
            butNot(choose(d0 & d1, e, d0), bothTwo),
            bothTwo | butNot(d1, d0),
            butNot(e, lastIsTwo),
            lastIsTwo};
  }
};

/// Three digits below 5, from 125 of the 128 codes: densely packed decimal, without the lowest bit
/// of each digit. Three pairs of bits are the digits, unless v says that some of them are 4.
struct QuintCode {
  static constexpr std::size_t width = 7;
  static constexpr std::size_t digitBits = 9;

  template <typename Word>
  static HWY_INLINE Word isBad(const std::array<Word, width>& code) {
    const auto& [p, q, s, t, v, w, x] = code;
    return v & w & x & s & t & (p | q);
  }

  template <typename Word>
  static HWY_INLINE std::array<Word, digitBits> digitsOf(const std::array<Word, width>& code) {
    const auto& [p, q, s, t, v, w, x] = code;
    const Word several = v & w & x;
    const Word first = butNot(v & w, x & butNot(s, t));
    const Word second = butNot(v & x, w & butNot(t, s));
    const Word third = butNot(v, w | x) | (several & (s | t));
    return {butNot(q, first),
            butNot(p, first),
            first,
            butNot(choose(several, q, t), second),
            butNot(choose(several, p, s), second),
            second,
            butNot(choose(v, choose(w, q, t), x), third),
            butNot(choose(v, choose(w, p, s), w), third),
            third};
  }
};

}  // namespace oddsmith::sliced::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
