#include "oddsmith/dice/stat_blocks/stat_block.hpp"

#include "oddsmith/dice/stat_blocks/block_entries.hpp"
#include "oddsmith/dice/stat_blocks/stat_line.hpp"
#include "oddsmith/support/errors.hpp"
#include "oddsmith/support/numbers.hpp"

namespace oddsmith::dice {
namespace {

constexpr std::string_view armorHeading = "armor|armour class :? N";
constexpr std::string_view abilityWord =
    "str|dex|con|int|wis|cha|strength|dexterity|constitution|intelligence|wisdom|charisma";

/// What starts each field above the traits, and the input that it gives if it is a plain one.
constexpr std::array<std::pair<std::string_view, std::string_view>, 18> blockFields{{
    {"armor|armour class", "ac"},
    {"ac", "ac"},
    {"hit points", "hp"},
    {"hp", "hp"},
    {"damage? resistances|resistance", "resistant"},
    {"damage? vulnerabilities|vulnerability", "vulnerable"},
    {"condition immunities", ""},
    {"damage? immunities|immunity", "immune"},
    {"saving throws", "saves"},
    {"saves", "saves"},
    {"str|strength", "abilities"},
    {"initiative", ""},
    {"speed", ""},
    {"skills", ""},
    {"gear|senses|languages", ""},
    {"challenge", "challenge"},
    {"cr", "challenge"},
    {"proficiency bonus", "challenge"},
}};

class StatBlockReader {
  using Span = PrintedText::Span;

 public:
  explicit StatBlockReader(std::string_view text) : text_(flattenedBlock(text)) {}

  Pasted read() {
    const std::vector<Field> fields = findFields();
    for (const std::string input : {"ac", "hp"}) {
      if (std::ranges::count(fields, input, &Field::input) == 0)
        throw InputError("this is no whole stat block, since it has no {}",
                         input == "ac" ? "'Armor Class' or 'AC'" : "'Hit Points' or 'HP'");
    }
    readName({0, fields.front().heading.first});
    for (const Field& field : fields) readField(field);
    for (const auto& [ability, bonus] : saves_)
      block_.facts.push_back(
          {ability + "-save", bonus, fmt::format("{} save {}", ability, bonus), "save-bonus"});
    // What the creature can do matters more than its speed and senses, so it is named first.
    const Strings ofFields = std::exchange(block_.unused, {});
    readEntries(entriesOf(text_, fields.back().value.end));
    std::ranges::copy(ofFields, std::back_inserter(block_.unused));
    return std::move(block_);
  }

 private:
  struct Field {
    std::string_view input;
    Span heading, value;
  };

  void add(std::string input, std::string value, std::string words) {
    block_.facts.push_back({std::move(input), std::move(value), std::move(words)});
  }

  /// They end with the challenge, or where the first heading or entry starts.
  std::vector<Field> findFields() const {
    std::vector<Field> fields;
    std::size_t end = text_.all().end;
    const auto has = [&](std::string_view input) {
      return std::ranges::count(fields, input, &Field::input) > 0;
    };
    for (std::size_t i = 0; i < end; ++i) {
      for (const auto& [pattern, input] : blockFields) {
        const auto heading = text_.isCapitalised(i) || text_.at(i, "ac|hp")
                                 ? text_.at(i, std::string(pattern) + " :?")
                                 : std::nullopt;
        const bool needsNumber = input == "ac" || input == "hp";
        if (!heading || (fields.empty() && !needsNumber && pattern != "initiative") ||
            (needsNumber && (!text_.at(heading->end, "N") || has(input))) ||
            (input == "abilities" && has(input)))
          continue;
        if (!fields.empty()) fields.back().value.end = i;
        fields.push_back({input, *heading, {input == "abilities" ? i : heading->end, end}});
        i = heading->end - 1;
        break;
      }
      // "Languages Common. Challenge 2" is no entry, so none is looked for before a challenge.
      const bool isLast = has("challenge") ? text_.at(i, "N|)|.").has_value()
                                           : !text_.find("challenge|cr :? N|-", {i, end});
      if (has("hp") && has("ac") && isLast && startsEntries(text_, i + 1)) end = i + 1;
    }
    if (!fields.empty()) fields.back().value.end = end;
    return fields;
  }

  /// The name comes before the size, as in "Orc Medium humanoid".
  void readName(Span lead) {
    const auto size = text_.find("tiny|small|medium|large|huge|gargantuan", {1, lead.end});
    Span name{0, size ? size->first : lead.end};
    name.end = text_.find(".", name).value_or(Span{name.end}).first;
    if (name.end > 0) add("name", text_.textOf(name), text_.textOf(name));
    const std::size_t rest = name.end + (text_[name.end] == "." ? 1 : 0);
    if (rest < lead.end) block_.unused.push_back(wordsOf({rest, lead.end}));
  }

  std::string wordsOf(Span span) const {
    while (span.end > span.first && text_[span.end - 1] == ".") --span.end;
    return text_.textOf(span);
  }

  void readField(const Field& field) {
    const std::string input(field.input);
    const std::string heading = replaced(text_.textOf(field.heading), ":", "");
    const std::string words = wordsOf(field.value);
    if (input == "ac" || input == "hp") {
      const Span number{field.value.first,
                        field.value.first + (text_.at(field.value.first, "N , N") &&
                                                     text_[field.value.first + 2].size() == 3
                                                 ? 3
                                                 : 1)};
      add(input, replaced(text_.textOf(number), ",", ""), heading + ' ' + text_.textOf(number));
      if (const std::string rest = wordsOf({number.end, field.value.end}); !rest.empty())
        block_.unused.push_back(rest);
    } else if (input == "abilities") {
      readAbilities(field.value);
    } else if (input == "saves") {
      readSaves(field.value);
    } else if (input.empty() || input == "challenge") {
      block_.unused.push_back(heading);
    } else {
      Pasted line = withContext(heading, [&] { return readDefenseLine(words, input); });
      add(input, line.value, heading + ' ' + words);
      std::ranges::move(line.unused, std::back_inserter(block_.unused));
      std::ranges::move(line.remarks, std::back_inserter(block_.remarks));
    }
  }

  /// In 2014 each score has a modifier. In 2024 it has a save too, beside it or in a row below.
  void readAbilities(Span table) {
    constexpr std::size_t six = 6;
    Strings names;
    std::vector<std::int64_t> scores;
    Strings signedNumbers;
    bool isInRows = true;
    for (std::size_t i = table.first; i < table.end; ++i) {
      if (text_.at(i, abilityWord)) addOnce(names, std::string(text_[i].substr(0, 3)));
      if (text_.at(i, "+|- N")) {
        signedNumbers.push_back(fmt::format("{}{}", text_[i], text_[i + 1]));
        ++i;
      } else if (text_.at(i, "N") && (text_[i] == "0" || text_[i - 1] == "(")) {
        signedNumbers.push_back(fmt::format("+{}", text_[i]));
      } else if (text_.at(i, "N")) {
        scores.push_back(readInteger(text_[i]).value_or(0));
        isInRows = isInRows && signedNumbers.empty();
      }
    }
    for (std::size_t i = 0; scores.size() == six && signedNumbers.size() == i && i < six; ++i)
      signedNumbers.push_back(fmt::format("{:+}", scores[i] / 2 - 5));
    const bool hasSaves = signedNumbers.size() == 2 * six;
    if (names.size() != six || (!hasSaves && signedNumbers.size() != six))
      throw InputError(
          "\"{:.200}\" is not understood; it needs the six abilities, each with its score and "
          "modifier",
          text_.textOf(table));
    for (std::size_t i = 0; i < six; ++i) {
      const std::size_t at = hasSaves && !isInRows ? 2 * i : i;
      if (names[i] == "dex") add("dex", signedNumbers[at], "DEX " + signedNumbers[at]);
      saves_.try_emplace(names[i], signedNumbers[!hasSaves ? at : isInRows ? at + six : at + 1]);
    }
  }

  void readSaves(Span line) {
    for (std::size_t i = line.first; i < line.end; ++i) {
      if (const auto save = text_.at(i, std::string(abilityWord) + " +|- N")) {
        saves_[std::string(text_[i].substr(0, 3))] =
            fmt::format("{}{}", text_[i + 1], text_[i + 2]);
        i = save->end - 1;
      } else if (hasLetterOrDigit(text_[i])) {
        block_.unused.push_back(wordsOf({i, line.end}));
        return;
      }
    }
  }

  void readEntries(const std::vector<BlockEntry>& entries) {
    std::vector<BlockAction> attacks;
    std::optional<BlockAction> area;
    const BlockEntry* multiattack = nullptr;
    for (const BlockEntry& entry : entries) {
      const std::string name = normalName(entry.name);
      if (name == "multiattack" && multiattack == nullptr) multiattack = used_.emplace_back(&entry);
      if (name == "magic-resistance" || name == "evasion")
        add(name, "true", used_.emplace_back(&entry)->name);
      if (auto attack = attackIn(entry)) attacks.push_back(std::move(*attack));
      if (auto other = areaAttackIn(entry);
          other && (!area || other->meanDamage > area->meanDamage))
        area = std::move(other);
    }
    const double dealt = addAttacks(attacks, multiattack);
    // One that has no limit would take the place of every attack.
    const auto isAtWill = [](const Pasted::Fact& fact) {
      return fact.input == "area-recharge" && fact.value == "1";
    };
    if (area && (area->meanDamage > dealt || std::ranges::none_of(area->line.facts, isAtWill))) {
      addAction(*area, "");
      if (std::ranges::count(area->line.facts, "area-targets", &Pasted::Fact::input) == 0)
        block_.remarks.push_back(area->entry->name +
                                 " reaches every enemy, unless you give area-targets");
    }
    Strings names;
    for (const BlockEntry& entry : entries) {
      if (std::ranges::count(used_, &entry) == 0 && !entry.offersOptions)
        addOnce(names, entry.name);
    }
    block_.unused.insert(block_.unused.begin(), names.begin(), names.end());
  }

  /// Returns their mean damage.
  double addAttacks(const std::vector<BlockAction>& attacks, const BlockEntry* multiattack) {
    if (attacks.empty()) {
      add("damage", "0", "no attack");
      block_.remarks.emplace_back("it has no attack that deals damage");
      std::erase(used_, multiattack);
      return 0;
    }
    Routine routine = multiattack != nullptr ? routineOf(multiattack->text, attacks) : Routine{};
    const bool isUnderstood = routine.meanDamage(attacks) > 0;
    if (!isUnderstood) {
      routine = {std::vector<int>(attacks.size()), attacks.size() > 1};
      ++routine.counts[static_cast<std::size_t>(
          std::ranges::max_element(attacks, {}, &BlockAction::meanDamage) - attacks.begin())];
    }
    for (const std::string& words : routine.unused)
      block_.unused.push_back("Multiattack: " + words);

    const bool isOneKind = std::ssize(attacks) - std::ranges::count(routine.counts, 0) == 1;
    Strings made;
    for (std::size_t i = 0; i < attacks.size(); ++i) {
      if (routine.counts[i] == 0) continue;
      const std::string count = std::to_string(routine.counts[i]);
      made.push_back(count + ' ' + attacks[i].entry->name);
      const std::string prefix = isOneKind ? "" : fmt::format("strike.{}.", made.size());
      addAction(attacks[i], prefix);
      if (multiattack != nullptr && !isUnderstood) {
        add("attacks", "", "Multiattack. " + multiattack->text);
        block_.remarks.push_back("each of its attacks is " + attacks[i].entry->name);
        return attacks[i].meanDamage;
      }
      if (multiattack != nullptr) add(prefix + "attacks", count, made.back());
    }
    block_.remarks.push_back(fmt::format(
        "by the block, a turn is {}, for {:g} damage if each hits{}", listed(made),
        routine.meanDamage(attacks), routine.isChosen ? "; of its choices, that is the most" : ""));
    return routine.meanDamage(attacks);
  }

  void addAction(const BlockAction& action, const std::string& prefix) {
    used_.push_back(action.entry);
    for (const Pasted::Fact& fact : action.line.facts) {
      // There is no map, so reach is of no account.
      if (fact.input == "reach") {
        block_.unused.push_back(action.entry->name + ": " + fact.words);
      } else if (!fact.words.empty()) {
        add(prefix + fact.input, fact.value, fact.words);
      }
    }
    static const Strings joining =
        split("a and area creature each in it line takes target that the", " ");
    const auto joins = [](const std::string& word) { return contains(joining, word); };
    for (const std::string& words : action.line.unused) {
      if (!std::ranges::all_of(split(lowerCase(words), " ,"), joins))
        block_.unused.push_back(action.entry->name + ": " + words);
    }
  }

  PrintedText text_;
  Pasted block_;
  std::map<std::string, std::string> saves_;  ///< By ability.
  std::vector<const BlockEntry*> used_;
};

}  // namespace

std::string flattenedBlock(std::string_view text) {
  Strings words;
  for (const std::string& word : split(replaced(text, "<br>", " "), "| \t\r\n")) {
    const bool isMark = word.find_first_not_of("#>") == std::string::npos ||
                        (word.size() > 1 && word.find_first_not_of("-:_*=") == std::string::npos);
    const bool followsBullet =
        !words.empty() &&
        (words.back() == "-" || words.back() == "*" || words.back() == "\u2022") &&
        (word.front() == '*' || (word.front() >= 'A' && word.front() <= 'Z'));
    if (followsBullet) words.pop_back();
    if (!isMark) words.push_back(word.substr(word.find_first_not_of("#>")));
  }
  std::string plain = joined(words, " ");
  // A PDF parts the small capitals of these.
  for (const std::string ability : {"S tr", "D ex", "C on", "I nt", "W is", "C ha"})
    plain = replaced(plain, ' ' + ability + ' ', ' ' + replaced(ability, " ", "") + ' ');
  return plain;
}

bool looksLikeStatBlock(std::string_view text) {
  if (text.size() < armorHeading.size() || text.find('=') < text.find(' ')) return false;
  const PrintedText words(text);
  return (words.find(armorHeading, words.all()) || words.find("ac :? N", words.all())) &&
         (words.find("hit points :? N", words.all()) || words.find("hp :? N", words.all())) &&
         !words.find("ac|hp|damage|block =", words.all());
}

Pasted readStatBlock(std::string_view text) { return StatBlockReader(text).read(); }

}  // namespace oddsmith::dice
