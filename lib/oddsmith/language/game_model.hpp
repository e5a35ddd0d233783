#pragma once

#include "oddsmith/model/model.hpp"

namespace oddsmith::language {

/// A user's own game, from the path of its file. It may call some of the `models`. Throws one
/// `InputError` with all the errors that do not depend on the values of its inputs.
Model gameModel(const std::string& path, Files& files, const Catalog& models);

}  // namespace oddsmith::language
