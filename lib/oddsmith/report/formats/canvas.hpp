#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "oddsmith/report/chart.hpp"

namespace oddsmith {

inline constexpr double lineHeight = 16;

/// An SVG picture of a fixed width, which grows downwards. Its text is in the reader's own type, so
/// labels get the room that they would need in DejaVu Sans, which is the widest in common use.
class Canvas {
 public:
  static constexpr double margin = 8;
  static constexpr double wide = 720;
  static constexpr double narrow = 336;

  enum class Anchor : std::uint8_t { Start, Middle, End };

  /// The classes that pictures use, for light and dark. A page gets their colours as variables too.
  static std::string styleSheet(bool forPage);

  explicit Canvas(double width) : width_(width) {}

  static double left() { return margin; }
  double right() const { return width_ - margin; }

  /// The top of what is still empty.
  double top() const { return top_; }
  void skip(double height) { top_ += height; }

  static double widthOf(std::string_view text);
  static double widest(const Strings& texts);
  static Strings linesOf(std::string_view text, double width);

  /// `y` is the middle of the line.
  void text(double x, double y, std::string_view text, Anchor anchor = Anchor::Start,
            std::string_view style = "");

  /// Reads upwards from `y`.
  void uprightText(double x, double y, std::string_view text);

  /// Wraps between `x` and the right edge, and moves the top down.
  void paragraph(double x, std::string_view text, std::string_view style = "");

  /// `paint` is one or more attributes. `tip` shows on hover, and on a tap in the web page.
  void box(double x, double y, double width, double height, std::string_view paint,
           std::string_view tip = "");
  void line(const std::vector<std::pair<double, double>>& points, std::string_view paint);
  void dot(double x, double y, std::string_view paint);

  /// `extra` goes in before the drawing.
  std::string finish(std::string_view title, std::string_view style,
                     std::string_view extra = "") const;

 private:
  double width_;
  double top_ = margin;
  std::string drawing_;
};

/// Maps numbers onto a stretch of a picture, with round numbers to mark it.
struct Scale {
  Scale(double least, double most, std::size_t mostMarks, double leastStep = 0);

  double at(double value, double from, double to) const {
    return from + (value - low) / (high - low) * (to - from);
  }

  double low;
  double high;
  std::vector<double> marks;
};

std::string markText(double value, bool isPercent);

/// With its title, and without any other form that it has.
void drawChart(Canvas& canvas, const Chart& chart);

void drawHeatMap(Canvas& canvas, const HeatMap& map);

}  // namespace oddsmith
