#include "oddsmith/program/distribution.hpp"

#include "oddsmith/support/errors.hpp"
#include "oddsmith/support/text.hpp"

namespace oddsmith {

void requireFewValues(std::size_t values) {
  if (values <= Distribution::maxValues) return;
  throw OverBudget("a measure takes more than {} different values, which is the limit",
                   withThousands(Distribution::maxValues));
}

}  // namespace oddsmith
