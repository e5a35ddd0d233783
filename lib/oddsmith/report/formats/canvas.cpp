#include "oddsmith/report/formats/canvas.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "oddsmith/report/formats/terminal_text.hpp"
#include "oddsmith/report/formats/xml_escape.hpp"
#include "oddsmith/support/numbers.hpp"

namespace oddsmith {

namespace {

struct Palette {
  std::string_view paper, ink, soft, rule;
  std::array<std::string_view, 8> series;
};

// The series are Okabe and Ito's colours, which stay distinct with each kind of colour blindness.
constexpr Palette light{
    "#fff",
    "#1c1e21",
    "#5b6168",
    "#d9dce0",
    {"#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#1c1e21", "#8a8f96"}};
constexpr Palette dark{
    "#16181b",
    "#e6e8ea",
    "#a4aab1",
    "#3a3f45",
    {"#56b4e9", "#e69f00", "#009e73", "#cc79a7", "#d55e00", "#0072b2", "#f0e442", "#8a8f96"}};

/// Colours are written out, since only browsers know CSS variables.
std::string rulesFor(const Palette& palette, bool forPage) {
  std::string rules = fmt::format(R"css(svg text {{ fill: {}; }} svg text.soft {{ fill: {}; }}
svg .paper {{ fill: {}; }} svg .rule {{ stroke: {}; }} svg .bar {{ fill: {}; }} svg .loss {{ fill: {}; }}
)css",
                                  palette.ink, palette.soft, palette.paper, palette.rule,
                                  palette.series[0], palette.series[1]);
  for (std::size_t i = 0; i < palette.series.size(); ++i)
    rules += fmt::format("svg .line{0} {{ stroke: {1}; }} svg .dot{0} {{ fill: {1}; }}\n", i,
                         palette.series[i]);
  if (!forPage) return rules;
  return rules + fmt::format(":root {{ --paper: {}; --ink: {}; --soft: {}; --rule: {}; }}\n",
                             palette.paper, palette.ink, palette.soft, palette.rule);
}

}  // namespace

std::string Canvas::styleSheet(bool forPage) {
  return fmt::format(R"css(
svg text {{ font-size: 12px; font-family: system-ui, "DejaVu Sans", sans-serif; pointer-events: none; }}
svg .strong {{ font-weight: bold; }} svg text.title {{ font-size: 18px; font-weight: bold; }}
svg .target {{ fill: #888; fill-opacity: 0; }} svg .target:hover {{ fill-opacity: .15; }}
{}@media (prefers-color-scheme: dark) {{
{}}}
)css",
                     rulesFor(light, forPage), rulesFor(dark, forPage));
}

double Canvas::widthOf(std::string_view text) {
  constexpr double otherScript = 8;  // For each column that a terminal would give it.
  const auto widthOfAscii = [](char c) {
    const auto isIn = [&](std::string_view some) { return some.find(c) != std::string_view::npos; };
    return isIn(" .,:;'|/\\ijlIJ") ? 3.9
           : isIn("-()[]!frt")     ? 4.9
           : isIn("*?\"cs")        ? 6.5
           : isIn("%@&mMwW")       ? 11.9
           : isIn("+=<>#~^")       ? 10.1
           : c >= 'A' && c <= 'Z'  ? 8.8
                                   : 7.65;
  };
  double width = 0;
  std::size_t ascii = 0;
  for (const char c : text) {
    if (c < ' ' || c > '~') continue;
    width += widthOfAscii(c);
    ++ascii;
  }
  return ascii == text.size() ? width
                              : width + otherScript * (static_cast<double>(displayWidth(text)) -
                                                       static_cast<double>(ascii));
}

double Canvas::widest(const Strings& texts) {
  double width = 0;
  for (const std::string& text : texts) width = std::max(width, widthOf(text));
  return width;
}

Strings Canvas::linesOf(std::string_view text, double width) {
  constexpr double rounding = 1e-6;
  if (widthOf(text) <= width + rounding) return {std::string(text)};
  for (auto columns = static_cast<std::size_t>(std::max(width / 5, 2.0));; --columns) {
    Strings lines = wrapped(text, columns);
    if (columns == 2 || widest(lines) <= width + rounding) return lines;
  }
}

void Canvas::text(double x, double y, std::string_view text, Anchor anchor,
                  std::string_view style) {
  constexpr std::array anchors{"start", "middle", "end"};
  drawing_ +=
      fmt::format("<text x=\"{:.1f}\" y=\"{:.1f}\" text-anchor=\"{}\" class=\"{}\">{}</text>\n", x,
                  y + 4, anchors[static_cast<std::size_t>(anchor)], style, xmlEscaped(text));
}

void Canvas::uprightText(double x, double y, std::string_view text) {
  drawing_ += fmt::format("<text transform=\"translate({:.1f} {:.1f}) rotate(-90)\">{}</text>\n",
                          x + 4, y, xmlEscaped(text));
}

void Canvas::paragraph(double x, std::string_view text, std::string_view style) {
  const double size = style == "title" ? 1.5 : 1;
  const double weight = style == "title" || style == "strong" ? 1.15 : 1;
  for (const std::string& each : linesOf(text, (right() - x) / size / weight)) {
    this->text(x, top_ + size * lineHeight / 2, each, Anchor::Start, style);
    top_ += size * lineHeight;
  }
}

void Canvas::box(double x, double y, double width, double height, std::string_view paint,
                 std::string_view tip) {
  drawing_ += fmt::format(
      "<rect x=\"{:.2f}\" y=\"{:.2f}\" width=\"{:.2f}\" height=\"{:.2f}\" {}>{}</rect>\n", x, y,
      width, height, paint, tip.empty() ? "" : "<title>" + xmlEscaped(tip) + "</title>");
}

void Canvas::line(const std::vector<std::pair<double, double>>& points, std::string_view paint) {
  Strings corners;
  for (const auto& [x, y] : points) corners.push_back(fmt::format("{:.1f},{:.1f}", x, y));
  drawing_ +=
      fmt::format("<polyline points=\"{}\" fill=\"none\" {}/>\n", joined(corners, " "), paint);
}

void Canvas::dot(double x, double y, std::string_view paint) {
  drawing_ += fmt::format("<circle cx=\"{:.1f}\" cy=\"{:.1f}\" r=\"3\" {}/>\n", x, y, paint);
}

std::string Canvas::finish(std::string_view title, std::string_view style,
                           std::string_view extra) const {
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" class="{0}" role="img" aria-label="{1}" viewBox="0 0 {2} {3}" width="{2}" height="{3}">)"
      "\n{4}<rect class=\"paper\" width=\"{2}\" height=\"{3}\"/>\n{5}</svg>\n",
      style, xmlEscaped(title), width_, std::ceil(top_ + margin), extra, drawing_);
}

Scale::Scale(double least, double most, std::size_t mostMarks, double leastStep) {
  if (most - least < 1e-12) most = least + 1;
  const double rough = std::max((most - least) / static_cast<double>(mostMarks), leastStep);
  const double power = powerOfTen(static_cast<int>(std::floor(std::log10(rough))));
  constexpr std::array factors{1, 2, 5, 10};
  constexpr double rounding = 1e-9;
  const double step = power * *std::ranges::find_if(factors, [&](int factor) {
                        return power * factor >= rough * (1 - rounding);
                      });
  const auto first = std::llround(std::floor(least / step + rounding));
  const auto last = std::llround(std::ceil(most / step - rounding));
  for (auto mark = first; mark <= last; ++mark) marks.push_back(static_cast<double>(mark) * step);
  low = marks.front();
  high = marks.back();
}

std::string markText(double value, bool isPercent) {
  return isPercent ? fmt::format("{:.9g}%", 100 * value) : fmt::format("{:.12g}", value);
}

}  // namespace oddsmith
