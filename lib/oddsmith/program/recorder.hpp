#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "oddsmith/program/value.hpp"
#include "oddsmith/support/scoped_assign.hpp"

namespace oddsmith {

using Values = std::vector<Value>;

/// Dice that have been rolled, and can be counted until the pass that rolled them ends.
class Rolled {
 public:
  /// How many of the dice show any of these faces.
  Value count(const std::vector<std::string_view>& faces) const;

  /// What the dice score between them. The scores are in the order of their sides.
  Value total(std::vector<Roll::Score> scores) const;

 private:
  friend class Recorder;
  Rolled(Recorder& recorder, Value dice, std::size_t scope, std::size_t index)
      : recorder_(&recorder), dice_(dice), scope_(scope), index_(index) {}

  Roll& roll() const;

  Recorder* recorder_;
  Value dice_;
  std::size_t scope_;  ///< With `index_`, where the roll stands in the program.
  std::size_t index_;
};

/// Writes down what a game's rules do in one trial.
///
/// Roll once a statement. C++ leaves the order of a call's arguments to the compiler, and the
/// order of the rolls is part of what a seed means.
class Recorder {
 public:
  static constexpr std::size_t maxRegisters = 2'000'000;

  /// The engine that the program is meant for. Any program is right on any of them.
  enum class Use : std::uint8_t { Simulating, Solving, Explaining, Advising };

  /// A variable that a loop changes, and the range that it promises to stay in.
  struct Carried {
    Value& variable;
    Range range;
  };
  using List = std::vector<std::pair<std::string, Value>>;

  /// Text that is worked out from some values when the line is told.
  struct Computed {
    Values values;
    std::function<std::string(const std::vector<int>&)> textOf;
  };
  using Phrase = std::variant<Value, std::string, List, Computed>;

  /// Those of a choice: see `Choose`.
  struct Options {
    std::vector<std::pair<Value, Value>> bounds;  ///< For each part.
    Value fewest = INT32_MIN;
    Value most = INT32_MAX;
    Values allowed{};
  };

  /// What the chooser sees, in the game's own words. It is needed only for advice.
  struct Situation {
    struct Variable {
      Display display;
      Values values;
      bool mayAddStates = false;
    };

    std::vector<Variable> variables;
    Values usual;
    Register firstOfUsual;  ///< From `nextRegister`.
  };

  explicit Recorder(Use use = Use::Simulating);
  Recorder(const Recorder&) = delete;
  Recorder& operator=(const Recorder&) = delete;
  ~Recorder() = default;

  /// For rules that can record one thing in two ways, each of which suits an engine.
  bool isFor(Use use);
  /// Has the exact solver choose the order of the instructions itself.
  void askForScheduling() { program_.needsScheduling = true; }
  bool isExplaining() const { return use_ == Use::Explaining; }

  bool isAdvising() const { return use_ == Use::Advising; }

  /// Rules that may choose say so first. They are then recorded in one form for all engines.
  void expectChoices();

  /// Returns the parts. The choice is made only in trials that `narratingIf` would explain.
  Values choose(ChoiceInfo info, const Options& options, const Situation& situation);

  /// Choices are made for the mean of this value. A second goal breaks ties.
  void aimFor(GoalInfo goal, Value value);

  Register nextRegister() const { return static_cast<Register>(program_.ranges.size()); }

  /// Rolls `count` dice, and tells their faces. The die must outlive the program.
  Rolled roll(const Die& die, Value count);

  /// Rolls dice whose sides have these weights, and tells nothing.
  Rolled roll(std::vector<double> weights, Value count);

  /// Several rolls, with a promise that they have `most` dice at most between them. Simulation
  /// then rolls only that many, however they turn out to be split.
  std::vector<Rolled> rollHandful(const std::vector<std::pair<const Die*, Value>>& rolls, int most);

  Value uniform(std::int64_t low, std::int64_t high);
  Value chance(double probability);

  /// Records some steps of which a trial makes use of one at most, by a choice that does not depend
  /// on their dice. Simulation rolls each die once for them all.
  void eitherOf(std::size_t count, const std::function<void(std::size_t)>& step);

  /// The `fields` of the cell that the keys point to.
  Values lookUp(std::shared_ptr<const LookupTable> table, const Values& keys,
                const std::vector<LookupTable::Field>& fields);

  /// Offers a quicker way to the exact odds of these variables: see `KnownDistribution`.
  void knownDistribution(const std::vector<Value*>& variables, Value key,
                         KnownDistribution::Odds odds);

  /// The same for one value. The odds for each key are worked out once.
  Value withKnownOdds(Value value, Value key, std::function<Outcomes(int key)> oddsAt);

  /// Gives up on the whole run if trials reach this point unfinished: see `Limit`.
  void cutOffIf(Value reached, std::string verdict, std::string reason) {
    addLimit(reached, std::move(verdict), {.message = std::move(reason)});
  }
  void refuseIf(Value reached, Diagnostic reason) { addLimit(reached, "", std::move(reason)); }

  /// Runs `body` at least once, then while it returns true, `cap` times at most. Returns how often
  /// that was. Only the `state` outlives a pass; using any other of its values later is an error.
  Value repeat(int cap, const std::vector<Carried>& state, const std::function<Value()>& body);

  /// As `repeat`, for rules that promise no ranges. It finds them by recording `body` several
  /// times, so that must change nothing but the `variables`.
  Value repeatInferringRanges(int cap, const std::vector<Value*>& variables,
                              const std::function<Value()>& body);

  /// Records `steps` only to learn something from them, and throws that recording away.
  void rehearse(int passes, const std::function<void()>& steps);

  /// As `select`, for two values that may both have come from `base` by adding. The choice is then
  /// between what was added, which spares the exact solver from holding two totals at once.
  Value selectChanges(Value condition, Value ifTrue, Value ifFalse, Value base);

  /// Reports `value` times `unit` under this name.
  void measure(std::string_view name, Value value, std::int64_t unit = 1);

  /// The same for a fraction, whose top and bottom share one value.
  void measure(std::string_view name, Value packed, Packing packing);

  /// The same for several measures that share one value.
  void measure(std::string_view name, Value packed, std::vector<Digit> digits);

  /// Reports a number that the inputs fix, for a figure to use.
  void fix(const std::string& name, double number) { program_.fixedValues[name] = number; }

  /// Records the rules of another model as a part of these, and returns what they would report.
  std::map<std::string, Value> measuresOf(const std::function<void()>& rules);

  /// What has been reported under this name, if anything has.
  std::optional<Value> measured(std::string_view name) const;

  /// The same as a value and its unit.
  std::optional<std::pair<Value, std::int64_t>> measuredInSteps(std::string_view name) const;

  /// Adds a line to the explanation of trials in which `condition` holds. Braces in the pattern
  /// take arguments: `{}` prints one, `{hit}` and `{die/dice}` count with a noun, `{crit,hit}`
  /// lists the counts that are not 0, and `{miss|hit|crit}` picks a word by number. A `List`
  /// prints each name as often as its value says. A line that starts with `# ` is a heading, shown
  /// only if something follows under it.
  void say(Value condition, std::string_view pattern, const std::vector<Phrase>& arguments = {});

  /// Records `steps`, but explains them only in trials in which `condition` holds.
  template <typename Steps>
  auto narratingIf(Value condition, Steps&& steps) {
    const ScopedAssign narrating(narrating_, narrating_ && condition);
    const ScopedAssign reached(reached_, reached_ && condition);
    return std::forward<Steps>(steps)();
  }

  /// For errors: what is recorded from now on is from this line of a user's file.
  void locate(const std::string& file, int line);
  void name(Value value, const std::string& name);

  /// False for a value of a pass that has ended.
  bool canUse(const Value& value) const;

  /// The most steps that a trial could take so far, counting each die and each pass.
  double mostSteps() const { return steps_; }

  Program finish();

 private:
  friend class Value;
  friend class Rolled;

  /// The trial itself, or one recording of a loop's body.
  struct Scope {
    double runs = 1;  ///< In one trial, at most.
    bool isOpen = true;
    Block block{};
  };

  struct Definition {
    std::size_t scope;
    std::optional<Compute> compute{};
  };

  /// A variable's new value lies in `absolute`, or is its old value plus an amount in `relative`.
  struct RangeDelta {
    std::optional<Range> absolute;
    std::optional<Range> relative;
  };

  /// The dice of `eitherOf`, by their lowest and highest faces.
  struct SharedDice {
    std::size_t scope;
    std::map<std::pair<std::int64_t, std::int64_t>, Values> rolled{};
    std::map<std::pair<std::int64_t, std::int64_t>, std::size_t> used{};  ///< By this step.
  };

  Value compute(Operator op, const std::array<Value, 3>& operands, Range range);
  Value fresh(Range range) { return freshIn(open_.back(), range); }
  Value freshIn(std::size_t scope, Range range);
  Register registerOf(const Value& value);
  Value valueOf(Register name);
  void append(Instruction instruction);
  void addLimit(Value reached, std::string verdict, Diagnostic reason);
  void openScope(int passes);
  Block closeScope();

  std::optional<Value> offsetFrom(Register value, Register base, int& effort);
  RangeDelta deltaOf(Register value, Register base, int& effort) const;
  std::optional<std::vector<Range>> findRanges(int cap, const std::vector<Value*>& variables,
                                               const std::function<Value()>& body, bool widen);

  Use use_;
  Program program_;
  std::vector<Scope> scopes_{1};
  std::vector<std::size_t> open_{0};     ///< Scopes, from the outside in.
  std::vector<Definition> definitions_;  ///< By register.
  std::map<std::int64_t, Register> constants_;
  std::map<std::pair<Operator, std::array<Register, 3>>, Register> computed_;
  Values measured_;                                   ///< In the order of the program's measures.
  std::map<std::string, Value>* captured_ = nullptr;  ///< Within `measuresOf`.
  SharedDice* shared_ = nullptr;
  Value narrating_;
  bool hasChoices_ = false;
  Value reached_;  ///< Whether a trial comes here. It is followed only where there are choices.
  std::size_t handfuls_ = 0;
  double steps_ = 0;
  Origins origins_;
};

}  // namespace oddsmith
