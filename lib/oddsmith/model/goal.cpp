#include "oddsmith/model/goal.hpp"

#include "oddsmith/model/model.hpp"
#include "oddsmith/support/scanner.hpp"

namespace oddsmith {
namespace {

PlayGoal readGoal(const Model& model, Scanner& scanner, const std::vector<PlayGoal>& own) {
  const bool saysHighest = acceptWord(scanner, "highest");
  const bool saysLowest = !saysHighest && acceptWord(scanner, "lowest");
  if (!saysHighest && !saysLowest && (own.empty() || scanner.sees("max") || scanner.sees("min")))
    scanner.fail("expected 'highest' or 'lowest', as in: goal highest mean(score)");
  const std::size_t start = scanner.position();
  PlayGoal goal{Statistic::read(model, scanner), !saysLowest};
  const Statistic& statistic = goal.statistic;
  if (statistic.arithmetic)
    scanner.failAt(start,
                   "a goal is one mean or probability; put the arithmetic inside it, as in "
                   "mean(dealt - taken)");
  if (statistic.function != Statistic::Function::Mean && !statistic.isProbability())
    scanner.failAt(start, "a goal is a mean or a probability, such as mean(score) or P(score>=20)");
  if (statistic.joint && statistic.joint->condition)
    scanner.failAt(start, "a goal cannot have 'given'; join the two tests with 'and'");
  for (const PlayGoal& each : own) {
    if (!saysHighest && !saysLowest && each.statistic.name == statistic.name)
      goal.isHighest = each.isHighest;
  }
  return goal;
}

}  // namespace

std::vector<PlayGoal> PlayGoal::parse(const Model& model, std::string_view text,
                                      const std::vector<PlayGoal>& own) {
  Scanner scanner(text);
  std::vector<PlayGoal> goals{readGoal(model, scanner, own)};
  scanner.accept(",");
  if (acceptWord(scanner, "then")) goals.push_back(readGoal(model, scanner, own));
  if (!scanner.atEnd())
    scanner.fail(goals.size() == 1 ? "expected the end, or ', then' and a goal that breaks ties"
                                   : "a game has two goals at most");
  return goals;
}

void PlayGoal::addTo(Recorder& trial) const { trial.aimFor(info(), statistic.valueIn(trial)); }

std::string textOf(const std::vector<PlayGoal>& goals) {
  Strings texts;
  for (const PlayGoal& each : goals) texts.push_back(each.info().text());
  return joined(texts, ", then ");
}

}  // namespace oddsmith
