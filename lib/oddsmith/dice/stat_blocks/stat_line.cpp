#include "oddsmith/dice/stat_blocks/stat_line.hpp"

#include <array>

#include "oddsmith/dice/notation/parser.hpp"
#include "oddsmith/dice/stat_blocks/printed_text.hpp"
#include "oddsmith/support/errors.hpp"
#include "oddsmith/support/numbers.hpp"

namespace oddsmith::dice {
namespace {

using Passage = PrintedText::Span;

const std::string anyDamage = "damage|" + joined(damageTypes, "|");
const std::string anyAbility =
    "str|dex|con|int|wis|cha|strength|dexterity|constitution|intelligence|wisdom|charisma";

/// Text up to a label or a comment of dice notation, inside which any word may stand.
std::string_view beforeRemarks(std::string_view text) {
  return text.substr(0, text.find_first_of("[#", text.find_first_not_of("# ")));
}

/// A line has a head that says how the roll is made, the damage, and a tail with anything else.
class StatLineReader {
 public:
  explicit StatLineReader(std::string_view text) : text_(text) {}

  Pasted read() {
    const auto mark = text_.take("first? hit|failure :", text_.all());
    const std::size_t start = mark ? mark->end : startOfDamage();
    const Passage head{0, mark ? mark->first : start};
    isAttack_ = (mark && text_[mark->end - 2] == "hit") || isAttackLine(head);

    if (isAttack_) readAttack(head);
    const std::size_t end = readDamage({start, text_.all().end}, mark.has_value());
    if (!isAttack_) readSave({start, end}, mark.has_value());
    for (const Passage passage : text_.leftOver()) setAside(passage, end);
    return std::move(line_);
  }

 private:
  void add(std::string input, std::string value, Passage words) {
    line_.facts.push_back({std::move(input), std::move(value), text_.textOf(words)});
  }

  bool isAttackLine(Passage head) const {
    return text_.find("to hit", head) || text_.find("attack roll? :", head) ||
           text_.find("melee|ranged weapon|spell? attack", head);
  }

  /// Where no "Hit:" marks it, the damage is the first dice or typed number after the bonus.
  std::size_t startOfDamage() const {
    Passage rest = text_.all();
    if (const auto toHit = text_.find("to hit", rest)) rest.first = toHit->end;
    for (const std::string& pattern : {std::string("N ( D"), std::string("D"), "N " + anyDamage}) {
      if (const auto found =
              text_.find(pattern, {rest.first, std::min(rest.end + 2, text_.all().end)}))
        rest.end = std::min(rest.end, found->first);
    }
    return rest.end;
  }

  /// Returns where the damage ends. A hit that only grapples deals 0.
  std::size_t readDamage(Passage body, bool isMarked) {
    if (!text_.at(body.first, "N|D|(|{|max|min|[")) {
      if (isMarked) line_.facts.push_back({"damage", "0", "no damage"});
      return body.first;
    }
    const std::string text = text_.textOf(body);
    NotationParser parser(text);
    Expression damage = parser.parsePrinted();
    const Passage dice{body.first, text_.tokenAt(body, text.rfind(parser.rest()))};
    text_.take(dice);
    add("damage", isSpell_ ? asMagical(damage.text) : damage.text, dice);
    line_.unused = std::move(damage.unused);
    return dice.end;
  }

  static std::string asMagical(std::string damage) {
    for (const std::string& type : weaponDamageTypes)
      damage = replaced(replaced(damage, " magical " + type, ' ' + type), ' ' + type,
                        " magical " + type);
    return damage;
  }

  void readAttack(Passage head) {
    const auto count = text_.take("(? x2|x3|x4|x5|x6|x7|x8|x9 )?", head);
    if (count)
      add("attacks",
          replaced(std::string(text_[count->first + (text_[count->first] == "(" ? 1 : 0)]), "x",
                   ""),
          *count);
    if (const auto times = text_.take("( x|\u00d7 N )", head))
      add("attacks", std::string(text_[times->first + 2]), *times);

    const auto type = text_.find("melee|ranged? or? ranged? weapon|spell? attack roll? :", head);
    if (type) readKind(*type);
    readBonus(head, type);
    if (const auto reach = text_.take("reach N ft|feet .?", head)) {
      constexpr int feetASquare = 5;
      const std::int64_t feet = readInteger(text_[reach->first + 1]).value_or(0);
      if (feet > feetASquare) add("reach", std::to_string(feet / feetASquare), *reach);
    }
    if (isRanged_) text_.take("range N ft|feet? .? /? N? ft|feet? .?", head);
    text_.take("one target|creature .|,", head);
  }

  /// Of "Melee or Ranged Attack", the first is made.
  void readKind(Passage type) {
    isSpell_ = text_.find("spell", type).has_value();
    isRanged_ = text_[type.first] == "ranged";
    add("beyond-5-feet", isRanged_ ? "true" : "false",
        isRanged_ ? Passage{type.first, type.end - 1} : Passage{});
    const auto other = text_.find("or ranged", type);
    text_.take({type.first, other ? other->first : type.end});
    if (other) text_.take({other->end, type.end});
  }

  void readBonus(Passage head, std::optional<Passage> type) {
    const auto toHit = text_.find("to hit", head);
    if (!toHit && !type) return;
    const auto inBonus = [&](std::size_t index) { return text_.at(index, "N|D|+|-|/"); };
    Passage bonus = toHit ? Passage{toHit->first, toHit->first} : Passage{type->end, type->end};
    while (toHit && bonus.first > head.first && inBonus(bonus.first - 1)) --bonus.first;
    while (!toHit && inBonus(bonus.end) && !text_.at(bonus.end, "N ( D")) ++bonus.end;

    // "+3 + PB to hit" and "your spell attack modifier to hit" leave the number open.
    const bool isNumber = bonus.first < bonus.end && text_.at(bonus.end - 1, "N|D") &&
                          !text_.at(bonus.end, "plus") &&
                          !text_.find("plus|pb", {type ? type->end : bonus.first, bonus.first});
    const Passage words{isNumber || !type ? bonus.first : type->first,
                        toHit ? toHit->end : bonus.end};
    if (isNumber && text_[bonus.first] == "+") ++bonus.first;
    add("attack-bonus", isNumber ? text_.textOf(bonus) : "", words);
    text_.take(words);
  }

  /// `isMarked` says that "Failure:" comes before the damage.
  void readSave(Passage damage, bool isMarked) {
    const Passage all = text_.all();
    const bool hasDamage = damage.first < damage.end;
    if (hasDamage) requireDamageOfFailure(damage, isMarked);
    text_.take("must make|succeed on? a", all);
    auto ability = text_.take(anyAbility + " saving|save throw? :?", all);
    if (const auto dc = text_.take("dc N", all)) {
      add("dc", std::string(text_[dc->first + 1]), *dc);
      if (!ability) ability = text_.take(anyAbility, {dc->end, std::min(dc->end + 1, all.end)});
    }
    if (ability) add("ability", std::string(text_[ability->first].substr(0, 3)), *ability);

    auto failure = text_.take("on a failed|failure save|one?", all);
    if (!failure) failure = text_.take("or take", all);
    text_.take("taking", all);
    if (const auto half = takeHalfOnSuccess()) {
      add("on-success", "half", *half);
    } else if (const auto none = text_.take("negates", all)) {
      add("on-success", "none", *none);
    } else if (hasDamage && (failure || isMarked)) {
      line_.facts.push_back({"on-success", "none", failure ? text_.textOf(*failure) : "Failure"});
    }
  }

  std::optional<Passage> takeHalfOnSuccess() {
    const std::string half = "half as|that|the? much? damage?";
    const std::string taker = "it|a|the? creature|target? takes? ";
    const std::string success = "on a? successful|success save|one?";
    for (const std::string& pattern :
         {"success : " + taker + half + " only?", "or|and? " + half + ' ' + success,
          success + " ,|:? " + taker + half, "for " + half}) {
      const auto found = text_.find(pattern, text_.all());
      // In "half its speed", it is not the damage that is halved.
      if (found && (text_[found->end].empty() || text_.at(found->end, ".|,|;|)|and|N|D|(")))
        return text_.take(pattern, *found);
    }
    return std::nullopt;
  }

  /// Damage that a success deals, or that comes whatever is rolled, must not pass for a failure's.
  void requireDamageOfFailure(Passage damage, bool isMarked) const {
    Passage lead{damage.first - (isMarked ? 2 : 0), damage.first};
    while (lead.first > 0 && text_[lead.first - 1] != ".") --lead.first;
    const Passage tail{damage.end, text_.all().end};
    const auto says = [&](std::string_view pattern) {
      return text_.find(pattern, lead).has_value();
    };
    const bool followsSuccess =
        says("success|successful") || text_.at(tail.first, "on a? success|successful");
    const bool isOfFailure = isMarked || says("fails|failed|failure|fail") ||
                             says("or take|takes|suffer") ||
                             text_.at(tail.first, "on a? failed|failure|fail");
    const bool isSentence = says("take|takes|taking|deals|suffers") || text_.find("must", tail);
    if (followsSuccess || (isSentence && !isOfFailure))
      throw InputError(
          "\"{:.300}\" does not say that only a failed save takes this damage; give dc, damage and "
          "on-success as plain values",
          text_.textOf({lead.first, damage.end}));
  }

  /// `endOfDamage` is where a condition on the damage itself would start.
  void setAside(Passage passage, std::size_t endOfDamage) {
    const std::string words = text_.textOf(passage);
    const bool followsDamage = passage.first >= endOfDamage && passage.first <= endOfDamage + 1;
    const bool qualifies = followsDamage && text_[endOfDamage] != "." &&
                           (text_.at(passage.first,
                                     "(? "
                                     "or|if|unless|when|while|against|per|times|twice|plus|minus|N|"
                                     "+|-|/|x|\u00d7|x2|x3|x4"));
    const bool mayHalve = !isAttack_ && text_.find("half|halves|halved", passage) &&
                          !text_.find("speed|cover|movement|distance", passage);
    if (qualifies || mayHalve || dealsDamage(passage))
      throw InputError(
          "\"{:.300}\" is not understood; it could change the damage, so give only the dice that "
          "apply, with their types",
          words);
    const bool isSeveral = text_.find("multiattack|twice", passage) ||
                           text_.find("N|two|three|four|five|six attacks|times", passage) ||
                           (passage.first == 0 && text_.at(0, "N") && !text_.at(0, "N /"));
    if (isSeveral) {
      add("attacks", "", passage);
    } else {
      line_.unused.push_back(words);
    }
  }

  bool dealsDamage(Passage passage) const {
    for (std::size_t i = passage.first; i < passage.end; ++i) {
      const auto dice = text_.at(i, "D +|-? N? )?");
      const bool isOtherDice = dice && (text_.at(dice->end,
                                                 "x|*|\u00d7? N? "
                                                 "round|rounds|turn|turns|minute|minutes|hour|"
                                                 "hours|day|days|week|weeks|year|years|feet|ft") ||
                                        text_.find("regains|score", passage));
      if (dice && !isOtherDice) return true;
    }
    return text_.find("N|)|one|two|three|four|five|six|ten extra|additional|magical? " + anyDamage,
                      passage) ||
           text_.find(
               "half|double|twice|triple|extra|additional|maximum as|the? much? " + anyDamage,
               passage) ||
           text_.find("takes|deals " + anyDamage, passage) || text_.find("loses N", passage) ||
           text_.find("critical|crit", passage);
  }

  PrintedText text_;
  Pasted line_;
  bool isAttack_ = false;
  bool isRanged_ = false;
  bool isSpell_ = false;
};

bool saysAttackOrSave(const PrintedText& words) {
  const std::array patterns{"hit|failure|attack|roll :", "to hit", "dc N", "saving throw"};
  return std::ranges::any_of(
      patterns, [&](const char* pattern) { return words.find(pattern, words.all()).has_value(); });
}

}  // namespace

bool isStatLine(std::string_view text) {
  return saysAttackOrSave(PrintedText(beforeRemarks(text)));
}

Pasted readStatLine(std::string_view text) {
  // Damage in words may have a rider after it, even if the start of its line is cut off.
  const PrintedText words(beforeRemarks(text));
  const bool hasRider = words.at(0, "N|D") && words.find("damage ,|.|;|(|and", words.all());
  if (saysAttackOrSave(words) || hasRider) return StatLineReader(text).read();
  Expression dice = Expression::parse(text);
  return {.facts = {{"damage", dice.text, dice.text}}, .unused = std::move(dice.unused)};
}

Pasted readPrintedNumber(std::string_view text, const Strings& headings) {
  PrintedText words(text);
  std::size_t first = 0;
  for (const std::string& heading : headings) {
    if (const auto found = words.at(first, heading + " :?")) first = found->end;
  }
  const auto number = words.at(first, "N (|,|initiative");
  if (!number || words.at(first, "N , N")) {
    std::string plain = lowerCase(words.textOf({first, words.all().end}));
    // "AC15"
    return {plain.starts_with(headings.back()) ? plain.substr(headings.back().size()) : plain};
  }
  words.take({0, first + 1});
  return {.value = std::string(words[first]),
          .unused = {words.textOf({first + (words[first + 1] == "," ? 2 : 1), words.all().end})}};
}

}  // namespace oddsmith::dice
