#include "oddsmith/report/content/plain_words.hpp"

namespace oddsmith {
namespace {

void reword(Chart& chart, const Wording& wording) {
  const auto inText = [&](std::string& text) { text = wording.inText(text); };
  const auto inHeading = [&](std::string& text) { text = wording.inHeading(text); };
  const auto inData = [&](std::vector<Datum>& data) {
    for (Datum& each : data) inText(each.label);
  };
  chart.title = capitalised(wording.inHeading(chart.title));
  std::visit(
      Overloaded{[](Columns& /*already in words*/) {}, [&](Bars& body) { inData(body.bars); },
                 [&](Lines& body) {
                   inHeading(body.across);
                   for (Lines::Series& series : body.series) inText(series.name);
                 },
                 [&](HeatMap& body) {
                   inHeading(body.down);
                   inHeading(body.across);
                   inData(body.cells);
                 }},
      chart.body);
}

void reword(Table& table, const Wording& wording) {
  table.foldedUnder = wording.inText(table.foldedUnder);
  for (std::string& name : table.header) name = wording.inHeading(name);
  table.rows = [rows = std::move(table.rows), wording](const Table::RowSink& sink) {
    rows([&](Table::Row row) {
      for (Cell& cell : row) {
        if (!cell.number) cell.text = wording.inText(cell.text);
      }
      sink(row);
    });
  };
}

}  // namespace

Wording wordingOf(const Study& study) {
  std::vector<const Model*> models;
  for (const Answer& answer : study.answers) addOnce(models, &answer.scenario.model());
  return Wording(std::move(models));
}

std::shared_ptr<const Study> inShownUnits(const Study& study) {
  const auto unitOf = [](const Answer& answer) -> const Labels::Unit& {
    return answer.scenario.model().labels.unit;
  };
  if (std::ranges::all_of(study.answers,
                          [&](const Answer& each) { return unitOf(each).measure.empty(); }))
    return nullptr;
  const auto copy = std::make_shared<Study>(study);
  for (Answer& answer : copy->answers) {
    const Labels::Unit& unit = unitOf(answer);
    for (auto* figures : {&answer.figures, &answer.highlights}) {
      for (Figure& figure : *figures) {
        if (figure.measure == unit.measure && !figure.isProbability())
          figure.estimate = figure.estimate.times(unit.factor);
      }
    }
    for (Distribution& distribution : answer.distributions) {
      if (distribution.measure == unit.measure) distribution.step = unit.factor;
    }
  }
  return copy;
}

void putInPlainWords(Document& document, const Wording& wording) {
  document.title = wording.inText(document.title);
  for (Document::Block& block : document.blocks) {
    std::visit(Overloaded{[&](Heading& heading) {
                            heading.text = capitalised(wording.inText(heading.text));
                          },
                          [&](Paragraph& paragraph) {
                            for (std::string& line : paragraph.lines) line = wording.inText(line);
                          },
                          [&](Table& table) { reword(table, wording); },
                          [&](Chart& chart) { reword(chart, wording); }, [](Records&) {}},
               block);
  }
}

}  // namespace oddsmith
