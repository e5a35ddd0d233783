#include "oddsmith/report/content/content.hpp"

#include "oddsmith/report/content/matrix_tables.hpp"
#include "oddsmith/report/content/number_format.hpp"
#include "oddsmith/report/content/summary_tables.hpp"

namespace oddsmith {
namespace {

std::string titleOf(const Study& study) {
  const Scenario& first = study.answers.front().scenario;
  if (study.answers.size() == 1 && first.title() != first.model().name) return first.title();
  const bool oneModel = std::ranges::all_of(
      study.answers, [&](const Answer& each) { return &each.scenario.model() == &first.model(); });
  return oneModel ? "The odds: " + first.model().summary : "The odds";
}

Paragraph footnote(std::string text) { return {{std::move(text)}, Paragraph::Role::Footnote}; }

/// An interrupted sweep may no longer make a matrix.
std::vector<Matrix> matricesToShow(const Study& study) {
  return study.layout == Layout::Matrix ? Matrix::of(study) : std::vector<Matrix>();
}

/// Without `titles`, a lone matrix is a bare table.
void addMatrices(Document& document, const Study& study, const std::vector<Matrix>& matrices,
                 bool titles) {
  for (const Matrix& matrix : matrices) {
    if (titles)
      document.add(Heading{matrixTitle(study, matrix, study.answers.front().figures.front().name)});
    document.add(matrixTable(study, matrix));
  }
  addLegend(document, study, matrices);
}

bool isLineup(const Study& study) {
  return study.answers.front().scenario.model().lineUp != nullptr;
}

/// A page has charts too, so it folds the longer tables away.
void addOverview(Document& document, const Study& study) {
  const bool isPage = study.medium == Medium::Page;
  for (Chart& chart : isPage ? overviewCharts(study) : std::vector<Chart>())
    document.add(std::move(chart));
  if (!study.hasDifferences()) {
    const std::vector<Matrix> matrices = isPage ? Matrix::of(study) : std::vector<Matrix>();
    if (!matrices.empty() && isLineup(study)) {
      addMatrices(document, study, matrices, true);
    } else if (!matrices.empty() && !matrices.front().across.empty()) {
      document.add(matrixTable(study, matrices.front()).folded("The matrix"));
      addLegend(document, study, matrices);
    }
    return document.add(sweepTable(study).folded("The numbers"));
  }
  for (const std::string& name : study.figureNames()) document.add(differenceTable(study, name));
  if (const Strings unmodelled = study.unmodelled(); !unmodelled.empty())
    document.add(Paragraph{{"Not modelled, or disputed: " + joined(unmodelled, "; ")}});
  if (study.purpose == Study::Purpose::Ranking) {
    const Strings same = variantsWithoutEffect(study);
    if (!same.empty()) document.add(Paragraph{{"The same as given: " + joined(same, ", ")}});
    return;
  }
  if (Table table = sideBySide(study, isPage ? 250 : 20); !table.header.empty())
    document.add(std::move(table).folded("Side by side"));
  for (const Answer& answer : study.answers) {
    const Distribution* headline = answer.find(headlineMeasure(answer).name);
    if (!isPage || headline == nullptr) continue;
    document.add(Heading{answer.scenario.title()});
    addDistributionChart(document, answer, *headline);
  }
}

Document textOn(const Study& study) {
  Document document;
  if (study.layout == Layout::InFull) {
    for (const Answer& answer : study.answers) {
      const std::string title = answer.scenario.title();
      if (title != answer.scenario.model().name) document.add(Heading{title});
      document.add(Paragraph{answer.description.summary});
      addInFull(document, answer, false);
      document.add(footnote(methodInWords(answer)));
    }
    return document;
  }
  if (const Strings heading = studyHeading(study); !heading.empty())
    document.add(Paragraph{heading});
  if (const auto matrices = matricesToShow(study); !matrices.empty()) {
    addMatrices(document, study, matrices, true);
  } else {
    addOverview(document, study);
  }
  document.add(footnote(studyMethod(study)));
  return document;
}

Document pageOn(const Study& study, const Document& lead) {
  Document document{lead.title.empty() ? titleOf(study) : lead.title,
                    {Paragraph{studyHeading(study)}}};
  for (const std::string& note : study.notes()) document.add(Paragraph{{"Note: " + note}});
  for (const Document::Block& block : lead.blocks) document.add(block);
  study.answers.size() == 1 ? addInFull(document, study.answers.front(), true)
                            : addOverview(document, study);
  document.add(footnote("oddsmith: " + studyMethod(study)));
  return document;
}

Document pictureOf(const Study& study) {
  Strings remarks = caveatsOn(study);
  if (const Strings unmodelled = study.unmodelled(); !unmodelled.empty())
    remarks.push_back("not modelled, or disputed: " + joined(unmodelled, ", "));
  remarks.push_back(studyMethod(study));
  return {.blocks = {Paragraph{studyHeading(study)}, overviewCharts(study).front(),
                     footnote(joined(remarks, "; "))}};
}

}  // namespace

Document documentOf(const Study& study, const Document& lead) {
  if (study.purpose == Study::Purpose::Search) return searchDocument(study);
  if (study.answers.front().story && study.medium != Medium::Text)
    throw InputError("an explained trial can only be written in the text format");
  switch (study.medium) {
    case Medium::Text: return textOn(study);
    case Medium::Page: return pageOn(study, lead);
    case Medium::Picture: return pictureOf(study);
    case Medium::Data: return {.blocks = {recordsOf(study)}};
    case Medium::Table:
    case Medium::Spreadsheet: break;
  }
  if (const auto matrices = matricesToShow(study); !matrices.empty()) {
    if (study.medium == Medium::Spreadsheet) return {.blocks = {matrixSheet(study, matrices)}};
    Document document;
    addMatrices(document, study, matrices, isLineup(study));
    return document;
  }
  return {
      .blocks = {study.layout == Layout::ByValue ? distributionTable(study) : summaryTable(study)}};
}

}  // namespace oddsmith
