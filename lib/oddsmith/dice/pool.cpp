// Making pools, and adding up their dice.

#include "oddsmith/dice/pool.hpp"

#include <algorithm>

#include "oddsmith/dice/pool_state.hpp"
#include "oddsmith/support/errors.hpp"

namespace oddsmith::dice {
namespace {

std::vector<DieFace> facesOf(const DieType& type) {
  std::vector<DieFace> dieFaces;
  for (std::size_t side = type.faces.size(); side-- > 0;)
    dieFaces.push_back({&type, &type.faces[side]});
  return dieFaces;
}

std::uint32_t sideOf(DieFace dieFace) {
  return static_cast<std::uint32_t>(dieFace.face - dieFace.type->faces.data());
}

Value rollNumber(Recorder& trial, const DieType& die) {
  std::vector<Roll::Score> numbers;
  for (std::uint32_t side = 0; side < die.faces.size(); ++side) {
    if (die.faces[side].number != 0)
      numbers.push_back({side, static_cast<int>(die.faces[side].number)});
  }
  return trial.roll(die.weights, 1).total(std::move(numbers));
}

}  // namespace

void PoolContext::spend(std::size_t faces) {
  constexpr std::size_t most = 10'000'000;
  if ((spent_ += faces) > most)
    throw OverBudget("these rules look at more than 10,000,000 faces, which is the limit");
}

bool DieFace::operator<(const DieFace& other) const {
  if (face->number != other.face->number) return face->number > other.face->number;
  return type == other.type ? face > other.face : type->name < other.type->name;
}

Pool Pool::make(State state, const std::vector<Pool>& sources) {
  constexpr int deepest = 1000;
  for (const Pool& source : sources) {
    if (source.state_) state.depth = std::max(state.depth, source.state_->depth + 1);
  }
  if (state.depth > deepest)
    throw OverBudget("these dice have been changed more than 1,000 times, which is the limit");
  state.context->spend(state.dieFaces.size());
  if (state.size) state.most = state.size->range().high;
  if (state.most == 0 || state.dieFaces.empty()) return {};
  state.sources = sources;
  return Pool(std::make_shared<State>(std::move(state)));
}

Pool Pool::rolled(PoolContext& context, const DieType& die, Value count) {
  constexpr std::int64_t manyFacesADie = 4;
  const std::int64_t dice = count.range().high;
  if (count.isConstant() && dice > 1 && std::ssize(die.faces) > manyFacesADie * dice &&
      !die.hasSymbols() && context.trial.isFor(Recorder::Use::Simulating)) {
    Values numbers(static_cast<std::size_t>(dice));
    for (Value& number : numbers) number = rollNumber(context.trial, die);
    return ofNumbers(context, die, std::move(numbers));
  }
  const auto total = [rolled = context.trial.roll(die.weights, count)](const Scores& scores) {
    std::vector<Roll::Score> bySide;
    for (auto each = scores.rbegin(); each != scores.rend(); ++each)
      bySide.push_back({sideOf(each->first), static_cast<int>(each->second)});
    return rolled.total(std::move(bySide));
  };
  return make({.context = &context, .dieFaces = facesOf(die), .total = total, .size = count}, {});
}

Pool Pool::ofNumbers(PoolContext& context, const DieType& die, Values numbers) {
  const auto total = [numbers, &die](const Scores& scores) {
    const auto isOwnNumber = [](const auto& each) {
      return each.second == each.first.face->number;
    };
    const auto zeros = std::ranges::count(die.faces, 0, &Face::number);
    if (std::ranges::count_if(scores, isOwnNumber) + zeros == std::ssize(die.faces) &&
        std::ranges::all_of(scores, isOwnNumber))
      return oddsmith::sum(numbers);
    Value sum;
    for (const Value& number : numbers) {
      Value score;
      for (auto top = scores.begin(), end = top; top != scores.end(); top = end) {
        // Neighbouring faces that score alike take one test.
        while (++end != scores.end() && end->second == top->second &&
               end->first.face + 1 == std::prev(end)->first.face) {
        }
        const Value shows =
            number <= top->first.face->number && number >= std::prev(end)->first.face->number;
        score = oddsmith::select(shows, top->second, score);
      }
      sum += score;
    }
    return sum;
  };
  const Value size = std::ssize(numbers);
  return make({.context = &context,
               .dieFaces = facesOf(die),
               .total = total,
               .size = size,
               .numbers = std::move(numbers)},
              {});
}

Pool Pool::deck(PoolContext& context, const DieType& cards) {
  const auto total = [](const Scores& scores) {
    Value sum;
    for (const auto& [dieFace, score] : scores)
      sum += Value(score) * static_cast<std::int64_t>(dieFace.type->weights[sideOf(dieFace)]);
    return sum;
  };
  const auto size =
      static_cast<std::int64_t>(std::accumulate(cards.weights.begin(), cards.weights.end(), 0.0));
  return make({.context = &context, .dieFaces = facesOf(cards), .total = total, .size = size}, {});
}

Pool Pool::select(Value condition, const Pool& ifTrue, const Pool& ifFalse) {
  if (condition.isConstant()) return condition.isAlways(0) ? ifFalse : ifTrue;
  if (ifTrue.state_ == ifFalse.state_) return ifTrue;
  State state{.context = (ifTrue.state_ ? ifTrue : ifFalse).state_->context};
  std::ranges::merge(ifTrue.dieFaces(), ifFalse.dieFaces(), std::back_inserter(state.dieFaces),
                     std::less{});
  state.dieFaces.erase(std::unique(state.dieFaces.begin(), state.dieFaces.end()),
                       state.dieFaces.end());
  state.total = [=](const Scores& scores) {
    const Value first = ifTrue.scored(scores);
    return oddsmith::select(condition, first, ifFalse.scored(scores));
  };
  state.joined = [=] {
    std::vector<Pool> first = ifTrue.segments();
    std::vector<Pool> second = ifFalse.segments();
    if (std::max(first.size(), second.size()) == 1) return std::vector<Pool>();
    first.resize(std::max(first.size(), second.size()));
    second.resize(first.size());
    for (std::size_t i = 0; i < first.size(); ++i)
      first[i] = select(condition, first[i], second[i]);
    return first;
  };
  state.most = std::max(ifTrue.most(), ifFalse.most());
  if (ifTrue.isSizeKnown() && ifFalse.isSizeKnown())
    state.size = oddsmith::select(condition, ifTrue.size(), ifFalse.size());
  return make(std::move(state), {ifTrue, ifFalse});
}

Pool Pool::with(const Pool& other) const {
  if (!state_ || !other.state_) return state_ ? *this : other;
  State state{.context = state_->context, .most = most() + other.most()};
  std::set_union(dieFaces().begin(), dieFaces().end(), other.dieFaces().begin(),
                 other.dieFaces().end(), std::back_inserter(state.dieFaces));
  state.total = [*this, other](const Scores& scores) {
    const Value first = scored(scores);
    return first + other.scored(scores);
  };
  if (isSizeKnown() && other.isSizeKnown()) state.size = size() + other.size();
  state.joined = [*this, other] {
    std::vector<Pool> all = segments();
    std::ranges::move(other.segments(), std::back_inserter(all));
    return all;
  };
  return make(std::move(state), {*this, other});
}

std::vector<std::pair<const DieType*, Value>> Pool::countsByType() const {
  std::vector<std::pair<const DieType*, Value>> counts;
  for (const DieFace& own : dieFaces()) {
    if (std::ranges::any_of(counts, [&](const auto& each) { return each.first == own.type; }))
      continue;
    Scores ofType;
    for (const DieFace& dieFace : facesOf(*own.type)) ofType.emplace_back(dieFace, 1);
    counts.emplace_back(own.type, scored(ofType));
  }
  return counts;
}

Pool Pool::rolledAgain() const {
  Pool again;
  for (const auto& [type, count] : countsByType())
    again = again.with(rolled(*state_->context, *type, count));
  return again;
}

Pool Pool::replacing(const Pool& part, const Pool& others) const {
  Pool changed = without(part).with(others);
  if (!changed.state_ || !state_) return changed;
  return make({.context = state_->context,
               .dieFaces = changed.dieFaces(),
               .total = [changed](const Scores& scores) { return changed.scored(scores); },
               .most = most(),
               .size = state_->size},
              {*this, changed});
}

const Pool::DieFaces& Pool::dieFaces() const {
  static const DieFaces none;
  return state_ ? state_->dieFaces : none;
}

std::int64_t Pool::most() const { return state_ ? state_->most : 0; }

bool Pool::isSizeKnown() const { return !state_ || state_->size; }

Value Pool::scored(const Scores& scores) const {
  if (!state_) return 0;
  state_->context->spend(scores.size());
  Scores own;
  std::ranges::copy_if(scores, std::back_inserter(own), [&](const auto& each) {
    return std::binary_search(dieFaces().begin(), dieFaces().end(), each.first);
  });
  if (own.empty()) return 0;
  const auto [least, greatest] = std::ranges::minmax(own, {}, &Scores::value_type::second);
  const Range each{least.second, greatest.second};
  if (own.size() == dieFaces().size() && each.isSingle() && state_->size)
    return *state_->size * each.low;

  const auto [entry, isNew] = state_->known.try_emplace(std::move(own));
  if (isNew || !state_->context->trial.canUse(entry->second)) {
    const Range possible = resultRange(Operator::Multiply, {0, most()}, each, {});
    entry->second = within(state_->total(entry->first), possible.low, possible.high);
  }
  return entry->second;
}

Value Pool::total(const std::function<std::int64_t(const Face&)>& scoreOf) const {
  Scores scores;
  for (const DieFace& dieFace : dieFaces()) {
    if (const std::int64_t score = scoreOf(*dieFace.face); score != 0)
      scores.emplace_back(dieFace, score);
  }
  return scored(scores);
}

Value Pool::size() const {
  if (state_ && state_->size) return *state_->size;
  return total([](const Face& /*face*/) { return 1; });
}

Value Pool::sum() const {
  return total([](const Face& face) { return face.number; });
}

Values Pool::countsOf(const DieFaces& faces) const {
  Values counts;
  for (const DieFace& dieFace : faces) counts.push_back(countIn(dieFace));
  return counts;
}

Strings Pool::labels() const {
  const bool isMixed = std::ranges::any_of(
      dieFaces(), [&](const DieFace& each) { return each.type != dieFaces().front().type; });
  Strings all;
  for (const auto& [type, face] : dieFaces())
    all.push_back((isMixed ? type->name + ':' : "") + face->label());
  return all;
}

Recorder::List Pool::listed() const {
  Recorder::List list;
  for (const DieFace& dieFace : dieFaces())
    list.emplace_back(dieFace.face->label(), countIn(dieFace));
  return list;
}

}  // namespace oddsmith::dice
