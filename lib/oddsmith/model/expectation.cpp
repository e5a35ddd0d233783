#include "oddsmith/model/expectation.hpp"

#include "oddsmith/support/errors.hpp"
#include "oddsmith/support/numbers.hpp"
#include "oddsmith/support/scanner.hpp"

namespace oddsmith {
namespace {

using Bound = Expectation::Bound;

double readNumber(Scanner& scanner, const Statistic& statistic) {
  const std::size_t start = scanner.position();
  const std::string digits(scanner.run([](char c) {
    return isDigit(c) || c == '.' || c == ',' || c == '-' || c == 'e' || c == 'E';
  }));
  const auto number = readDecimal(digits);
  if (!number) scanner.failAt(start, "expected a number");
  if (hasThousands(digits, ',')) {
    scanner.failAt(start, fmt::format("this could mean {:.4f} or {}; write one of those", *number,
                                      replaced(digits, ",", "")));
  }
  const bool isPercent = scanner.accept("%");
  if (isPercent && !statistic.isProbability())
    scanner.failAt(start, "only a probability is written with %");
  const double value = isPercent ? *number / 100 : *number;
  if (statistic.isProbability() && (value < 0 || value > 1))
    scanner.failAt(start, "a probability is from 0 to 1, or from 0% to 100%");
  return value;
}

Bound readBound(Scanner& scanner, const Statistic& statistic, Relation relation) {
  if (!scanner.accept("scenario")) return {relation, readNumber(scanner, statistic)};
  const bool opens = scanner.accept("(");
  const auto name = scanner.quoted();
  if (!opens || !name || !scanner.accept(")"))
    scanner.fail("expected a name in quotes and brackets, as in scenario(\"dodging\")");
  return {relation, 0, name};
}

/// In `20% +- 0.5` the writer thinks in points, and a check that allowed 50 of them could not fail.
double readTolerance(Scanner& scanner, const Statistic& statistic, std::string_view text) {
  constexpr double suspect = 0.1;
  const std::size_t start = scanner.position();
  const double tolerance = readNumber(scanner, statistic);
  if (tolerance < 0) scanner.failAt(start, "a tolerance is not negative");
  if (tolerance >= suspect && text.rfind('%') < start) {
    scanner.failAt(start, fmt::format("this could mean {}% or {:g}%; write the one that you mean",
                                      tolerance, 100 * tolerance));
  }
  return tolerance;
}

std::vector<Bound> readBounds(Scanner& scanner, const Statistic& statistic, std::string_view text) {
  const std::size_t start = scanner.position();
  if (scanner.accept("between")) {
    const Bound low = readBound(scanner, statistic, Relation::AtLeast);
    if (!scanner.accept("and")) scanner.fail("expected 'and'");
    const Bound high = readBound(scanner, statistic, Relation::AtMost);
    if (!low.other && !high.other && low.number > high.number)
      scanner.failAt(start, "the lower bound comes first");
    return {low, high};
  }
  const auto relation = readRelation(scanner);
  if (!relation) scanner.fail("expected < X, <= X, > X, >= X, between X and Y, or = X +- T");
  const Bound bound = readBound(scanner, statistic, *relation);
  if (*relation != Relation::Equal) return {bound};
  if (!scanner.accept("+-") && !scanner.accept("+/-") && !scanner.accept("\u00b1"))
    scanner.fail("expected +- and a tolerance, as in = 0.5 +- 0.01");
  const double tolerance = readTolerance(scanner, statistic, text);
  return {{Relation::AtLeast, bound.number - tolerance, bound.other},
          {Relation::AtMost, bound.number + tolerance, bound.other}};
}

}  // namespace

Expectation Expectation::parse(const Model& model, std::string_view text) {
  return withContext("expectation " + inQuotes(text), [&] {
    Scanner scanner(text);
    Expectation expectation{std::string(trimmed(text)), Statistic::read(model, scanner)};
    expectation.bounds = readBounds(scanner, expectation.statistic, text);
    if (!scanner.atEnd()) scanner.fail("expected nothing more");
    return expectation;
  });
}

}  // namespace oddsmith
