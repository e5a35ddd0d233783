#include "invocation.hpp"

#include <random>

#include "oddsmith/games/catalog.hpp"
#include "oddsmith/platform/parallel.hpp"
#include "oddsmith/platform/process.hpp"
#include "oddsmith/report/content/content.hpp"
#include "oddsmith/scenarios/files/draft.hpp"
#include "oddsmith/scenarios/files/workbook.hpp"
#include "oddsmith/support/numbers.hpp"

namespace oddsmith::cli {
namespace {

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

/// Programs go by a file's ending, so a format is never written under that of another. Plain text's
/// endings, and those that nothing is known to use, suit any format.
void requireFittingEnding(const std::string& option, const std::filesystem::path& path,
                          const std::string& format) {
  static const Strings foreign = split(
      ".xlsm .xlsb .xltx .xls .ods .fods .numbers .tsv .doc .docx .odt .rtf .pptx .pdf .png "
      ".jpg "
      ".jpeg .gif .webp .zip .gz .xml .yaml .yml .toml .odds .parquet .sqlite .db",
      " ");
  const std::string ending = lowerCase(path.extension().string());
  const Format* own = Format::ofFile(path);
  if (own != nullptr ? own == &Format::all().front() || own->name == format
                     : !contains(foreign, ending) || ending == '.' + format)
    return;
  throw InputError("--{} {}: the ending {} is another format's, and this would be {}{}", option,
                   path.string(), ending, format,
                   format == "text" ? "; for a spreadsheet, end the name in .csv" : "");
}

const Format& readFormat(const Inputs& options) {
  if (options.given("format")) return Format::named(options.text("format"));
  const Format* format = Format::ofFile(options.text("output"));
  return format != nullptr ? *format : Format::all().front();
}

Request readRequest(const Command& command, const Arguments& arguments, const Inputs& options,
                    Medium medium) {
  Request request{
      .sets = arguments.all("set"),
      .only = arguments.all("only"),
      .sheets = {.rosters = arguments.all("roster"),
                 .columns = {arguments.all("column"), arguments.all("ignore")},
                 .each = arguments.all("each"),
                 .best = std::string(options.text("best")),
                 .fair = std::string(options.text("fair")),
                 .observed = std::string(options.text("observed"))},
      .falseAlarm = options.given("false-alarm") ? std::optional(options.decimal("false-alarm"))
                                                 : std::nullopt,
      .vary = arguments.all("vary"),
      .versus = arguments.all("versus"),
      .worth = options.flag("worth"),
      .bestOrder = options.flag("best-order"),
      .find = std::string(options.text("find")),
      .until = std::string(options.text("until")),
      .strategy = options.flag("strategy"),
      .at = arguments.all("at").empty() ? std::nullopt : std::optional(arguments.all("at").back()),
      .method = readMethod(options),
      .simulation = {.trials = readQuantity(options.text("trials")).value_or(0),
                     .seed = readSeed(options),
                     .followsCost = !options.given("trials"),
                     .threads = options.given("threads")
                                    ? static_cast<unsigned>(options.number("threads"))
                                    : coreCount()},
      .precision =
          options.given("precision") ? std::optional(options.decimal("precision")) : std::nullopt,
      .measures = arguments.all("measure"),
      .statistics = arguments.all("stat"),
      .joint = arguments.all("joint"),
      .medium = medium,
      .sort = options.flag("sort"),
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
    for (const std::string& text : arguments.inputs.at(input.name))
      request.inputs.emplace_back(input.name, text);
  }
  const Strings operands = model.positional.size() == 1 && !arguments.operands.empty()
                               ? Strings{joined(arguments.operands, " ")}
                               : arguments.operands;
  if (operands.size() > model.positional.size())
    throw InputError("{} belongs to no option; put a value with spaces in quotes",
                     inQuotes(operands[model.positional.size()]));
  for (std::size_t i = 0; i < operands.size(); ++i) {
    if (!arguments.inputs.at(model.positional[i]).empty())
      throw InputError("{} is given twice; give it once", model.positional[i]);
    request.inputs.emplace_back(model.positional[i], operands[i]);
  }
  return request;
}

}  // namespace

Invocation::Invocation(const Command& command, const Arguments& arguments)
    : options(readOptions(command, arguments)),
      format(readFormat(options)),
      request(readRequest(command, arguments, options, format.medium)),
      workspace{builtInModels(), Files(
                                     [this](const std::filesystem::path& path) {
                                       requireUnharmed(path);
                                       return readFile(path);
                                     },
                                     linksFollowed)} {
  workspace.files.environment["ODDSMITH_CARDS"] = environmentVariable("ODDSMITH_CARDS");
  if (options.given("title") && format.medium != Medium::Page && format.medium != Medium::Picture)
    throw withHint("only an HTML or SVG report has a title", {"leave out ", "title"});
}

Output& Invocation::open(const std::string& option) {
  const std::filesystem::path path = options.text(option);
  if (!path.empty() && path != "-") {
    written_.emplace(option, path);
    for (const auto& other : written_) requireUnharmed(other.second, other.first);
    const std::string start = startOfReplaced(path);
    const bool isOldReport = files::startsAsWorkbook(start) && files::isOwnWorkbook(readFile(path));
    if (const auto held = files::whatItHolds(path, start, builtInModels());
        !held.empty() && option != "baseline" && !isOldReport)
      throw InputError("--{} {} would overwrite {}; name another file", option, path.string(),
                       held);
    requireFittingEnding(option, path,
                         option == "junit"      ? "xml"
                         : option == "baseline" ? "json"
                                                : format.name);
    if (option == "output" && !options.given("format") && Format::ofFile(path) == nullptr)
      tell("note", fmt::format("{} gets plain text; for a spreadsheet, end its name in .csv",
                               path.string()));
  }
  Output& out = outputs_.emplace_back(path);
  if (option == "output" && format.medium == Medium::Workbook && out.isTerminal())
    throw InputError("a workbook is not text; write it to a file with -o NAME.xlsx");
  return out;
}

void Invocation::write(Output& out, Document document) const {
  document.asked = questionIn(request);
  if (options.given("title")) document.entitle(std::string(options.text("title")));
  Style style = styleFor(out);
  style.decimalComma = options.flag("decimal-comma");
  format.write(out.sink(), document, style);
}

void Invocation::commit() {
  for (Output& out : outputs_) out.flush();
  JobControl{&stopRequest()}.throwIfStopped();
  for (Output& out : outputs_) out.commit();
}

void Invocation::requireUnharmed(const std::filesystem::path& path,
                                 const std::string& ownOption) const {
  for (const auto& [option, target] : written_) {
    if (option != ownOption && wouldReplace(target, path))
      throw InputError("--{} {} would overwrite a file that this command also uses; name another",
                       option, target.string());
  }
}

}  // namespace oddsmith::cli
