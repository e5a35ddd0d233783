#pragma once

#include "oddsmith/dice/notation/expression.hpp"
#include "oddsmith/support/scanner.hpp"

namespace oddsmith::dice {

/// Recursive descent. Each rule appends its steps, and returns the range of its value.
class NotationParser {
 public:
  static constexpr std::int64_t largest = INT32_MAX;

  /// One that only tries a spelling offers no others.
  explicit NotationParser(std::string_view text, bool offersSpellings = true);

  Expression parse();

  /// Reads the damage of a stat block, which has printed averages, and may have prose after it.
  Expression parsePrinted();
  std::string_view rest() { return scanner_.rest(); }

 private:
  /// A way to write what a user may have meant, and what it means.
  struct Spelling {
    std::string text;
    std::string meaning;
  };

  /// A term that counts dice: "6d10" and ">=8".
  struct Count {
    std::size_t position;
    std::string dice;
    std::string test;
  };

  /// What the terms of one sum are, as far as counts of dice go.
  struct Operands {
    std::optional<Count> bareCount;  ///< The first with no brackets or label to end it.
    bool hasOther = false;
  };

  // notation_parser.cpp: sums, products and what is pasted around them
  void readParts();
  void requireClearCounts(std::size_t start);
  void requireDivision(std::size_t position, Range left, Range right);
  void readPart(bool isSubtracted);
  bool readPrintedAverage();
  void readType();
  Range sum();
  Range product();
  Range signedTerm();
  Range labelledTerm();
  Range term();
  Range brackets();
  Range selection(std::string_view closer, std::optional<Keep> keep);
  Range constant(std::int64_t number);
  Range apply(Operator op, Range a, Range b, std::size_t position);
  void requireFits(Range range, std::size_t position) const;
  void deepen();
  std::string wordAhead();
  bool seesProse();
  [[noreturn]] void refuseRest();

  // notation_dice.cpp: a dice term
  bool seesDie();
  Range dice(std::size_t position, Range count, Steps counting);
  void readFaces(DiceTerm& term);
  void readReroll(DiceTerm& term);
  void readExplosion(DiceTerm& term);
  std::vector<Keep> readKeeps(std::size_t start, int values);
  void readCount(DiceTerm& term);
  void noteIdleBounds(const DiceTerm& term);
  int face(std::string_view after);
  std::optional<Range> comparison(const DiceTerm& term);
  std::vector<Spelling> comparisonsFor(const std::string& start);
  [[noreturn]] void refuse(std::size_t position, std::string_view reason,
                           const std::vector<Spelling>& spellings) const;
  std::string spelt(std::size_t from, std::size_t to = std::string::npos) const;

  Expression expression_;
  Scanner scanner_;
  bool offersSpellings_;
  Operands operands_;
  std::optional<Count> count_;  ///< If that is what the last term was.
  Steps steps_;
  Range total_;
  std::size_t firstUntyped_ = 0;  ///< The first part that a type word would cover.
  std::string labelledType_;      ///< Of the part that is being read.
  bool isStatBlock_ = false;
  int dice_ = 0;
  int depth_ = 0;
};

}  // namespace oddsmith::dice
