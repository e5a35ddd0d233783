// Highway compiles this file once for each instruction set; its macros appear only here and in
// the `-inl` files. Keep Eigen out of it: its inline functions would be compiled for instruction
// sets that the processor may lack, and the linker is free to pick those copies.

#include "oddsmith/engines/simulation/kernels/kernels.hpp"

#include "oddsmith/engines/simulation/kernels/formulas.hpp"

// The first counts bits in one instruction. The others would gain too little to be worth building.
#define HWY_WANT_AVX3_DL
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "oddsmith/engines/simulation/kernels/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#if HWY_IS_ASAN || HWY_IS_TSAN
// Unrolled, and with a check on every access, these loops would take many minutes to compile.
#undef HWY_UNROLL
#define HWY_UNROLL(times)
#endif

#include "oddsmith/engines/simulation/kernels/digit_codes-inl.hpp"
#include "oddsmith/engines/simulation/kernels/vectors-inl.hpp"
// These build on the two above,
#include "oddsmith/engines/simulation/kernels/gates-inl.hpp"
#include "oddsmith/engines/simulation/kernels/tallies-inl.hpp"
// and this on all of them.
#include "oddsmith/engines/simulation/kernels/dice-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace oddsmith::sliced::HWY_NAMESPACE {

std::pair<int, int> extremesOf(std::span<const int> values) {
  int low = INT32_MAX;
  int high = INT32_MIN;
  for (const int value : values) {
    low = std::min(low, value);
    high = std::max(high, value);
  }
  return {low, high};
}

void addColumn(exact::SparseColumn column, exact::Lanes& from, exact::Lanes* sums) {
  using Doubles = double
      __attribute__((vector_size(std::min<std::size_t>(sizeof(Vector), sizeof(from))), may_alias));
  constexpr std::size_t parts = sizeof(from) / sizeof(Doubles);
  const exact::Lanes lanes = std::exchange(from, {});
  const auto* mass = reinterpret_cast<const Doubles*>(&lanes);
  for (const auto& [chance, target] : column) {
    for (std::size_t i = 0; i < parts; ++i)
      reinterpret_cast<Doubles*>(sums + target)[i] += chance * mass[i];
  }
}

void addKernels(std::vector<Kernels>& all) {
  Kernels kernels{hwy::TargetName(HWY_TARGET),
                  {},
                  &runGates,
                  &draw,
                  &anyOf,
                  &countOf,
                  &count,
                  &unslice,
                  &slice,
                  &extremesOf,
                  &addColumn};
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
  kernels.name = HWY_TARGET == HWY_AVX3 ? "AVX-512F" : "AVX-512";
  kernels.vectors = MachineCode::Vectors::Avx512;
#elif HWY_TARGET == HWY_AVX2
  kernels.vectors = MachineCode::Vectors::Avx2;
#endif
  if (all.empty() || all.back().name != kernels.name) all.push_back(kernels);
}

}  // namespace oddsmith::sliced::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace oddsmith::sliced {

HWY_EXPORT(addKernels);

std::vector<Kernels> kernelsFor(const std::vector<std::int64_t>& targets) {
  std::vector<Kernels> found;
  for (const std::int64_t target : targets) {
    hwy::SetSupportedTargetsForTest(target);  // The one way that Highway offers to pick a target.
    HWY_DYNAMIC_DISPATCH(addKernels)(found);
  }
  hwy::SetSupportedTargetsForTest(0);
  if (found.empty()) HWY_STATIC_DISPATCH(addKernels)(found);
  return found;
}

const std::vector<Kernels>& availableKernels() {
  static const std::vector<Kernels> all = kernelsFor(hwy::SupportedAndGeneratedTargets());
  return all;
}

}  // namespace oddsmith::sliced
#endif
