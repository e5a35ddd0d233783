#include "oddsmith/study/search.hpp"

#include <cmath>
#include <set>

#include "oddsmith/model/assignment.hpp"
#include "oddsmith/support/numbers.hpp"

namespace oddsmith {
namespace {

enum class Side : std::uint8_t { Under, Meets, Over, Tied };

Side sideOf(const Judgement& judgement) {
  const bool isEquality = judgement.lowest == judgement.highest;
  if (judgement.verdict == Judgement::Verdict::Undecided) return Side::Tied;
  if (judgement.verdict == Judgement::Verdict::Passed) return isEquality ? Side::Tied : Side::Meets;
  const bool isUnder = !judgement.highest ||
                       (judgement.lowest && judgement.figure.estimate.value < *judgement.lowest);
  return isUnder ? Side::Under : Side::Over;
}

/// From the figure to its nearest bound.
double marginOf(const Judgement& judgement) {
  const double value = judgement.figure.estimate.value;
  constexpr double far = std::numeric_limits<double>::max();
  return std::min(std::abs(value - judgement.lowest.value_or(-far)),
                  std::abs(value - judgement.highest.value_or(far)));
}

class Search {
 public:
  Search(const Claim& claim, const SearchRange& range, Judge& judge, JobControl control)
      : claim_(&claim), range_(&range), judge_(&judge), control_(std::move(control)) {}

  Finding run() {
    stride();
    // Once there is a change of side, closing in on it is worth more tries than looking for one.
    while (tried_.size() < std::min(range_->count(), range_->mostTried * (hasChange() ? 2 : 1))) {
      const std::optional<std::size_t> next = hasChange() ? towardsChange() : unexplored();
      if (!next) break;
      attempt(*next);
    }
    if (judged_.empty() && !firstError_.empty()) throw InputError(firstError_);
    return finding();
  }

 private:
  using Judged = std::map<std::size_t, Judgement>;

  /// Tells whether the value has a figure. One that the rules refuse has none.
  bool attempt(std::size_t index) {
    control_.throwIfStopped();
    if (control_.onProgress)
      control_.onProgress(
          std::min(1.0, static_cast<double>(tried_.size()) /
                            static_cast<double>(std::min(range_->count(), range_->mostTried))));
    if (!tried_.insert(index).second) return judged_.contains(index);
    try {
      Claim claim = *claim_;
      claim.scenario = range_->at(claim.scenario, index);
      if (Judgement judgement = judge_->judge(claim); judgement.hasValues())
        judged_.emplace(index, std::move(judgement));
    } catch (const InputError& error) {
      if (firstError_.empty()) firstError_ = error.diagnostics();
    }
    return judged_.contains(index);
  }

  /// Doubles the distance from the start, each way, until the side changes or the figures end.
  void stride() {
    attempt(range_->start);
    const std::size_t last = range_->count() - 1;
    bool goesUp = range_->start < last;
    bool goesDown = range_->start > 0;
    for (std::size_t distance = 1; (goesUp || goesDown) && !hasChange(); distance *= 2) {
      const bool hadFigure = !judged_.empty();
      const std::size_t up = std::min(range_->start + distance, last);
      const std::size_t down = range_->start - std::min(distance, range_->start);
      if (goesUp) goesUp = (attempt(up) || !hadFigure) && up < last;
      if (goesDown && !hasChange()) goesDown = (attempt(down) || !hadFigure) && down > 0;
    }
  }

  /// The first of two values that follow each other among those with figures, on different sides.
  Judged::const_iterator change() const {
    return std::ranges::adjacent_find(judged_, [](const auto& one, const auto& other) {
      return sideOf(one.second) != sideOf(other.second);
    });
  }

  bool hasChange() const { return change() != judged_.end(); }

  std::optional<std::size_t> towardsChange() const {
    const std::size_t low = change()->first;
    const std::size_t high = std::next(change())->first;
    return middleOfWidestGap(tried_.find(low), std::next(tried_.find(high)));
  }

  /// Beside the value that comes nearest, where a peak would hide; and then anywhere.
  std::optional<std::size_t> unexplored() const {
    if (!judged_.empty()) {
      const auto at = tried_.find(nearest()->first);
      const auto end = std::next(at) == tried_.end() ? tried_.end() : std::next(at, 2);
      if (const auto beside = middleOfWidestGap(at == tried_.begin() ? at : std::prev(at), end))
        return beside;
    }
    if (const auto inside = middleOfWidestGap(tried_.begin(), tried_.end())) return inside;
    return *tried_.begin() > 0 ? *tried_.begin() - 1 : *tried_.rbegin() + 1;
  }

  /// A gap far from the start counts for less, since large values are slow and seldom wanted.
  std::optional<std::size_t> middleOfWidestGap(std::set<std::size_t>::const_iterator first,
                                               std::set<std::size_t>::const_iterator end) const {
    std::optional<std::size_t> middle;
    double widest = 0;
    for (auto low = first, high = std::next(first); high != end; low = high++) {
      const double centre = static_cast<double>(*low + *high) / 2;
      const double width = static_cast<double>(*high - *low - 1) /
                           (1 + std::abs(centre - static_cast<double>(range_->start)));
      if (width <= widest) continue;
      widest = width;
      middle = (*low + *high) / 2;
    }
    return middle;
  }

  Judged::const_iterator nearest() const {
    return std::ranges::min_element(judged_, {},
                                    [](const auto& each) { return marginOf(each.second); });
  }

  Finding finding() const {
    Finding found{.scenario = claim_->scenario, .range = *range_, .tried = tried_.size()};
    for (const auto& [index, judgement] : judged_) found.tries.push_back({index, judgement});
    if (judged_.empty()) return found;
    std::vector<Judged::const_iterator> shown{nearest()};
    if (hasChange()) shown = {change(), std::next(change())};
    const auto tie =
        std::ranges::find(shown, Side::Tied, [](auto each) { return sideOf(each->second); });
    if (tie != shown.end()) {
      found.result = Finding::Result::Tie;
      shown = {*tie};
    } else if (hasChange()) {
      found.result = Finding::Result::Between;
    } else if (sideOf(shown.front()->second) == Side::Meets) {
      found.result = Finding::Result::Always;
    }
    for (const auto each : shown) found.values.push_back({each->first, each->second});
    return found;
  }

  const Claim* claim_;
  const SearchRange* range_;
  Judge* judge_;
  JobControl control_;
  std::set<std::size_t> tried_;
  Judged judged_;
  Diagnostics firstError_;
};

}  // namespace

SearchRange SearchRange::read(const Scenario& scenario, const std::string& text) {
  // A range that was typed is worth going through whole. An input's own may be vast.
  constexpr std::size_t mostOfTyped = 2500;
  constexpr std::size_t mostOfOwn = 250;
  constexpr std::size_t mostOfVast = 80;
  constexpr double farthest = 1e6;
  const std::size_t equals = text.find('=');
  const InputKey key = resolveKey(scenario.model().inputs, trimmed(text.substr(0, equals)));
  const InputType& type = key.input->type;
  const bool takesNumbers = type.shape == InputType::Shape::Range ||
                            (type.shape == InputType::Shape::Text && type.choices.empty());
  Settings unused;
  if (!type.span && !(takesNumbers && Problems().attempt("", [&] {
        assign(unused, scenario.model().inputs, key.key, "2");
      })))
    throw InputError("{} is not a number; it takes {}", key.key, type.allowed);
  const InputType::Span span = type.span.value_or(
      InputType::Span{type.hasSign ? -100.0 : 0, type.hasSign ? 100 : farthest, 1});

  SearchRange range{key.key, {span.low, std::min(span.high, farthest), span.step}};
  if (equals != std::string::npos) {
    range.steps = Steps::read(std::string(trimmed(text.substr(equals + 1))), span.step);
    if (range.steps.first > range.steps.last) std::swap(range.steps.first, range.steps.last);
    if (range.steps.count() > 1e9) throw InputError("a range has 1e9 values at most");
  } else {
    const Settings settings = scenario.settings();
    const std::string_view given =
        settings.get(key.key).empty() ? key.input->defaultOrEmpty() : settings.get(key.key);
    const std::optional<double> number = readDecimal(replaced(given, "%", ""));
    if (!number && !type.span && !given.empty())
      throw InputError(
          "{0} is {1}, which is not one number; to try plain numbers in its place, give their "
          "range, as in {0}=1..30",
          key.key, inQuotes(given));
    const double now = std::clamp(number.value_or(0), range.steps.first, range.steps.last);
    range.start = static_cast<std::size_t>((now - range.steps.first) / range.steps.step);
  }
  range.steps.isPercent = type.placeholder == "PERCENT";
  const std::size_t most = equals == std::string::npos ? mostOfOwn : mostOfTyped;
  range.mostTried = range.count() <= most ? most : mostOfVast;
  for (const std::size_t index :
       {std::size_t{0}, std::min<std::size_t>(1, range.count() - 1), range.count() - 1}) {
    if (equals != std::string::npos) range.at(scenario, index);
  }
  return range;
}

Scenario SearchRange::at(const Scenario& scenario, std::size_t index) const {
  Settings one;
  assign(one, scenario.model().inputs, key, steps.textAt(index));
  Scenario moved = scenario;
  moved.place.push_back({key, std::string(one.get(key))});
  return moved;
}

Finding search(const Claim& claim, const SearchRange& range, Judge& judge,
               const JobControl& control) {
  return Search(claim, range, judge, control).run();
}

}  // namespace oddsmith
