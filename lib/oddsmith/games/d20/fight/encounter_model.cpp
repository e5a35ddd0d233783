#include <fmt/format.h>

#include "oddsmith/dice/stat_blocks/stat_block.hpp"
#include "oddsmith/games/catalog.hpp"
#include "oddsmith/games/d20/fight/fight.hpp"
#include "oddsmith/games/d20/inputs.hpp"
#include "oddsmith/model/input_types.hpp"
#include "oddsmith/support/unicode.hpp"

namespace oddsmith::d20 {
namespace {

/// "a2" for the second creature of a side.
std::string placeName(Side side, int number) { return sideNames[side] + std::to_string(number); }

MeasureSpec downOf(Side side) {
  return {sideNames[side] + "_down", "how many of that side fell",
          side == A ? MeasureSpec::Role::Charted : MeasureSpec::Role::Listed};
}

MeasureSpec fellOf(const std::string& place) {
  return {.name = place + "_fell",
          .help = "1 if that creature fell; likewise for each of a1 to a20 and b1 to b20",
          .role = MeasureSpec::Role::Tabled,
          .isInHelp = place == "a1"};
}

MeasureSpec dealtOf(const std::string& place) {
  return {.name = place + "_dealt",
          .help = "the hit points that it took from enemies; likewise",
          .role = MeasureSpec::Role::Tabled,
          .isInHelp = place == "a1",
          .isCostly = true};
}

class EncounterRules : public Rules {
 public:
  EncounterRules(const Inputs& inputs, Files& files)
      : first_(inputs.choice<First>("first")), length_(inputs, "round") {
    for (const Side side : {A, B}) addSide(inputs, side, files);
    markLikenesses(creatures_);
    nameFighters();
    for (const Creature& each : creatures_) {
      for (const dice::Expression* damage : damageAimedAt(each))
        each.target.resistances.requireTyped(*damage);
    }
  }

  Description describe() const override {
    Description description = ofFiles_;
    description.highlights = {{Statistic::meanOf({"rounds"})},
                              {Statistic::chanceOf(downOf(A), Relation::Above, {0})}};
    description.exactShare = exactShare();
    for (const Creature& each : creatures_) describe(description, each);
    if (first_ != First::ByInitiative)
      description.summary.push_back(fmt::format("First: {}", first_ == First::A ? "a" : "b"));
    Fight::describe(description, first_, length_);

    description.table.header = {"", "creature", "hp", "ac", "falls", "damage dealt"};
    for (std::size_t i = 0; i < fighters_.size(); ++i) {
      const Creature& each = creatures_[fighters_[i].creature];
      const std::string& place = fighters_[i].place;
      description.table.rows.push_back(
          {{place, names_[i] == place ? "" : names_[i], std::to_string(each.hp),
            std::string(each.inputs.text("ac"))},
           {Statistic::chanceOf(fellOf(place), Relation::Equal, {1}),
            Statistic::meanOf(dealtOf(place))}});
    }
    return description;
  }

  void play(Recorder& trial, const Solver& /*solver*/) const override {
    Fight fight(trial, creatures_, names_);
    fight.play(first_, length_);
    std::array<Value, 2> down;
    std::array<Value, 2> left;
    for (const Fighter& each : fight.fighters()) {
      down[each.is->side] += !each.stands();
      left[each.is->side] += each.hp;
    }
    for (const Side side : {A, B}) trial.measure(downOf(side).name, down[side]);
    for (const Side side : {A, B}) trial.measure(sideNames[side] + "_hp_left", left[side]);
    for (std::size_t i = 0; i < fighters_.size(); ++i) {
      trial.measure(fellOf(fighters_[i].place).name, !fight.fighters()[i].stands());
      trial.measure(dealtOf(fighters_[i].place).name, fight.fighters()[i].dealt);
    }
  }

 private:
  struct Listed {
    std::size_t creature;
    std::string place;
  };

  void addSide(const Inputs& inputs, Side side, Files& files) {
    int count = 0;
    for (const Inputs& group : inputs.groups(sideNames[side])) {
      Creature creature = Creature::of(withItsFile(group, files), inputs, side, files);
      if (creature.inputs.text("reaction") == "best")
        throw faultIn(group.keyOf("reaction"),
                      "cannot be best in an encounter; use dodge or parry, or ask d20-duel");
      if (creature.count == 0) continue;
      for (int i = 0; i < creature.count; ++i)
        fighters_.push_back({creatures_.size(), placeName(side, ++count)});
      creatures_.push_back(std::move(creature));
    }
    if (count == 0)
      throw faultIn(sideNames[side], "has nobody; give one of its creatures a count of 1 or more");
    if (count > Creature::mostOnASide)
      throw faultIn(sideNames[side], fmt::format("has {} creatures, and a side has {} at most",
                                                 count, Creature::mostOnASide));
  }

  /// A file's stat block counts as one that is pasted.
  Inputs withItsFile(const Inputs& group, Files& files) {
    if (!group.given("file")) return group;
    const std::string path(group.text("file"));
    Settings typed = group.settings();
    readingInput(group.keyOf("file"), path, [&] {
      assign(typed, group.table(), "stat-block",
             dice::flattenedBlock(utf8Text(files.read(path), path)));
      if (typed.get("stat-block").empty()) throw InputError("this file is empty");
    });
    Unpacked plain = unpacked(group.table(), typed);
    if (!plain.missing.empty()) throw InputError("{}: {}", path, joined(plain.missing, "; "));
    for (const std::string& note : plain.notes)
      addOnce(ofFiles_.warnings, fmt::format("{}: {}", path, note));
    for (const auto& [key, value] : plain.settings) {
      if (value.empty() || !group.settings().get(key).empty()) continue;
      ofFiles_.fromFiles.set(group.keyOf(key), value);
      ofFiles_.inForce.set(group.keyOf(key), value);
    }
    return {group.table(), std::move(plain.settings), group.keyOf("")};
  }

  /// The solver's states multiply with each creature's hit points, and a simulation's work does
  /// not.
  double exactShare() const {
    constexpr double hopeless = 1e9;
    double states = 1;
    for (const Listed& each : fighters_) states *= creatures_[each.creature].hp + 1;
    return fighters_.size() == 2 ? 1 : states < hopeless ? 0.1 : 0;
  }

  /// Those that share a name get numbers.
  void nameFighters() {
    std::map<std::string, int> totals;
    std::map<std::string, int> seen;
    for (const Creature& each : creatures_) totals[each.name] += each.count;
    for (const auto& [creature, place] : fighters_) {
      const std::string& name = creatures_[creature].name;
      names_.push_back(name.empty()        ? place
                       : totals[name] == 1 ? name
                                           : fmt::format("{} {}", name, ++seen[name]));
    }
  }

  std::vector<const Creature::Hazard*> hazardsAimedAt(const Creature& one) const {
    std::vector<const Creature::Hazard*> hazards;
    for (const Creature& enemy : creatures_) {
      if (enemy.side == one.side) continue;
      if (enemy.area) hazards.push_back(&enemy.area->hazard);
      for (const auto& rider : enemy.riders) {
        if (rider) hazards.push_back(&*rider);
      }
    }
    return hazards;
  }

  std::vector<const dice::Expression*> damageAimedAt(const Creature& one) const {
    std::vector<const dice::Expression*> all;
    for (const Creature& enemy : creatures_) {
      if (enemy.side == one.side) continue;
      for (const dice::Expression& each : enemy.damage) all.push_back(&each);
    }
    return all;
  }

  void describe(Description& description, const Creature& one) const {
    static const InputTable told =
        without(creatureInputs(), {"name", "count", "file", "stat-block"});
    Strings ofSaves = abilityNames;
    for (std::string& name : ofSaves) name += "-save";
    const Inputs& own = one.inputs;
    const std::string lead = one.count == 1     ? one.name
                             : one.name.empty() ? fmt::format("{} alike", one.count)
                                                : fmt::format("{} x {}", one.count, one.name);
    Roles roles = Creature::attackRoles();
    Strings idleSaves = ofSaves;
    bool meetsPlainSave = false;
    bool mayEvade = false;
    for (const Creature::Hazard* hazard : hazardsAimedAt(one)) {
      const Save save = one.saveAgainst(*hazard, FirstTurn::Ahead);
      roles.emplace_back(Part::Roller, save.occasion);
      std::erase(idleSaves, hazard->ability() + "-save");
      mayEvade = mayEvade || save.isDexForHalf();
      if (own.given(hazard->ability() + "-save")) continue;
      meetsPlainSave = true;
      if (hazard->ability() == "dex" && own.changed("dex") && !own.given("save-bonus"))
        addOnce(description.notes,
                "dex is not added to a save; give save-bonus or dex-save for that");
    }
    description.summary.push_back(
        fmt::format("{}: {}", sideNames[one.side], inWords(own, without(told, idleSaves), lead)));

    Description details{.notes = std::move(description.notes)};
    NoEffectNotes unused(own, details.notes);
    describeDefenses(details, one.target.defenses, own, "", unused);
    unused.noteIf(!one.healing, {"heals", "heal-below"}, "there is no heal");
    unused.noteIf(!one.area,
                  {"area-dc", "area-ability", "area-on-success", "area-trigger", "area-targets",
                   "area-uses", "area-recharge"},
                  "there is no area-damage");
    unused.noteIf(!one.hasRider(), {"rider-dc", "rider-ability", "rider-on-success"},
                  "there is no rider-damage");
    // A stat block has all six saves, DEX and any traits whoever it meets, which needs no remark.
    const bool isFromBlock =
        std::ranges::all_of(ofSaves, [&](const std::string& name) { return own.given(name); });
    unused.noteIf(!isFromBlock && !one.target.defenses.reacts() && first_ != First::ByInitiative,
                  {"dex"}, "there is no dodge, parry or initiative");
    unused.noteIf(!meetsPlainSave, {"save-bonus"}, "nothing forces such a save");
    unused.noteIf(!isFromBlock, idleSaves, "nothing forces such a save");
    unused.noteIf(!mayEvade, {"evasion"}, "it needs a DEX save for half damage");
    Settings typed = own.settings();
    if (isFromBlock) typed.set("magic-resistance", "");
    const Inputs added(own.table(), typed, own.keyOf(""));
    NoEffectNotes unusedOfAdded(added, details.notes);
    noteUnusedConditions(details, unusedOfAdded, added, roles);
    one.target.resistances.noteUnused(details.notes, unused, damageAimedAt(one));
    description.notes = std::move(details.notes);
    description.fromFiles.apply(details.fromFiles);
  }

  First first_;
  FightLength length_;
  std::vector<Creature> creatures_;
  std::vector<Listed> fighters_;
  Strings names_;        ///< Of the fighters.
  Description ofFiles_;  ///< What the files of stat blocks add to it.
};

/// A creature may be just a stat block, or start with the name of a file that has one.
std::optional<InputType::Shorthand> creatureShorthand(std::string_view text) {
  if (dice::looksLikeStatBlock(text)) return {{"stat-block", dice::flattenedBlock(text)}};
  const std::string lower = lowerCase(text.substr(0, text.find('='))) + ' ';
  for (const std::string_view ending : {".txt ", ".md "}) {
    if (const std::size_t at = lower.find(ending); at != std::string::npos) {
      const std::size_t end = at + ending.size() - 1;
      return {{"file", std::string(text.substr(0, end)), std::string(text.substr(end))}};
    }
  }
  return std::nullopt;
}

}  // namespace

Model encounterModel() {
  InputType side = types::groups(creatureInputs(), Creature::mostOnASide);
  side.inherited = namesOf(gameRuleInputs());
  side.shorthand = creatureShorthand;
  Model model{
      .name = "d20-encounter",
      .summary = "a party against a group, until one side is down",
      .inputs = Fight::inputsAround(
          "Encounter", {{"a", side, Input::required,
                         "a creature of the party, or a .txt or .md file with its stat block"},
                        {"b", side, Input::required, "one of the other side"}}),
      .measures = {Fight::winner(),
                   {"rounds", "rounds begun"},
                   downOf(A),
                   downOf(B),
                   {"a_hp_left", "the hit points that side a has left"},
                   {"b_hp_left", "the same for b"}},
      .headline = Statistic::chanceOf(Fight::winner(), Relation::Equal, {A}),
      .read = readAs<EncounterRules>,
      .labels = {.measures = {{"a_down", "party members down"},
                              {"b_down", "enemies down"},
                              {"a_hp_left", "hit points that the party has left"},
                              {"b_hp_left", "hit points that the enemies have left"}},
                 .events = {{"winner=a", "the party wins"},
                            {"winner=b", "the enemies win"},
                            {"winner=none", "nobody wins"},
                            {"a_down>0", "one of the party falls"}},
                 .inputs = labelsOfInputs("party member", "enemy")}};
  model.labels.inputs["first"] = "goes first (A is the party)";
  for (const Side each : {A, B}) {
    for (int number = 1; number <= Creature::mostOnASide; ++number) {
      model.measures.push_back(fellOf(placeName(each, number)));
      model.measures.push_back(dealtOf(placeName(each, number)));
    }
  }
  return model;
}

}  // namespace oddsmith::d20
