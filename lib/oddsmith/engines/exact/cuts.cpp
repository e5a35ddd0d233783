// Two turns of 20 outcomes each make one matrix with 400 entries a state, or two with 20. So a body
// is cut before each roll at which little more than the state is alive.
//
// A part is also cheaper the less of the state it reads. Arithmetic on the state alone is therefore
// moved down to where it is first used. What no roll leads from or to, such as counting the rounds
// and testing whether to go on, gathers at the end, and may become a part of its own.

#include "oddsmith/engines/exact/cuts.hpp"

#include <map>
#include <set>

#include "oddsmith/program/dataflow.hpp"

namespace oddsmith::exact {
namespace {

using RegisterSet = std::set<Register>;

bool hasAny(const RegisterSet& set, const Registers& names) {
  return std::ranges::any_of(names, [&](Register name) { return set.contains(name); });
}

/// The body with its bookkeeping moved down, and the place where only that is left.
std::pair<Block, std::size_t> withBookkeepingLast(const Block& body, const Registers& next) {
  enum class Freedom : std::uint8_t { Stays, MayGoLast, MayGoAnywhere };
  const RegisterSet carried(next.begin(), next.end() - 1);
  RegisterSet rolled;     // What depends on a roll of this pass,
  RegisterSet temporary;  // and does not follow from the next state.
  std::vector<Freedom> freedoms;
  for (const Instruction& instruction : body) {
    const Registers reads = readsOf(instruction);
    const Registers writes = writesOf(instruction);
    const bool isRolled = isRandom(instruction) || hasAny(rolled, reads);
    const bool stays =
        isRandom(instruction) || hasAny(temporary, reads) || (isRolled && hasAny(carried, writes));
    freedoms.push_back(stays      ? Freedom::Stays
                       : isRolled ? Freedom::MayGoLast
                                  : Freedom::MayGoAnywhere);
    for (const Register name : writes) {
      if (isRolled) rolled.insert(name);
      if (stays && !carried.contains(name)) temporary.insert(name);
    }
  }

  std::vector<std::size_t> places(body.size(), body.size());
  std::map<Register, std::size_t> firstUse;
  for (std::size_t i = body.size(); i-- > 0;) {
    for (const Register name : writesOf(body[i])) {
      if (firstUse.contains(name)) places[i] = std::min(places[i], firstUse[name]);
    }
    if (freedoms[i] == Freedom::Stays ||
        (freedoms[i] == Freedom::MayGoLast && places[i] < body.size()))
      places[i] = i;
    for (const Register name : readsOf(body[i])) {
      std::size_t& use = firstUse.try_emplace(name, places[i]).first->second;
      use = std::min(use, places[i]);
    }
  }
  return {sortedBy(body, places),
          body.size() - static_cast<std::size_t>(std::ranges::count(places, body.size()))};
}

/// From the place of the `bookkeeping` on, the block may become a segment though it has no roll.
std::vector<Segment> segmentsOf(const Program& program, const Block& block, std::size_t bookkeeping,
                                const Registers& state, const Registers& next,
                                const std::function<Range(Register)>& rangeOf) {
  constexpr double littleMore = 8;
  Registers kept = next;
  std::erase_if(kept,
                [&](Register name) { return name >= program.ranges.size(); });  // The solver's own.
  const std::vector<Registers> expiring = lastUses(program, block, kept);
  // A test of one value against constants, such as "above 0", makes no more states beside it.
  std::map<Register, Register> testOf;
  for (const Instruction& instruction : block) {
    const auto* step = std::get_if<Compute>(&instruction);
    Registers reads = step != nullptr ? readsOf(instruction) : Registers();
    std::erase_if(reads, [&](Register name) { return program.isConstant(name); });
    if (reads.size() == 1) testOf[step->result] = reads.front();
  }
  const auto combinations = [&](const auto& names) {
    double product = 1;
    for (const Register name : names) {
      const auto tested = testOf.find(name);
      if (tested == testOf.end() || std::ranges::count(names, tested->second) == 0)
        product *= static_cast<double>(rangeOf(name).size());
    }
    return product;
  };

  RegisterSet alive(state.begin(), state.end());
  RegisterSet followsState = alive;  // A roll that does not can wait in a table of its own.
  followsState.insert(next.begin(), next.end());
  RegisterSet unread = alive;  // By the segment in hand.

  // The cut goes before the arithmetic that works out a roll's number of dice.
  std::vector<Segment> segments(1);
  std::size_t candidate = 0;
  std::optional<Registers> aliveThere;
  const auto cut = [&] {
    Block& open = segments.back().block;
    Block rest(open.begin() + static_cast<std::ptrdiff_t>(candidate), open.end());
    open.resize(candidate);
    segments.back().outputs = *aliveThere;
    unread = {aliveThere->begin(), aliveThere->end()};
    for (const Instruction& each : rest) {
      for (const Register name : readsOf(each)) unread.erase(name);
    }
    segments.push_back({std::move(rest), {}});
  };

  bool hasRolled = false;
  for (std::size_t i = 0; i < block.size(); ++i) {
    const Instruction& instruction = block[i];
    if (hasRolled && combinations(alive) <= littleMore * combinations(state) &&
        std::ranges::includes(followsState, alive) &&
        (!aliveThere || i == bookkeeping || combinations(alive) <= combinations(*aliveThere))) {
      candidate = segments.back().block.size();
      aliveThere.emplace(alive.begin(), alive.end());
    }
    const auto readsMore = [&](const Instruction& each) { return hasAny(unread, readsOf(each)); };
    const bool startsBookkeeping =
        i == bookkeeping && candidate == segments.back().block.size() &&
        std::any_of(block.begin() + static_cast<std::ptrdiff_t>(i), block.end(), readsMore);
    if (aliveThere && (isRandom(instruction) || startsBookkeeping)) {
      cut();
      aliveThere.reset();
      hasRolled = false;
    }

    hasRolled = hasRolled || isRandom(instruction);
    const Registers reads = readsOf(instruction);
    const Registers writes = writesOf(instruction);
    if (hasAny(followsState, reads)) followsState.insert(writes.begin(), writes.end());
    for (const Register name : reads) unread.erase(name);
    alive.insert(writes.begin(), writes.end());
    for (const Register name : expiring[i]) alive.erase(name);
    segments.back().block.push_back(instruction);
  }
  segments.back().outputs = next;
  return segments;
}

}  // namespace

std::vector<Segment> cutBody(const Program& program, const Block& body, const Registers& state,
                             const Registers& next, const std::function<Range(Register)>& rangeOf) {
  const auto [block, bookkeeping] = withBookkeepingLast(body, next);
  return segmentsOf(program, block, bookkeeping, state, next, rangeOf);
}

std::vector<Segment> cutBetweenRolls(const Program& program, const Block& block,
                                     const Registers& state, const Registers& next) {
  return segmentsOf(program, block, block.size(), state, next,
                    [&](Register name) { return program.ranges[name]; });
}

}  // namespace oddsmith::exact
