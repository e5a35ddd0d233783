#include "oddsmith/engines/policy/options.hpp"

#include "oddsmith/support/errors.hpp"

namespace oddsmith::policy {

OptionLister::OptionLister(const Program& program, const Choose& choose, const Registers& registers,
                           const std::vector<exact::Column>& columns, const exact::Budget& budget)
    : values(choose.parts.size()),
      choose_(choose),
      budget_(budget),
      option_(values.size()),
      sumsFrom_(values.size() + 1) {
  const auto lowOf = [&](Register name) { return static_cast<int>(program.ranges[name].low); };
  const auto sourceOf = [&](Register name) {
    const auto at =
        static_cast<std::size_t>(std::ranges::find(registers, name) - registers.begin());
    return Source{at < columns.size() ? columns[at].data() : nullptr, lowOf(name)};
  };
  reached_ = sourceOf(choose.reached);
  fewest_ = sourceOf(choose.fewest);
  most_ = sourceOf(choose.most);
  for (const auto& [result, least, most] : choose.parts)
    parts_.push_back({sourceOf(least), sourceOf(most), lowOf(result)});
  for (const Register test : choose.allowed) allowed_.push_back(sourceOf(test));
}

void OptionLister::add(int state) {
  constexpr std::size_t cellsOfAnOption = 40;  // While its table is solved, at the least.
  constexpr std::size_t checkedEach = 1U << 16U;
  stateOf.push_back(state);
  for (std::size_t i = 0; i < values.size(); ++i) values[i].push_back(option_[i]);
  if (stateOf.size() % checkedEach == 0)
    budget_.requireRoom(
        static_cast<std::int64_t>(stateOf.size() * (cellsOfAnOption + 3 * values.size())));
}

void OptionLister::listWithSum(int state, std::size_t part, std::int64_t sum) {
  if (part == parts_.size()) return add(state);
  const Range later = sumsFrom_[part + 1];
  const std::int64_t last = std::min<std::int64_t>(parts_[part].most.at(state), sum - later.low);
  for (std::int64_t value = std::max<std::int64_t>(parts_[part].least.at(state), sum - later.high);
       value <= last; ++value) {
    option_[part] = static_cast<int>(value);
    listWithSum(state, part + 1, sum - value);
  }
}

bool OptionLister::list(int state) {
  if (reached_.at(state) == 0) {
    std::ranges::transform(parts_, option_.begin(), &Part::unchosen);
    add(state);
    return false;
  }
  for (std::size_t i = parts_.size(); i-- > 0;) {
    sumsFrom_[i] = {sumsFrom_[i + 1].low + parts_[i].least.at(state),
                    sumsFrom_[i + 1].high + parts_[i].most.at(state)};
  }
  const std::size_t before = stateOf.size();
  const std::int64_t last = std::min<std::int64_t>(sumsFrom_[0].high, most_.at(state));
  for (std::int64_t sum = std::max<std::int64_t>(sumsFrom_[0].low, fewest_.at(state)); sum <= last;
       ++sum) {
    if (allowed_.empty() || allowed_[static_cast<std::size_t>(sum)].at(state) != 0)
      listWithSum(state, 0, sum);
  }
  if (stateOf.size() == before)
    throw InputError(
        choose_.info->diagnostic("the game can come here with no option to take; add an option "
                                 "that is always allowed, or put "
                                 "the choice in an 'if'"));
  return true;
}

}  // namespace oddsmith::policy
