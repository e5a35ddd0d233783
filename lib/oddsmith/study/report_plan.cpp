#include "oddsmith/study/report_plan.hpp"

#include "oddsmith/study/matrix.hpp"

namespace oddsmith {
namespace {

using Parts = std::vector<ReportPlan::Part>;

/// What the choice of parts depends on, besides the medium.
struct StudyShape {
  Purpose purpose;
  TableKind table;
  bool isOne;
  bool isLineup;  ///< And it makes matrices.
  bool hasTwoAxes;
  bool isRoster = false;   ///< Its one matrix sets rows against rows,
  bool isTooWide = false;  ///< and is not for people to read, unless they ask.
};

Parts partsOfText(const StudyShape& shape) {
  using enum ReportPlan::Part;
  if (shape.table == TableKind::Matrix)
    return {Heading, shape.isTooWide ? Standings : Matrices, Method};
  if (shape.isOne || shape.table == TableKind::Distribution) return {EachInFull};
  if (shape.purpose == Purpose::Ranking) return {Heading, Differences, Unchanged, Method};
  if (shape.purpose == Purpose::Comparison) return {Heading, Differences, SideBySide, Method};
  return {Heading, SweepTable, Method};
}

Parts partsOfPage(const StudyShape& shape) {
  using enum ReportPlan::Part;
  if (shape.isOne) return {PageHeading, OneInFull, PageMethod};
  if (shape.purpose == Purpose::Ranking)
    return {PageHeading, Charts, Differences, Unchanged, PageMethod};
  if (shape.purpose == Purpose::Comparison)
    return {PageHeading, Charts, Differences, SideBySide, EachDistribution, PageMethod};
  if (shape.isRoster) return {PageHeading, Charts, Standings, FoldedMatrix, SweepTable, PageMethod};
  if (shape.isLineup || shape.hasTwoAxes)
    return {PageHeading, Charts, FoldedMatrix, SweepTable, PageMethod};
  return {PageHeading, Charts, SweepTable, PageMethod};
}

Parts partsOfStrategy(Medium medium) {
  using enum ReportPlan::Part;
  switch (medium) {
    case Medium::Page: return {PageHeading, Strategies, PageMethod};
    case Medium::Picture: return {Heading, StrategyChart, Caption};
    case Medium::Spreadsheet: return {StrategyTable};
    case Medium::Workbook: return {PageHeading, StrategyTable, Method};
    case Medium::Data: return {Records, StrategyRecords};
    case Medium::Table: return {Strategies};
    default: return {Heading, Strategies, Method};
  }
}

Parts partsOfJoint(Medium medium) {
  using enum ReportPlan::Part;
  switch (medium) {
    case Medium::Text: return {Heading, JointTable, Method};
    case Medium::Page: return {PageHeading, JointChart, JointTable, PageMethod};
    case Medium::Picture: return {Heading, JointChart, Caption};
    case Medium::Workbook: return {PageHeading, JointTable, Method};
    case Medium::Data: return {Records, JointRecords};
    default: return {JointTable};
  }
}

Parts partsOfWorkbook(const StudyShape& shape) {
  using enum ReportPlan::Part;
  if (shape.purpose == Purpose::Search) return {FindingsTable};
  if (shape.table == TableKind::Distribution)
    return {PageHeading, DistributionTable, SummaryTable, Method};
  if (shape.table == TableKind::Matrix) return {PageHeading, MatrixSheet, SummaryTable, Method};
  return {PageHeading, SummaryTable, Method};
}

/// They come first where there is room for more, and otherwise alone.
Parts withFairCosts(Parts parts, const Request& request, const StudyShape& shape) {
  using enum ReportPlan::Part;
  switch (request.medium) {
    case Medium::Picture: return {Heading, FairChart, Caption};
    case Medium::Data: return {Records, FairRecords};
    case Medium::Spreadsheet:
      if (request.table)
        throw withHint("CSV has one table, which is that of the fair costs",
                       {"use a workbook, or leave out ", "table"});
      return {FairTable};
    case Medium::Table:
      if (!request.table) return {FairCosts};
      parts.insert(parts.begin(), FairCosts);
      return parts;
    case Medium::Text:
      if (!request.table) return {Heading, FairCosts, Method};
      break;
    default:
      if (!shape.isLineup && request.medium == Medium::Page)
        parts = {PageHeading, SweepTable, PageMethod};
  }
  parts.insert(parts.begin() + 1, FairCosts);
  return parts;
}

Parts partsFor(Medium medium, const StudyShape& shape) {
  using enum ReportPlan::Part;
  const bool isTable = medium == Medium::Table || medium == Medium::Spreadsheet;
  if (medium == Medium::Workbook) return partsOfWorkbook(shape);
  if (shape.purpose == Purpose::Search)
    return medium == Medium::Data ? Parts{Records, FindingsRecords}
                                  : Parts{isTable ? FindingsTable : Findings};
  if (medium == Medium::Text) return partsOfText(shape);
  if (medium == Medium::Page) return partsOfPage(shape);
  if (medium == Medium::Picture) return {Heading, FirstChart, Caption};
  if (medium == Medium::Data) return {Records};
  if (shape.table == TableKind::Distribution) return {DistributionTable};
  if (shape.table == TableKind::Summary) return {SummaryTable};
  if (medium == Medium::Table && shape.isTooWide) return {Standings};
  return {medium == Medium::Spreadsheet ? MatrixSheet : shape.isLineup ? Matrices : UntitledMatrix};
}

Detail detailFor(ReportPlan::Part part, const StudyShape& shape) {
  using enum ReportPlan::Part;
  const bool isAlone = shape.isOne && shape.purpose != Purpose::Search;
  if (part == EachInFull || part == OneInFull || (part == Records && isAlone))
    return Detail::Advice;
  const bool chartsDistributions =
      part == FirstChart && (isAlone || shape.purpose == Purpose::Comparison);
  return part == Records || part == DistributionTable || part == SideBySide || chartsDistributions
             ? Detail::Measures
             : Detail::Figures;
}

}  // namespace

ReportPlan planReport(const Request& request, Purpose purpose, const Scenarios& scenarios) {
  const Model& model = scenarios.front().model();
  const auto isVaried = [&](std::size_t axis) {
    return scenarios.front().place[axis].label != scenarios.back().place[axis].label;
  };
  const bool isRoster =
      std::ranges::all_of(scenarios, &Scenario::isPairOfRows) && isVaried(0) && isVaried(1);
  ReportPlan plan{.medium = request.medium,
                  .isLineup = model.lineUp != nullptr || isRoster,
                  .marksBestOfRow = model.lineUp != nullptr && !model.ranksRows,
                  .showsMeanOfRow = model.ranksRows || isRoster,
                  .showsMeanOfColumn = isRoster};

  const bool mayShowMatrices =
      plan.isLineup || request.table == TableKind::Matrix || request.medium == Medium::Page;
  const auto matrices = mayShowMatrices ? Matrix::of(scenarios) : std::vector<Matrix>();
  StudyShape shape{purpose, TableKind::Summary, scenarios.size() == 1,
                   plan.isLineup && !matrices.empty(),
                   !matrices.empty() && !matrices.front().across.empty()};
  constexpr std::size_t mostColumnsToRead = 20;
  shape.isRoster = isRoster && matrices.size() == 1;
  shape.isTooWide =
      shape.isRoster && !request.table && matrices.front().columns.size() > mostColumnsToRead;
  if (purpose == Purpose::Single) shape.table = TableKind::Distribution;
  if (shape.isLineup) shape.table = TableKind::Matrix;
  if (request.table && (request.table != TableKind::Matrix || !matrices.empty()))
    shape.table = *request.table;

  if (request.method == Method::Explain) {
    if (request.medium != Medium::Text && request.medium != Medium::Data)
      throw withHint("an explained trial has no tables or charts", {"use ", "format", " text"});
    shape.table = TableKind::Distribution;
  }
  plan.parts =
      request.asksForStrategy() ? partsOfStrategy(request.medium) : partsFor(request.medium, shape);
  if (!request.joint.empty()) plan.parts = partsOfJoint(request.medium);
  if (showsFairCosts(request, purpose, scenarios))
    plan.parts = withFairCosts(plan.parts, request, shape);
  for (const ReportPlan::Part part : plan.parts)
    plan.detail = std::max(plan.detail, detailFor(part, shape));
  if (!request.withAdvice) plan.detail = std::min(plan.detail, Detail::Measures);
  if (!request.withDistributions) plan.detail = Detail::Figures;
  return plan;
}

ReportPlan planLogReport(Medium medium) {
  using enum ReportPlan::Part;
  switch (medium) {
    case Medium::Text: return {medium, {Heading, Logs, Method}};
    case Medium::Page: return {medium, {PageHeading, Logs, PageMethod}};
    case Medium::Picture: return {medium, {Heading, LogChart, Caption}};
    case Medium::Table: return {medium, {Logs}};
    case Medium::Spreadsheet: return {medium, {LogTable}};
    case Medium::Workbook: return {medium, {PageHeading, LogTable, Method}};
    case Medium::Data: break;
  }
  return {medium, {Records, LogRecords}};
}

bool showsFairCosts(const Request& request, Purpose purpose, const Scenarios& scenarios) {
  const auto isPriced = [](const Scenario& each) { return each.base->pricing != nullptr; };
  if (!request.sheets.fair.empty()) return true;
  return purpose == Purpose::Sweep && request.method != Method::Explain &&
         !request.asksForStrategy() && request.joint.empty() && request.only.empty() &&
         request.vary.empty() && !request.table && std::ranges::all_of(scenarios, isPriced);
}

}  // namespace oddsmith
