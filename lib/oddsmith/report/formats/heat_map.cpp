#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "oddsmith/report/formats/canvas.hpp"

namespace oddsmith {
namespace {

using Anchor = Canvas::Anchor;

constexpr double closeLine = 14;

/// One colour, which is stronger for what is better. Text can be read on all of it.
std::string shadeOf(double share) {
  return fmt::format(R"(class="bar" fill-opacity="{:.3f}" shape-rendering="crispEdges")",
                     std::lerp(0.04, 0.55, share));
}

std::string paintOfCategory(double position) {
  const auto index = static_cast<std::size_t>(position);
  const std::size_t shade = 1 + index / Lines::mostSeries;
  return fmt::format(R"(class="dot{}" fill-opacity="{:.2f}" shape-rendering="crispEdges")",
                     index % Lines::mostSeries, 0.55 / static_cast<double>(shade));
}

/// "4.46 (melee)" takes two lines. In small type, a question mark in front would look like a 7.
Strings linesOfCell(const Datum& cell) {
  const std::size_t bracket = cell.shown.find(" (");
  Strings lines{(cell.isMarked ? "*" : "") + cell.shown.substr(0, bracket) +
                (cell.isDoubted ? "?" : "")};
  if (bracket != std::string::npos) lines.push_back(cell.shown.substr(bracket + 1));
  return lines;
}

double longestWordIn(const Strings& texts) {
  double width = 0;
  for (const std::string& text : texts) width = std::max(width, Canvas::widest(split(text, " ")));
  return width;
}

class HeatMapDrawing {
 public:
  HeatMapDrawing(Canvas& canvas, const HeatMap& map)
      : canvas_(canvas),
        map_(map),
        lowest_(*std::ranges::min_element(map.cells, {}, &Datum::value)),
        highest_(*std::ranges::max_element(map.cells, {}, &Datum::value)) {
    const double room = canvas.right() < Canvas::wide / 1.5 ? 104 : 200;
    labelWidth_ =
        std::min(Canvas::widest(map.rows), std::clamp(longestWordIn(map.rows), room, room + 24));
    left_ = Canvas::left() + labelWidth_ + 6;
    for (const Datum& cell : map.cells) {
      const Strings lines = linesOfCell(cell);
      cellWidth_ = std::max(cellWidth_, Canvas::widest(lines) + 6);
      cellLines_ = std::max(cellLines_, lines.size());
    }
  }

  /// A map that is too wide for its figures is cut into bands. One that is far too large keeps only
  /// its colours, and as many names as fit.
  void draw() {
    constexpr std::size_t mostWithFigures = 30;
    const std::size_t count = map_.columns.size();
    const auto fitting =
        static_cast<std::size_t>(std::max(1.0, (canvas_.right() - left_) / cellWidth_));
    const std::size_t bands = (count + fitting - 1) / fitting;
    canvas_.paragraph(
        Canvas::left(),
        fmt::format(
            "Down: {}. Across: {}.{}{}", map_.down, map_.across,
            std::ranges::any_of(map_.cells, &Datum::isMarked) ? " * is the best of its row." : "",
            std::ranges::any_of(map_.cells, &Datum::isDoubted) ? " ? leaves something out." : ""),
        "soft");
    if (std::max(count, map_.rows.size()) > mostWithFigures ||
        (!map_.categories.empty() && bands > 1)) {
      drawDense();
    } else {
      const std::size_t each = (count + bands - 1) / bands;
      const double width = std::min((canvas_.right() - left_) / static_cast<double>(each), 150.0);
      for (std::size_t first = 0; first < count; first += each)
        drawBand(first, std::min(first + each, count), width);
    }
    canvas_.skip(8);
    map_.categories.empty() ? drawScale() : drawCategories();
  }

 private:
  void drawCell(const Datum& cell, double x, double y, double width, double height) {
    const double span = highest_.value - lowest_.value;
    const double share = span > 0 ? (cell.value - lowest_.value) / span : 0;
    if (!map_.categories.empty() && cell.value < 0) return;
    canvas_.box(x, y, width, height,
                map_.categories.empty() ? shadeOf(map_.lessIsBetter ? 1 - share : share)
                                        : paintOfCategory(cell.value),
                cell.label + ": " + cell.shown);
  }

  void drawLines(const Strings& lines, double x, double middle, Anchor anchor,
                 std::string_view style = "") {
    double y = middle - closeLine * static_cast<double>(lines.size() - 1) / 2;
    for (const std::string& line : lines)
      canvas_.text(x, std::exchange(y, y + closeLine), line, anchor, style);
  }

  /// Above their columns: level if their words fit, and otherwise upright.
  void drawNames(const Strings& names, double width) {
    const bool areLevel = longestWordIn(names) + 6 <= width;
    const auto mostUpright = static_cast<std::size_t>(std::max(1.0, (width - 2) / closeLine));
    std::vector<Strings> lines;
    double height = 0;
    for (const std::string& name : names) {
      double length = areLevel ? width - 6 : std::max(longestWordIn(names), 60.0);
      while (!areLevel && Canvas::linesOf(name, length).size() > mostUpright) length += 10;
      const Strings& own = lines.emplace_back(Canvas::linesOf(name, length));
      height = std::max(
          height, areLevel ? closeLine * static_cast<double>(own.size()) : Canvas::widest(own));
    }
    canvas_.skip(height + 12);
    for (double x = left_ + width / 2; const Strings& own : lines) {
      const double half = closeLine * static_cast<double>(own.size()) / 2;
      if (areLevel) drawLines(own, x, canvas_.top() - 3 - half, Anchor::Middle);
      for (std::size_t i = 0; !areLevel && i < own.size(); ++i)
        canvas_.uprightText(x - half + closeLine * (static_cast<double>(i) + 0.5),
                            canvas_.top() - 4, own[i]);
      x += width;
    }
  }

  void drawBand(std::size_t first, std::size_t end, double width) {
    const auto names = std::span(map_.columns).subspan(first, end - first);
    drawNames({names.begin(), names.end()}, width);
    for (std::size_t row = 0; row < map_.rows.size(); ++row) {
      const Strings name = Canvas::linesOf(map_.rows[row], labelWidth_);
      const double height = closeLine * static_cast<double>(std::max(name.size(), cellLines_)) + 12;
      const double middle = canvas_.top() + height / 2;
      drawLines(name, left_ - 6, middle, Anchor::End);
      for (std::size_t column = first; column < end; ++column) {
        const Datum& cell = map_.cells[row * map_.columns.size() + column];
        const double x = left_ + width * static_cast<double>(column - first);
        drawCell(cell, x + 1, canvas_.top() + 1, width - 2, height - 2);
        drawLines(linesOfCell(cell), x + width / 2, middle, Anchor::Middle);
      }
      canvas_.skip(height);
    }
  }

  void drawDense() {
    const auto spacing = [](double cell) {
      return static_cast<std::size_t>(std::ceil((closeLine + 0.5) / cell));
    };
    const auto shortened = [&](const std::string& name) {
      const Strings lines = Canvas::linesOf(name, Canvas::widthOf(name) > labelWidth_
                                                      ? labelWidth_ - Canvas::widthOf("...")
                                                      : labelWidth_);
      return lines.size() > 1 ? lines.front() + "..." : name;
    };
    const std::size_t count = map_.columns.size();
    const double width = (canvas_.right() - left_) / static_cast<double>(count);
    const double height = std::clamp(700 / static_cast<double>(map_.rows.size()), 1.0, 20.0);
    const double longest = std::min(Canvas::widest(map_.columns), labelWidth_ + 24);
    canvas_.skip(longest + 12);
    for (std::size_t column = 0; column < count; column += spacing(width)) {
      const std::string& name = map_.columns[column];
      canvas_.uprightText(left_ + (static_cast<double>(column) + 0.5) * width, canvas_.top() - 4,
                          Canvas::widthOf(name) > longest ? shortened(name) : name);
    }
    for (std::size_t row = 0; row < map_.rows.size(); ++row) {
      if (row % spacing(height) == 0)
        canvas_.text(left_ - 6, canvas_.top() + height / 2, shortened(map_.rows[row]), Anchor::End);
      for (std::size_t column = 0; column < count; ++column)
        drawCell(map_.cells[row * count + column], left_ + static_cast<double>(column) * width,
                 canvas_.top(), width, height);
      canvas_.skip(height);
    }
  }

  void drawScale() {
    constexpr int steps = 12;
    constexpr double step = 6;
    const std::string worst =
        linesOfCell({.shown = (map_.lessIsBetter ? highest_ : lowest_).shown}).front();
    const std::string best =
        linesOfCell({.shown = (map_.lessIsBetter ? lowest_ : highest_).shown}).front();
    const double y = canvas_.top() + lineHeight / 2;
    const double from = Canvas::left() + Canvas::widthOf(worst) + 6;
    canvas_.text(Canvas::left(), y, worst, Anchor::Start, "soft");
    for (int i = 0; i <= steps; ++i)
      canvas_.box(from + i * step, y - 6, step, 12, shadeOf(static_cast<double>(i) / steps));
    canvas_.text(from + (steps + 2) * step, y, best, Anchor::Start, "soft");
    canvas_.skip(lineHeight);
  }

  void drawCategories() {
    for (double position = 0; const std::string& name : map_.categories) {
      canvas_.box(Canvas::left(), canvas_.top() + lineHeight / 2 - 6, 12, 12,
                  paintOfCategory(position++));
      canvas_.paragraph(Canvas::left() + 18, name);
    }
  }

  Canvas& canvas_;
  const HeatMap& map_;
  const Datum& lowest_;
  const Datum& highest_;
  double labelWidth_ = 0;  ///< Of the rows' names.
  double left_ = 0;        ///< Of the cells.
  double cellWidth_ = 24;  ///< The least that holds any figure.
  std::size_t cellLines_ = 1;
};

}  // namespace

void drawHeatMap(Canvas& canvas, const HeatMap& map) { HeatMapDrawing(canvas, map).draw(); }

}  // namespace oddsmith
