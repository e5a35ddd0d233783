#include "oddsmith/engines/exact/state_space.hpp"

#include <algorithm>
#include <numeric>

namespace oddsmith::exact {
namespace {

constexpr unsigned idWidth = 31;
constexpr unsigned keyWidth = 63;

constexpr std::uint64_t lowest(unsigned bits) { return (std::uint64_t{1} << bits) - 1; }

}  // namespace

std::vector<int> idsFrom(Eigen::Index first, Eigen::Index end) {
  std::vector<int> ids(static_cast<std::size_t>(end - first));
  std::iota(ids.begin(), ids.end(), static_cast<int>(first));
  return ids;
}

StateSpace::StateSpace(Registers registers, const std::vector<Range>& ranges,
                       MemoryReservation& reservation)
    : registers_(std::move(registers)), reservation_(&reservation) {
  for (const Range range : ranges) fields_.push_back({range});
}

void StateSpace::Field::hold(Range values, bool growsDown) {
  constexpr std::int64_t narrow = 32;  // Not worth packing again for.
  if (promised.size() <= narrow) values = promised;
  width = static_cast<unsigned>(std::bit_width(static_cast<std::uint64_t>(values.size() - 1)));
  low =
      growsDown ? std::max(promised.low, values.high + 1 - (std::int64_t{1} << width)) : values.low;
}

void StateSpace::layOut() {
  levels_.clear();
  unsigned used = 0;
  for (Field& field : fields_) {
    if (used + field.width > keyWidth)
      levels_.emplace_back(std::uint64_t{1} << std::exchange(used, idWidth), 0);
    field.level = levels_.size();
    field.shift = std::exchange(used, used + field.width);
  }
  levels_.emplace_back(std::uint64_t{1} << used, 0);
}

Column StateSpace::pack(const std::vector<Column>& columns, Eigen::Index rows) {
  reservation_->budget().spend(rows * (std::ssize(columns) + Budget::lookUp * std::ssize(levels_)));
  Column ids = Column::Zero(rows);
  for (std::size_t level = 0, i = 0; level < levels_.size(); ++level) {
    Keys keys = ids.cast<std::uint64_t>();
    for (; i < columns.size() && fields_[i].level == level; ++i) {
      const int* values = columns[i].data();
      const auto low = static_cast<std::uint32_t>(fields_[i].low);
      const unsigned shift = fields_[i].shift;
      for (std::uint64_t& key : keys)
        key |= std::uint64_t{static_cast<std::uint32_t>(*values++) - low} << shift;
    }
    levels_[level].idsOf({keys.data(), static_cast<std::size_t>(rows)}, ids.data());
  }
  return ids;
}

Column StateSpace::idsOf(const std::vector<Column>& columns, Eigen::Index rows) {
  const Eigen::Index known = size();
  std::vector<Field> wider = fields_;
  bool grows = levels_.empty();
  for (std::size_t i = 0; i < columns.size(); ++i) {
    const Range seen = rangeOf(columns[i]);
    Field& field = wider[i];
    if (!field.promised.contains(seen)) throw RangeViolation();
    if (known > 0 && field.held().contains(seen)) continue;
    Range needed = known > 0 ? seen.hull(field.held()) : seen;
    needed.high = std::min(needed.high, field.promised.high);
    field.hold(needed, known > 0 && seen.low < field.low);
    grows = true;
  }
  if (grows) {
    const std::vector<Column> states = valuesOf(idsFrom(0, known));
    fields_ = std::move(wider);
    layOut();
    pack(states, known);
  }

  constexpr std::int64_t cellsPerKey = 12;  // The key, and its slots in the index.
  Column ids = pack(columns, rows);
  reservation_->add((size() - known) * std::ssize(levels_) * cellsPerKey);
  return ids;
}

Column StateSpace::valuesOf(std::size_t position, std::span<const int> ids) const {
  const Field field = fields_[position];
  Column values(std::ssize(ids));
  std::ranges::transform(ids, values.begin(), [&](int id) {
    std::uint64_t key = levels_.back().keys()[static_cast<std::size_t>(id)];
    for (std::size_t above = levels_.size() - 1; above > field.level; --above)
      key = levels_[above - 1].keys()[static_cast<std::size_t>(key & lowest(idWidth))];
    return static_cast<int>(static_cast<std::int64_t>(key >> field.shift & lowest(field.width)) +
                            field.low);
  });
  return values;
}

std::vector<Column> StateSpace::valuesOf(std::span<const int> ids) const {
  std::vector<Column> columns;
  for (std::size_t i = 0; i < fields_.size(); ++i) columns.push_back(valuesOf(i, ids));
  return columns;
}

}  // namespace oddsmith::exact
