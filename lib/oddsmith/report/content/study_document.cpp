#include "oddsmith/report/content/content.hpp"
#include "oddsmith/report/content/matrix_tables.hpp"
#include "oddsmith/report/content/number_format.hpp"
#include "oddsmith/report/content/plain_words.hpp"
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

void addPageHeading(Document& document, const Study& study, const Document& lead) {
  document.title = lead.title.empty() ? titleOf(study) : lead.title;
  const bool isPage = study.plan.medium == Medium::Page;
  document.add(
      Paragraph{studyHeading(study), isPage ? Paragraph::Role::Question : Paragraph::Role::Plain});
  if (const Strings lines = differencesInWords(study); isPage && !lines.empty())
    document.add(Paragraph{lines});
  for (const std::string& note : study.notes())
    document.add(
        Paragraph{{"Note: " + note}, isPage ? Paragraph::Role::Note : Paragraph::Role::Plain});
  for (const Document::Block& block : lead.blocks) document.add(block);
}

Paragraph captionOf(const Study& study) {
  Strings remarks = caveatsOn(study);
  if (const Strings unmodelled = study.unmodelled(); !unmodelled.empty())
    remarks.push_back("not modelled, or disputed: " + joined(unmodelled, "; "));
  remarks.push_back(studyMethod(study));
  return footnote(joined(remarks, "; "));
}

void addEachInFull(Document& document, const Study& study) {
  for (const Answer& answer : study.answers) {
    const std::string title = answer.scenario.title();
    if (title != answer.scenario.model().name) document.add(Heading{title});
    Strings lines = answer.description.summary;
    if (!answer.description.basis.empty()) lines.push_back(answer.description.basis);
    document.add(Paragraph{lines});
    addInFull(document, answer, false);
    document.add(footnote(methodInWords(answer)));
  }
}

void addMatrices(Document& document, const Study& study, ReportPlan::Part part) {
  const std::vector<Matrix> matrices = Matrix::of(study.scenarios());
  for (const Matrix& matrix : matrices) {
    if (part == ReportPlan::Part::Matrices)
      document.add(Heading{matrixTitle(study, matrix, study.answers.front().figures.front().name)});
    document.add(matrixTable(study, matrix)
                     .folded(part == ReportPlan::Part::FoldedMatrix ? "The matrix" : ""));
  }
  addLegend(document, study, matrices);
}

void addDifferences(Document& document, const Study& study) {
  const bool hasCharts = study.plan.has(ReportPlan::Part::Charts);
  for (const std::string& name : study.figureNames())
    document.add(differenceTable(study, name).folded(hasCharts ? "The numbers: " + name : ""));
  if (const Strings unmodelled = study.unmodelled(); !unmodelled.empty())
    document.add(Paragraph{{"Not modelled, or disputed: " + joined(unmodelled, "; ")}});
}

void addEachDistribution(Document& document, const Study& study) {
  for (const Answer& answer : study.answers) {
    const std::vector<const Distribution*> charted = distributionsToChart(answer);
    if (charted.empty()) continue;
    document.add(Heading{answer.scenario.title()});
    addDistributionChart(document, answer, *charted.front());
  }
}

void addJointChart(Document& document, const Study& study) {
  if (std::optional<Chart> chart = jointChart(study)) return document.add(std::move(*chart));
  if (study.plan.medium == Medium::Picture)
    throw InputError(
        "a joint distribution is drawn for two measures of one scenario, with 10,000 pairs at "
        "most");
}

void addPart(Document& document, ReportPlan::Part part, const Study& study, const Document& lead) {
  using Part = ReportPlan::Part;
  static const std::map<Part, const char*> sheetNames{{Part::MatrixSheet, "Matrix"},
                                                      {Part::SummaryTable, "Figures"},
                                                      {Part::DistributionTable, "Distributions"}};
  if (study.plan.medium == Medium::Workbook && sheetNames.contains(part))
    document.add(Heading{sheetNames.at(part)});
  switch (part) {
    case Part::Standings:
      return addStandings(document, study, Matrix::of(study.scenarios()).front());
    case Part::FairCosts: return addFairCosts(document, study);
    case Part::FairChart: return document.add(fairCostsChart(study.fairCosts.front()));
    case Part::FairTable: return document.add(fairCostsTable(study));
    case Part::FairRecords:
      document.add(recordsOf("fair_costs", fairCostsTable(study)));
      return document.add(recordsOf("hard_counters", hardCountersTable(study)));
    case Part::Logs: return addLogs(document, study);
    case Part::LogChart: return document.add(logChart(study.logs.front()));
    case Part::LogTable:
      document.add(logsTable(study));
      if (study.plan.medium == Medium::Workbook)
        document.add(Paragraph{{powerOf(study.logs.front())}});
      return;
    case Part::LogRecords:
      document.add(recordsOf("logs", logVerdictsTable(study)));
      return document.add(recordsOf("counts", logsTable(study)));
    case Part::Heading:
      if (const Strings lines = studyHeading(study); !lines.empty()) document.add(Paragraph{lines});
      return;
    case Part::PageHeading: return addPageHeading(document, study, lead);
    case Part::Method: return document.add(footnote(studyMethod(study)));
    case Part::PageMethod: return document.add(footnote("oddsmith: " + studyMethod(study)));
    case Part::Caption: return document.add(captionOf(study));

    case Part::EachInFull: return addEachInFull(document, study);
    case Part::OneInFull: return addInFull(document, study.answers.front(), true);
    case Part::Charts:
      for (Chart& chart : overviewCharts(study)) document.add(std::move(chart));
      return;
    case Part::FirstChart: return document.add(overviewCharts(study).front());
    case Part::Matrices:
    case Part::UntitledMatrix:
    case Part::FoldedMatrix: return addMatrices(document, study, part);
    case Part::SweepTable: return document.add(sweepTable(study).folded("The numbers"));
    case Part::Differences: return addDifferences(document, study);
    case Part::Unchanged:
      if (const Strings same = variantsWithoutEffect(study); !same.empty())
        document.add(Paragraph{{"The same as given: " + joined(same, ", ")}});
      return;
    case Part::SideBySide:
      if (Table table = sideBySide(study, study.plan.has(Part::Charts) ? 250 : 20);
          !table.header.empty())
        document.add(std::move(table).folded("Side by side"));
      return;
    case Part::EachDistribution: return addEachDistribution(document, study);
    case Part::Findings: return addFindings(document, study);

    case Part::Strategies: return addStrategies(document, study);
    case Part::StrategyChart: return document.add(strategyChart(study));
    case Part::StrategyTable: return document.add(strategyTable(study));
    case Part::StrategyRecords: return document.add(recordsOf("strategy", strategyTable(study)));
    case Part::JointChart: return addJointChart(document, study);
    case Part::JointTable: return document.add(jointTable(study));
    case Part::JointRecords: return document.add(recordsOf("joint", jointTable(study)));
    case Part::DistributionTable: return document.add(distributionTable(study));
    case Part::SummaryTable: return document.add(summaryTable(study));
    case Part::MatrixSheet: return document.add(matrixSheet(study, Matrix::of(study.scenarios())));
    case Part::FindingsTable: return document.add(findingsTable(study));
    case Part::Records: return document.add(recordsOf(study));
    case Part::FindingsRecords: return document.add(recordsOf("searches", findingsTable(study)));
  }
}

}  // namespace

Document documentOf(const Study& study, const Document& lead) {
  // A search, and the lead of a check, speak of bounds in the units in which they were typed.
  const bool isPlain = study.plan.isForPlayers() && study.purpose != Purpose::Search &&
                       lead.blocks.empty() && !study.answers.empty();
  const std::shared_ptr<const Study> converted = isPlain ? inShownUnits(study) : nullptr;
  const Study& shown = converted ? *converted : study;
  Document document{.source = converted};
  for (const ReportPlan::Part part : study.plan.parts) addPart(document, part, shown, lead);
  if (!isPlain && (study.answers.empty() || !study.answers.front().story)) return document;
  const Wording wording = wordingOf(study);
  document.takeaways = takeawaysOf(shown, wording);
  if (isPlain) putInPlainWords(document, wording);
  return document;
}

}  // namespace oddsmith
