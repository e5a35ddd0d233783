#include "oddsmith/games/legion/cards/defense.hpp"

#include "oddsmith/games/legion/io/io.hpp"
#include "oddsmith/support/errors.hpp"
#include "oddsmith/support/numbers.hpp"

namespace oddsmith::legion {
namespace {

void giveMiniatures(Derived& derived, const Unit& unit) {
  const Card& own = unit.card();
  if (own.health == 0)
    throw InputError(
        "{} has no wound threshold in the card file; give it one in a card file of your own",
        own.fullName());
  derived.give("minis", unit.minis(), "");
  derived.give("health", own.health, "");
  Strings others;
  for (const Card* each : unit.miniatures()) {
    if (unit.healthOf(*each) != own.health) others.push_back(std::to_string(each->health));
  }
  if (!others.empty()) derived.give("thresholds", joined(others, " "), "");
}

void giveKeywords(Derived& derived, const Encounter& encounter, const Card& card) {
  static const std::map<std::string, std::string> withX{{"Armor", "armor"},
                                                        {"Cover", "cover-x"},
                                                        {"Shielded", "shields"},
                                                        {"Danger Sense", "danger-sense"},
                                                        {"Uncanny Luck", "uncanny-luck"},
                                                        {"Generator", "generator"},
                                                        {"Regenerate", "regenerate"},
                                                        {"Wound", "wounds-taken"}};
  static const std::map<std::string, std::string> flags{
      {"Low Profile", "low-profile"},
      {"Outmaneuver", "outmaneuver"},
      {"Block", "block"},
      {"Deflect", "deflect"},
      {"Shien Mastery", "shien"},
      {"Soresu Mastery", "soresu"},
      {"Djem So Mastery", "djem-so"},
      {"Duelist", "duelist-defender"},
      {"Impervious", "impervious"},
      {"Immune: Pierce", "immune-pierce"},
      {"Immune: Melee Pierce", "immune-melee-pierce"},
      {"Immune: Blast", "immune-blast"},
      {"Nimble", "nimble"}};
  for (const auto& [keyword, value] : card.keywords) {
    if (const auto key = withX.find(keyword); key != withX.end())
      derived.give(key->second, card.keywords.valueOf(keyword), card.name);
    if (const auto key = flags.find(keyword); key != flags.end())
      derived.give(key->second, "true", card.name);
    if ((keyword == "Hold the Line" && encounter.isMelee()) ||
        (keyword == "Complete the Mission" && encounter.isNear(Role::Defender, "mission")))
      derived.give("defense-surge", "block", card.name);
  }
}

void giveEffects(Derived& derived, const Encounter& encounter) {
  const Unit& unit = encounter.defender.value();
  const bool hasCourage = unit.canBeSuppressed() && unit.card().courage;
  if (hasCourage) derived.give("courage", unit.card().courage.value_or(0), "");
  // What a second face gives a defender is all to its good, so that is also the better face.
  const bool isFlipped = encounter.stateOf(Role::Defender, "flipped") != "false";
  encounter.forEachEffect(
      Role::Defender, isFlipped ? Conditions{"flipped"} : Conditions(),
      [&](const Card& card, const CardEffect& effect) {
        for (const auto& [key, value] : effect.gives) {
          const bool isOwn = findInput(defenderInputs(), key) != nullptr ||
                             findInput(lastingDefenderInputs(), key) != nullptr;
          if (isOwn && (key != "courage" || hasCourage))
            derived.give(key, value == "minis" ? std::to_string(unit.minis()) : value, card.name);
        }
      });
}

/// "2: Commander" guards that rank alone.
int hitsGuardedBy(const Card& card, const Encounter& encounter) {
  const Strings parts = split(lowerCase(card.keywords.textOf("Guardian")), ":");
  const bool isForOthers = parts.size() > 1 && encounter.defender &&
                           !encounter.defender->card().rank.empty() &&
                           encounter.defender->card().rank != parts[1];
  return isForOthers ? 0 : card.keywords.valueOf("Guardian");
}

void giveGuardian(Derived& derived, const Encounter& encounter) {
  Unit unit = encounter.guardian.value();
  const Inputs state(unitStateInputs(), unit.state);
  unit.suffer(state.number("losses"), state.number("wounds-taken"));
  int courage = unit.card().courage.value_or(0);
  encounter.forEachEffect(
      Role::Guardian, {"guarding"}, [&](const Card& card, const CardEffect& effect) {
        courage += static_cast<int>(readInteger(effect.gives.get("courage")).value_or(0));
        if (!contains(effect.when, "guarding") || state.flag("exhausted") ||
            (encounter.defender && encounter.defender->isVehicle()))
          return;
        for (const auto& [key, value] : effect.gives) derived.give(key, value, card.name);
      });
  const bool hasCourage = unit.canBeSuppressed() && unit.card().courage;
  const int attacksLeft = courage - state.number("suppression");
  if (!obstacleToGuardian(encounter).empty() || (hasCourage && attacksLeft <= 0)) return;

  for (const Card* card : unit.cards)
    derived.give("guardian", hitsGuardedBy(*card, encounter), card->name);
  const Card& own = unit.card();
  derived.give("guardian-defense", std::string(own.stats.get("defense")), "");
  derived.give("guardian-surge", std::string(own.stats.get("defense-surge")), "");
  if (unit.has("Immune: Pierce")) derived.give("guardian-immune-pierce", "true", own.name);
  if (hasCourage) derived.give("guardian-courage", attacksLeft, "");
  derived.give("guardian-health", unit.woundsLeft(), "");
}

}  // namespace

Derived defenseOf(const Encounter& encounter) {
  Derived derived;
  if (encounter.defender) {
    const Unit& unit = *encounter.defender;
    for (const std::string key : {"defense", "defense-surge"})
      derived.give(key, std::string(unit.card().stats.get(key)), "");
    giveMiniatures(derived, unit);
    encounter.giveTokens(derived, Role::Defender);
    for (const Card* card : unit.cards) giveKeywords(derived, encounter, *card);
    if (unit.has("Generator")) derived.give("shielded", unit.valueOf("Shielded"), "");
    giveEffects(derived, encounter);
  }
  if (encounter.guardian) giveGuardian(derived, encounter);
  return derived;
}

std::string obstacleToBackup(const Encounter& encounter) {
  constexpr int nearest = 2;
  if (!encounter.isRanged() || readInteger(encounter.range).value_or(nearest + 1) <= nearest)
    return "it counts only against ranged attacks from beyond range 2";
  if (!encounter.defender) return "";
  const Unit& unit = *encounter.defender;
  const std::string& rank = unit.card().rank;
  if (unit.isVehicle() || (!rank.empty() && rank != "commander" && rank != "operative"))
    return "it is for commander and operative troopers";
  if (unit.has("Guardian") || unit.has("We're Not Regs"))
    return "a unit with Guardian or We're Not Regs never has it";
  return "";
}

std::string obstacleToGuardian(const Encounter& encounter) {
  const Unit& unit = encounter.guardian.value();
  if (!unit.has("Guardian")) return unit.card().fullName() + " does not have Guardian";
  if (encounter.defender && encounter.defender->isVehicle()) return "only troopers can be guarded";
  if (encounter.defender && encounter.defender->has("Guardian"))
    return "a unit that has Guardian cannot be guarded";
  if (std::ranges::all_of(unit.cards,
                          [&](const Card* card) { return hitsGuardedBy(*card, encounter) == 0; }))
    return fmt::format("the Guardian of {} is not for a {} unit", unit.card().fullName(),
                       encounter.defender.value().card().rank);
  return "";
}

}  // namespace oddsmith::legion
