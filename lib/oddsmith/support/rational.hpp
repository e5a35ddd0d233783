#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace oddsmith {

/// An exact fraction in lowest terms. A result that would need more than 64 bits above or below the
/// line is rounded to 15 significant digits instead.
class Rational {
 public:
  // NOLINTNEXTLINE(google-explicit-constructor): a whole number is a fraction.
  constexpr Rational(std::int64_t whole = 0) : numerator_(whole) {}

  /// The denominator is not 0.
  Rational(std::int64_t numerator, std::int64_t denominator);

  /// The decimal of 15 significant digits that is nearest. Throws an `InputError` if it is vast.
  static Rational nearest(double number);

  /// `0.35`, `12.5%` or `1e-3`.
  static std::optional<Rational> read(std::string_view text);

  /// The largest number of which both are whole multiples; 1 if both are 0.
  static Rational commonUnit(Rational a, Rational b);

  std::int64_t numerator() const { return numerator_; }
  std::int64_t denominator() const { return denominator_; }
  bool isWhole() const { return denominator_ == 1; }
  int sign() const { return numerator_ > 0 ? 1 : numerator_ < 0 ? -1 : 0; }
  std::int64_t floor() const;
  double value() const;
  std::string text() const;

  /// The largest fraction that is not above it and has such a denominator.
  Rational below(std::int64_t largestDenominator) const;

  bool operator==(const Rational&) const = default;
  Rational operator-() const { return {-numerator_, denominator_}; }
  friend Rational operator+(Rational a, Rational b);
  friend Rational operator*(Rational a, Rational b);
  friend Rational operator-(Rational a, Rational b) { return a + -b; }
  friend Rational operator/(Rational a, Rational b) {
    return a * Rational(b.denominator_, b.numerator_);
  }

 private:
  std::int64_t numerator_;
  std::int64_t denominator_ = 1;
};

}  // namespace oddsmith
