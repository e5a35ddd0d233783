#include "oddsmith/report/markdown.hpp"

#include "oddsmith/report/layout.hpp"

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

}  // namespace

void writeMarkdown(Output& out, const Sheet& sheet) {
  const auto writeRow = [&](const Words& cells) {
    out.write("| " + joined(cells, " | ") + " |\n");
  };
  bool isFirst = true;
  sheet.rows([&](const Sheet::Row& row) {
    Words cells;
    if (std::exchange(isFirst, false)) {
      Words rules;
      for (const std::string& name : sheet.header) cells.push_back(markdownText(name));
      for (const Cell& cell : row) rules.emplace_back(cell.number ? "--:" : "---");
      writeRow(std::exchange(cells, {}));
      writeRow(rules);
    }
    for (const Cell& cell : row) cells.push_back(markdownText(cell.text));
    writeRow(cells);
  });
}

}  // namespace oddsmith
