#pragma once

#include <functional>
#include <string>

#include "oddsmith/model/model.hpp"

namespace oddsmith::test {

/// Checks a property on `cases` generated cases, the same ones on every run.
void forAll(int cases, const std::function<void()>& property);

/// From `low` to `high`. For use inside a property, like the next two.
int pick(int low, int high);
std::string pick(const Strings& choices);

/// A small, valid scenario of the model, written as a group.
std::string randomInputs(const Model& model);

}  // namespace oddsmith::test
