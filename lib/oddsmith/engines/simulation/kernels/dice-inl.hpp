// Draws bits, fair digits and chances. kernels.cpp includes this once for each instruction set.

HWY_BEFORE_NAMESPACE();
namespace oddsmith::sliced::HWY_NAMESPACE {

/// Holds the generators in registers for as long as it lives.
class Generators {
 public:
  HWY_INLINE explicit Generators(Plane& states) : states_(states) {
    for (std::size_t column = 0; column < columns; ++column) held_[column] = load(states, column);
  }
  Generators(const Generators&) = delete;
  Generators& operator=(const Generators&) = delete;
  HWY_INLINE ~Generators() {
    for (std::size_t column = 0; column < columns; ++column) store(states_, column, held_[column]);
  }

  /// A step of PCG's RXS M XS.
  HWY_INLINE Vector next(std::size_t column) {
    const Vector state = held_[column];
    held_[column] = times(state, DiceSource::multiplier) + splat(DiceSource::increment);
    const Vector shifted = shiftedRight(state, hn::ShiftRight<59>(state) + splat(5));
    const Vector word = times(state ^ shifted, DiceSource::outputMultiplier);
    return word ^ hn::ShiftRight<43>(word);
  }

  HWY_INLINE void fill(Plane& plane) {
    HWY_UNROLL(8)
    for (std::size_t column = 0; column < columns; ++column) store(plane, column, next(column));
  }

 private:
  Plane& states_;
  std::array<Vector, columns> held_;
};

/// One vector of each plane of a code.
template <typename Code>
using CodeBits = std::array<Vector, Code::widest>;

template <typename Code>
HWY_INLINE CodeBits<Code> randomCode(const Code& code, Generators& generators, std::size_t column) {
  CodeBits<Code> bits;
  for (std::size_t place = 0; place < code.width(); ++place) bits[place] = generators.next(column);
  return bits;
}

/// Draws a good code for each trial, by rejection. A bad code gives way to one of its lane's
/// spares. Only when some lane has none is another code drawn for all, and the others keep theirs
/// as spares. No code is used twice, and only being good or bad steers all this, so the codes are
/// exactly fair.
template <typename Code>
HWY_INLINE void drawCodes(std::array<CodeBits<Code>, columns>& codes, const Code& code,
                          Generators& generators, DiceSource::SpareCodes& spares) {
  constexpr std::size_t layers = DiceSource::SpareCodes::layers;
  const std::size_t width = code.width();
  if (spares.planes.empty()) spares.planes.resize(layers * (width + 1));
  Plane* const first = spares.planes.data();

  std::array<Vector, columns> holes;
  Vector anyHoles = splat(0);
  HWY_UNROLL(4)
  for (std::size_t i = 0; i < columns; ++i) {
    CodeBits<Code> bits = randomCode(code, generators, i);
    Vector open = code.isBad(bits);
    for (std::size_t layer = 0; layer < layers; ++layer) {
      Plane* planes = first + layer * (width + 1);
      const Vector taken = open & load(planes[0], i);
      store(planes[0], i, load(planes[0], i) ^ taken);
      open = open ^ taken;
      for (std::size_t place = 0; place < width; ++place)
        bits[place] = blend(taken, load(planes[place + 1], i), bits[place]);
    }
    for (std::size_t place = 0; place < width; ++place) codes[i][place] = bits[place];
    holes[i] = open;
    anyHoles = anyHoles | open;
  }

  while (!isZero(std::exchange(anyHoles, splat(0)))) {
    HWY_UNROLL(4)
    for (std::size_t i = 0; i < columns; ++i) {
      const CodeBits<Code> bits = randomCode(code, generators, i);
      const Vector isBad = code.isBad(bits);
      for (std::size_t place = 0; place < width; ++place)
        codes[i][place] = blend(holes[i], bits[place], codes[i][place]);
      Vector unused = hn::Not(isBad | holes[i]);
      holes[i] = holes[i] & isBad;
      anyHoles = anyHoles | holes[i];
      for (std::size_t layer = 0; layer < layers; ++layer) {
        Plane* planes = first + layer * (width + 1);
        const Vector kept = hn::AndNot(load(planes[0], i), unused);
        store(planes[0], i, load(planes[0], i) | kept);
        unused = unused ^ kept;
        for (std::size_t place = 0; place < width; ++place)
          store(planes[place + 1], i, blend(kept, bits[place], load(planes[place + 1], i)));
      }
    }
  }
}

template <typename Digits>
struct PackedDigits {
  static constexpr std::size_t widest = Digits::width;

  static constexpr std::size_t width() { return widest; }
  static HWY_INLINE Vector isBad(const std::array<Vector, widest>& code) {
    return Digits::isBad(code);
  }
};

template <typename Digits>
void drawDigits(Plane* rows, Kernels::Rows wanted, Plane& states, DiceSource::SpareDigits& spare) {
  for (; spare.left > 0 && !wanted.empty(); wanted = wanted.subspan(1))
    copy(rows[wanted.front()], spare.planes[Digits::digitBits - spare.left--]);

  while (!wanted.empty()) {
    Generators generators(states);
    std::array<CodeBits<PackedDigits<Digits>>, columns> codes;
    drawCodes(codes, PackedDigits<Digits>(), generators, spare.codes);

    const std::size_t used = std::min(wanted.size(), Digits::digitBits);
    std::array<Plane*, Digits::digitBits> planes;
    for (std::size_t i = 0; i < planes.size(); ++i)
      planes[i] = i < used ? &rows[wanted[i]] : &spare.planes[i];
    for (std::size_t column = 0; column < columns; ++column) {
      const auto digits = Digits::digitsOf(codes[column]);
      for (std::size_t i = 0; i < planes.size(); ++i) store(*planes[i], column, digits[i]);
    }
    wanted = wanted.subspan(used);
    spare.left = Digits::digitBits - used;
  }
}

/// A `Width` of 0 stands for any. The narrow ones, as for a deck of cards, stay in registers.
template <std::size_t Width>
struct BoundedNumber {
  static constexpr std::size_t widest = Width != 0 ? Width : 36;

  std::size_t width() const { return Width != 0 ? Width : draw.width; }

  HWY_INLINE Vector isBad(const std::array<Vector, widest>& code) const {
    Vector isAtLeast = splat(~0ULL);
    for (std::size_t place = 0; place < width(); ++place) {
      const Vector bit = code[place];
      isAtLeast = (draw.bound >> place & 1U) != 0 ? isAtLeast & bit : isAtLeast | bit;
    }
    return isAtLeast;
  }

  const Draw& draw;
};

template <std::size_t Width>
void drawBelow(Plane* rows, Kernels::Rows wanted, const Draw& what, DiceSource& source) {
  DiceSource::SpareCodes& spares = source.bounded[{what.width, what.bound}];
  Generators generators(source.generators);
  for (; !wanted.empty(); wanted = wanted.subspan(what.width)) {
    const BoundedNumber<Width> code{what};
    std::array<CodeBits<BoundedNumber<Width>>, columns> codes;
    drawCodes(codes, code, generators, spares);
    for (std::size_t place = 0; place < code.width(); ++place) {
      for (std::size_t i = 0; i < columns; ++i) store(rows[wanted[place]], i, codes[i][place]);
    }
  }
}

inline void drawBelowAnyWidth(Plane* rows, Kernels::Rows wanted, const Draw& what,
                              DiceSource& source) {
  constexpr std::array byWidth{drawBelow<0>, drawBelow<0>, drawBelow<0>, drawBelow<3>,
                               drawBelow<4>, drawBelow<5>, drawBelow<6>, drawBelow<7>};
  byWidth[what.width < byWidth.size() ? what.width : 0](rows, wanted, what, source);
}

/// Half of the undecided trials take the probability's next binary digit as their answer.
inline void drawChance(Plane& truths, double probability, const Plane& trials, Plane& states) {
  Generators generators(states);
  std::array<Vector, columns> undecided;
  std::array<Vector, columns> answers;
  for (std::size_t i = 0; i < columns; ++i) undecided[i] = load(trials, i);
  answers.fill(splat(0));
  while (probability > 0) {
    const bool isOne = probability >= 0.5;
    probability = 2 * probability - (isOne ? 1 : 0);
    const Vector digit = splat(isOne ? ~0ULL : 0);
    Vector anyUndecided = splat(0);
    HWY_UNROLL(8)
    for (std::size_t i = 0; i < columns; ++i) {
      const Vector decided = undecided[i] & generators.next(i);
      answers[i] = answers[i] | (decided & digit);
      undecided[i] = undecided[i] ^ decided;
      anyUndecided = anyUndecided | undecided[i];
    }
    if (isZero(anyUndecided)) break;
  }
  for (std::size_t i = 0; i < columns; ++i) store(truths, i, answers[i]);
}

inline void drawBits(Plane* rows, Kernels::Rows wanted, Plane& states) {
  Generators generators(states);
  for (const Node row : wanted) generators.fill(rows[row]);
}

inline void drawSides(Plane* rows, Kernels::Rows wanted, const Draw& what, Plane& states) {
  Numbers sides;
  std::array<Plane, 2> words;
  for (; !wanted.empty(); wanted = wanted.subspan(what.width)) {
    for (Plane& pairs : sides) {
      drawBits(words.data(), std::array<Node, 2>{0, 1}, states);
      for (std::size_t i = 0; i < Plane::size; ++i)
        pairs.words[i] = what.die->sideOf(words[0].words[i]) | what.die->sideOf(words[1].words[i])
                                                                   << 32U;
    }
    slice(rows, wanted.first(what.width), ~0U, sides);
  }
}

inline void drawRareSides(Plane* rows, Kernels::Rows wanted, const Draw& what, const Plane& trials,
                          Plane& states) {
  Plane lanes;  // The rows that are written may be the one that was read.
  copy(lanes, trials);
  for (const Node row : wanted) copy(rows[row], rows[zerosNode]);
  Plane random;
  std::size_t used = Plane::size;
  for (std::size_t word = 0; word < Plane::size; ++word) {
    for (std::uint64_t left = lanes.words[word]; left != 0; left &= left - 1) {
      if (used == Plane::size) drawBits(&random, std::array<Node, 1>{0}, states);
      used %= Plane::size;
      const std::uint64_t side = what.die->sideOf(random.words[used++]);
      for (std::size_t place = 0; place < wanted.size(); ++place)
        rows[wanted[place]].words[word] |= (side >> place & 1U) << std::countr_zero(left);
    }
  }
}

inline void draw(Plane* rows, Kernels::Rows wanted, const Draw& what, const Plane& trials,
                 DiceSource& source) {
  Plane& states = source.generators;
  switch (what.kind) {
    case Draw::Kind::Bits: return drawBits(rows, wanted, states);
    case Draw::Kind::Trits: return drawDigits<TritCode>(rows, wanted, states, source.trits);
    case Draw::Kind::Quints: return drawDigits<QuintCode>(rows, wanted, states, source.quints);
    case Draw::Kind::Below: return drawBelowAnyWidth(rows, wanted, what, source);
    case Draw::Kind::RareSide: return drawRareSides(rows, wanted, what, trials, states);
    case Draw::Kind::Side: return drawSides(rows, wanted, what, states);
    case Draw::Kind::Chance:
      for (const Node row : wanted) drawChance(rows[row], what.probability, trials, states);
  }
}

}  // namespace oddsmith::sliced::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
