#include "oddsmith/engines/simulation/vector_pcg.hpp"

#include "oddsmith/program/roller.hpp"

namespace oddsmith {
namespace {

/// pcg-cpp keeps a generator's state protected.
struct OpenPcg : pcg32 {
  explicit OpenPcg(std::uint64_t seed) : pcg32(seed) {}
  std::uint64_t state() const { return state_; }
};

static_assert(VectorPcg::multiplier == pcg_detail::default_multiplier<std::uint64_t>::multiplier());
static_assert(VectorPcg::increment == pcg_detail::default_increment<std::uint64_t>::increment());

}  // namespace

VectorPcg::VectorPcg(std::uint64_t seed) {
  for (std::size_t lane = 0; lane < lanes; ++lane) {
    const std::uint64_t state = OpenPcg(deriveSeed(seed, lane)).state();
    low[lane] = static_cast<std::uint32_t>(state);
    high[lane] = static_cast<std::uint32_t>(state >> 32U);
  }
}

}  // namespace oddsmith
