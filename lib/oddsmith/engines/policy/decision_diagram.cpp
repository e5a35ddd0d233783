// A reduced multi-valued decision diagram, as a chain of look-ups. Each takes the node that the one
// before it gave and the next register, and nodes with equal rows are merged. Where a table over
// all registers at once is small enough, it is the whole chain.

#include "oddsmith/engines/policy/decision_diagram.hpp"

#include <map>
#include <numeric>

namespace oddsmith::policy {
namespace {

using exact::Column;
using Cells = std::vector<std::uint32_t>;

constexpr std::int64_t mostCells = 1 << 22;
constexpr std::uint32_t unsetCell = UINT32_MAX;

/// A register as a number from 0, and the same for each row.
struct Key {
  Register name;
  Column values;
  std::uint32_t extent;
};

/// Cells that no row sets repeat a neighbour, so that more rows come to be equal.
void fillUnset(Cells& cells) {
  std::uint32_t last = *std::ranges::find_if(cells, [](auto cell) { return cell != unsetCell; });
  for (std::uint32_t& cell : cells) last = cell = cell == unsetCell ? last : cell;
}

/// Values that lie far apart, such as scores in steps of 50, are looked up by their rank.
Key keyOf(Builder& builder, Block& block, Register name, const Column& column) {
  const int low = column.minCoeff();
  const std::int64_t extent = std::int64_t{column.maxCoeff()} - low + 1;
  if (extent > 4 * mostCells) exact::Budget::refuse();
  const Register above = builder.compute(block, Operator::Deduct, name, builder.constant(low));
  Key key{builder.compute(block, Operator::Min, above, builder.constant(extent - 1)), column - low,
          static_cast<std::uint32_t>(extent)};

  Cells ranks(key.extent, unsetCell);
  for (const int value : key.values) ranks[static_cast<std::size_t>(value)] = 0;
  std::uint32_t distinct = 0;
  for (std::uint32_t& rank : ranks) rank = rank == unsetCell ? rank : distinct++;
  if (key.extent <= 4 * distinct) return key;
  for (int& value : key.values) value = static_cast<int>(ranks[static_cast<std::size_t>(value)]);
  fillUnset(ranks);
  return {addLookUp(builder, block, {key.name}, {key.extent}, std::move(ranks)), key.values,
          distinct};
}

/// One look-up of the chain: a row of cells for each node.
struct Level {
  std::span<const Key> keys;
  std::uint32_t nodes = 0;
  Cells cells{};

  /// Replaces each row's `target` with its node, which follows from its `prefix`.
  void build(const Column& prefix, Column& target, exact::Budget& budget) {
    Column index = Column::Zero(target.size());
    std::size_t width = 1;
    for (const Key& key : keys) {
      index = index * static_cast<int>(key.extent) + key.values;
      width *= key.extent;
    }
    const exact::RowsByKey byPrefix(prefix);
    std::map<Cells, std::uint32_t> known;
    for (int each = 0; each + 1 < byPrefix.first.size(); ++each) {
      const auto rows = byPrefix.rows.segment(byPrefix.first[each], byPrefix.count(each));
      Cells row(width, unsetCell);
      for (const int one : rows)
        row[static_cast<std::size_t>(index[one])] = static_cast<std::uint32_t>(target[one]);
      fillUnset(row);
      budget.spend(2 * std::ssize(row));
      budget.requireRoom(3 * std::ssize(cells));
      const auto [entry, isNew] = known.try_emplace(std::move(row), nodes);
      if (isNew) cells.insert(cells.end(), entry->first.begin(), entry->first.end());
      nodes += isNew ? 1 : 0;
      for (const int one : rows) target[one] = static_cast<int>(entry->second);
    }
  }
};

}  // namespace

std::vector<const Column*> pointersTo(const std::vector<Column>& columns) {
  std::vector<const Column*> all(columns.size());
  std::iota(all.begin(), all.end(), columns.data());
  return all;
}

bool determine(const std::vector<const Column*>& columns, const Column& target) {
  if (columns.empty()) return target.minCoeff() == target.maxCoeff();
  const Column ids = exact::rowIds(columns);
  std::vector<int> targetOf;
  for (Eigen::Index row = 0; row < ids.size(); ++row) {
    if (ids[row] == std::ssize(targetOf)) targetOf.push_back(target[row]);
    if (targetOf[static_cast<std::size_t>(ids[row])] != target[row]) return false;
  }
  return true;
}

std::vector<std::size_t> neededFor(const Column& target,
                                   const std::vector<const Column*>& columns) {
  std::vector<std::size_t> needed(columns.size());
  std::iota(needed.begin(), needed.end(), 0);
  std::erase_if(needed, [&](std::size_t i) { return determine({}, *columns[i]); });
  for (std::size_t i = needed.size(); i-- > 0;) {
    std::vector<const Column*> others;
    for (const std::size_t each : needed) {
      if (each != needed[i]) others.push_back(columns[each]);
    }
    if (determine(others, target)) needed.erase(needed.begin() + static_cast<std::ptrdiff_t>(i));
  }
  return needed;
}

Register addLookUp(Builder& builder, Block& block, const Registers& keys, Cells extents,
                   Cells cells) {
  const std::uint32_t most = std::ranges::max(cells);
  const Register result = builder.fresh({0, most});
  if (most == 0) return result;
  block.emplace_back(
      Lookup{std::make_shared<LookupTable>(LookupTable{std::move(extents), std::move(cells)}),
             keys,
             {{result, {0, most}}}});
  return result;
}

Register addDiagram(Builder& builder, Block& block, const Registers& registers,
                    const std::vector<Column>& columns, const Column& target,
                    exact::Budget& budget) {
  std::vector<Key> keys;
  double product = 1;
  for (const std::size_t i : neededFor(target, pointersTo(columns)))
    product *= keys.emplace_back(keyOf(builder, block, registers[i], columns[i])).extent;
  if (keys.empty()) return builder.constant(target[0]);

  constexpr std::int64_t cellsForARow = 64;
  std::vector<Level> levels;
  if (product <= static_cast<double>(std::min(mostCells, cellsForARow * (target.size() + 64)))) {
    levels.push_back({keys});
  } else {
    for (const Key& key : keys) levels.push_back({{&key, 1}});
  }
  Column nodes = target;
  for (std::size_t i = levels.size(); i-- > 0;) {
    std::vector<const Column*> before;
    for (std::size_t j = 0; j < i; ++j) before.push_back(&keys[j].values);
    levels[i].build(i == 0 ? Column::Zero(nodes.size()).eval() : exact::rowIds(before), nodes,
                    budget);
  }

  Register node = builder.zero();
  for (Level& level : levels) {
    Registers names{node};
    Cells extents{level.nodes};
    for (const Key& key : level.keys) {
      names.push_back(key.name);
      extents.push_back(key.extent);
    }
    node = addLookUp(builder, block, names, std::move(extents), std::move(level.cells));
  }
  return node;
}

}  // namespace oddsmith::policy
