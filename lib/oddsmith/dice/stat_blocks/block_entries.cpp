#include "oddsmith/dice/stat_blocks/block_entries.hpp"

#include "oddsmith/dice/notation/expression.hpp"
#include "oddsmith/dice/stat_blocks/stat_line.hpp"
#include "oddsmith/support/problems.hpp"

namespace oddsmith::dice {
namespace {

using Span = PrintedText::Span;
using Section = BlockEntry::Section;

constexpr std::string_view attackKind = "melee|ranged? or? ranged? weapon|spell? attack roll? :";

std::optional<std::pair<Span, Section>> headingAt(const PrintedText& block, std::size_t index) {
  for (const auto& [pattern, section] :
       {std::pair("bonus|legendary|lair|mythic|villain actions", Section::Other),
        {"regional effects", Section::Other},
        {"reactions", Section::Other},
        {"actions", Section::Actions},
        {"special? traits", Section::Traits}}) {
    const auto found = block.isCapitalised(index) ? block.at(index, pattern) : std::nullopt;
    if (!found || !block.isCapitalised(found->end - 1)) continue;
    const std::size_t end = found->end + (block.at(found->end, ".|:") ? 1 : 0);
    if (block.isCapitalised(end) || end == block.all().end) return {{{index, end}, section}};
  }
  return std::nullopt;
}

/// A few words in title case, perhaps something in brackets, and a full stop.
std::optional<Span> titleAt(const PrintedText& block, std::size_t first) {
  constexpr std::size_t longest = 9;
  if (!block.isCapitalised(first) || headingAt(block, first)) return std::nullopt;
  std::size_t end = first;
  while (end < first + longest &&
         (block.isCapitalised(end) ||
          block.at(end, "of|the|and|in|a|an|to|with|from|on|by|for|or|-|'|s|/")))
    ++end;
  if (block.at(end, "+ N")) end += 2;
  if (block[end] == "(") end = block.find(")", {end, block.all().end}).value_or(Span{end, end}).end;
  const bool isEnded = block[end] == "." || (block[end] == ":" && block.at(end + 1, attackKind));
  return isEnded && block.isCapitalised(end + 1) ? std::optional(Span{first, end + 1})
                                                 : std::nullopt;
}

/// Each "7 (1d8 + 3) piercing damage" in a passage.
std::vector<Span> amountsIn(const PrintedText& text, Span passage) {
  static const std::string anyType = " magical? " + joined(damageTypes, "|");
  std::vector<Span> amounts;
  for (std::size_t i = passage.first; i < passage.end; ++i) {
    for (const std::string dice : {"N ( D +|-? N? )", "D +|-? N?", "N"}) {
      if (i > passage.first && text.at(i - 1, "(|+|-")) continue;  // It is the end of other dice.
      auto found = text.at(i, dice + anyType + " damage");
      if (!found) found = text.at(i, dice + " damage");
      // Of "fire or cold damage", the first type is dealt.
      if (!found && text.at(i, dice + anyType + " ,|or" + anyType))
        found = text.at(i, dice + anyType);
      if (!found) continue;
      i = amounts.emplace_back(*found).end - 1;
      break;
    }
  }
  return amounts;
}

/// Printed dice are even, so their mean is the middle of their range.
double meanOfDamageIn(const Pasted& line) {
  Recorder scratch;
  const auto fact = std::ranges::find(line.facts, "damage", &Pasted::Fact::input);
  if (fact == line.facts.end()) return 0;
  const Range range = roll(scratch, Expression::parse(fact->value)).range();
  return static_cast<double>(range.low + range.high) / 2;
}

/// Takes the sentences that say how a save deals damage, and adds their facts under a prefix.
/// Returns its mean damage on a failure, or 0 if there is no such save.
double takeSave(PrintedText& text, Span within, const std::string& prefix, Pasted& line) {
  const auto dc = text.find("dc N", within);
  const std::vector<Span> amounts =
      dc ? amountsIn(text, {dc->end, within.end}) : std::vector<Span>();
  if (amounts.empty()) return 0;
  const std::vector<Span> sentences = text.sentences(within);
  const auto sentenceOf = [&](Span part) {
    return std::ranges::find_if(sentences, [&](Span each) { return each.end > part.first; });
  };
  // Damage that comes later, such as in each turn of a grapple, is not that of the save.
  const auto failure = sentenceOf(amounts.front());
  if (failure - sentenceOf(*dc) > 1 || text.find("start|end of", *failure) ||
      text.find("escape dc", within))
    return 0;
  std::vector<Span> used{{sentenceOf(*dc)->first, failure->end}};
  std::ranges::copy_if(failure + 1, sentences.end(), std::back_inserter(used), [&](Span each) {
    return text.find("success|successful", each) && text.find("half", each);
  });
  Strings words;
  for (const Span each : used) words.push_back(text.textOf(each));
  Pasted save;
  if (!Problems().attempt("", [&] { save = readStatLine(joined(words, " ")); })) return 0;
  if (std::ranges::count(save.facts, "on-success", &Pasted::Fact::input) == 0) return 0;
  for (const Span each : used) text.take(each);
  for (const Pasted::Fact& fact : save.facts)
    line.facts.push_back({prefix + fact.input, fact.value, fact.words});
  std::ranges::move(save.unused, std::back_inserter(line.unused));
  return meanOfDamageIn(save);
}

/// Takes the damage that every hit deals, from the sentence after "Hit:".
Strings takeDamage(PrintedText& text, Span sentence) {
  sentence.end = text.find("must|dc", sentence).value_or(Span{sentence.end}).first;
  Strings amounts;
  for (const Span amount : amountsIn(text, sentence)) {
    const bool isFirst = amount.first == sentence.first;
    const bool isAdded = !amounts.empty() && text.at(amount.first - 1, "plus|and");
    if (!isFirst && (!isAdded || text.at(amount.end, "if|when|while|against|to"))) continue;
    amounts.push_back(text.textOf(amount));
    text.take({amount.first - (isFirst ? 0 : 1), amount.end});
  }
  return amounts;
}

void addLeftOver(const PrintedText& text, Pasted& line) {
  for (const Span rest : text.leftOver()) line.unused.push_back(text.textOf(rest));
}

/// Adds how often an action can be used, and returns false if it has no limit.
bool addUses(const std::string& limit, Pasted& line) {
  const PrintedText words(limit);
  if (const auto recharge = words.find("recharge|recharges N", words.all())) {
    line.facts.push_back({"area-recharge", std::string(words[recharge->first + 1]), limit});
  } else if (const auto daily = words.find("N / day|short|long", words.all())) {
    line.facts.push_back({"area-uses", std::string(words[daily->first]), limit});
  } else if (!words.find("rest", words.all())) {
    return false;
  }
  return true;
}

}  // namespace

bool startsEntries(const PrintedText& block, std::size_t index) {
  return headingAt(block, index) || titleAt(block, index);
}

std::vector<BlockEntry> entriesOf(const PrintedText& block, std::size_t first) {
  std::vector<BlockEntry> entries;
  Section section = Section::Unheaded;
  std::string offered;  // The limit of an entry whose options follow it.
  std::size_t body = first;
  std::size_t afterHeading = first;
  const auto endEntry = [&](std::size_t end) {
    if (entries.empty() || body >= end) return;
    BlockEntry& last = entries.back();
    last.text = block.textOf({body, end});
    const auto offer = block.find("uses one of the following", {body, end});
    last.offersOptions = offer && !last.limit.empty() && block.sentences({body, end}).size() == 1;
    if (last.offersOptions) offered = last.limit;
  };
  for (std::size_t i = first; i < block.all().end; ++i) {
    if (const auto heading = headingAt(block, i)) {
      endEntry(i);
      section = heading->second;
      offered.clear();
      afterHeading = body = heading->first.end;
      if (!titleAt(block, body) && body < block.all().end)
        entries.push_back({Section::Other, replaced(block.textOf(heading->first), " .", "")});
      i = body - 1;
      continue;
    }
    const auto title = titleAt(block, i);
    // An attack's name is known by what follows it, even after a list that has no full stop.
    const bool followsEnd = block[i - 1] == "." || (title && block.at(title->end, attackKind) &&
                                                    !block.isCapitalised(i - 1));
    const bool mayStart = title && (i == afterHeading || (i > body && followsEnd));
    if (!mayStart) continue;
    endEntry(i);
    const Span words{i, title->end - 1};
    const std::size_t bracket = block.find("(", words).value_or(Span{words.end}).first;
    entries.push_back({section, block.textOf({i, bracket}),
                       bracket < words.end ? block.textOf({bracket + 1, words.end - 1}) : offered});
    body = title->end;
    i = body - 1;
  }
  endEntry(block.all().end);
  return entries;
}

std::optional<BlockAction> attackIn(const BlockEntry& entry) {
  PrintedText text(entry.text);
  const auto hit = text.find("hit :", text.all());
  Pasted limits;
  if (!entry.isAction() || !hit || !text.find(attackKind, {0, hit->first}) ||
      addUses(entry.limit, limits))
    return std::nullopt;
  const std::vector<Span> sentences = text.sentences({hit->end, text.all().end});
  if (sentences.empty()) return std::nullopt;
  const Strings amounts = takeDamage(text, sentences.front());
  if (amounts.empty() && text.at(hit->end, "N|D"))
    throw InputError(
        "{}: \"{:.200}\" is not understood; write damage as in '7 (1d8 + 3) piercing damage'",
        entry.name, text.textOf(sentences.front()));
  const std::string plain =
      text.textOf({0, hit->end}) + ' ' + (amounts.empty() ? "0" : joined(amounts, " plus "));
  BlockAction attack{&entry, withContext(entry.name, [&] { return readStatLine(plain); })};
  text.take({0, hit->end});
  attack.meanDamage = meanOfDamageIn(attack.line);
  attack.isRanged = text.find("ranged", {0, hit->first}).has_value();

  const auto miss = text.find("miss :", text.all());
  for (const Span amount :
       miss ? amountsIn(text, {miss->end, miss->end + 1}) : std::vector<Span>()) {
    const Span words{miss->first, amount.end};
    attack.line.facts.push_back(
        {"miss-damage", readStatLine(text.textOf(amount)).facts.at(0).value, text.textOf(words)});
    text.take(words);
  }

  std::size_t rest = hit->end;
  while (rest < text.all().end && text.isTaken(rest)) ++rest;
  attack.meanDamage += takeSave(text, {rest, text.all().end}, "rider-", attack.line);
  addLeftOver(text, attack.line);
  if (!entry.limit.empty()) attack.line.unused.push_back(entry.limit);
  return attack.meanDamage > 0 ? std::optional(std::move(attack)) : std::nullopt;
}

std::optional<BlockAction> areaAttackIn(const BlockEntry& entry) {
  PrintedText text(entry.text);
  BlockAction area{&entry};
  const bool isLimited = addUses(entry.limit, area.line);
  const bool isAction = entry.section == Section::Actions || (entry.isAction() && isLimited);
  if (!isAction || text.find("hit :", text.all())) return std::nullopt;
  const bool isOfMany =
      text.find("each|every|all|any other? creature|creatures|enemy", text.all()).has_value();
  const auto some = text.find("up to", text.all());
  const int most =
      some && text.at(some->end + 1, "creatures|targets|enemies") ? text.numberAt(some->end) : 0;
  const bool isSpell = text.find("spell|casts|magical|magically|magic", text.all()).has_value();
  area.meanDamage = takeSave(text, text.all(), "area-", area.line);
  if (area.meanDamage == 0) return std::nullopt;
  if (!isLimited) area.line.facts.push_back({"area-recharge", "1", "at will"});
  if (most > 0 || !isOfMany)
    area.line.facts.push_back(
        {"area-targets", std::to_string(std::max(most, 1)), counted(std::max(most, 1), "target")});
  area.line.facts.push_back({"area-trigger", isSpell ? "spell" : "feature", entry.name});
  addLeftOver(text, area.line);
  return area;
}

}  // namespace oddsmith::dice
