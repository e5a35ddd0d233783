// Picking out some of a pool's dice. What goes face by face goes from the top down wherever it can,
// because the exact solver then deals each face once and is done with it.

#include <algorithm>

#include "oddsmith/dice/drawing.hpp"
#include "oddsmith/dice/pool_state.hpp"

namespace oddsmith::dice {

bool Pool::isPartOf(const Pool& whole) const {
  const Pool* each = this;
  while (each->state_ && each->state_ != whole.state_) each = &each->state_->whole;
  return !state_ || each->state_ != nullptr;
}

std::function<Value(Pool::Scores)> Pool::totalOver(DieFaces faces, Values counts, std::int64_t dice,
                                                   End from) {
  return [all = std::move(faces), counts = std::move(counts), from, dice](Scores scores) {
    constexpr Range roomy{-(1 << 29), 1 << 29};
    if (from == End::Lowest) std::reverse(scores.begin(), scores.end());
    Value sum;
    Range each;
    for (const auto& [dieFace, score] : scores) {
      const auto place = std::lower_bound(all.begin(), all.end(), dieFace) - all.begin();
      sum += counts[static_cast<std::size_t>(place)] * score;
      each = each.hull({score, score});
      if (!roomy.contains(sum.range())) sum = within(sum, dice * each.low, dice * each.high);
    }
    return sum;
  };
}

Pool Pool::partOf(Values counts, std::optional<Value> size, End from) const {
  const std::int64_t dice = size ? size->range().high : most();
  return make({state_->context, dieFaces(), totalOver(dieFaces(), std::move(counts), dice, from),
               dice, size, *this},
              {*this});
}

Pool Pool::partWith(Values counts, std::int64_t most) const {
  if (!state_) return {};
  const Value size = min(oddsmith::sum(counts), std::clamp<std::int64_t>(most, 0, this->most()));
  return partOf(std::move(counts), size);
}

Pool Pool::ofCounts(PoolContext& context, DieFaces faces, Values counts, Value size,
                    const std::vector<Pool>& like) {
  auto total = totalOver(faces, std::move(counts), size.range().high, End::Highest);
  return make(
      {.context = &context, .dieFaces = std::move(faces), .total = std::move(total), .size = size},
      like);
}

Pool Pool::partPassing(Values tests) const {
  State state{.context = state_->context, .most = most(), .whole = *this};
  Values own;
  for (std::size_t i = 0; i < tests.size(); ++i) {
    if (tests[i].isAlways(0)) continue;
    state.dieFaces.push_back(dieFaces()[i]);
    own.push_back(tests[i]);
  }
  state.total = [whole = *this, passing = state.dieFaces, own](const Scores& scores) {
    const auto testOf = [&](const Scores::value_type& each) {
      return own[static_cast<std::size_t>(
          std::lower_bound(passing.begin(), passing.end(), each.first) - passing.begin())];
    };
    Value sum;
    for (auto first = scores.begin(), end = first; first != scores.end(); first = end) {
      const Value test = testOf(*first);
      end = std::find_if(first, scores.end(), [&](const auto& each) {
        return test.isConstant() ? !testOf(each).isConstant() : !testOf(each).isSameAs(test);
      });
      sum += oddsmith::select(test, whole.scored({first, end}), 0);
    }
    return sum;
  };
  state.joined = [whole = *this, tests] {
    std::vector<Pool> parts = whole.segments();
    if (parts.size() == 1) return std::vector<Pool>();
    for (Pool& part : parts) {
      Values ofPart;
      for (const DieFace& each : part.dieFaces()) ofPart.push_back(tests[whole.indexOf(each)]);
      if (part.state_) part = part.partPassing(std::move(ofPart));
    }
    return parts;
  };
  state.tests = std::move(tests);
  return make(std::move(state), {*this});
}

Pool Pool::where(const FaceTest& test) const {
  Values tests;
  for (const DieFace& dieFace : dieFaces()) tests.push_back(truthOf(test(*dieFace.face)));
  if (std::ranges::all_of(tests, [](const Value& each) { return each.isAlways(1); })) return *this;
  return partPassing(std::move(tests));
}

Pool Pool::without(const Pool& other) const {
  if (!state_ || !other.state_) return *this;
  if (other.state_ == state_) return {};
  if (other.state_->whole.state_ == state_ && !other.state_->tests.empty()) {
    Values failing;
    for (const Value& test : other.state_->tests) failing.push_back(!test);
    return partPassing(std::move(failing));
  }
  if (other.isPartOf(*this)) {
    const auto total = [*this, other](const Scores& scores) {
      const Value all = scored(scores);
      return all - other.scored(scores);
    };
    State state{state_->context, dieFaces(), total, most(), {}, *this};
    if (isSizeKnown() && other.isSizeKnown()) state.size = deduct(size(), other.size());
    return make(std::move(state), {*this, other});
  }

  std::map<Face, std::pair<std::vector<std::size_t>, Scores>> byFace;  // Mine, and the other's.
  for (std::size_t i = 0; i < dieFaces().size(); ++i)
    byFace[*dieFaces()[i].face].first.push_back(i);
  for (const DieFace& dieFace : other.dieFaces())
    byFace[*dieFace.face].second.emplace_back(dieFace, 1);
  Values counts(dieFaces().size());
  for (auto each = byFace.rbegin(); each != byFace.rend(); ++each) {
    const auto& [mine, theirs] = each->second;
    Value unmatched = mine.empty() ? 0 : other.scored(theirs);
    for (const std::size_t i : mine) {
      counts[i] = countIn(dieFaces()[i]);
      if (mine.size() > 1)
        unmatched = deduct(unmatched, take(counts[i], other.countIn(dieFaces()[i])));
    }
    for (const std::size_t i : mine) unmatched = deduct(unmatched, take(counts[i], unmatched));
  }
  return partOf(std::move(counts), std::nullopt);
}

Pool Pool::sharedWith(const Pool& other) const {
  return other.isPartOf(*this) ? other : without(without(other));
}

Pool Pool::keeping(End end, Value most) const {
  most = min(max(most, 0), this->most());
  if (!state_ || most.isAlways(this->most())) return *this;
  if (!state_->numbers.empty() && most.isConstant()) {
    Values ranked;
    for (const Value& number : state_->numbers)
      insertRanked(ranked, static_cast<std::size_t>(most.constant()), end, number);
    Pool kept = ofNumbers(*state_->context, *dieFaces().front().type, std::move(ranked));
    if (kept.state_) kept.state_->whole = *this;
    return kept;
  }

  // The lowest are what is left when the highest are taken away, if it is known how many those are.
  const bool dropsHighest = end == End::Lowest && isSizeKnown();
  const End from = dropsHighest ? End::Highest : end;
  Value wanted = dropsHighest ? deduct(size(), most) : most;
  Values counts(dieFaces().size());
  for (std::size_t step = 0; step < counts.size(); ++step) {
    const std::size_t i = from == End::Highest ? step : counts.size() - 1 - step;
    const Value here = countIn(dieFaces()[i]);
    counts[i] = dropsHighest ? min(deduct(here, wanted), most.range().high) : min(here, wanted);
    wanted = deduct(wanted, here);
  }
  Pool kept = partOf(std::move(counts),
                     isSizeKnown() ? std::optional(min(most, size())) : std::nullopt, from);
  if (kept.state_) kept.state_->most = std::min(kept.most(), most.range().high);
  return kept;
}

Pool Pool::drawn(Value most) const {
  if (!state_) return {};
  const Value total = size();
  const Value hand = min(max(most, 0), total);
  return partOf(drawCards(state_->context->trial, hand, counts(), total), hand);
}

Value Pool::extreme(End end) const {
  if (!state_) return 0;
  if (most() == 1 || !state_->numbers.empty()) return keeping(end, 1).sum();

  const std::int64_t none = dieFaces().back().face->number - 1;
  Value found = none;
  for (const DieFace& dieFace : dieFaces()) {
    const Value shown = countIn(dieFace) > 0;
    found = end == End::Lowest ? oddsmith::select(shown, dieFace.face->number, found)
                               : max(found, oddsmith::select(shown, dieFace.face->number, none));
  }
  return none == 0 ? found : oddsmith::select(found == none, 0, found);
}

Value Pool::beats(const Pool& other) const {
  std::map<std::int64_t, std::pair<Scores, Scores>, std::greater<>> byNumber;
  for (const DieFace& dieFace : dieFaces())
    byNumber[dieFace.face->number].first.emplace_back(dieFace, 1);
  for (const DieFace& dieFace : other.dieFaces())
    byNumber[dieFace.face->number].second.emplace_back(dieFace, 1);
  Value lead;  // How many more of the higher dice are mine.
  Value won;
  for (const auto& [number, showing] : byNumber) {
    const Value theirs = other.scored(showing.second);
    won += min(theirs, max(lead, 0));
    lead -= theirs;
    lead += scored(showing.first);
  }
  return within(won, 0, std::min(most(), other.most()));
}

}  // namespace oddsmith::dice
