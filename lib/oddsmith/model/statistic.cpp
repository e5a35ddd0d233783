#include "oddsmith/model/statistic.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "oddsmith/model/model.hpp"
#include "oddsmith/support/numbers.hpp"
#include "oddsmith/support/scanner.hpp"

namespace oddsmith {
namespace {

void readFunction(Statistic& statistic, const Model& model, Scanner& scanner) {
  const std::size_t start = scanner.position();
  const std::string word =
      lowerCase(scanner.run([](char c) { return isLetter(c) || isDigit(c) || c == '.'; }));
  const double percentile = word.starts_with('p') ? readDecimal(word.substr(1)).value_or(-1) : -1;
  statistic.name = word;
  if (word == "mean") {
    statistic.function = Statistic::Function::Mean;
  } else if (word == "sd") {
    statistic.function = Statistic::Function::Deviation;
  } else if (word == "p") {
    statistic.function = Statistic::Function::Probability;
  } else if (word == "median" || (percentile > 0 && percentile < 100)) {
    statistic.function = Statistic::Function::Quantile;
    statistic.quantile = word == "median" ? 0.5 : percentile / 100;
  } else {
    std::string others;
    for (const Statistic& figure : model.figures) others += "; or " + figure.name;
    scanner.failAt(
        start, "expected mean, sd, median, a percentile such as p90, or P, as in P(x>=3)" + others);
  }
}

/// One measure, compared with numbers.
bool isPlainEvent(const Formula& formula) {
  using enum Formula::Kind;
  return formula.kind == Compare && formula.parts.front().kind == Measure &&
         std::ranges::count(formula.parts, Number, &Formula::kind) + 1 == std::ssize(formula.parts);
}

}  // namespace

Statistic Statistic::read(const Model& model, Scanner& scanner) {
  for (const Statistic& figure : model.figures) {
    if (scanner.accept(figure.name)) return figure;
  }
  Statistic statistic;
  readFunction(statistic, model, scanner);
  if (!scanner.accept("(")) scanner.fail("expected '(' and the name of a measure");
  Joint read{statistic.isProbability() ? Formula::readTruth(model, scanner)
                                       : Formula::readNumber(model, scanner)};
  if (acceptWord(scanner, "given")) read.condition = Formula::readTruth(model, scanner);
  if (scanner.sees("|")) scanner.fail("expected ')'; for a condition, write 'given'");
  if (!scanner.accept(")")) scanner.fail("expected ')'");

  const Formula& formula = read.formula;
  if (!read.condition && isPlainEvent(formula)) {
    std::vector<std::int64_t> values;
    for (std::size_t i = 1; i < formula.parts.size(); ++i)
      values.push_back(formula.parts[i].number);
    return chanceOf(model.measure(formula.parts.front().text), formula.relation, values);
  }
  statistic.measure = formula.text + (read.condition ? " given " + read.condition->text : "");
  statistic.name =
      fmt::format("{}({})", statistic.isProbability() ? "P" : statistic.name, statistic.measure);
  statistic.bounds = {1};
  if (read.condition || formula.kind != Formula::Kind::Measure)
    statistic.joint = std::make_shared<const Joint>(std::move(read));
  return statistic;
}

Strings Statistic::measuresUsed() const {
  if (!joint) return {measure};
  Strings names = joint->formula.measures();
  for (const std::string& each : joint->condition ? joint->condition->measures() : Strings())
    addOnce(names, each);
  return names;
}

Value Statistic::valueIn(const Recorder& trial) const {
  if (joint) return joint->formula.valueIn(trial);
  const Value value = trial.measured(measure).value_or(0);
  if (!isProbability()) return value;
  Value holds;
  for (const std::int64_t bound : bounds) holds = holds || compared(value, relation, bound);
  return holds;
}

// Under a condition, the measure is twice the formula where that holds, and 1 where it does not.

void Statistic::addMeasureTo(Recorder& trial) const {
  if (!joint || trial.measured(measure)) return;
  const Value value = joint->formula.valueIn(trial);
  trial.measure(measure,
                joint->condition ? select(joint->condition->valueIn(trial), 2 * value, 1) : value);
}

Distribution Statistic::underCondition(Distribution all) const {
  if (!joint || !joint->condition) return all;
  Distribution met{measure};
  for (std::size_t i = 0; i < all.values.size(); ++i) {
    if (all.values[i] == 1) continue;
    met.values.push_back(all.values[i] / 2);
    met.weights.push_back(all.weights[i]);
  }
  const double total = std::reduce(met.weights.begin(), met.weights.end());
  if (!all.isExact()) met.trials = static_cast<std::uint64_t>(total);
  for (double& weight : met.weights) weight /= all.isExact() ? total : 1;
  return met;
}

Statistic Statistic::parse(const Model& model, std::string_view text) {
  return withContext("statistic " + inQuotes(text), [&] {
    Scanner scanner(text);
    Statistic statistic = read(model, scanner);
    if (!scanner.atEnd()) scanner.fail("expected nothing after the closing bracket");
    return statistic;
  });
}

Statistic Statistic::meanOf(const MeasureSpec& measure) {
  return {.name = fmt::format("mean({})", measure.name), .measure = measure.name};
}

Statistic Statistic::chanceOf(const MeasureSpec& measure, Relation relation,
                              std::vector<std::int64_t> values) {
  Strings names;
  for (const std::int64_t value : values) names.push_back(measure.nameOf(value));
  return {.function = Function::Probability,
          .name = fmt::format("P({}{}{})", measure.name, symbolOf(relation), joined(names, "|")),
          .measure = measure.name,
          .relation = relation,
          .bounds = std::move(values)};
}

bool Statistic::counts(std::int64_t value) const {
  switch (relation) {
    case Relation::Below: return value < bounds.front();
    case Relation::AtMost: return value <= bounds.front();
    case Relation::AtLeast: return value >= bounds.front();
    case Relation::Above: return value > bounds.front();
    case Relation::Equal: break;
  }
  return std::ranges::find(bounds, value) != bounds.end();
}

}  // namespace oddsmith
