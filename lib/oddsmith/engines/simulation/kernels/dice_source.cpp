#include "oddsmith/engines/simulation/kernels/dice_source.hpp"

#include "oddsmith/program/roller.hpp"

namespace oddsmith::sliced {
namespace {

/// pcg-cpp keeps a generator's state protected.
struct OpenPcg : pcg64_oneseq_once_insecure {
  explicit OpenPcg(std::uint64_t seed) : pcg64_oneseq_once_insecure(seed) {}
  std::uint64_t state() const { return state_; }
};

using Word = std::uint64_t;
static_assert(DiceSource::multiplier == pcg_detail::default_multiplier<Word>::multiplier());
static_assert(DiceSource::increment == pcg_detail::default_increment<Word>::increment());
static_assert(DiceSource::outputMultiplier == pcg_detail::mcg_multiplier<Word>::multiplier());

}  // namespace

DiceSource::DiceSource(std::uint64_t seed) {
  for (std::size_t i = 0; i < Plane::size; ++i)
    generators.words[i] = OpenPcg(deriveSeed(seed, i)).state();
}

}  // namespace oddsmith::sliced
