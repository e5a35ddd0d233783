#pragma once

#include "oddsmith/engines/exact/state_table.hpp"

namespace oddsmith::policy {

/// Lists the options of a choice in some states. Where two are equally good the earlier is taken,
/// so the lowest number, the first word and the fewest dice come first.
class OptionLister {
 public:
  /// `columns` holds the states, with a column for each of the `registers`.
  OptionLister(const Program& program, const Choose& choose, const Registers& registers,
               const std::vector<exact::Column>& columns, const exact::Budget& budget);

  /// Adds those of one state. A state in which nobody chooses has one. Returns whether someone
  /// does.
  bool list(int state);

  std::vector<int> stateOf;              ///< By option.
  std::vector<std::vector<int>> values;  ///< For each part of the choice, by option.

 private:
  /// A column, or a constant.
  struct Source {
    const int* column;
    int constant;

    int at(int state) const { return column != nullptr ? column[state] : constant; }
  };
  struct Part {
    Source least, most;
    int unchosen;
  };

  /// The ways in which the parts from this one on come to `sum`.
  void listWithSum(int state, std::size_t part, std::int64_t sum);
  void add(int state);

  const Choose& choose_;
  const exact::Budget& budget_;
  Source reached_{}, fewest_{}, most_{};
  std::vector<Part> parts_;
  std::vector<Source> allowed_;
  std::vector<int> option_;
  std::vector<Range> sumsFrom_;  ///< By part: what it and the later ones can come to.
};

}  // namespace oddsmith::policy
