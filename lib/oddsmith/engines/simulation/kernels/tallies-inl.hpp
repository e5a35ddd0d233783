// Counts values, and turns planes into numbers and back.
// kernels.cpp includes this once for each instruction set.

HWY_BEFORE_NAMESPACE();
namespace oddsmith::sliced::HWY_NAMESPACE {

/// Counts the values of the lowest bits of a number, among some trials. It counts the trials that
/// have at least the bits of each value, and gets the rest by inclusion and exclusion.
template <std::size_t Width>
void countLowest(const Plane* rows, Kernels::Rows number, const Plane& trials,
                 std::uint64_t* counts) {
  constexpr std::size_t values = 1U << Width;
  std::array<Vector, values> sums;
  sums.fill(splat(0));
  for (std::size_t column = 0; column < columns; ++column) {
    std::array<Vector, values> having;
    having[0] = load(trials, column);
    for (std::size_t place = 0; place < Width; ++place) {
      const Vector bit = load(rows[number[place]], column);
      for (std::size_t value = 0; value < 1U << place; ++value)
        having[value + (1U << place)] = having[value] & bit;
    }
    HWY_UNROLL(8)
    for (std::size_t value = 0; value < values; ++value)
      sums[value] = sums[value] + hn::PopulationCount(having[value]);
  }

  // A batch's count fits in 16 bits, so four of them share a word and are summed together.
  constexpr std::size_t toAWord = std::min<std::size_t>(values, 4);
  std::array<std::uint64_t, values / toAWord> words;
  for (std::size_t i = 0; i < words.size(); ++i) {
    Vector packed = sums[i * toAWord];
    HWY_UNROLL(4)
    for (std::size_t j = 1; j < toAWord; ++j)
      packed = packed + hn::ShiftLeftSame(sums[i * toAWord + j], static_cast<int>(16 * j));
    std::uint64_t four = hn::GetLane(hn::SumOfLanes(Words(), packed));
    four -= four >> 16U & 0x0000FFFF0000FFFFU;
    words[i] = four - (four >> 32U);
  }
  if constexpr (values > toAWord) words[0] -= words[1];
  HWY_UNROLL(8)
  for (std::size_t value = 0; value < values; ++value)
    counts[value] += words[value / toAWord] >> (16 * (value % toAWord)) & 0xFFFFU;
}

/// Splits the trials by the highest bit, and passes over a half that none of them is in.
inline std::size_t countAmong(const Plane* rows, Kernels::Rows number, const Plane& trials,
                              std::uint64_t* counts) {
  switch (number.size()) {
    case 0: countLowest<0>(rows, number, trials, counts); return 1;
    case 1: countLowest<1>(rows, number, trials, counts); return 1;
    case 2: countLowest<2>(rows, number, trials, counts); return 1;
    case 3: countLowest<3>(rows, number, trials, counts); return 1;
    default: break;
  }
  const Kernels::Rows lower = number.first(number.size() - 1);
  std::size_t groups = 0;
  for (const std::uint64_t bit : {0U, 1U}) {
    Plane half;
    for (std::size_t i = 0; i < columns; ++i)
      store(half, i, load(trials, i) & (load(rows[number.back()], i) ^ splat(bit - 1)));
    if (anyOf(half)) groups += countAmong(rows, lower, half, counts + (bit << lower.size()));
  }
  return groups;
}

inline std::size_t countOf(const Plane& plane) {
  Vector sum = splat(0);
  for (std::size_t i = 0; i < columns; ++i) sum = sum + hn::PopulationCount(load(plane, i));
  return static_cast<std::size_t>(hn::GetLane(hn::SumOfLanes(Words(), sum)));
}

inline std::size_t count(const Plane* rows, Kernels::Rows number, std::uint64_t* counts) {
  return countAmong(rows, number, rows[countedNode], counts);
}

/// Transposes the squares of 32 by 32 bits that lie across 32 vectors, by swapping their corners.
template <int Half = 16>
HWY_INLINE void transpose(std::array<Vector, 32>& square) {
  const Vector lowHalves = splat(~0ULL / ((1ULL << Half) + 1));
  HWY_UNROLL(32)
  for (std::size_t i = 0; i < square.size(); ++i) {
    if ((i & Half) != 0) continue;
    const Vector upper = square[i];
    square[i] = blend(lowHalves, upper, hn::ShiftLeft<Half>(square[i + Half]));
    square[i + Half] = blend(lowHalves, hn::ShiftRight<Half>(upper), square[i + Half]);
  }
  if constexpr (Half > 1) transpose<Half / 2>(square);
}

inline void unslice(const Plane* rows, Kernels::Rows number, Numbers& numbers) {
  for (std::size_t column = 0; column < columns; ++column) {
    std::array<Vector, 32> square;
    for (std::size_t i = 0; i < square.size(); ++i)
      square[i] = load(rows[i < number.size() ? number[i] : zerosNode], column);
    transpose(square);
    for (std::size_t i = 0; i < square.size(); ++i) store(numbers[i], column, square[i]);
  }
}

inline void slice(Plane* rows, Kernels::Rows bits, std::uint32_t mask, const Numbers& numbers) {
  for (std::size_t column = 0; column < columns; ++column) {
    std::array<Vector, 32> square;
    for (std::size_t i = 0; i < square.size(); ++i) square[i] = load(numbers[i], column);
    transpose(square);
    std::uint32_t left = mask;
    for (const Node row : bits) {
      store(rows[row], column, square[static_cast<std::size_t>(std::countr_zero(left))]);
      left &= left - 1;
    }
  }
}

}  // namespace oddsmith::sliced::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
