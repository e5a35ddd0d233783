#include "oddsmith/report/formats/writer.hpp"

namespace oddsmith {
namespace {

std::string textOf(const Paragraph& block, const Style& style) {
  using enum Paragraph::Role;
  std::string text;
  for (const std::string& line : block.lines) {
    if (block.role == Details) {
      text += Grid{.rows = {{line}}, .indent = 2}.text();
    } else if (block.role == Steps) {
      text += "  " + joined(wrapped(line, pageWidth - 4), "\n    ") + '\n';
    } else {
      text += paragraph(line);
    }
  }
  return block.role == Strong     ? style.strong(text)
         : block.role == Footnote ? style.faint(text)
                                  : text;
}

void addBars(Strings& lines, const std::vector<double>& shares, const Style& style) {
  constexpr std::size_t longest = 44;
  const auto room = static_cast<double>(std::min(longest, pageWidth - 2 - lines.front().size()));
  const double highest = std::ranges::max(shares);
  for (std::size_t i = 0; i < shares.size(); ++i) {
    if (const std::string bar = style.bar(room * shares[i] / highest); !bar.empty())
      lines[i + 1] += "  " + bar;
  }
}

std::string textOf(const Table& table, const Style& style) {
  Grid grid{.keys = table.keys, .indent = table.role == Table::Role::Details ? 2U : 0U};
  if (!table.header.empty()) grid.rows.push_back(table.header);
  table.rows([&](const Table::Row& row) {
    grid.alignment.resize(row.size(), '<');
    Strings& cells = grid.rows.emplace_back();
    for (const Cell& cell : row) {
      if (cell.number) grid.alignment[cells.size()] = '>';
      cells.push_back(cell.text);
    }
  });
  Strings lines = grid.lines();
  if (!table.bars.empty()) addBars(lines, table.bars, style);
  if (!table.header.empty() || table.role == Table::Role::Headline)
    lines.front() = style.strong(lines.front());
  return joined(lines, "\n") + '\n';
}

}  // namespace

void writeText(const Sink& out, const Document& document, const Style& style) {
  bool needsGap = false;
  for (const Document::Block& block : document.blocks) {
    if (std::exchange(needsGap, !std::holds_alternative<Heading>(block))) out("\n");
    std::visit(
        Overloaded{[&](const Heading& heading) {
                     out(heading.isAlarm ? style.alarming(paragraph(heading.text))
                                         : style.strong(paragraph(heading.text)));
                   },
                   [&](const Paragraph& lines) { out(textOf(lines, style)); },
                   [&](const Table& table) { out(textOf(table, style)); }, [](const auto&) {}},
        block);
  }
}

}  // namespace oddsmith
