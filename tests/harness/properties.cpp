#include "harness/properties.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <map>

#include "oddsmith/games/legion/cards/unit_inputs.hpp"
#include "oddsmith/model/assignment.hpp"
#include "oddsmith/program/roller.hpp"

namespace oddsmith::test {
namespace {

Roller chooser(0);

const Strings bonuses{"3",         "1d4-2",         "2d6+3",        "1d6!",
                      "3d4ro1kh2", "(1d4+1dF)*3/2", "2d6rr<=2min4", "d4-1+d2"};

/// Inputs whose type does not tell what a small, sensible value looks like; by name or placeholder.
const std::map<std::string, Strings> samples{
    {"attack", {"1r", "3b", "2w", "2r2w", "1r1b1w", "2r1b2w"}},
    {"dice", {"1r", "3w", "2r2w"}},
    {"DICE",
     {"3", "1d4-2", "2d6+3", "1d6!", "3d4ro1kh2", "(1d4+1dF)*3/2", "2d6rr<=2min4",
      "d4-1 fire+d2 cold"}},
    {"attack-bonus", bonuses},
    {"counter-bonus", bonuses},
    {"save-bonus", bonuses},
    {"once-damage", {"2", "d3 fire"}},
    {"crit-damage", {"2", "d3 cold"}},
    {"miss-damage", {"1", "d2"}},
    {"TYPES", {"true", "fire"}},
    {"condition",
     {"blessed", "restrained", "invisible", "dodging", "war-caster", "prone", "paralyzed"}},
    {"RANGE", {"7", "5..9"}},
    {"PERCENT", {"0.5%", "12.5", "40", "100"}},
    {"path", {"0,0 1,0 2,0 3,1", "1,1 1,0 2,0 1,0 0,0"}},
    {"at", {"0,1", "1,0", "2,0"}},
    {"ac", {"8", "13", "19"}},
    {"dc", {"10", "15"}},
    {"hp", {"1", "9", "20"}},
    {"count", {""}},
    {"rider-dc", {"12"}},
    {"area-dc", {"12"}},
    {"heal", {"2", "d4"}},
    {"heal-below", {"50", "100"}},
    {"crit-min", {"18"}},
    {"wounds-taken", {""}},
    {"goal", {"P(wounds>=2)"}},
};

std::string randomValue(const Input& input) {
  if (input.name.ends_with("-save")) return pick(bonuses);
  for (const std::string& key : {input.name, input.type.placeholder}) {
    if (samples.contains(key)) return pick(samples.at(key));
  }
  if (input.type.shape == InputType::Shape::Flag || input.type.shape == InputType::Shape::Names)
    return "true";
  if (input.type.shape != InputType::Shape::Number)
    return input.type.choices.empty() ? "" : pick(input.type.choices);
  const std::string number = std::to_string(pick(1, 3));
  return input.type.read(number) ? number : "";
}

void addRandom(Settings& settings, const InputTable& table, const std::string& prefix) {
  for (const Input& input : table) {
    if (std::ranges::count(legion::unitInputs(), input.section, &Input::section) > 0)
      continue;  // They need a card file.
    const bool othersNeedIt =
        input.name == "attack" || input.name == "defense" || input.name == "dc" ||
        input.name == "attacker-ac" || input.name.ends_with("-dc") ||
        ((input.name == "hp" || input.name == "ac") && findInput(table, "stat-block") != nullptr) ||
        (input.name == "minis" && findInput(table, "shot") != nullptr) ||
        (input.name == "damage" && input.defaultValue.empty() && input.type.placeholder == "DICE");
    if (!input.isRequired() && !othersNeedIt && pick(0, 4) != 4) continue;
    if (!input.type.members) {
      const std::string value = randomValue(input);
      // An encounter refuses the best reaction, and soon has too many states.
      const bool isOfMany = findInput(table, "stat-block") != nullptr;
      settings.set(prefix + input.name, isOfMany && value == "best" ? "parry"
                                        : isOfMany && input.name == "hp"
                                            ? std::to_string(pick(1, 4))
                                            : value);
    } else if (input.type.mostRepeats == 0) {
      addRandom(settings, *input.type.members, prefix + input.name + '.');
    } else if (!input.type.bareMember.empty()) {
      settings.set(fmt::format("{}{}.1.{}", prefix, input.name, input.type.bareMember),
                   pick(samples.at("condition")));
    } else {
      if (input.name == "strike") settings.set(prefix + "attacks", "");
      for (int i = pick(1, input.name == "strike" || input.name == "a" ? 2
                           : input.name == "b"                         ? 1
                                                                       : 3);
           i > 0; --i)
        addRandom(settings, *input.type.members, fmt::format("{}{}.{}.", prefix, input.name, i));
    }
  }
}

}  // namespace

void forAll(int cases, const std::function<void()>& property) {
  for (int number = 0; number < cases; ++number) {
    chooser = Roller(deriveSeed(2026, static_cast<std::uint64_t>(number)));
    INFO("case ", number);
    property();
  }
}

int pick(int low, int high) {
  return low + static_cast<int>(chooser.below(static_cast<std::uint32_t>(high - low + 1)));
}

std::string pick(const Strings& choices) {
  return choices[chooser.below(static_cast<std::uint32_t>(choices.size()))];
}

std::string randomInputs(const Model& model) {
  Settings settings;
  addRandom(settings, model.inputs, "");
  return groupText(settings);
}

}  // namespace oddsmith::test
