#include "oddsmith/games/catalog.hpp"
#include "oddsmith/oddsmith.hpp"
#include "oddsmith/platform/disk.hpp"
#include "oddsmith/platform/parallel.hpp"
#include "oddsmith/report/report.hpp"

namespace oddsmith::api {
namespace {

/// The core names a member of a request as the option that it is on the command line. Users' own
/// text stands in quotes or on an indented line, and stays as it is.
std::string inOwnTerms(std::string_view message) {
  std::string text;
  bool isQuoted = false;
  for (std::size_t i = 0; i < message.size(); ++i) {
    const std::string_view rest = message.substr(i);
    const bool startsWord = i == 0 || isSpace(message[i - 1]);
    if (rest.starts_with('\n')) isQuoted = rest.starts_with("\n  ");
    if (rest.starts_with('\'') && (startsWord || rest.size() == 1 || !isLetter(rest[1])))
      isQuoted = startsWord && !isQuoted;
    if (isQuoted || !startsWord || !rest.starts_with("--") || rest.size() == 2 ||
        !isLetter(rest[2])) {
      text += message[i];
    } else if (constexpr std::string_view order = "--best-order"; rest.starts_with(order)) {
      text += "bestOrder";
      i += order.size() - 1;
    } else {
      ++i;
    }
  }
  return text;
}

template <typename Step>
auto withStandardErrors(Step step) try {
  return step();
} catch (const InputError& error) {
  throw std::invalid_argument(inOwnTerms(error.what()));
} catch (const Interrupted&) {
  throw Cancelled();
}

Study studyOf(const Request& request, Medium medium, std::optional<TableKind> table = {}) {
  const Query& query = request.query;
  if (query.trials == 0 || query.trials > Simulation::maxTrials)
    throw InputError("trials: expected 1 to {}", Simulation::maxTrials);
  if (query.threads > maxThreads) throw InputError("threads: expected {} at most", maxThreads);
  if (query.model.empty() == request.files.empty() ||
      (query.model.empty() ? !query.inputs.empty() : !request.set.empty()))
    throw InputError("give a model with its inputs, or else files and what to set in them");
  Workspace workspace{builtInModels(), Files(readFile)};
  Study study =
      oddsmith::run({.model = query.model,
                     .inputs = query.inputs,
                     .files = request.files,
                     .sets = request.set,
                     .only = request.only,
                     .ignored = request.ignore,
                     .vary = request.vary,
                     .versus = request.versus,
                     .worth = request.worth,
                     .bestOrder = request.bestOrder,
                     .find = request.find,
                     .until = request.until,
                     .method = request.explain ? Method::Explain
                               : query.exact   ? std::optional(Method::Exact)
                                               : std::nullopt,
                     .simulation = {.trials = query.trials,
                                    .seed = query.seed,
                                    .followsCost = query.trials == Query().trials,
                                    .threads = query.threads == 0 ? coreCount() : query.threads},
                     .statistics = query.statistics,
                     .medium = medium,
                     .table = table},
                    workspace, {request.cancel, request.onProgress});
  if (study.interrupted) throw Interrupted();
  return study;
}

Number numberOf(const Estimate& estimate) { return {estimate.value, estimate.low, estimate.high}; }

Answer publicAnswer(const Study& study, const oddsmith::Answer& found) {
  Answer answer{{.notes = found.description.notes, .trials = found.trials}, found.scenario.title()};
  if (!found.missingReason.empty()) answer.absence = found.missingReason;
  if (!found.refusal.empty()) answer.notes.push_back(worded(found.refusal));
  for (const std::string& omission : found.description.unmodelled())
    answer.notes.push_back(fmt::format("{}: {}", Description::unmodelledKey, omission));
  for (const Figure& figure : found.figures) {
    if (figure.hasValue()) answer.statistics[figure.name] = numberOf(figure.estimate);
    const auto change = study.hasDifferences() ? study.changeIn(found, figure.name) : std::nullopt;
    if (change) answer.differences[figure.name] = numberOf(change->estimate);
  }
  for (const Distribution& each : found.distributions) {
    const MeasureSpec& measure = found.scenario.model().measure(each.measure);
    for (std::size_t i = 0; i < each.values.size(); ++i) {
      answer.measures[each.measure].push_back(
          {each.values[i], measure.nameOf(each.values[i]), numberOf(share(each, each.weights[i]))});
    }
  }
  for (const auto& [title, rows] : found.description.sections)
    answer.sections.push_back({title, rows});
  for (const Story::Line& line : found.story.value_or(Story()).lines)
    answer.explanation.push_back(line.text);
  return answer;
}

}  // namespace

Result calculate(const Query& query) {
  return withStandardErrors([&]() -> Result {
    const Study study = studyOf({query}, Medium::Table);  // That medium has no use for advice.
    if (study.answers.size() > 1)
      throw InputError(
          "this query has {} answers, and calculate gives one; call run for all of them",
          study.answers.size());
    const oddsmith::Answer& only = study.answers.front();
    if (!only.missingReason.empty()) throw InputError("{}", only.description.notes.back());
    return publicAnswer(study, only);
  });
}

std::vector<Answer> run(const Request& request) {
  return withStandardErrors([&] {
    const Study study = studyOf(request, Medium::Data);
    std::vector<Answer> answers;
    for (const oddsmith::Answer& each : study.answers) answers.push_back(publicAnswer(study, each));
    return answers;
  });
}

std::string report(const Request& request, const std::string& format, const std::string& table) {
  return withStandardErrors([&] {
    const auto kind = std::ranges::find(tableNames, table);
    if (kind == tableNames.end() && !table.empty())
      throw InputError("unknown table {}; {}", inQuotes(table), suggestion(table, tableNames));
    const Format& chosen = Format::named(format);
    const Study study =
        studyOf(request, chosen.medium,
                table.empty() ? std::nullopt
                              : std::optional(static_cast<TableKind>(kind - tableNames.begin())));
    std::string text;
    chosen.write([&](std::string_view piece) { text += piece; }, documentOf(study), {});
    return text;
  });
}

}  // namespace oddsmith::api
