#include "oddsmith/games/d20/defense_rules.hpp"

#include <map>
#include <set>

#include "oddsmith/support/errors.hpp"
#include "oddsmith/support/json.hpp"
#include "oddsmith/support/text.hpp"

namespace oddsmith::d20 {
namespace {

using nlohmann::json;
using Reader = std::function<void(const json&)>;
using Readers = std::map<std::string, Reader>;

void ignore(const json& /*value*/) {}

void require(bool holds, const json& value, std::string_view expected) {
  if (!holds) throw InputError("expected {}, not {}", expected, inQuotes(value.dump()));
}

Reader onlyEver(double modelled) {
  return [=](const json& value) {
    require(value == modelled, value, fmt::format("{}, the one value that is modelled", modelled));
  };
}

/// Hands each member of an object to its reader. Letter case does not matter, as in the game.
void readObject(const json& object, const Readers& readers) {
  require(object.is_object(), object, "an object");
  for (const auto& member : object.items()) {
    const auto reader = std::ranges::find_if(readers, [&](const auto& each) {
      return lowerCase(each.first) == lowerCase(member.key());
    });
    if (reader == readers.end()) {
      Strings known;
      for (const auto& each : readers) known.push_back(each.first);
      throw InputError("unknown key {}; {}", inQuotes(member.key()),
                       suggestion(member.key(), known));
    }
    withContext(member.key(), [&] { reader->second(member.value()); });
  }
}

void readAction(DefenseRules& rules, Action action, const json& object) {
  constexpr int largestBonus = 1000;
  DefenseRules::Rule& rule = rules.actions[action];
  std::set<const bool*> alreadySet;
  const auto flag = [&](bool& target, const char* names = "") {
    return [&, names](const json& value) {
      require(value.is_boolean(), value, "true or false");
      require(alreadySet.insert(&target).second || value == target, value,
              fmt::format("the same for {}", names));
      target = value.get<bool>();
    };
  };
  const Reader reaction = flag(rule.usesReaction, "requiresReaction and consumesReaction");
  const Reader counter = flag(rule.counters, "triggersCounterAttack and canCounter");
  const Reader reduction = [&](const json& value) {
    require(value.is_number() && value >= 0 && value <= 1, value, "a share from 0 to 1");
    rules.blockReduction = 1 - value.get<double>();  // The game multiplies the damage by it.
  };
  const Reader dcBonus = [&](const json& value) {
    const bool fits = value.is_number() && value >= -largestBonus && value <= largestBonus;
    require(fits && value == value.get<int>(), value,
            fmt::format("a whole number from -{0} to {0}", largestBonus));
    rule.dcBonus = value.get<int>();
  };
  Readers readers{{"baseReduction", action == Block ? reduction : onlyEver(0)},
                  {"dcBonus", action == Block ? onlyEver(0) : dcBonus},
                  {"requiresShield", flag(rule.needsShield)},
                  {"requiresMeleeWeapon", flag(rule.needsMeleeWeapon)},
                  {"blockedByHeavyArmor", flag(rule.barredByHeavyArmor)},
                  {"requiresReaction", reaction},
                  {"consumesReaction", reaction},
                  {"triggersCounterAttack", counter},
                  {"canCounter", counter}};
  for (auto& [key, reader] : readers) {
    reader = [&rules, name = fmt::format("{}.{}", actionNames[action], key),
              read = reader](const json& value) {
      read(value);
      rules.fromFile.set(name, value.dump());
    };
  }
  readers.insert({{"cooldown", onlyEver(0)}, {"cooldownPerRound", onlyEver(1)}});
  for (const char* key :
       {"id", "name", "description", "icon", "flavorText", "actionType", "rollStat"})
    readers.emplace(key, ignore);
  readObject(object, readers);
}

std::string idOf(const json& entry) {
  for (const auto& member : entry.items()) {
    if (lowerCase(member.key()) == "id" && member.value().is_string())
      return member.value().get<std::string>();
  }
  throw InputError("each action in the array needs an id: block, dodge or parry");
}

void readActions(DefenseRules& rules, const json& actions) {
  json byName = actions.is_array() ? json::object() : actions;
  for (const json& entry : actions.is_array() ? actions : json::array()) {
    if (!byName.emplace(lowerCase(idOf(entry)), entry).second)
      throw InputError("{} is there twice", inQuotes(idOf(entry)));
  }
  Readers readers;
  for (const Action action : {Block, Dodge, Parry}) {
    readers.emplace(actionNames[action],
                    [&rules, action](const json& object) { readAction(rules, action, object); });
  }
  readObject(byName, readers);
}

}  // namespace

DefenseRules DefenseRules::load(Files& files, const std::filesystem::path& path) {
  const json file = readJsonFile(files, path);
  DefenseRules rules;
  bool hasActions = false;
  const Readers settings{{"counterAttackDamageMultiplier", onlyEver(1)},
                         {"heavyArmorTypes", ignore},
                         {"defaultFinesseModifierDivisor", ignore}};
  withContext(path.string(), [&] {
    readObject(file, {{"$schema", ignore},
                      {"settings", [&](const json& object) { readObject(object, settings); }},
                      {"defenseActions", [&](const json& object) {
                         readActions(rules, object);
                         hasActions = true;
                       }}});
    if (!hasActions) throw InputError("there is no defenseActions");
  });
  return rules;
}

}  // namespace oddsmith::d20
