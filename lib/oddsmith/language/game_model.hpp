#pragma once

#include "oddsmith/model/model.hpp"

namespace oddsmith::language {

/// A user's own game, from the path and the bytes of its file. Throws one `InputError` with all
/// the errors that do not depend on the values of its inputs.
Model gameModel(const std::string& path, std::string_view text);

}  // namespace oddsmith::language
