#include "oddsmith/dice/stat_blocks/value_types.hpp"

#include "oddsmith/dice/notation/expression.hpp"
#include "oddsmith/dice/stat_blocks/stat_block.hpp"
#include "oddsmith/dice/stat_blocks/stat_line.hpp"
#include "oddsmith/model/input_types.hpp"
#include "oddsmith/support/errors.hpp"
#include "oddsmith/support/numbers.hpp"

namespace oddsmith::dice {
namespace {

/// A spreadsheet makes a date of 1-6, which would read as arithmetic.
void refuseDate(const std::string& dice) {
  const Strings parts = split(dice, dice.find('/') == std::string::npos ? "-" : "/");
  const auto isDigits = [](const std::string& part) { return std::ranges::all_of(part, isDigit); };
  if (parts.size() == 3 && std::ranges::all_of(parts, isDigits) && parts[1].size() <= 2 &&
      parts[2].size() % 2 == 0)
    throw InputError("this looks like a date that a spreadsheet made; format the column as text");
}

std::vector<Tweak> onePointOrDieMoreAndLess(std::string_view text) {
  const Expression expression = Expression::parse(text);
  // A point goes before the first type's word, which then covers it.
  const std::size_t end =
      expression.labels.empty() ? std::min(text.find(' '), text.size()) : text.size();
  const bool counts = std::ranges::any_of(
      expression.diceTerms(), [](const DiceTerm* term) { return term->counted.has_value(); });
  std::vector<Tweak> tweaks;
  for (const std::string change : {"+1", "-1"})
    tweaks.push_back({change, fmt::format(fmt::runtime(counts ? "({}){}{}" : "{}{}{}"),
                                          text.substr(0, end), change, text.substr(end))});
  for (const DiceTerm* term : expression.diceTerms()) {
    if (term->text.starts_with('(')) continue;
    const std::string_view die = text.substr(text.find('d', term->position));
    for (const int change : {1, -1}) {
      tweaks.push_back({fmt::format("{:+} die in {}", change, term->text),
                        fmt::format("{}{}{}", text.substr(0, term->position),
                                    std::max(term->count + change, 0), die)});
    }
  }
  return tweaks;
}

/// Makes one fact of a line the value of the input that it was pasted into. The others go to the
/// inputs of the same roll, if there are any.
Pasted takenAs(Pasted line, const std::string& own, Use use) {
  const auto fact = std::ranges::find(line.facts, own, &Pasted::Fact::input);
  if (fact == line.facts.end() || fact->value.empty())
    throw InputError("this text gives no number for {}", own);
  const bool isSave = std::ranges::count(line.facts, "on-success", &Pasted::Fact::input) > 0;
  if (isSave && (use == Use::Attack || use == Use::Counter))
    throw InputError("this is a saving throw, not an attack; ask d20-save about it");
  line.value = fact->value;
  line.facts.erase(fact);

  std::erase_if(line.facts, [&](Pasted::Fact& each) {
    const bool isOfCounter = each.input == "attack-bonus" || each.input == "damage";
    if (use == Use::Counter && isOfCounter)
      each.input = "counter-" + replaced(each.input, "attack-", "");
    if (use == Use::Area || use == Use::Rider)
      each.input = (use == Use::Area ? "area-" : "rider-") + each.input;
    const bool isUnused = use == Use::Alone || (use == Use::Counter && !isOfCounter);
    if (isUnused && !each.words.empty()) line.unused.push_back(each.words);
    return isUnused;
  });
  return line;
}

/// `own` is the fact of a stat block's line that it takes. `check` may refuse the plain dice.
InputType pastableDice(const std::string& own, Use use, void (*check)(const Expression&)) {
  InputType type = types::notation("DICE", "dice notation, such as 2d6+3",
                                   [](std::string_view text) { return std::string(text); });
  type.tweaks = onePointOrDieMoreAndLess;
  return pastable(type, [=](std::string_view text) {
    // A spreadsheet may add .00 to a number.
    const auto whole =
        text.find_first_of(".,") == std::string_view::npos ? std::nullopt : plainInteger(text);
    if (whole) text = *whole;
    refuseDate(std::string(text));
    Pasted line =
        takenAs(readStatLine(text), own != "damage" && isStatLine(text) ? own : "damage", use);
    const Expression dice = Expression::parse(line.value);
    check(dice);
    line.value = dice.text;
    return line;
  });
}

/// Old books give damage as a range, which would read as a subtraction that deals none.
void checkDamage(const Expression& damage) {
  const Strings ends = split(damage.text, "-");
  if (ends.size() == 2 && readInteger(ends[0]) > 0 && readInteger(ends[0]) < readInteger(ends[1]))
    throw InputError("this subtracts; write a range as its dice, such as 2d6 for 2-12");
}

void checkBonus(const Expression& bonus) {
  constexpr int dropPerAttack = 5;
  const Strings row = split(bonus.text, "/");
  if (row.size() > 1 && readInteger(row[0]) &&
      readInteger(row[0]) == readInteger(row[1]).value_or(0) + dropPerAttack)
    throw InputError(
        "these are the bonuses of several attacks, not a division; give a strike for "
        "each, with its own attack-bonus");
  if (std::ranges::any_of(bonus.parts,
                          [](const Expression::Part& part) { return !part.type.empty(); }) &&
      bonus.labels.empty())
    throw InputError("this is damage, and here a bonus to the d20 is wanted");
  // The whole roll, as a dice roller takes it, would add a second d20.
  for (const DiceTerm* term : bonus.diceTerms()) {
    if (term->faces.high != 20 || bonus.text.find(term->text + '[') == term->position) continue;
    throw InputError(
        "that is the whole roll; give only what is added to the d20, or label a d20 that really "
        "is added, as in 1d20[boon]");
  }
}

}  // namespace

InputType diceType(Use use) {
  return pastableDice("damage", use, [](const Expression& /*dice*/) {});
}

InputType damageType(Use use) { return pastableDice("damage", use, checkDamage); }

InputType bonusType(Use use) {
  return types::withSign(pastableDice("attack-bonus", use, checkBonus));
}

InputType difficultyType(InputType number) {
  return pastable(std::move(number), [](std::string_view text) {
    return isStatLine(text) ? takenAs(readStatLine(text), "dc", Use::Save)
                            : readPrintedNumber(text, {"dc"});
  });
}

InputType printedNumber(InputType number, const Strings& headings) {
  return pastable(std::move(number),
                  [headings](std::string_view text) { return readPrintedNumber(text, headings); });
}

InputType statBlockType() {
  InputType type =
      pastable(types::notation("TEXT", "a stat block",
                               [](std::string_view text) { return std::string(text); }),
               readStatBlock);
  type.read = [whole = type.read](std::string_view text) { return whole(flattenedBlock(text)); };
  return type;
}

InputType damageTypesType(const std::string& heading) {
  InputType type = types::names();
  type.placeholder = "TYPES";
  type.allowed = "true, false, or any of " + listed(damageTypes);
  type.choices = damageTypes;
  type.read = [](std::string_view text) { return std::string(text); };
  return pastable(type, [heading](std::string_view text) -> Pasted {
    if (normalName(text) == "all" || types::readTruth(text) == true) return {"true"};
    const bool isNone = types::meansNone(std::string(text)) && split(text, " ,;").size() == 1;
    return isNone ? Pasted{"false"} : readDefenseLine(text, heading);
  });
}

}  // namespace oddsmith::dice
