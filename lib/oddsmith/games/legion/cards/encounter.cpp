#include "oddsmith/games/legion/cards/encounter.hpp"

#include "oddsmith/games/legion/io/io.hpp"
#include "oddsmith/support/errors.hpp"
#include "oddsmith/support/numbers.hpp"

namespace oddsmith::legion {
namespace {

std::string sideKey(Role role, const std::string& key) {
  return (role == Role::Attacker ? "attacker-" : "defender-") + key;
}

bool mentions(std::string_view text, std::string_view word) {
  return text.find(word) != std::string_view::npos;
}

}  // namespace

void Derived::give(const std::string& key, const std::string& value, const std::string& giver) {
  const std::string before(inputs.get(key));
  const auto added = readInteger(value);
  const bool isWorse =
      key == "attack-surge" && (before == "crit" || (before == "hit" && value == "none"));
  if (added == 0 || isWorse) return;
  inputs.set(key, added && key != "thresholds"
                      ? std::to_string(*added + readInteger(before).value_or(0))
                      : value);
  if (!giver.empty() && !contains(givers[key], giver)) givers[key].push_back(giver);
}

void Derived::give(const std::string& key, int number, const std::string& giver) {
  if (number != 0) give(key, std::to_string(number), giver);
}

Encounter::Encounter(const Inputs& given, Files& files, Moment when)
    : inputs(given.widenedTo(encounterInputs())), moment(when), range(given.text("range")) {
  readUnits(files);
  const std::string_view type = given.text("attack-type");
  if (range == "best")
    throw faultIn("range", "can be best only for a whole question, not in a shot or a variant");
  if (range.empty() && type != "ranged") range = type;
  if (range.empty() && attacker)
    throw faultIn("range", "is required with a named attacker: a number, melee or overrun");
  if (given.given("attack-type") && type != (isRanged() ? "ranged" : range))
    throw InputError("range is {}, but attack-type is {}; range alone is enough", range, type);
  if (attacker) takeLosses(Role::Attacker, *attacker);
  if (defender) takeLosses(Role::Defender, *defender);
  findConditions();
}

void Encounter::readUnits(Files& files) {
  for (const auto& side :
       {std::pair("attacker", &attacker), {"defender", &defender}, {"guardian-unit", &guardian}}) {
    if (!inputs.given(side.first)) continue;
    if (!cards) cards = cardsOf(inputs, files);
    const std::string text(inputs.text(side.first));
    *side.second = *files.once<Unit>(fmt::format("unit {} {}", fmt::ptr(cards.get()), text), [&] {
      return readingInput(side.first, side.first, [&] { return Unit::named(*cards, text); });
    });
  }
  for (const auto& [key, value] : inputs.settings()) {
    for (const auto& [side, unit] : {std::pair("attacker", &attacker), {"defender", &defender}}) {
      if (!*unit && key.starts_with(side + std::string("-")) && inputs.changed(key))
        throw faultIn(key, fmt::format("is for a unit by name; give {} too", side));
    }
  }
  for (const auto& entry : guardian ? guardian->state : Settings()) {
    if (!contains({"losses", "wounds-taken", "suppression", "exhausted"}, entry.first))
      warnings.push_back(fmt::format("not used while {} guards: its {}",
                                     guardian->card().fullName(), entry.first));
  }
  for (const Role role : {Role::Attacker, Role::Defender}) {
    const std::optional<Unit>& unit = unitIn(role);
    if (!unit || unit->state.empty()) continue;
    Settings all = inputs.settings();
    if (const Strings unused = applyState(*unit, role == Role::Attacker, all); !unused.empty())
      warnings.push_back(fmt::format("not used while {} {}: its {}", unit->card().fullName(),
                                     role == Role::Attacker ? "attacks" : "defends",
                                     listed(unused)));
    inputs = {encounterInputs(), std::move(all)};
  }
}

/// The defender's wounds are left to the rules, which choose the miniature that has them.
void Encounter::takeLosses(Role role, Unit& unit) {
  const int wounds =
      role == Role::Attacker
          ? inputs.optionalNumber("attacker-wounds-taken").value_or(unit.valueOf("Wound"))
          : 0;
  if (!unit.suffer(inputs.number(sideKey(role, "losses")), wounds))
    warnings.push_back(fmt::format("{} would not survive such losses, so it keeps one miniature",
                                   unit.card().fullName()));
}

void Encounter::findConditions() {
  Conditions shared{defender && defender->isVehicle() ? "vehicle" : "trooper",
                    isRanged() ? "ranged" : range};
  if (!defender || defender->isLiving()) shared.insert("living");
  if (inputs.flag("suppressed") && canSuppress()) shared.insert("suppressed");
  conditions_.fill(shared);
  for (const Role role : {Role::Attacker, Role::Defender}) {
    const std::optional<Unit>& unit = unitIn(role);
    if (!unit) continue;
    const bool isAttacker = role == Role::Attacker;
    Conditions& own = conditions_[static_cast<std::size_t>(role)];
    if (stateOf(role, "order") != "given") own.insert("no order");
    const bool hasWounds =
        isAttacker ? unit->woundTokens > 0 : inputs.changed("wounds-taken") || unit->has("Wound");
    if (stateOf(role, "hurt") == "true" ||
        (!inputs.given(sideKey(role, "hurt")) && (hasWounds || !unit->fallen.empty())))
      own.insert("hurt");
    const std::string_view stance = inputs.text(isAttacker ? "stance" : "defender-stance");
    const bool moveGivesAttack =
        unit->has("Relentless") || unit->has(isMelee() ? "Charge" : "Steady");
    bool isLost = isAttacker && moment.losesAnAction && !(stance == "move" && moveGivesAttack);
    for (const auto& [action, word] :
         {std::pair("aim", "aimed"), {"dodge", "dodged"}, {"move", "moved"}}) {
      if (mentions(stance, action) && !std::exchange(isLost, false)) own.insert(word);
    }
  }
}

const std::optional<Unit>& Encounter::unitIn(Role role) const {
  return role == Role::Attacker ? attacker : role == Role::Defender ? defender : guardian;
}

std::string_view Encounter::stateOf(Role role, const std::string& key) const {
  const std::string_view own = inputs.settings().get(sideKey(role, key));
  return own.empty() ? inputs.text(key) : own;
}

bool Encounter::isNear(Role role, std::string_view what) const {
  return mentions(inputs.settings().get(sideKey(role, "near")), what);
}

bool Encounter::hasUsed(Role role, const Card& card) const {
  if (role == Role::Guardian) return guardian.value().state.get("exhausted") == "true";
  const Readiness readiness = role == Role::Attacker ? moment.attacker : moment.defender;
  if (readiness == Readiness::AsGiven) return stateOf(role, "exhausted") == "true";
  if (card.use != Card::Use::Exhaust || moment.followsOwnAttack) return true;
  const bool isMastered =
      role == Role::Attacker && card.kind == "force" && attacker.value().has("Master of the Force");
  return !isMastered && readiness != Readiness::Recovered &&
         !(readiness == Readiness::Cycled && card.cycles);
}

bool Encounter::allHold(const Strings& words, Role role, const Conditions& holding) const {
  return std::ranges::all_of(words, [&](const std::string& typed) {
    const auto [word, isDenied] = conditionIn(typed);
    if (word.starts_with("has ")) return unitIn(role).value().has(word.substr(4)) != isDenied;
    return (holding.contains(word) || is(role, word)) != isDenied;
  });
}

void Encounter::forEachEffect(
    Role role, const Conditions& holding,
    const std::function<void(const Card&, const CardEffect&)>& use) const {
  for (const Card* card : unitIn(role).value().cards) {
    for (const CardEffect& effect : card->effects) {
      const bool isFired = effect.weapon.empty() || holding.contains("weapon " + effect.weapon);
      // A volley itself keeps track of whether a wound cap has been used.
      const bool isUsed = card->isSpentByUse() && (effect.gives.get("wound-cap").empty()
                                                       ? hasUsed(role, *card)
                                                       : stateOf(role, "exhausted") == "true");
      if (isFired && !isUsed && allHold(effect.when, role, holding)) use(*card, effect);
    }
  }
}

void Encounter::giveTokens(Derived& derived, Role role) const {
  const bool isAttacker = role == Role::Attacker;
  if (isAttacker && moment.followsOwnAttack) return;
  const Unit& unit = unitIn(role).value();
  const std::string token = isAttacker ? "aim" : "dodge";
  const std::string surges = isAttacker ? "attack-surge-tokens" : "defense-surge-tokens";
  derived.give(token, is(role, isAttacker ? "aimed" : "dodged") ? 1 : 0, "the stance");
  for (const auto& [key, value] : inputs.settings()) {
    if (contains(tokenInputs, key) && (findInput(attackerInputs(), key) != nullptr) == isAttacker)
      derived.give(key, inputs.number(key), std::string(Derived::byUser));
  }
  const std::string& borrowed =
      inputs.settings().get(sideKey(role, "borrows")) == "surge" ? surges : token;
  if (isNear(role, "clone") && unit.sharesTokens()) derived.give(borrowed, 1, "a clone nearby");
  if (isNear(role, "exemplar")) derived.give(borrowed, 1, "an Exemplar");

  const std::string_view order = stateOf(role, "order");
  for (const Card* card : unit.cards) {
    const auto giveFor = [&](const std::string& keyword) {
      derived.give(token, card->keywords.valueOf(keyword), card->name);
    };
    // "Aim 1 or Dodge 1": each side takes the one that it can use.
    const auto giveFrom = [&](const std::string& keyword) {
      const std::string offer = lowerCase(card->keywords.textOf(keyword));
      const bool hasOwn = mentions(offer, token);
      if (hasOwn || mentions(offer, "surge"))
        derived.give(hasOwn ? token : surges, card->keywords.valueOf(keyword), card->name);
    };
    derived.give(surges, card->keywords.valueOf("Reliable"), card->name);
    if (order == "given") giveFor(isAttacker ? "Target" : "Defend");
    if (order == "none") giveFrom("Independent");
    if (is(role, "moved")) giveFor(isAttacker ? "Tactical" : "Agile");
    if (isNear(role, "leader") && card->hasTokenNearLeader()) derived.give(token, 1, card->name);
    if (moment.span != Span::OneAttack && !hasUsed(role, *card)) giveFrom("Cache");
  }
}

}  // namespace oddsmith::legion
