#include "oddsmith/report/formats/canvas.hpp"
#include "oddsmith/report/formats/writer.hpp"

namespace oddsmith {

void writeSvg(const Sink& out, const Document& document, const Style& /*style*/) {
  Canvas canvas(Canvas::wide);
  std::string title;
  if (document.hasOwnTitle) canvas.paragraph(Canvas::left(), document.title, "title");
  if (!document.takeaways.empty()) {
    const Takeaway& main = document.takeaways.front();
    canvas.paragraph(Canvas::left(), main.value + ' ' + main.label, "strong");
  }
  const auto drawLines = [&](const Paragraph& text) {
    for (const std::string& line : text.lines) canvas.paragraph(Canvas::left(), line, "soft");
  };
  const auto draw = [&](const Chart& chart) {
    title = chart.title;
    canvas.skip(6);
    drawChart(canvas, chart);
    canvas.skip(6);
  };
  for (const Document::Block& block : document.blocks)
    std::visit(Overloaded{drawLines, draw, [](const auto&) {}}, block);
  out(canvas.finish(document.hasOwnTitle ? document.title : title, "chart",
                    "<style>" + Canvas::styleSheet(false) + "</style>\n"));
}

}  // namespace oddsmith
