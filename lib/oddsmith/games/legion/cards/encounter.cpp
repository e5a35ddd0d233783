#include "oddsmith/games/legion/cards/encounter.hpp"

#include "oddsmith/games/legion/io/io.hpp"
#include "oddsmith/model/input_types.hpp"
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
  for (const Card* each : unit.cards) {
    if (each->health != 0 && each->health != own.health)
      others.insert(others.end(), static_cast<std::size_t>(each->minis),
                    std::to_string(each->health));
  }
  if (!others.empty()) derived.give("thresholds", joined(others, " "), "");
}

}  // namespace

const InputTable& unitInputs() {
  static const InputTable table = [] {
    const InputType unit =
        types::notation("UNIT", "a unit and its upgrades, joined by +",
                        [](std::string_view text) { return joined(split(text, "+"), " + "); });
    constexpr std::size_t mostFiles = 20;
    InputType files = types::groups(
        {{"file", types::path(), Input::required, "Legion HQ's cards.json, or cards in TOML"}},
        mostFiles);
    files.bareMember = "file";
    files.placeholder = "FILE";
    return sections(
        {{"Units by name",
          {
              {"attacker", unit, "", "by name: 'Stormtroopers + DLT-19 Stormtrooper'; needs range"},
              {"defender", unit, "",
               "by name; tokens that you give add to its own, and any other input replaces what "
               "the cards say"},
              {"cards", files, "", "a card file, after the one in ODDSMITH_CARDS; later ones win"},
              {"range",
               types::orWords(types::unranked(types::integer(1, 99)), {"melee", "overrun"}), "",
               "a number, melee or overrun"},
              {"stance", types::choice({"none", "aim", "move"}), "none",
               "the attacker's other action"},
              {"order", types::choice({"unknown", "given", "none"}), "unknown",
               "whether the units have orders"},
              {"arc", types::choice({"front", "side", "rear"}), "front",
               "of the target, for Weak Point"},
              {"hurt", types::unranked(types::flag()), "false",
               "the units count as wounded, for their cards' text"},
              {"flipped", types::unranked(types::flag()), "false",
               "double-sided cards show their other face"},
              {"exhausted", types::unranked(types::flag()), "false",
               "what exhausts or is expended has been used"},
          }}});
  }();
  return table;
}

const InputTable& namedAttackInputs() {
  static const InputTable table = withDefault(attackInputs(), "defense", "") + unitInputs();
  return table;
}

std::shared_ptr<const Cards> cardsOf(const Inputs& inputs, Files& files) {
  Strings paths;
  for (const Inputs& each : inputs.groups("cards")) paths.emplace_back(each.text("file"));
  return loadCards(files, cardPaths(files, paths));
}

void requireNoUnitInputs(const Inputs& inputs) {
  for (const Input& each : unitInputs()) {
    if (findInput(inputs.table(), each.name) != nullptr && inputs.changed(each.name))
      throw faultIn(inputs.keyOf(each.name), "is for units by name; give attacker or defender too");
  }
}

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
  give(key, std::to_string(number), giver);
}

Encounter::Encounter(const Inputs& given, Files& files, Moment when)
    : inputs(given), moment(when), range(given.text("range")) {
  for (const auto& side : {std::pair("attacker", &attacker), {"defender", &defender}}) {
    if (!given.given(side.first)) continue;
    cards = cardsOf(given, files);
    const std::string text(given.text(side.first));
    *side.second = *files.once<Unit>(fmt::format("unit {} {}", fmt::ptr(cards.get()), text), [&] {
      return readingInput(side.first, side.first, [&] { return Unit::named(*cards, text); });
    });
  }
  const std::string_view type = given.text("attack-type");
  if (range.empty() && type != "ranged") range = type;
  if (range.empty() && attacker)
    throw faultIn("range", "is required with a named attacker: a number, melee or overrun");
  if (given.given("attack-type") && type != (isRanged() ? "ranged" : range))
    throw InputError("range is {}, but attack-type is {}; range alone is enough", range, type);
  circumstances = {isMelee() ? "melee" : "not melee",
                   defender && defender->isVehicle() ? "vehicle" : "trooper"};
  if (isRanged()) circumstances.insert("ranged");
  if (given.text("order") != "given") circumstances.insert("no order");
  for (const std::string flag : {"hurt", "flipped"}) {
    if (given.flag(flag)) circumstances.insert(flag);
  }
  if (given.flag("suppressed") && canSuppress()) circumstances.insert("suppressed");
}

bool Encounter::hasUsed(const Unit& unit, const Card& card) const {
  const Readiness readiness = attacker && &unit == &*attacker ? moment.attacker : moment.defender;
  if (readiness == Readiness::AsGiven) return inputs.flag("exhausted");
  return readiness == Readiness::Spent || !card.cycles;
}

void Encounter::forEachEffect(
    const Unit& unit, const std::set<std::string>& holding,
    const std::function<void(const Card&, const CardEffect&)>& use) const {
  const auto holds = [&](const std::string& word) {
    if (word == "has Block" || word == "has Charge")
      return unit.has(word.substr(word.find(' ') + 1));
    return holding.contains(word) || circumstances.contains(word);
  };
  for (const Card* card : unit.cards) {
    for (const CardEffect& effect : card->effects) {
      const bool isFired = effect.weapon.empty() || holding.contains("weapon " + effect.weapon);
      // A volley itself keeps track of whether a wound cap has been used.
      const bool isUsed =
          effect.gives.get("wound-cap").empty() ? hasUsed(unit, *card) : inputs.flag("exhausted");
      if (std::ranges::all_of(effect.when, holds) && isFired && !(card->isSpent && isUsed))
        use(*card, effect);
    }
  }
}

std::string Encounter::obstacleToBackup() const {
  constexpr int nearest = 2;
  if (!isRanged() || readInteger(range).value_or(nearest + 1) <= nearest)
    return "it counts only against ranged attacks from beyond range 2";
  if (!defender) return "";
  const std::string& rank = defender->card().rank;
  if (defender->isVehicle() || (!rank.empty() && rank != "commander" && rank != "operative"))
    return "it is for commander and operative troopers";
  if (defender->has("Guardian") || defender->has("We're Not Regs"))
    return "a unit with Guardian or We're Not Regs never has it";
  return "";
}

void Encounter::giveTokens(Derived& derived, const Unit& unit, bool isAttacker) const {
  for (const std::string& key : tokenInputs) {
    if ((findInput(attackerInputs(), key) != nullptr) == isAttacker)
      derived.give(key, inputs.number(key), std::string(Derived::byUser));
  }
  const std::string token = isAttacker ? "aim" : "dodge";
  const std::string surges = isAttacker ? "attack-surge-tokens" : "defense-surge-tokens";
  for (const Card* card : unit.cards) {
    // "Aim 1 or Dodge 1": each side takes the one that it can use.
    const auto giveFrom = [&](const std::string& keyword) {
      const std::string offer = lowerCase(card->keywords.textOf(keyword));
      const bool hasOwn = offer.find(token) != std::string::npos;
      if (hasOwn || offer.find("surge") != std::string::npos)
        derived.give(hasOwn ? token : surges, card->keywords.valueOf(keyword), card->name);
    };
    derived.give(surges, card->keywords.valueOf("Reliable"), card->name);
    if (inputs.text("order") == "given")
      derived.give(token, card->keywords.valueOf(isAttacker ? "Target" : "Defend"), card->name);
    if (inputs.text("order") == "none") giveFrom("Independent");
    if (moment.span != Span::OneAttack && !hasUsed(unit, *card)) giveFrom("Cache");
  }
}

Derived Encounter::defense() const {
  Derived derived;
  if (!defender) return derived;
  const Unit& unit = *defender;
  for (const std::string key : {"defense", "defense-surge"})
    derived.give(key, std::string(unit.card().stats.get(key)), "");
  giveMiniatures(derived, unit);
  giveTokens(derived, unit, false);
  for (const Card* card : unit.cards) {
    for (const auto& [keyword, key] : {std::pair("Armor", "armor"),
                                       {"Cover", "cover-x"},
                                       {"Shielded", "shields"},
                                       {"Danger Sense", "danger-sense"},
                                       {"Uncanny Luck", "uncanny-luck"}})
      derived.give(key, card->keywords.valueOf(keyword), card->name);
    for (const auto& [keyword, key] : {std::pair("Low Profile", "low-profile"),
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
                                       {"Immune: Blast", "immune-blast"}}) {
      if (card->keywords.contains(keyword)) derived.give(key, "true", card->name);
    }
    if (isMelee() && card->keywords.contains("Hold the Line"))
      derived.give("defense-surge", "block", card->name);
  }
  const bool hasCourage = unit.canBeSuppressed() && unit.card().courage;
  if (hasCourage) derived.give("courage", *unit.card().courage, "");
  forEachEffect(unit, {}, [&](const Card& card, const CardEffect& effect) {
    for (const auto& [key, value] : effect.gives) {
      if (findInput(defenderInputs(), key) != nullptr && (key != "courage" || hasCourage))
        derived.give(key, value == "minis" ? std::to_string(unit.minis()) : value, card.name);
    }
  });
  return derived;
}

}  // namespace oddsmith::legion
