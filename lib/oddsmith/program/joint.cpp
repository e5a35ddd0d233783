#include "oddsmith/program/joint.hpp"

#include <limits>

#include "oddsmith/support/errors.hpp"

namespace oddsmith {

void JointDistribution::addMeasureTo(Recorder& trial, const Strings& names) {
  std::vector<Digit> digits;
  Value packed;
  double combinations = 1;
  for (const std::string& name : names) {
    const auto [steps, unit] = trial.measuredInSteps(name).value_or(std::pair(Value(), 1));
    const Range range = steps.range();
    const std::int64_t base = range.high - range.low + 1;
    combinations *= static_cast<double>(base);
    if (combinations > std::numeric_limits<std::int32_t>::max())
      throw InputError(
          "{} could have over two billion combinations, by their widest ranges; ask for fewer "
          "measures together",
          listed(names));
    digits.push_back({name, range.low, base, unit});
    packed = packed * base + (steps - range.low);
  }
  trial.measure(measure, packed, std::move(digits));
}

JointDistribution::JointDistribution(const Program& program, const Distributions& distributions)
    : digits_(std::ranges::find(program.measures, measure, &Program::MeasureInfo::name)->digits),
      combinations_(*findIn(distributions, measure)) {}

std::vector<std::int64_t> JointDistribution::valuesAt(std::size_t index) const {
  std::vector<std::int64_t> values(digits_.size());
  std::int64_t packed = combinations_.values[index];
  for (std::size_t i = digits_.size(); i-- > 0; packed /= digits_[i].base)
    values[i] = (packed % digits_[i].base + digits_[i].low) * digits_[i].unit;
  return values;
}

}  // namespace oddsmith
