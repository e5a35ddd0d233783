#pragma once

#include "oddsmith/dice/die_type.hpp"
#include "oddsmith/dice/keep.hpp"

namespace oddsmith::dice {

/// What the pools of one trial share: the recorder, and a bound on their own work. They need that
/// bound since they can work for a long time without recording anything.
class PoolContext {
 public:
  explicit PoolContext(Recorder& recorder) : trial(recorder) {}

  /// Throws `OverBudget` past the bound.
  void spend(std::size_t faces);

  Recorder& trial;

 private:
  std::size_t spent_ = 0;
};

/// One face of one type of die. They sort from the highest number down.
struct DieFace {
  const DieType* type;
  const Face* face;

  bool operator==(const DieFace&) const = default;
  bool operator<(const DieFace& other) const;
};

/// Dice or cards on the table, as a multiset: a count for each `DieFace`.
///
/// A pool is evaluated lazily, and its contract has three parts. It lists the faces that it may
/// hold. It knows the most dice that it can have. And given a score for each face, it records the
/// total score of its dice. Every question is such a total, and every operation makes a new pool
/// that answers by asking the pools it was made from. So "how many show 5 or more" reaches the roll
/// as one counter, and only keeping, pairing and removing dice ask for a count of each face.
///
/// A pool never changes. Its context and its die types must outlive it.
class Pool {
 public:
  using DieFaces = std::vector<DieFace>;
  using FaceTest = std::function<Value(const Face&)>;

  Pool() = default;

  /// `count` must not be negative.
  static Pool rolled(PoolContext& context, const DieType& die, Value count);
  static Pool deck(PoolContext& context, const DieType& cards);

  /// Its dice are in the same order as those of `like`.
  static Pool ofCounts(PoolContext& context, DieFaces faces, Values counts, Value size,
                       const std::vector<Pool>& like = {});

  /// Dice that are set to the one face that passes the test.
  static Pool showing(PoolContext& context, const DieType& die, Value count,
                      const FaceTest& isWanted);
  static Pool select(Value condition, const Pool& ifTrue, const Pool& ifFalse);

  Value size() const;
  std::int64_t most() const;  ///< That its size can be.
  Value total(const std::function<std::int64_t(const Face&)>& scoreOf) const;
  Value sum() const;

  /// The highest or lowest number, or 0 if there is none.
  Value extreme(End end) const;

  /// The most dice that show one face, the most numbers in a row, and how many faces show.
  Value largestSet() const;
  Value longestRun() const;
  Value differentFaces() const;

  /// Sorts both pools from the top and pairs them. Counts the pairs in which this one is higher.
  Value beats(const Pool& other) const;

  /// Each face's label and count, for an explanation.
  Recorder::List listed() const;

  /// The faces that it may hold, in order, and their labels and counts. Where it has several types
  /// of die, a label names its type: "red:hit".
  const DieFaces& dieFaces() const;
  Strings labels() const;
  Values counts() const { return countsOf(dieFaces()); }
  Values countsOf(const DieFaces& faces) const;

  /// A part of it with these counts, by face, which come to `most` dice at most.
  Pool partWith(Values counts, std::int64_t most) const;

  Pool with(const Pool& other) const;

  /// Each of the other's dice removes one with the same face, of its own kind if it can.
  Pool without(const Pool& other) const;

  /// Those of its dice that the other pool has too.
  Pool sharedWith(const Pool& other) const;

  Pool where(const FaceTest& test) const;
  Pool keeping(End end, Value most) const;
  Pool drawn(Value most) const;

  /// Takes dice in the order in which they were joined, and at random among those of one roll.
  Pool first(Value most) const;

  /// How many of its dice are of each type.
  std::vector<std::pair<const DieType*, Value>> countsByType() const;

  /// The same dice, each rolled again.
  Pool rolledAgain() const;

  /// With `others` in the place of a `part` of it, of which they are as many.
  Pool replacing(const Pool& part, const Pool& others) const;

 private:
  struct State;
  using Scores = std::vector<std::pair<DieFace, std::int64_t>>;  ///< In order; none is 0.

  explicit Pool(std::shared_ptr<State> state) : state_(std::move(state)) {}

  /// `sources` are the pools that its totals come from.
  static Pool make(State state, const std::vector<Pool>& sources);
  static Pool ofNumbers(PoolContext& context, const DieType& die, Values numbers);

  /// A part of this pool with these counts, by face, which were worked out from this end.
  Pool partOf(Values counts, std::optional<Value> size, End from = End::Highest) const;
  static std::function<Value(Scores)> totalOver(DieFaces faces, Values counts, std::int64_t dice,
                                                End from);
  Pool partPassing(Values tests) const;

  /// From the highest down, whatever the type of die.
  std::vector<std::pair<const Face*, Value>> countsByFace() const;

  /// For `first`: the pools that it was joined from, and within each of those its faces in ranks.
  std::vector<Pool> segments() const;
  const std::vector<DieFaces>& order() const;

  std::size_t indexOf(DieFace own) const;
  bool isSizeKnown() const;
  bool isPartOf(const Pool& whole) const;
  Value scored(const Scores& scores) const;
  Value countIn(DieFace dieFace) const { return scored({{dieFace, 1}}); }

  std::shared_ptr<State> state_;  ///< None if it is empty.
};

}  // namespace oddsmith::dice
