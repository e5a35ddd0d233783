#include "oddsmith/scenario/model.hpp"

#include <algorithm>

#include "oddsmith/support/errors.hpp"
#include "oddsmith/support/numbers.hpp"

namespace oddsmith {

std::string MeasureSpec::nameOf(std::int64_t value) const {
  return outcomes.empty() ? std::to_string(value) : outcomes.at(static_cast<std::size_t>(value));
}

std::optional<std::int64_t> MeasureSpec::valueOf(std::string_view text) const {
  if (outcomes.empty()) return readInteger(text);
  const auto found = std::ranges::find(outcomes, replaced(normalName(text), "-", "_"));
  return found == outcomes.end() ? std::nullopt : std::optional(found - outcomes.begin());
}

const MeasureSpec* Model::findMeasure(std::string_view typed) const {
  const std::string wanted = replaced(normalName(typed), "-", "_");
  const auto found = std::ranges::find(measures, wanted, &MeasureSpec::name);
  return found == measures.end() ? nullptr : &*found;
}

const MeasureSpec& Model::measure(std::string_view typed) const {
  if (const MeasureSpec* found = findMeasure(typed)) return *found;
  throw InputError("{} has no measure {}; {}", name, inQuotes(typed),
                   suggestion(typed, measureNames()));
}

Words Model::measureNames() const {
  Words names;
  for (const MeasureSpec& each : measures) names.push_back(each.name);
  return names;
}

void IdleInputs::noteIf(bool isIdle, const Words& names, std::string_view reason) {
  if (!isIdle) return;
  Words idle;
  for (const std::string& name : names) {
    if (!inputs_->changed(name) || std::ranges::count(noted_, name) > 0) continue;
    noted_.push_back(name);
    idle.push_back(inputs_->keyOf(name));
  }
  if (idle.empty()) return;
  notes_->push_back(
      fmt::format("{} {} no effect: {}", listed(idle), idle.size() == 1 ? "has" : "have", reason));
}

}  // namespace oddsmith
