#include <fmt/format.h>

#include <map>

#include "oddsmith/games/d20/attack.hpp"
#include "oddsmith/games/d20/grid.hpp"
#include "oddsmith/games/d20/inputs.hpp"
#include "oddsmith/games/d20/models.hpp"
#include "oddsmith/games/d20/save.hpp"
#include "oddsmith/scenario/kinds.hpp"

namespace oddsmith::d20 {
namespace {

enum Ending : std::int64_t { Arrived, Sentinel, Trap, Down };

constexpr std::size_t mostOfAKind = 50;

Input squareInput() {
  return {"at",
          kinds::notation("X,Y", "a square, such as 3,-1",
                          [](std::string_view text) { return Square::parse(text).text(); }),
          Input::required, "its square"};
}

InputTable enemyInputs() {
  return InputTable{squareInput(), {"reach", kinds::integer(1, 100), "1", "in squares"}} +
         only(attackerInputs(), {"attack-bonus", "damage"}) +
         InputTable{kinds::flagInput("sentinel", "its hit ends the move"),
                    kinds::flagInput("ignores-disengage", "attacks a disengaging mover too")};
}

InputTable trapInputs() {
  InputTable table = InputTable{squareInput()} + hazardInputs();
  table.push_back(
      {"halts", kinds::choice({"never", "on-fail", "always"}), "on-fail", "when it ends the move"});
  return requiring(table, "dc");
}

const InputTable& moverInputs() {
  const auto canonical = [](std::string_view text) {
    Words squares;
    for (const Square square : parsePath(text)) squares.push_back(square.text());
    return joined(squares, " ");
  };
  static const InputTable table =
      InputTable{
          {"path",
           kinds::notation("SQUARES",
                           fmt::format("up to {} squares, such as '0,0 1,0 2,1'", maxPathSquares),
                           canonical),
           Input::required, "squares x,y, the start first, each next to the last"}} +
      bodyInputs() +
      conditionInputs({{.attack = AttackType::Opportunity},
                       {.trigger = Trigger::Trap, .ability = Ability::Dex}}) +
      resistanceInputs() + saverInputs();
  return table;
}

Attacker attackerOf(const Inputs& enemy, const Inputs& mover) {
  return Attacker::of(
      enemy, mover,
      {.attack = AttackType::Opportunity, .ignoresDisengage = enemy.flag("ignores-disengage")});
}

/// The first step, counted from 1, for which `happens(from, to)`; 0 if there is none.
std::size_t firstStep(const std::vector<Square>& path, auto happens) {
  const auto from = std::ranges::adjacent_find(path, happens);
  return from == path.end() ? 0 : static_cast<std::size_t>(from - path.begin()) + 1;
}

std::size_t stepLeaving(const std::vector<Square>& path, const Inputs& enemy) {
  const auto inReach = [at = Square::parse(enemy.text("at")), reach = enemy.number("reach")](
                           Square square) { return distance(at, square) <= reach; };
  return firstStep(path, [&](Square from, Square to) { return inReach(from) && !inReach(to); });
}

std::size_t stepEntering(const std::vector<Square>& path, const Inputs& trap) {
  return firstStep(
      path, [at = Square::parse(trap.text("at"))](Square /*from*/, Square to) { return to == at; });
}

Briefing describeMove(const Inputs& inputs) {
  const std::vector<Square> path = parsePath(inputs.text("path"));
  const std::string route = fmt::format("{} from {} to {}", counted(std::ssize(path) - 1, "step"),
                                        path.front().text(), path.back().text());
  Briefing briefing{
      .summary = {"Move: " + inWords(inputs, without(moverInputs(), {"path"}), route)}};
  const auto add = [&](const std::string& name, const Inputs& danger, std::size_t step,
                       const Modifiers& modifiers) {
    briefing.summary.push_back(fmt::format("{}: {}", name, inWords(danger, danger.table())));
    if (step != 0)
      briefing.sections.push_back(modifiers.section(fmt::format("{}, at step {}", name, step)));
    if (step == 0)
      briefing.notes.push_back(
          fmt::format("{} has no effect: no step of the path sets it off", lowerCase(name)));
  };
  int number = 0;
  for (const Inputs& enemy : inputs.groups("enemy")) {
    add(fmt::format("Enemy {}", ++number), enemy, stepLeaving(path, enemy),
        attackerOf(enemy, inputs).modifiers);
  }
  number = 0;
  for (const Inputs& trap : inputs.groups("trap")) {
    add(fmt::format("Trap {}", ++number), trap, stepEntering(path, trap),
        Save{trap, inputs, Trigger::Trap}.modifiers());
  }
  return briefing;
}

class Move {
 public:
  Move(Recorder& trial, const Inputs& mover) : trial_(trial), mover_(mover) {}

  void play() {
    const std::vector<Square> path = parsePath(mover_.text("path"));
    std::multimap<std::size_t, Inputs> enemies;
    std::multimap<std::size_t, Inputs> traps;
    for (const Inputs& enemy : mover_.groups("enemy"))
      enemies.emplace(stepLeaving(path, enemy), enemy);
    for (const Inputs& trap : mover_.groups("trap")) traps.emplace(stepEntering(path, trap), trap);

    Value steps;
    for (std::size_t step = 1; step < path.size(); ++step) {
      trial_.say(moving(), "# Step {}, to {}", {std::to_string(step), path[step].text()});
      for (auto [each, end] = enemies.equal_range(step); each != end; ++each) provoke(each->second);
      steps += moving();
      for (auto [each, end] = traps.equal_range(step); each != end; ++each) spring(each->second);
    }
    trial_.measure("ending", ending_);
    trial_.measure("steps", steps);
    trial_.measure("damage", damage_);
  }

 private:
  Value moving() const { return ending_ == Arrived; }

  void provoke(const Inputs& enemy) {
    trial_.say(moving(), "The mover leaves the reach of the enemy at {}.",
               {std::string(enemy.text("at"))});
    const Blow blow = trial_.narratingIf(moving(), [&] {
      return attackUndefended(trial_, attackerOf(enemy, mover_), Target::of(mover_));
    });
    suffer(blow.damage, select(blow.landed && enemy.flag("sentinel"), Sentinel, Arrived));
  }

  void spring(const Inputs& trap) {
    trial_.say(moving(), "A trap fires.");
    const SaveResult save = trial_.narratingIf(moving(), [&] {
      return Save{trap, mover_, Trigger::Trap}.roll(trial_);
    });
    const Value halts =
        trap.text("halts") == "on-fail" ? !save.saved : Value(trap.text("halts") == "always");
    suffer(save.damage, select(halts, Trap, Arrived));
  }

  /// `ending` is `Arrived` if this does not stop the mover.
  void suffer(Value damage, Value ending) {
    const Value wasMoving = moving();
    damage_ += select(wasMoving, damage, 0);
    ending_ = select(wasMoving, ending, ending_);
    if (mover_.given("hp")) ending_ = select(damage_ >= mover_.number("hp"), Down, ending_);
    trial_.say(wasMoving && !moving(),
               "The move ends: {|a Sentinel has hit|the trap halts it|the mover is down}.",
               {ending_});
  }

  Recorder& trial_;
  const Inputs& mover_;
  Value ending_ = Arrived;
  Value damage_;
};

}  // namespace

Model moveModel() {
  using enum MeasureSpec::Role;
  const InputTable dangers{
      {"enemy", kinds::groups(enemyInputs(), mostOfAKind), "",
       "makes an opportunity attack when its reach is left"},
      {"trap", kinds::groups(trapInputs(), mostOfAKind), "", "fires when its square is entered"}};
  return {.name = "d20-move",
          .summary = "a move past opportunity attacks and traps",
          .inputs = sections({{"Mover", moverInputs()}, {"Dangers", dangers}}),
          .measures = {{"ending",
                        "arrived, sentinel, trap or down",
                        Charted,
                        {"arrived", "sentinel", "trap", "down"}},
                       {"damage", "damage taken", Charted},
                       {"steps", "squares entered"}},
          .headline = "P(ending=arrived)",
          .examples = {"--path '0,0 1,0 2,0 3,0' --ac 15 --hp 20 --enemy 'at=0,1 attack-bonus=5 "
                       "damage=1d8+3 sentinel' --trap 'at=3,0 dc=13 damage=2d6'"},
          .describe = describeMove,
          .play = [](const Inputs& inputs, Recorder& trial, const Services& /*services*/) {
            Move(trial, inputs).play();
          }};
}

}  // namespace oddsmith::d20
