#include "oddsmith/scenario/inputs.hpp"

#include <algorithm>

#include "oddsmith/scenario/assignment.hpp"
#include "oddsmith/support/errors.hpp"
#include "oddsmith/support/numbers.hpp"

namespace oddsmith {

Inputs::Inputs(const InputTable& table, Settings settings, Files* files, std::string prefix)
    : table_(&table), settings_(std::move(settings)), files_(files), prefix_(std::move(prefix)) {
  Words missing;
  for (const Input& each : table) {
    if (!each.isRequired()) continue;
    const bool isList = each.kind.mostRepeats != 0;
    if (each.kind.members ? !isList || groupCount(settings_, each.name) > 0 : given(each.name))
      continue;
    missing.push_back(fmt::format("{} is required: {}", keyOf(each.name), each.kind.allowed));
  }
  if (!missing.empty()) throw InputError("{}", joined(missing, "; "));
}

const Input& Inputs::input(std::string_view name) const {
  if (const Input* found = findInput(*table_, name)) return *found;
  throw std::logic_error(fmt::format("the rules read '{}', which is not an input", name));
}

bool Inputs::given(std::string_view name) const { return !settings_.get(name).empty(); }

bool Inputs::changed(std::string_view name) const {
  return given(name) && text(name) != input(name).defaultValue();
}

std::string_view Inputs::text(std::string_view name) const {
  return given(name) ? settings_.get(name) : input(name).defaultValue();
}

double Inputs::decimal(std::string_view name) const {
  std::string_view value = text(name);
  if (value.ends_with('%')) value.remove_suffix(1);
  if (value.empty() || value == "0") return 0;
  return readDecimal(value).value_or(std::numeric_limits<double>::max());  // Past 300 digits.
}

int Inputs::number(std::string_view name) const {
  return static_cast<int>(std::min<double>(decimal(name), plenty));
}

std::optional<int> Inputs::optionalNumber(std::string_view name) const {
  return plainInteger(text(name)) ? std::optional(number(name)) : std::nullopt;
}

std::size_t Inputs::choiceIndex(std::string_view name) const {
  const Words& choices = input(name).kind.choices;
  return static_cast<std::size_t>(std::ranges::find(choices, text(name)) - choices.begin());
}

Inputs Inputs::membersOf(const Input& group, const std::string& prefix) const {
  Settings members;
  for (const auto& [key, value] : settings_) {
    if (!value.empty() && key.starts_with(prefix)) members.set(key.substr(prefix.size()), value);
  }
  return {*group.kind.members, std::move(members), files_, keyOf(prefix)};
}

Inputs Inputs::group(std::string_view name) const {
  return membersOf(input(name), fmt::format("{}.", name));
}

std::vector<Inputs> Inputs::groups(std::string_view name) const {
  std::vector<Inputs> all;
  for (std::size_t number = 1; number <= groupCount(settings_, name); ++number) {
    all.push_back(membersOf(input(name), fmt::format("{}.{}.", name, number)));
  }
  return all;
}

Inputs Inputs::inheriting(const Inputs& outer, const Words& names) const {
  Inputs both = *this;
  for (const std::string& name : names) {
    if (!given(name) && outer.given(name)) both.settings_.set(name, std::string(outer.text(name)));
  }
  return both;
}

std::string inWords(const Inputs& inputs, const InputTable& some, const std::string& lead) {
  Words phrases;
  if (!lead.empty()) phrases.push_back(lead);
  for (const std::string& name : namesOf(some)) {
    if (!inputs.changed(name)) continue;
    const std::string label = replaced(name, "-", " ");
    phrases.push_back(inputs.flag(name) ? label : fmt::format("{} {}", label, inputs.text(name)));
  }
  return phrases.empty() ? "the defaults" : joined(phrases, ", ");
}

}  // namespace oddsmith
