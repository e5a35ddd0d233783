#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "oddsmith/program/value.hpp"

namespace oddsmith {

using Values = std::vector<Value>;

/// Dice that have been rolled, and can be counted by face.
class Rolled {
 public:
  /// How many of the dice show any of these faces.
  Value count(const std::vector<std::string_view>& faces) const;

 private:
  friend class Recorder;
  Rolled(Recorder& recorder, Value dice, std::size_t depth, std::size_t index)
      : recorder_(&recorder), dice_(dice), depth_(depth), index_(index) {}

  Recorder* recorder_;
  Value dice_;
  std::size_t depth_;  ///< With `index_`, where the roll stands in the program.
  std::size_t index_;
};

/// Writes down what a game's rules do in one trial.
///
/// Roll once a statement. C++ leaves the order of a call's arguments to the compiler, and the
/// order of the rolls is part of what a seed means.
class Recorder {
 public:
  static constexpr std::size_t maxRegisters = 2'000'000;

  enum class Narration : bool { Off, On };

  /// A variable that a loop changes, and the range that it promises to stay in.
  struct Carried {
    Value& variable;
    Range range;
  };
  using Phrase = std::variant<Value, std::string>;

  explicit Recorder(Narration narration = Narration::Off);
  Recorder(const Recorder&) = delete;
  Recorder& operator=(const Recorder&) = delete;
  ~Recorder() = default;

  /// Rolls `count` dice. The die must outlive the program.
  Rolled roll(const Die& die, Value count);

  /// Several rolls, with a promise that they have `most` dice at most between them. Simulation
  /// then rolls only that many, however they turn out to be split.
  std::vector<Rolled> rollHandful(const std::vector<std::pair<const Die*, Value>>& rolls, int most);

  Value uniform(std::int64_t low, std::int64_t high);
  Value chance(double probability);

  /// The `fields` of the cell that the keys point to.
  Values lookUp(std::shared_ptr<const LookupTable> table, const Values& keys,
                const std::vector<LookupTable::Field>& fields);

  /// Offers a quicker way to the exact odds of these variables: see `Shortcut`.
  void shortcut(const std::vector<Value*>& variables, Value key, Shortcut::Odds odds);

  /// Gives up on the whole run if trials reach this point unfinished: see `Limit`.
  void cutOffIf(Value reached, std::string verdict, std::string reason);

  /// Runs `body` at least once, then while it returns true, `cap` times at most. Returns how often
  /// that was. Only the `state` outlives a pass; using any other of its values later is an error.
  Value repeat(int cap, const std::vector<Carried>& state, const std::function<Value()>& body);

  /// Reports `value` times `unit` under this name.
  void measure(std::string_view name, Value value, std::int64_t unit = 1);

  /// Adds a line to the explanation of trials in which `condition` holds. Braces in the pattern
  /// take arguments: `{}` prints one, `{hit}` and `{die/dice}` count with a noun, `{crit,hit}`
  /// lists the counts that are not 0, and `{miss|hit|crit}` picks a word by number. A line that
  /// starts with `# ` is a heading, shown only if something follows under it.
  void say(Value condition, std::string_view pattern, const std::vector<Phrase>& arguments = {});

  /// Records `steps`, but explains them only in trials in which `condition` holds.
  template <typename Steps>
  auto narratingIf(Value condition, Steps&& steps) {
    struct Restore {
      Value& narrating;
      Value outer;
      ~Restore() { narrating = outer; }
    } const restore{narrating_, narrating_};
    narrating_ = narrating_ && condition;
    return std::forward<Steps>(steps)();
  }

  Program finish();

 private:
  friend class Value;
  friend class Rolled;

  Value compute(Operator op, const std::array<Value, 3>& operands, Range range);
  Value fresh(Range range);
  Register registerOf(const Value& value);

  Program program_;
  std::vector<Block> open_;    ///< The program's block, then the loop bodies being recorded.
  std::vector<bool> expired_;  ///< By register: whether it belongs to a finished loop body.
  std::map<std::int64_t, Register> constants_;
  std::map<std::pair<Operator, std::array<Register, 3>>, Register> computed_;
  Value narrating_;
  std::size_t handfuls_ = 0;
};

}  // namespace oddsmith
