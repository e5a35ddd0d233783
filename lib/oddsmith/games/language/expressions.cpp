#include <algorithm>

#include "oddsmith/games/language/player.hpp"

namespace oddsmith::language {
namespace {

using Meaning = Node::Meaning;

Value operate(std::string_view sign, Value a, Value b) {
  if (sign == "+") return a + b;
  if (sign == "-") return a - b;
  if (sign == "*") return a * b;
  if (sign == "=") return a == b;
  if (sign == "!=") return a != b;
  if (sign == "<") return a < b;
  if (sign == "<=") return a <= b;
  if (sign == ">") return a > b;
  if (sign == ">=") return a >= b;
  return sign == "and" ? a && b : a || b;
}

/// `a - b of d6` rolls b dice and subtracts them, which is seldom what was meant.
std::string bracketAdvice(const Node* made) {
  if (made == nullptr || made->syntax != Syntax::Chain || made->last().syntax != Syntax::Of)
    return "";
  const Node& of = made->last();
  const std::string_view all(made->place.data(), of.place.data() + of.place.size());
  const auto split = static_cast<std::size_t>(of[1].place.data() - all.data());
  const std::size_t keyword = lowerCase(all.substr(0, split)).rfind("of");
  return fmt::format("; did you mean ({}) {}?", trimmed(all.substr(0, keyword)),
                     all.substr(keyword));
}

}  // namespace

Deeper::Deeper(Session& session, const Node& node) : depth_(session.depth, session.depth + 1) {
  constexpr std::size_t maxSteps = 2'000'000;
  constexpr int maxDepth = 300;
  session.solver.control.throwIfStopped();
  if (++session.steps > maxSteps) {
    session.game.source.fail(node.place,
                             "working out these rules takes over {} steps, which is the limit; "
                             "shorten the loops or the calls that lead here",
                             withThousands(maxSteps));
  }
  if (session.depth > maxDepth)
    session.game.source.fail(
        node.place,
        "calls, blocks and brackets nest too deep here; call fewer functions from functions");
}

Thing Player::evaluate(const Node& node) {
  const Deeper deeper(session_, node);
  return source_.blaming(node.place, [&] {
    switch (node.syntax) {
      case Syntax::Integer: return Thing::number(node.number, Origin::Literal);
      case Syntax::Name: return read(node);
      case Syntax::Chain: return chain(node);
      case Syntax::Prefix: return prefixed(node);
      case Syntax::Dot: return symbolsIn(node);
      case Syntax::Call:
        return node[0].meaning == Meaning::BuiltIn ? callBuiltIn(node) : call(node);
      default: return rollDice(node);
    }
  });
}

Thing Player::read(const Node& name) {
  if (name.meaning == Meaning::Word) return preferringWord({}, name);
  if (name.meaning == Meaning::It) {
    requireNumbers(*tested_.dice, name);
    return Thing::number(tested_.face->number, tested_.dice->origin);
  }
  if (name.meaning == Meaning::Variable) {
    Thing thing = variables_[name.index];
    if (isSolvingDie_ && !isInFunction_ &&
        (thing.origin == Origin::Rolled || thing.sort == Sort::Dice))
      source_.fail(
          name.place,
          "a die cannot depend on {}, which holds what was rolled; write a function instead",
          inQuotes(name.text));
    if (isDry_) {
      thing.value = 1;
      thing.pool = {};
    }
    return thing;
  }
  const Node& declaration = game_.root[name.index];
  if (declaration.syntax == Syntax::Deck) {
    const pools::Kind& cards = session_.kinds.at(name.text);
    return {Sort::Dice,
            Origin::Input,
            0,
            isDry_ ? pools::Pool() : pools::Pool::deck(tray_, cards),
            {&cards}};
  }
  if (declaration.syntax != Syntax::Input) return rollDice(name);
  const std::string key = normalName(name.text);
  switch (declaration[1].syntax) {
    case Syntax::Notation: return rollNotation(name);
    case Syntax::Flag: return Thing::number(session_.inputs.flag(key), Origin::Input);
    case Syntax::Choice:
      return {Sort::Word, Origin::Input,
              game_.valueOf(replaced(session_.inputs.text(key), "-", "_"))};
    default:
      return Thing::number(static_cast<std::int64_t>(session_.inputs.decimal(key)), Origin::Input);
  }
}

Thing Player::preferringWord(const Thing& thing, const Node& node) {
  if (thing.sort == Sort::Word || !node.word) return thing;
  return {Sort::Word, Origin::Literal, static_cast<std::int64_t>(*node.word)};
}

void Player::requireNumbers(const Thing& dice, const Node& node) const {
  for (const pools::Kind* kind : dice.kinds) {
    if (kind->hasNumbers) continue;
    const std::string owner =
        node.syntax == Syntax::Name ? node.text : fmt::format("({})", node.place);
    source_.fail(node.place, "{} has symbols, not numbers; count one of them, as in {}.{}",
                 inQuotes(kind->name), owner, *kind->symbols.rbegin());
  }
}

Thing Player::asNumber(const Thing& thing, const Node& node) {
  if (thing.sort == Sort::Word)
    source_.fail(node.place,
                 "a number is needed here, and this is a word; a word can only be assigned, or "
                 "compared with = or !=");
  if (thing.sort == Sort::Number) return thing;
  requireNumbers(thing, node);
  return Thing::number(thing.pool.sum(), thing.origin);
}

Thing Player::asDice(Thing thing, const Node& node, std::string_view user) const {
  if (thing.sort == Sort::Dice) return thing;
  std::string advice = bracketAdvice(node.syntax == Syntax::Name ? thing.made : &node);
  if (isComparison(node))
    advice = fmt::format("; to pick dice, write {} where it {} {}", node[0].place, node[1].text,
                         node[2].place);
  if (advice.empty() && node.syntax == Syntax::Chain && node[1].text == "+")
    advice = "; '+' adds up, and 'with' joins pools";
  if (advice.empty())
    advice = user == "reroll" ? "; write reroll(pool, pool where it = 1)"
                              : "; dice are written as 3d6, or as n of d6";
  source_.fail(node.place, "{} needs dice, and this is {}{}", user,
               thing.sort == Sort::Word ? "a word" : "a number", advice);
}

std::int64_t Player::fixed(const Thing& thing, const Node& node, std::string_view what,
                           std::int64_t least) {
  if (thing.origin == Origin::Rolled || !thing.value.isConstant()) {
    source_.fail(node.place,
                 "{} must be fixed, and this depends on a roll or a 'repeat'; use only numbers, "
                 "inputs and 'for' counters",
                 what);
  }
  const std::int64_t value = thing.value.constant();
  if (value < least && (!isDry_ || node.syntax == Syntax::Integer))
    source_.fail(node.place, "{} must be {} or more, and this is {}", what, least, value);
  return std::max(value, least);
}

Thing Player::chain(const Node& node) {
  Thing left = evaluate(node[0]);
  for (std::size_t i = 1; i < node.children.size(); i += 2) {
    const std::string& sign = node[i].text;
    const Node& operand = node[i + 1];
    if (sign == "where") {
      left = where(asDice(std::move(left), node[0], sign), operand);
    } else if (sign == "with" || sign == "without") {
      left = asDice(std::move(left), node[0], sign);
      const Thing right = asDice(evaluate(operand), operand, sign);
      left.origin = std::max(left.origin, right.origin);
      if (sign == "with") left.kinds.insert(right.kinds.begin(), right.kinds.end());
      left.pool = sign == "with" ? left.pool.with(right.pool) : left.pool.without(right.pool);
      if (left.pool.most() > maxPool) requireFewDice(left.pool.size(), node);
    } else {
      if (sign == "or" && operand.syntax == Syntax::Integer && isComparison(node[i - 1])) {
        source_.fail(operand.place, "each side of 'or' is a test of its own; write {} or {} {} {}",
                     node[i - 1].place, node[i - 1][0].place, node[i - 1][1].text, operand.text);
      }
      left = arithmetic(left, node[0], sign, operand);
    }
  }
  return left;
}

Thing Player::arithmetic(const Thing& left, const Node& leftNode, const std::string& sign,
                         const Node& rightNode) {
  // What an input rules out may not make sense, as in: n > 0 and x / n > 2.
  const bool isSettled =
      left.sort == Sort::Number && ((sign == "and" && left.value.isAlways(0)) ||
                                    (sign == "or" && truthOf(left.value).isAlways(1)));
  const Thing right = [&] {
    const Temporarily dry(isDry_, isDry_ || isSettled);
    return evaluate(rightNode);
  }();
  const Origin origin = std::max(left.origin, right.origin);
  if ((sign == "=" || sign == "!=") && (left.sort == Sort::Word || right.sort == Sort::Word)) {
    const Value word = wordBeside(left, leftNode, rightNode);
    return Thing::number(operate(sign, word, wordBeside(right, rightNode, leftNode)), origin);
  }
  const Value a = asNumber(left, leftNode).value;
  const Thing b = asNumber(right, rightNode);
  const std::int64_t divisor = sign == "/" ? fixed(b, rightNode, "a divisor", 1) : 0;
  return Thing::number(isDry_ ? 1 : divisor != 0 ? a / divisor : operate(sign, a, b.value), origin);
}

Value Player::wordBeside(const Thing& thing, const Node& node, const Node& other) const {
  const Thing word = preferringWord(thing, node);
  if (node.meaning == Meaning::It)
    source_.fail(node.place, "'it' is a number here; to test for a symbol, write it.{}",
                 other.text);
  if (word.sort != Sort::Word)
    source_.fail(node.place, "this is compared with a word, so it must be a word too");
  Strings allowed;
  if (other.meaning == Meaning::Declared) allowed = wordsOf(game_.root[other.index]);
  if (other.meaning == Meaning::Variable && !isInFunction_ && measures_.contains(other.index))
    allowed = wordsOf(*measures_.at(other.index));
  if (node.word && node.meaning == Meaning::Word && !allowed.empty() &&
      std::ranges::count(allowed, node.text) == 0)
    source_.fail(node.place, "{} is never {}; its words are {}", inQuotes(other.text),
                 inQuotes(node.text), listed(allowed));
  return word.value;
}

Thing Player::prefixed(const Node& node) {
  Thing thing = number(node.last());
  for (std::size_t i = 1; i < node.children.size(); ++i)
    thing.value = node[0].text == "not" ? !thing.value : 0 - thing.value;
  return thing;
}

Thing Player::symbolsIn(const Node& node) {
  const std::string& symbol = node[1].text;
  const bool isIt = node[0].meaning == Meaning::It;
  const Thing dice = isIt ? *tested_.dice : asDice(evaluate(node[0]), node[0], "." + symbol);
  std::set<std::string> known;
  for (const pools::Kind* kind : dice.kinds)
    known.insert(kind->symbols.begin(), kind->symbols.end());
  session_.steps += known.size();
  if (!known.contains(symbol)) {
    source_.fail(node[1].place, "no die in {} has the symbol {}; {}",
                 isIt ? "this pool" : inQuotes(node[0].place), inQuotes(symbol),
                 known.empty() ? "for a number, write count(pool where it = 6)"
                               : suggestion(symbol, {known.begin(), known.end()}));
  }
  const auto countOn = [&](const pools::Face& face) { return face.countOf(symbol); };
  return Thing::number(isIt ? countOn(*tested_.face) : dice.pool.total(countOn), dice.origin);
}

Thing Player::where(const Thing& dice, const Node& test) {
  Thing passing = dice;
  const auto passes = [&](const pools::Face& face) {
    const Temporarily it(tested_, {&dice, &face});
    const Temporarily inTest(isInTest_, true);
    const Thing result = number(test);
    passing.origin = std::max(passing.origin, result.origin);
    return result.value;
  };
  if (dice.pool.most() == 0) playOnlyIf(0, [&] { passes({}); });
  passing.pool = dice.pool.where(passes);
  return passing;
}

Thing Player::call(const Node& node) {
  const Node& callee = game_.root[node[0].index];
  if (callee.syntax == Syntax::Table) return lookUp(callee, number(node[1]));
  Things frame(callee.index);
  session_.steps += frame.size();
  for (std::size_t i = 1; i < node.children.size(); ++i) frame[callee[i].index] = evaluate(node[i]);
  const Temporarily own(variables_, std::move(frame));
  const Temporarily target(target_, "");
  const Temporarily inFunction(isInFunction_, true);
  const Temporarily inside(blocks_, blocks_ + 1);
  play(callee[callee.children.size() - 2]);
  return evaluate(callee.last());
}

Thing Player::lookUp(const Node& table, const Thing& key) {
  session_.steps += table.children.size();
  Value found = table.last().number;
  for (std::size_t i = table.children.size() - 1; --i > 0;) {
    const Node& row = table[i];
    const std::int64_t low = row[0].number;
    const std::int64_t high = row[row.children.size() - 2].number;
    found = select(low == high ? key.value == low : key.value >= low && key.value <= high,
                   row.last().number, found);
  }
  return Thing::number(found, key.origin);
}

Thing Player::callBuiltIn(const Node& node) {
  const std::string& name = node[0].text;
  if (name == "d" || name == "explode") return rollDice(node);
  if (name == "sum") return number(node[1]);
  if (name == "min" || name == "max") {
    Thing best = number(node[1]);
    for (std::size_t i = 2; i < node.children.size(); ++i) {
      const Thing next = number(node[i]);
      best =
          Thing::number(name == "min" ? min(best.value, next.value) : max(best.value, next.value),
                        std::max(best.origin, next.origin));
    }
    return best;
  }

  Thing dice = asDice(evaluate(node[1]), node[1], name);
  if (name == "count") return Thing::number(dice.pool.size(), dice.origin);
  if (name == "reroll") return reroll(std::move(dice), node);
  if (name == "draw") return draw(std::move(dice), node);
  requireNumbers(dice, node[1]);
  if (name == "beats") {
    const Thing other = asDice(evaluate(node[2]), node[2], name);
    requireNumbers(other, node[2]);
    return Thing::number(dice.pool.beats(other.pool), std::max(dice.origin, other.origin));
  }
  const pools::End end = name == "highest" ? pools::End::Highest : pools::End::Lowest;
  if (node.children.size() == 2) return Thing::number(dice.pool.extreme(end), dice.origin);
  const Thing kept = evaluate(node[2]);
  if (kept.sort == Sort::Dice && dice.pool.most() == 1 && node[1].syntax != Syntax::Of &&
      node[1].meaning != Meaning::Variable) {
    source_.fail(node[2].place,
                 "this says how many dice to keep; to compare the two, write {}({}, {})",
                 end == pools::End::Highest ? "max" : "min", node[1].place, node[2].place);
  }
  const Thing most = asNumber(kept, node[2]);
  dice.pool = dice.pool.keeping(end, most.value);
  dice.origin = std::max(dice.origin, most.origin);
  return dice;
}

}  // namespace oddsmith::language
