// Questions about many attacks at once: army against army, and upgrade against upgrade.

#include "oddsmith/games/catalog.hpp"
#include "oddsmith/games/legion/cards/card_attack.hpp"
#include "oddsmith/games/legion/io/io.hpp"
#include "oddsmith/games/legion/lists/army.hpp"
#include "oddsmith/games/legion/models.hpp"
#include "oddsmith/games/legion/play/best_play.hpp"
#include "oddsmith/model/input_types.hpp"

namespace oddsmith::legion {
namespace {

Input listInput(const std::string& name, const std::string& whose) {
  Input input{name, types::path(), "",
              whose + ": Tabletop Simulator JSON, or Legion HQ's link or text"};
  input.type.placeholder = name == "mine" ? "MINE" : "THEIRS";
  return input;
}

/// With the inputs of an attack that mean the same for every pair of units.
InputTable lineupInputs(const std::string& heading, const InputTable& own) {
  return sections({{heading, own}}) + unitInputs() +
         without(withDefault(attackInputs(), "defense", ""),
                 {"attack", "rolled", "goal", "cost", "guardian", "guardian-defense",
                  "guardian-surge"});
}

Inputs attackIn(const Inputs& inputs) { return {namedAttackInputs(), inputs.settings()}; }

/// The distinct units of a list, or else the one that `role` names.
Lineup::Side sideOf(const Inputs& inputs, Files& files, const std::string& list,
                    const std::string& role, Strings& notes) {
  if (inputs.given(list) == inputs.given(role))
    throw InputError("give either {}, an army list, or {}, one unit", list, role);
  const auto cards = cardsOf(inputs, files);
  Army army;
  if (inputs.given(list)) {
    army = readingInput(list, {},
                        [&] { return Army::load(*cards, files, std::string(inputs.text(list))); });
  } else {
    const Unit unit =
        readingInput(role, role, [&] { return Unit::named(*cards, inputs.text(role)); });
    const bool isClear = unit.text(*cards) == unit.name();
    army.entries = {
        {unit, 1, isClear ? unit.name() : fmt::format("{} [{}]", unit.name(), inputs.text(role))}};
  }
  Lineup::Side side{role};
  for (const auto& [unit, count, label] : army.entries) {
    Settings settings;
    settings.set(list, "");
    settings.set(role, unit.text(*cards));
    std::string details = (count > 1 ? fmt::format("{} x ", count) : "") + withPoints(unit);
    for (const Card* card : unit.cards) {
      if (card->face && role == "attacker")
        details += fmt::format(". {} has two sides, which flipped chooses between", card->name);
    }
    side.entrants.push_back({label, details, settings, static_cast<double>(unit.points())});
  }
  for (const std::string& note : army.notes) addOnce(notes, note);
  return side;
}

/// An attack's rules, with more to say about them.
class Retold : public Rules {
 public:
  explicit Retold(std::unique_ptr<Rules> attack) : attack_(std::move(attack)) {}

  void settle(const Solver& solver) override { attack_->settle(solver); }
  Description describe() const override { return attack_->describe(); }
  void play(Recorder& trial, const Solver& solver) const override { attack_->play(trial, solver); }

 private:
  std::unique_ptr<Rules> attack_;
};

// --- legion-match ---

enum class Shown : std::uint8_t { Wounds, Per100Points, PointsDestroyed, AttacksToDefeat };

Statistic attacksToDefeat() { return Statistic::meanOf({"shots"}).called("attacks to defeat"); }

class MatchRules : public Retold {
 public:
  MatchRules(const Inputs& inputs, Files& files)
      : Retold(inputs.choice<Shown>("show") == Shown::AttacksToDefeat
                   ? repeatedAttackRules(attackIn(inputs), files)
                   : attackRules(attackIn(inputs), files)),
        shown_(inputs.choice<Shown>("show")) {}

  Description describe() const override {
    Description description = Retold::describe();
    if (shown_ == Shown::Per100Points) description.headline = woundsPer100Points();
    if (shown_ == Shown::PointsDestroyed) description.headline = pointsDestroyedPerPoint();
    if (shown_ == Shown::AttacksToDefeat) {
      description.headline = attacksToDefeat();
      description.highlights.push_back({.statistic = attacksToDefeat(), .isTabled = true});
    }
    return description;
  }

 private:
  Shown shown_;
};

Lineup armyAgainstArmy(const Inputs& inputs, Files& files) {
  Lineup lineup;
  // Beside one attacker, a lone list holds its targets, though it comes first.
  const bool swaps = inputs.given("attacker") && inputs.given("mine") && !inputs.given("theirs") &&
                     !inputs.given("defender");
  lineup.down = sideOf(inputs, files, swaps ? "theirs" : "mine", "attacker", lineup.notes);
  lineup.across = sideOf(inputs, files, swaps ? "mine" : "theirs", "defender", lineup.notes);
  // Said here, it is said once.
  if (!inputs.given("range") && !inputs.changed("attack-type"))
    throw faultIn("range", "is required: a number, melee or overrun");
  return lineup;
}

// --- legion-upgrades ---

Statistic woundsGained() { return Goal().statistic().called("wounds gained"); }
Statistic woundsGainedPer100Points() {
  return Goal().statistic().called("wounds gained per 100 points");
}

/// An attack with the last of the attacker's cards, set against the same attack without it.
class UpgradeRules : public Retold {
 public:
  UpgradeRules(const Inputs& inputs, Files& files)
      : Retold(attackRules(attackIn(inputs), files)),
        without_(attackIn(lackingLastCard(inputs)), files),
        cost_(Unit::named(*cardsOf(inputs, files), inputs.text("attacker")).cards.back()->cost) {}

  void settle(const Solver& solver) override {
    Retold::settle(solver);
    without_.choosePool(solver);
    if (without_.reaches())
      woundsWithout_ = AttackPolicy(readAttack(without_.inputs())).score(solver);
  }

  Description describe() const override {
    Description description = Retold::describe();
    description.highlights = {
        {.statistic = woundsGainedPer100Points(),
         .scale = 100.0 / std::max(cost_, 1),
         .from = woundsWithout_,
         .missingReason = cost_ == 0 ? "free" : "",
         .isTabled = true},
        {.statistic = woundsGained(), .from = woundsWithout_, .isTabled = true}};
    return description;
  }

 private:
  static Inputs lackingLastCard(const Inputs& inputs) {
    Settings settings = inputs.settings();
    const std::string_view unit = inputs.text("attacker");
    settings.set("attacker", std::string(unit.substr(0, unit.rfind('+'))));
    return {inputs.table(), settings};
  }

  CardAttack without_;
  int cost_;
  double woundsWithout_ = 0;
};

std::string freeSlotOf(const Unit& unit, std::string_view typed) {
  Strings slots;
  for (const Card* card : unit.cards) {
    for (const std::string& slot : card->slots) addOnce(slots, slot);
  }
  const auto slot = std::ranges::find(slots, plainName(typed), plainName);
  if (slot == slots.end())
    throw InputError("{} has no slot {}; {}", unit.card().fullName(), inQuotes(typed),
                     slots.empty() ? "it has none" : suggestion(typed, slots));
  if (const Card* filling = unit.displacedBy({.kind = *slot}))
    throw InputError(
        "the {} slot is filled by {}; unless the unit must have that card, leave it out of "
        "attacker",
        *slot, filling->fullName());
  return *slot;
}

Lineup upgradesAgainstTargets(const Inputs& inputs, Files& files) {
  if (!inputs.given("attacker"))
    throw faultIn("attacker", "is required: the unit whose slot is to be filled");
  if (!inputs.given("range") && !inputs.changed("attack-type"))
    throw faultIn("range", "is required: a number, melee or overrun");
  const auto cards = cardsOf(inputs, files);
  const Unit unit = readingInput("attacker", "attacker",
                                 [&] { return Unit::named(*cards, inputs.text("attacker")); });
  const std::string slot = freeSlotOf(unit, inputs.text("slot"));
  Lineup lineup{.down = {"upgrade"}};
  for (const auto& [id, card] : *cards) {
    if (card.type != Card::Type::Upgrade || card.kind != slot || !unit.mayTake(card) ||
        std::ranges::count(unit.cards, &card) > 0)
      continue;
    Unit upgraded = unit;
    upgraded.cards.push_back(&card);
    Settings settings;
    settings.set("attacker", upgraded.text(*cards));
    std::string label =
        fmt::format("{} ({}{})", card.fullName(), card.cost, card.isUnreleased ? ", preview" : "");
    if (std::ranges::count(lineup.down.entrants, label, &Lineup::Entrant::label) > 0)
      label += ' ' + id;
    lineup.down.entrants.push_back({label, "", settings});
  }
  if (lineup.down.entrants.empty())
    throw InputError("the card files have no {} card that {} may take", slot,
                     unit.card().fullName());
  lineup.across = sideOf(inputs, files, "theirs", "defender", lineup.notes);
  return lineup;
}

}  // namespace

Model matchModel() {
  Model model = attackModel();
  model.name = "legion-match";
  model.summary = "each unit of a Legion army against each of another";
  model.inputs = lineupInputs(
      "Armies",
      {listInput("mine", "the attackers"),
       listInput("theirs", "the defenders"),
       {"show",
        types::choice({"wounds", "wounds-per-100-points", "points-destroyed", "attacks-to-defeat"}),
        "wounds", "the figure in the matrix"}});
  std::erase_if(model.measures,
                [](const MeasureSpec& each) { return each.name == "guardian_wounds"; });
  model.measures.insert(
      model.measures.end(),
      {{"shots", "attacks made before the defender fell; needs show=attacks-to-defeat"},
       {"rounds", "the same, since there is one attack a round"}});
  model.figures.push_back(attacksToDefeat());
  model.read = readAs<MatchRules>;
  model.positional = {"mine", "theirs"};
  model.readLink = nullptr;
  model.lineUp = armyAgainstArmy;
  model.share = shareDestroyed();
  return model;
}

Model upgradesModel() {
  Model model = attackModel();
  model.name = "legion-upgrades";
  model.summary = "the cards for one slot of a Legion unit, best first";
  const InputType slot = types::notation("SLOT", "a slot, such as 'heavy weapon'", lowerCase);
  model.inputs =
      lineupInputs("Ranking", {{"slot", slot, Input::required, "of the attacker, to be filled"},
                               listInput("theirs", "the targets, in place of defender")});
  std::erase_if(model.measures,
                [](const MeasureSpec& each) { return each.name == "guardian_wounds"; });
  model.headline = woundsGainedPer100Points();
  model.figures = {woundsGainedPer100Points(), woundsGained()};
  model.read = readAs<UpgradeRules>;
  model.readLink = nullptr;
  model.lineUp = upgradesAgainstTargets;
  model.ranksRows = true;
  return model;
}

}  // namespace oddsmith::legion
