// What goes by a pool's faces and by the order of its dice: sets, runs, turning, and `first`.

#include <algorithm>

#include "oddsmith/dice/drawing.hpp"
#include "oddsmith/dice/pool_state.hpp"

namespace oddsmith::dice {

std::vector<std::pair<const Face*, Value>> Pool::countsByFace() const {
  std::map<Face, Scores> alike;
  for (const DieFace& dieFace : dieFaces()) alike[*dieFace.face].emplace_back(dieFace, 1);
  std::vector<std::pair<const Face*, Value>> counts;
  for (auto each = alike.rbegin(); each != alike.rend(); ++each)
    counts.emplace_back(each->second.front().first.face, scored(each->second));
  return counts;
}

Value Pool::largestSet() const {
  Value largest;
  for (const auto& [face, count] : countsByFace()) largest = max(largest, count);
  return largest;
}

Value Pool::differentFaces() const {
  Value different;
  for (const auto& [face, count] : countsByFace()) different += count > 0;
  return within(different, 0, most());
}

Value Pool::longestRun() const {
  Value longest;
  Value run;
  std::int64_t previous = 0;
  for (const auto& [face, count] : countsByFace()) {
    if (!face->symbols.empty()) continue;
    const bool goesOn = std::exchange(previous, face->number) == face->number + 1;
    run = within(oddsmith::select(count > 0, (goesOn ? run : 0) + 1, 0), 0, most());
    longest = max(longest, run);
  }
  return longest;
}

Pool Pool::showing(PoolContext& context, const DieType& die, Value count,
                   const FaceTest& isWanted) {
  DieFaces faces;
  Values counts;
  for (auto face = die.faces.rbegin(); face != die.faces.rend(); ++face) {
    const Value test = isWanted(*face);
    if (test.isAlways(0)) continue;
    faces.push_back({&die, &*face});
    counts.push_back(oddsmith::select(test, count, 0));
  }
  return ofCounts(context, std::move(faces), std::move(counts), count);
}

const std::vector<Pool::DieFaces>& Pool::order() const {
  static const std::vector<DieFaces> none;
  if (!state_) return none;
  if (!state_->order.empty()) return state_->order;
  std::set<DieFace> unplaced(dieFaces().begin(), dieFaces().end());
  const auto addRank = [&](const DieFaces& faces) {
    state_->context->spend(faces.size());
    DieFaces rank;
    std::ranges::copy_if(faces, std::back_inserter(rank),
                         [&](const DieFace& each) { return unplaced.erase(each) > 0; });
    if (!rank.empty()) state_->order.push_back(std::move(rank));
  };
  for (const Pool& source : state_->sources) std::ranges::for_each(source.order(), addRank);
  addRank(dieFaces());
  return state_->order;
}

std::size_t Pool::indexOf(DieFace own) const {
  return static_cast<std::size_t>(std::lower_bound(dieFaces().begin(), dieFaces().end(), own) -
                                  dieFaces().begin());
}

std::vector<Pool> Pool::segments() const {
  if (!state_) return {};
  constexpr std::size_t costOfASegment = 100;
  state_->context->spend(costOfASegment);
  std::vector<Pool> parts = state_->joined ? state_->joined() : std::vector<Pool>();
  return parts.empty() ? std::vector{*this} : parts;
}

Pool Pool::first(Value most) const {
  if (!state_) return {};
  most = min(max(most, 0), this->most());
  Value wanted = most;
  Values counts(dieFaces().size());
  for (const Pool& segment : segments()) {
    for (const DieFaces& rank : segment.order()) {
      Scores ones;
      for (const DieFace& dieFace : rank) ones.emplace_back(dieFace, 1);
      const Value here = segment.scored(ones);
      const Value taken = take(wanted, here);
      const Values drawn = drawCards(state_->context->trial, taken, segment.countsOf(rank), here);
      for (std::size_t i = 0; i < rank.size(); ++i) counts[indexOf(rank[i])] += drawn[i];
    }
  }
  return partOf(std::move(counts), min(most, size()));
}

}  // namespace oddsmith::dice
