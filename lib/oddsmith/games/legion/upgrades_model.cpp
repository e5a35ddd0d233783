// Upgrade against upgrade: by the wounds that each adds to an attack, or the attacks that it adds
// to a unit's life.

#include <cmath>
#include "oddsmith/games/catalog.hpp"
#include "oddsmith/games/legion/cards/unit_inputs.hpp"
#include "oddsmith/games/legion/lineups.hpp"
#include "oddsmith/games/legion/models.hpp"
#include "oddsmith/games/legion/play/payoffs.hpp"
#include "oddsmith/model/input_types.hpp"
#include "oddsmith/program/dataflow.hpp"

namespace oddsmith::legion {
namespace {

/// What an upgrade adds to, for the side that takes it.
struct Gain {
  std::string measure, noun;

  Statistic inAll() const { return Statistic::meanOf({measure}).called(noun + " gained"); }
  Statistic per100Points() const { return inAll().called(noun + " gained per 100 points"); }
};

Gain gainOf(std::string_view side) {
  return side == "attacker" ? Gain{"wounds", "wounds"} : Gain{"shots", "attacks"};
}

/// An attack, once or until the defender falls, at the attacker's best range if that is asked for.
class Engagement {
 public:
  Engagement(const Inputs& inputs, Files& files) : repeats_(inputs.text("for") == "defender") {
    const bool isBest = inputs.text("range") == "best";
    for (const std::string& range :
         isBest ? inputNamed(unitInputs(), "range").type.bestOf : Strings{""}) {
      Settings settings = attackIn(inputs).settings();
      if (isBest) settings.set("range", range);
      const Inputs attack(namedAttackInputs(), std::move(settings));
      options_.emplace_back(
          range, repeats_ ? repeatedAttackRules(attack, files) : attackRules(attack, files));
    }
  }

  const Rules& rules() const { return *options_[chosen_].second; }
  const std::string& bestRange() const { return options_[chosen_].first; }

  void settle(const Solver& solver) {
    for (const auto& each : options_) each.second->settle(solver);
    if (options_.size() > 1) mean(solver);
  }

  /// The wounds or the attacks, at the best range, which it keeps. It is infinite if the defender
  /// never falls.
  double mean(const Solver& solver) {
    constexpr double rounding = 1e-12;  // A tie goes to the first.
    std::optional<double> best;
    for (std::size_t i = 0; i < options_.size(); ++i) {
      const double own = meanUnder(*options_[i].second, solver);
      if (best && (repeats_ ? own >= *best - rounding : own <= *best + rounding)) continue;
      best = own;
      chosen_ = i;
    }
    return best.value();
  }

 private:
  double meanUnder(const Rules& attack, const Solver& solver) const try {
    Recorder trial(Recorder::Use::Solving);
    attack.play(trial, solver);
    return Goal().scoreOf(
        solver.oddsOf(pruned(trial.finish(), {repeats_ ? "shots" : "wounds"})).front());
  } catch (const CutOff&) {
    return std::numeric_limits<double>::infinity();
  }

  bool repeats_;
  std::vector<std::pair<std::string, std::unique_ptr<Rules>>> options_;  ///< By range.
  std::size_t chosen_ = 0;
};

/// An attack with the last of one side's cards, set against the same attack without it.
class UpgradeRules : public Rules {
 public:
  UpgradeRules(const Inputs& inputs, Files& files)
      : gain_(gainOf(inputs.text("for"))),
        cost_(upgradedUnit(inputs, files).cards.back()->cost),
        with_(inputs, files),
        without_(lackingLastCard(inputs, files), files) {}

  void settle(const Solver& solver) override {
    with_.settle(solver);
    without_.settle(solver);
    before_ = without_.mean(solver);
  }

  Description describe() const override {
    Description description = with_.rules().describe();
    const double from = std::isinf(before_) ? 0 : before_;
    description.headline = gain_.per100Points();
    description.lessIsBetter = false;
    description.obstacle.clear();
    description.highlights = {{.statistic = gain_.per100Points(),
                               .scale = 100.0 / std::max(cost_, 1),
                               .from = from,
                               .missingReason = cost_ == 0 ? "free" : "",
                               .isTabled = true},
                              {.statistic = gain_.inAll(), .from = from, .isTabled = true}};
    if (!with_.bestRange().empty()) description.remarks.set("best range", with_.bestRange());
    if (std::isinf(before_))
      description.warnings.emplace_back(
          "an attacker that never defeats the unit counts as a gain of 0");
    return description;
  }

  void play(Recorder& trial, const Solver& solver) const override {
    std::isinf(before_) ? trial.measure(gain_.measure, 0) : with_.rules().play(trial, solver);
  }

 private:
  static Unit upgradedUnit(const Inputs& inputs, Files& files) {
    return Unit::named(*cardsOf(inputs, files), inputs.text(inputs.text("for")));
  }

  static Inputs lackingLastCard(const Inputs& inputs, Files& files) {
    Unit unit = upgradedUnit(inputs, files);
    unit.cards.pop_back();
    Settings settings = inputs.settings();
    settings.set(inputs.text("for"), unit.text(*cardsOf(inputs, files)));
    return {inputs.table(), settings};
  }

  Gain gain_;
  int cost_;
  Engagement with_;
  Engagement without_;
  double before_ = 0;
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
        "the {} slot is filled by {}; unless the unit must have that card, leave it out", *slot,
        filling->fullName());
  return *slot;
}

Lineup upgradesAgainstEnemies(const Inputs& inputs, Files& files) {
  const std::string side(inputs.text("for"));
  if (!inputs.given(side))
    throw faultIn(side,
                  side == "attacker" && inputs.given("defender")
                      ? "is required: the unit whose slot is to be filled; or set for to defender"
                      : "is required: the unit whose slot is to be filled");
  requireRange(inputs);
  const auto cards = cardsOf(inputs, files);
  const Unit unit =
      readingInput(side, side, [&] { return Unit::named(*cards, inputs.text(side)); });
  const std::string slot = freeSlotOf(unit, inputs.text("slot"));
  Lineup lineup{.down = {"upgrade"}};
  for (const auto& [id, card] : *cards) {
    if (card.type != Card::Type::Upgrade || card.kind != slot || !unit.mayTake(card) ||
        std::ranges::count(unit.cards, &card) > 0)
      continue;
    Unit upgraded = unit;
    upgraded.cards.push_back(&card);
    Settings settings;
    settings.set(side, upgraded.text(*cards));
    std::string label =
        fmt::format("{} ({}{})", card.fullName(), card.cost, card.isUnreleased ? ", preview" : "");
    if (std::ranges::count(lineup.down.entrants, label, &Lineup::Entrant::label) > 0)
      label += ' ' + id;
    lineup.down.entrants.push_back({label, "", settings});
  }
  if (lineup.down.entrants.empty())
    throw InputError("the card files have no {} card that {} may take", slot,
                     unit.card().fullName());
  lineup.across =
      sideOf(inputs, files, "theirs", side == "attacker" ? "defender" : "attacker", lineup.notes);
  return lineup;
}

}  // namespace

Model upgradesModel() {
  Model model = lineupModel();
  model.name = "legion-upgrades";
  model.summary = "the cards for one slot of a Legion unit, best first";
  const InputType slot = types::notation("SLOT", "a slot, such as 'heavy weapon'", lowerCase);
  model.inputs = lineupInputs(
      "Ranking",
      InputTable{
          {"slot", slot, Input::required, "to be filled"},
          {"for", types::choice({"attacker", "defender"}), "attacker",
           "whose slot it is; a defender's cards are ranked by the attacks that it then lasts"}} +
          listInputs("theirs", "the other side, in place of one unit"));
  // The best range is the attacker's, with the card and without it, and not that of the most gain.
  std::ranges::find(model.inputs, "range", &Input::name)->type.bestOf.clear();
  model.headline = gainOf("attacker").per100Points();
  model.figures.clear();
  for (const Gain& gain : {gainOf("attacker"), gainOf("defender")})
    model.figures.insert(model.figures.end(), {gain.per100Points(), gain.inAll()});
  model.read = readAs<UpgradeRules>;
  model.lineUp = upgradesAgainstEnemies;
  model.ranksRows = true;
  return model;
}

}  // namespace oddsmith::legion
