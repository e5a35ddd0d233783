#include "oddsmith/model/expectation.hpp"

#include "oddsmith/support/errors.hpp"
#include "oddsmith/support/numbers.hpp"
#include "oddsmith/support/scanner.hpp"

namespace oddsmith {
namespace {

using Bound = Expectation::Bound;

double readPlainNumber(Scanner& scanner) {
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
  return *number;
}

double readNumber(Scanner& scanner, const Statistic& statistic) {
  const std::size_t start = scanner.position();
  const double number = readPlainNumber(scanner);
  const bool isPercent = scanner.accept("%");
  if (isPercent && !statistic.isProbability() && !statistic.arithmetic)
    scanner.failAt(start, "only a probability is written with %");
  const double value = isPercent ? number / 100 : number;
  if (statistic.isProbability() && (value < 0 || value > 1))
    scanner.failAt(start, "a probability is from 0 to 1, or from 0% to 100%");
  return value;
}

double readFactor(Scanner& scanner) {
  const std::size_t start = scanner.position();
  const double number = readPlainNumber(scanner);
  if (number <= 0) scanner.failAt(start, "a factor is above 0");
  return scanner.accept("%") ? number / 100 : number;
}

bool seesPlusMinus(Scanner& scanner) {
  return scanner.sees("+-") || scanner.sees("+/-") || scanner.sees("\u00b1");
}

/// A number, or `0.8 * scenario("parry") + 1` with or without either end.
Bound readBound(Scanner& scanner, const Statistic& statistic, Relation relation) {
  Bound bound{relation};
  Scanner ahead = scanner;
  const bool hasFactor =
      !ahead.run([](char c) { return isDigit(c) || c == '.' || c == ',' || c == '%' || c == '-'; })
           .empty() &&
      ahead.sees("*");
  if (hasFactor) {
    bound.factor = readFactor(scanner);
    scanner.accept("*");
  }
  if (scanner.accept(Expectation::versus)) {
    bound.other = Expectation::versus;
  } else if (hasFactor || scanner.sees("scenario")) {
    const bool opens = scanner.accept("scenario") && scanner.accept("(");
    bound.other = scanner.quoted();
    if (!opens || !bound.other || !scanner.accept(")"))
      scanner.fail("expected a name in quotes and brackets, as in scenario(\"dodging\")");
  } else {
    return {relation, readNumber(scanner, statistic)};
  }
  if (!hasFactor && scanner.accept("*")) bound.factor = readFactor(scanner);
  if (scanner.accept("-")) {
    bound.number = -readNumber(scanner, statistic);
  } else if (!seesPlusMinus(scanner) && scanner.accept("+")) {
    bound.number = readNumber(scanner, statistic);
  }
  return bound;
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

std::vector<Bound> readBounds(Scanner& scanner, const Statistic& statistic, std::string_view text,
                              bool isTarget) {
  if (isTarget && scanner.atEnd())
    return {{Relation::AtLeast, 0, std::string(Expectation::versus)},
            {Relation::AtMost, 0, std::string(Expectation::versus)}};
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
  std::vector<Bound> ends{bound, bound};
  ends[0].relation = Relation::AtLeast;
  ends[1].relation = Relation::AtMost;
  if (isTarget && !seesPlusMinus(scanner)) return ends;
  if (!scanner.accept("+-") && !scanner.accept("+/-") && !scanner.accept("\u00b1"))
    scanner.fail("expected +- and a tolerance, as in = 0.5 +- 0.01");
  // A percentage of a percentage is in points, and any other is a share of the target.
  const bool isInPoints =
      statistic.isProbability() ||
      (!bound.other && scanner.since(start).find('%') != std::string_view::npos);
  if (!isInPoints && trimmed(scanner.rest()).ends_with('%')) {
    ends[1].slack = readFactor(scanner);
    ends[0].slack = -ends[1].slack;
    return ends;
  }
  const double tolerance = readTolerance(scanner, statistic, text);
  ends[0].number -= tolerance;
  ends[1].number += tolerance;
  return ends;
}

Expectation readExpectation(const Model& model, std::string_view text, bool isTarget) {
  Scanner scanner(text);
  Expectation expectation{std::string(trimmed(text)), Statistic::read(model, scanner)};
  expectation.claim = trimmed(scanner.rest());
  expectation.bounds = readBounds(scanner, expectation.statistic, text, isTarget);
  if (!scanner.atEnd()) scanner.fail("expected nothing more");
  return expectation;
}

}  // namespace

Expectation Expectation::parse(const Model& model, std::string_view text) {
  return withContext("expectation " + inQuotes(text),
                     [&] { return readExpectation(model, text, false); });
}

Expectation Expectation::parseTarget(const Model& model, std::string_view text) {
  return withContext(Phrase::naming("until", ' ' + inQuotes(text)),
                     [&] { return readExpectation(model, text, true); });
}

}  // namespace oddsmith
