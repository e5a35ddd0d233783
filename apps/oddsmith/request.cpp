#include "request.hpp"

#include <algorithm>
#include <random>

#include "oddsmith/files/load.hpp"
#include "oddsmith/files/source.hpp"
#include "oddsmith/report/digest.hpp"
#include "oddsmith/report/matrix.hpp"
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

Question::Method readMethod(const Inputs& options, bool makesVariants) {
  Words methods;
  for (const std::string name : {"trials", "precision", "exact", "explain"}) {
    if (options.given(name) && options.text(name) != "false") methods.push_back("--" + name);
  }
  if (methods.size() > 1) throw InputError("give {} or {}, not both", methods[0], methods[1]);
  if (options.changed("exact")) return Question::Method::Exact;
  // Noise would shuffle a ranking.
  return makesVariants && methods.empty() ? Question::Method::ExactIfItFits
                                          : Question::Method::Simulate;
}

Question readQuestion(const Inputs& options, const Arguments& arguments, bool makesVariants) {
  return {.method = readMethod(options, makesVariants),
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
      makesVariants(options.changed("worth") || options.changed("best-order")),
      question(readQuestion(options, arguments, makesVariants)),
      format(options.given("format") ? options.choice<Format>("format")
                                     : formatOfFile(options.text("output"))),
      output(options.text("output")) {
  const std::string ending = lowerCase(output.extension().string());
  if (format == Format::Text && !options.given("format") && !ending.empty() && ending != ".txt" &&
      ending != ".text")
    tell("note", fmt::format("{} gets plain text; for a spreadsheet, end its name in .csv",
                             output.string()));
}

std::filesystem::path Request::reportFile(std::string_view option) const {
  std::filesystem::path path = options.text(option);
  if (path.empty() || path == "-") return path;
  if (files->isInUse(path))
    throw InputError("--{} {} would overwrite a file that this command also uses; name another",
                     option, path.string());
  if (const auto held = files::whatItHolds(path, startOfReplaced(path)); !held.empty())
    throw InputError("--{} {} would overwrite {}; name another file", option, path.string(), held);
  files->reserve(path);
  return path;
}

Presentation Request::presentation(const Output& out, TableKind usualTable) const {
  return {.format = format,
          .table = options.given("table") ? options.choice<TableKind>("table") : usualTable,
          .decimalComma = options.flag("decimal-comma"),
          .style = styleFor(out)};
}

Scenarios Request::loadOperands(const Arguments& arguments) const {
  if (arguments.operands.empty())
    throw InputError("name a TOML or CSV file, or - for standard input");
  return loadScenarios(arguments.operands, {arguments.all("set"), arguments.all("vary")},
                       interruption(), files);
}

Exit Request::explain(const Scenarios& scenarios) const {
  if (format != Format::Text)
    throw InputError("--explain tells a story, which has no format but text");
  Output out(reportFile("output"));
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
  Output out(reportFile("output"));  // A missing folder shows before the work, not after it.
  const Presentation shape = presentation(
      out, kind == Study::Kind::Question ? TableKind::Distribution : TableKind::Summary);
  if (shape.table == TableKind::Matrix) requireMatrix(scenarios);
  Question asked = question;
  asked.detail = shape.detailFor(kind, scenarios.size());
  const Study study = answerAll(kind, scenarios, asked, ProgressBar().watch());
  for (const std::string& note : study.notes()) tell("note", note);
  if (shape.table == TableKind::Matrix) {
    for (const std::string& caveat : caveatsOn(study)) tell("note", caveat);
  }

  if (study.interrupted) {
    // A partial result must not replace a file, so it goes to standard output.
    Output screen;
    writeReport(screen, study, shape);
    screen.commit();
    tell("note",
         fmt::format(
             "interrupted; this reports the {} done so far{}",
             scenarios.size() == 1 ? "trials" : "scenarios",
             output.empty() ? "" : fmt::format(", and {} is left as it was", output.string())));
    return Exit::Interrupted;
  }
  writeReport(out, study, shape);
  stopIfAsked();
  out.commit();
  study.throwIfAnyRefused();
  return Exit::Done;
}

}  // namespace oddsmith::cli
