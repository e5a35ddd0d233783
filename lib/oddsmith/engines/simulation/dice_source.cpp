#include "oddsmith/engines/simulation/dice_source.hpp"

#include <new>

namespace oddsmith {
namespace {

constexpr std::size_t wordValues = 1U << 16U;
constexpr std::size_t mostDicePerWord = 16;
constexpr std::size_t capacity =
    DiceSource::maxRows * batchSize + mostDicePerWord * Packing::wordsPerBlock;

constexpr std::size_t divideUp(std::size_t a, std::size_t b) { return (a + b - 1) / b; }

}  // namespace

Packing packingFor(int sides) {
  constexpr std::size_t wordsPerRedraw = 120;  // What a mispredicted branch and a redraw cost.
  Packing best{};
  std::size_t leastCost = SIZE_MAX;
  std::size_t combinations = 1;
  for (std::size_t dice = 1; dice <= mostDicePerWord; ++dice) {
    combinations *= static_cast<std::size_t>(sides);
    if (combinations > wordValues) break;
    const std::size_t rejected = wordValues % combinations;
    const std::size_t cost = (wordValues + wordsPerRedraw * rejected) / dice;
    if (cost >= leastCost) continue;
    leastCost = cost;
    best = {static_cast<std::uint16_t>(sides), static_cast<std::uint16_t>(dice),
            static_cast<std::uint16_t>(combinations), static_cast<std::uint16_t>(rejected)};
  }
  return best;
}

DiceSource::DiceSource(const Kernels& kernels)
    : kernels_(&kernels),
      words_(hwy::AllocateAligned<std::uint16_t>(capacity)),
      faces_(hwy::AllocateAligned<std::uint8_t>(capacity)) {
  if (!words_ || !faces_) throw std::bad_alloc();
}

void DiceSource::reseed(std::uint64_t seed) {
  generator_ = VectorPcg(seed);
  spare_ = Roller(deriveSeed(seed, VectorPcg::lanes));
}

const std::uint8_t* DiceSource::faces(Packing packing, std::size_t n) {
  const std::size_t blocks = divideUp(n, packing.dicePerWord * Packing::wordsPerBlock);
  kernels_->generate(generator_, words_.get(), blocks);
  kernels_->unpackFaces(faces_.get(), words_.get(), blocks, packing, spare_);
  return faces_.get();
}

const std::uint8_t* DiceSource::chances(double probability, std::size_t n) {
  kernels_->generate(generator_, faces_.get(), divideUp(n, VectorPcg::bytesPerStep));
  kernels_->decideChances(faces_.get(), n, probability, spare_);
  return faces_.get();
}

}  // namespace oddsmith
