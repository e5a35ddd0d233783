#include "oddsmith/report/formats/canvas.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>

namespace oddsmith {
namespace {

using Anchor = Canvas::Anchor;

/// The area inside a pair of axes. Making one draws the upright axis.
struct Plot {
  static constexpr double height = 200;

  Plot(Canvas& canvas, double least, double most, bool isPercent)
      : scale(std::min(least, 0.0), std::max(most, 0.0), 5),
        top(canvas.top() + lineHeight),
        bottom(top + height),
        right(canvas.right()) {
    Strings labels;
    for (const double mark : scale.marks) labels.push_back(markText(mark, isPercent));
    left = Canvas::left() + Canvas::widest(labels) + 6;
    for (std::size_t i = 0; i < labels.size(); ++i) {
      const double y = yOf(scale.marks[i]);
      canvas.line({{left, y}, {right, y}}, R"(class="rule")");
      canvas.text(left - 6, y, labels[i], Anchor::End, "soft");
    }
    canvas.skip(height + 3 * lineHeight + 10);
  }

  double yOf(double value) const { return scale.at(value, bottom, top); }

  /// Writes as many of the labels under the plot as fit, evenly spaced, and the axis's name.
  void labelAcross(Canvas& canvas, const std::vector<double>& places, const Strings& labels,
                   const std::string& name) const {
    const double room = Canvas::widest(labels) + 10;
    const double pitch = places.size() > 1 ? places[1] - places[0] : room;
    const auto every = static_cast<std::size_t>(Scale(0, std::ceil(room / pitch), 1).high);
    for (std::size_t i = 0; i < labels.size(); i += every) {
      if (places[i] + Canvas::widthOf(labels[i]) / 2 > right + Canvas::margin ||
          places[i] < Canvas::widthOf(labels[i]) / 2)
        continue;
      canvas.line({{places[i], bottom}, {places[i], bottom + 4}}, R"(class="rule")");
      canvas.text(places[i], bottom + lineHeight, labels[i], Anchor::Middle, "soft");
    }
    canvas.text((left + right) / 2, bottom + 2 * lineHeight + 2, name, Anchor::Middle);
  }

  Scale scale;
  double top, bottom, right;
  double left = 0;
};

void draw(Canvas& canvas, const Columns& chart, bool isPercent) {
  const Plot plot(canvas, 0, std::ranges::max(chart.bars, {}, &Datum::value).value, isPercent);
  const double pitch = (plot.right - plot.left) / static_cast<double>(chart.bars.size());
  const double width = std::min(pitch < 4 ? pitch : pitch * 0.8, 90.0);
  const bool showsValues = std::ranges::all_of(
      chart.bars, [&](const Datum& bar) { return Canvas::widthOf(bar.shown) + 4 < pitch; });
  std::vector<double> places;
  Strings labels;
  for (const Datum& bar : chart.bars) {
    const double x =
        places.emplace_back(plot.left + (static_cast<double>(places.size()) + 0.5) * pitch);
    const double y = plot.yOf(bar.value);
    labels.push_back(bar.label);
    canvas.box(x - width / 2, y, width, plot.bottom - y, R"(class="bar")",
               bar.label + ": " + bar.shown);
    if (showsValues) canvas.text(x, y - lineHeight / 2, bar.shown, Anchor::Middle);
  }
  plot.labelAcross(canvas, places, labels, chart.across);
}

void draw(Canvas& canvas, const Bars& chart, bool /*isPercent*/) {
  Strings labels;
  Strings values;
  double least = 0;
  double most = 0;
  for (const Datum& bar : chart.bars) {
    labels.push_back(bar.label);
    values.push_back(bar.shown);
    least = std::min(least, bar.value);
    most = std::max(most, bar.value);
  }
  const double labelWidth = std::min(Canvas::widest(labels), 0.45 * canvas.right());
  const double from = Canvas::left() + labelWidth + 8;
  const double to = canvas.right() - Canvas::widest(values) - 8;
  const auto xOf = [&](double value) {
    return most == least ? from : from + (value - least) / (most - least) * (to - from);
  };
  for (const Datum& bar : chart.bars) {
    canvas.skip(4);
    const double y = canvas.top() + lineHeight / 2;
    const double start = xOf(std::min(bar.value, 0.0));
    canvas.box(start, y - 6, xOf(std::max(bar.value, 0.0)) - start, 12,
               bar.value < 0 ? R"(class="loss")" : R"(class="bar")");
    canvas.text(canvas.right(), y, bar.shown, Anchor::End);
    for (const std::string& line : Canvas::linesOf(bar.label, labelWidth)) {
      canvas.text(Canvas::left(), canvas.top() + lineHeight / 2, line);
      canvas.skip(lineHeight);
    }
  }
}

/// Each series has its own dashes too, so colour is never the only clue.
std::string strokeOf(std::size_t series) {
  constexpr std::array<const char*, Lines::mostSeries> dashes{"none", "7 4",  "2 3",     "10 3 2 3",
                                                              "4 4",  "14 4", "2 2 2 6", "6 2"};
  return fmt::format(R"svg(class="line{}" stroke-width="2.2" stroke-dasharray="{}")svg", series,
                     dashes[series]);
}

void draw(Canvas& canvas, const Lines& chart, bool isPercent) {
  constexpr std::size_t mostDots = 30;
  double least = 0;
  double most = 0;
  for (const Lines::Series& series : chart.series) {
    for (const auto& [x, y] : series.points)
      std::tie(least, most) = std::pair(std::min(least, y), std::max(most, y));
  }
  const Plot plot(canvas, least, most, isPercent);
  const auto& first = chart.series.front().points;
  const bool isWhole = std::ranges::all_of(
      first, [](const auto& point) { return std::floor(point.first) == point.first; });
  const Scale across(first.front().first, first.back().first, 10, isWhole ? 1 : 0);
  Strings labels;
  for (const double mark : across.marks) labels.push_back(markText(mark, false));
  const auto xOf = [&, inset = Canvas::widest(labels) / 2](double x) {
    return across.at(x, plot.left + 6, plot.right - inset);
  };
  std::vector<double> places;
  for (const double mark : across.marks) places.push_back(xOf(mark));
  plot.labelAcross(canvas, places, labels, chart.across);

  for (std::size_t i = 0; i < chart.series.size(); ++i) {
    const auto& [name, points] = chart.series[i];
    std::vector<std::pair<double, double>> corners;
    for (const auto& [x, y] : points) {
      corners.emplace_back(xOf(x), plot.yOf(y));
      if (points.size() <= mostDots)
        canvas.dot(xOf(x), plot.yOf(y), fmt::format(R"svg(class="dot{}")svg", i));
    }
    canvas.line(corners, strokeOf(i));
    if (name.empty()) continue;
    const double y = canvas.top() + lineHeight / 2;
    canvas.line({{Canvas::left(), y}, {Canvas::left() + 34, y}}, strokeOf(i));
    canvas.paragraph(Canvas::left() + 42, name);
  }
}

void draw(Canvas& canvas, const HeatMap& chart, bool /*isPercent*/) { drawHeatMap(canvas, chart); }

}  // namespace

void drawChart(Canvas& canvas, const Chart& chart) {
  canvas.paragraph(Canvas::left(), chart.title, "strong");
  std::visit([&](const auto& body) { draw(canvas, body, chart.isPercent); }, chart.body);
}

}  // namespace oddsmith
