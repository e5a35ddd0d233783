#pragma once

#include "oddsmith/games/legion/cards/unit.hpp"
#include "oddsmith/model/inputs.hpp"

/// The inputs that name units, and say how they stand.
namespace oddsmith::legion {

const InputTable& unitInputs();

/// Those of one attack, and these.
const InputTable& namedAttackInputs();

/// Those, and what counts only in a volley.
const InputTable& encounterInputs();

/// The inputs that add to what a named unit has. Any other replaces what its cards say.
inline const Strings tokenInputs{"aim",        "observe", "attack-surge-tokens",
                                 "jarkai",     "dodge",   "defense-surge-tokens",
                                 "suppression"};

/// What one unit may have in braces after its cards: `Stormtroopers {losses=2 aim=1}`.
const InputTable& unitStateInputs();

/// The text before any braces, and the state in them.
std::pair<std::string, Settings> splitState(std::string_view text);

/// The inverse of `splitState`.
std::string withState(const std::string& cards, const Settings& state);

/// The inputs of a side that a unit's own state takes the place of. Its tokens only add to them.
Strings inputsReplacedBy(const Settings& state, bool isAttacker);

/// Puts a unit's own state among the inputs of its side, and returns the keys that this side has no
/// use for. Throws an `InputError` if an input has another value already.
Strings applyState(const Unit& unit, bool isAttacker, Settings& inputs);

/// The cards that the inputs and the environment name.
std::shared_ptr<const Cards> cardsOf(const Inputs& inputs, Files& files);

/// Throws an `InputError` if one of `unitInputs` is given, for use where no unit is named.
void requireNoUnitInputs(const Inputs& inputs);

}  // namespace oddsmith::legion
