#pragma once

#include "oddsmith/study/study.hpp"

/// Putting a study's answers in order.
namespace oddsmith {

/// Puts the alternatives of each lineup that has them in order, by the sum of their headlines.
void rankRows(std::vector<Answer>& answers);

/// All but the first, from the best headline on.
void rankVariants(Study& study);

/// By their headlines; or if they are shown as a matrix, its rows and columns by their means.
void sortAnswers(Study& study);

}  // namespace oddsmith
