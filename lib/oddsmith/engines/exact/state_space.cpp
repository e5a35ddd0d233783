#include "oddsmith/engines/exact/state_space.hpp"

namespace oddsmith::exact {

StateSpace::StateSpace(Registers registers, const std::vector<Range>& ranges, Lease& lease)
    : registers_(std::move(registers)), lease_(&lease) {
  std::uint64_t stride = 1;
  for (const Range range : ranges) {
    digits_.push_back({range, stride});
    if (stride > UINT64_MAX / static_cast<std::uint64_t>(range.size())) Budget::refuse();
    stride *= static_cast<std::uint64_t>(range.size());
  }
}

Column StateSpace::idsOf(const std::vector<Column>& columns, Eigen::Index rows) {
  constexpr std::int64_t cellsPerState = 16;  // Its key, its slots in the index, and its mass.
  lease_->budget().spend(rows * (std::ssize(columns) + Budget::lookUp));
  Keys keys = Keys::Zero(rows);
  for (std::size_t i = 0; i < columns.size(); ++i) {
    const auto [range, stride] = digits_[i];
    if (!range.contains({columns[i].minCoeff(), columns[i].maxCoeff()})) throw RangeViolation();
    keys += (columns[i].cast<std::int64_t>() - range.low).cast<std::uint64_t>() * stride;
  }
  const Eigen::Index known = size();
  Column ids(rows);
  for (Eigen::Index row = 0; row < rows; ++row) ids[row] = index_.idOf(keys[row]);
  lease_->add((size() - known) * cellsPerState);
  return ids;
}

int StateSpace::valueOf(std::size_t position, int id) const {
  const auto [range, stride] = digits_[position];
  const std::uint64_t digit = index_.keys()[static_cast<std::size_t>(id)] / stride %
                              static_cast<std::uint64_t>(range.size());
  return static_cast<int>(static_cast<std::int64_t>(digit) + range.low);
}

Column StateSpace::valuesOf(std::size_t position, std::span<const int> ids) const {
  Column values(std::ssize(ids));
  std::ranges::transform(ids, values.begin(), [&](int id) { return valueOf(position, id); });
  return values;
}

}  // namespace oddsmith::exact
