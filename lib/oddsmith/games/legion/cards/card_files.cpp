// Both kinds of file are brought into the form that users write, amended in it, and only then read.

#include <algorithm>

#include "oddsmith/games/legion/cards/card_form.hpp"
#include "oddsmith/games/legion/cards/names.hpp"
#include "oddsmith/support/errors.hpp"
#include "oddsmith/support/numbers.hpp"

namespace oddsmith::legion {
namespace {

using nlohmann::json;
using Forms = std::map<std::string, json>;

constexpr std::string_view corrections =
#include "oddsmith/games/legion/cards/corrections.inc"
    ;

// --- Legion HQ's file ---

json keywordsFromHq(const json& owner) {
  json keywords = json::object();
  for (const json& each : memberOf(owner, "keywords")) {
    const json value = each.is_object() ? memberOf(each, "value", true) : json(true);
    const auto number = readInteger(textIn(value));
    keywords[textIn(each.is_object() ? each.at("name") : each)] = number ? json(*number) : value;
  }
  return keywords;
}

json formFromHq(const json& card) {
  json form{
      {"keywords", keywordsFromHq(card)}, {"weapons", json::array()}, {"from Legion HQ", true}};
  if (const json& clan = memberOf(memberOf(card, "changeCard"), "affiliation"); !clan.is_null())
    form["new affiliation"] = clan;
  for (const auto& [theirs, ours] : {std::pair("cardName", "name"),
                                     {"displayName", "display name"},
                                     {"ttsName", "tts name"},
                                     {"cardType", "type"},
                                     {"cardSubtype", "kind"},
                                     {"upgradeBar", "slots"},
                                     {"additionalUpgradeSlots", "slots"},
                                     {"counterpartId", "counterpart"},
                                     {"isUnreleased", "unreleased"}}) {
    if (!memberOf(card, theirs).is_null()) form[ours] = card.at(theirs);
  }
  for (const std::string key : {"title", "faction", "affiliation", "affiliations", "rank", "cost",
                                "stats", "wounds", "requirements", "equip"}) {
    if (!memberOf(card, key).is_null()) form[key] = card.at(key);
  }
  for (const json& weapon : memberOf(card, "weapons")) {
    std::string dice;
    for (const std::string colour : {"r", "b", "w"}) {
      if (const int count = numberIn(weapon.at("dice"), colour); count > 0)
        dice += std::to_string(count) + colour;
    }
    form["weapons"].push_back({{"name", weapon.at("name")},
                               {"range", weapon.at("range")},
                               {"dice", dice},
                               {"has no dice", dice.empty()},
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
  for (const json& weapon : memberOf(changes, "weapons")) {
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

template <typename Step>
void describing(const std::string& what, const DamageSink& onDamage, Step step) try {
  step();
} catch (const json::exception& error) {
  onDamage(
      fmt::format("{}: a value is missing or of the wrong kind ({:.200})", what, error.what()));
} catch (const InputError& error) {
  onDamage(fmt::format("{}: {}", what, error.what()));
}

void addHqFile(Forms& forms, const json& file, const std::string& path,
               const DamageSink& onDamage) {
  const auto isCard = [](const json& each) { return each.contains("cardType"); };
  if (!file.is_object() || std::none_of(file.begin(), file.end(), isCard))
    throw InputError("{}: this is not Legion HQ's cards.json, which is one object from id to card",
                     path);
  for (const auto& each : file.items()) {
    const json& type = memberOf(each.value(), "cardType");
    if (type != "unit" && type != "upgrade" && type != "counterpart") continue;
    describing(fmt::format("{}: the card {} is damaged", path, inQuotes(each.key())), onDamage,
               [&] { forms[each.key()] = formFromHq(each.value()); });
  }
  for (const std::string& line : split(corrections, "\n")) {
    const json facts = json::parse(line);
    const auto card = forms.find(textIn(facts.at("id")));
    if (card != forms.end() && file.contains(card->first) &&
        memberOf(card->second, "name") == facts.at("name"))
      amend(card->second, facts);
  }
}

/// Ids by each name and title that their cards have had.
using NameIndex = std::map<std::pair<json, json>, std::set<std::string>>;

void addOwnCard(Forms& forms, NameIndex& index, const json& card) {
  requireKeys(card,
              "id name title type kind rank faction cost slots equip for stats keywords weapons "
              "face adds wounds "
              "sidearm uses gives unmodelled disputed unreleased");
  requireKeys(memberOf(card, "stats", json::object()),
              "minicount hp defense courage speed hitsurge defsurge");
  for (const json& weapon : memberOf(card, "weapons"))
    requireKeys(weapon, "name range dice keywords limit");
  Strings ids;
  if (card.contains("id") && forms.contains(textIn(card.at("id")))) ids = {textIn(card.at("id"))};
  for (const std::string& id : card.contains("id")
                                   ? std::set<std::string>()
                                   : index[{memberOf(card, "name"), memberOf(card, "title")}]) {
    const json& form = forms.at(id);
    if (memberOf(form, "name") == memberOf(card, "name") &&
        memberOf(form, "title") == memberOf(card, "title") &&
        memberOf(form, "type") == memberOf(card, "type", memberOf(form, "type")))
      ids.push_back(id);
  }
  preferring(ids, [&](const std::string& id) {
    return memberOf(forms.at(id), "faction") == memberOf(card, "faction");
  });
  if (ids.size() > 1)
    throw InputError("several cards have this name; add a faction or an id: {}", listed(ids, "or"));
  if (ids.empty() && (!card.contains("name") || !card.contains("type")))
    throw InputError("there is no such card to correct, and a new one needs a name and a type");
  const std::string id = !ids.empty()
                             ? ids.front()
                             : textIn(memberOf(card, "id", fmt::format("own{}", forms.size() + 1)));
  json& form = forms.try_emplace(id, json{{"weapons", json::array()}}).first->second;
  amend(form, card);
  index[{memberOf(form, "name"), memberOf(form, "title")}].insert(id);
}

}  // namespace

Cards readCards(Files& files, const Strings& paths, const DamageSink& onDamage) {
  Forms forms;
  for (const std::string& path : paths) {
    if (!isOwnCardFile(path)) {
      addHqFile(forms, readJsonFile(files, path), path, onDamage);
      continue;
    }
    const json file = readTomlFile(files, path);
    withContext(path, [&] { requireKeys(file, "card"); });
    NameIndex index;
    for (const auto& [id, form] : forms)
      index[{memberOf(form, "name"), memberOf(form, "title")}].insert(id);
    for (const json& card : memberOf(file, "card"))
      describing(path + ": " + textIn(memberOf(card, "name", memberOf(card, "id", "a card"))),
                 onDamage, [&] { addOwnCard(forms, index, card); });
  }
  Cards cards;
  for (const auto& each : forms)
    describing("the card " + textIn(memberOf(each.second, "name", each.first)), onDamage,
               [&] { cards.emplace(each.first, cardOf(each.first, each.second)); });
  return cards;
}

std::shared_ptr<const Cards> loadCards(Files& files, const Strings& paths) {
  return files.once<Cards>("cards\n" + joined(paths, "\n"), [&] {
    return readCards(files, paths,
                     [](const std::string& message) { throw InputError("{}", message); });
  });
}

Strings cardPaths(const Files& files, const Strings& given) {
  Strings paths = given;
  if (const auto set = files.environment.find("ODDSMITH_CARDS");
      set != files.environment.end() && !set->second.empty())
    paths.insert(paths.begin(), set->second);
  if (paths.empty())
    throw withHint("a unit's name needs a card file",
                   {"give ", "cards",
                    " or set ODDSMITH_CARDS; the manual says where to get Legion HQ's file"});
  return paths;
}

}  // namespace oddsmith::legion
