// The sentences of a Multiattack, as a number of each attack.

#include <numeric>

#include "oddsmith/dice/stat_blocks/block_entries.hpp"

namespace oddsmith::dice {
namespace {

class MultiattackReader {
  using Span = PrintedText::Span;
  using Picks = std::vector<std::size_t>;  ///< Among the attacks, from the most damage down.

 public:
  MultiattackReader(const std::string& text, const std::vector<BlockAction>& attacks)
      : text_(text), attacks_(attacks), best_{std::vector<int>(attacks.size())} {}

  Routine read() {
    // Such a number of attacks is not printed.
    if (text_.find("D", text_.all()) || text_.find("with|for each of? its", text_.all()))
      return best_;
    for (const Span sentence : text_.sentences(text_.all())) {
      if (!readSentence(sentence)) unused_.push_back(text_.textOf(sentence));
    }
    best_.isChosen = isChosen_;
    best_.unused = std::move(unused_);
    return best_;
  }

 private:
  /// "two with its claws"
  struct Phrase {
    int count;
    Span words;
    Picks named;
  };

  bool readSentence(Span sentence) {
    auto verb = text_.find("make|makes", sentence);
    if (!verb && text_.find("twice", sentence))
      verb = text_.find("attack|attacks|use|uses", sentence);
    auto swap = text_.find("each? of? which? it? can? replace|replaces", sentence);
    if (!swap) swap = text_.find("in place of", sentence);
    if (swap && (!verb || verb->first > swap->first)) return replaceSome(sentence);
    if (swap)
      return readSentence({sentence.first, swap->first}) &&
             replaceSome({swap->first, sentence.end});
    const bool adds = text_.find("also make|makes", sentence).has_value();
    if (!verb || (!adds && text_.at(sentence.first, "if"))) return false;
    bool isUnderstood = false;
    for (const Span option : optionsIn({verb->end, sentence.end})) {
      if (isUnderstood && text_.find("if|while|when", option)) {
        unused_.push_back(text_.textOf(option));
        continue;
      }
      Routine routine = adds ? best_ : Routine{std::vector<int>(attacks_.size())};
      if (!addAttacks(option, routine)) continue;
      isChosen_ = isChosen_ || best_.meanDamage(attacks_) > 0;
      if (routine.meanDamage(attacks_) > best_.meanDamage(attacks_)) best_ = routine;
      isUnderstood = true;
    }
    return isUnderstood;
  }

  /// An "or" parts two whole turns if a number comes next, and else two attacks.
  std::vector<Span> optionsIn(Span words) const {
    std::vector<Span> options{words};
    for (std::size_t i = words.first; i < words.end; ++i) {
      const auto lead = text_.at(i, "or it? can? make|makes|use|uses?");
      if (!lead || (countAt(lead->end) == 0 && !text_.at(lead->end - 1, "use|uses"))) continue;
      options.back().end = i;
      options.push_back({lead->end, words.end});
    }
    return options;
  }

  int countAt(std::size_t index) const {
    if (text_.at(index, "a|an"))
      return nameAt(index + 1) && !text_.at(index - 1, "be|with") ? 1 : 0;
    if (text_.at(index, "one of|target|creature") || text_.at(index - 1, "each|only|same"))
      return 0;
    const bool isOtherNumber = text_.at(index, "N") && !nameAt(index + 1) &&
                               !text_.at(index + 1, "melee|ranged|attack|attacks|with");
    return isOtherNumber ? 0 : text_.numberAt(index);
  }

  /// The attack with the longest name that starts there, and that name's length. Its last word
  /// alone will do.
  std::optional<std::pair<std::size_t, std::size_t>> nameAt(std::size_t index) const {
    const auto singular = [](std::string_view word) {
      return word == "hooves" ? "hoof"
                              : word.substr(0, word.size() - (word.ends_with('s') ? 1 : 0));
    };
    std::optional<std::pair<std::size_t, std::size_t>> found;
    for (const bool isWhole : {true, false}) {
      for (std::size_t i = 0; i < attacks_.size(); ++i) {
        const PrintedText name(attacks_[i].entry->name);
        const std::size_t first = isWhole ? 0 : name.all().end - 1;
        std::size_t length = 0;
        while (first + length < name.all().end &&
               singular(name[first + length]) == singular(text_[index + length]))
          ++length;
        if (first + length == name.all().end && (!found || length > found->second))
          found = {i, length};
      }
    }
    return found;
  }

  Picks byDamage(Picks picks) const {
    std::ranges::stable_sort(picks, std::greater{},
                             [&](std::size_t i) { return attacks_[i].meanDamage; });
    return picks;
  }

  Picks namedIn(Span words) const {
    Picks named;
    for (std::size_t i = words.first; i < words.end; ++i) {
      const auto name = nameAt(i);
      if (!name) continue;
      addOnce(named, name->first);
      i += name->second - 1;
    }
    return byDamage(named);
  }

  /// For "two melee attacks" and "two attacks". It is empty for words that name something else.
  Picks ofKindIn(Span words) const {
    Picks picks;
    const bool isGeneral =
        text_.at(words.first + 1, "melee|ranged? or? ranged? weapon|spell? attack|attacks") ||
        text_.at(words.first, "twice");
    if (!isGeneral || text_.find("with its|his|her|their", words)) return picks;
    const bool melee = text_.find("melee", words).has_value();
    const bool ranged = text_.find("ranged", words).has_value();
    for (std::size_t i = 0; i < attacks_.size(); ++i) {
      const bool isMelee = PrintedText(attacks_[i].entry->text)[0] != "ranged";
      if (melee == ranged || (melee ? isMelee : attacks_[i].isRanged)) picks.push_back(i);
    }
    return byDamage(picks);
  }

  std::vector<Phrase> phrasesIn(Span words) const {
    std::vector<Phrase> phrases;
    for (std::size_t i = words.first; i < words.end; ++i) {
      if (countAt(i) == 0) continue;
      if (!phrases.empty()) phrases.back().words.end = i;
      phrases.push_back({countAt(i), {i, words.end}});
    }
    if (phrases.empty() && text_.find("twice", words)) phrases.push_back({2, words});
    for (Phrase& phrase : phrases) {
      // In "two Slam attacks and uses Life Drain", the rest is no attack.
      phrase.words.end = text_.find("and|, it? can? use|uses", phrase.words)
                             .value_or(Span{phrase.words.end})
                             .first;
      phrase.named = namedIn(phrase.words);
    }
    // "three attacks: one with its bite and two with its claws" starts with the total.
    if (phrases.size() > 1 && phrases.front().named.empty()) {
      int parts = 0;
      for (const Phrase& each : std::span(phrases).subspan(1)) parts += each.count;
      if (parts == phrases.front().count || text_.find(":", phrases.front().words))
        phrases.erase(phrases.begin());
    }
    return phrases;
  }

  bool addAttacks(Span option, Routine& routine) {
    const std::vector<Phrase> phrases = phrasesIn(option);
    bool hasAny = false;
    Strings unused;
    for (const auto& [count, words, named] : phrases) {
      const bool isCapped = text_.find("only one", words).has_value();
      const Picks picks =
          named.empty() || isCapped
              ? ofKindIn({words.first, words.first + (isCapped ? 3 : words.end - words.first)})
              : named;
      if (picks.empty()) unused.push_back(text_.textOf(words));
      const bool allDiffer = text_.find("different", words).has_value();
      for (std::size_t made = 0, next = 0; next < picks.size() && std::cmp_less(made, count);
           ++made) {
        ++routine.counts[picks[next]];
        if (allDiffer || (isCapped && std::ranges::count(named, picks[next]) > 0)) ++next;
      }
      isChosen_ = isChosen_ || picks.size() > 1;
      hasAny = hasAny || !picks.empty();
    }
    if (!hasAny) return false;
    if (phrases.back().words.end < option.end)
      unused.push_back(text_.textOf({phrases.back().words.end, option.end}));
    std::ranges::move(unused, std::back_inserter(unused_));
    return true;
  }

  /// "It can replace one attack with a Bite attack", or "use its Bite in place of one Claw attack".
  bool replaceSome(Span sentence) {
    const auto inPlace = text_.find("in place of", sentence);
    const auto with = inPlace ? inPlace : text_.find("with", sentence);
    if (!with) return false;
    const Span before{sentence.first, with->first};
    const Span after{with->end, sentence.end};
    const Picks offered = namedIn(inPlace ? before : after);
    Picks given = namedIn(inPlace ? after : before);
    if (given.empty()) {
      given.resize(attacks_.size());
      std::iota(given.begin(), given.end(), 0);
    }
    std::erase_if(given, [&](std::size_t i) { return best_.counts[i] == 0; });
    if (offered.empty() || given.empty()) return false;
    isChosen_ = true;
    const bool isAny = text_.find("any|each", sentence).has_value();
    for (const std::size_t each : isAny ? given : Picks{byDamage(given).back()}) {
      if (attacks_[offered.front()].meanDamage <= attacks_[each].meanDamage) continue;
      const int swapped = isAny ? best_.counts[each] : 1;
      best_.counts[each] -= swapped;
      best_.counts[offered.front()] += swapped;
    }
    return true;
  }

  PrintedText text_;
  const std::vector<BlockAction>& attacks_;
  Routine best_;
  bool isChosen_ = false;
  Strings unused_;
};

}  // namespace

double Routine::meanDamage(const std::vector<BlockAction>& attacks) const {
  double total = 0;
  for (std::size_t i = 0; i < counts.size(); ++i) total += counts[i] * attacks[i].meanDamage;
  return total;
}

Routine routineOf(const std::string& multiattack, const std::vector<BlockAction>& attacks) {
  return MultiattackReader(multiattack, attacks).read();
}

}  // namespace oddsmith::dice
