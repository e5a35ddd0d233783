#pragma once

#include <optional>

#include "oddsmith/support/text.hpp"

namespace oddsmith::dice {

/// Text from a book or a web page, as a row of tokens: words, numbers, dice and single marks. A
/// reader takes the phrases that it understands, and what is left is what it did not use.
class PrintedText {
 public:
  /// The tokens from `first` up to `end`.
  struct Span {
    std::size_t first, end;
  };

  /// Drops Markdown's emphasis, and mends the ligatures and divided words of a PDF.
  explicit PrintedText(std::string_view text);

  Span all() const { return {0, tokens_.size()}; }

  /// In lower case. It is empty past the end.
  std::string_view operator[](std::size_t index) const;

  /// In digits, or as a word up to ten. It is 0 for any other token.
  int numberAt(std::size_t index) const;

  bool isCapitalised(std::size_t index) const;
  bool isTaken(std::size_t index) const { return tokens_.at(index).isTaken; }

  /// Each with its full stop. A stop ends one only before a capital, so that of "ft." seldom does.
  std::vector<Span> sentences(Span within) const;

  /// As it was pasted.
  std::string textOf(Span span) const;

  /// The first token that starts at or after this many characters into the text of `span`.
  std::size_t tokenAt(Span span, std::size_t offset) const;

  /// The first match among the tokens that are left. A pattern is a list of tokens, separated by
  /// spaces. `a|b` is either token, `a?` may be absent, `N` is a number, and `D` is dice.
  std::optional<Span> find(std::string_view pattern, Span within) const;

  /// As `find`, for a match that starts at this token.
  std::optional<Span> at(std::size_t first, std::string_view pattern) const;

  /// As `find`, and the match is no longer left.
  std::optional<Span> take(std::string_view pattern, Span within);
  void take(Span span);

  /// The runs of tokens that are left and have a letter or a digit, without stray punctuation.
  std::vector<Span> leftOver() const;

 private:
  struct Token {
    std::string lower;
    std::size_t start;
    bool isTaken = false;
  };

  std::optional<Span> match(std::size_t first, const Strings& pattern, std::size_t end) const;

  std::string text_;
  std::vector<Token> tokens_;
};

}  // namespace oddsmith::dice
