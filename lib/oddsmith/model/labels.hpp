#pragma once

#include <map>
#include <string>

namespace oddsmith {

/// What a player calls a model's things, where their names do not say it. Labels are in lower case.
struct Labels {
  using Names = std::map<std::string, std::string, std::less<>>;

  /// A measure that people read in a larger unit than it is counted in.
  struct Unit {
    std::string measure;
    std::string counted, shown;  ///< "ms" and "s"
    double factor = 1;
  };

  Names measures;  ///< Nouns: "miniatures defeated".
  Names events;  ///< Clauses, by what a probability is of: "defeated=1" is "the unit is defeated".
  Names inputs;  ///< By name, be it that of a member of a group.
  Unit unit;
};

}  // namespace oddsmith
