#pragma once

#include <deque>

#include "oddsmith/dice/notation/expression.hpp"
#include "oddsmith/language/game.hpp"
#include "oddsmith/language/record/typed_value.hpp"
#include "oddsmith/language/work_limit.hpp"

namespace oddsmith::language {

/// Who follows the rules of thumb: nobody, both sides, or the opponent.
enum class Play : std::uint8_t { Best, Simple, AgainstSimple };

/// Dice that a value may stand for. Notation becomes one die when it is first put in a pool.
struct Unrolled {
  std::string name;
  std::string notation{};  ///< Empty if there is none for it.
  std::optional<dice::Expression> parsed{};
  const dice::DieType* type = nullptr;
};

/// By a model's name and inputs. They must outlive the programs that they record into.
using CalledRules = std::map<std::string, std::unique_ptr<Rules>>;

/// What lasts for the whole of one recording, dice that are solved on the way included.
struct Session {
  /// The index of a word, or of any other text.
  std::int64_t wordFor(const std::string& text);

  /// The index of the unrolled dice of this name.
  std::int64_t unrolledFor(const dice::DieType& die, std::string notation = "");
  std::int64_t unrolledFor(const std::string& name, const std::string& notation);

  const TypedValue& inputValue(const Declaration& input);
  const TypedValue& defaultRecord(const Declaration& kind);

  /// Some value of a type, for trials that have no use for it.
  TypedValue blank(const Type& type);

  const Game& game;
  const Inputs& inputs;
  const Solver& solver;
  CalledRules& called;
  Play play = Play::Best;
  WorkLimit work{solver.control};
  std::map<std::string, dice::DieType> dice{};  ///< By name.
  int solvedDice = 0;
  Strings words = game.tree.words;
  std::deque<Unrolled> unrolled{};
  std::map<const Declaration*, TypedValue> known{};  ///< Inputs, and the defaults of kinds.
};

}  // namespace oddsmith::language
