// Highway compiles this file once for each instruction set; its macros appear only here and in
// the kernels folder.
// Keep Eigen out of it: its inline functions would be compiled for instruction sets that the
// processor may lack, and the linker is free to pick those copies.

#include "oddsmith/engines/simulation/kernels.hpp"

#include "oddsmith/program/roller.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "oddsmith/engines/simulation/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "oddsmith/engines/simulation/kernels/vectors-inl.hpp"
// These three build on the one above.
#include "oddsmith/engines/simulation/kernels/arithmetic-inl.hpp"
#include "oddsmith/engines/simulation/kernels/dice-inl.hpp"
#include "oddsmith/engines/simulation/kernels/tallies-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace oddsmith::HWY_NAMESPACE {

template <typename Lane>
LaneKernels<Lane> laneKernels() {
  return {forEachOperator([]<Operator Op>() { return &compute<Op, Lane>; }),
          &widen<Lane>,
          &narrow<Lane>,
          &extremes<Lane>,
          &countTruths<Lane>,
          &findTruths<Lane>,
          &appendKey<Lane>,
          &extractField<Lane>};
}

void addKernels(std::vector<Kernels>& all) {
  all.push_back(
      {HWY_TARGET == HWY_AVX3 ? "AVX-512" : hwy::TargetName(HWY_TARGET),
       &rollFaces,
       &decideChances,
       &countFaces,
       &countValues,
       {laneKernels<std::int8_t>(), laneKernels<std::int16_t>(), laneKernels<std::int32_t>()}});
}

}  // namespace oddsmith::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace oddsmith {

HWY_EXPORT(addKernels);

const std::vector<Kernels>& availableKernels() {
  static const std::vector<Kernels> all = [] {
    std::vector<Kernels> found;
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
      hwy::SetSupportedTargetsForTest(target);  // The one way that Highway offers to pick a target.
      HWY_DYNAMIC_DISPATCH(addKernels)(found);
    }
    hwy::SetSupportedTargetsForTest(0);
    return found;
  }();
  return all;
}

}  // namespace oddsmith
#endif
