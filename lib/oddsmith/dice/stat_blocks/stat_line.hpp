#pragma once

#include "oddsmith/model/pasted.hpp"

/// Reads the lines of a stat block, in the wording of 2014 or of 2024.
namespace oddsmith::dice {

/// An attack, a saving throw or plain dice notation, as facts about the inputs `damage`,
/// `attack-bonus`, `attacks`, `beyond-5-feet`, `reach`, `dc`, `ability` and `on-success`. Text that
/// could change the damage is refused. Any other text that is not understood is `unused`.
Pasted readStatLine(std::string_view text);

/// Whether the text is an attack or a saving throw, and not just dice.
bool isStatLine(std::string_view text);

/// A number after one of these headings, or none: "Armor Class 15 (natural armor)".
Pasted readPrintedNumber(std::string_view text, const Strings& headings);

/// "cold; bludgeoning, piercing, and slashing from nonmagical attacks", as the damage types that it
/// names. Some of those are then of the form "nonmagical slashing" or "magical piercing".
/// The line may start with `heading`, such as "resistances", and with no other.
Pasted readDefenseLine(std::string_view text, std::string_view heading);

}  // namespace oddsmith::dice
