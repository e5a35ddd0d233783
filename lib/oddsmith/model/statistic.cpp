#include "oddsmith/model/statistic.hpp"

#include <algorithm>
#include <array>
#include <cmath>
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

std::size_t sizeOf(const Formula& formula) {
  std::size_t size = 1;
  if (formula.statistic && formula.statistic->arithmetic)
    size += sizeOf(*formula.statistic->arithmetic);
  for (const Formula& part : formula.parts) size += sizeOf(part);
  return size;
}

/// One measure, compared with whole numbers.
bool isPlainEvent(const Formula& formula) {
  using enum Formula::Kind;
  return formula.kind == Compare && formula.parts.front().kind == Measure &&
         std::all_of(formula.parts.begin() + 1, formula.parts.end(), [](const Formula& each) {
           return each.kind == Number && each.number.isWhole();
         });
}

}  // namespace

Statistic Statistic::ofArithmetic(const Model& model, std::string name, Formula formula) {
  constexpr std::size_t mostSingles = 1000;
  Statistic statistic{.function = Function::Arithmetic,
                      .name = std::move(name),
                      .arithmetic = std::make_shared<const Formula>(std::move(formula))};
  if (sizeOf(*statistic.arithmetic) > mostSingles)
    throw InputError("a figure has 1,000 parts at most, with those of the figures that it uses");
  const Statistics singles = statistic.singles();
  statistic.measure = (singles.empty() ? model.headline : singles.front()).measure;
  return statistic;
}

Statistic Statistic::read(const Model& model, Scanner& scanner) {
  Formula formula = Formula::readOnStatistics(model, scanner);
  if (formula.statistic) return *formula.statistic;
  std::string name = formula.text;
  return ofArithmetic(model, std::move(name), std::move(formula));
}

Statistic Statistic::readSingle(const Model& model, Scanner& scanner) {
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
      values.push_back(formula.parts[i].number.floor());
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

Statistics Statistic::singles() const {
  if (!arithmetic) return {*this};
  Statistics all;
  for (const Formula* part : arithmetic->leaves(Formula::Kind::Statistic))
    std::ranges::move(part->statistic->singles(), std::back_inserter(all));
  return all;
}

bool Statistic::usesInputs() const {
  if (arithmetic) return arithmetic->usesInputs();
  return joint &&
         (joint->formula.usesInputs() || (joint->condition && joint->condition->usesInputs()));
}

Statistic Statistic::boundTo(const Inputs& inputs) const {
  Statistic bound = *this;
  if (arithmetic) bound.arithmetic = std::make_shared<const Formula>(arithmetic->boundTo(inputs));
  if (!joint) return bound;
  Joint own{joint->formula.boundTo(inputs)};
  if (joint->condition) own.condition = joint->condition->boundTo(inputs);
  bound.joint = std::make_shared<const Joint>(std::move(own));
  return bound;
}

Strings Statistic::measuresUsed() const {
  if (arithmetic) {
    Strings names;
    for (const Statistic& single : singles()) {
      for (const std::string& each : single.measuresUsed()) addOnce(names, each);
    }
    return names;
  }
  if (!joint) return {measure};
  Strings names = joint->formula.measures();
  for (const std::string& each : joint->condition ? joint->condition->measures() : Strings())
    addOnce(names, each);
  return names;
}

Value Statistic::valueIn(const Recorder& trial) const {
  if (joint) {
    Value dividesByZero;
    const Fraction value = joint->formula.valueIn(trial, dividesByZero);
    if (!value.isWhole() || !dividesByZero.isAlways(0))
      throw InputError("{} must be of whole numbers here; multiply it out, or round it", name);
    return floor(value);
  }
  const Value value = trial.measured(measure).value_or(0);
  if (!isProbability()) return value;
  Value holds;
  for (const std::int64_t bound : bounds) holds = holds || compared(value, relation, bound);
  return holds;
}

// Under a condition, the measure is twice the formula where that holds, and 1 where it does not.

void Statistic::addMeasureTo(Recorder& trial) const {
  if (!joint || trial.measured(measure)) return;
  Value inCondition;
  Value inFormula;
  const Value holds = joint->condition ? floor(joint->condition->valueIn(trial, inCondition)) : 1;
  const Fraction number = joint->formula.valueIn(trial, inFormula).reduced();
  trial.refuseIf(
      inCondition || (holds && inFormula),
      {.message = name + " divides by 0 in some trials",
       .hints = {"leave those out with 'given', as in mean(damage / hits given hits>0)"}});
  const auto marked = [&](Value value) {
    return joint->condition ? select(holds, 2 * value, 1) : value;
  };
  if (number.isWhole()) return trial.measure(measure, marked(floor(number)));
  const Packing packing{number.unit.value(), number.bottom.range().high};
  trial.measure(measure, marked(number.top * packing.base + number.bottom - 1), packing);
}

Distribution Statistic::unpacked(const Distribution& packed, Packing packing) const {
  const std::int64_t mark = joint->condition ? 2 : 1;
  const auto numberOf = [&](std::int64_t value) {
    const auto top = evaluate<std::int64_t>(Operator::Divide, value / mark, packing.base, 0);
    const std::int64_t bottom = value / mark - top * packing.base + 1;
    return packing.unit * static_cast<double>(top) / static_cast<double>(bottom);
  };
  // Whole multiples of the unit stay exact. Other fractions get all the digits of a double.
  double largest = std::abs(packing.unit);
  for (const std::int64_t value : packed.values)
    largest = std::max(largest, std::abs(numberOf(value)));
  Distribution plain{.measure = packed.measure, .trials = packed.trials};
  plain.step = packing.base == 1 ? std::abs(packing.unit) : std::ldexp(1, std::ilogb(largest) - 52);
  std::map<std::int64_t, double> weights;
  for (std::size_t i = 0; i < packed.values.size(); ++i) {
    const std::int64_t value = packed.values[i];
    weights[value % mark != 0 ? value : mark * std::llround(numberOf(value) / plain.step)] +=
        packed.weights[i];
  }
  for (const auto& [value, weight] : weights) {
    plain.values.push_back(value);
    plain.weights.push_back(weight);
  }
  return plain;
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
    if (!scanner.atEnd()) scanner.fail("expected +, -, * or /, or nothing more");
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
