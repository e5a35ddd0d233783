#include "oddsmith/engines/policy/strategy.hpp"

#include "oddsmith/engines/policy/boxes.hpp"
#include "oddsmith/engines/policy/decision_diagram.hpp"
#include "oddsmith/engines/policy/situations.hpp"

namespace oddsmith::policy {
namespace {

using exact::Column;

/// The rows that agree in some columns, taken together.
struct Group {
  int row;  ///< The most visited.
  double visits = 0;
  double loss = 0;  ///< Times the visits.
};

class PlaybookWriter {
 public:
  PlaybookWriter(const SolvedGame& game, const Situations& situations,
                 const std::vector<double>& visits)
      : game_(game), situations_(situations), visits_(visits) {}

  std::vector<Group> groupsBy(std::vector<const Column*> columns, const auto& lossAt) const {
    columns.push_back(&situations_.decisions);
    const Column ids = exact::rowIds(columns);
    std::vector<Group> groups;
    for (int row = 0; row < ids.size(); ++row) {
      if (ids[row] == std::ssize(groups)) groups.push_back({row});
      Group& group = groups[static_cast<std::size_t>(ids[row])];
      if (visitsAt(row) == 0) continue;
      if (visitsAt(row) > visitsAt(group.row)) group.row = row;
      group.visits += visitsAt(row);
      group.loss += visitsAt(row) * lossAt(row);
    }
    return groups;
  }

  Playbook write() {
    Playbook book{situations_.choice->info};
    Strings counters;
    for (const Situations::Variable& each : situations_.variables) {
      if (each.display->isCounter) counters.push_back(each.display->name + ' ' + each.textAt(0));
    }
    if (!counters.empty()) book.passes = {joined(counters, ", ")};

    const std::vector<const Column*> all = situations_.codes();
    book.dependsOnMore = !determine(all, situations_.decisions);
    for (const std::size_t i : neededFor(situations_.decisions, all)) {
      book.variables.push_back(situations_.variables[i].display->name);
      columns_.push_back(all[i]);
      std::vector<int> values(all[i]->begin(), all[i]->end());
      std::ranges::sort(values);
      values.erase(std::unique(values.begin(), values.end()), values.end());
      axes_.push_back({&situations_.variables[i], std::move(values)});
    }

    const std::vector<Group> groups =
        groupsBy(columns_, [&](int row) { return lossOfNextBest(row); });
    book.rules = rulesOf(groups, book.dependsOnMore);
    book.mistakes = mistakes();
    if (axes_.size() == 2 && std::ranges::all_of(axes_, &Axis::isOrdered) && !book.dependsOnMore)
      book.grid = gridOf(groups);
    return book;
  }

 private:
  struct Axis {
    const Situations::Variable* variable;
    std::vector<int> values;  ///< Its codes, from the lowest up.

    bool isOrdered() const { return variable->display->kind == Display::Kind::Number; }
    std::int64_t rankAt(int row) const {
      return std::ranges::lower_bound(values, variable->codes[row]) - values.begin();
    }

    std::string textOf(Range ranks, int row) const {
      if (!isOrdered()) return variable->textAt(row);
      const int low = values[static_cast<std::size_t>(ranks.low)];
      const int high = values[static_cast<std::size_t>(ranks.high)];
      if (low == high) return std::to_string(low);
      if (high == values.back()) return ranks.low == 0 ? "any" : fmt::format("{} or more", low);
      return ranks.low == 0 ? fmt::format("up to {}", high) : fmt::format("{} to {}", low, high);
    }
  };

  double visitsAt(int row) const {
    return visits_[static_cast<std::size_t>(situations_.nodes[row])];
  }

  double lossOfNextBest(int row) const {
    const int node = situations_.nodes[row];
    const GameGraph::Node& own = game_.graph.node(node);
    std::optional<double> least;
    for (int option = own.firstOption; option < own.firstOption + own.options; ++option) {
      const double loss =
          own.chooser * (game_.play.valueOfNode(node) - game_.play.valueOfOption(option));
      if (option != game_.play.optionAt(node)) least = std::min(least.value_or(loss), loss);
    }
    return std::max(0.0, least.value_or(0));
  }

  Box boxOf(const Group& group) const {
    Box box{{}, situations_.decisions[group.row], group.visits, group.loss, group.row};
    for (const Axis& axis : axes_)
      box.ranks.push_back({axis.rankAt(group.row), axis.rankAt(group.row)});
    return box;
  }

  Rule ruleOf(const Box& box, std::string other) const {
    Rule rule{{},
              game_.textOf(situations_.cut, box.decision),
              box.visits,
              std::move(other),
              box.loss / box.visits};
    for (std::size_t i = 0; i < axes_.size(); ++i)
      rule.conditions.push_back(axes_[i].textOf(box.ranks[i], box.row));
    return rule;
  }

  /// Only those that best play meets.
  std::vector<Rule> rulesOf(const std::vector<Group>& groups, bool overlap) const {
    std::vector<Box> boxes;
    boxes.reserve(groups.size());
    for (const Group& group : groups) boxes.push_back(boxOf(group));
    std::vector<std::int64_t> lastRanks;
    for (const Axis& axis : axes_)
      lastRanks.push_back(axis.isOrdered() && !overlap ? std::ssize(axis.values) - 1 : -1);
    boxes = merged(std::move(boxes), lastRanks);
    std::erase_if(boxes, [](const Box& box) { return box.visits == 0; });
    // As floats, so that rounding does not order those that are met equally often.
    std::ranges::stable_sort(boxes, std::greater{},
                             [](const Box& box) { return static_cast<float>(box.visits); });

    std::vector<Rule> rules;
    for (const Box& box : boxes) {
      const std::vector<RatedOption> options = game_.optionsAt(situations_.nodes[box.row]);
      rules.push_back(ruleOf(box, options.size() > 1 ? options[1].text : ""));
    }
    return rules;
  }

  std::vector<Rule> mistakes() const {
    constexpr std::size_t mostListed = 3;
    constexpr double rounding = 1e-9;
    if (situations_.usual.empty()) return {};
    const Display& display = situations_.choice->info->display;
    const auto usualAt = [&](int row) {
      std::vector<int> parts;
      for (const Column& part : situations_.usual) parts.push_back(part[row]);
      return display.textOf(parts);
    };
    std::vector<const Column*> columns = columns_;
    for (const Column& part : situations_.usual) columns.push_back(&part);
    std::vector<Group> groups = groupsBy(columns, [&](int row) {
      const std::vector<RatedOption> options = game_.optionsAt(situations_.nodes[row]);
      const auto usual = std::ranges::find(options, usualAt(row), &RatedOption::text);
      return usual == options.end() ? 0 : usual->loss;
    });
    std::erase_if(groups, [](const Group& each) { return each.loss <= rounding * each.visits; });
    std::ranges::stable_sort(groups, std::greater{},
                             [](const Group& each) { return static_cast<float>(each.loss); });
    std::vector<Rule> worst;
    for (const Group& group : std::span(groups).first(std::min(groups.size(), mostListed)))
      worst.push_back(ruleOf(boxOf(group), usualAt(group.row)));
    return worst;
  }

  std::optional<Playbook::Grid> gridOf(const std::vector<Group>& groups) const {
    constexpr std::size_t largestGrid = 40'000;
    const std::size_t width = axes_[1].values.size();
    if (axes_[0].values.size() * width > largestGrid) return std::nullopt;
    Playbook::Grid grid{
        {axes_[0].values, axes_[1].values}, {}, std::vector(axes_[0].values.size() * width, -1)};
    for (const Group& group : groups) {
      const std::string option = game_.textOf(situations_.cut, situations_.decisions[group.row]);
      addOnce(grid.options, option);
      const auto cell =
          axes_[0].rankAt(group.row) * std::ssize(axes_[1].values) + axes_[1].rankAt(group.row);
      grid.cells[static_cast<std::size_t>(cell)] =
          static_cast<int>(std::ranges::find(grid.options, option) - grid.options.begin());
    }
    return grid;
  }

  const SolvedGame& game_;
  const Situations& situations_;
  const std::vector<double>& visits_;
  std::vector<Axis> axes_;              ///< The variables that the play depends on,
  std::vector<const Column*> columns_;  ///< and their codes.
};

/// Passes of a `for` that are played alike share a playbook.
bool absorbs(Playbook& book, const Playbook& next) {
  if (book.choice->title() != next.choice->title() ||
      book.choice->isOpponents != next.choice->isOpponents || book.variables != next.variables ||
      book.rules.size() != next.rules.size() || book.passes.empty())
    return false;
  std::vector<Rule> both = book.rules;
  for (const Rule& rule : next.rules) {
    const auto same = std::ranges::find(both, rule.conditions, &Rule::conditions);
    if (same == both.end() || same->option != rule.option) return false;
    same->loss = std::lerp(same->loss, rule.loss, rule.timesMet / (same->timesMet + rule.timesMet));
    same->timesMet += rule.timesMet;
  }
  book.rules = std::move(both);
  book.passes.insert(book.passes.end(), next.passes.begin(), next.passes.end());
  if (book.mistakes.empty()) book.mistakes = next.mistakes;
  return true;
}

}  // namespace

Strategy strategyOf(const Program& program, const JobControl& control) {
  const std::shared_ptr<const SolvedGame> game = solvedForAdvice(program, {}, control);
  const auto visits = std::make_shared<const std::vector<double>>(game->play.visits());
  Strategy strategy{game->goal, game->value(), game->valuesLeaveOutThePast()};
  for (const std::size_t cut : game->choices()) {
    control.throwIfStopped();
    const Situations situations(*game, cut);
    if (situations.rows() == 0) continue;
    for (const auto& each : situations.variables) addOnce(strategy.variables, each.display->name);
    Playbook book = PlaybookWriter(*game, situations, *visits).write();
    if (strategy.playbooks.empty() || !absorbs(strategy.playbooks.back(), book))
      strategy.playbooks.push_back(std::move(book));
  }

  strategy.forEachSituation = [game, visits](const auto& sink) {
    for (const std::size_t cut : game->choices()) {
      const Situations all(*game, cut);
      if (all.rows() == 0) continue;
      std::vector<Group> groups =
          PlaybookWriter(*game, all, *visits).groupsBy(all.codes(), [](int) { return 0; });
      std::ranges::stable_sort(
          groups, [&](const Group& a, const Group& b) { return all.comesBefore(a.row, b.row); });
      for (const Group& group : groups) {
        const std::vector<RatedOption> options = game->optionsAt(all.nodes[group.row]);
        Situation row{all.choice->info.get(), {}, options[0], std::nullopt, group.visits};
        if (options.size() > 1) row.nextBest = options[1];
        for (const auto& each : all.variables)
          row.variables[each.display->name] = each.textAt(group.row);
        sink(row);
      }
    }
  };
  return strategy;
}

}  // namespace oddsmith::policy
