#include "oddsmith/engines/simulation/circuit/lookups.hpp"

#include "oddsmith/engines/simulation/circuit/tabulated.hpp"

namespace oddsmith::sliced {
namespace {

/// The places in a cell of the bits that the answers need.
std::uint32_t maskOf(const Lookup& lookup) {
  std::uint32_t mask = 0;
  for (const Lookup::Answer& answer : lookup.answers)
    mask |= answer.field.mask() << answer.field.shift;
  return mask;
}

using CellBits = std::array<Bit, 32>;

/// A cell that the keys can point to, and their bits side by side when they do.
struct Reachable {
  std::size_t code = 0;
  std::size_t cell = 0;
};

std::vector<Reachable> reachableCells(const LookupTable& table, const std::vector<Number>& keys) {
  std::vector<Reachable> all(1);
  for (std::size_t i = 0; i < keys.size(); ++i) {
    const Number& key = keys[i];
    std::vector<Reachable> longer;
    for (const auto& [code, cell] : all) {
      for (std::int64_t value = key.range.low; value <= key.range.high; ++value) {
        longer.push_back({code << key.bits.size() | static_cast<std::size_t>(value - key.offset),
                          cell * table.extents[i] + static_cast<std::size_t>(value)});
      }
    }
    all = std::move(longer);
  }
  return all;
}

std::optional<CellBits> cellByGates(Circuit& circuit, const Lookup& lookup,
                                    const std::vector<Number>& keys, std::uint64_t trials) {
  constexpr std::size_t widestKey = 18;
  constexpr std::uint64_t alwaysWorthIt = 256;
  constexpr std::uint64_t trialsToRepayACode = 128;
  Bits code;
  for (const Number& key : keys) code.insert(code.begin(), key.bits.begin(), key.bits.end());
  if (code.size() > widestKey ||
      std::uint64_t{1} << code.size() > alwaysWorthIt + trials / trialsToRepayACode)
    return std::nullopt;

  const std::vector<Reachable> cells = reachableCells(*lookup.table, keys);
  SelectionTrees trees(circuit, code);
  CellBits bits;
  for (std::uint32_t mask = maskOf(lookup); mask != 0; mask &= mask - 1) {
    const auto place = static_cast<std::size_t>(std::countr_zero(mask));
    Tabulated function(code.size());
    for (const Reachable& each : cells)
      function.set(each.code, (lookup.table->cells[each.cell] >> place & 1U) != 0);
    const std::optional<Bit> bit = trees.build(function);
    if (!bit) return std::nullopt;
    bits[place] = *bit;
  }
  return bits;
}

CellBits cellByLoading(Circuit& circuit, const Lookup& lookup, const std::vector<Number>& keys) {
  Arithmetic arithmetic(circuit);
  Sum index;
  std::int64_t stride = 1;
  for (std::size_t i = keys.size(); i-- > 0; stride *= lookup.table->extents[i]) {
    index.addMultiple(circuit, arithmetic.bitsOf(keys[i], 0, widthOf(keys[i].range.high)),
                      static_cast<std::uint64_t>(stride));
  }
  std::uint32_t mask = maskOf(lookup);
  const std::size_t step =
      circuit.add(Gather{lookup.table.get(), mask}, index.settled(circuit, {0, stride - 1}).bits);
  CellBits bits;
  for (; mask != 0; mask &= mask - 1)
    bits[static_cast<std::size_t>(std::countr_zero(mask))] = circuit.outputsOf(step, 1).front();
  return bits;
}

}  // namespace

std::vector<Bits> lookUp(Circuit& circuit, const Lookup& lookup, const std::vector<Number>& keys,
                         std::uint64_t trials) {
  const std::optional<CellBits> byGates = cellByGates(circuit, lookup, keys, trials);
  const CellBits cell = byGates ? *byGates : cellByLoading(circuit, lookup, keys);
  std::vector<Bits> answers;
  for (const auto& [result, field] : lookup.answers) {
    const auto bits = std::span(cell).subspan(field.shift, widthOf(field.most));
    answers.emplace_back(bits.begin(), bits.end());
  }
  return answers;
}

}  // namespace oddsmith::sliced
