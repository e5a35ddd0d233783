#pragma once

#include "oddsmith/model/model.hpp"

namespace oddsmith::legion {

/// Makes the rules of an attack from the inputs of `attackInputs`.
using PlainAttack = std::unique_ptr<Rules> (*)(const Inputs&);

/// The rules of an attack whose inputs may name units. Their cards then give the plain inputs.
std::unique_ptr<Rules> attackByName(const Inputs& inputs, Files& files, PlainAttack plain);

}  // namespace oddsmith::legion
