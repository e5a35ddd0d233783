#include "oddsmith/report/formats/terminal_text.hpp"

#include <fmt/color.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace oddsmith {
namespace {

constexpr std::size_t gap = 2;

using Sizes = std::vector<std::size_t>;

std::string painted(bool colour, fmt::text_style style, std::string_view text) {
  return colour && !text.empty() ? fmt::format(style, "{}", text) : std::string(text);
}

class GridLayout {
 public:
  explicit GridLayout(const Grid& grid) : grid_(&grid) {
    for (const Strings& row : grid.rows) {
      widths_.resize(std::max(widths_.size(), row.size()));
      for (std::size_t i = 0; i < row.size(); ++i)
        widths_[i] = std::max(widths_[i], displayWidth(row[i]));
    }
    narrowColumns();
  }

  Strings lines() const {
    Strings all;
    const std::size_t keys = std::min(grid_->keys, widths_.size());
    for (std::size_t next = keys; all.empty() || next < widths_.size();) {
      Sizes panel(keys);
      std::iota(panel.begin(), panel.end(), 0);
      while (next < widths_.size() &&
             (panel.size() == keys || widthOf(panel) + gap + widths_[next] <= pageWidth)) {
        panel.push_back(next++);
      }
      if (!all.empty()) all.emplace_back();
      for (const Strings& row : grid_->rows) addRow(all, row, panel);
    }
    return all;
  }

 private:
  bool isRight(std::size_t column) const {
    return column < grid_->alignment.size() && grid_->alignment[column] == '>';
  }

  std::size_t widthOf(const Sizes& columns) const {
    std::size_t total = grid_->indent;
    for (const std::size_t column : columns) total += widths_[column] + gap;
    return total - gap;
  }

  /// What a column needs if its words may wrap. Numbers may not, but their header may.
  std::size_t leastWidth(std::size_t column) const {
    constexpr std::size_t roomForAWord = 8;
    std::size_t needed = roomForAWord;
    for (const Strings& row : grid_->rows) {
      if (column >= row.size()) continue;
      const bool wraps = !isRight(column) || &row == &grid_->rows.front();
      for (const std::string& piece : wraps ? split(row[column], " ") : Strings{row[column]})
        needed = std::max(needed, displayWidth(piece));
    }
    return std::min(needed, widths_[column]);
  }

  /// Takes from the widest column that has room to spare, and tells whether the grid then fits.
  bool narrowTo(const Sizes& least) {
    Sizes all(widths_.size());
    std::iota(all.begin(), all.end(), 0);
    while (widthOf(all) > pageWidth) {
      const std::size_t widest = std::ranges::max(
          all, {}, [&](std::size_t i) { return widths_[i] > least[i] ? widths_[i] : 0; });
      if (widths_[widest] <= least[widest]) return false;
      --widths_[widest];
    }
    return true;
  }

  void narrowColumns() {
    constexpr std::size_t comfortable = 20;
    for (std::size_t& width : widths_) width = std::min(width, pageWidth);
    if (narrowTo(Sizes(widths_.size(), comfortable))) return;
    const Sizes roomy = widths_;
    Sizes least;
    for (std::size_t column = 0; column < widths_.size(); ++column)
      least.push_back(leastWidth(column));
    if (narrowTo(least)) return;
    // It has to be cut into panels, so text may as well have its room.
    for (std::size_t column = 0; column < widths_.size(); ++column) {
      if (!isRight(column) || column < grid_->keys) widths_[column] = roomy[column];
    }
    narrowKeys();
  }

  /// Each panel repeats the keys, so they must leave room for any one other column.
  void narrowKeys() {
    constexpr std::size_t narrowest = 6;
    constexpr std::size_t mostForOthers = 30;
    if (grid_->keys == 0 || grid_->keys >= widths_.size()) return;
    Sizes keys(grid_->keys);
    std::iota(keys.begin(), keys.end(), 0);
    const auto others = widths_.begin() + static_cast<std::ptrdiff_t>(keys.size());
    const std::size_t room =
        gap + std::min(*std::max_element(others, widths_.end()), mostForOthers);
    for (auto widest = std::max_element(widths_.begin(), others);
         widthOf(keys) + room > pageWidth && *widest > narrowest;
         widest = std::max_element(widths_.begin(), others))
      --*widest;
  }

  void addRow(Strings& lines, const Strings& row, const Sizes& panel) const {
    std::vector<Strings> cells;
    std::size_t height = 1;
    for (const std::size_t column : panel) {
      cells.push_back(column < row.size() ? wrapped(row[column], widths_[column]) : Strings());
      height = std::max(height, cells.back().size());
    }
    for (std::size_t y = 0; y < height; ++y) {
      std::string line(grid_->indent, ' ');
      for (std::size_t x = 0; x < panel.size(); ++x) {
        const std::string_view cell = y < cells[x].size() ? std::string_view(cells[x][y]) : "";
        const std::string padding(
            std::max(widths_[panel[x]], displayWidth(cell)) - displayWidth(cell), ' ');
        line += isRight(panel[x]) ? padding + std::string(cell) : std::string(cell) + padding;
        line.append(gap, ' ');
      }
      line.erase(line.find_last_not_of(' ') + 1);
      lines.push_back(std::move(line));
    }
  }

  const Grid* grid_;
  Sizes widths_;
};

}  // namespace

std::string Style::strong(std::string_view text) const {
  return painted(colour, fmt::emphasis::bold, text);
}

std::string Style::faint(std::string_view text) const {
  return painted(colour, fmt::emphasis::faint, text);
}

std::string Style::alarming(std::string_view text) const {
  return painted(colour, fg(fmt::terminal_color::red), text);
}

std::string Style::bar(double length) const {
  constexpr std::array eighths{"",       "\u258f", "\u258e", "\u258d",
                               "\u258c", "\u258b", "\u258a", "\u2589"};
  const auto steps =
      static_cast<std::size_t>(std::lround(unicode ? length * 8 : std::round(length) * 8));
  std::string text;
  for (std::size_t i = 0; i < steps / 8; ++i) text += unicode ? "\u2588" : "#";
  return painted(colour, fg(fmt::terminal_color::cyan), text + eighths[steps % 8]);
}

Strings wrapped(std::string_view text, std::size_t width) {
  const std::string clean = printable(text);
  if (displayWidth(clean) <= width) return {clean};
  Strings lines{""};
  for (const std::string& whole : split(clean, " ")) {
    for (std::string_view word = whole; !word.empty();) {
      const std::string_view piece = fittingStart(word, width);
      word.remove_prefix(piece.size());
      if (lines.back().empty()) {
        lines.back() = piece;
      } else if (displayWidth(lines.back()) + 1 + displayWidth(piece) <= width) {
        lines.back().append(" ").append(piece);
      } else {
        lines.emplace_back(piece);
      }
    }
  }
  return lines;
}

std::string paragraph(std::string_view text, std::size_t hang) {
  const std::size_t width = displayWidth(text) <= pageWidth ? pageWidth : pageWidth - hang;
  return joined(wrapped(text, width), '\n' + std::string(hang, ' ')) + '\n';
}

Strings Grid::lines() const { return rows.empty() ? Strings() : GridLayout(*this).lines(); }

std::string Grid::text() const { return rows.empty() ? "" : joined(lines(), "\n") + '\n'; }

}  // namespace oddsmith
