#include "oddsmith/engines/simulation/circuit/arithmetic.hpp"

#include <algorithm>

namespace oddsmith::sliced {
namespace {

constexpr unsigned parity = input::a ^ input::b ^ input::c;
constexpr unsigned majority = (input::a & input::b) | (input::c & (input::a | input::b));

Bit bitOf(std::int64_t constant, std::size_t place) {
  return (static_cast<std::uint64_t>(constant) >> place & 1U) != 0 ? one : zero;
}

bool isTruth(const Number& number) { return number.offset == 0 && number.bits.size() == 1; }

}  // namespace

Sum::Sum(const Number& number) : offset_(number.offset) {
  for (const Bit bit : number.bits) places_.push_back({bit, zero});
}

void Sum::add(Circuit& circuit, Bit bit, std::size_t place) {
  for (; bit != zero; ++place) {
    if (place >= places_.size()) places_.resize(place + 1);
    auto& [first, second] = places_[place];
    if (first == zero || second == zero) {
      (first == zero ? first : second) = bit;
      return;
    }
    const Bit carry = circuit.gate(majority, first, second, bit);
    places_[place] = {circuit.gate(parity, first, second, bit), zero};
    bit = carry;
  }
}

void Sum::add(Circuit& circuit, const Sum& other) {
  offset_ += other.offset_;
  for (std::size_t place = 0; place < other.places_.size(); ++place) {
    for (const Bit bit : other.places_[place]) add(circuit, bit, place);
  }
}

void Sum::subtract(Circuit& circuit, const Sum& other) {
  offset_ -= other.offset_;
  for (std::size_t place = 0; place < other.places_.size(); ++place) {
    for (const Bit bit : other.places_[place]) {
      if (bit == zero) continue;
      add(circuit, ~bit, place);  // A bit's negative is its complement less 1.
      offset_ -= std::int64_t{1} << place;
    }
  }
}

void Sum::addMultiple(Circuit& circuit, const Bits& bits, std::uint64_t factor) {
  for (; factor != 0; factor &= factor - 1) {
    auto place = static_cast<std::size_t>(std::countr_zero(factor));
    for (const Bit bit : bits) add(circuit, bit, place++);
  }
}

void Sum::trim(std::int64_t most) { places_.resize(widthOf(most - offset_)); }

Number Sum::settled(Circuit& circuit, Range range) const {
  Number number{range, offset_, Bits(widthOf(range.high - offset_))};
  Bit carry = zero;
  for (std::size_t place = 0; place < number.bits.size(); ++place) {
    const auto [first, second] = place < places_.size() ? places_[place] : std::array{zero, zero};
    number.bits[place] = circuit.gate(parity, first, second, carry);
    carry = circuit.gate(majority, first, second, carry);
  }
  return Arithmetic(circuit).narrowed(number, range);
}

Bits Arithmetic::bitsOf(const Number& number, std::int64_t offset, std::size_t width) {
  Bits bits = number.bits;
  bits.resize(width);
  Bit carry = zero;
  for (std::size_t place = 0; place < width && offset != number.offset; ++place) {
    const Bit bit = bits[place];
    const Bit added = bitOf(number.offset - offset, place);
    bits[place] = circuit_.gate(parity, bit, added, carry);
    carry = circuit_.gate(majority, bit, added, carry);
  }
  return bits;
}

Number Arithmetic::narrowed(const Number& number, Range range) {
  const std::size_t width = widthOf(range.high - range.low);
  const bool keepsOffset =
      number.offset <= range.low && widthOf(range.high - number.offset) == width;
  const std::int64_t offset = keepsOffset ? number.offset : range.low;
  return {range, offset, bitsOf(number, offset, width)};
}

std::array<Bits, 2> Arithmetic::aligned(const Number& a, const Number& b) {
  const std::int64_t offset = std::min(a.offset, b.offset);
  std::array both{bitsOf(a, offset, widthOf(a.range.high - offset)),
                  bitsOf(b, offset, widthOf(b.range.high - offset))};
  for (Bits& bits : both) bits.resize(std::max(both[0].size(), both[1].size()));
  return both;
}

Bit Arithmetic::borrow(const Bits& a, const Bits& b, Bits* difference) {
  Bit borrowed = zero;
  for (std::size_t place = 0; place < a.size(); ++place) {
    if (difference != nullptr)
      difference->push_back(circuit_.gate(parity, a[place], b[place], borrowed));
    borrowed = circuit_.gate(majority, ~a[place], b[place], borrowed);
  }
  return borrowed;
}

Bit Arithmetic::less(const Number& a, const Number& b) {
  if (a.range.high < b.range.low) return one;
  if (a.range.low >= b.range.high) return zero;
  const auto [first, second] = aligned(a, b);
  return borrow(first, second);
}

Bit Arithmetic::equal(const Number& a, const Number& b) {
  const auto [first, second] = aligned(a, b);
  Bit differs = zero;
  for (std::size_t place = 0; place < first.size(); ++place)
    differs = circuit_.gate(input::a | (input::b ^ input::c), differs, first[place], second[place]);
  return ~differs;
}

Bit Arithmetic::isOutside(const Number& a, Range range) {
  const Bit isBelow = less(a, Number::constant(range.low));
  return circuit_.either(isBelow, less(Number::constant(range.high), a));
}

Number Arithmetic::select(Bit condition, const Number& ifOne, const Number& ifZero, Range range) {
  auto [bits, others] = aligned(ifOne, ifZero);
  for (std::size_t place = 0; place < bits.size(); ++place)
    bits[place] = circuit_.select(condition, bits[place], others[place]);
  return narrowed({range, std::min(ifOne.offset, ifZero.offset), std::move(bits)}, range);
}

Number Arithmetic::min(const Number& a, const Number& b, Range range) {
  if (isTruth(a) && isTruth(b)) return Number::truth(circuit_.both(a.bits[0], b.bits[0]));
  return select(less(a, b), a, b, range);
}

Number Arithmetic::max(const Number& a, const Number& b, Range range) {
  if (isTruth(a) && isTruth(b)) return Number::truth(circuit_.either(a.bits[0], b.bits[0]));
  return select(less(a, b), b, a, range);
}

Number Arithmetic::deduct(const Number& a, const Number& b, Range range) {
  const auto [first, second] = aligned(a, b);
  Bits difference;
  const Bit isShort = borrow(first, second, &difference);
  for (Bit& bit : difference) bit = circuit_.both(bit, ~isShort);
  return narrowed({range, 0, std::move(difference)}, range);
}

Number Arithmetic::multiply(const Number& a, const Number& b, Range range) {
  // In two's complement, the lowest bits of a product depend on the factors' lowest bits alone.
  const std::size_t width = widthOf(range.high - std::min<std::int64_t>(range.low, 0));
  const auto factor = [&](const Number& each) {
    return bitsOf(each, 0, each.range.low < 0 ? width : widthOf(each.range.high));
  };
  const Bits first = factor(a);
  const Bits second = factor(b);
  Sum product;
  for (std::size_t i = 0; i < first.size(); ++i) {
    for (std::size_t j = 0; j < second.size() && i + j < width; ++j)
      product.add(circuit_, circuit_.both(first[i], second[j]), i + j);
  }
  return narrowed(product.settled(circuit_, {0, (std::int64_t{1} << width) - 1}), range);
}

Division Arithmetic::divide(const Bits& dividend, std::int64_t divisor) {
  const std::size_t width = widthOf(divisor - 1);
  const Bits subtracted = bitsOf(Number::constant(divisor), 0, width + 1);
  Division result{Bits(dividend.size()), Bits(width)};
  Bits& rest = result.remainder;
  for (std::size_t place = dividend.size(); place-- > 0;) {
    rest.insert(rest.begin(), dividend[place]);
    Bits reduced;
    const Bit isShort = borrow(rest, subtracted, &reduced);
    result.quotient[place] = ~isShort;
    rest.pop_back();
    for (std::size_t i = 0; i < width; ++i) rest[i] = circuit_.select(isShort, rest[i], reduced[i]);
  }
  return result;
}

Number Arithmetic::divide(const Number& a, std::int64_t divisor, Range range) {
  const auto whole = evaluate<std::int64_t>(Operator::Divide, a.offset, divisor, 0);
  const Bits rest = bitsOf(a, whole * divisor, widthOf(a.range.high - whole * divisor));
  return narrowed({range, whole, divide(rest, divisor).quotient}, range);
}

}  // namespace oddsmith::sliced
