// Direct convolution. It only ever adds positive terms, so even the thinnest tail keeps its
// relative precision, which a Fourier transform or a running sum would lose.

#include "oddsmith/engines/exact/convolution.hpp"

namespace oddsmith::exact {
namespace {

constexpr std::int64_t additionsInACell = 6;

/// Adds `width` copies of `odds`, each shifted by one more, by doubling.
void addRun(Eigen::Ref<Eigen::ArrayXd> sums, Eigen::ArrayXd odds, Eigen::Index width,
            Budget& budget) {
  Eigen::Index done = 0;
  for (Eigen::Index copies = 1;; copies *= 2) {
    budget.spend(3 * odds.size() / additionsInACell);
    if ((width & copies) != 0)
      sums.segment(std::exchange(done, done + copies), odds.size()) += odds;
    if (done == width) return;
    Eigen::ArrayXd twice(odds.size() + copies);
    twice << odds, Eigen::ArrayXd::Zero(copies);
    twice.tail(odds.size()) += odds;
    odds = std::move(twice);
  }
}

}  // namespace

Eigen::ArrayXd convolved(const Eigen::ArrayXd& odds, std::span<const Addend> addends,
                         Budget& budget) {
  constexpr std::ptrdiff_t longRun = 24;
  const Eigen::Index size = odds.size() + std::ranges::max(addends, {}, &Addend::shift).shift;
  constexpr std::int64_t cellsHeld = 8;  // Four arrays of doubles.
  budget.requireRoom(cellsHeld * size);
  Eigen::ArrayXd sums = Eigen::ArrayXd::Zero(size);
  for (auto first = addends.begin(), end = first; first != addends.end();) {
    // A plain die is one run of neighbouring values that are equally likely.
    while (++end != addends.end() && end->chance == first->chance &&
           end->shift - first->shift == end - first) {
    }
    if (end - first >= longRun) {
      addRun(sums.tail(size - first->shift), first->chance * odds, end - first, budget);
      first = end;
    }
    budget.spend((end - first) * (odds.size() / additionsInACell + 1));
    for (; first != end; ++first) sums.segment(first->shift, odds.size()) += first->chance * odds;
  }
  return sums;
}

std::optional<StateTable> sumOf(const Compute& step, const StateTable& left,
                                const StateTable& right, Budget& budget) {
  constexpr std::int64_t fewestPairs = 2000;
  const std::int64_t pairs = std::int64_t{left.rows()} * right.rows();
  if (pairs < fewestPairs) return std::nullopt;

  struct Operand {
    Eigen::ArrayX<std::int64_t> values;
    const Eigen::ArrayXd* weights;
    std::int64_t low = values.minCoeff();
    std::int64_t extent = values.maxCoeff() - low + 1;
  };
  const std::int64_t sign = step.op == Operator::Add ? 1 : -1;
  Operand longer{left[step.operands[0]].cast<std::int64_t>(), &left.weights()};
  Operand shorter{sign * right[step.operands[1]].cast<std::int64_t>(), &right.weights()};
  if (left.rows() < right.rows()) std::swap(longer, shorter);
  constexpr std::int64_t sparsest = 16;
  if (longer.extent > sparsest * longer.values.size() || shorter.extent > pairs)
    return std::nullopt;

  Eigen::ArrayXd odds = Eigen::ArrayXd::Zero(static_cast<Eigen::Index>(longer.extent));
  for (Eigen::Index row = 0; row < longer.values.size(); ++row)
    odds[static_cast<Eigen::Index>(longer.values[row] - longer.low)] += (*longer.weights)[row];
  std::vector<Addend> addends;
  for (Eigen::Index row = 0; row < shorter.values.size(); ++row)
    addends.push_back(
        {static_cast<Eigen::Index>(shorter.values[row] - shorter.low), (*shorter.weights)[row]});
  std::ranges::stable_sort(addends, {}, &Addend::shift);
  Eigen::ArrayXd sums = convolved(odds, addends, budget);

  Column values(sums.size());
  Eigen::Index kept = 0;
  for (Eigen::Index at = 0; at < sums.size(); ++at) {
    if (sums[at] == 0) continue;
    values[kept] = static_cast<int>(longer.low + shorter.low + at);
    sums[kept++] = sums[at];
  }
  StateTable table(budget, sums.head(kept));
  table.add(step.result, values.head(kept));
  return table;
}

}  // namespace oddsmith::exact
