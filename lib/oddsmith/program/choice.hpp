#pragma once

#include <cstdint>
#include <span>

#include "oddsmith/support/diagnostic.hpp"
#include "oddsmith/support/text.hpp"

namespace oddsmith {

/// How to show a choice or a variable to the user.
struct Display {
  enum class Kind : std::uint8_t {
    Number,
    Word,  ///< One number: a position among the labels.
    Dice,  ///< A count for each label.
  };

  std::string name;
  Kind kind = Kind::Number;
  Strings labels{};
  bool isCounter = false;  ///< It tells the passes of an unrolled loop apart.

  std::string textOf(std::span<const int> values) const;

  /// The other way round. Throws an `InputError` that says what it could be.
  std::vector<int> valuesIn(std::string_view text) const;
};

/// All that there is to say about a choice, apart from its options.
struct ChoiceInfo {
  Display display;
  bool isOpponents = false;
  std::string help{};
  std::optional<Span> span{};  ///< If it is in a user's file.

  /// "again (line 12)"
  std::string title() const;
  Diagnostic diagnostic(std::string message) const {
    return {.message = std::move(message), .span = span};
  }
};

/// What best play is for.
struct GoalInfo {
  std::string statistic;
  bool isHighest = true;
  bool isProbability = false;

  std::string text() const { return (isHighest ? "highest " : "lowest ") + statistic; }
  std::string valueText(double value) const;
};

}  // namespace oddsmith
