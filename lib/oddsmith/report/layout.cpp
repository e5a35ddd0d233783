#include "oddsmith/report/layout.hpp"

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

/// The longest start of `word` that fits, and one character at least.
std::string_view fittingStart(std::string_view word, std::size_t width) {
  std::size_t end = 0;
  for (std::size_t next = 1; next <= word.size(); ++next) {
    const bool midCharacter =
        next < word.size() && (static_cast<unsigned char>(word[next]) >> 6U) == 2;
    if (midCharacter) continue;
    if (end != 0 && displayWidth(word.substr(0, next)) > width) break;
    end = next;
  }
  return word.substr(0, end);
}

class GridLayout {
 public:
  explicit GridLayout(const Grid& grid) : grid_(&grid) {
    for (const Words& row : grid.rows) {
      widths_.resize(std::max(widths_.size(), row.size()));
      for (std::size_t i = 0; i < row.size(); ++i)
        widths_[i] = std::max(widths_[i], displayWidth(row[i]));
    }
    narrowColumns();
  }

  Words lines() const {
    Words all;
    const std::size_t keys = std::min(grid_->keys, widths_.size());
    for (std::size_t next = keys; all.empty() || next < widths_.size();) {
      Sizes panel(keys);
      std::iota(panel.begin(), panel.end(), 0);
      while (next < widths_.size() &&
             (panel.size() == keys || widthOf(panel) + gap + widths_[next] <= pageWidth)) {
        panel.push_back(next++);
      }
      if (!all.empty()) all.emplace_back();
      for (const Words& row : grid_->rows) addRow(all, row, panel);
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

  void narrowColumns() {
    constexpr std::size_t narrowest = 20;
    Sizes all(widths_.size());
    std::iota(all.begin(), all.end(), 0);
    for (std::size_t& width : widths_) width = std::min(width, pageWidth);
    for (auto widest = std::ranges::max_element(widths_);
         widthOf(all) > pageWidth && *widest > narrowest;
         widest = std::ranges::max_element(widths_)) {
      --*widest;
    }
  }

  void addRow(Words& lines, const Words& row, const Sizes& panel) const {
    std::vector<Words> cells;
    std::size_t height = 1;
    for (const std::size_t column : panel) {
      cells.push_back(column < row.size() ? wrapped(row[column], widths_[column]) : Words());
      height = std::max(height, cells.back().size());
    }
    for (std::size_t y = 0; y < height; ++y) {
      std::string line(grid_->indent, ' ');
      for (std::size_t x = 0; x < panel.size(); ++x) {
        const std::string_view cell = y < cells[x].size() ? std::string_view(cells[x][y]) : "";
        line += isRight(panel[x]) ? fmt::format("{:>{}}", cell, widths_[panel[x]])
                                  : fmt::format("{:<{}}", cell, widths_[panel[x]]);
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

std::size_t displayWidth(std::string_view text) {
  // fmt knows which characters are wide, and shows it in how much it pads.
  const std::size_t room = 2 * text.size();
  return room - (fmt::formatted_size("{:<{}}", text, room) - text.size());
}

Words wrapped(std::string_view text, std::size_t width) {
  const std::string clean = printable(text);
  if (displayWidth(clean) <= width) return {clean};
  Words lines{""};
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

Words Grid::lines() const { return rows.empty() ? Words() : GridLayout(*this).lines(); }

std::string Grid::text() const { return rows.empty() ? "" : joined(lines(), "\n") + '\n'; }

}  // namespace oddsmith
