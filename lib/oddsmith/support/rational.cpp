#include "oddsmith/support/rational.hpp"

#include <fmt/format.h>

#include <cmath>
#include <numeric>

#include "oddsmith/support/errors.hpp"
#include "oddsmith/support/numbers.hpp"

namespace oddsmith {
namespace {

/// Below this, the sum of two numbers fits in 64 bits too.
constexpr double largestTerm = 4e18;

bool productFits(std::int64_t a, std::int64_t b) {
  return std::abs(static_cast<double>(a) * static_cast<double>(b)) < largestTerm;
}

}  // namespace

Rational::Rational(std::int64_t numerator, std::int64_t denominator) {
  const std::int64_t common = std::gcd(numerator, denominator) * (denominator < 0 ? -1 : 1);
  numerator_ = numerator / common;
  denominator_ = denominator / common;
}

Rational Rational::nearest(double number) {
  constexpr double fifteenDigits = 1e14;
  constexpr std::int64_t finest = 1'000'000'000'000'000'000;
  if (!(std::abs(number) < largestTerm)) throw InputError("a number has 18 digits at most");
  std::int64_t denominator = 1;
  const auto scaled = [&] { return number * static_cast<double>(denominator); };
  while (std::abs(scaled()) < fifteenDigits && denominator < finest) denominator *= 10;
  return {std::llround(scaled()), denominator};
}

std::optional<Rational> Rational::read(std::string_view text) {
  const auto number = readShare(text);
  return number ? std::optional(nearest(*number)) : std::nullopt;
}

Rational Rational::commonUnit(Rational a, Rational b) {
  if (a.sign() == 0 && b.sign() == 0) return 1;
  const std::int64_t factor = b.denominator_ / std::gcd(a.denominator_, b.denominator_);
  if (!productFits(a.denominator_, factor))
    throw InputError("these decimals have too many digits to combine with a roll; round one");
  return {std::gcd(a.numerator_, b.numerator_), a.denominator_ * factor};
}

std::int64_t Rational::floor() const {
  return numerator_ / denominator_ - (numerator_ % denominator_ < 0 ? 1 : 0);
}

double Rational::value() const {
  return static_cast<double>(numerator_) / static_cast<double>(denominator_);
}

std::string Rational::text() const { return fmt::format("{:.15g}", value()); }

// The two neighbours with small denominators are a convergent of its continued fraction, and the
// last semiconvergent before the next one.
Rational Rational::below(std::int64_t largestDenominator) const {
  if (denominator_ <= largestDenominator) return *this;
  std::pair<std::int64_t, std::int64_t> earlier{1, 0};
  std::pair<std::int64_t, std::int64_t> latest{floor(), 1};
  std::int64_t above = denominator_;
  std::int64_t rest = numerator_ - floor() * denominator_;
  for (bool isLatestLower = true;; isLatestLower = !isLatestLower) {
    const std::int64_t term =
        std::min(above / rest, (largestDenominator - earlier.second) / latest.second);
    const std::pair next{earlier.first + term * latest.first,
                         earlier.second + term * latest.second};
    if (term < above / rest) return std::make_from_tuple<Rational>(isLatestLower ? latest : next);
    earlier = std::exchange(latest, next);
    above = std::exchange(rest, above % rest);
  }
}

Rational operator+(Rational a, Rational b) {
  const std::int64_t common = std::gcd(a.denominator_, b.denominator_);
  const std::int64_t forA = b.denominator_ / common;
  const std::int64_t forB = a.denominator_ / common;
  if (!productFits(a.numerator_, forA) || !productFits(b.numerator_, forB) ||
      !productFits(a.denominator_, forA))
    return Rational::nearest(a.value() + b.value());
  return {a.numerator_ * forA + b.numerator_ * forB, a.denominator_ * forA};
}

Rational operator*(Rational a, Rational b) {
  const Rational one(a.numerator_, b.denominator_);
  const Rational other(b.numerator_, a.denominator_);
  if (!productFits(one.numerator_, other.numerator_) ||
      !productFits(one.denominator_, other.denominator_))
    return Rational::nearest(a.value() * b.value());
  return {one.numerator_ * other.numerator_, one.denominator_ * other.denominator_};
}

}  // namespace oddsmith
