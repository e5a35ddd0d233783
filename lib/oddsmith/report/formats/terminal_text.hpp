#pragma once

#include "oddsmith/support/text.hpp"
#include "oddsmith/support/unicode.hpp"

/// Plain text that fits a page.
namespace oddsmith {

inline constexpr std::size_t pageWidth = 80;

/// What suits the reader. The default is plain ASCII, for pipes and files.
struct Style {
  bool colour = false;
  bool unicode = false;
  bool decimalComma = false;  ///< For CSV, whose cells are then separated by semicolons.

  std::string strong(std::string_view text) const;
  std::string faint(std::string_view text) const;
  std::string alarming(std::string_view text) const;

  /// A bar of this many columns.
  std::string bar(double length) const;
};

/// Lines of at most `width`, broken between words where that is possible.
Strings wrapped(std::string_view text, std::size_t width);

/// Wrapped to the page, with all but the first line indented.
std::string paragraph(std::string_view text, std::size_t hang = 2);

/// Rows, lined up in columns.
struct Grid {
  std::vector<Strings> rows;
  std::string alignment;  ///< '<' or '>' for each column; '<' for any others.
  std::size_t keys = 1;   ///< Leading columns to repeat if the grid has to be cut into panels.
  std::size_t indent = 0;

  /// Left-aligned columns wrap, and then the grid is cut, until it fits the page.
  Strings lines() const;
  std::string text() const;
};

}  // namespace oddsmith
