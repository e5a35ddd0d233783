#pragma once

#include <string>

#include "oddsmith/analysis/answer.hpp"
#include "oddsmith/report/layout.hpp"

namespace oddsmith {

/// The scenario in the game's words, a paragraph for each side.
std::string summaryText(const Scenario& scenario);

/// The report on one scenario.
std::string answerText(const Answer& answer, const Style& style);

}  // namespace oddsmith
