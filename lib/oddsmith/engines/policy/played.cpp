#include "oddsmith/engines/policy/played.hpp"

#include "oddsmith/engines/policy/decision_diagram.hpp"
#include "oddsmith/engines/policy/goal_program.hpp"
#include "oddsmith/engines/policy/solved_game.hpp"
#include "oddsmith/program/verify.hpp"

namespace oddsmith::policy {
namespace {

std::string explanationAt(SolvedGame& game, std::size_t cut, const std::vector<int>& state) {
  constexpr std::size_t mostListed = 6;
  GameGraph::Place& place = game.graph.places[cut];
  std::vector<exact::Column> columns;
  columns.reserve(state.size());
  for (const int value : state) columns.emplace_back(exact::Column::Constant(1, value));
  const auto id = static_cast<std::size_t>(place.states.idsOf(columns, 1)[0]);
  const std::vector<RatedOption> options = game.optionsAt(place.nodes.at(id));

  const ChoiceInfo& info = *game.choiceAt(cut).info;
  const std::string chosen =
      fmt::format("{} {}: {}", info.isOpponents ? "The opponent chooses" : "Choose",
                  info.display.name, options.front().text);
  if (options.size() == 1) return chosen + ", the only option.";
  Strings rated;
  for (const RatedOption& each : std::span(options).first(std::min(options.size(), mostListed)))
    rated.push_back(fmt::format("{} gives {}", each.text, game.goal.valueText(each.value)));
  if (options.size() > mostListed)
    rated.push_back(fmt::format("{} more options", options.size() - mostListed));
  return fmt::format("{}. For {}{}, {}.", chosen, game.goal.statistic,
                     game.valuesLeaveOutThePast() ? " from here on" : "", joined(rated, "; "));
}

class ChoiceReplacer {
 public:
  ChoiceReplacer(Program& program, std::shared_ptr<SolvedGame> game, bool explained)
      : builder_(program), game_(std::move(game)), explained_(explained) {
    for (const std::size_t cut : game_->choices()) cuts_[game_->choiceAt(cut).info.get()] = cut;
  }

  void replaceIn(Block& block) {
    Block replaced;
    for (Instruction& instruction : block) {
      if (auto* loop = std::get_if<Loop>(&instruction)) replaceIn(loop->body);
      if (const auto* choose = std::get_if<Choose>(&instruction)) {
        addLookUps(*choose, replaced);
      } else {
        replaced.push_back(std::move(instruction));
      }
    }
    block = std::move(replaced);
  }

 private:
  void addLookUps(const Choose& choose, Block& block) {
    const std::size_t cut = cuts_.at(choose.info.get());
    const GameGraph::Place& place = game_->graph.places[cut];
    std::vector<int> states;  // Only those that best play comes to need an answer.
    std::vector<int> decisions;
    for (int state = 0; const int node : place.nodes) {
      if (game_->play.reaches(node) && game_->graph.node(node).chooser != 0) {
        states.push_back(state);
        decisions.push_back(game_->graph.option(game_->play.optionAt(node)).decision);
      }
      ++state;
    }

    const std::vector<exact::Column> columns = place.states.valuesOf(states);
    const auto diagramOf = [&](const exact::Column& target) {
      return states.empty() ? builder_.zero()
                            : addDiagram(builder_, block, place.states.registers(), columns, target,
                                         game_->budget);
    };
    // A choice of dice looks up which handful it is, and then each face's count in that.
    const bool hasOnePart = choose.parts.size() == 1 || states.empty();
    const Register decision = hasOnePart ? builder_.zero() : diagramOf(exact::columnOf(decisions));
    if (!hasOnePart)
      decisions = exact::idsFrom(0, static_cast<Eigen::Index>(builder_.rangeOf(decision).high + 1));
    for (std::size_t i = 0; i < choose.parts.size(); ++i) {
      const Register result = choose.parts[i].result;
      const Range range = builder_.rangeOf(result);
      if (range.isSingle()) continue;
      const exact::Column above =
          place.decisions.valuesOf(i, decisions) - static_cast<int>(range.low);
      const Register found = hasOnePart ? diagramOf(above)
                                        : addLookUp(builder_, block, {decision},
                                                    {static_cast<std::uint32_t>(above.size())},
                                                    {above.begin(), above.end()});
      const Register ifReached = builder_.compute(block, Operator::Multiply, found, choose.reached);
      block.emplace_back(Compute{
          Operator::Add, result, {ifReached, builder_.constant(range.low), builder_.zero()}});
    }

    if (!explained_) return;
    const auto tell = [game = game_, cut](const std::vector<int>& state) {
      return explanationAt(*game, cut, state);
    };
    block.emplace_back(
        Narrate{choose.reached, "{}", {Narrate::Computed{place.states.registers(), tell}}});
  }

  Builder builder_;
  std::shared_ptr<SolvedGame> game_;
  bool explained_;
  std::map<const ChoiceInfo*, std::size_t> cuts_;
};

}  // namespace

Program bestPlayed(Program program, bool explained, const JobControl& control) {
  const std::shared_ptr<SolvedGame> game = SolvedGame::of(program, control);
  hoistAboveChoices(program.instructions);  // As in the game, whose states name these registers.
  ChoiceReplacer(program, game, explained).replaceIn(program.instructions);
  program.bestValue = game->value();
  verify(program);
  return program;
}

}  // namespace oddsmith::policy
