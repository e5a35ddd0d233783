#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace oddsmith::exact {

/// Numbers different keys 0, 1, 2... in the order in which they first appear.
class KeyIndex {
 public:
  /// Keys are below `keySpace`. If that is not much more than the `expected` number of look-ups,
  /// each key gets a slot of its own, which needs no hashing and keeps neighbours in the cache.
  KeyIndex(std::uint64_t keySpace, std::size_t expected)
      : keySpace_(keySpace),
        direct_(keySpace <= 4 * expected + smallest),
        slots_(direct_ ? static_cast<std::size_t>(keySpace) : smallest, vacant) {}

  std::int32_t idOf(std::uint64_t key) {
    std::int32_t& slot = slotOf(key);
    if (slot != vacant) return slot;
    const std::int32_t id = slot = static_cast<std::int32_t>(keys_.size());
    keys_.push_back(key);
    if (!direct_ && 2 * keys_.size() > slots_.size()) grow();
    return id;
  }

  /// For many keys at once, whose slots can be fetched ahead.
  void idsOf(std::span<const std::uint64_t> keys, std::int32_t* ids) {
    constexpr std::size_t ahead = 16;
    constexpr std::size_t slotsInTheCache = 1U << 16U;
    for (std::size_t i = 0; i < keys.size(); ++i) {
      if (slots_.size() > slotsInTheCache && i + 2 * ahead < keys.size()) {
        __builtin_prefetch(&slots_[homeOf(keys[i + 2 * ahead])]);
        const std::int32_t likely = slots_[homeOf(keys[i + ahead])];
        if (!direct_ && likely != vacant)
          __builtin_prefetch(&keys_[static_cast<std::size_t>(likely)]);
      }
      ids[i] = idOf(keys[i]);
    }
  }

  /// By id.
  const std::vector<std::uint64_t>& keys() const { return keys_; }

 private:
  static constexpr std::int32_t vacant = -1;
  static constexpr std::size_t smallest = 256;

  /// The first slot to try, by Fibonacci hashing.
  std::size_t homeOf(std::uint64_t key) const {
    if (direct_) return static_cast<std::size_t>(key);
    return static_cast<std::size_t>((key * 0x9e3779b97f4a7c15U) >>
                                    std::countl_zero(std::uint64_t{slots_.size() - 1}));
  }

  std::int32_t& slotOf(std::uint64_t key) {
    std::size_t at = homeOf(key);
    if (direct_) return slots_[at];
    const std::size_t mask = slots_.size() - 1;
    while (slots_[at] != vacant && keys_[static_cast<std::size_t>(slots_[at])] != key)
      at = (at + 1) & mask;
    return slots_[at];
  }

  void grow() {
    direct_ = keySpace_ <= 4 * slots_.size();
    slots_.assign(direct_ ? static_cast<std::size_t>(keySpace_) : 4 * slots_.size(), vacant);
    for (std::size_t id = 0; id < keys_.size(); ++id)
      slotOf(keys_[id]) = static_cast<std::int32_t>(id);
  }

  std::uint64_t keySpace_;
  bool direct_;
  std::vector<std::int32_t> slots_;
  std::vector<std::uint64_t> keys_;
};

}  // namespace oddsmith::exact
