#pragma once

#include "oddsmith/games/legion/cards/unit.hpp"
#include "oddsmith/model/model.hpp"

/// What the questions about many attacks at once have in common.
namespace oddsmith::legion {

/// An army list, which is `mine` or `theirs`, and the state of its units.
InputTable listInputs(const std::string& name, const std::string& whose);

/// These, with the inputs of an attack that mean the same for every pair of units.
InputTable lineupInputs(const std::string& heading, const InputTable& own);

/// Those of a pair's inputs that are its attack's.
Inputs attackIn(const Inputs& inputs);

/// Said for a whole lineup, it is said once.
void requireRange(const Inputs& inputs);

/// The distinct units of a list, or else the one that `role` names.
Lineup::Side sideOf(const Inputs& inputs, Files& files, const std::string& list,
                    const std::string& role, Strings& notes);

/// The model of an attack, with the measures that it has when it is repeated.
Model lineupModel();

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

}  // namespace oddsmith::legion
