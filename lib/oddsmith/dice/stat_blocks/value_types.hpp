#pragma once

#include "oddsmith/model/input_table.hpp"

/// The kinds of input that take dice notation, or a line of a stat block.
namespace oddsmith::dice {

/// The roll that an input belongs to. A pasted line also gives that roll's other inputs.
enum class Use : std::uint8_t { Alone, Attack, Counter, Save, Area, Rider };

InputType diceType(Use use = Use::Alone);
InputType damageType(Use use = Use::Alone);

/// What is added to a d20.
InputType bonusType(Use use = Use::Alone);

/// A number, also as "DC 14 Dexterity saving throw".
InputType difficultyType(InputType number);

/// A number, also after one of these headings and before a remark: "Armor Class 15 (natural
/// armor)".
InputType printedNumber(InputType number, const Strings& headings);

/// A whole stat block, which gives a creature its other inputs.
InputType statBlockType();

/// Some damage types, or as a flag all of them.
InputType damageTypesType(const std::string& heading);

}  // namespace oddsmith::dice
