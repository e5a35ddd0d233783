#include <list>
#include <random>

#include "oddsmith/files/draft.hpp"
#include "oddsmith/games/catalog.hpp"
#include "oddsmith/model/assignment.hpp"
#include "oddsmith/platform/parallel.hpp"
#include "oddsmith/platform/process.hpp"
#include "oddsmith/report/content/summary_tables.hpp"
#include "oddsmith/report/report.hpp"
#include "oddsmith/support/numbers.hpp"
#include "terminal.hpp"

namespace oddsmith::cli {
namespace {

namespace fs = std::filesystem;

std::uint64_t readSeed(const Inputs& options) {
  if (options.text("seed") != "random") return readQuantity(options.text("seed")).value_or(0);
  const std::uint64_t seed = std::random_device{}();  // 32 bits, which any JSON reader keeps exact.
  tell("note", fmt::format("--seed {} repeats this run", seed));
  return seed;
}

std::optional<Method> readMethod(const Inputs& options) {
  Strings methods;
  for (const std::string name : {"trials", "precision", "exact", "explain"}) {
    if (options.given(name) && options.text(name) != "false") methods.push_back("--" + name);
  }
  if (methods.size() > 1) throw InputError("give {} or {}, not both", methods[0], methods[1]);
  if (methods.empty()) return std::nullopt;
  return options.flag("exact")     ? Method::Exact
         : options.flag("explain") ? Method::Explain
                                   : Method::Simulate;
}

const Format& readFormat(const Inputs& options) {
  if (options.given("format")) return Format::named(options.text("format"));
  if (const Format* format = Format::ofFile(options.text("output"))) return *format;
  tell("note", fmt::format("{} gets plain text; for a spreadsheet, end its name in .csv",
                           options.text("output")));
  return Format::all().front();
}

Request readRequest(const Command& command, const Arguments& arguments, const Inputs& options,
                    Medium medium) {
  Request request{
      .sets = arguments.all("set"),
      .vary = arguments.all("vary"),
      .versus = arguments.all("versus"),
      .worth = options.flag("worth"),
      .bestOrder = options.flag("best-order"),
      .method = readMethod(options),
      .simulation = {.trials = readQuantity(options.text("trials")).value_or(0),
                     .seed = readSeed(options),
                     .threads = options.given("threads")
                                    ? static_cast<unsigned>(options.number("threads"))
                                    : coreCount()},
      .precision =
          options.given("precision") ? std::optional(options.decimal("precision")) : std::nullopt,
      .measures = arguments.all("measure"),
      .statistics = arguments.all("stat"),
      .medium = medium,
      .table = options.given("table") ? std::optional(options.choice<TableKind>("table"))
                                      : std::nullopt};
  if (command.model == nullptr) {
    request.files = arguments.operands;
    return request;
  }
  const Model& model = *command.model;
  request.model = command.name;
  for (const std::string& link : arguments.all("link")) request.link = link;
  for (const Input& input : model.inputs) {
    for (const std::string& text : arguments.all(input.name))
      request.inputs.emplace_back(input.name, text);
  }
  if (arguments.operands.empty()) return request;
  if (!arguments.all(model.positional).empty())
    throw InputError("{} is given twice; give it once", model.positional);
  request.inputs.emplace_back(model.positional, joined(arguments.operands, " "));
  return request;
}

/// A command's options and files. It keeps the files that are written apart from all others.
class Invocation {
 public:
  Invocation(const Command& command, const Arguments& arguments)
      : options(readOptions(command, arguments)),
        format(readFormat(options)),
        request(readRequest(command, arguments, options, format.medium)) {
    // NOLINTNEXTLINE(concurrency-mt-unsafe): no other thread has started.
    if (const char* cards = std::getenv("ODDSMITH_CARDS"))
      workspace.files.environment["ODDSMITH_CARDS"] = cards;
  }

  /// Opens the file that an option names, before the work, so that a missing folder shows at once.
  Output& open(const std::string& option) {
    const fs::path path = options.text(option);
    if (!path.empty() && path != "-") {
      written_.emplace(option, path);
      for (const auto& other : written_) requireUnharmed(other.second, other.first);
      if (const auto held = files::whatItHolds(path, startOfReplaced(path));
          !held.empty() && option != "baseline")
        throw InputError("--{} {} would overwrite {}; name another file", option, path.string(),
                         held);
    }
    return outputs_.emplace_back(path);
  }

  void write(Output& out, const Document& document) const {
    Style style = styleFor(out);
    style.decimalComma = options.flag("decimal-comma");
    format.write(out.sink(), document, style);
  }

  /// No file is replaced until everything that could fail has been written.
  void commit() {
    for (Output& out : outputs_) out.flush();
    JobControl{&stopRequest()}.throwIfStopped();
    for (Output& out : outputs_) out.commit();
  }

  const Inputs options;
  const Format& format;
  const Request request;
  Workspace workspace{builtInModels(), Files([this](const fs::path& path) {
                        requireUnharmed(path);
                        return readFile(path);
                      })};

 private:
  void requireUnharmed(const fs::path& path, const std::string& ownOption = "") const {
    for (const auto& [option, target] : written_) {
      if (option != ownOption && wouldReplace(target, path))
        throw InputError("--{} {} would overwrite a file that this command also uses; name another",
                         option, target.string());
    }
  }

  std::map<std::string, fs::path> written_;  ///< By option.
  std::list<Output> outputs_;
};

CheckOptions readCheckOptions(Invocation& call, const Arguments& arguments) {
  const Inputs& options = call.options;
  CheckOptions result{.tolerance = options.decimal("tolerance"), .update = options.flag("update")};
  const fs::path path = options.text("baseline");
  if (path.empty()) {
    if (!arguments.all("baseline").empty())
      throw InputError(
          "--baseline is empty; name the file, or leave the option out to check without one");
    if (result.update || options.given("tolerance"))
      throw InputError("--update and --tolerance need --baseline FILE");
    return result;
  }
  std::error_code error;
  const bool exists = fs::exists(path, error) || error;
  if (!exists && !result.update)
    throw FileError("there is no baseline {}; --update records one", path.string());
  result.baseline = exists ? Baseline::load(call.workspace, path) : Baseline();
  return result;
}

}  // namespace

Exit report(const Command& command, const Arguments& arguments) {
  Invocation call(command, arguments);
  Output& out = call.open("output");
  const Study study = run(call.request, call.workspace, ProgressBar().control());
  for (const std::string& note : study.notes()) tell("note", note);
  for (const std::string& caveat : study.layout == Layout::Matrix ? caveatsOn(study) : Strings())
    tell("note", caveat);

  if (study.interrupted) {
    // A partial result must not replace a file, so it goes to standard output.
    Output screen;
    call.write(screen, documentOf(study));
    screen.commit();
    const std::string_view file = call.options.text("output");
    tell("note", fmt::format("interrupted; this reports the {} done so far{}",
                             study.purpose == Study::Purpose::Single ? "trials" : "scenarios",
                             file.empty() ? "" : fmt::format(", and {} is left as it was", file)));
    return Exit::Interrupted;
  }
  call.write(out, documentOf(study));
  call.commit();
  study.throwIfAnyRefused();
  return Exit::Done;
}

Exit reportCheck(const Command& command, const Arguments& arguments) {
  Invocation call(command, arguments);
  Output& out = call.open("output");
  Output* junit = call.options.given("junit") ? &call.open("junit") : nullptr;
  const CheckOptions options = readCheckOptions(call, arguments);
  Output* baseline = options.update ? &call.open("baseline") : nullptr;

  const Check result = check(call.request, options, call.workspace, ProgressBar().control());
  for (const std::string& note : result.notes) tell("note", note);
  if (baseline != nullptr) baseline->write(result.current.text());
  if (junit != nullptr) writeJunit(junit->sink(), result);
  call.write(out, documentOf(result));
  call.commit();
  return result.passed() ? Exit::Done : Exit::CheckFailed;
}

}  // namespace oddsmith::cli
