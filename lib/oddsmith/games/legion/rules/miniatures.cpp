#include "oddsmith/games/legion/rules/miniatures.hpp"

#include <map>

#include "oddsmith/support/errors.hpp"

namespace oddsmith::legion {

Miniatures::Miniatures(int count, int health, const std::vector<int>& others, int taken) {
  if (std::ssize(others) > count)
    throw InputError("thresholds lists {} miniatures, and minis, which counts them too, is {}",
                     others.size(), count);
  std::map<int, int> counts;
  for (const int threshold : others) ++counts[threshold];
  if (count > std::ssize(others)) counts[health] += count - static_cast<int>(others.size());
  for (const auto& [threshold, alike] : counts) alike_.push_back({alike, threshold});
  if (taken >= totalWounds())
    throw faultIn("wounds-taken",
                  fmt::format("is {}, and the unit has only {}", taken, totalWounds()));

  for (Alike& weakest : alike_) {
    const int excess = taken - alike_.back().health;
    const int fallen = excess < 0 ? 0 : std::min(weakest.count, excess / weakest.health + 1);
    weakest.count -= fallen;
    taken -= fallen * weakest.health;
  }
  if (taken == 0) return;
  const auto wounded = std::ranges::find_if(
      alike_, [&](Alike each) { return each.count > 0 && each.health > taken; });
  --wounded->count;
  onTheFirst_ = taken;
  alike_.insert(alike_.begin(), Alike{1, wounded->health - taken});
}

int Miniatures::totalWounds() const {
  int total = 0;
  for (const Alike& each : alike_) total = std::min(total + each.wounds(), unlimited);
  return total;
}

Value Miniatures::casualties(Value wounds) const {
  Value fallen;
  for (const Alike& each : alike_) fallen += take(wounds, each.wounds()) / each.health;
  return fallen;
}

Value Miniatures::woundTokens(Value wounds) const {
  const Value onTheFirst = max(onTheFirst_ + wounds, 0);
  const Value firstStands = onTheFirst_ > 0 && wounds < alike_.front().health;
  wounds = max(wounds, 0);
  Value lying;
  for (const Alike& each : alike_) {
    const Value theirs = take(wounds, each.wounds());
    lying = max(lying, within(theirs - theirs / each.health * each.health, 0, each.health - 1));
  }
  return select(firstStands, onTheFirst, lying);
}

}  // namespace oddsmith::legion
