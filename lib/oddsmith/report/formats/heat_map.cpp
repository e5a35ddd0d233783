#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "oddsmith/report/formats/canvas.hpp"

namespace oddsmith {
namespace {

using Anchor = Canvas::Anchor;

/// From dark blue through grey to yellow. Lightness alone carries the order, for any reader.
std::string fillOf(double share) {
  constexpr std::array<std::array<double, 3>, 3> stops{
      {{0, 34, 78}, {124, 123, 120}, {254, 232, 56}}};
  const std::size_t from = share < 0.5 ? 0 : 1;
  const auto channel = [&](std::size_t i) {
    return std::lround(
        std::lerp(stops[from][i], stops[from + 1][i], 2 * share - static_cast<double>(from)));
  };
  return fmt::format(R"(fill="#{:02x}{:02x}{:02x}" shape-rendering="crispEdges")", channel(0),
                     channel(1), channel(2));
}

/// One axis's labels. If any is too long to stand by the map, they are numbered and listed under
/// it.
struct Labels {
  Labels(const Strings& all, double room)
      : names(all), shown(all), keyed(Canvas::widest(all) > room) {
    for (std::size_t i = 0; keyed && i < all.size(); ++i) shown[i] = std::to_string(i + 1);
  }

  void drawKey(Canvas& canvas, const std::string& axis) const {
    if (!keyed) return;
    canvas.skip(6);
    canvas.paragraph(Canvas::left(), axis, "strong");
    for (std::size_t i = 0; i < names.size(); ++i) {
      canvas.text(Canvas::left() + Canvas::widest(shown), canvas.top() + lineHeight / 2, shown[i],
                  Anchor::End, "soft");
      canvas.paragraph(Canvas::left() + Canvas::widest(shown) + 8, names[i]);
    }
  }

  Strings names;
  Strings shown;
  bool keyed;
};

std::string textOf(const Datum& cell) { return (cell.isMarked ? "*" : "") + cell.shown; }

/// How many cells each label needs to itself.
std::size_t spacing(double cell) { return static_cast<std::size_t>(std::ceil(14.5 / cell)); }

void drawLegend(Canvas& canvas, const Datum& lowest, const Datum& highest) {
  constexpr int steps = 20;
  constexpr double step = 6;
  const double y = canvas.top() + lineHeight / 2;
  const double from = Canvas::left() + Canvas::widthOf(lowest.shown) + 6;
  canvas.text(Canvas::left(), y, lowest.shown);
  for (int i = 0; i <= steps; ++i)
    canvas.box(from + i * step, y - 6, step, 12, fillOf(static_cast<double>(i) / steps));
  canvas.text(from + (steps + 2) * step, y, highest.shown);
  canvas.skip(lineHeight);
}

double shareOfCategory(const HeatMap& map, double position) {
  return position / std::max(static_cast<double>(map.categories.size()) - 1, 1.0);
}

void drawCategories(Canvas& canvas, const HeatMap& map) {
  for (double position = 0; const std::string& name : map.categories) {
    const double y = canvas.top() + lineHeight / 2;
    canvas.box(Canvas::left(), y - 6, 12, 12, fillOf(shareOfCategory(map, position++)));
    canvas.paragraph(Canvas::left() + 18, name);
  }
}

}  // namespace

void drawHeatMap(Canvas& canvas, const HeatMap& map) {
  constexpr double longestLabel = 18 * Canvas::charWidth;
  const Labels rows(map.rows, std::min(0.35 * canvas.right(), 2 * longestLabel));
  const Labels columns(map.columns, 2 * longestLabel);
  canvas.paragraph(Canvas::left(), fmt::format("down: {}; across: {}", map.down, map.across),
                   "soft");
  canvas.skip(6);

  const double left = Canvas::left() + Canvas::widest(rows.shown) + 6;
  const double top = canvas.top();
  const double width = (canvas.right() - left) / static_cast<double>(map.columns.size());
  const double height = std::clamp(900 / static_cast<double>(map.rows.size()), 1.0, 24.0);
  const auto xOf = [&](std::size_t column) {
    return left + (static_cast<double>(column) + 0.5) * width;
  };
  const auto yOf = [&](std::size_t row) { return top + (static_cast<double>(row) + 0.5) * height; };
  const auto [lowest, highest] = std::ranges::minmax(map.cells, {}, &Datum::value);
  const bool showsValues =
      height >= lineHeight && std::ranges::all_of(map.cells, [&](const Datum& cell) {
        return Canvas::widthOf(textOf(cell)) + 4 < width;
      });

  for (std::size_t i = 0; i < map.cells.size(); ++i) {
    const Datum& cell = map.cells[i];
    const double x = xOf(i % map.columns.size());
    const double y = yOf(i / map.columns.size());
    if (!map.categories.empty() && cell.value < 0) continue;
    const double share = !map.categories.empty() ? shareOfCategory(map, cell.value)
                         : highest.value > lowest.value
                             ? (cell.value - lowest.value) / (highest.value - lowest.value)
                             : 0;
    canvas.box(x - width / 2, y - height / 2, width, height, fillOf(share),
               cell.label + ": " + cell.shown);
    if (showsValues)
      canvas.text(x, y, textOf(cell), Anchor::Middle, share < 0.5 ? "on-dark" : "on-light");
  }
  for (std::size_t row = 0; row < map.rows.size(); row += spacing(height))
    canvas.text(left - 6, yOf(row), rows.shown[row], Anchor::End);

  canvas.skip(height * static_cast<double>(map.rows.size()) + 8);
  const bool lieFlat = Canvas::widest(columns.shown) + 6 < width;
  for (std::size_t column = 0; column < map.columns.size();
       column += lieFlat ? 1 : spacing(width)) {
    if (lieFlat)
      canvas.text(xOf(column), canvas.top() + lineHeight / 2, columns.shown[column],
                  Anchor::Middle);
    if (!lieFlat) canvas.uprightText(xOf(column), canvas.top(), columns.shown[column]);
  }
  canvas.skip((lieFlat ? lineHeight : Canvas::widest(columns.shown)) + 8);
  map.categories.empty() ? drawLegend(canvas, lowest, highest) : drawCategories(canvas, map);
  rows.drawKey(canvas, map.down);
  columns.drawKey(canvas, map.across);
}

}  // namespace oddsmith
