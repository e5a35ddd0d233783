// The requests about Legion's cards, for a front end to build units and take lists with.

#include "oddsmith/api/replies.hpp"
#include "oddsmith/games/legion/lists/army.hpp"
#include "oddsmith/model/wording.hpp"

namespace oddsmith::calls {
namespace {

using legion::Card;
using legion::Unit;

/// `text` is the whole unit once this card is chosen, or taken off.
Json choiceOf(const std::string& text, const Card& card, const std::string& group) {
  return {{"text", text},
          {"label", fmt::format("{} ({})", card.fullName(), card.cost)},
          {"group", group}};
}

std::string factionOf(const Card& card) {
  return card.factions.empty() ? "" : capitalised(card.factions.front());
}

bool hasAllItMust(Unit unit, const legion::Cards& all) {
  const std::size_t chosen = unit.cards.size();
  unit.addCompulsoryCards(all);
  return unit.cards.size() == chosen;
}

std::string slotOf(const Card& card) {
  return card.type == Card::Type::Counterpart ? "counterpart" : card.kind;
}

Json unitJson(const Unit& unit, const legion::Cards& all) {
  Json held = Json::array();
  Strings slots;
  for (std::size_t i = 0; i < unit.cards.size(); ++i) {
    slots.insert(slots.end(), unit.cards[i]->slots.begin(), unit.cards[i]->slots.end());
    if (i == 0) continue;
    Unit lesser = unit;
    lesser.cards.erase(lesser.cards.begin() + static_cast<std::ptrdiff_t>(i));
    held.push_back(choiceOf(hasAllItMust(lesser, all) ? lesser.text(all) : "", *unit.cards[i],
                            slotOf(*unit.cards[i])));
  }
  return {{"name", unit.card().fullName()},
          {"faction", factionOf(unit.card())},
          {"points", unit.points()},
          {"slots", slots},
          {"cards", held}};
}

}  // namespace

Reply unitsReply(Call& call) {
  const Strings cards = call.fields.texts("cards");
  call.fields.refuseOthers();
  const auto all = legion::loadCards(call.workspace.files, cards);
  Json units = Json::array();
  for (const auto& [id, card] : *all) {
    if (card.type == Card::Type::Unit)
      units.push_back(choiceOf(Unit{{&card}}.text(*all), card, factionOf(card)));
  }
  if (units.empty()) throw InputError("{} has no unit", listed(cards));
  return {Json{{"cards", units}}};
}

Reply upgradesReply(Call& call) {
  const Strings cards = call.fields.texts("cards");
  const std::string unit = call.fields.requiredText("unit");
  call.fields.refuseOthers();
  const auto all = legion::loadCards(call.workspace.files, cards);
  const Unit own = Unit::withAnyMiniatures(*all, unit);
  Json upgrades = Json::array();
  for (const auto& [id, card] : *all) {
    if (card.type == Card::Type::Unit || !own.mayTake(card) ||
        std::ranges::count(own.cards, &card) > 0)
      continue;
    Unit upgraded = own;
    if (const Card* displaced = own.displacedBy(card)) std::erase(upgraded.cards, displaced);
    upgraded.cards.push_back(&card);
    if (hasAllItMust(upgraded, *all))
      upgrades.push_back(choiceOf(upgraded.text(*all), card, slotOf(card)));
  }
  return {Json{{"unit", unitJson(own, *all)}, {"cards", upgrades}}};
}

Reply armyReply(Call& call) {
  const Strings cards = call.fields.texts("cards");
  const std::string list = call.fields.requiredText("list");
  call.fields.refuseOthers();
  const auto all = legion::loadCards(call.workspace.files, cards);
  const legion::Army army = legion::Army::load(*all, call.workspace.files, list);
  Strings factions;
  Strings labels;
  for (const legion::Army::Entry& each : army.entries) {
    factions.push_back(factionOf(each.unit.card()));
    labels.push_back(each.count > 1 ? fmt::format("{} x {}", each.count, each.label) : each.label);
  }
  const auto commonest = std::ranges::max_element(
      factions, {}, [&](const std::string& each) { return std::ranges::count(factions, each); });
  Strings parts{*commonest, counted(army.units(), "unit"),
                withThousands(static_cast<std::uint64_t>(army.points())) + " points"};
  std::erase(parts, "");
  return {Json{{"summary", joined(parts, ", ")}, {"units", labels}}};
}

}  // namespace oddsmith::calls
