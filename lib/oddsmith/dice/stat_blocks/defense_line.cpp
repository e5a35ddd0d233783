// A stat block's line of resistances, vulnerabilities or immunities.

#include "oddsmith/dice/notation/expression.hpp"
#include "oddsmith/dice/stat_blocks/printed_text.hpp"
#include "oddsmith/dice/stat_blocks/stat_line.hpp"
#include "oddsmith/support/errors.hpp"

namespace oddsmith::dice {
namespace {

/// The immunities of 2024 list these after the types of damage.
constexpr std::string_view anyCondition =
    "blinded|charmed|deafened|exhaustion|frightened|grappled|incapacitated|invisible|paralyzed|"
    "petrified|poisoned|prone|restrained|stunned|unconscious";

constexpr std::string_view anyLimit = "from|while|when|if|except|that|against|with|dealt|made|by|(";

class DefenseLineReader {
 public:
  explicit DefenseLineReader(std::string_view text) : text_(text) {}

  Pasted read(std::string_view wanted) {
    if (const auto heading = text_.at(
            0,
            "damage? resistance|resistances|immunity|immunities|vulnerability|vulnerabilities "
            ":?")) {
      const std::string_view word = text_[text_[0] == "damage" ? 1 : 0];
      if (word.front() != wanted.front())
        throw InputError("this input takes {}, and the line lists {}", wanted, word);
      next_ = heading->end;
    }
    while (next_ < text_.all().end) readToken();
    line_.value = types_.empty() ? "false" : joined(types_, ",");
    return std::move(line_);
  }

 private:
  void readToken() {
    const std::string word(text_[next_]);
    if (const auto type = text_.at(next_, "non? -? nonmagical|magical")) {
      kind_ = word == "magical" ? "magical " : "nonmagical ";
      next_ = type->end;
    } else if (text_.at(next_, anyLimit)) {
      readLimit();
    } else {
      if (word == ";" || word == ".") endClause();
      if (contains(damageTypes, word)) {
        addOnce(types_, (contains(weaponDamageTypes, word) ? kind_ : "") + word);
      } else if (text_.at(next_, anyCondition)) {
        line_.unused.push_back(text_.textOf({next_, next_ + 1}));
      } else if (!text_.at(next_, ",|;|.|/|&|and|or|damage")) {
        throw InputError("{} is unknown here; {}", inQuotes(word), suggestion(word, damageTypes));
      }
      ++next_;
    }
  }

  void endClause() {
    kind_.clear();
    firstOfClause_ = types_.size();
  }

  /// A limit such as "from nonmagical attacks" runs to the next type, or to the end of its clause.
  void readLimit() {
    PrintedText::Span limit{next_, text_.all().end};
    for (const std::string& end : {std::string(";"), ", and? " + joined(damageTypes, "|")}) {
      if (const auto found = text_.find(end, limit)) limit.end = found->first;
    }
    if (text_[limit.first - 1] == "damage" && firstOfClause_ == types_.size()) --limit.first;
    next_ = limit.end;

    const auto source =
        text_.at(limit.first, "from non? -? nonmagical|magical|magic attacks|weapons? attacks?");
    if (source) {
      const std::string type =
          text_[source->first + 1].starts_with("non") ? "nonmagical " : "magical ";
      for (std::size_t i = firstOfClause_; i < types_.size(); ++i) {
        if (contains(weaponDamageTypes, types_[i])) types_[i] = type + types_[i];
      }
      limit.first = source->end;
    }
    const std::string words =
        text_.textOf({limit.first, limit.end - (text_[limit.end - 1] == "." ? 1 : 0)});
    if (!words.empty() && firstOfClause_ == types_.size()) {
      line_.unused.push_back(words);
    } else if (!words.empty()) {
      line_.remarks.push_back(fmt::format("'{}' is taken to hold for this attack", words));
    }
    endClause();
  }

  PrintedText text_;
  std::size_t next_ = 0;
  Pasted line_;
  Strings types_;
  std::size_t firstOfClause_ = 0;  ///< Among the types.
  std::string kind_;               ///< "nonmagical ", if that came earlier in the clause.
};

}  // namespace

Pasted readDefenseLine(std::string_view text, std::string_view heading) {
  return DefenseLineReader(text).read(heading);
}

}  // namespace oddsmith::dice
