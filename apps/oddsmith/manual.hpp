#pragma once

#include "options.hpp"

/// What is written from the tables of commands and inputs, so that it cannot go out of date.
namespace oddsmith::cli {

/// `oddsmith manual man|markdown`
Exit manual(const Command& command, const Arguments& arguments);

/// `oddsmith completions bash|zsh|fish`
Exit completions(const Command& command, const Arguments& arguments);

}  // namespace oddsmith::cli
