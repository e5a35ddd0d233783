#pragma once

#include "oddsmith/study/answer.hpp"

/// Runs a recorded program on the engine that a question asks for.
namespace oddsmith {

/// Given a precision, runs longer and longer until it is met, and leaves the length in
/// `simulation`.
Distributions simulateAsAsked(const Program& program, Simulation& simulation,
                              std::optional<double> precision, const Statistics& statistics,
                              const JobControl& control);

/// None if it is to be simulated. `share` is of the solver's budget.
std::optional<Distributions> solveIfAsked(const Program& program, const Strings& measures,
                                          Method method, double share, const JobControl& control);

/// Adds all of these measures if each takes little work to solve, and otherwise none.
bool addIfQuick(Distributions& solved, const Program& program, const Strings& measures,
                double share, const JobControl& control);

}  // namespace oddsmith
