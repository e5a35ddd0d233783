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
};

Parts partsOfText(const StudyShape& shape) {
  using enum ReportPlan::Part;
  if (shape.table == TableKind::Matrix) return {Heading, Matrices, Method};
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
  if (shape.isLineup) return {PageHeading, Charts, Matrices, SweepTable, PageMethod};
  if (shape.hasTwoAxes) return {PageHeading, Charts, FoldedMatrix, SweepTable, PageMethod};
  return {PageHeading, Charts, SweepTable, PageMethod};
}

Parts partsOfStrategy(Medium medium) {
  using enum ReportPlan::Part;
  switch (medium) {
    case Medium::Page: return {PageHeading, Strategies, PageMethod};
    case Medium::Picture: return {Heading, StrategyChart, Caption};
    case Medium::Spreadsheet: return {StrategyTable};
    case Medium::Data: return {Records, StrategyRecords};
    case Medium::Table: return {Strategies};
    default: return {Heading, Strategies, Method};
  }
}

Parts partsFor(Medium medium, const StudyShape& shape) {
  using enum ReportPlan::Part;
  const bool isTable = medium == Medium::Table || medium == Medium::Spreadsheet;
  if (shape.purpose == Purpose::Search)
    return medium == Medium::Data ? Parts{Records, FindingsRecords}
                                  : Parts{isTable ? FindingsTable : Findings};
  if (medium == Medium::Text) return partsOfText(shape);
  if (medium == Medium::Page) return partsOfPage(shape);
  if (medium == Medium::Picture) return {Heading, FirstChart, Caption};
  if (medium == Medium::Data) return {Records};
  if (shape.table == TableKind::Distribution) return {DistributionTable};
  if (shape.table == TableKind::Summary) return {SummaryTable};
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
  ReportPlan plan{.medium = request.medium,
                  .isLineup = model.lineUp != nullptr,
                  .marksBestOfRow = model.lineUp != nullptr && !model.ranksRows,
                  .showsMeanOfRow = model.ranksRows};

  const bool mayShowMatrices =
      plan.isLineup || request.table == TableKind::Matrix || request.medium == Medium::Page;
  const auto matrices = mayShowMatrices ? Matrix::of(scenarios) : std::vector<Matrix>();
  StudyShape shape{purpose, TableKind::Summary, scenarios.size() == 1,
                   plan.isLineup && !matrices.empty(),
                   !matrices.empty() && !matrices.front().across.empty()};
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
  for (const ReportPlan::Part part : plan.parts)
    plan.detail = std::max(plan.detail, detailFor(part, shape));
  if (!request.withAdvice) plan.detail = std::min(plan.detail, Detail::Measures);
  return plan;
}

}  // namespace oddsmith
