#include "oddsmith/engines/exact/budget.hpp"

namespace oddsmith::exact {

void Budget::refuse() {
  throw OverBudget("this scenario is too large to solve exactly",
                   Phrase{"leave out ", "exact", " to simulate it"});
}

void Budget::spend(std::int64_t cells) {
  control_.throwIfStopped();
  work_ += cells;
  if (isSpent()) refuse();
}

void Budget::requireRoom(std::int64_t cells) const {
  if (held_ + cells > maxCells) refuse();
}

void MemoryReservation::add(std::int64_t cells) {
  budget_->requireRoom(cells);
  budget_->held_ += cells;
  cells_ += cells;
}

}  // namespace oddsmith::exact
