#include <algorithm>

#include "oddsmith/games/language/player.hpp"

namespace oddsmith::language {
namespace {

constexpr std::array sortNames{"a number", "a word", "dice"};

void forEachAssignment(const Node& node, const std::function<void(const Node&)>& visit) {
  if (node.syntax == Syntax::Assign) return visit(node);
  for (const Node& child : node.children) forEachAssignment(child, visit);
}

/// The place of a word among a measure's own, or -1 if it is none of them.
Value outcomeOf(const Game& game, const Node& measure, Value word) {
  const Strings words = wordsOf(measure);
  Value outcome = -1;
  for (std::int64_t i = 0; i < std::ssize(words); ++i)
    outcome = select(word == game.valueOf(words[static_cast<std::size_t>(i)]), i, outcome);
  return outcome;
}

}  // namespace

Player::Player(Session& session, Recorder& trial)
    : session_(session), game_(session.game), source_(game_.source), trial_(trial) {}

void Player::playGame() {
  variables_.resize(game_.root.index);
  for (const Node& node : game_.root.children) play(node);
  for (const auto& [slot, measure] : measures_) {
    const Thing& thing = variables_[slot];
    trial_.measure((*measure)[0].text, thing.sort == Sort::Word
                                           ? max(outcomeOf(game_, *measure, thing.value), 0)
                                           : thing.value);
  }
}

void Player::play(const Node& statement) {
  trial_.locate(source_.name(), source_.lineOf(statement.place));
  const Deeper deeper(session_, statement);
  source_.blaming(statement.place, [&] {
    switch (statement.syntax) {
      case Syntax::Block:
        for (const Node& each : statement.children) play(each);
        return;
      case Syntax::Assign: return assign(statement);
      case Syntax::If: return playIf(statement);
      case Syntax::For: return playFor(statement);
      case Syntax::Repeat: return playRepeat(statement);
      case Syntax::Say: return say(statement);
      case Syntax::Die:
      case Syntax::Deck: return declareSides(statement);
      case Syntax::DieOfOdds: return void(solvedDie(statement[0].text, statement[1]));
      case Syntax::Measure:
        measures_[statement[0].index] = &statement;
        if (const Strings words = wordsOf(statement); !words.empty())
          variables_[statement[0].index] = {Sort::Word, Origin::Literal,
                                            game_.valueOf(words.front())};
        return;
      default: return;
    }
  });
  if (trial_.mostSteps() > static_cast<double>(Recorder::maxRegisters)) {
    source_.fail(statement.place,
                 "with every die and every pass of its loops, a trial could take over {} steps by "
                 "here, which is the limit; repeat fewer times",
                 withThousands(Recorder::maxRegisters));
  }
}

void Player::playOnlyIf(Value condition, const std::function<void()>& steps) {
  const Temporarily dry(isDry_, isDry_ || condition.isAlways(0));
  const Temporarily active(active_, active_ && condition);
  trial_.narratingIf(condition, steps);
}

void Player::refuseIf(Value condition, const Node& node, std::string_view message) {
  const Value reached = condition && active_;
  if (isDry_ || reached.isAlways(0)) return;
  if (loops_ == 0) {
    if (reached.isAlways(1)) source_.fail(node.place, "{}", message);
    return trial_.refuseIf(reached, source_.located(node.place, message));
  }
  auto known = std::ranges::find(faults_, &node, &decltype(faults_)::value_type::first);
  if (known == faults_.end())
    known = faults_.insert(known, {&node, source_.located(node.place, message)});
  fault_ = select(fault_ == 0 && reached, known - faults_.begin() + 1, fault_);
}

void Player::assign(const Node& node) {
  const Node& name = node[0];
  const Node& given = node[2];
  const bool adds = node[1].text != "=";
  const Temporarily target(target_, name.text);
  Thing thing = evaluate(given);
  const Thing before = node.isFirstAssignment ? thing : variables_[name.index];
  if (adds && before.sort != Sort::Number) {
    source_.fail(node[1].place, "{} holds {}, so nothing can be added to it{}", inQuotes(name.text),
                 sortNames[static_cast<std::size_t>(before.sort)],
                 before.sort == Sort::Word
                     ? ""
                     : fmt::format("; for a number, first write {0} = sum(...), and for more dice, "
                                   "{0} = {0} with ...",
                                   name.text));
  }
  if (before.sort == Sort::Number) thing = asNumber(thing, given);
  if (before.sort == Sort::Word) thing = preferringWord(thing, given);
  const auto measure = isInFunction_ ? measures_.end() : measures_.find(name.index);
  if (measure != measures_.end() && before.sort == Sort::Word) {
    const Strings words = wordsOf(*measure->second);
    session_.steps += words.size();
    const std::string message =
        fmt::format("{} takes one of its own words: {}", inQuotes(name.text), listed(words, "or"));
    const bool isNamed = given.syntax == Syntax::Name && given.meaning == Node::Meaning::Word;
    if (thing.sort != Sort::Word || (isNamed && std::ranges::count(words, given.text) == 0))
      source_.fail(given.place, "{}", message);
    refuseIf(outcomeOf(game_, *measure->second, thing.value) < 0, given, message);
  }
  if (thing.sort != before.sort) {
    source_.fail(given.place, "{} holds {}, and this is {}; {}", inQuotes(name.text),
                 sortNames[static_cast<std::size_t>(before.sort)],
                 sortNames[static_cast<std::size_t>(thing.sort)],
                 before.sort == Sort::Dice
                     ? fmt::format("for a number, first write {} = sum(...)", name.text)
                     : "use another variable");
  }
  if (adds) {
    thing.origin = std::max(thing.origin, before.origin);
    if (!isDry_)
      thing.value = node[1].text == "+=" ? before.value + thing.value : before.value - thing.value;
  }
  thing.made = &given;
  trial_.name(thing.value, name.text);
  tellAssignment(node, thing, before);
  variables_[name.index] = std::move(thing);
}

Player::Things Player::changedBy(const Node& node) const {
  Things things;
  for (const std::size_t slot : node.changed) things.push_back(variables_[slot]);
  session_.steps += things.size();
  return things;
}

void Player::setChanged(const Node& node, const Things& things) {
  for (std::size_t i = 0; i < things.size(); ++i) variables_[node.changed[i]] = things[i];
}

Thing Player::merged(Value condition, const Thing& ifTrue, const Thing& ifFalse,
                     const Thing& before) {
  Thing thing{before.sort, std::max(ifTrue.origin, ifFalse.origin),
              trial_.selectChanges(condition, ifTrue.value, ifFalse.value, before.value),
              pools::Pool::select(condition, ifTrue.pool, ifFalse.pool), ifTrue.kinds};
  thing.kinds.insert(ifFalse.kinds.begin(), ifFalse.kinds.end());
  return thing;
}

void Player::playIf(const Node& node) {
  const Temporarily inside(blocks_, blocks_ + 1);
  const Things before = changedBy(node);
  std::vector<std::pair<Value, Things>> arms;
  Origin origin = Origin::Literal;
  Value untaken = isDry_ ? 0 : 1;
  for (auto part = node.children.begin(); part != node.children.end(); ++part) {
    Value condition = 1;
    if (part->syntax != Syntax::Block) {
      playOnlyIf(untaken, [&] {
        const Thing test = number(*part++);
        origin = std::max(origin, test.origin);
        condition = truthOf(test.value);
      });
    }
    if (untaken.isAlways(0)) condition = 0;
    playOnlyIf(untaken && condition, [&] { play(*part); });
    arms.emplace_back(condition, changedBy(node));
    setChanged(node, before);
    untaken = untaken && !condition;
  }
  Things after = before;
  for (std::size_t i = 0; i < after.size(); ++i) {
    for (auto arm = arms.rbegin(); arm != arms.rend(); ++arm)
      after[i] = merged(arm->first, arm->second[i], after[i], before[i]);
    after[i].origin = std::max(after[i].origin, origin);
  }
  setChanged(node, after);
}

void Player::playDry(const Node& node, const std::function<void()>& steps) {
  Things things = changedBy(node);
  playOnlyIf(0, steps);
  for (std::size_t i = 0; i < things.size(); ++i)
    things[i] = merged(0, variables_[node.changed[i]], things[i], things[i]);
  setChanged(node, things);
}

void Player::playFor(const Node& node) {
  const std::int64_t step = node[2].syntax == Syntax::Operator ? -1 : 1;
  const Node& lastNode = node[node.children.size() - 2];
  const std::array bounds{number(node[1]), number(lastNode)};
  const std::int64_t first = fixed(bounds[0], node[1], "the start of a 'for'", INT32_MIN);
  const std::int64_t last = fixed(bounds[1], lastNode, "the end of a 'for'", INT32_MIN);
  const Origin origin = std::max(bounds[0].origin, bounds[1].origin);
  const auto playAt = [&](std::int64_t counter) {
    const Temporarily inside(blocks_, blocks_ + 1);
    variables_[node[0].index] = Thing::number(counter, origin);
    tellHeading(node[0].text, counter);
    const Temporarily headed(isUnderHeading_, true);
    play(node.last());
  };
  if (isDry_ || (last - first) * step < 0) playDry(node, [&] { playAt(1); });
  for (std::int64_t counter = first; !isDry_ && (last - counter) * step >= 0; counter += step)
    playAt(counter);
  for (const std::size_t slot : node.changed)
    variables_[slot].origin = std::max(variables_[slot].origin, origin);
  tellLoopEnd();
}

void Player::requireNumbersChange(const Node& loop) const {
  forEachAssignment(loop, [&](const Node& part) {
    if (part[0].index >= loop.index || variables_[part[0].index].sort != Sort::Dice) return;
    source_.fail(part.place,
                 "a 'repeat' can change only numbers from before it, and {} holds dice; write 'for "
                 "i from 1 to n', with an 'if' inside to stop early",
                 inQuotes(part[0].text));
  });
}

void Player::playRepeat(const Node& node) {
  const auto isDice = [&](std::size_t slot) { return variables_[slot].sort == Sort::Dice; };
  if (std::ranges::any_of(node.changed, isDice)) requireNumbersChange(node);
  const Thing times = number(node[0]);
  refuseIf(times.value > maxPasses, node[0], "a loop repeats 10,000 times at most");
  for (const std::size_t slot : node.changed) variables_[slot].origin = Origin::Rolled;

  const bool hasTest = node.children.size() == 3;
  const auto holds = [&] {
    const Temporarily test(isInTest_, true);
    return hasTest ? truth(node[1]) : 1;
  };
  Value left = min(max(times.value, 0), maxPasses);
  const int cap = static_cast<int>(left.range().high);
  const bool counts = !left.isConstant();
  const auto goesOn = [&] { return holds() && left > 0; };
  const Value starts = active_ && goesOn();
  if (isDry_ || starts.isAlways(0)) return playDry(node, [&] { play(node.last()); });

  Value pass;
  std::vector<Value*> state{&fault_};
  if (counts) state.push_back(&left);
  if (isTelling()) state.push_back(&pass);
  for (const std::size_t slot : node.changed) state.push_back(&variables_[slot].value);
  {
    const Temporarily inLoop(loops_, loops_ + 1);
    const Temporarily inside(blocks_, blocks_ + 1);
    // The recorder's loops run once at least, so the first pass may have to be undone.
    trial_.repeatFreely(cap, state, [&] {
      const Value happens = starts.isAlways(1) ? 1 : active_ && goesOn();
      Things things = changedBy(node);
      playOnlyIf(happens, [&] {
        tellHeading("pass", pass += 1);
        const Temporarily headed(isUnderHeading_, true);
        play(node.last());
      });
      for (std::size_t i = 0; i < things.size(); ++i)
        things[i] = merged(happens, variables_[node.changed[i]], things[i], things[i]);
      setChanged(node, things);
      if (counts) left = deduct(left, 1);
      const Value again = active_ && goesOn();
      trial_.locate(source_.name(), source_.lineOf(node.place));  // For the loop's results.
      return again;
    });
  }
  forEachAssignment(node, [&](const Node& assignment) {
    const Node& name = assignment[0];
    if (name.index < node.index) trial_.name(variables_[name.index].value, name.text);
  });
  if (loops_ == 0) {
    for (std::int64_t i = 0; i < std::ssize(faults_); ++i)
      trial_.refuseIf(fault_ == i + 1, faults_[static_cast<std::size_t>(i)].second);
    faults_.clear();
    fault_ = 0;
  }
  if (hasTest && times.origin == Origin::Literal) {
    refuseIf(holds(), node,
             fmt::format("this loop can still be going after {}, so the figures would be wrong; "
                         "raise that number, or if the game itself stops there, make it an input, "
                         "or count the passes and test them after 'while'",
                         counted(cap, "pass/passes")));
  }
  tellLoopEnd();
}

}  // namespace oddsmith::language
