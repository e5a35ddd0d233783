#include "oddsmith/games/legion/cards/card_form.hpp"

#include <algorithm>

#include "oddsmith/games/legion/cards/keywords.hpp"
#include "oddsmith/games/legion/cards/names.hpp"
#include "oddsmith/games/legion/io/io.hpp"
#include "oddsmith/games/legion/io/pool_text.hpp"
#include "oddsmith/model/assignment.hpp"
#include "oddsmith/support/errors.hpp"
#include "oddsmith/support/numbers.hpp"

namespace oddsmith::legion {
namespace {

using nlohmann::json;

constexpr int farthest = Weapon::farthest;

Keywords keywordsOf(const json& owner) {
  Keywords keywords;
  const json& all = memberOf(owner, "keywords");
  for (const auto& each : all.items()) {
    if (each.value() == 0 || each.value() == false) continue;
    keywords[asPrinted(each.key())] = each.value() == true ? "" : textIn(each.value());
  }
  // Legion HQ has put a second keyword inside some values of Fixed.
  for (const std::string& part : split(keywords.textOf("Fixed"), ",")) {
    if (part == "Blast") keywords[part] = "";
    if (part.starts_with("Impact ")) keywords["Impact"] = part.substr(part.find(' ') + 1);
  }
  return keywords;
}

void addWeapon(Card& card, const json& form) {
  const json& range = form.at("range");
  const std::string dice = textIn(form.at("dice"));
  const std::string name = textIn(form.at("name"));
  if (range.is_array() && range.empty()) return;
  if (!range.is_array())
    return card.faults.push_back(
        fmt::format("the range of {} cannot be read, so it is left out", name));
  if (dice.empty() && memberOf(form, "has no dice") == true)
    return card.faults.push_back(fmt::format("{} has no dice, so it is left out", name));
  if (dice.empty()) return;
  const auto at = [&](std::size_t i, int otherwise) {
    return numberIn({{"range", range[i]}}, "range", otherwise);
  };
  constexpr int unlimitedFrom = 12;
  const int high = range.size() > 1 ? at(1, farthest) : at(0, 0);
  card.weapons.push_back({name,
                          {at(0, 0), high >= unlimitedFrom ? farthest : high},
                          dice == "half" ? AttackPool() : parsePool(dice),
                          keywordsOf(form),
                          dice == "half",
                          card.kind == "grenades" || form.contains("limit")});
}

void readStats(Card& card, const json& stats) {
  const auto word = [&](const std::string& key, const std::map<std::string, std::string>& codes) {
    const std::string code = lowerCase(textIn(memberOf(stats, key, "")));
    for (const auto& [letter, meaning] : codes) {
      if (code == letter || code == meaning) return meaning;
    }
    throw InputError("{} cannot be {}", key, inQuotes(code));
  };
  card.minis = numberIn(stats, "minicount", 1);
  card.health = numberIn(stats, "hp", 1);
  if (stats.contains("courage")) card.courage = numberIn(stats, "courage");
  card.stats.set("defense", word("defense", {{"r", "red"}, {"w", "white"}}));
  card.stats.set("attack-surge", word("hitsurge", {{"", "none"}, {"h", "hit"}, {"c", "crit"}}));
  card.stats.set("defense-surge", word("defsurge", {{"", "none"}, {"b", "block"}}));
}

Strings wordsOf(const json& form, const std::string& key) {
  const json value = memberOf(form, key, json::array());
  return value.is_array() ? value.get<Strings>() : Strings{value.get<std::string>()};
}

/// A list may open with AND, OR or NOT. An object asks for each value of each of its members.
Requirement requirementOf(const json& form, const std::string& key = "") {
  Requirement all;
  if (form.is_primitive() && !form.is_null()) return {.trait = Trait(key, textIn(form))};
  for (const auto& each : form.items()) {
    const json& part = each.value();
    if (form.is_array() && key.empty() && part.is_string()) {
      if (part != "AND")
        all.join = part == "NOT" ? Requirement::Join::None : Requirement::Join::Any;
    } else {
      all.parts.push_back(requirementOf(part, form.is_object() ? each.key() : key));
    }
  }
  return all;
}

/// Under the keys that Legion HQ's requirements use.
std::set<Trait> traitsOf(const Card& card, const json& form) {
  std::set<Trait> traits{
      {"cardName", card.name}, {"title", card.title}, {"cardSubtype", card.kind}};
  for (const std::string key : {"rank", "faction", "affiliation"})
    traits.emplace(key, textIn(memberOf(form, key, "")));
  for (const auto& keyword : card.keywords) traits.emplace("keywords", keyword.first);
  for (const std::string& slot : card.slots) traits.emplace("upgradeBar", slot);
  traits.emplace("defense", card.stats.get("defense").substr(0, 1));
  for (const std::string& faction : card.factions) {
    if (faction == "rebels" || faction == "republic") traits.emplace("forceAffinity", "light side");
    if (faction == "empire" || faction == "separatists")
      traits.emplace("forceAffinity", "dark side");
  }
  return traits;
}

/// The words of a `when`. Those of a doubt can also speak of the question and of the whole attack.
Strings conditionsIn(const json& form, bool isOfADoubt) {
  static const Strings ofEffects = split(
      "melee, ranged, overrun, no order, hurt, flipped, has Block, has Charge, vehicle, trooper, "
      "living, suppressed, alone, fixed, aimed, moved, dodged, guarding",
      ",");
  static const Strings ofDoubts =
      split(joined(ofEffects, ",") +
                ", activating, attacking, defending, other units, one attack, "
                "activation, later attack, rounds, range 1, cover, suppression, tokens, pierce, "
                "high velocity",
            ",");
  const Strings& known = isOfADoubt ? ofDoubts : ofEffects;
  Strings words = wordsOf(form, "when");
  for (const std::string& word : words) {
    if (!contains(known, conditionIn(word).first))
      throw InputError("{} is no known condition; {}", inQuotes(word), suggestion(word, known));
  }
  return words;
}

/// Text, which always bears; or a table that says when; or a list of those.
void addDoubts(Card& card, const json& form, const std::string& lead) {
  if (form.is_array()) {
    for (const json& each : form) addDoubts(card, each, lead);
  } else if (form.is_object()) {
    requireKeys(form, "text when weapon");
    card.doubts.push_back({lead + textIn(form.at("text")), conditionsIn(form, true),
                           textIn(memberOf(form, "weapon", ""))});
  } else if (!form.is_null()) {
    card.doubts.push_back({lead + textIn(form)});
  }
}

CardEffect effectOf(const json& form) {
  CardEffect effect{conditionsIn(form, false), textIn(memberOf(form, "weapon", ""))};
  for (const auto& each : form.items()) {
    const std::string& key = each.key();
    const std::string value = textIn(each.value());
    if (key == "when" || key == "weapon") continue;
    Settings checked;
    if (key == "dice") parsePool(value);
    if (!contains({"dice", "upgrade", "assault"}, key))
      assign(checked, volleyAttackInputs(), key, value == "minis" ? "1" : value);
    effect.gives.set(checked.empty() ? key : checked.begin()->first, value);
  }
  return effect;
}

/// What building an army asks of a card.
void readPlaceInArmy(Card& card, const json& form) {
  for (const std::string key : {"faction", "affiliations"}) {
    for (const std::string& faction : wordsOf(form, key)) {
      if (!faction.empty()) card.factions.push_back(lowerCase(faction));
    }
  }
  for (const std::string& slot : wordsOf(form, "slots")) card.slots.push_back(lowerCase(slot));
  card.isUnreleased = memberOf(form, "unreleased", false) != false;  // It may be a date.
  card.isFromLegionHq = form.contains("from Legion HQ");
  card.newAffiliation = textIn(memberOf(form, "new affiliation", ""));
  card.equipment = wordsOf(form, "equip");
  card.rank = lowerCase(textIn(memberOf(form, "rank", "")));
  card.counterpart = textIn(memberOf(form, "counterpart", ""));
  if (card.type == Card::Type::Unit) card.traits = traitsOf(card, form);
  card.requirement = requirementOf(memberOf(form, "requirements"));
  if (!form.contains("for")) return;
  card.requirement = {Requirement::Join::Any};
  for (const std::string& unit : wordsOf(form, "for"))
    card.requirement.parts.push_back({.trait = Trait("cardName", unit)});
}

}  // namespace

std::string textIn(const json& value) {
  if (value.is_number_integer()) return std::to_string(value.get<std::int64_t>());
  return value.is_string() ? value.get<std::string>() : value.dump();
}

const json& memberOf(const json& object, std::string_view key) {
  static const json missing;
  const auto found = object.find(std::string(key));
  return found == object.end() ? missing : *found;
}

json memberOf(const json& object, const std::string& key, json otherwise) {
  if (const json& member = memberOf(object, key); !member.is_null()) return member;
  return otherwise;
}

void requireKeys(const json& table, const std::string& keys) {
  if (!table.is_object()) throw InputError("expected a table with keys such as name");
  const Strings known = split(keys, " ");
  for (const auto& each : table.items()) {
    if (!contains(known, each.key()))
      throw InputError("unknown key {}; {}", inQuotes(each.key()), suggestion(each.key(), known));
  }
}

int numberIn(const json& object, const std::string& key, int otherwise) {
  constexpr std::int64_t most = 1000;
  const auto number = readInteger(textIn(memberOf(object, key, otherwise)));
  if (!number || *number < -1 || *number > most)
    throw InputError("{} must be a whole number from 0 to {}", key, most);
  return static_cast<int>(std::max<std::int64_t>(*number, 0));
}

Card cardOf(const std::string& id, const json& form) {
  const auto text = [&](const std::string& key) { return textIn(memberOf(form, key, "")); };
  const Strings types{"unit", "upgrade", "counterpart"};
  const auto type = std::ranges::find(types, lowerCase(text("type")));
  if (type == types.end()) throw InputError("type is unit, upgrade or counterpart");
  Card card{.id = id,
            .name = text("name"),
            .title = text("title"),
            .displayName = text("display name"),
            .ttsName = text("tts name"),
            .type = static_cast<Card::Type>(type - types.begin()),
            .kind = lowerCase(text("kind")),

            .cost = numberIn(form, "cost"),

            .keywords = keywordsOf(form)};
  for (const std::string& name : {card.name, card.displayName, card.ttsName}) {
    if (!name.empty())
      card.plainNames.insert(card.plainNames.end(),
                             {plainName(name), plainName(name + card.title)});
  }
  const bool addsOne = card.type == Card::Type::Counterpart || card.kind == "heavy weapon" ||
                       card.kind == "personnel" || card.kind == "squad leader";
  card.minis = numberIn(form, "adds", addsOne ? 1 : 0);
  card.health = numberIn(form, "wounds");
  if (card.type == Card::Type::Unit) readStats(card, memberOf(form, "stats", json::object()));
  for (const json& weapon : form.at("weapons")) addWeapon(card, weapon);
  readPlaceInArmy(card, form);
  if (form.contains("face")) card.face = text("face");

  const auto has = [&](const std::string& keyword) {
    return card.keywords.contains(keyword) ||
           std::ranges::any_of(card.weapons,
                               [&](const Weapon& each) { return each.keywords.contains(keyword); });
  };
  card.cycles = has("Cycle");
  if (form.contains("uses") || card.cycles)
    card.use = lowerCase(text("uses")) == "expend" ? Card::Use::Expend : Card::Use::Exhaust;
  card.sidearm =
      form.contains("sidearm") ? text("sidearm") : lowerCase(card.keywords.textOf("Sidearm"));
  if (card.sidearm.empty() && has("Sidearm")) card.sidearm = "melee, ranged";
  for (const json& given : memberOf(form, "gives")) card.effects.push_back(effectOf(given));
  addDoubts(card, memberOf(form, "unmodelled"), "");
  addDoubts(card, memberOf(form, "disputed"), "disputed: ");
  for (const std::string& fault : card.faults) card.doubts.push_back({fault, {"activating"}});
  std::ranges::move(doubtsFromKeywords(card), std::back_inserter(card.doubts));
  return card;
}

bool Card::hasTwoFaces() const {
  return face || std::ranges::any_of(effects, [](const CardEffect& each) {
           return contains(each.when, "flipped");
         });
}

int Keywords::valueOf(const std::string& name) const {
  if (!contains(name)) return 0;
  const std::string& text = at(name);
  const std::size_t first = std::min(text.find_first_of("0123456789"), text.size());
  const auto number =
      readInteger(text.substr(first, text.find_first_not_of("0123456789", first) - first));
  return static_cast<int>(std::min<std::int64_t>(number.value_or(text == "X" ? 0 : 1), farthest));
}

bool Requirement::isMetBy(const std::set<Trait>& traits) const {
  if (trait) return traits.contains(*trait);
  const auto met =
      std::ranges::count_if(parts, [&](const Requirement& part) { return part.isMetBy(traits); });
  return join == Join::All ? met == std::ssize(parts) : (met > 0) == (join == Join::Any);
}

bool Requirement::names(const Trait& wanted) const {
  return trait == wanted ||
         std::ranges::any_of(parts, [&](const Requirement& part) { return part.names(wanted); });
}

}  // namespace oddsmith::legion
