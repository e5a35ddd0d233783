#include "oddsmith/engines/exact/transitions.hpp"

namespace oddsmith::exact {

void Transitions::expand(std::span<const int> states) {
  constexpr std::int64_t cellsOfAState = 12;  // Its column, and its mass before and after.
  reservation_->add(std::ssize(states) * cellsOfAState);
  columns_.resize(static_cast<std::size_t>(from_->size()));
  while (!states.empty()) {
    const auto some = states.first(std::min(states.size(), expander_.slice()));
    Expansion found = expander_.expand(from_->registers(), from_->valuesOf(some), std::ssize(some),
                                       *to_, *reservation_);
    for (Eigen::Index i = 0; const int state : some)
      columns_[static_cast<std::size_t>(state)] = found.from(i++);
    entries_.push_back(std::move(found.entries));
    states = states.subspan(some.size());
  }
}

}  // namespace oddsmith::exact
