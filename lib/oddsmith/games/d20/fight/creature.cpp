#include "oddsmith/games/d20/fight/creature.hpp"

#include "oddsmith/dice/stat_blocks/value_types.hpp"
#include "oddsmith/games/d20/inputs.hpp"
#include "oddsmith/model/assignment.hpp"
#include "oddsmith/model/input_types.hpp"

namespace oddsmith::d20 {
namespace {

const Occasion standardAttack{.attack = AttackType::Standard};

/// The inputs of a hazard under names such as `area-dc`. Its damage has the given help.
InputTable hazardCalled(const std::string& prefix, dice::Use use, const std::string& help) {
  InputTable table = only(hazardInputs(), {"damage", "dc", "ability", "on-success"});
  table[0] = {"damage", dice::damageType(use), "", help};
  table[1].type = dice::printedNumber(types::integer(-1000, 1000), {"dc"});
  table[2].help = "dex by default";
  for (Input& input : table) {
    if (input.name != "damage") input.help = fmt::format("of that save: {}", input.help);
    input.name = prefix + input.name;
  }
  return table;
}

InputTable riderInputs() {
  return hazardCalled("rider-", dice::Use::Rider,
                      "more damage after a hit, unless the target saves");
}

InputTable areaInputs() {
  using types::count;
  return hazardCalled("area-", dice::Use::Area, "a spell or a breath, used before any attack") +
         InputTable{
             {"area-trigger", types::choice(triggerNames), "spell",
              "what it is; a breath is a feature"},
             {"area-targets", types::orWords(types::integer(1, Creature::mostOnASide), {"all"}),
              "all", "how many it reaches, from the first enemy standing"},
             {"area-uses", count(), "1", "how often it can be used"},
             {"area-recharge", types::integer(1, 6), "",
              "the d6 that brings back a use: 5 is Recharge 5-6"}};
}

InputTable healingInputs() {
  return {{"heal", dice::damageType(), "", "hit points that it restores to an ally or itself"},
          {"heals", types::count(), "1", "how often it can heal"},
          {"heal-below", types::percent(), "50",
           "it heals those under this share of their hit points"}};
}

InputTable savingInputs() {
  InputTable table = saverInputs();
  for (const std::string& ability : abilityNames)
    table.push_back(
        {ability + "-save", dice::bonusType(), "", "save-bonus, for that ability alone"});
  return table +
         only(conditionInputs({{Part::Roller, {.trigger = "spell"}}}), {"magic-resistance"});
}

std::optional<Creature::Hazard> hazardIn(const Inputs& own, const std::string& prefix,
                                         std::string trigger) {
  static const InputTable table = hazardInputs();
  if (!own.given(prefix + "damage")) return std::nullopt;
  if (!own.given(prefix + "dc"))
    throw faultIn(own.keyOf(prefix + "dc"),
                  fmt::format("is required with {}damage: the total that saves", prefix));
  Settings plain;
  for (const Input& input : table)
    plain.set(input.name, std::string(own.text(prefix + input.name)));
  return Creature::Hazard{{table, plain, own.keyOf(prefix)}, std::move(trigger)};
}

std::vector<std::optional<Creature::Hazard>> ridersOf(const Inputs& self) {
  static const Strings names = namesOf(riderInputs());
  std::vector<Inputs> strikes = self.groups("strike");
  if (strikes.empty()) strikes.push_back(self);
  std::vector<std::optional<Creature::Hazard>> riders;
  riders.reserve(strikes.size());
  for (const Inputs& strike : strikes)
    riders.push_back(hazardIn(strike.inheriting(self, names), "rider-", "feature"));
  return riders;
}

/// The values of those inputs, groups included, as one text.
std::string textOfAll(const Inputs& self, const Strings& names) {
  Strings entries;
  for (const auto& [key, value] : self.settings()) {
    if (contains(names, key.substr(0, key.find('.')))) entries.push_back(key + '=' + value);
  }
  std::ranges::sort(entries);
  return joined(entries, "\n");
}

std::string likenessOf(const Creature& creature, bool mayHaveToSave) {
  static const Strings defending = namesOf(conditionInputs(Creature::attackRoles()) +
                                           resistanceInputs() + without(defenseInputs(), {"dex"}));
  static const Strings saving = namesOf(savingInputs() + only(attackerInputs(), {"lucky"}));
  const Defenses& defenses = creature.target.defenses;
  if (defenses.mayCounter()) return creature.inputs.keyOf("");
  return fmt::format("{} {} {}", defenses.reacts() ? defenses.dex : 0,
                     textOfAll(creature.inputs, defending),
                     mayHaveToSave ? textOfAll(creature.inputs, saving) : "");
}

}  // namespace

const Roles& Creature::attackRoles() {
  static const Roles roles{{Part::Roller, standardAttack},
                           {Part::Target, standardAttack},
                           {Part::Target, {.attack = AttackType::Standard, .isDistant = true}}};
  return roles;
}

InputTable duelistInputs() {
  return requiring(bodyInputs(), "hp") +
         without(attackerInputs(),
                 {"attack-type", "cancelled-by", "attacker-ac", "attacker-condition"}) +
         conditionInputs(Creature::attackRoles()) + resistanceInputs() +
         without(defenseInputs(), {"counter-bonus", "counter-damage"});
}

const InputTable& creatureInputs() {
  static const InputTable table = [] {
    InputTable fighter = withDefault(withDefault(duelistInputs(), "hp", ""), "ac", "");
    for (Input& input : fighter) {
      if (input.name == "ac" || input.name == "hp") input.help += "; required, or a stat block";
      if (input.name == "dex") input.help = "the modifier on initiative, dodge and parry rolls";
      if (input.name == "reaction") input.help = "what the one reaction a round goes on; not best";
      if (input.name != "strike") continue;
      InputTable riders = withDefault(riderInputs(), "rider-on-success", "");
      input.type.members = std::make_shared<const InputTable>(*input.type.members + riders);
      std::ranges::copy(namesOf(riders), std::back_inserter(input.type.inherited));
    }
    const auto asTyped = [](std::string_view text) { return onOneLine(text); };
    return InputTable{
               {"name", types::notation("NAME", "a name", asTyped), "", "what reports call it"},
               {"count", types::count(Creature::mostOnASide), "1", "so many alike, in a row"},
               {"file", types::path(), "", "a text file with its stat block"},
               {"stat-block", dice::statBlockType(), "", "its whole stat block, of 2014 or 2024"}} +
           fighter +
           InputTable{{"target", types::choice({"weakest", "first", "random"}), "weakest",
                       "whom each attack goes for; the weakest has the fewest hit points"}} +
           riderInputs() + healingInputs() + areaInputs() + savingInputs();
  }();
  return table;
}

Creature Creature::of(const Inputs& own, const Inputs& fight, Side side, Files& files) {
  const Inputs self = own.widenedTo(creatureInputs()).inheriting(fight, namesOf(gameRuleInputs()));
  for (const char* name : {"hp", "ac"}) {
    if (!self.given(name))
      throw faultIn(self.keyOf(name), "is required, unless a stat block gives it");
  }
  Creature creature{self,
                    side,
                    std::string(self.text("name")),
                    self.number("count"),
                    self.number("hp"),
                    conditionsOf(self),
                    Target::of(self, Defenses::of(self, files)),
                    self.choice<Targeting>("target")};
  if (self.given("heal"))
    creature.healing = {dice::Expression::parse(self.text("heal")), self.number("heals"),
                        self.decimal("heal-below")};
  if (const auto hazard = hazardIn(self, "area-", std::string(self.text("area-trigger"))))
    creature.area = {*hazard, self.optionalNumber("area-targets").value_or(mostOnASide),
                     self.number("area-uses"), self.optionalNumber("area-recharge")};
  creature.riders = ridersOf(self);

  const Turn turn = Turn::of(self, {}, {}, standardAttack);
  for (const Turn::Strike& strike : turn.strikes) creature.attacks += strike.attacks;
  for (const dice::Expression* each : turn.damage()) creature.damage.push_back(*each);
  std::vector<std::optional<Hazard>> hazards = creature.riders;
  if (creature.area) hazards.emplace_back(creature.area->hazard);
  for (const auto& hazard : hazards) {
    if (hazard) creature.damage.push_back(dice::Expression::parse(hazard->inputs.text("damage")));
  }
  return creature;
}

void markLikenesses(std::vector<Creature>& creatures) {
  for (Creature& creature : creatures) {
    const bool mayHaveToSave = std::ranges::any_of(creatures, [&](const Creature& other) {
      return other.side != creature.side && other.hasRider();
    });
    creature.likeness = likenessOf(creature, mayHaveToSave);
  }
}

Turn Creature::turnAgainst(const Creature& foe, FirstTurn attacking, FirstTurn attacked) const {
  return Turn::of(inputs, stillOn(conditions, attacking), stillOn(foe.conditions, attacked),
                  standardAttack);
}

Save Creature::saveAgainst(const Hazard& hazard, FirstTurn turn) const {
  Settings saver = inputs.settings();
  for (const char* ofAttacks : {"advantage", "disadvantage", "elven-accuracy"})
    saver.set(ofAttacks, "");
  const std::string own = hazard.ability() + "-save";
  if (inputs.given(own)) saver.set("save-bonus", std::string(inputs.text(own)));
  return {hazard.inputs,
          {inputs.table(), saver, inputs.keyOf("")},
          hazard.trigger,
          hazard.inputs.number("dc"),
          turn};
}

bool Creature::changesAfter(FirstTurn turn) const {
  return stillOn(conditions, turn).size() != stillOn(conditions, FirstTurn::Over).size();
}

bool Creature::canAct(FirstTurn turn) const { return !isIncapacitated(stillOn(conditions, turn)); }

}  // namespace oddsmith::d20
