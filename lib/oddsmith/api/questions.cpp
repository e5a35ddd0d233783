// The requests that answer scenarios: questions, checks and diffs.

#include "oddsmith/api/replies.hpp"
#include "oddsmith/model/assignment.hpp"
#include "oddsmith/platform/parallel.hpp"
#include "oddsmith/report/content/plain_words.hpp"
#include "oddsmith/scenarios/variants.hpp"
#include "oddsmith/support/numbers.hpp"

namespace oddsmith::calls {
namespace {

/// The form in which a reply holds its report.
class ReportForm {
 public:
  explicit ReportForm(Fields& fields) {
    const std::string name = fields.text("report", "json");
    if (name == "blocks") {
      chartWidth_ = fields.decimal("chart-width", 0, 10'000).value_or(640);
      return;
    }
    isRows_ = name == "rows";
    if (isRows_) return;
    format_ = &Format::named(name);
    if (format_->medium == Medium::Workbook)
      throw InputError("a reply is text, and a workbook is not; ask for csv");
    isText_ = fields.flag("as-text") || format_->medium != Medium::Data;
    style_.decimalComma = fields.flag("decimal-comma");
    if (medium() == Medium::Page || medium() == Medium::Picture) title_ = fields.text("title");
  }

  bool isBlocks() const { return format_ == nullptr && !isRows_; }
  Medium medium() const {
    return isBlocks() ? Medium::Page : isRows_ ? Medium::Spreadsheet : format_->medium;
  }

  Reply replyWith(Document document, const Strings& notes) const {
    if (!title_.empty()) document.entitle(title_);
    Reply reply{{{"notes", notes}}};
    if (isBlocks()) {
      reply.members["blocks"] = blocksOf(document, chartWidth_);
      return reply;
    }
    if (isRows_) {
      reply.report = rowsOf(document);
      return reply;
    }
    format_->write([&](std::string_view piece) { reply.report += piece; }, document, style_);
    if (isText_) reply.members["text"] = std::exchange(reply.report, {});
    return reply;
  }

 private:
  const Format* format_ = nullptr;
  bool isRows_ = false;
  bool isText_ = false;
  Style style_;
  std::string title_;
  double chartWidth_ = 0;
};

/// What a question, a check and a diff all take.
Request commonRequest(Fields& fields, const ReportForm& form) {
  const auto trials = fields.quantity("trials", 1, Simulation::maxTrials);
  const auto threads = fields.quantity("threads", 1, maxThreads);
  return {.files = fields.texts("files"),
          .sets = fields.texts("set"),
          .sheets = {.rosters = fields.texts("roster"),
                     .columns = {fields.texts("column"), fields.texts("ignore")}},
          .simulation = {.trials = trials.value_or(Simulation::defaultTrials),
                         .seed = fields.quantity("seed", 0, UINT64_MAX).value_or(1),
                         .followsCost = !trials,
                         .threads = static_cast<unsigned>(threads.value_or(coreCount()))},
          .medium = form.medium()};
}

/// What a question and a check take.
void addLogIn(Fields& fields, Request& request) {
  request.only = fields.texts("only");
  request.sheets.observed = fields.text("observed");
  request.falseAlarm = fields.decimal("false-alarm", 1e-12, 0.5);
}

/// "quick" is no method of the study's. `runQuickly` starts from the one that stands for it here.
std::optional<Method> methodIn(Fields& fields) {
  constexpr std::array methods{Method::Simulate, Method::Exact, Method::ExactIfItFits,
                               Method::Explain};
  if (!fields.has("method")) return std::nullopt;
  return methods.at(fields.choice("method", {"simulate", "exact", "quick", "explain"}));
}

Request questionRequest(Fields& fields, const ReportForm& form) {
  Request request = commonRequest(fields, form);
  request.model = fields.text("model");
  request.inputs = fields.pairs("inputs");
  if (fields.has("link")) request.link = fields.text("link");
  if (fields.has("pinned")) request.pinned = fields.pairs("pinned");
  addLogIn(fields, request);
  request.sheets.each = fields.texts("each");
  request.sheets.best = fields.text("best");
  request.sheets.fair = fields.text("fair");
  request.sort = fields.flag("sort");
  const bool hasFileSettings = !request.sets.empty();
  if (request.model.empty() == request.files.empty() ||
      (request.model.empty() ? !request.inputs.empty() || request.link : hasFileSettings))
    throw InputError("give a model with its inputs, or else files and what to set in them");

  request.vary = fields.texts("vary");
  request.versus = fields.texts("versus");
  if (request.pinned && (request.model.empty() || request.link || !request.versus.empty()))
    throw InputError("pinned inputs need a model, and take the place of versus");
  request.worth = fields.flag("worth");
  request.bestOrder = fields.flag("best-order");
  request.find = fields.text("find");
  request.until = fields.text("until");
  request.strategy = fields.flag("strategy");
  if (fields.has("at")) request.at = fields.text("at");
  request.precision = fields.decimal("precision", 1e-6, 0.5);
  request.measures = fields.texts("measure");
  request.statistics = fields.texts("stat");
  request.joint = fields.texts("joint");
  request.withAdvice = fields.flag("advice", true);
  request.withDistributions = form.medium() != Medium::Data || fields.flag("distributions", true);

  if (!fields.text("table").empty())
    request.table = static_cast<TableKind>(fields.choice("table", tableNames));

  request.method = methodIn(fields);
  const bool simulates = request.method.value_or(Method::Simulate) == Method::Simulate;
  if (request.precision ? fields.has("trials") || !simulates : fields.has("trials") && !simulates)
    throw InputError(
        "give trials or precision, not both, and neither for a question that is not simulated");
  if (request.method == Method::Explain && form.isBlocks()) request.medium = Medium::Text;
  return request;
}

/// Solves it if that takes a moment, and otherwise simulates briefly. It leaves the method that it
/// used in the request.
Study runQuickly(Request& request, Call& call) {
  constexpr double quickShare = 0.01;
  constexpr std::uint64_t quickTrials = 1'000'000;
  // A ranking or a match is solved wherever it can be, in any case.
  if (request.worth || request.asksForStrategy() || request.model.empty() ||
      !request.sheets.rosters.empty() || !request.sheets.observed.empty() ||
      call.workspace.catalog.open(request.model, call.workspace.files)->lineUp != nullptr) {
    request.method.reset();
    return run(request, call.workspace, call.control);
  }

  Request attempt = request;
  attempt.exactShare = quickShare;
  attempt.simulation.trials = 1;  // It only shows which are not exact.
  request.method = Method::Exact;
  Study study = run(attempt, call.workspace, call.control);
  if (std::ranges::all_of(study.answers, &Answer::isExact)) return study;

  request.method = Method::Simulate;
  request.simulation.trials = quickTrials;
  request.simulation.followsCost = false;
  return run(request, call.workspace, call.control);
}

/// The members of a group come together as its text, and the groups of a list in their order.
Pairs groupedInputs(const Request& request) {
  Pairs all;
  std::map<std::pair<std::string, std::int64_t>, Settings> groups;
  for (const auto& [key, value] : request.inputs) {
    const Strings parts = split(key, ".");
    if (parts.size() == 1) all.emplace_back(key, value);
    if (parts.size() <= 1) continue;
    const auto number = readInteger(parts[1]);
    groups[{parts[0], number.value_or(0)}].set(
        joined({parts.begin() + (number ? 2 : 1), parts.end()}, "."), value);
  }
  for (const auto& [group, members] : groups) all.emplace_back(group.first, groupText(members));
  return all;
}

/// Puts `versus` in the place of `pinned`. Returns false if that cannot say the same.
bool unpin(Request& request, const Study& study) {
  const Scenario& first = study.answers.front().scenario;
  const auto second = std::ranges::find_if(
      study.answers, [&](const Answer& each) { return each.scenario.base != first.base; });
  const Pairs pinned = std::exchange(request.pinned, std::nullopt).value_or(Pairs());
  if (pinned.empty() || second == study.answers.end()) return true;
  const Scenario before(*first.base);
  const Scenario after(*second->scenario.base);
  request.inputs = pinned;
  request.versus = {groupText(changesBetween(before, after))};
  bool isSame = false;
  Problems().attempt("", [&] {
    isSame = changesBetween(withChanges(before, request.versus).back(), after).empty();
  });
  return isSame;
}

/// The request that gives the same answer again, without the quick method.
Json repeatingOf(const Request& request) {
  Json plain{{"model", request.model}, {"inputs", groupedInputs(request)}};
  for (const auto& [name, values] : {std::pair("vary", &request.vary),
                                     {"versus", &request.versus},
                                     {"stat", &request.statistics},
                                     {"measure", &request.measures},
                                     {"joint", &request.joint},
                                     {"roster", &request.sheets.rosters},
                                     {"each", &request.sheets.each}}) {
    if (!values->empty()) plain[name] = *values;
  }
  if (!request.sheets.best.empty()) plain["best"] = request.sheets.best;
  if (!request.sheets.fair.empty()) plain["fair"] = request.sheets.fair;
  if (request.sort) plain["sort"] = true;
  if (request.worth) plain["worth"] = true;
  if (request.strategy) plain["strategy"] = true;
  if (request.at) plain["at"] = *request.at;
  if (request.method == Method::Exact) plain["method"] = "exact";
  if (request.method == Method::Explain) plain["method"] = "explain";
  if (request.method == Method::Simulate) plain["trials"] = request.simulation.trials;
  if (request.simulation.seed != 1) plain["seed"] = std::to_string(request.simulation.seed);
  return plain;
}

/// A request without what only says how to show its answer.
std::string questionOf(const Json& request) {
  Json question = Json::object();
  for (const auto& each : request.items()) {
    if (!contains({"report", "chart-width", "title", "as-text", "decimal-comma", "texts",
                   "distributions"},
                  each.key()))
      question[each.key()] = each.value();
  }
  return question.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// Plans the report of a study anew for another medium, if it has all that that shows.
bool replan(KeptStudy& kept, const Request& asked) {
  Study& study = kept.study;
  Request request = kept.request;
  request.medium = asked.medium;
  request.withDistributions = asked.withDistributions;
  if (request.medium == kept.request.medium &&
      request.withDistributions == kept.request.withDistributions)
    return true;
  if (study.purpose == Purpose::Search || !study.logs.empty()) return false;
  const ReportPlan plan = planReport(request, study.purpose, study.scenarios());
  if (plan.detail > study.plan.detail) return false;
  const Detail detail = study.plan.detail;
  study.plan = plan;
  study.plan.detail = detail;
  kept.request = std::move(request);
  return true;
}

std::shared_ptr<KeptStudy> studyFor(Call& call, Request request, bool keeps) {
  std::string question = keeps || call.kept ? questionOf(call.request) : "";
  if (call.kept && call.kept->question == question && replan(*call.kept, request)) return call.kept;
  call.kept.reset();
  Study study = request.method == Method::ExactIfItFits
                    ? runQuickly(request, call)
                    : run(request, call.workspace, call.control);
  if (study.interrupted) throw Interrupted();
  auto made = std::make_shared<KeptStudy>(
      KeptStudy{std::move(question), std::move(request), std::move(study)});
  if (keeps) call.kept = made;
  return made;
}

double toleranceIn(Fields& fields) {
  return fields.decimal("tolerance", 0, 1).value_or(CheckOptions().tolerance);
}

}  // namespace

Reply questionReply(Call& call) {
  Fields& fields = call.fields;
  const ReportForm form(fields);
  Request asked = questionRequest(fields, form);
  fields.refuseOthers();
  const std::shared_ptr<KeptStudy> kept =
      studyFor(call, std::move(asked), form.isBlocks() || fields.flag("keep"));
  const Study& study = kept->study;
  Document document = documentOf(study);
  if (form.isBlocks() && kept->request.method == Method::Explain)
    putInPlainWords(document, wordingOf(study));
  Reply reply = form.replyWith(document, study.notes());
  if (!study.logs.empty()) reply.members["passed"] = study.logs.front().passed();
  for (const Answer& answer : study.answers) {
    if (!answer.refusal.empty())
      reply.members["refused"].push_back(answer.scenario.title() + ": " + worded(answer.refusal));
  }
  if (!form.isBlocks()) return reply;

  reply.members.update(summaryOf(study, document));
  Request request = kept->request;
  if (!request.model.empty() && request.find.empty() && !request.link && !request.bestOrder &&
      !request.precision && request.sheets.observed.empty() && request.only.empty() &&
      unpin(request, study))
    reply.members["repeat"] = repeatingOf(request);
  return reply;
}

Reply checkReply(Call& call) {
  Fields& fields = call.fields;
  const ReportForm form(fields);
  Request request = commonRequest(fields, form);
  addLogIn(fields, request);
  CheckOptions options{.tolerance = toleranceIn(fields), .update = fields.flag("update")};
  const std::string baseline = fields.text("baseline");
  fields.refuseOthers();
  if (request.files.empty()) throw InputError("a check needs files");
  if (!baseline.empty()) options.baseline = Baseline::load(call.workspace, baseline);
  if (baseline.empty() && options.update) options.baseline = Baseline();
  if (!options.baseline && fields.has("tolerance"))
    throw InputError("a tolerance needs a baseline");

  const Check result = check(request, options, call.workspace, call.control);
  Reply reply = form.replyWith(documentOf(result), result.notes);
  reply.members["passed"] = result.passed();
  if (options.update) {
    // With only some scenarios picked, the records of the others stand as they are.
    Baseline updated = request.only.empty() ? Baseline() : options.baseline.value();
    updated.takeEntriesOf(result.study, result.current);
    reply.members["baseline"] = updated.text();
  }
  return reply;
}

Reply diffReply(Call& call) {
  const ReportForm form(call.fields);
  const Request request = commonRequest(call.fields, form);
  const double tolerance = toleranceIn(call.fields);
  call.fields.refuseOthers();
  return form.replyWith(documentOf(diff(request, tolerance, call.workspace, call.control)), {});
}

}  // namespace oddsmith::calls
