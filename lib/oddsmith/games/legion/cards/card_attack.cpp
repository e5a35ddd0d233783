#include "oddsmith/games/legion/cards/card_attack.hpp"

#include "oddsmith/games/legion/io/io.hpp"
#include "oddsmith/games/legion/io/pool_text.hpp"
#include "oddsmith/games/legion/play/best_play.hpp"
#include "oddsmith/games/legion/rules/attack.hpp"
#include "oddsmith/model/assignment.hpp"
#include "oddsmith/support/numbers.hpp"

namespace oddsmith::legion {

CardAttack::CardAttack(const Inputs& given, Files& files, Moment moment)
    : encounter_(given, files, moment), defense_(encounter_.defense()) {
  const ChosenWeapons standIn{.dice = parsePool("1w")};
  std::vector<ChosenWeapons> pools(1);
  int targets = 1;
  if (encounter_.attacker && encounter_.attacker->sprays() &&
      (encounter_.defender || given.given("minis")))
    targets = moment.standing.value_or(readAttack(inputsWith(standIn)).defender.minis.count());
  if (encounter_.attacker) pools = poolsWorthTrying(encounter_, targets);
  reaches_ = !pools.empty() || given.given("attack") || given.given("rolled");
  if (pools.empty()) pools = {standIn};
  for (const ChosenWeapons& each : pools) options_.push_back({each, inputsWith(each)});
}

bool CardAttack::choosePool(const Solver& solver) {
  if (options_.size() == 1) return false;
  const Goal goal = Goal::parse(encounter_.inputs.text("goal"));
  constexpr double rounding =
      1e-12;  // Of two pools that are as good, every machine takes the first.
  const Strings differing = inputsThatPoolsDifferIn();
  double best = -1;
  for (std::size_t i = 0; i < options_.size(); ++i) {
    const double score =
        AttackPolicy(readAttack(inputsWith(options_[i].pool, differing)), goal).score(solver);
    if (score <= best + rounding) continue;
    best = score;
    chosen_ = i;
  }
  return chosen_ != 0;
}

Strings CardAttack::inputsThatPoolsDifferIn() const {
  Strings keys{"attack"};
  for (const Option& one : options_) {
    for (const auto& entry : one.pool.derived.inputs) {
      if (std::ranges::any_of(options_, [&](const Option& other) {
            return other.pool.derived.inputs.get(entry.first) != entry.second;
          }))
        addOnce(keys, entry.first);
    }
  }
  return keys;
}

Settings CardAttack::fromCards() const {
  Settings all;
  for (const Derived* side : {&pool().derived, &defense_}) {
    for (const auto& [key, value] : side->inputs) {
      if (!contains(tokenInputs, key)) all.set(key, value);
    }
  }
  if (encounter_.attacker && reaches_) all.set("attack", notationOf(pool().dice));
  // Giving either of these would make all its miniatures alike.
  for (const std::string key : {"minis", "health"}) {
    if (!all.get("thresholds").empty()) all.set(key, "");
  }
  return all;
}

bool CardAttack::takesNoTerrain() const {
  return encounter_.defender &&
         (encounter_.defender->isVehicle() || encounter_.defender->has("Unconcerned"));
}

Inputs CardAttack::inputsWith(const ChosenWeapons& pool, const Strings& leftToCards) const {
  const Inputs& given = encounter_.inputs;
  Settings all;
  for (const Derived* side : {&pool.derived, &defense_}) {
    for (const auto& [key, value] : side->inputs) assign(all, attackInputs(), key, value);
  }
  if (pool.dice.size() > 0 && !given.given("rolled"))
    assign(all, attackInputs(), "attack", notationOf(pool.dice));
  if (!encounter_.isRanged()) all.set("attack-type", encounter_.range);
  if (encounter_.attacker && encounter_.attacker->card().cost > 0)
    all.set("cost", std::to_string(encounter_.attacker->points()));
  if (encounter_.defender && (given.given("minis") || given.given("health")))
    all.set("thresholds", "");
  for (const auto& [key, value] : given.settings()) {
    if (value.empty() || findInput(attackInputs(), key) == nullptr || contains(leftToCards, key))
      continue;
    const bool isCounted = contains(tokenInputs, key) && !all.get(key).empty();
    if (!isCounted && (key != "cover" || !takesNoTerrain())) all.set(key, value);
  }
  if (!encounter_.obstacleToBackup().empty()) all.set("backup", "");
  settleSuppression(all);
  if (encounter_.defender && encounter_.defender->has("Unconcerned")) {
    for (const std::string key : {"cover-x", "suppressed", "courage"}) all.set(key, "");
  }
  return {attackInputs(), std::move(all)};
}

/// A named unit that is suppressed has as many tokens as its courage, which Danger Sense counts.
void CardAttack::settleSuppression(Settings& all) const {
  if (!encounter_.canSuppress()) return all.set("suppressed", "");
  const auto courage = readInteger(all.get("courage"));
  if (!encounter_.defender || !courage || all.get("suppressed") != "true") return;
  all.set("suppression",
          std::to_string(std::max(*courage, readInteger(all.get("suppression")).value_or(0))));
}

void CardAttack::describeCards(Description& description, const std::string& shot) const {
  const Inputs& given = encounter_.inputs;
  const std::string lead = shot.empty() ? "" : ", " + shot;
  const bool hasOwnPool = given.given("attack") || given.given("rolled");
  if (encounter_.attacker && !hasOwnPool) {
    if (reaches_) description.sections.push_back({"Pool" + lead, pool().weapons});
    const std::string earlier(description.remarks.get("pool"));
    description.remarks.set("pool", (earlier.empty() ? "" : earlier + ", ") +
                                        (reaches_ ? notationOf(pool().dice) : "out of reach"));
  }
  Section keywords{"From the cards" + lead};
  for (const Derived* side : {&pool().derived, &defense_}) {
    for (const auto& [key, givers] : side->givers) {
      const std::string_view value = side->inputs.get(key);
      if (contains(tokenInputs, key) ? givers != Strings{std::string(Derived::byUser)}
                                     : !given.given(key))
        keywords.rows.push_back(
            {value == "true" ? key : fmt::format("{} {}", key, value), listed(givers)});
    }
  }
  for (const Card* card : encounter_.attacker ? encounter_.attacker->cards : Candidates()) {
    if (card->face)
      keywords.rows.push_back(
          {given.flag("flipped") ? "second side" : "first side; flipped shows the other",
           card->name});
  }
  if (!keywords.rows.empty()) description.sections.push_back(keywords);
  for (const auto& [key, value] : inputs().settings()) {
    if (!given.given(key) && reaches_ && !value.empty())
      description.fromFiles.set(fmt::format("by the cards{}, {}", lead, key), value);
  }
  describeCircumstances(description, shot);
  describeUnmodelled(description);
}

void CardAttack::describeCircumstances(Description& description, const std::string& shot) const {
  const Inputs& given = encounter_.inputs;
  const auto noteIf = [&](bool holds, const std::string& key, const std::string& reason) {
    const std::string where = key == "backup" && !shot.empty() ? " on " + shot : "";
    if (holds && given.changed(key))
      addOnce(description.notes, fmt::format("{} has no effect{}: {}", key, where, reason));
  };
  noteIf(takesNoTerrain(), "cover",
         "a vehicle, or a unit that is Unconcerned, gets none from terrain");
  noteIf(!encounter_.canSuppress(), "suppressed",
         "a vehicle, or a unit whose courage is -, is never suppressed");
  const std::string obstacle = encounter_.obstacleToBackup();
  noteIf(!obstacle.empty(), "backup", obstacle);

  const auto& defender = encounter_.defender;
  if (reaches_ && obstacle.empty() && defender && !defender->card().rank.empty() &&
      !given.given("backup"))
    addOnce(description.warnings,
            fmt::format("backup is off; beside an unsuppressed corps unit, {} would cancel 2 hits "
                        "of each attack from beyond range 2",
                        defender->card().fullName()));
  for (const std::string& weapon : encounter_.attacker ? weaponsOutOfArc(encounter_) : Strings())
    addOnce(description.warnings,
            fmt::format("the {} of {} is left out: it is not Fixed: Front, and the target is taken "
                        "to be in front",
                        weapon, encounter_.attacker->card().fullName()));
}

/// They come last, in one section for all the shots of a volley.
void CardAttack::describeUnmodelled(Description& description) const {
  Section unmodelled{"Not modelled, or disputed"};
  if (const auto earlier =
          std::ranges::find(description.sections, unmodelled.title, &Section::title);
      earlier != description.sections.end()) {
    unmodelled = *earlier;
    description.sections.erase(earlier);
  }
  const auto add = [&](const std::optional<Unit>& unit, Span span) {
    for (const Strings& row : unit ? unit->unmodelled(span) : std::vector<Strings>())
      addOnce(unmodelled.rows, row);
  };
  add(encounter_.attacker, std::min(encounter_.moment.span, Span::Volley));  // It loses nothing.
  add(encounter_.defender, encounter_.moment.span);
  if (unmodelled.rows.empty()) return;
  Strings names;
  for (const Strings& row : unmodelled.rows) names.push_back(row.front());
  description.remarks.set(Description::unmodelledKey, joined(names, "; "));
  description.sections.push_back(unmodelled);
}

std::string withPoints(const Unit& unit) {
  return fmt::format("{} ({})", unit.name(), counted(unit.points(), "point"));
}

}  // namespace oddsmith::legion
