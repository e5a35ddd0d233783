#include <fmt/format.h>

#include "oddsmith/games/catalog.hpp"
#include "oddsmith/games/d20/grid.hpp"
#include "oddsmith/games/d20/inputs.hpp"
#include "oddsmith/games/d20/turn.hpp"
#include "oddsmith/model/input_types.hpp"

namespace oddsmith::d20 {
namespace {

enum Ending : std::int64_t { Arrived, Sentinel, Trap, Down };

constexpr std::size_t mostOfAKind = 50;

Input squareInput() {
  return {"at",
          types::notation("X,Y", "a square, such as 3,-1",
                          [](std::string_view text) { return Square::parse(text).text(); }),
          Input::required, "its square"};
}

InputTable enemyInputs() {
  return InputTable{squareInput(), {"reach", types::integer(1, 100), "1", "in squares"}} +
         requiring(only(attackerInputs(), {"attack-bonus", "damage", "crit-damage", "once-damage",
                                           "miss-damage", "attacker-condition"}),
                   "damage") +
         InputTable{types::flagInput("sentinel", "its hit ends the move"),
                    types::flagInput("ignores-disengage", "attacks a disengaging mover too")};
}

InputTable trapInputs() {
  InputTable table = InputTable{squareInput()} + hazardInputs();
  table.push_back(
      {"halts", types::choice({"never", "on-fail", "always"}), "on-fail", "when it ends the move"});
  return requiring(table, "dc");
}

const InputTable& moverInputs() {
  const auto canonical = [](std::string_view text) {
    Strings squares;
    for (const Square square : parsePath(text)) squares.push_back(square.text());
    return joined(squares, " ");
  };
  static const InputTable table =
      InputTable{
          {"path",
           types::notation("SQUARES",
                           fmt::format("up to {} squares, such as '0,0 1,0 2,1'", maxPathSquares),
                           canonical),
           Input::required, "squares x,y, the start first, each next to the last"}} +
      bodyInputs() +
      conditionInputs({{Part::Target, {.attack = AttackType::Opportunity}},
                       {Part::Roller, {.trigger = "trap", .ability = "dex"}}}) +
      resistanceInputs() + saverInputs();
  return table;
}

/// The first step, counted from 1, for which `happens(from, to)`; 0 if there is none.
std::size_t firstStep(const std::vector<Square>& path, auto happens) {
  const auto from = std::ranges::adjacent_find(path, happens);
  return from == path.end() ? 0 : static_cast<std::size_t>(from - path.begin()) + 1;
}

struct Enemy {
  std::size_t step;
  Square at;
  Turn turn;  ///< Of its one attack.
  bool isSentinel;
};

struct Snare {
  enum class Halts : std::uint8_t { Never, OnFail, Always };

  std::size_t step;
  Save save;
  Halts halts;
};

/// How far a move has come.
struct Journey {
  Value ending = Arrived;
  Value damage;

  Value isMoving() const { return ending == Arrived; }
};

class MoveRules : public Rules {
 public:
  explicit MoveRules(const Inputs& inputs)
      : inputs_(inputs),
        path_(parsePath(inputs.text("path"))),
        mover_(Target::of(inputs)),
        hp_(inputs.optionalNumber("hp")) {
    const Conditions conditions = conditionsOf(inputs);
    for (const Inputs& enemy : inputs.groups("enemy")) {
      const Square at = Square::parse(enemy.text("at"));
      const auto leavesReach = [at, reach = enemy.number("reach")](Square from, Square to) {
        return distance(at, from) <= reach && distance(at, to) > reach;
      };
      const std::size_t step = firstStep(path_, leavesReach);
      const Occasion occasion{.attack = AttackType::Opportunity,
                              .isDistant = step != 0 && distance(at, path_[step - 1]) > 1,
                              .ignoresDisengage = enemy.flag("ignores-disengage")};
      enemies_.push_back(
          {step, at,
           Turn::of(enemy, conditionsOf(enemy, "attacker-condition"), conditions, occasion),
           enemy.flag("sentinel")});
      enemies_.back().turn.requireTyped(mover_);
    }
    for (const Inputs& trap : inputs.groups("trap")) {
      const auto enters = [at = Square::parse(trap.text("at"))](Square /*from*/, Square to) {
        return to == at;
      };
      traps_.push_back({firstStep(path_, enters), Save(trap, inputs, "trap", trap.number("dc")),
                        trap.choice<Snare::Halts>("halts")});
    }
  }

  Description describe() const override {
    const std::string route =
        fmt::format("{} from {} to {}", counted(std::ssize(path_) - 1, "step"),
                    path_.front().text(), path_.back().text());
    Description description{
        .summary = {"Move: " + inWords(inputs_, without(moverInputs(), {"path"}), route)}};
    const auto add = [&](const std::string& name, const Inputs& danger, std::size_t step,
                         const Modifiers& modifiers) {
      description.summary.push_back(fmt::format("{}: {}", name, inWords(danger, danger.table())));
      if (step != 0) {
        description.sections.push_back(
            modifiers.section(fmt::format("{}, at step {}", name, step)));
      } else {
        description.notes.push_back(
            fmt::format("{} has no effect: no step of the path sets it off", lowerCase(name)));
      }
    };
    for (std::size_t i = 0; const Inputs& enemy : inputs_.groups("enemy")) {
      add(fmt::format("Enemy {}", i + 1), enemy, enemies_[i].step,
          enemies_[i].turn.strikes.front().attacker.modifiers);
      ++i;
    }
    for (std::size_t i = 0; const Inputs& trap : inputs_.groups("trap")) {
      add(fmt::format("Trap {}", i + 1), trap, traps_[i].step, traps_[i].save.modifiers);
      ++i;
    }
    std::vector<const dice::Expression*> damage;
    for (const Enemy& enemy : enemies_)
      std::ranges::copy(enemy.turn.damage(), std::back_inserter(damage));
    for (const Snare& trap : traps_) damage.push_back(&trap.save.damage);
    NoEffectNotes unused(inputs_, description.notes);
    mover_.resistances.noteUnused(description.notes, unused, damage);
    return description;
  }

  void play(Recorder& trial, const Solver& /*solver*/) const override {
    Journey journey;
    Value steps;
    for (std::size_t step = 1; step < path_.size(); ++step) {
      trial.say(journey.isMoving(), "# Step {}, to {}", {std::to_string(step), path_[step].text()});
      for (const Enemy& enemy : enemies_) {
        if (enemy.step == step) provoke(trial, journey, enemy);
      }
      steps += journey.isMoving();
      for (const Snare& trap : traps_) {
        if (trap.step == step) spring(trial, journey, trap);
      }
    }
    trial.measure("ending", journey.ending);
    trial.measure("steps", steps);
    trial.measure("damage", journey.damage);
  }

 private:
  void provoke(Recorder& trial, Journey& journey, const Enemy& enemy) const {
    trial.say(journey.isMoving(), "The mover leaves the reach of the enemy at {}.",
              {enemy.at.text()});
    enemy.turn.play([&](const Attacker& attacker, const OnceATurn& once) {
      const Blow blow = trial.narratingIf(
          journey.isMoving(), [&] { return attackUndefended(trial, attacker, mover_, once); });
      suffer(trial, journey, blow.damage,
             select(blow.landed && enemy.isSentinel, Sentinel, Arrived));
      return blow;
    });
  }

  void spring(Recorder& trial, Journey& journey, const Snare& trap) const {
    trial.say(journey.isMoving(), "A trap fires.");
    const SaveResult save =
        trial.narratingIf(journey.isMoving(), [&] { return trap.save.roll(trial); });
    const Value halts = trap.halts == Snare::Halts::OnFail
                            ? !save.saved
                            : Value(trap.halts == Snare::Halts::Always);
    suffer(trial, journey, save.damage, select(halts, Trap, Arrived));
  }

  /// `ending` is `Arrived` if this does not stop the mover.
  void suffer(Recorder& trial, Journey& journey, Value damage, Value ending) const {
    const Value wasMoving = journey.isMoving();
    journey.damage += select(wasMoving, damage, 0);
    journey.ending = select(wasMoving, ending, journey.ending);
    if (hp_) journey.ending = select(journey.damage >= *hp_, Down, journey.ending);
    trial.say(wasMoving && !journey.isMoving(),
              "The move ends: {|a Sentinel has hit|the trap halts it|the mover is down}.",
              {journey.ending});
  }

  Inputs inputs_;
  std::vector<Square> path_;
  Target mover_;
  std::optional<int> hp_;
  std::vector<Enemy> enemies_;
  std::vector<Snare> traps_;
};

}  // namespace

Model moveModel() {
  using enum MeasureSpec::Role;
  const MeasureSpec ending{"ending",
                           "arrived, sentinel, trap or down",
                           Charted,
                           {"arrived", "sentinel", "trap", "down"}};
  const InputTable dangers{
      {"enemy", types::groups(enemyInputs(), mostOfAKind), "",
       "makes an opportunity attack when its reach is left"},
      {"trap", types::groups(trapInputs(), mostOfAKind), "", "fires when its square is entered"}};
  return {.name = "d20-move",
          .summary = "a move past opportunity attacks and traps",
          .inputs = sections({{"Mover", moverInputs()}, {"Dangers", dangers}}),
          .measures = {ending, {"damage", "damage taken", Charted}, {"steps", "squares entered"}},
          .headline = Statistic::chanceOf(ending, Relation::Equal, {Arrived}),
          .read = readAs<MoveRules>,
          .labels = {.measures = {{"damage", "damage taken"}, {"steps", "squares entered"}},
                     .events = {{"ending=arrived", "the mover arrives"},
                                {"ending=sentinel", "a sentinel stops it"},
                                {"ending=trap", "a trap stops it"},
                                {"ending=down", "it falls"}},
                     .inputs = labelsOfInputs()}};
}

}  // namespace oddsmith::d20
