// Upgrade against upgrade: by the wounds that each adds to an attack, or the attacks that it adds
// to a unit's life.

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

/// An attack with the last of one side's cards, set against the same attack without it.
class UpgradeRules : public Retold {
 public:
  UpgradeRules(const Inputs& inputs, Files& files)
      : Retold(rulesFor(inputs, files)), gain_(gainOf(inputs.text("for"))) {
    const std::string side(inputs.text("for"));
    const auto cards = cardsOf(inputs, files);
    Unit unit = Unit::named(*cards, inputs.text(side));
    cost_ = unit.cards.back()->cost;
    unit.cards.pop_back();
    Settings settings = inputs.settings();
    settings.set(side, unit.text(*cards));
    without_ = rulesFor({inputs.table(), settings}, files);
  }

  void settle(const Solver& solver) override {
    Retold::settle(solver);
    without_->settle(solver);
    Recorder trial(Recorder::Use::Solving);
    without_->play(trial, solver);
    try {
      before_ = Goal().scoreOf(solver.oddsOf(pruned(trial.finish(), {gain_.measure})).front());
    } catch (const CutOff&) {
      neverFalls_ = true;
    }
  }

  Description describe() const override {
    Description description = Retold::describe();
    description.headline = gain_.per100Points();
    description.lessIsBetter = false;
    description.highlights = {{.statistic = gain_.per100Points(),
                               .scale = 100.0 / std::max(cost_, 1),
                               .from = before_,
                               .missingReason = cost_ == 0 ? "free" : "",
                               .isTabled = true},
                              {.statistic = gain_.inAll(), .from = before_, .isTabled = true}};
    if (neverFalls_)
      description.warnings.emplace_back(
          "an attacker that never defeats the unit counts as a gain of 0");
    return description;
  }

  void play(Recorder& trial, const Solver& solver) const override {
    neverFalls_ ? trial.measure(gain_.measure, 0) : Retold::play(trial, solver);
  }

 private:
  static std::unique_ptr<Rules> rulesFor(const Inputs& inputs, Files& files) {
    return (inputs.text("for") == "attacker" ? attackRules : repeatedAttackRules)(attackIn(inputs),
                                                                                  files);
  }

  Gain gain_;
  std::unique_ptr<Rules> without_;
  int cost_ = 0;
  double before_ = 0;
  bool neverFalls_ = false;  ///< Even without the card.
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
