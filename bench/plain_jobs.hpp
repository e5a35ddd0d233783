#pragma once

#include <cstdint>

/// Plain programs for single jobs, as a programmer would write them. Each returns its headline.
namespace oddsmith::bench::plain {

double sumOfD100s(int dice);
double duel(int hitPoints);
double pigForTwo(int target);

double risk(int armies, std::uint64_t trials);
double keepHalfOfD6s(int dice, std::uint64_t trials);

/// Four heroes against four orcs, each of whom attacks the weakest enemy.
double party(bool rollsInitiative, std::uint64_t trials);

/// Any round may be the last, with a chance of 1 in 20 times `endingFaces` in 6.
double rounds(int endingFaces, std::uint64_t trials);

// The example games of these names, with their default inputs.
double openingHand(std::uint64_t trials);
double rollAndKeep(std::uint64_t trials);
double abilitySets(std::uint64_t trials);
double warhammer(std::uint64_t trials);

}  // namespace oddsmith::bench::plain
