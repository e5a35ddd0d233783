// Both kinds of file are brought into the form that users write, amended in it, and only then read.

#include <algorithm>

#include "oddsmith/games/legion/cards/card.hpp"
#include "oddsmith/games/legion/io/pool_text.hpp"
#include "oddsmith/support/errors.hpp"
#include "oddsmith/support/json.hpp"
#include "oddsmith/support/numbers.hpp"

namespace oddsmith::legion {
namespace {

using nlohmann::json;
using Forms = std::map<std::string, json>;

constexpr std::string_view corrections =
#include "oddsmith/games/legion/cards/corrections.inc"
    ;

constexpr int farthest = 99;

std::string textIn(const json& value) {
  return value.is_string() ? value.get<std::string>() : value.dump();
}

json memberOf(const json& object, const std::string& key, const json& otherwise = {}) {
  return object.contains(key) && !object.at(key).is_null() ? object.at(key) : otherwise;
}

int numberIn(const json& object, const std::string& key, int otherwise = 0) {
  constexpr std::int64_t most = 1000;
  const auto number = readInteger(textIn(memberOf(object, key, otherwise)));
  if (!number || *number < -1 || *number > most)
    throw InputError("{} must be a whole number from 0 to {}", key, most);
  return static_cast<int>(std::max<std::int64_t>(*number, 0));
}

// --- Legion HQ's file ---

json keywordsFromHq(const json& owner) {
  json keywords = json::object();
  for (const json& each : memberOf(owner, "keywords", json::array())) {
    const json value = each.is_object() ? memberOf(each, "value", true) : json(true);
    const auto number = readInteger(textIn(value));
    keywords[textIn(each.is_object() ? each.at("name") : each)] = number ? json(*number) : value;
  }
  return keywords;
}

json formFromHq(const json& card) {
  json form{
      {"keywords", keywordsFromHq(card)}, {"weapons", json::array()}, {"names", json::array()}};
  for (const auto& [theirs, ours] : {std::pair("cardName", "name"),
                                     {"cardType", "type"},
                                     {"cardSubtype", "kind"},
                                     {"upgradeBar", "slots"},
                                     {"title", "title"},
                                     {"faction", "faction"},
                                     {"cost", "cost"},
                                     {"stats", "stats"},
                                     {"wounds", "wounds"},
                                     {"requirements", "requirements"}}) {
    if (!memberOf(card, theirs).is_null()) form[ours] = card.at(theirs);
  }
  for (const std::string key : {"displayName", "ttsName"}) {
    if (card.contains(key)) form["names"].push_back(card.at(key));
  }
  for (const json& weapon : memberOf(card, "weapons", json::array())) {
    std::string dice;
    for (const std::string colour : {"r", "b", "w"}) {
      if (const int count = numberIn(weapon.at("dice"), colour); count > 0)
        dice += std::to_string(count) + colour;
    }
    form["weapons"].push_back({{"name", weapon.at("name")},
                               {"range", weapon.at("range")},
                               {"dice", dice},
                               {"keywords", keywordsFromHq(weapon)}});
  }
  if (memberOf(card, "isDoubleSided", false) == true && form["weapons"].size() > 1)
    form["face"] = form["weapons"][0]["name"];
  return form;
}

// --- Amending ---

/// A value with a `was` beside it is replaced only while it still is that, so that errata win.
void amendMembers(json& target, const json& changes, const json& was) {
  for (const auto& change : changes.items()) {
    const std::string& key = change.key();
    if (key == "was" || key == "weapons") continue;
    if (key == "stats" || key == "keywords") {
      if (!target.contains(key)) target[key] = json::object();
      if (!change.value().is_object()) throw InputError("{} must be a table", key);
      amendMembers(target[key], change.value(), memberOf(was, key));
    } else if (!was.contains(key) || textIn(was.at(key)) == textIn(memberOf(target, key, 0))) {
      target[key] = change.value();
    }
  }
}

void amend(json& form, const json& changes) {
  amendMembers(form, changes, memberOf(changes, "was"));
  json& weapons = form["weapons"];
  for (const json& weapon : memberOf(changes, "weapons", json::array())) {
    const auto known = std::find_if(weapons.begin(), weapons.end(), [&](const json& each) {
      return each.at("name") == weapon.at("name");
    });
    const bool isNew = weapon.contains("was") && weapon.at("was").is_null();
    if (known != weapons.end() && !isNew) amendMembers(*known, weapon, memberOf(weapon, "was"));
    if (known == weapons.end() && weapon.contains("dice") && weapon.contains("range"))
      weapons.push_back(weapon);
    if (known == weapons.end() && !weapon.contains("was") && !weapon.contains("limit") &&
        !(weapon.contains("dice") && weapon.contains("range")))
      throw InputError("the new weapon {} needs a range and dice",
                       inQuotes(textIn(weapon.at("name"))));
  }
}

void addHqFile(Forms& forms, const json& file) {
  const auto isCard = [](const json& each) { return each.contains("cardType"); };
  if (!file.is_object() || std::none_of(file.begin(), file.end(), isCard))
    throw InputError("this is not Legion HQ's cards.json, which is one object from id to card");
  for (const auto& each : file.items()) {
    const json type = memberOf(each.value(), "cardType");
    if (type != "unit" && type != "upgrade" && type != "counterpart") continue;
    try {
      forms[each.key()] = formFromHq(each.value());
    } catch (const std::exception& error) {
      throw InputError("the card {} is damaged ({})", inQuotes(each.key()), error.what());
    }
  }
  for (const std::string& line : split(corrections, "\n")) {
    const json facts = json::parse(line);
    const auto card = forms.find(textIn(facts.at("id")));
    if (card != forms.end() && file.contains(card->first) &&
        memberOf(card->second, "name") == facts.at("name"))
      amend(card->second, facts);
  }
}

void requireKeys(const json& table, const std::string& keys) {
  if (!table.is_object()) throw InputError("expected a table with keys such as name");
  const Strings known = split(keys, " ");
  for (const auto& each : table.items()) {
    if (std::ranges::count(known, each.key()) == 0)
      throw InputError("unknown key {}; {}", inQuotes(each.key()), suggestion(each.key(), known));
  }
}

void addOwnCard(Forms& forms, const json& card) {
  requireKeys(card,
              "id name title type kind faction cost slots stats keywords weapons face adds wounds "
              "sidearm uses gives unmodelled disputed");
  requireKeys(memberOf(card, "stats", json::object()),
              "minicount hp defense courage speed hitsurge defsurge");
  for (const json& weapon : memberOf(card, "weapons", json::array()))
    requireKeys(weapon, "name range dice keywords limit");
  Strings ids;
  for (const auto& [id, form] : forms) {
    const bool isNamed = memberOf(form, "name") == memberOf(card, "name") &&
                         memberOf(form, "title") == memberOf(card, "title") &&
                         memberOf(form, "type") == memberOf(card, "type", memberOf(form, "type"));
    if (card.contains("id") ? card.at("id") == id : isNamed) ids.push_back(id);
  }
  if (ids.size() > 1)
    throw InputError("several cards have this name; add an id: {}", listed(ids, "or"));
  if (ids.empty() && (!card.contains("name") || !card.contains("type")))
    throw InputError("there is no such card to correct, and a new one needs a name and a type");
  const std::string id = !ids.empty()
                             ? ids.front()
                             : textIn(memberOf(card, "id", fmt::format("own{}", forms.size() + 1)));
  amend(forms.try_emplace(id, json{{"weapons", json::array()}}).first->second, card);
}

// --- Reading the form ---

Keywords keywordsOf(const json& owner) {
  Keywords keywords;
  const json all = memberOf(owner, "keywords", json::object());
  for (const auto& each : all.items()) {
    if (each.value() == 0 || each.value() == false) continue;
    keywords[replaced(each.key(), "Anti-Material", "Anti-Materiel")] =
        each.value() == true ? "" : textIn(each.value());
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
    return card.doubts.push_back(
        fmt::format("the range of {} cannot be read, so it is left out", name));
  if (dice.empty()) return;
  const auto at = [&](std::size_t i, int otherwise) {
    return numberIn({{"range", range[i]}}, "range", otherwise);
  };
  constexpr int unlimitedFrom = 12;
  const int high = range.size() > 1 ? at(1, farthest) : at(0, 0);
  card.weapons.push_back({name,
                          {at(0, 0), high >= unlimitedFrom ? farthest : high},
                          dice == "half" ? Pool() : parsePool(dice),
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
  card.courage = numberIn(stats, "courage");
  card.stats.set("defense", word("defense", {{"r", "red"}, {"w", "white"}}));
  card.stats.set("attack-surge", word("hitsurge", {{"", "none"}, {"h", "hit"}, {"c", "crit"}}));
  card.stats.set("defense-surge", word("defsurge", {{"", "none"}, {"b", "block"}}));
}

Card cardOf(const std::string& id, const json& form) {
  const auto text = [&](const std::string& key) { return textIn(memberOf(form, key, "")); };
  const Strings types{"unit", "upgrade", "counterpart"};
  const auto type = std::ranges::find(types, lowerCase(text("type")));
  if (type == types.end()) throw InputError("type is unit, upgrade or counterpart");
  Card card{.id = id,
            .name = text("name"),
            .title = text("title"),
            .otherNames = memberOf(form, "names", json::array()).get<Strings>(),
            .type = static_cast<Card::Type>(type - types.begin()),
            .kind = lowerCase(text("kind")),
            .faction = text("faction"),
            .requirements = text("requirements"),
            .cost = numberIn(form, "cost"),
            .slots = memberOf(form, "slots", json::array()).get<Strings>(),
            .keywords = keywordsOf(form)};
  const bool addsOne = card.type == Card::Type::Counterpart || card.kind == "heavy weapon" ||
                       card.kind == "personnel" || card.kind == "squad leader";
  card.minis = numberIn(form, "adds", addsOne ? 1 : 0);
  card.health = numberIn(form, "wounds");
  if (card.type == Card::Type::Unit) readStats(card, memberOf(form, "stats", json::object()));
  for (const json& weapon : form.at("weapons")) addWeapon(card, weapon);
  if (form.contains("face")) card.face = text("face");

  const auto has = [&](const std::string& keyword) {
    return card.keywords.contains(keyword) ||
           std::ranges::any_of(card.weapons,
                               [&](const Weapon& each) { return each.keywords.contains(keyword); });
  };
  card.isSpent = form.contains("uses") || has("Cycle");
  card.sidearm =
      form.contains("sidearm") ? text("sidearm") : lowerCase(card.keywords.textOf("Sidearm"));
  if (card.sidearm.empty() && has("Sidearm")) card.sidearm = "melee, ranged";
  for (const json& given : memberOf(form, "gives", json::array())) {
    CardEffect& effect =
        card.effects.emplace_back(CardEffect{memberOf(given, "when", json::array()).get<Strings>(),
                                             textIn(memberOf(given, "weapon", ""))});
    for (const auto& each : given.items()) {
      if (each.key() != "when" && each.key() != "weapon")
        effect.gives.set(each.key(), textIn(each.value()));
    }
  }
  if (form.contains("unmodelled")) card.doubts.push_back(text("unmodelled"));
  if (form.contains("disputed")) card.doubts.push_back("disputed: " + text("disputed"));
  return card;
}

template <typename Step>
void describing(const std::string& what, Step step) {
  withContext(what, [&] {
    try {
      step();
    } catch (const json::exception& error) {
      throw InputError("a value is missing or of the wrong kind ({:.200})", error.what());
    }
  });
}

Cards readCards(Files& files, const Strings& paths) {
  Forms forms;
  for (const std::string& path : paths) {
    const bool isOwn = lowerCase(path).ends_with(".toml");
    const json file = isOwn ? readTomlFile(files, path) : readJsonFile(files, path);
    describing(path, [&] {
      if (!isOwn) return addHqFile(forms, file);
      requireKeys(file, "card");
      for (const json& card : memberOf(file, "card", json::array()))
        describing(textIn(memberOf(card, "name", memberOf(card, "id", "a card"))),
                   [&] { addOwnCard(forms, card); });
    });
  }
  Cards cards;
  for (const auto& each : forms)
    describing("the card " + textIn(memberOf(each.second, "name", each.first)),
               [&] { cards[each.first] = cardOf(each.first, each.second); });
  return cards;
}

}  // namespace

int Keywords::valueOf(const std::string& name) const {
  if (!contains(name)) return 0;
  const std::string& text = at(name);
  const std::size_t first = std::min(text.find_first_of("0123456789"), text.size());
  const auto number =
      readInteger(text.substr(first, text.find_first_not_of("0123456789", first) - first));
  return static_cast<int>(std::min<std::int64_t>(number.value_or(text == "X" ? 0 : 1), farthest));
}

std::shared_ptr<const Cards> loadCards(Files& files, const Strings& paths) {
  return files.once<Cards>("cards\n" + joined(paths, "\n"),
                           [&] { return readCards(files, paths); });
}

}  // namespace oddsmith::legion
