#include "oddsmith/games/d20/damage.hpp"

#include "oddsmith/support/errors.hpp"

namespace oddsmith::d20 {
namespace {

bool namesAType(const dice::Expression& damage) {
  return std::ranges::any_of(
             damage.parts, [](const dice::Expression::Part& part) { return !part.type.empty(); }) ||
         std::ranges::find_first_of(damage.labels, dice::damageTypes) != damage.labels.end();
}

Value& sumFor(std::vector<std::pair<std::string, Value>>& sums, const std::string& type) {
  const auto found = std::ranges::find(sums, type, &std::pair<std::string, Value>::first);
  return found != sums.end() ? found->second : sums.emplace_back(type, 0).second;
}

}  // namespace

std::string firstTypeOf(const dice::Expression& damage) {
  return std::ranges::count(damage.parts, "", &dice::Expression::Part::type) > 0
             ? ""
             : damage.parts.front().type;
}

bool Resistances::Types::cover(const std::string& type) const {
  constexpr std::string_view magical = "magical ";
  return all || contains(listed, type) ||
         contains(listed,
                  type.starts_with(magical) ? type.substr(magical.size()) : "nonmagical " + type);
}

Resistances Resistances::of(const Inputs& creature) {
  const auto typesIn = [&](std::string_view name) {
    return creature.flag(name) || !creature.changed(name)
               ? Types{creature.flag(name)}
               : Types{false, split(creature.text(name), ",")};
  };
  return {typesIn("resistant"), typesIn("vulnerable"), typesIn("immune")};
}

void Resistances::requireTyped(const dice::Expression& damage) const {
  const bool listsTypes =
      !resistant.listed.empty() || !vulnerable.listed.empty() || !immune.listed.empty();
  if (!listsTypes || !namesAType(damage) || !firstTypeOf(damage).empty()) return;
  throw InputError(
      "in {}, a term has no damage type, and the target's resistances go by type; put a type after "
      "its terms, as in '1d8+3 slashing + 2d6 fire'",
      inQuotes(damage.text));
}

void Resistances::noteUnused(Strings& notes, NoEffectNotes& unused,
                             const std::vector<const dice::Expression*>& damage) const {
  Strings dealt;
  for (const dice::Expression* each : damage) {
    for (const dice::Expression::Part& part : each->parts) dealt.push_back(part.type);
  }
  for (const auto& [name, types] :
       {std::pair("resistant", &resistant), {"vulnerable", &vulnerable}, {"immune", &immune}}) {
    const Types& list = *types;
    unused.noteIf(
        std::ranges::none_of(dealt, [&](const std::string& type) { return list.cover(type); }) &&
            !list.all,
        {name}, "the damage is of no such type; name its type, as in '2d6 fire'");
    for (const std::string& type : dealt) {
      if (contains(list.listed, "nonmagical " + type) || contains(list.listed, "magical " + type))
        addOnce(notes, fmt::format("the {0} damage is taken to be nonmagical; if it is not, write "
                                   "'magical {0}'",
                                   type));
    }
  }
}

Value Resistances::apply(Recorder& trial, const std::string& type, Value damage) const {
  const std::string what = type.empty() ? "that" : "the " + type;
  trial.say(immune.cover(type), "Immunity makes {} 0.", {what});
  if (immune.cover(type)) return 0;
  if (resistant.cover(type)) damage = damage / 2;
  trial.say(resistant.cover(type), "Resistance halves {}: {}.", {what, damage});
  if (vulnerable.cover(type)) damage = damage * 2;
  trial.say(vulnerable.cover(type), "Vulnerability doubles {}: {}.", {what, damage});
  return damage;
}

void Damage::add(Recorder& trial, const dice::Expression& more, const std::string& usual,
                 Value counts, Value twice) {
  const bool isTyped = !firstTypeOf(more).empty();
  for (const dice::Expression::Part& part : more.parts) {
    const Value rolled = trial.narratingIf(counts, [&] { return roll(trial, part, twice); });
    sumFor(sums_, isTyped ? part.type : usual) += select(counts, rolled, 0);
  }
}

std::vector<std::pair<std::string, Value>> Damage::byType(const Resistances& resistances) const {
  std::vector<std::pair<std::string, Value>> sums;
  for (const auto& [type, sum] : sums_)
    sumFor(sums, resistances.bearOn(type) ? type : "") += max(sum, 0);
  return sums;
}

Value Damage::total() const { return byType({}).front().second; }

}  // namespace oddsmith::d20
