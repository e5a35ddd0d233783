#include "oddsmith/report/text_study.hpp"

#include "oddsmith/report/digest.hpp"
#include "oddsmith/report/matrix.hpp"
#include "oddsmith/report/text_answer.hpp"

namespace oddsmith {
namespace {

std::string sheetText(const Sheet& sheet, const Style& style, std::size_t keys = 1) {
  Grid grid{.rows = {sheet.header}, .keys = keys};
  sheet.rows([&](const Sheet::Row& row) {
    grid.alignment.resize(row.size(), '<');
    Words& cells = grid.rows.emplace_back();
    for (const Cell& cell : row) {
      if (cell.number) grid.alignment[cells.size()] = '>';
      cells.push_back(cell.text);
    }
  });
  Words lines = grid.lines();
  lines.front() = style.strong(lines.front());
  return joined(lines, "\n") + '\n';
}

Words tablesOf(const Study& study, const Presentation& presentation) {
  constexpr std::size_t mostRows = 20;
  const Style& style = presentation.style;
  const Answer& first = study.answers.front();
  if (const auto matrix =
          presentation.table == TableKind::Matrix ? Matrix::of(study) : std::nullopt) {
    return {paragraph(first.figures.front().name) + sheetText(matrixSheet(study, *matrix), style)};
  }
  if (!study.hasDifferences()) {
    const Sheet sheet = sweepDigest(study);
    const bool byAxis = sheet.header.front() != "scenario";
    return {sheetText(sheet, style,
                      byAxis ? std::min<std::size_t>(first.scenario.place.size(), 2) : 1)};
  }
  Words tables;
  for (const std::string& name : study.figureNames())
    tables.push_back(sheetText(differenceDigest(study, name), style));
  if (study.kind == Study::Kind::Comparison) {
    if (const Sheet sheet = sideBySide(study, mostRows); !sheet.header.empty())
      tables.push_back(sheetText(sheet, style));
  } else if (const Words idle = variantsWithoutEffect(study); !idle.empty()) {
    tables.push_back(paragraph("The same as given: " + joined(idle, ", ")));
  }
  return tables;
}

}  // namespace

void writeText(Output& out, const Study& study, const Presentation& presentation) {
  if (presentation.showsEachInFull(
          study.interrupted && study.kind != Study::Kind::Question ? 0 : study.answers.size())) {
    for (const Answer& answer : study.answers)
      out.write((&answer == &study.answers.front() ? "" : "\n") +
                answerText(answer, presentation.style));
    return;
  }
  const Words heading = studyHeading(study);
  for (const std::string& line : heading) out.write(paragraph(line));
  out.write((heading.empty() ? "" : "\n") + joined(tablesOf(study, presentation), "\n"));
  out.write('\n' + presentation.style.faint(paragraph(studyMethod(study))));
}

}  // namespace oddsmith
