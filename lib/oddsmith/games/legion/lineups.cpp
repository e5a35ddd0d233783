#include "oddsmith/games/legion/lineups.hpp"

#include "oddsmith/games/catalog.hpp"
#include "oddsmith/games/legion/cards/card_report.hpp"
#include "oddsmith/games/legion/io/io.hpp"
#include "oddsmith/games/legion/lists/unit_states.hpp"
#include "oddsmith/model/input_types.hpp"

namespace oddsmith::legion {
namespace {

std::string statesOf(const std::string& list) { return list == "mine" ? "my-unit" : "their-unit"; }

Army armyIn(const Inputs& inputs, Files& files, const std::string& list, const std::string& role) {
  if (inputs.given(list) == inputs.given(role))
    throw InputError("give either {}, an army list, or {}, one unit", list, role);
  const auto cards = cardsOf(inputs, files);
  const std::vector<Inputs> states = inputs.groups(statesOf(list));
  if (inputs.given(list)) {
    Army army = readingInput(
        list, {}, [&] { return Army::load(*cards, files, std::string(inputs.text(list))); });
    readingInput(statesOf(list), statesOf(list), [&] { giveStates(army, states); });
    return army;
  }
  if (!states.empty())
    throw faultIn(statesOf(list),
                  fmt::format("is for a list; put the state in braces after the {}", role));
  const Unit unit =
      readingInput(role, role, [&] { return Unit::named(*cards, inputs.text(role)); });
  const std::string name = withState(unit.name(), unit.state);
  return {.entries = {{unit, 1,
                       unit.text(*cards) == name
                           ? name
                           : fmt::format("{} [{}]", unit.name(), inputs.text(role))}}};
}

}  // namespace

InputTable listInputs(const std::string& name, const std::string& whose) {
  Input list{name, types::path(), "",
             whose + ": Tabletop Simulator JSON, or Legion HQ's link or text"};
  list.type.placeholder = name == "mine" ? "MINE" : "THEIRS";
  return {list,
          {statesOf(name), unitStatesType(), "",
           fmt::format("how one unit of {} stands: 'Stormtroopers {{losses=2 aim=1}}'", name)}};
}

InputTable lineupInputs(const std::string& heading, const InputTable& own) {
  return sections({{heading, own}}) + unitInputs() +
         without(withDefault(attackInputs(), "defense", ""), {"attack", "rolled", "goal", "cost"});
}

Inputs attackIn(const Inputs& inputs) {
  Settings settings;
  for (const auto& [key, value] : inputs.settings()) {
    if (findInput(namedAttackInputs(), key.substr(0, key.find('.'))) != nullptr)
      settings.set(key, value);
  }
  // What holds for a whole side gives way to the state of one of its units.
  for (const std::string side : {"attacker", "defender"}) {
    for (const std::string& key :
         inputsReplacedBy(splitState(inputs.text(side)).second, side == "attacker"))
      settings.set(key, "");
  }
  return {namedAttackInputs(), std::move(settings)};
}

void requireRange(const Inputs& inputs) {
  if (!inputs.given("range") && !inputs.changed("attack-type"))
    throw faultIn("range", "is required: a number, melee, overrun or best");
}

Lineup::Side sideOf(const Inputs& inputs, Files& files, const std::string& list,
                    const std::string& role, Strings& notes) {
  const Army army = armyIn(inputs, files, list, role);
  const auto cards = cardsOf(inputs, files);
  Lineup::Side side{role};
  for (const auto& [unit, count, label] : army.entries) {
    Settings settings;
    for (const auto& entry : inputs.settings()) {
      if (entry.first == list || entry.first.starts_with(statesOf(list)))
        settings.set(entry.first, "");
    }
    settings.set(role, unit.text(*cards));
    side.entrants.push_back({label,
                             (count > 1 ? fmt::format("{} x ", count) : "") + withPoints(unit),
                             settings, static_cast<double>(unit.points())});
  }
  for (const std::string& note : army.notes) addOnce(notes, note);
  return side;
}

Model lineupModel() {
  Model model = attackModel();
  model.measures.insert(
      model.measures.end(),
      {{"shots", "attacks made before the defender fell; needs a figure in attacks"},
       {"rounds", "the same, since there is one attack a round"}});
  model.readLink = nullptr;
  model.sides.clear();
  return model;
}

}  // namespace oddsmith::legion
