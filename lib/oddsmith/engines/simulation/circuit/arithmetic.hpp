#pragma once

#include "oddsmith/engines/simulation/circuit/circuit.hpp"

namespace oddsmith::sliced {

/// A whole number: its offset plus its bits. Adding a constant therefore takes no gates.
struct Number {
  Range range;
  std::int64_t offset = 0;  ///< At most the lowest of the range.
  Bits bits{};

  static Number constant(std::int64_t value) { return {{value, value}, value}; }
  static Number truth(Bit bit) { return {{0, 1}, 0, {bit}}; }
};

/// The bits that it takes to write numbers up to `most`.
constexpr std::size_t widthOf(std::int64_t most) {
  return static_cast<std::size_t>(std::bit_width(static_cast<std::uint64_t>(most)));
}

/// A sum whose carries are put off. Each place holds two bits at most, and a third sends the three
/// through a full adder, so that every bit that is added costs two gates.
class Sum {
 public:
  Sum() = default;
  explicit Sum(const Number& number);

  void add(Circuit& circuit, Bit bit, std::size_t place = 0);
  void add(Circuit& circuit, const Sum& other);
  void subtract(Circuit& circuit, const Sum& other);

  /// Adds `factor` times the number, whose offset is left out.
  void addMultiple(Circuit& circuit, const Bits& bits, std::uint64_t factor);

  /// Forgets the places that a sum of at most `most` cannot reach.
  void trim(std::int64_t most);

  /// Works off the carries, given that the sum lies in `range`.
  Number settled(Circuit& circuit, Range range) const;

 private:
  std::int64_t offset_ = 0;
  std::vector<std::array<Bit, 2>> places_;
};

struct Division {
  Bits quotient;
  Bits remainder;
};

/// Builds the gates of a program's operators.
class Arithmetic {
 public:
  explicit Arithmetic(Circuit& circuit) : circuit_(circuit) {}

  /// The lowest `width` bits of `number` less `offset`.
  Bits bitsOf(const Number& number, std::int64_t offset, std::size_t width);

  /// The same number in as few bits as `range`, which holds it, allows.
  Number narrowed(const Number& number, Range range);

  Bit less(const Number& a, const Number& b);
  Bit equal(const Number& a, const Number& b);
  Bit isTrue(const Number& a) { return ~equal(a, Number::constant(0)); }
  Bit isOutside(const Number& a, Range range);

  // Each of these is given a range that holds its result.
  Number select(Bit condition, const Number& ifOne, const Number& ifZero, Range range);
  Number min(const Number& a, const Number& b, Range range);
  Number max(const Number& a, const Number& b, Range range);
  Number deduct(const Number& a, const Number& b, Range range);
  Number multiply(const Number& a, const Number& b, Range range);
  Number divide(const Number& a, std::int64_t divisor, Range range);

  Division divide(const Bits& dividend, std::int64_t divisor);

 private:
  /// Both numbers, with one offset and one width.
  std::array<Bits, 2> aligned(const Number& a, const Number& b);

  /// Whether a is less than b. Comparing and subtracting share these gates.
  Bit borrow(const Bits& a, const Bits& b, Bits* difference = nullptr);

  Circuit& circuit_;
};

}  // namespace oddsmith::sliced
