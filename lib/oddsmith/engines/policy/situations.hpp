#pragma once

#include "oddsmith/engines/policy/solved_game.hpp"

namespace oddsmith::policy {

/// The states in which someone makes one choice, a row for each, by the user's own variables.
struct Situations {
  struct Variable {
    const Display* display;
    std::vector<exact::Column> parts;
    exact::Column codes;  ///< Equal where all its parts are. A number is its own code.

    std::vector<int> valuesAt(Eigen::Index row) const;
    std::string textAt(Eigen::Index row) const { return display->textOf(valuesAt(row)); }
  };

  Situations(const SolvedGame& game, std::size_t at);

  Eigen::Index rows() const { return nodes.size(); }
  std::vector<const exact::Column*> codes() const;
  bool comesBefore(int row, int other) const;

  std::size_t cut;
  const Choose* choice;
  exact::Column nodes;
  exact::Column decisions;           ///< Those that are taken.
  std::vector<Variable> variables;   ///< Those that say something about the state; dice come last.
  std::vector<exact::Column> usual;  ///< The parts of the rule of thumb's option, if that is known.
};

/// Solves a program that was recorded for advice. Where its variables turn out not to tell its
/// states apart, or to lack a pool that is `wanted` by name, it tries again with more of them.
std::shared_ptr<const SolvedGame> solvedForAdvice(const Program& program, const Strings& wanted,
                                                  const JobControl& control);

}  // namespace oddsmith::policy
