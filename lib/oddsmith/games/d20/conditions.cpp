#include "oddsmith/games/d20/conditions.hpp"

#include "oddsmith/dice/stat_blocks/value_types.hpp"
#include "oddsmith/model/assignment.hpp"
#include "oddsmith/model/input_types.hpp"
#include "oddsmith/support/errors.hpp"

namespace oddsmith::d20 {
namespace {

/// Each is written just as a user would write one.
constexpr std::array builtInRows{
    "name=dodging gives=disadvantage to=attacks-on-it until=turn-start",
    "name=dodging gives=advantage to=its-saves ability=dex until=turn-start",
    "name=disengaging gives=cancellation to=opportunity-attacks-on-it",
    "name=magic-resistance gives=advantage to=its-saves trigger=spell",
    "name=war-caster gives=advantage to=its-saves trigger=concentration",
    "name=blessed gives=+1d4 to=its-attacks,its-saves",
    "name=baned gives=-1d4 to=its-attacks,its-saves",
    "name=poisoned gives=disadvantage to=its-attacks",
    "name=blinded gives=disadvantage to=its-attacks",
    "name=blinded gives=advantage to=attacks-on-it",
    "name=restrained gives=disadvantage to=its-attacks",
    "name=restrained gives=advantage to=attacks-on-it",
    "name=restrained gives=disadvantage to=its-saves ability=dex",
    "name=invisible gives=advantage to=its-attacks",
    "name=invisible gives=disadvantage to=attacks-on-it",
    "name=frightened gives=disadvantage to=its-attacks",
    "name=prone gives=disadvantage to=its-attacks",
    "name=prone gives=advantage to=near-attacks-on-it",
    "name=prone gives=disadvantage to=distant-attacks-on-it",
    "name=incapacitated gives=cancellation to=its-attacks",
    "name=incapacitated gives=no-defense to=attacks-on-it",
    "name=stunned gives=advantage to=attacks-on-it",
    "name=stunned gives=failure to=its-saves ability=str,dex",
    "name=paralyzed gives=crit to=near-attacks-on-it",
    "name=unconscious gives=disadvantage to=distant-attacks-on-it",  // It is also prone.
};

/// The first of each pair has all the rows of the second too.
constexpr std::array<std::pair<std::string_view, std::string_view>, 3> builtInExtensions{
    {{"stunned", "incapacitated"}, {"paralyzed", "stunned"}, {"unconscious", "paralyzed"}}};

const Strings flagNames{"dodging", "disengaging", "magic-resistance", "war-caster"};

InputType effectType() {
  const Strings words{effectNames.begin(), effectNames.end() - 1};
  InputType type = types::withSign(types::unranked(types::orWords(dice::diceType(), words)));
  type.placeholder = "EFFECT";
  type.read = [words, other = type.read](std::string_view text) {
    return nearestName(text, words) && !contains(words, normalName(text)) ? std::nullopt
                                                                          : other(text);
  };
  return type;
}

const InputTable& rowInputs() {
  static const InputTable table{
      {"name",
       types::notation("NAME", "a name", [](std::string_view text) { return std::string(text); }),
       Input::required, "a built-in condition, or what reports call one of your own"},
      {"gives", effectType(), "",
       "advantage, disadvantage, cancellation, crit, no-defense, failure, or a bonus such as -1d4"},
      {"to",
       types::anyOf({"its-attacks", "attacks-on-it", "opportunity-attacks-on-it",
                     "near-attacks-on-it", "distant-attacks-on-it", "its-saves"}),
       "", "the rolls that it gives that to"},
      {"ability", types::anyOf(abilityNames), "", "only saves with these"},
      {"trigger", types::anyOf(triggerNames), "", "only saves against these"},
      {"until", types::choice({"never", "turn-start", "turn-end"}), "never",
       "in a fight, when it ends in its owner's first turn"}};
  return table;
}

Condition rowOf(const Inputs& row) {
  const std::string name(row.text("name"));
  if (!row.given("gives") || !row.given("to"))
    throw InputError(
        "the condition {} needs both gives and to, as in gives=advantage to=its-attacks",
        inQuotes(name));
  const auto effect = static_cast<Effect>(
      std::ranges::find(effectNames.begin(), effectNames.end() - 1, row.text("gives")) -
      effectNames.begin());
  Condition condition{name,
                      effect,
                      dice::Expression::parse(effect == Effect::Bonus ? row.text("gives") : "0"),
                      split(row.text("to"), ","),
                      split(row.text("ability"), ","),
                      split(row.text("trigger"), ","),
                      row.choice<Condition::Until>("until")};
  const bool isForSaves = contains(condition.to, "its-saves");
  const bool isOfAttacks =
      effect == Effect::Cancellation || effect == Effect::Crit || effect == Effect::NoDefense;
  if (isForSaves && isOfAttacks)
    throw InputError("the condition {} gives {}, which is for attacks only; a save can get failure",
                     inQuotes(name), row.text("gives"));
  if (effect == Effect::Failure && condition.to != Strings{"its-saves"})
    throw InputError(
        "the condition {} gives failure, which is for saves only; an attack can get "
        "cancellation",
        inQuotes(name));
  if (!isForSaves && (row.given("ability") || row.given("trigger")))
    throw InputError(
        "in the condition {}, ability and trigger pick among saves, and it has no to=its-saves",
        inQuotes(name));
  return condition;
}

Conditions named(Conditions rows, std::string_view name) {
  std::erase_if(rows,
                [&](const Condition& row) { return normalName(row.name) != normalName(name); });
  return rows;
}

const Conditions& builtInConditions() {
  static const Conditions all = [] {
    Conditions rows;
    for (const std::string_view text : builtInRows) {
      Settings settings;
      assignGroup(settings, rowInputs(), text);
      rows.push_back(rowOf({rowInputs(), settings}));
    }
    for (const auto& [name, lesser] : builtInExtensions) {
      for (const Condition& row : named(rows, lesser)) rows.emplace_back(row).name = name;
    }
    return rows;
  }();
  return all;
}

bool mattersIn(const Conditions& rows, const Roles& roles) {
  return std::ranges::any_of(rows, [&](const Condition& row) {
    return std::ranges::any_of(
        roles, [&](const auto& role) { return row.applies(role.first, role.second); });
  });
}

std::string allThatItDoes(const Conditions& rows) {
  Strings reasons;
  for (const Condition& row : rows) reasons.push_back(row.reason());
  return joined(reasons, "; ");
}

}  // namespace

bool Condition::applies(Part part, const Occasion& occasion) const {
  if (part == Part::Target) {
    const bool isIgnored = occasion.ignoresDisengage && name == "disengaging";
    return occasion.attack && !isIgnored &&
           (contains(to, "attacks-on-it") ||
            contains(to, occasion.isDistant ? "distant-attacks-on-it" : "near-attacks-on-it") ||
            (occasion.attack == AttackType::Opportunity &&
             contains(to, "opportunity-attacks-on-it")));
  }
  if (occasion.attack) return contains(to, "its-attacks");
  return contains(to, "its-saves") &&
         (abilities.empty() || contains(abilities, occasion.ability)) &&
         (triggers.empty() || contains(triggers, occasion.trigger));
}

bool Condition::lasts(FirstTurn turn) const {
  return until == Until::Never || turn == FirstTurn::Ahead ||
         (until == Until::TurnEnd && turn == FirstTurn::Under);
}

std::string Condition::reason() const {
  Strings capitals = abilities;
  for (std::string& ability : capitals)
    std::ranges::transform(ability, ability.begin(),
                           [](char c) { return static_cast<char>(c - 'a' + 'A'); });
  Strings rolls;
  for (const std::string& each : to) {
    rolls.push_back(each != "its-saves"
                        ? replaced(each, "-", " ")
                        : joined(split(fmt::format("its,{},{},saves", listed(capitals, "or"),
                                                   listed(triggers, "or")),
                                       ","),
                                 " "));
  }
  return fmt::format(
      "{} to {}",
      effect == Effect::Bonus ? bonus.text : effectNames[static_cast<std::size_t>(effect)],
      listed(rolls));
}

namespace {

Conditions givenConditions(const Inputs& creature, std::string_view list) {
  Conditions rows;
  if (findInput(creature.table(), list) == nullptr) return rows;
  const auto isOwn = [](const Inputs& row) {
    return row.given("gives") || row.given("to") || row.given("ability") || row.given("trigger");
  };
  const std::vector<Inputs> groups = creature.groups(list);
  for (const Inputs& row : groups) {
    if (isOwn(row)) rows.push_back(rowOf(row));
  }
  // A condition does not stack with itself, and a user's own takes the place of a built-in one.
  const auto addBuiltIn = [&](std::string_view name, std::optional<Condition::Until> until) {
    if (!named(rows, name).empty() || normalName(name) == "none") return;
    const Conditions known = named(builtInConditions(), name);
    if (known.empty()) {
      Strings names;
      for (const Condition& row : builtInConditions()) {
        if (!contains(names, row.name)) names.push_back(row.name);
      }
      throw InputError(
          "unknown condition {}; {} For one of your own, write 'name=X gives=advantage "
          "to=its-attacks'",
          inQuotes(name), replaced(suggestion(name, names) + '.', "?.", "?"));
    }
    for (const Condition& row : known) rows.emplace_back(row).until = until.value_or(row.until);
  };
  for (const Inputs& row : groups)
    addBuiltIn(row.text("name"), row.given("until")
                                     ? std::optional(row.choice<Condition::Until>("until"))
                                     : std::nullopt);
  for (const std::string& name : flagNames) {
    if (list == "condition" && findInput(creature.table(), name) != nullptr && creature.flag(name))
      addBuiltIn(name, {});
  }
  return rows;
}

}  // namespace

bool isIncapacitated(const Conditions& conditions) {
  return std::ranges::count(conditions, Effect::NoDefense, &Condition::effect) > 0;
}

Conditions conditionsOf(const Inputs& creature, std::string_view list) {
  Conditions rows = givenConditions(creature, list);
  if (isIncapacitated(rows))
    std::erase_if(rows, [](const Condition& row) { return row.name == "dodging"; });
  return rows;
}

Conditions stillOn(Conditions conditions, FirstTurn turn) {
  std::erase_if(conditions, [&](const Condition& each) { return !each.lasts(turn); });
  return conditions;
}

Input conditionList(std::string name, std::string_view whose) {
  constexpr std::size_t most = 50;
  InputType type = types::groups(rowInputs(), most);
  type.bareMember = "name";
  return {std::move(name), std::move(type), "",
          fmt::format("{}: a name such as blessed, or one of your own", whose)};
}

InputTable conditionInputs(const Roles& roles) {
  InputTable table;
  for (const std::string& name : flagNames) {
    const Conditions rows = named(builtInConditions(), name);
    if (mattersIn(rows, roles)) table.push_back(types::flagInput(name, allThatItDoes(rows)));
  }
  table.push_back(conditionList("condition", "a condition that it has"));
  return table;
}

void noteUnusedConditions(Description& description, NoEffectNotes& unused, const Inputs& creature,
                          const Roles& roles, std::string_view list) {
  const Conditions all = givenConditions(creature, list);
  const bool endsDodging = isIncapacitated(all) && mattersIn(named(all, "dodging"), roles);
  Strings noted;
  for (const Condition& each : all) {
    const Conditions rows = named(all, each.name);
    const bool isEnded = endsDodging && each.name == "dodging";
    const bool matters =
        (mattersIn(rows, roles) && !isEnded) || (endsDodging && isIncapacitated(rows));
    if (matters || contains(noted, each.name)) continue;
    noted.push_back(each.name);
    const std::string reason =
        isEnded ? "a creature that cannot act does not dodge"
                : fmt::format("no roll here is one that it changes ({})", allThatItDoes(rows));
    if (list == "condition" && contains(flagNames, each.name) &&
        findInput(creature.table(), each.name) != nullptr && creature.flag(each.name)) {
      unused.noteIf(true, {each.name}, reason);
    } else {
      description.notes.push_back(fmt::format("{} {} has no effect: {}", creature.keyOf(list),
                                              inQuotes(each.name), reason));
    }
  }
}

}  // namespace oddsmith::d20
