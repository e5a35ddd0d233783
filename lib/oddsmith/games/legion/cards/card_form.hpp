#pragma once

#include "oddsmith/games/legion/cards/card.hpp"
#include "oddsmith/support/json.hpp"

/// A card's form is the table that users write for it in TOML.
namespace oddsmith::legion {

Card cardOf(const std::string& id, const nlohmann::json& form);

/// A string as it is, and anything else as JSON.
std::string textIn(const nlohmann::json& value);

/// A member that is null counts as missing.
const nlohmann::json& memberOf(const nlohmann::json& object, std::string_view key);
nlohmann::json memberOf(const nlohmann::json& object, const std::string& key,
                        nlohmann::json otherwise);
int numberIn(const nlohmann::json& object, const std::string& key, int otherwise = 0);

/// Throws an `InputError` if the table has any key but these, which spaces separate.
void requireKeys(const nlohmann::json& table, const std::string& keys);

}  // namespace oddsmith::legion
