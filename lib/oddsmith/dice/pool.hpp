#pragma once

#include "oddsmith/dice/die_type.hpp"
#include "oddsmith/dice/keep.hpp"

namespace oddsmith::dice {

/// Where pools lie in one trial. It bounds their work, which need not record anything.
class PoolContext {
 public:
  explicit PoolContext(Recorder& recorder) : trial(recorder) {}

  /// Throws `OverBudget` past the bound.
  void spend(std::size_t faces);

  Recorder& trial;

 private:
  std::size_t spent_ = 0;
};

/// One face of one kind of die. Slots are in order from the highest number down.
struct DieFace {
  const DieType* type;
  const Face* face;

  bool operator==(const DieFace&) const = default;
  bool operator<(const DieFace& other) const;
};

/// Dice or cards on the table: a count for each slot. No count is worked out until it is needed,
/// so that asking how many dice show 5 or more takes one counter, and not one for each face.
///
/// A pool never changes. Its tray and its kinds must outlive it.
class Pool {
 public:
  Pool() = default;

  /// `count` must not be negative.
  static Pool rolled(PoolContext& context, const DieType& die, Value count);
  static Pool deck(PoolContext& context, const DieType& cards);
  static Pool select(Value condition, const Pool& ifTrue, const Pool& ifFalse);

  Value size() const;
  std::int64_t most() const;  ///< That its size can be.
  Value total(const std::function<std::int64_t(const Face&)>& scoreOf) const;
  Value sum() const;

  /// The highest or lowest number, or 0 if there is none.
  Value extreme(End end) const;

  /// Sorts both pools from the top and pairs them. Counts the pairs in which this one is higher.
  Value beats(const Pool& other) const;

  /// Each face's label and count, for an explanation.
  Recorder::List listed() const;

  Pool with(const Pool& other) const;

  /// Each of the other's dice removes one with the same face, of its own kind if it can.
  Pool without(const Pool& other) const;

  /// Those of its dice that the other pool has too.
  Pool sharedWith(const Pool& other) const;

  Pool where(const std::function<Value(const Face&)>& test) const;
  Pool keeping(End end, Value most) const;
  Pool drawn(Value most) const;

  /// The same dice, each rolled again.
  Pool rolledAgain() const;

  /// With `others` in the place of a `part` of it, of which they are as many.
  Pool replacing(const Pool& part, const Pool& others) const;

 private:
  struct State;
  using DieFaces = std::vector<DieFace>;
  using Scores = std::vector<std::pair<DieFace, std::int64_t>>;  ///< In order; none is 0.

  explicit Pool(std::shared_ptr<State> state) : state_(std::move(state)) {}

  /// `sources` are the pools that its totals come from.
  static Pool make(State state, const std::vector<Pool>& sources);
  static Pool ofNumbers(PoolContext& context, const DieType& die, Values numbers);

  /// A part of this pool with these counts, by slot, which were worked out from this end.
  Pool partWith(Values counts, std::optional<Value> size, End from = End::Highest) const;
  Pool partPassing(Values tests) const;

  const DieFaces& dieFaces() const;
  bool isSizeKnown() const;
  bool isPartOf(const Pool& whole) const;
  Value scored(const Scores& scores) const;
  Value countIn(DieFace dieFace) const { return scored({{dieFace, 1}}); }

  std::shared_ptr<State> state_;  ///< None if it is empty.
};

}  // namespace oddsmith::dice
