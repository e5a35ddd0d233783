#include "oddsmith/model/inputs.hpp"

#include <algorithm>

#include "oddsmith/model/assignment.hpp"
#include "oddsmith/support/errors.hpp"
#include "oddsmith/support/numbers.hpp"

namespace oddsmith {

Inputs::Inputs(const InputTable& table, Settings settings, std::string prefix)
    : table_(&table), settings_(std::move(settings)), prefix_(std::move(prefix)) {
  Diagnostics missing;
  for (const Input& each : table) {
    if (!each.isRequired()) continue;
    const bool isList = each.type.mostRepeats != 0;
    if (each.type.members ? !isList || groupCount(settings_, each.name) > 0 : given(each.name))
      continue;
    missing.push_back(
        faultIn(keyOf(each.name), "is required: " + each.type.allowed).diagnostics().front());
  }
  if (!missing.empty()) throw InputError(std::move(missing));
}

bool Inputs::given(std::string_view name) const { return !settings_.get(input(name).name).empty(); }

bool Inputs::changed(std::string_view name) const {
  return given(name) && text(name) != input(name).defaultOrEmpty();
}

std::string_view Inputs::text(std::string_view name) const {
  return given(name) ? settings_.get(name) : input(name).defaultOrEmpty();
}

double Inputs::decimal(std::string_view name) const {
  std::string_view value = text(name);
  if (value.ends_with('%')) value.remove_suffix(1);
  if (value.empty() || value == "0") return 0;
  return readDecimal(value).value_or(std::numeric_limits<double>::max());  // Past 300 digits.
}

int Inputs::number(std::string_view name) const {
  return static_cast<int>(std::min<double>(decimal(name), unlimited));
}

std::optional<int> Inputs::optionalNumber(std::string_view name) const {
  return plainInteger(text(name)) ? std::optional(number(name)) : std::nullopt;
}

Rational Inputs::exactNumber(std::string_view key) const {
  const Input* own = findInput(*table_, key);
  const Input& found = own != nullptr ? *own : *resolveKey(*table_, key).input;
  const std::string_view value =
      settings_.get(key).empty() ? found.defaultOrEmpty() : settings_.get(key);
  if (found.type.shape == InputType::Shape::Flag) return value == "true" ? 1 : 0;
  const auto number = Rational::read(value);
  if (!number) throw InputError("{} has no number in this scenario; give it one", keyOf(key));
  return found.type.isPercentage && !value.ends_with('%') ? *number / 100 : *number;
}

std::size_t Inputs::choiceIndex(std::string_view name) const {
  const Strings& choices = input(name).type.choices;
  return static_cast<std::size_t>(std::ranges::find(choices, text(name)) - choices.begin());
}

Inputs Inputs::membersOf(const Input& group, const std::string& prefix) const {
  Settings members;
  for (const auto& [key, value] : settings_) {
    if (!value.empty() && key.starts_with(prefix)) members.set(key.substr(prefix.size()), value);
  }
  return {*group.type.members, std::move(members), keyOf(prefix)};
}

Inputs Inputs::group(std::string_view name) const {
  return membersOf(input(name), fmt::format("{}.", name));
}

std::vector<Inputs> Inputs::groups(std::string_view name) const {
  std::vector<Inputs> all;
  const std::size_t count = std::max(groupCount(settings_, name), input(name).type.leastRepeats);
  for (std::size_t number = 1; number <= count; ++number) {
    all.push_back(membersOf(input(name), fmt::format("{}.{}.", name, number)));
  }
  return all;
}

Inputs Inputs::widenedTo(const InputTable& table) const {
  Inputs wider = *this;
  wider.table_ = &table;
  return wider;
}

Inputs Inputs::inheriting(const Inputs& outer, const Strings& names) const {
  Inputs both = *this;
  for (const std::string& name : names) {
    if (!given(name) && outer.given(name)) both.settings_.set(name, std::string(outer.text(name)));
  }
  return both;
}

}  // namespace oddsmith
