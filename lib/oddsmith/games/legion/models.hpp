#pragma once

#include "oddsmith/model/model.hpp"

/// The rules that Legion's models share.
namespace oddsmith::legion {

/// One attack, from the inputs of `namedAttackInputs`.
std::unique_ptr<Rules> attackRules(const Inputs& inputs, Files& files);

/// The same attack, made each round until the defender falls.
std::unique_ptr<Rules> repeatedAttackRules(const Inputs& inputs, Files& files);

// Named figures of an attack.
Statistic woundsPer100Points();
Statistic pointsDestroyedPerPoint();
Statistic shareDestroyed();

}  // namespace oddsmith::legion
