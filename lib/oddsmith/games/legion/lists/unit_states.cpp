#include "oddsmith/games/legion/lists/unit_states.hpp"

#include "oddsmith/games/legion/cards/unit_inputs.hpp"
#include "oddsmith/model/assignment.hpp"
#include "oddsmith/model/input_types.hpp"
#include "oddsmith/support/errors.hpp"

namespace oddsmith::legion {
namespace {

using Entries = std::vector<const Army::Entry*>;

bool hasCardsNamed(const Unit& unit, const Strings& names) {
  return std::ranges::all_of(names, [&](const std::string& name) {
    return std::ranges::any_of(unit.cards, [&](const Card* card) {
      return card->id == name || contains(card->plainNames, plainName(name));
    });
  });
}

/// By its label, or by any of its cards.
const Army::Entry& entryNamed(const Army& army, const std::string& name) {
  const Strings cards = split(name, "+");
  Entries found;
  Strings labels;
  for (const Army::Entry& each : army.entries) {
    labels.push_back(each.label);
    if (plainName(each.label) == plainName(name) || hasCardsNamed(each.unit, cards))
      found.push_back(&each);
  }
  if (found.empty())
    throw InputError("the list has no unit {}; {}", inQuotes(name), suggestion(name, labels));
  std::erase_if(found, [](const Army::Entry* each) { return !each->unit.state.empty(); });
  if (found.empty())
    throw InputError(
        "the list has no further {}, and a unit that has its state already takes no more",
        inQuotes(name));
  preferring(found,
             [&](const Army::Entry* each) { return plainName(each->label) == plainName(name); });
  preferring(found,
             [&](const Army::Entry* each) { return each->unit.cards.size() == cards.size(); });
  if (found.size() == 1) return *found.front();
  labels.clear();
  for (const Army::Entry* each : found) labels.push_back(each->label);
  throw InputError("{} fits several units of the list: {}", inQuotes(name), joined(labels, "; "));
}

}  // namespace

InputType unitStatesType() {
  const InputType name = types::notation("UNIT", "a unit of the list", onOneLine);
  InputType type =
      types::groups(InputTable{{"name", name, Input::required, "its label, or any of its cards"}} +
                        unitStateInputs(),
                    Army::mostEntries);
  type.placeholder = "'UNIT {STATE}'";
  type.shorthand = [](std::string_view text) -> std::optional<InputType::Shorthand> {
    if (text.find('{') == std::string_view::npos && text.find("name=") != std::string_view::npos)
      return std::nullopt;
    const auto [unit, state] = splitState(text);
    return {{"name", unit, groupText(state)}};
  };
  return type;
}

void giveStates(Army& army, const std::vector<Inputs>& groups) {
  for (const Inputs& group : groups) {
    Settings state;
    for (const auto& [key, value] : group.settings()) {
      if (key != "name") state.set(key, value);
    }
    const std::string name(group.text("name"));
    if (state.empty())
      throw InputError("{} is given no state; put one in braces after it, as in {{losses=2}}",
                       inQuotes(name));
    auto entry = army.entries.begin() + (&entryNamed(army, name) - army.entries.data());
    if (entry->count > 1) {
      Army::Entry one = *entry;
      one.count = 1;
      --entry->count;
      entry = army.entries.insert(entry + 1, std::move(one));
    }
    entry->unit.state = std::move(state);
  }
  army.addLabels();
}

}  // namespace oddsmith::legion
