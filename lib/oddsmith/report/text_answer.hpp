#pragma once

#include <string>

#include "oddsmith/analysis/answer.hpp"
#include "oddsmith/report/layout.hpp"

namespace oddsmith {

/// The scenario's name, if it has one, and its inputs in the game's words.
std::string headingText(const Scenario& scenario, const Style& style);

/// The report on one scenario.
std::string answerText(const Answer& answer, const Style& style);

}  // namespace oddsmith
