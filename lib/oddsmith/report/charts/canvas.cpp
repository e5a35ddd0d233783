#include "oddsmith/report/charts/canvas.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "oddsmith/report/markup.hpp"

namespace oddsmith {

// The series are Okabe and Ito's colours, which stay distinct with each kind of colour blindness.
const std::string_view Canvas::styleSheet = R"css(
:root { --paper: #fff; --ink: #1c1e21; --soft: #5b6168; --rule: #d9dce0; --c0: #0072b2;
  --c1: #d55e00; --c2: #009e73; --c3: #cc79a7; --c4: #e69f00; --c5: #56b4e9; --c6: #1c1e21;
  --c7: #8a8f96; }
@media (prefers-color-scheme: dark) { :root { --paper: #16181b; --ink: #e6e8ea; --soft: #a4aab1;
  --rule: #3a3f45; --c0: #56b4e9; --c1: #e69f00; --c4: #d55e00; --c5: #0072b2; --c6: #f0e442; } }
svg text { font: 12px "DejaVu Sans Mono", Menlo, Consolas, monospace; fill: var(--ink); }
svg .soft { fill: var(--soft); } svg .strong { font-weight: bold; }
svg .on-dark { fill: #fff; } svg .on-light { fill: #000; }
svg .paper { fill: var(--paper); } svg .rule { stroke: var(--rule); }
svg .bar { fill: var(--c0); } svg .loss { fill: var(--c1); }
)css";

double Canvas::widthOf(std::string_view text) {
  return static_cast<double>(displayWidth(text)) * charWidth;
}

double Canvas::widest(const Words& texts) {
  double width = 0;
  for (const std::string& text : texts) width = std::max(width, widthOf(text));
  return width;
}

Words Canvas::linesOf(std::string_view text, double width) {
  return wrapped(text, static_cast<std::size_t>(std::max(width / charWidth + 1e-6, 2.0)));
}

void Canvas::text(double x, double y, std::string_view text, Anchor anchor,
                  std::string_view style) {
  constexpr std::array anchors{"start", "middle", "end"};
  drawing_ +=
      fmt::format("<text x=\"{:.1f}\" y=\"{:.1f}\" text-anchor=\"{}\" class=\"{}\">{}</text>\n", x,
                  y + 4, anchors[static_cast<std::size_t>(anchor)], style, escaped(text));
}

void Canvas::uprightText(double x, double y, std::string_view text) {
  drawing_ += fmt::format(
      "<text transform=\"translate({:.1f} {:.1f}) rotate(-90)\" text-anchor=\"end\">{}</text>\n",
      x + 4, y, escaped(text));
}

void Canvas::paragraph(double x, std::string_view text, std::string_view style) {
  for (const std::string& each : linesOf(text, right() - x)) {
    this->text(x, top_ + lineHeight / 2, each, Anchor::Start, style);
    top_ += lineHeight;
  }
}

void Canvas::box(double x, double y, double width, double height, std::string_view paint,
                 std::string_view tip) {
  drawing_ += fmt::format(
      "<rect x=\"{:.2f}\" y=\"{:.2f}\" width=\"{:.2f}\" height=\"{:.2f}\" {}>{}</rect>\n", x, y,
      width, height, paint, tip.empty() ? "" : "<title>" + escaped(tip) + "</title>");
}

void Canvas::line(const std::vector<std::pair<double, double>>& points, std::string_view paint) {
  Words corners;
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
      style, escaped(title), width_, std::ceil(top_ + margin), extra, drawing_);
}

Scale::Scale(double least, double most, std::size_t mostMarks, double leastStep) {
  if (most - least < 1e-12) most = least + 1;
  const double rough = std::max((most - least) / static_cast<double>(mostMarks), leastStep);
  const double power = std::pow(10, std::floor(std::log10(rough)));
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
