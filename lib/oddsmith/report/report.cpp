#include "oddsmith/report/report.hpp"

#include "oddsmith/report/csv.hpp"
#include "oddsmith/report/json.hpp"
#include "oddsmith/report/text_answer.hpp"

namespace oddsmith {
namespace {

Sheet sheetFor(const Study& study, TableKind table) {
  return table == TableKind::Distribution ? distributionSheet(study) : summarySheet(study);
}

}  // namespace

const Words& formatNames() {
  static const Words names{"text", "csv", "json"};
  return names;
}

const Words& tableNames() {
  static const Words names{"distribution", "summary"};
  return names;
}

Format formatOfFile(const std::filesystem::path& path) {
  const std::string ending = lowerCase(path.extension().string());
  if (ending == ".csv") return Format::Csv;
  if (ending == ".json") return Format::Json;
  return Format::Text;
}

Question::Detail Presentation::detailFor(Study::Kind /*kind*/) const {
  using enum Question::Detail;
  if (format != Format::Csv) return Findings;
  return table == TableKind::Distribution ? Measures : Figures;
}

void writeReport(Output& out, const Study& study, const Presentation& presentation) {
  switch (presentation.format) {
    case Format::Text: return out.write(answerText(study.answers.front(), presentation.style));
    case Format::Csv:
      return writeCsv(out, sheetFor(study, presentation.table), presentation.decimalComma);
    case Format::Json: return writeJson(out, study);
  }
}

}  // namespace oddsmith
