#include "oddsmith/report/report.hpp"

#include "oddsmith/report/csv.hpp"
#include "oddsmith/report/json.hpp"
#include "oddsmith/report/markdown.hpp"
#include "oddsmith/report/matrix.hpp"
#include "oddsmith/report/text_study.hpp"

namespace oddsmith {
namespace {

Sheet sheetFor(const Study& study, TableKind table) {
  // An interrupted sweep may no longer make a matrix.
  if (const auto matrix = table == TableKind::Matrix ? Matrix::of(study) : std::nullopt)
    return matrixSheet(study, *matrix);
  return table == TableKind::Distribution ? distributionSheet(study) : summarySheet(study);
}

}  // namespace

const Words& formatNames() {
  static const Words names{"text", "csv", "json", "markdown"};
  return names;
}

const Words& tableNames() {
  static const Words names{"distribution", "summary", "matrix"};
  return names;
}

Format formatOfFile(const std::filesystem::path& path) {
  const std::string ending = lowerCase(path.extension().string());
  if (ending == ".csv") return Format::Csv;
  if (ending == ".json") return Format::Json;
  if (ending == ".md" || ending == ".markdown") return Format::Markdown;
  return Format::Text;
}

bool Presentation::showsEachInFull(std::size_t scenarios) const {
  return format == Format::Text && table != TableKind::Matrix &&
         (scenarios == 1 || table == TableKind::Distribution);
}

Question::Detail Presentation::detailFor(Study::Kind kind, std::size_t scenarios) const {
  using enum Question::Detail;
  if (showsEachInFull(scenarios)) return Findings;
  if (format == Format::Json) return scenarios == 1 ? Findings : Measures;
  if (format == Format::Text) return kind == Study::Kind::Comparison ? Measures : Figures;
  return table == TableKind::Distribution ? Measures : Figures;
}

void writeReport(Output& out, const Study& study, const Presentation& presentation) {
  switch (presentation.format) {
    case Format::Text: return writeText(out, study, presentation);
    case Format::Csv:
      return writeCsv(out, sheetFor(study, presentation.table), presentation.decimalComma);
    case Format::Json: return writeJson(out, study);
    case Format::Markdown: return writeMarkdown(out, sheetFor(study, presentation.table));
  }
}

}  // namespace oddsmith
