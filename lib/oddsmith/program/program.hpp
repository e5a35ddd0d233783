#pragma once

#include <array>
#include <bit>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <variant>

#include "oddsmith/program/choice.hpp"
#include "oddsmith/program/die.hpp"
#include "oddsmith/program/operators.hpp"
#include "oddsmith/support/diagnostic.hpp"
#include "oddsmith/support/overloaded.hpp"

namespace oddsmith {

/// Names one whole number of a trial. Programs are in static single assignment (SSA) form: exactly
/// one instruction gives a register its value, and a loop's `Carried` registers are its phi nodes.
/// A register whose range is a single number is a constant, and no instruction writes it.
using Register = std::uint32_t;
using Registers = std::vector<Register>;

/// Sets `result` to `evaluate(op, operands...)`.
struct Compute {
  Operator op;
  Register result;
  std::array<Register, 3> operands;
};

/// Rolls `count` dice of one kind, and adds up what their sides score.
struct Roll {
  struct Score {
    std::uint32_t side;
    int amount;
  };
  struct Counter {
    Register result;
    std::vector<Score> scores;  ///< By side. Those that score nothing are left out.
  };
  /// Rolls that have only a few dice between them may take turns at one handful.
  struct Share {
    std::size_t handful;
    Register first;  ///< The number of its first die in the handful.
    Register end;    ///< Of the first die that is not its own.
  };
  static constexpr std::int64_t maxCount = 1000;

  std::vector<double>
      weights;  ///< By side: its chance, in any unit. Whole ones are rolled exactly.
  Register count;
  std::vector<Counter> counters{};
  const Die* die = nullptr;  ///< If an explanation is to name the faces,
  Register narrated;         ///< and whether it does in this trial.
  std::optional<Share> share{};

  double totalWeight() const;
  bool hasWholeWeights() const;

  /// Whether it is a plain die, or a small one with some faces on several sides.
  bool isEven() const;

  /// What a counter scores on each side.
  std::vector<int> amountsOf(const Counter& counter) const;
};

/// Any number of the result's range, each equally likely.
struct Uniform {
  Register result;
};

/// Sets `result` to 1 with this probability, and otherwise to 0.
struct Chance {
  Register result;
  double probability;  ///< Strictly between 0 and 1.
};

/// Numbers worked out in advance, in a cell for each combination of keys.
struct LookupTable {
  /// One of the numbers that share a cell's bits.
  struct Field {
    unsigned shift;
    std::uint32_t most;

    std::uint32_t mask() const { return std::bit_ceil(most + 1) - 1; }
    std::uint32_t of(std::uint32_t cell) const { return (cell >> shift) & mask(); }
  };

  std::vector<std::uint32_t> extents;  ///< Key i is below extent i. The last key varies fastest.
  std::vector<std::uint32_t> cells;
};

/// Loads the cell that the keys point to, and sets each answer to one of its fields.
struct Lookup {
  struct Answer {
    Register result;
    LookupTable::Field field;
  };

  std::shared_ptr<const LookupTable> table;
  Registers keys;
  std::vector<Answer> answers;
};

/// The joint odds of some values.
struct Outcomes {
  std::vector<double> probabilities;
  std::vector<std::vector<int>> values;  ///< For each of them, by outcome.
};

/// Passes values on unchanged, and knows their joint odds. The exact solver takes those odds in
/// place of the steps that lead to the values; the other engines roll every die.
struct KnownDistribution {
  struct Part {
    Register result;
    Register value;
    std::size_t position;  ///< In the odds.
  };
  /// For each value of the key. It is asked only when needed, as it may take real work.
  using Odds = std::function<const Outcomes&(int key)>;

  Register key;  ///< The values depend on nothing else that is used later.
  std::vector<Part> parts;
  Odds odds;
};

/// Ends a run if the limit is reached in any trial, or has a real chance to be.
struct Limit {
  static constexpr double realChance = 1e-9;

  Register reached;
  std::string verdict;  ///< Stands in place of each figure: "over 10,000 rounds".
  Diagnostic reason;

  /// With no verdict, the rules themselves are at fault.
  bool isFault() const { return verdict.empty(); }

  /// Throws `CutOff`, or an `InputError` for a fault.
  [[noreturn]] void raise() const;
};

/// Trials ran into a `Limit`, so their figures would be those of some shorter game.
class CutOff : public std::runtime_error {
 public:
  explicit CutOff(const Limit& limit)
      : std::runtime_error(worded(limit.reason)), verdict(limit.verdict) {}

  std::string verdict;
};

/// Adds a value to the distribution of one of the program's measures.
struct Measure {
  std::size_t index;
  Register value;
};

/// A line of an explanation. `Recorder::say` describes the pattern.
struct Narrate {
  /// Names, each to be listed as many times as its register says.
  using List = std::vector<std::pair<std::string, Register>>;

  /// Text that is worked out from some values when the line is told.
  struct Computed {
    Registers values;
    std::function<std::string(const std::vector<int>&)> textOf;
  };

  Register condition;
  std::string pattern;
  std::vector<std::variant<Register, std::string, List, Computed>> arguments;
};

/// A player sets each part to a number between its bounds, having seen all that is above. No engine
/// runs this: `policy::bestPlayed` first puts look-ups in its place.
struct Choose {
  struct Part {
    Register result{};
    Register least;
    Register most;
  };
  /// For advice alone.
  struct Variable {
    Display display;
    Registers values;
    bool mayAddStates;  ///< It is a small pool, worth showing even if only a part of it matters.
  };

  std::shared_ptr<const ChoiceInfo> info;
  std::vector<Part> parts{};
  Register reached;   ///< Where this is 0 nobody chooses, and each part is the lowest of its range.
  Register fewest;    ///< That the parts add up to,
  Register most;      ///< and the most.
  Registers allowed;  ///< If there are any: whether each value of the one part is an option.

  std::vector<Variable> variables{};
  Registers usual;        ///< For advice alone: the rule of thumb's parts,
  Register firstOfUsual;  ///< and the first register that was made for them.

  [[noreturn]] void failAsUnsolved() const {
    throw std::logic_error("a choice has not been solved: " + info->title());
  }
};

struct Loop;
using Instruction = std::variant<Compute, Roll, Uniform, Chance, Lookup, KnownDistribution, Loop,
                                 Limit, Measure, Narrate, Choose>;
using Block = std::vector<Instruction>;

/// Runs `body` once, and then again while it asks for that, `cap` times at most.
struct Loop {
  struct Carried {
    Register initial;  ///< Before the loop.
    Register current;  ///< As a pass begins. Its range is a promise that the engines check.
    Register next;     ///< As a pass ends.
    Register result;   ///< After the loop.
  };

  std::vector<Carried> state;
  Block body;
  Register again;
  Register passes;  ///< After the loop: how often the body ran.
  int cap;
};

/// Where a program's registers come from, if its rules are in a user's file.
struct Origins {
  struct Line {
    std::size_t file = 0;
    int number = 1;
  };

  std::vector<std::string> files;
  std::map<Register, Line>
      lines;  ///< Each holds from that register on. The last only marks the end.
  std::map<Register, std::string> names;
};

/// How one value holds a fraction: it is `top * base + bottom - 1`, for `unit * top / bottom`.
struct Packing {
  double unit;
  std::int64_t base;
};

/// One of several measures that share a value: it is `(digit + low) * unit`.
struct Digit {
  std::string measure;
  std::int64_t low, base, unit;
};

/// One trial of a scenario, as its game's rules recorded it. This is all that an engine sees.
struct Program {
  static constexpr std::size_t maxMeasures = 128;

  struct MeasureInfo {
    std::string name;
    std::int64_t unit = 1;  ///< What one step of the recorded value stands for.
    std::optional<Packing> packing{};
    std::vector<Digit> digits{};  ///< Of a joint distribution, the most significant first.
  };

  struct Goal {
    GoalInfo info;
    Register value;  ///< Whose mean it is.
  };

  std::vector<Range> ranges;  ///< By register.
  Block instructions;
  std::vector<MeasureInfo> measures;
  std::shared_ptr<const Origins> origins{};
  bool isEngineSpecific =
      false;  ///< Recorded for another engine, it would differ and run faster there.

  /// Its order was not chosen with the exact solver in mind, as that of the built-in rules was.
  bool needsScheduling = false;

  std::map<std::string, double> fixedValues{};  ///< That a game's figures use.

  std::vector<Goal> goals{};          ///< A second one breaks the ties of the first.
  std::optional<double> bestValue{};  ///< Of the first goal, once the choices have been solved.

  bool isConstant(Register value) const { return ranges[value].isSingle(); }
  std::vector<std::string> measureNames() const;
  bool mayRunLongIntoLimit() const;
};

}  // namespace oddsmith
