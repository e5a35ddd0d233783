#pragma once

#include <functional>
#include <map>

#include "oddsmith/program/program.hpp"
#include "oddsmith/support/job_control.hpp"

namespace oddsmith::policy {

struct RatedOption {
  std::string text;
  double value;  ///< Of the goal, if it is taken and all play best after it.
  double loss;   ///< To its chooser, against the best option.
};

/// What to choose in some situations.
struct Rule {
  Strings conditions;  ///< For each variable of its playbook: "3", "up to 19", "any".
  std::string option;
  double timesMet = 0;  ///< In one game, on average.
  std::string other{};  ///< The next best option, or in a mistake the one that is usually taken.
  double loss = 0;      ///< Of that, on average.
};

/// The play at one choice, for a person to follow.
struct Playbook {
  /// If it depends on just two numbers: the option for each pair that can occur.
  struct Grid {
    std::array<std::vector<int>, 2> values;  ///< Down, and across.
    Strings options;
    std::vector<int> cells;  ///< Row by row; -1 where there is no such situation.
  };

  std::shared_ptr<const ChoiceInfo> choice;
  Strings passes{};              ///< Of unrolled loops, in which it holds: "throw 1".
  Strings variables{};           ///< That the play depends on.
  bool dependsOnMore = false;    ///< On a value that has no name, too.
  std::vector<Rule> rules{};     ///< The most often met first.
  std::vector<Rule> mistakes{};  ///< Where `usually` loses most.
  std::optional<Grid> grid{};
};

/// One row of the whole table.
struct Situation {
  const ChoiceInfo* choice;
  std::map<std::string, std::string> variables;
  RatedOption best;
  std::optional<RatedOption> nextBest;
  double timesMet;
};

struct Advice {
  std::shared_ptr<const ChoiceInfo> choice;
  std::vector<RatedOption> options;  ///< From the best down.
  Strings notes;

  /// For each choice of the game, the variables of one situation in which it is made.
  std::vector<std::vector<std::pair<std::string, std::string>>> examples{};
};

/// A game's best play, in its own words.
struct Strategy {
  GoalInfo goal;
  double value = 0;
  bool valuesLeaveOutThePast = false;  ///< An option's value is only what is still to be earned.

  // Either the play everywhere,
  std::vector<Playbook> playbooks{};
  Strings variables{};  ///< Of all the situations.
  std::function<void(const std::function<void(const Situation&)>&)> forEachSituation{};

  // or in one situation.
  std::optional<Advice> advice{};
};

/// Both take a program that was recorded for advice, and has choices.
Strategy strategyOf(const Program& program, const JobControl& control);

/// `given` has names and values, as the user typed them. With none, the advice is for an example.
Strategy adviceAt(const Program& program, const std::map<std::string, std::string>& given,
                  const JobControl& control);

}  // namespace oddsmith::policy
