#include "oddsmith/games/legion/cards/card_report.hpp"

#include "oddsmith/games/legion/cards/defense.hpp"
#include "oddsmith/games/legion/cards/doubts.hpp"
#include "oddsmith/games/legion/io/io.hpp"
#include "oddsmith/games/legion/io/pool_text.hpp"

namespace oddsmith::legion {
namespace {

constexpr std::string_view rulebookDate = "2026-05-29";
constexpr std::string_view correctionsDate = "2026-07-30";

std::string basisOf(const Encounter& encounter) {
  const auto isCorrected = [](const std::optional<Unit>& unit) {
    return unit && unit->card().isFromLegionHq;
  };
  return fmt::format(
      "By the rulebook of {}{}", rulebookDate,
      isCorrected(encounter.attacker) || isCorrected(encounter.defender)
          ? fmt::format(", with corrections to Legion HQ's cards of {}", correctionsDate)
          : "");
}

/// What lasts beyond an attack is told only where another can follow.
bool countsIn(const Encounter& encounter, const std::string& key) {
  return encounter.moment.span != Span::OneAttack || findInput(attackInputs(), key) != nullptr;
}

Section keywordsOf(const CardAttack& attack, const std::string& title) {
  const Encounter& encounter = attack.encounter();
  Section keywords{title};
  for (const Derived* side : {&attack.pool().derived, &attack.defense()}) {
    for (const auto& [key, givers] : side->givers) {
      const std::string_view value = side->inputs.get(key);
      const bool isFromCards = contains(tokenInputs, key)
                                   ? givers != Strings{std::string(Derived::byUser)}
                                   : !encounter.inputs.given(key);
      if (isFromCards && countsIn(encounter, key) &&
          (key != "poison" || attack.inputs().given(key)))
        keywords.rows.push_back(
            {value == "true" ? key : fmt::format("{} {}", key, value), listed(givers)});
    }
  }
  const bool isFlipped = attack.reaches() ? attack.pool().holding.contains("flipped")
                                          : encounter.stateOf(Role::Attacker, "flipped") == "true";
  for (const Card* card : encounter.attacker ? encounter.attacker->cards : Candidates()) {
    if (card->hasTwoFaces())
      keywords.rows.push_back({isFlipped ? "second face" : "first face", card->name});
  }
  if (attack.pool().arc != "front")
    keywords.rows.push_back({attack.pool().arc + " arc", "the attacker's, towards the target"});
  return keywords;
}

void noteUnusedState(const Encounter& encounter, Role role, NoEffectNotes& unused) {
  const std::optional<Unit>& unit = encounter.unitIn(role);
  if (!unit) return;
  const std::string side = role == Role::Attacker ? "attacker-" : "defender-";
  const auto isNear = [&](std::string_view what) { return encounter.isNear(role, what); };
  const bool borrows = isNear("exemplar") || (isNear("clone") && unit->sharesTokens());
  const bool gains =
      (isNear("leader") && std::ranges::any_of(unit->cards, &Card::hasTokenNearLeader)) ||
      (isNear("mission") && unit->has("Complete the Mission"));
  unused.noteIf(!borrows && !gains, {side + "near"},
                "leader needs Retinue, clone a clone trooper, and mission Complete the Mission");
  unused.noteIf(!borrows, {side + "borrows"}, "it is near no unit that it may borrow from");
  unused.noteIf(std::ranges::none_of(unit->cards, &Card::hasTwoFaces), {side + "flipped"},
                "it has no double-sided card");
  if (role == Role::Attacker) {
    unused.noteIf(unit->onWeapons("Fixed") == 0, {"attacker-arc"}, "it has no Fixed weapon");
  } else {
    unused.noteIf(!encounter.is(role, "dodged") && !unit->has("Agile"), {"defender-stance"},
                  "a move gives dodge tokens only with Agile");
  }
}

void noteUnusedInputs(const CardAttack& attack, const std::string& shot, Strings& all) {
  const Encounter& encounter = attack.encounter();
  Strings notes;
  NoEffectNotes unused(encounter.inputs, notes);
  unused.noteIf(attack.takesNoTerrain(), {"cover"},
                "a vehicle, or a unit that is Unconcerned, gets none from terrain");
  unused.noteIf(!encounter.canSuppress(), {"suppressed", "duck-and-cover"},
                "a vehicle, or a unit whose courage is -, is never suppressed");
  unused.noteIf(!encounter.is(Role::Defender, "living"), {"poison"},
                "droids and vehicles are immune");
  unused.noteIf(!encounter.attacker, {"stance", "activation"}, "no attacker is named");
  if (encounter.guardian && attack.defense().inputs.get("force-barrier").empty() &&
      attack.defense().inputs.get("guardian").empty()) {
    const std::string obstacle = obstacleToGuardian(encounter);
    unused.noteIf(true, {"guardian-unit"}, obstacle.empty() ? "it is suppressed" : obstacle);
  }
  unused.noteIf(!encounter.isRanged(), {"guardian-unit"}, "it counts in ranged attacks only");
  for (const Role role : {Role::Attacker, Role::Defender}) noteUnusedState(encounter, role, unused);
  if (const std::string obstacle = obstacleToBackup(encounter);
      !obstacle.empty() && encounter.inputs.flag("backup"))
    notes.push_back(
        fmt::format("backup has no effect{}: {}", shot.empty() ? "" : " on " + shot, obstacle));
  for (const std::string& note : notes) addOnce(all, note);
}

/// On choices that were left at their defaults, and that matter here.
void warnOfDefaults(const CardAttack& attack, Strings& warnings) {
  const Encounter& encounter = attack.encounter();
  const auto& defender = encounter.defender;
  if (attack.reaches() && defender && !defender->card().rank.empty() &&
      !encounter.inputs.given("backup") && obstacleToBackup(encounter).empty())
    addOnce(warnings,
            fmt::format("backup is off; beside an unsuppressed corps unit, {} would cancel 2 hits "
                        "of each attack from beyond range 2",
                        defender->card().fullName()));
  if (!encounter.attacker) return;
  const std::string name = encounter.attacker->card().fullName();
  if (const std::string_view arc = encounter.inputs.text("attacker-arc"); arc != "best") {
    for (const std::string& weapon :
         weaponsOutOfArc(encounter, {.holding = attack.pool().holding, .arc = std::string(arc)}))
      addOnce(warnings, fmt::format("the {} of {} is left out, as the target is in its {} arc; set "
                                    "attacker-arc to best if it may turn",
                                    weapon, name, arc));
  }
  if (attack.otherFaceGains())
    addOnce(warnings,
            fmt::format("{} would do better with the other face of its double-sided card; "
                        "set flipped to best for the better one",
                        name));
}

}  // namespace

void describeCards(Description& description, const CardAttack& attack, const std::string& shot) {
  const Encounter& encounter = attack.encounter();
  const std::string lead = shot.empty() ? "" : ", " + shot;
  if (encounter.attacker && !attack.hasOwnPool()) {
    if (attack.reaches()) description.sections.push_back({"Pool" + lead, attack.pool().weapons});
    const std::string earlier(description.remarks.get("pool"));
    description.remarks.set(
        "pool", (earlier.empty() ? "" : earlier + ", ") +
                    (attack.reaches() ? notationOf(attack.pool().dice) : "out of reach"));
  }
  if (Section keywords = keywordsOf(attack, "From the cards" + lead); !keywords.rows.empty())
    description.sections.push_back(std::move(keywords));
  for (const auto& [key, value] : attack.inputs().settings()) {
    if (attack.reaches() && !value.empty() && !encounter.inputs.given(key) &&
        countsIn(encounter, key))
      description.fromFiles.set(fmt::format("by the cards{}, {}", lead, key), value);
  }
  description.basis = basisOf(encounter);
  noteUnusedInputs(attack, shot, description.notes);
  for (const std::string& warning : encounter.warnings) addOnce(description.warnings, warning);
  warnOfDefaults(attack, description.warnings);
  addDoubts(description, doubtsOn(attack));
}

std::string withPoints(const Unit& unit) {
  std::string text = fmt::format("{} ({})", unit.name(), counted(unit.points(), "point"));
  if (!unit.state.empty())
    text += ", " + inWords({unitStateInputs(), unit.state}, unitStateInputs());
  if (!unit.fallen.empty())
    text += fmt::format(", with {} left", counted(unit.minis(), "miniature"));
  Strings lost;
  for (const Card* card : unit.lostCards) lost.push_back(card->fullName());
  return lost.empty() ? text : fmt::format("{} and without {}", text, listed(lost));
}

}  // namespace oddsmith::legion
