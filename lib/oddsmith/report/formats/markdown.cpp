#include "oddsmith/report/formats/writer.hpp"
#include "oddsmith/report/formats/xml_escape.hpp"

namespace oddsmith {

namespace {

/// With a backslash before whatever could start markup, so that text stays text.
std::string markdownText(std::string_view text) {
  constexpr std::string_view markup = "\\`*_[]<>|&~$#@:";
  std::string escaped;
  for (const char c : printable(text)) {
    if (markup.find(c) != std::string_view::npos) escaped += '\\';
    escaped += c;
  }
  return escaped;
}

/// A colon that ends a word starts nothing, and is common in prose.
std::string markdownProse(std::string_view text) {
  return replaced(markdownText(text), "\\: ", ": ") + '\n';
}

void writeTable(const Sink& out, const Table& table) {
  if (!table.foldedUnder.empty())
    out("<details><summary>" + xmlEscaped(table.foldedUnder) + "</summary>\n\n");
  const auto writeRow = [&](const Strings& cells) { out("| " + joined(cells, " | ") + " |\n"); };
  bool isFirst = true;
  table.rows([&](const Table::Row& row) {
    Strings cells;
    if (std::exchange(isFirst, false)) {
      Strings rules;
      for (const std::string& name : table.header) cells.push_back(markdownText(name));
      for (const Cell& cell : row) rules.emplace_back(cell.number ? "--:" : "---");
      writeRow(std::exchange(cells, {}));
      writeRow(rules);
    }
    for (const Cell& cell : row) cells.push_back(markdownText(cell.text));
    writeRow(cells);
  });
  if (!table.foldedUnder.empty()) out("\n</details>\n");
}

}  // namespace

void writeMarkdown(const Sink& out, const Document& document, const Style& /*style*/) {
  for (const Document::Block& block : document.blocks) {
    if (&block != &document.blocks.front()) out("\n");
    std::visit(
        Overloaded{[&](const Heading& heading) { out("### " + markdownProse(heading.text)); },
                   [&](const Paragraph& text) { out(markdownProse(joined(text.lines, " "))); },
                   [&](const Table& table) { writeTable(out, table); }, [](const auto&) {}},
        block);
  }
}

}  // namespace oddsmith
