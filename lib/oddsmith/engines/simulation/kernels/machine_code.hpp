#pragma once

#include <memory>

#include "oddsmith/engines/simulation/circuit/steps.hpp"
#include "oddsmith/engines/simulation/kernels/plane.hpp"

namespace oddsmith::sliced {

/// Stretches of gates compiled for x86-64, which keep their values in registers. The memory is
/// writable while the code is written and executable afterwards, never both.
struct MachineCode {
  enum class Vectors : std::uint8_t { Avx2, Avx512 };
#ifdef _WIN64
  using Function = void(__attribute__((sysv_abi)) *)(Plane* rows);  ///< As on the other systems.
#else
  using Function = void (*)(Plane* rows);
#endif

  /// The code may use this many rows past the schedule's own.
  static constexpr Node workingRows = 4;

  /// Has no functions if this build cannot compile, or the system refuses executable memory.
  static MachineCode compile(const std::vector<Step>& steps, Node rows, Vectors vectors);

  std::vector<Function> functions;  ///< By step; null where that is no stretch of gates.
  std::shared_ptr<const void> memory;
};

}  // namespace oddsmith::sliced
