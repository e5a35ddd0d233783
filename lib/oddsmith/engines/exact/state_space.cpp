#include "oddsmith/engines/exact/state_space.hpp"

#include <algorithm>

namespace oddsmith::exact {
namespace {

constexpr std::uint64_t idSpace = std::uint64_t{1} << 31U;

}  // namespace

StateSpace::StateSpace(Registers registers, const std::vector<Range>& ranges,
                       MemoryReservation& reservation)
    : registers_(std::move(registers)), reservation_(&reservation) {
  std::uint64_t stride = 1;
  for (const Range range : ranges) {
    const auto extent = static_cast<std::uint64_t>(range.size());
    if (stride > UINT64_MAX / extent) {
      levels_.emplace_back(stride, 0);
      stride = idSpace;
    }
    digits_.push_back({range, levels_.size(), stride});
    stride *= extent;
  }
  levels_.emplace_back(stride, 0);
}

Column StateSpace::idsOf(const std::vector<Column>& columns, Eigen::Index rows) {
  constexpr std::int64_t cellsPerKey = 20;  // The key, its slots in the index, and a state's mass.
  reservation_->budget().spend(rows * (std::ssize(columns) + Budget::lookUp * std::ssize(levels_)));
  Column ids = Column::Zero(rows);
  for (std::size_t level = 0, i = 0; level < levels_.size(); ++level) {
    Keys keys = ids.cast<std::uint64_t>();
    for (; i < columns.size() && digits_[i].level == level; ++i) {
      const Range range = digits_[i].range;
      if (!range.contains({columns[i].minCoeff(), columns[i].maxCoeff()})) throw RangeViolation();
      keys +=
          (columns[i].cast<std::int64_t>() - range.low).cast<std::uint64_t>() * digits_[i].stride;
    }
    KeyIndex& index = levels_[level];
    const auto known = std::ssize(index.keys());
    for (Eigen::Index row = 0; row < rows; ++row) ids[row] = index.idOf(keys[row]);
    reservation_->add((std::ssize(index.keys()) - known) * cellsPerKey);
  }
  return ids;
}

inline int StateSpace::valueOf(std::size_t position, int id) const {
  const auto [range, level, stride] = digits_[position];
  std::uint64_t key = levels_.back().keys()[static_cast<std::size_t>(id)];
  for (std::size_t above = levels_.size() - 1; above > level; --above)
    key = levels_[above - 1].keys()[static_cast<std::size_t>(key % idSpace)];
  const auto extent = static_cast<std::uint64_t>(range.size());
  // Most keys fit in 32 bits, where dividing is quicker.
  const std::uint64_t digit = (key | stride | extent) <= UINT32_MAX
                                  ? static_cast<std::uint32_t>(key) /
                                        static_cast<std::uint32_t>(stride) %
                                        static_cast<std::uint32_t>(extent)
                                  : key / stride % extent;
  return static_cast<int>(static_cast<std::int64_t>(digit) + range.low);
}

Column StateSpace::valuesOf(std::size_t position, std::span<const int> ids) const {
  Column values(std::ssize(ids));
  std::ranges::transform(ids, values.begin(), [&](int id) { return valueOf(position, id); });
  return values;
}

}  // namespace oddsmith::exact
