#include "oddsmith/report/formats/canvas.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>

namespace oddsmith {
namespace {

using Anchor = Canvas::Anchor;

/// The area inside a pair of axes. Making one draws the upright axis, if it is to have one.
struct Plot {
  static constexpr double height = 170;

  Plot(Canvas& canvas, double least, double most, bool isPercent, bool hasAxis = true)
      : scale(std::min(least, 0.0), std::max(most, 0.0), 5),
        top(canvas.top() + lineHeight),
        bottom(top + height),
        right(canvas.right()) {
    Strings labels;
    for (const double mark : hasAxis ? scale.marks : std::vector<double>())
      labels.push_back(markText(mark, isPercent));
    left = Canvas::left() + (hasAxis ? Canvas::widest(labels) + 6 : 0);
    if (!hasAxis) {
      scale.high = most > 0 ? most : 1;
      canvas.line({{left, bottom}, {right, bottom}}, R"(class="rule")");
    }
    for (std::size_t i = 0; i < labels.size(); ++i) {
      const double y = yOf(scale.marks[i]);
      canvas.line({{left, y}, {right, y}}, R"(class="rule")");
      canvas.text(left - 6, y, labels[i], Anchor::End, "soft");
    }
    canvas.skip(height + 3 * lineHeight + 10);
  }

  double yOf(double value) const { return scale.at(value, bottom, top); }

  /// A strip of the whole height, which is easier to point at than what is drawn in it.
  void addTarget(Canvas& canvas, double x, double width, const std::string& tip) const {
    canvas.box(x - width / 2, top, width, height, R"(class="target")", tip);
  }

  /// Writes as many of the labels under the plot as fit, evenly spaced, and the axis's name.
  void labelAcross(Canvas& canvas, const std::vector<double>& places, const Strings& labels,
                   const std::string& name) const {
    const double room = Canvas::widest(labels) + 4;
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

/// Whole percentages, with their sign if there is room for it. There are none if they do not fit.
Strings valuesOnColumns(const Columns& chart, double pitch) {
  for (const std::string_view sign : {"%", ""}) {
    Strings values;
    for (const Datum& bar : chart.bars) {
      const auto percent = std::min(std::lround(100 * bar.value), bar.value < 1 ? 99L : 100L);
      values.push_back(percent == 0 ? "" : fmt::format("{}{}", percent, sign));
    }
    // A lone "100" may reach over its neighbours' gaps.
    if (Canvas::widthOf(fmt::format("99{}", sign)) + 5 <= pitch) return values;
  }
  return {};
}

void draw(Canvas& canvas, const Columns& chart, bool isPercent) {
  const auto count = static_cast<double>(chart.bars.size());
  const Strings values = valuesOnColumns(chart, (canvas.right() - Canvas::left()) / count);
  const Plot plot(canvas, 0, std::ranges::max(chart.bars, {}, &Datum::value).value, isPercent,
                  values.empty());
  const double pitch = (plot.right - plot.left) / count;
  const double width = std::min(pitch < 4 ? pitch : pitch * 0.8, 90.0);
  std::vector<double> places;
  Strings labels;
  for (const Datum& bar : chart.bars) {
    const std::size_t i = places.size();
    const double x = places.emplace_back(plot.left + (static_cast<double>(i) + 0.5) * pitch);
    const double y = plot.yOf(bar.value);
    labels.push_back(bar.label.substr(0, bar.label.find("..")));
    canvas.box(x - width / 2, y, width, plot.bottom - y, R"(class="bar")");
    plot.addTarget(
        canvas, x, pitch,
        fmt::format("{} {}: {}", chart.across, replaced(bar.label, "..", " to "), bar.shown));
    if (!values.empty() && !values[i].empty())
      canvas.text(x, y - lineHeight / 2, values[i], Anchor::Middle);
  }
  const bool lacksSign = !values.empty() && !joined(values, "").ends_with('%');
  plot.labelAcross(canvas, places, labels, chart.across + (lacksSign ? "; chances in %" : ""));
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
    canvas.skip(8);
    const double y = canvas.top() + lineHeight / 2;
    const double start = xOf(std::min(bar.value, 0.0));
    canvas.box(start, y - 8, xOf(std::max(bar.value, 0.0)) - start, 16,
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

std::string valueText(double value, bool isPercent) {
  return isPercent ? fmt::format("{:.1f}%", 100 * value)
                   : fmt::format("{:.{}f}", value, std::abs(value) < 20 ? 2 : 1);
}

/// What each line has at one place across.
std::string readoutAt(const Lines& chart, double x, bool isPercent) {
  Strings values;
  for (const auto& [name, points] : chart.series) {
    const auto point =
        std::ranges::find_if(points, [&](const auto& each) { return each.first == x; });
    if (point != points.end())
      values.push_back((name.empty() ? "" : name + ' ') + valueText(point->second, isPercent));
  }
  return fmt::format("{} {}: {}", chart.across, markText(x, false), joined(values, ", "));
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
  constexpr std::size_t mostTargets = 60;
  const std::size_t step = (first.size() + mostTargets - 1) / mostTargets;
  const double pitch = (xOf(first.back().first) - xOf(first.front().first)) *
                       static_cast<double>(step) /
                       std::max(static_cast<double>(first.size()) - 1, 1.0);
  for (std::size_t i = 0; i < first.size(); i += step) {
    const auto [x, y] = first[i];
    const double room = 2 * std::min(xOf(x), canvas.right() + Canvas::margin - xOf(x));
    plot.addTarget(canvas, xOf(x), std::min(pitch, room), readoutAt(chart, x, isPercent));
    const std::string value = valueText(y, isPercent);
    if (chart.series.size() == 1 && Canvas::widthOf(value) + 4 < std::min(pitch, room))
      canvas.text(xOf(x) + (i == 0 ? Canvas::widthOf(value) / 2 - 4 : 0), plot.yOf(y) - 11, value,
                  Anchor::Middle);
  }
}

void draw(Canvas& canvas, const HeatMap& chart, bool /*isPercent*/) { drawHeatMap(canvas, chart); }

}  // namespace

void drawChart(Canvas& canvas, const Chart& chart) {
  canvas.paragraph(Canvas::left(), chart.title, "strong");
  std::visit([&](const auto& body) { draw(canvas, body, chart.isPercent); }, chart.body);
}

}  // namespace oddsmith
