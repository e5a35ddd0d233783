#include "oddsmith/games/legion/card_browser.hpp"

#include "oddsmith/games/legion/cards/keywords.hpp"
#include "oddsmith/games/legion/cards/unit_inputs.hpp"
#include "oddsmith/games/legion/io/pool_text.hpp"
#include "oddsmith/games/legion/lists/army.hpp"
#include "oddsmith/model/assignment.hpp"
#include "oddsmith/support/errors.hpp"

namespace oddsmith::legion {
namespace {

std::string typeOf(const Card& card) {
  constexpr std::array names{"unit", "upgrade", "counterpart"};
  return names[static_cast<std::size_t>(card.type)];
}

std::string keywordsInWords(const Keywords& keywords) {
  Strings all;
  for (const auto& [name, value] : keywords)
    all.emplace_back(trimmed(fmt::format("{} {}", name, value)));
  return joined(all, ", ");
}

std::string weaponInWords(const Weapon& weapon) {
  const auto [low, high] = weapon.range;
  Strings parts{weapon.isHalfOfMelee ? "half of a melee weapon" : poolInWords(weapon.dice)};
  if (low == 0) parts.emplace_back("melee");
  if (high > 0)
    parts.push_back(high == Weapon::farthest
                        ? fmt::format("range {} and beyond", std::max<std::int64_t>(low, 1))
                        : fmt::format("range {}-{}", std::max<std::int64_t>(low, 1), high));
  if (!weapon.keywords.empty()) parts.push_back(keywordsInWords(weapon.keywords));
  return joined(parts, "; ");
}

/// With the conditions under which it can change a figure.
std::string doubtInWords(const Doubt& doubt) {
  Strings when = doubt.when;
  if (!doubt.weapon.empty()) when.push_back(doubt.weapon);
  return when.empty() ? doubt.reason : fmt::format("{} ({})", doubt.reason, joined(when, ", "));
}

Section inFull(const Card& card) {
  Section section{toldApart(card)};
  const auto add = [&](const std::string& label, const std::string& text) {
    if (!text.empty()) section.rows.push_back({label, text});
  };
  add(typeOf(card), card.kind.empty() ? "of no kind" : card.kind);
  if (card.minis > 0)
    add("miniatures",
        std::to_string(card.minis) +
            (card.health > 0 ? fmt::format(", with {} each", counted(card.health, "wound")) : ""));
  if (card.courage > 0 && !Unit{{&card}}.isVehicle()) add("courage", std::to_string(*card.courage));
  for (const auto& [key, value] : card.stats) add(key, value);
  add("slots", joined(card.slots, ", "));
  add("keywords", keywordsInWords(card.keywords));
  for (const Weapon& weapon : card.weapons) add(weapon.name, weaponInWords(weapon));
  for (const CardEffect& effect : card.effects)
    add("gives", groupText(effect.gives) + (effect.weapon.empty() ? "" : " with " + effect.weapon) +
                     (effect.when.empty() ? "" : ", when " + listed(effect.when)));
  if (card.face) add("sides", *card.face + " is up, and flipped shows the other");
  if (card.isSpentByUse())
    add("use", card.use == Card::Use::Expend ? "once"
               : card.cycles                 ? "every other round, or after recovering"
                                             : "once, and again after recovering");
  for (const Doubt& doubt : card.doubts) add("not modelled", doubtInWords(doubt));
  return section;
}

bool hasWord(const Card& card, const std::string& word) {
  std::string text = joined(card.plainNames, " ") + ' ' + typeOf(card) + ' ' +
                     plainName(card.kind) + ' ' + joined(card.factions, " ");
  for (const auto& keyword : card.keywords) text += ' ' + plainName(keyword.first);
  for (const Weapon& weapon : card.weapons) {
    text += ' ' + plainName(weapon.name);
    for (const auto& keyword : weapon.keywords) text += ' ' + plainName(keyword.first);
  }
  return card.id == word || text.find(plainName(word)) != std::string::npos;
}

Strings faultsOf(const Card& card) {
  Strings faults = card.faults;
  if (card.type == Card::Type::Unit && card.health == 0)
    faults.emplace_back("it has no wound threshold, so it cannot defend");
  if (card.type == Card::Type::Unit && card.cost == 0)
    faults.emplace_back("it costs nothing, so it has no figure per point");
  if (card.type == Card::Type::Upgrade && card.kind.empty())
    faults.emplace_back("it has no kind, so it fits no slot");
  const auto hasWeapon = [&](const std::string& name) {
    return std::ranges::count(card.weapons, name, &Weapon::name) > 0;
  };
  for (const CardEffect& effect : card.effects) {
    if (!effect.weapon.empty() && !hasWeapon(effect.weapon))
      faults.push_back(fmt::format("it gives something with {}, which is none of its weapons",
                                   inQuotes(effect.weapon)));
  }
  for (const std::string& name : unknownKeywords(card)) {
    // Short words are near each other by chance.
    if (const auto nearest = nearestName(name, knownKeywords());
        nearest && *nearest != name && nearest->size() > 3)
      faults.push_back(
          fmt::format("the keyword {} is unknown; did you mean '{}'?", inQuotes(name), *nearest));
  }
  return faults;
}

std::vector<Strings> problemsIn(Files& files, const Strings& paths) {
  std::vector<Strings> problems;
  const Cards cards = readCards(files, paths, [&](const std::string& message) {
    problems.push_back({"cannot be read", message});
  });
  for (const auto& [id, card] : cards) {
    for (const std::string& fault : faultsOf(card))
      problems.push_back({fmt::format("{} (id {})", card.fullName(), id), fault});
  }
  return problems;
}

}  // namespace

Listing findCards(Files& files, const Strings& paths, const Strings& words) {
  constexpr std::size_t few = 3;
  const auto cards = loadCards(files, cardPaths(files, paths));
  const std::string whole = joined(words, " ");
  const Candidates exact = cardsNamed(*cards, whole, Among::Any);
  Candidates found;
  for (const auto& entry : *cards) {
    if (std::ranges::all_of(split(whole, " "),
                            [&](const std::string& word) { return hasWord(entry.second, word); }))
      found.push_back(&entry.second);
  }
  if (cards->contains(whole)) found = exact;
  if (found.empty()) found = requireCardsNamed(*cards, whole, Among::Any);
  std::ranges::stable_sort(
      found, {}, [](const Card* card) { return std::pair(card->type, card->fullName()); });

  Listing listing{counted(std::ssize(found), "card"),
                  {"id", "name", "type", "kind", "faction", "points"}};
  for (const Card* card : found)
    listing.rows.push_back({card->id, card->fullName(), typeOf(*card), card->kind,
                            card->factions.empty() ? "" : card->factions.front(),
                            std::to_string(card->cost)});
  for (const Card* card : found.size() <= few ? found : exact)
    listing.details.push_back(inFull(*card));
  return listing;
}

Listing showArmy(Files& files, const Strings& paths, const std::string& source) {
  const auto cards = loadCards(files, cardPaths(files, paths));
  const Army army = Army::load(*cards, files, source);
  Listing listing{.header = {"unit", "ids", "count", "points"}, .notes = army.notes};
  Section unmodelled{"Not modelled, or disputed"};
  for (const Army::Entry& entry : army.entries) {
    Strings ids;
    for (const Card* card : entry.unit.cards) ids.push_back(card->id);
    listing.rows.push_back({withState(entry.unit.name(), entry.unit.state), joined(ids, " + "),
                            std::to_string(entry.count),
                            std::to_string(entry.count * entry.unit.points())});
    for (const Card* card : entry.unit.cards) {
      for (const Doubt& doubt : card->doubts)
        addOnce(unmodelled.rows, {card->fullName(), doubtInWords(doubt)});
    }
  }
  listing.title = fmt::format("{}{}, {}", army.title.empty() ? "" : army.title + ": ",
                              counted(army.points(), "point"), counted(army.units(), "unit"));
  if (!unmodelled.rows.empty()) listing.details = {unmodelled};
  return listing;
}

Listing lintCards(Files& files, const Strings& paths) {
  Listing listing{.header = {"card", "problem"}};
  // What is wrong with the file in ODDSMITH_CARDS is not the fault of corrections to it.
  const Strings all = cardPaths(files, paths);
  const bool areCorrections =
      !paths.empty() && all != paths && std::ranges::all_of(paths, isOwnCardFile);
  listing.rows = problemsIn(files, all);
  for (const Strings& known :
       areCorrections ? problemsIn(files, {all.front()}) : std::vector<Strings>())
    std::erase(listing.rows, known);
  listing.title =
      listing.rows.empty() ? "No problem found" : counted(std::ssize(listing.rows), "problem");
  return listing;
}

}  // namespace oddsmith::legion
