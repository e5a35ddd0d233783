#pragma once

#include "oddsmith/study/answer.hpp"

// What an answer needs of a game that has choices, besides its best play.
namespace oddsmith {

/// Has a program that is best played measure its goal too, for `requireBestValue`.
void measureGoal(Program& program);
inline constexpr std::string_view goalMeasure = "(goal)";

/// The play was found backwards and has been run forwards. Throws a `std::logic_error` unless the
/// two agree.
void requireBestValue(const Program& program, const Distributions& distributions);

/// What best play gains over the rules of thumb, if the game has them.
std::vector<Section> gainOverSimplePlay(const Rules& rules, const Program& best,
                                        const JobControl& control);

/// Gives an answer its strategy or its advice, and the goal as its figure.
void addStrategy(Answer& answer, const Rules& rules, const AnswerOptions& options,
                 const JobControl& control);

}  // namespace oddsmith
