#include "request.hpp"

#include <random>

#include "oddsmith/report/text_story.hpp"
#include "oddsmith/support/numbers.hpp"
#include "oddsmith/support/parallel.hpp"
#include "terminal.hpp"

namespace oddsmith::cli {
namespace {

std::uint64_t readSeed(const Inputs& options) {
  if (options.text("seed") != "random") return readQuantity(options.text("seed")).value_or(0);
  const std::uint64_t seed = std::random_device{}();  // 32 bits, which any JSON reader keeps exact.
  tell("note", fmt::format("--seed {} repeats this run", seed));
  return seed;
}

Question readQuestion(const Inputs& options, const Arguments& arguments) {
  Words methods;
  for (const std::string name : {"trials", "precision", "exact", "explain"}) {
    if (options.given(name) && options.text(name) != "false") methods.push_back("--" + name);
  }
  if (methods.size() > 1) throw InputError("give {} or {}, not both", methods[0], methods[1]);
  return {.method = options.flag("exact") ? Question::Method::Exact : Question::Method::Simulate,
          .simulation = {.trials = readQuantity(options.text("trials")).value_or(0),
                         .seed = readSeed(options),
                         .threads = options.given("threads")
                                        ? static_cast<unsigned>(options.number("threads"))
                                        : coreCount()},
          .precision = options.given("precision") ? std::optional(options.decimal("precision"))
                                                  : std::nullopt,
          .measures = arguments.all("measure"),
          .statistics = arguments.all("stat")};
}

}  // namespace

Request::Request(const Command& command, const Arguments& arguments)
    : options(readOptions(command, arguments)),
      question(readQuestion(options, arguments)),
      format(options.given("format") ? options.choice<Format>("format")
                                     : formatOfFile(options.text("output"))),
      output(options.text("output")) {}

Exit Request::explain(const Scenarios& scenarios) const {
  if (format != Format::Text)
    throw InputError("--explain tells a story, which has no format but text");
  Output out(output);
  ProgressBar bar;
  for (const Scenario& scenario : scenarios) {
    if (&scenario != &scenarios.front()) out.write("\n");
    out.write(withContext(scenario.context(), [&] {
      return storyText(scenario, question.simulation.seed, styleFor(out), bar.watch());
    }));
    for (const std::string& note : scenario.model().describe(scenario.inputs()).notes)
      tell("note", note);
    stopIfAsked();
  }
  out.commit();
  return Exit::Done;
}

Exit Request::report(Study::Kind kind, const Scenarios& scenarios) const {
  if (options.flag("explain")) return explain(scenarios);
  Output out(output);  // A missing folder shows before the work, not after it.
  const TableKind usualTable =
      kind == Study::Kind::Question ? TableKind::Distribution : TableKind::Summary;
  const Presentation presentation{
      .format = format,
      .table = options.given("table") ? options.choice<TableKind>("table") : usualTable,
      .decimalComma = options.flag("decimal-comma"),
      .style = styleFor(out)};
  Question asked = question;
  asked.detail = presentation.detailFor(kind);
  const Study study = answerAll(kind, scenarios, asked, ProgressBar().watch());
  for (const std::string& note : study.notes()) tell("note", note);

  if (study.interrupted) {
    // A partial result must not replace a file, so it goes to standard output.
    Output screen;
    writeReport(screen, study, presentation);
    screen.commit();
    tell("note",
         fmt::format(
             "interrupted; this reports the {} done so far{}",
             scenarios.size() == 1 ? "trials" : "scenarios",
             output.empty() ? "" : fmt::format(", and {} is left as it was", output.string())));
    return Exit::Interrupted;
  }
  writeReport(out, study, presentation);
  stopIfAsked();
  out.commit();
  return Exit::Done;
}

}  // namespace oddsmith::cli
