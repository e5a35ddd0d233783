// Counts values, and turns planes into numbers and back.
// kernels.cpp includes this once for each instruction set.

HWY_BEFORE_NAMESPACE();
namespace oddsmith::sliced::HWY_NAMESPACE {

/// Counts the values of the lowest bits of a number, among some trials.
template <std::size_t Width>
void countLowest(const Plane* rows, Kernels::Rows number, const Plane& trials,
                 std::uint64_t* counts) {
  // A batch's count fits in 16 bits, so four of them share a word and are summed together.
  constexpr std::size_t values = 1U << Width;
  constexpr std::size_t toAWord = 4;
  std::array<Vector, (values + toAWord - 1) / toAWord> sums;
  sums.fill(splat(0));
  for (std::size_t column = 0; column < columns; ++column) {
    std::array<Vector, values> having;
    having[0] = load(trials, column);
    for (std::size_t place = 0; place < Width; ++place) {
      const Vector bit = load(rows[number[place]], column);
      for (std::size_t value = 0; value < 1U << place; ++value) {
        having[value + (1U << place)] = having[value] & bit;
        having[value] = hn::AndNot(bit, having[value]);
      }
    }
    HWY_UNROLL(8)
    for (std::size_t value = 0; value < values; ++value) {
      const auto shift = static_cast<int>(value % toAWord * 16);
      Vector& sum = sums[value / toAWord];
      sum = sum + hn::ShiftLeftSame(hn::PopulationCount(having[value]), shift);
    }
  }
  for (std::size_t i = 0; i < sums.size(); ++i) {
    const std::uint64_t four = hn::GetLane(hn::SumOfLanes(Words(), sums[i]));
    for (std::size_t j = 0; j < toAWord; ++j) counts[i * toAWord + j] += four >> (16 * j) & 0xFFFFU;
  }
}

/// Splits the trials by the highest bit, and passes over a half that none of them is in.
inline void countAmong(const Plane* rows, Kernels::Rows number, const Plane& trials,
                       std::uint64_t* counts) {
  switch (number.size()) {
    case 0: return countLowest<0>(rows, number, trials, counts);
    case 1: return countLowest<1>(rows, number, trials, counts);
    case 2: return countLowest<2>(rows, number, trials, counts);
    case 3: return countLowest<3>(rows, number, trials, counts);
    default: break;
  }
  const Kernels::Rows lower = number.first(number.size() - 1);
  for (const std::uint64_t bit : {0U, 1U}) {
    Plane half;
    for (std::size_t i = 0; i < columns; ++i)
      store(half, i, load(trials, i) & (load(rows[number.back()], i) ^ splat(bit - 1)));
    if (anyOf(half)) countAmong(rows, lower, half, counts + (bit << lower.size()));
  }
}

inline void count(const Plane* rows, Kernels::Rows number, std::uint64_t* counts) {
  countAmong(rows, number, rows[countedNode], counts);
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
