#pragma once

#include <optional>
#include <span>
#include <string>

#include "oddsmith/engines/exact/sparse_column.hpp"
#include "oddsmith/engines/simulation/circuit/steps.hpp"
#include "oddsmith/engines/simulation/kernels/dice_source.hpp"
#include "oddsmith/engines/simulation/kernels/machine_code.hpp"

namespace oddsmith::sliced {

/// The inner loops, compiled for one instruction set. All sets give the same bits.
struct Kernels {
  using Rows = std::span<const Node>;

  std::string name;
  std::optional<MachineCode::Vectors> vectors;  ///< If gates can be compiled for it.

  void (*runGates)(Plane* rows, std::span<const Gate> gates);
  void (*draw)(Plane* rows, Rows numbers, const Draw& what, const Plane& trials,
               DiceSource& source);
  bool (*anyOf)(const Plane& plane);

  std::size_t (*countOf)(const Plane& plane);

  /// Adds up how many of the counted trials have each value, in 2^width counts or 8 if that is
  /// more. Its time follows the groups of 8 values that occur, and it returns how many those are.
  std::size_t (*count)(const Plane* rows, Rows number, std::uint64_t* counts);

  /// Turns a number's planes into a number for each trial.
  void (*unslice)(const Plane* rows, Rows number, Numbers& numbers);

  /// Writes the planes of the bits that are set in `mask`.
  void (*slice)(Plane* rows, Rows bits, std::uint32_t mask, const Numbers& numbers);

  // The exact solver gains as much from wide vectors in these two.

  std::pair<int, int> (*extremesOf)(std::span<const int> values);

  /// Moves `from` along a column into the `sums`, by target.
  void (*addColumn)(exact::SparseColumn column, exact::Lanes& from, exact::Lanes* sums);
};

/// For these of Highway's targets, and for the one that the program was compiled for if there are
/// none: Highway's NEON asks for AES, which a Raspberry Pi lacks and these kernels do not use.
std::vector<Kernels> kernelsFor(const std::vector<std::int64_t>& targets);

/// Those that this processor runs, the fastest first.
const std::vector<Kernels>& availableKernels();

}  // namespace oddsmith::sliced
