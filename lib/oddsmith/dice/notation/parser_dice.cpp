// The part of the parser that reads a dice term, and offers spellings where tools disagree.

#include "oddsmith/dice/die_type.hpp"
#include "oddsmith/dice/explode.hpp"
#include "oddsmith/dice/notation/parser.hpp"
#include "oddsmith/support/errors.hpp"

namespace oddsmith::dice {

/// Only spellings that work are offered.
void NotationParser::refuse(std::size_t position, std::string_view reason,
                            const std::vector<Spelling>& spellings) const {
  Strings offers;
  for (const Spelling& each : offersSpellings_ ? spellings : std::vector<Spelling>()) {
    try {
      NotationParser(each.text, false).parse();
      offers.push_back(each.text + ' ' + each.meaning);
    } catch (const InputError&) {
      continue;
    }
  }
  scanner_.failAt(position, offers.empty()
                                ? std::string(reason)
                                : fmt::format("{}; write {}", reason, joined(offers, ", or ")));
}

bool NotationParser::seesDie() { return scanner_.sees("d") && !seesProse(); }

Range NotationParser::dice(std::size_t position, Range count, Steps counting) {
  if (count.high < 0) scanner_.failAt(position, "the number of dice cannot be negative");
  if (count.high > Expression::maxDice - dice_)
    scanner_.failAt(position, fmt::format("an expression has at most {} dice",
                                          withThousands(Expression::maxDice)));
  DiceTerm term{.position = position, .count = static_cast<int>(count.high)};
  if (!count.isSingle()) term.rolledCount = std::make_shared<const Steps>(std::move(counting));
  dice_ += term.count;
  scanner_.accept("d");
  readFaces(term);
  readReroll(term);
  readExplosion(term);
  if (!seesProse() && (scanner_.accept("min") || scanner_.accept("mi"))) term.minimum = face("min");
  if (!seesProse() && (scanner_.accept("max") || scanner_.accept("ma"))) term.maximum = face("max");

  const std::size_t beforeKeeps = scanner_.position();
  term.keeps = readKeeps(position, term.count);
  readCount(term);
  noteIdleBounds(term);
  const bool addsDice = term.explodesFrom && !term.compounds;
  if (addsDice && (!term.keeps.empty() || (term.counted && (term.minimum || term.maximum)))) {
    refuse(beforeKeeps,
           "tools disagree on exploding together with keep or drop, or with a bound and a count",
           {{replaced(spelt(position), "!", "!!"), "to add the extra rolls to their die"}});
  }
  if (!seesProse() && scanner_.rest().find_first_of("r!mkdRMKD") == 0)
    scanner_.fail(
        "after a die come, in this order: ro or rr; ! or !!; min; max; any of kh, kl, dh and dl; "
        "and >=, <= or =");
  term.text = spelt(position);

  const Range each =
      term.counted ? Range{0, addsDice ? 1 + term.explosions : 1} : term.rangeOfADie();
  const Range kept{
      ranksKept(term.keeps, static_cast<int>(std::max<std::int64_t>(count.low, 0))).size(),
      ranksKept(term.keeps, term.count).size()};
  const Range range = resultRange(Operator::Multiply, kept, each, {});
  requireFits(range.hull(term.rangeOfADie()), position);
  steps_.emplace_back(std::move(term));
  return range;
}

void NotationParser::noteIdleBounds(const DiceTerm& term) {
  const auto changesAny = [&](int bound, Range moved) {
    if (moved.size() < 1 || !term.counted) return moved.size() > 0;
    return term.counted->contains({bound, bound})
               ? !term.counted->contains(moved)
               : term.counted->low <= moved.high && term.counted->high >= moved.low;
  };
  if (term.minimum && !changesAny(*term.minimum, {term.faces.low, *term.minimum - 1}))
    expression_.unused.push_back(fmt::format("min{}", *term.minimum));
  if (term.maximum && !term.explodesFrom &&
      !changesAny(*term.maximum, {*term.maximum + 1, term.faces.high}))
    expression_.unused.push_back(fmt::format("max{}", *term.maximum));
}

void NotationParser::readFaces(DiceTerm& term) {
  const std::size_t position = scanner_.position();
  if (scanner_.accept("%")) {
    term.faces = {1, 100};
  } else if (scanner_.accept("f")) {
    term.faces = {-1, 1};
  } else if (scanner_.accept("{")) {
    do {
      term.listed.push_back(face("{ or a comma"));
    } while (scanner_.accept(","));
    if (!scanner_.accept("}")) scanner_.fail("expected ',' or '}'");
    term.faces = {std::ranges::min(term.listed), std::ranges::max(term.listed)};
  } else if (scanner_.sees("(")) {
    const Steps outer = std::exchange(steps_, {});
    const Range sides = brackets();
    steps_ = outer;
    if (!sides.isSingle() || sides.high > Expression::maxSides)
      scanner_.failAt(position, "the number of sides is a constant, and at most 10,000");
    term.faces = {1, sides.high};
  } else {
    const auto sides = scanner_.number(Expression::maxSides, "the number of sides");
    if (!sides) scanner_.fail("expected the number of sides, %, F, or faces such as {0,1,1}");
    if (const std::string dice = spelt(term.position, position); sides == 66) {
      refuse(position, "tools disagree on d66",
             {{fmt::format("10*{0}6+{0}6", dice), "for tens and units"},
              {dice + "(66)", "for 66 sides"}});
    }
    term.faces = {1, *sides};
  }
  if (term.faces.size() < 1)
    refuse(position, "a die has at least one side",
           {{spelt(term.position, position) + '1', "for one"}, {"0", "for nothing"}});
}

int NotationParser::face(std::string_view after) {
  constexpr std::int64_t largestFace = 1'000'000;
  const bool negative = scanner_.accept("-");
  const auto number = scanner_.number(largestFace, "a face");
  if (!number) scanner_.fail(fmt::format("expected a number after {}", after));
  return static_cast<int>(negative ? -*number : *number);
}

/// Reads whatever comparison comes next, and gives the ways to write it after `start`.
std::vector<NotationParser::Spelling> NotationParser::comparisonsFor(const std::string& start) {
  const std::string sign(scanner_.run([](char c) { return c == '<' || c == '>' || c == '='; }));
  if (sign.empty() && scanner_.rest().find_first_of("0123456789") != 0) return {{start + "=1", ""}};
  const int bound = face(sign);
  if (sign != "<" && sign != ">")
    return {{fmt::format("{}{}{}", start, sign.empty() ? "=" : sign, bound), ""}};
  return {{fmt::format("{}{}={}", start, sign, bound), fmt::format("to include {}", bound)},
          {fmt::format("{}{}={}", start, sign, sign == "<" ? bound - 1 : bound + 1),
           fmt::format("to leave {} out", bound)}};
}

std::optional<Range> NotationParser::comparison(const DiceTerm& term) {
  const std::size_t position = scanner_.position();
  if (scanner_.accept("<=")) return Range{-largest, face("<=")};
  if (scanner_.accept(">=")) return Range{face(">="), largest};
  if (scanner_.sees("<") || scanner_.sees(">")) {
    const std::string reason = fmt::format("tools disagree on a bare {}", scanner_.rest().front());
    refuse(position, reason, comparisonsFor(spelt(term.position)));
  }
  if (!scanner_.accept("=")) return std::nullopt;
  const int only = face("=");
  return Range{only, only};
}

void NotationParser::readReroll(DiceTerm& term) {
  if (seesProse()) return;
  const std::size_t position = scanner_.position();
  const std::string die = spelt(term.position);
  term.rerollsUntilDone = scanner_.accept("rr");
  if (!term.rerollsUntilDone && !scanner_.accept("ro")) {
    if (!scanner_.accept("r")) return;
    std::vector<Spelling> spellings;
    for (const auto& [test, meaning] : comparisonsFor("")) {
      const std::string faces = test.starts_with('=') ? test.substr(1) : test;
      const std::string also = meaning.empty() ? "" : " and " + meaning;
      spellings.push_back({fmt::format("{}ro{}", die, faces), "to reroll once" + also});
      spellings.push_back(
          {fmt::format("{}rr{}", die, faces), "to reroll until it no longer matches" + also});
    }
    refuse(position, "tools disagree on a bare r", spellings);
  }
  std::optional<Range> matching = comparison(term);
  if (!matching) {
    const int only = face(term.rerollsUntilDone ? "rr" : "ro");
    matching = {only, only};
  }
  if (term.rerollsUntilDone && matching->contains(term.faces))
    refuse(position, "every face would be rerolled for ever",
           {{replaced(spelt(term.position), "rr", "ro"), "to reroll once"}});
  const Range shown{std::max(matching->low, term.faces.low),
                    std::min(matching->high, term.faces.high)};
  if (shown.size() > 0) {
    term.rerolled = shown;
  } else {
    expression_.unused.push_back(spelt(position));
  }
}

void NotationParser::readExplosion(DiceTerm& term) {
  const std::size_t position = scanner_.position();
  if (!scanner_.accept("!")) return;
  term.compounds = scanner_.accept("!");
  if (scanner_.sees("=") || scanner_.sees("<")) {
    const std::string die = spelt(term.position);
    const std::size_t test = scanner_.position();
    const Range faces = comparison(term).value();
    refuse(position, "tools disagree on whether this says which faces explode or which are counted",
           {{faces.isSingle() ? fmt::format("{}>={}", die, faces.low) : "",
             "to explode from that face up"},
            {fmt::format("{}>={}{}", die, term.faces.high, spelt(test)),
             "to explode on the top face and count those dice"}});
  }
  const std::int64_t from = scanner_.sees(">") ? comparison(term).value().low : term.faces.high;
  if (from > term.faces.high) {
    refuse(position, "no face is high enough to explode",
           {{fmt::format("{}{}>={}>={}", spelt(term.position, position),
                         term.compounds ? "!!" : "!", term.faces.high, from),
             "to explode on the top face and count the dice"},
            {spelt(term.position, position) + '!', "for the total"}});
  }
  term.explodesFrom = from;
  try {
    term.explosions = explosionsAt(term.shareIn({from, largest}));
  } catch (const InputError& error) {
    scanner_.failAt(position, error.what());
  }
}

/// They pick among so many `values`, which are written from `start`; 0 if that is not known.
std::vector<Keep> NotationParser::readKeeps(std::size_t start, int values) {
  std::vector<Keep> keeps;
  while (!seesProse() && (scanner_.sees("k") || scanner_.sees("d"))) {
    const std::size_t position = scanner_.position();
    const bool followsSpace = scanner_.since(start).size() < position - start;
    const std::int64_t before = ranksKept(keeps, values).size();
    const bool drops = !scanner_.accept("k") && scanner_.accept("d");
    const bool isHigh = scanner_.accept("h");
    const bool isLow = !isHigh && scanner_.accept("l");
    const auto count = scanner_.number(Expression::maxDice, "the number of dice");
    if (!count && !isHigh && !isLow)
      scanner_.fail("expected h, l or a number of dice, as in 4d6kh3");
    keeps.push_back({isHigh || (!isLow && !drops) ? End::Highest : End::Lowest,
                     static_cast<int>(count.value_or(1)), drops});

    const std::int64_t left = ranksKept(keeps, values).size();
    const std::string dice = spelt(start, position);
    const std::string keep = spelt(position);
    const bool mayBeDie = drops && !isHigh && !isLow && count > 1;
    if (mayBeDie && (followsSpace || (values > 0 && left == 0))) {
      refuse(
          position,
          fmt::format("{} may be a die, or may drop {}", keep, left == 0 ? "all the dice" : "dice"),
          {{dice + '+' + keep, "to add it"},
           {fmt::format("({}){}", dice, keep), "to roll that many of it"},
           {fmt::format("{}dl{}", dice, *count), "to drop the lowest"}});
    }
    if (values > 0 && left == 0) scanner_.failAt(position, "this leaves none of the dice");
    if (values > 0 && left == before) expression_.unused.push_back(keep);
  }
  return keeps;
}

void NotationParser::readCount(DiceTerm& term) {
  const std::size_t position = scanner_.position();
  std::string dice = spelt(term.position);
  if (!seesProse() && scanner_.accept("cs")) {
    std::vector<Spelling> spellings =
        comparisonsFor(dice.ends_with('!') ? fmt::format("{}>={}", dice, term.faces.high) : dice);
    for (Spelling& each : spellings)
      each.meaning = each.meaning.empty() ? "to count dice" : "to count dice and " + each.meaning;
    spellings.push_back({dice, "for the total"});
    refuse(position, "tools disagree on cs", spellings);
  }
  term.counted = comparison(term);
  if (!term.counted) return;
  count_ = {term.position, dice, spelt(position)};
  const Range die = term.explodesFrom && !term.compounds ? term.faces : term.rangeOfADie();
  const bool isNever = term.counted->low > die.high || term.counted->high < die.low;
  if (isNever || term.counted->contains(die)) {
    scanner_.failAt(position, fmt::format("this counts dice, and {}; for the chance of the total, "
                                          "roll {} and ask for the statistic 'P(total{})'",
                                          isNever ? "no die can show that" : "every die passes",
                                          dice, spelt(position)));
  }
}

}  // namespace oddsmith::dice
