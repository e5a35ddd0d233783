#pragma once

#include <optional>

#include "oddsmith/support/text.hpp"

namespace oddsmith {

struct MeasureSpec {
  enum class Role : std::uint8_t {
    Charted,   ///< The text report draws it.
    Listed,    ///< The text report gives it a line.
    Optional,  ///< Left out of reports where it is always 0.
    Tabled,    ///< It is shown in the table of a `Description`. A scenario may lack it.
  };

  std::string name;
  std::string help;
  Role role = Role::Listed;
  Strings outcomes;       ///< If the measure is a named outcome: the name of each value.
  bool isInHelp = true;   ///< One of a numbered row stands for the others.
  bool isCostly = false;  ///< To solve. An exact answer may leave it out, unless it is asked for.

  /// A value's number, or the name of its outcome.
  std::string nameOf(std::int64_t value) const;
  std::optional<std::int64_t> valueOf(std::string_view text) const;
};

}  // namespace oddsmith
