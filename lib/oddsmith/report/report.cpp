#include "oddsmith/report/report.hpp"

#include <algorithm>

#include "oddsmith/report/csv.hpp"
#include "oddsmith/report/html.hpp"
#include "oddsmith/report/json.hpp"
#include "oddsmith/report/markdown.hpp"
#include "oddsmith/report/matrix.hpp"
#include "oddsmith/report/text_study.hpp"

namespace oddsmith {
namespace {

Sheet sheetFor(const Study& study, TableKind table, Readers readers) {
  // An interrupted sweep may no longer make a matrix.
  if (const auto matrix = table == TableKind::Matrix ? Matrix::of(study) : std::nullopt)
    return matrixSheet(study, *matrix, readers);
  return table == TableKind::Distribution ? distributionSheet(study) : summarySheet(study);
}

}  // namespace

const Words& formatNames() {
  static const Words names{"text", "csv", "json", "markdown", "html", "svg"};
  return names;
}

const Words& tableNames() {
  static const Words names{"distribution", "summary", "matrix"};
  return names;
}

Format formatOfFile(const std::filesystem::path& path) {
  const std::string ending = lowerCase(path.extension().string());
  if (ending == ".md") return Format::Markdown;
  if (ending == ".htm") return Format::Html;
  const auto named = std::ranges::find_if(
      formatNames(), [&](const std::string& name) { return ending == '.' + name; });
  return named == formatNames().end() ? Format::Text
                                      : static_cast<Format>(named - formatNames().begin());
}

bool Presentation::showsEachInFull(std::size_t scenarios) const {
  return format == Format::Text && table != TableKind::Matrix &&
         (scenarios == 1 || table == TableKind::Distribution);
}

Question::Detail Presentation::detailFor(Study::Kind kind, std::size_t scenarios) const {
  using enum Question::Detail;
  if (showsEachInFull(scenarios)) return Findings;
  if (format == Format::Json) return scenarios == 1 ? Findings : Measures;
  if (format == Format::Csv || format == Format::Markdown)
    return table == TableKind::Distribution ? Measures : Figures;
  if (scenarios == 1) return Findings;
  return kind == Study::Kind::Comparison ? Measures : Figures;
}

void writeReport(Output& out, const Study& study, const Presentation& presentation) {
  switch (presentation.format) {
    case Format::Text: return writeText(out, study, presentation);
    case Format::Csv:
      return writeCsv(out, sheetFor(study, presentation.table, Readers::Machines),
                      presentation.decimalComma);
    case Format::Json: return writeJson(out, study);
    case Format::Html: return writeHtml(out, study);
    case Format::Svg: return writeSvg(out, study);
    case Format::Markdown:
      return writeMarkdown(out, sheetFor(study, presentation.table, Readers::People));
  }
}

}  // namespace oddsmith
