// What `--explain` tells of a game. The designer's own text is never part of a pattern.

#include "oddsmith/games/language/player.hpp"

namespace oddsmith::language {
namespace {

/// Whether telling the dice has told its value already.
bool isPlainRoll(const Node& node) {
  if (node.syntax == Syntax::Name) return node.meaning == Node::Meaning::Declared;
  if (node.syntax == Syntax::Call)
    return node[0].text == "d" || node[0].text == "explode" || node[0].text == "draw";
  return node.syntax == Syntax::Dice || node.syntax == Syntax::Of;
}

}  // namespace

std::string Player::forTarget() const { return target_.empty() ? "" : " for " + target_; }

void Player::describe(const Thing& thing, std::string& pattern,
                      std::vector<Recorder::Phrase>& arguments) const {
  pattern += thing.sort == Sort::Word ? '{' + joined(game_.words, "|") + "|}" : "{}";
  arguments.push_back(thing.sort == Sort::Dice ? Recorder::Phrase(thing.pool.listed())
                                               : thing.value);
}

void Player::tellRoll(const pools::Kind& kind, const pools::Pool& dice) {
  if (!isTelling()) return;
  const bool isPlain = kind.name == fmt::format("d{}", kind.faces.size());
  trial_.say(dice.size() > 0, isPlain ? "Roll {}{}{}: {}." : "Roll {} of {}{}: {}.",
             {dice.size(), kind.name, forTarget(), dice.listed()});
}

void Player::tellAssignment(const Node& node, const Thing& thing, const Thing& before) {
  if (!isTelling() || isInFunction_ || (thing.sort == Sort::Dice && isPlainRoll(node[2]))) return;
  // Setting things up is no part of the turn.
  if (thing.origin != Origin::Rolled && active_.isAlways(1) && loops_ == 0) return;
  const bool isNew = node.isFirstAssignment ||
                     (blocks_ == 0 && measures_.contains(node[0].index) && node[1].text == "=");
  std::string pattern = isNew ? "{} is " : "{} is now ";
  std::vector<Recorder::Phrase> arguments{node[0].text};
  describe(thing, pattern, arguments);
  trial_.say(isNew || thing.sort == Sort::Dice || thing.value != before.value, pattern + '.',
             arguments);
}

void Player::tellHeading(const std::string& counter, Value count) {
  if (isTelling() && !isInFunction_ && !isUnderHeading_) trial_.say(1, "# {} {}", {counter, count});
}

void Player::tellLoopEnd() {
  if (isTelling() && blocks_ == 0) trial_.say(1, "# afterwards");
}

void Player::say(const Node& node) {
  const bool isTold = isTelling();
  const Temporarily inTest(isInTest_, true);
  const Temporarily dry(isDry_, !isTold);
  std::string pattern;
  std::vector<Recorder::Phrase> arguments;
  for (const Node& part : node.children) {
    if (part.syntax == Syntax::Text) {
      pattern += "{}";
      arguments.emplace_back(part.text);
    } else if (const Thing thing = evaluate(part); isTold) {
      describe(thing, pattern, arguments);
    }
  }
  if (isTold) trial_.say(1, pattern, arguments);
}

}  // namespace oddsmith::language
