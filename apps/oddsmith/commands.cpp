#include "commands.hpp"

#include <algorithm>

#include "oddsmith/games/catalog.hpp"
#include "oddsmith/model/assignment.hpp"
#include "oddsmith/model/input_types.hpp"
#include "oddsmith/platform/parallel.hpp"
#include "oddsmith/report/report.hpp"
#include "oddsmith/scenarios/variants.hpp"
#include "oddsmith/support/numbers.hpp"

namespace oddsmith::cli {
namespace {

InputType quantity(std::string allowed, std::uint64_t least, std::uint64_t most) {
  return {.placeholder = "N", .allowed = std::move(allowed), .read = [=](std::string_view text) {
            const auto number = readQuantity(text);
            return number && least <= *number && *number <= most
                       ? std::optional(std::to_string(*number))
                       : std::nullopt;
          }};
}

InputType share(double least, double most) {
  return {.placeholder = "X",
          .allowed = fmt::format("a number from {} to {}, such as 0.001 or 0.1%", least, most),
          .read = [=](std::string_view text) {
            const auto number = readShare(text);
            return number && least <= *number && *number <= most
                       ? std::optional(fmt::format("{}", *number))
                       : std::nullopt;
          }};
}

InputType anyText(std::string placeholder, Strings choices = {}) {
  return {.placeholder = std::move(placeholder),
          .choices = std::move(choices),
          .read = [](std::string_view text) { return std::string(text); }};
}

InputType repeatable(InputType type) {
  type.isRepeatable = true;
  return type;
}

InputTable methodOptions() {
  return {
      {"trials",
       quantity("a whole number from 1 to 1e12, such as 500k, 2e9 or 10_000", 1,
                Simulation::maxTrials),
       "10000000",
       "trials to simulate, such as 500k, 2e9 or 10_000; without it, slow trials are fewer"},
      {"precision", share(1e-6, 0.5), "",
       "in place of --trials: simulate until every probability is within +-X"},
      {"seed",
       types::orWords(quantity("a whole number from 0 to 2^64-1", 0, UINT64_MAX), {"random"}), "1",
       "random seed; the same seed gives the same results; 'random' picks one and prints it"},
      {"threads", types::integer(1, maxThreads), "",
       "threads to use, one for each core by default; results are the same with any number"},
      {"exact", types::flag(), "false", "calculate the exact odds instead of simulating"},
      {"explain", types::flag(), "false", "show one trial step by step; --seed chooses which"},
  };
}

InputTable reportOptions(const Strings& measures) {
  return {
      {"measure", repeatable(anyText("NAME", measures)), "", "report only these measures"},
      {"stat", repeatable(anyText("STATISTIC")), "",
       "a statistic to report: mean(x), sd(x), median(x), p90(x), P(x>=3) or "
       "mean(x - y given z>0); the first one replaces the model's main statistic"},
      {"joint", repeatable(anyText("NAMES", measures)), "",
       "show how these measures fall together, as in wounds,blocks"},
      {"format", types::choice(Format::names()), "",
       "the report's format; by default it follows the extension of --output, or is text"},
      {"output", types::path(), "",
       "write the report to this file; after an error, the file is left as it was"},
      {"table", types::choice(tableNames), "", "which table csv and markdown show"},
      types::flagInput("sort", "put the rows and columns in order of their figure"),
      {"title", anyText("TEXT"), "", "the title of an HTML or SVG report"},
      {"decimal-comma", types::flag(), "false", "CSV with semicolons and decimal commas"},
  };
}

InputTable whatIfOptions() {
  return {
      {"vary", repeatable(anyText("KEY=VALUES")), "",
       "try every combination: aim=0..3, evade=0..50:10, cover=none,light"},
      {"versus", repeatable(anyText("GROUP")), "",
       "compare with the same scenario after these changes: 'aim=2 blast'; in d20, 'defenses' sets "
       "block, dodge and parry side by side"},
      {"worth", types::flag(), "false",
       "rank the inputs by how much one more or one less changes the result"},
      {"find", anyText("KEY[=LOW..HIGH]"), "",
       "find the value of this input that meets --until, or that gives the result of --versus"},
      {"until", anyText("EXPECTATION"), "",
       "the target of --find: 'P(winner=a)=50%', 'mean(damage) <= versus'"},
      {"strategy", types::flag(), "false",
       "show the best play of a game with choices, as rules to follow"},
      {"at", anyText("GROUP"), "",
       "rate each option in one situation: 'hand=\"6 6 3 2 1\" throw=1'"},
  };
}

InputTable sheetOptions() {
  return {
      {"roster", repeatable(types::path()), "",
       "a CSV or .xlsx sheet with a unit in each row, whose names then stand for their inputs; "
       "FILE.xlsx#SHEET names a sheet"},
      {"each", repeatable(anyText("PLACES")), "",
       "play every row of the roster in these places: attacker,target"},
      {"best", anyText("KEY=VALUES"), "",
       "try these values, and show the one with the highest figure: slot=1..2, or 'lowest "
       "range=1..3'"},
      {"fair", anyText("COLUMN"), "",
       "work out each unit's fair cost, from this column of costs and the share that --stat names"},
      {"observed", types::path(), "", "test a real game's log, in CSV or .xlsx, against the odds"},
      {"false-alarm", share(1e-12, 0.5), "0.001",
       "the chance at most that --observed fails a log that follows the odds"},
      {"column", repeatable(anyText("COLUMN=KEY")), "",
       "read this column of a roster or a log as that input or measure"},
      {"ignore", repeatable(anyText("COLUMNS")), "", "ignore these columns of a sheet"},
      {"only", repeatable(anyText("NAME")), "",
       "take only the scenarios or the rows of these names; * and ? are wildcards"},
  };
}

InputTable questionOptions(const Strings& measures, bool hasOrder) {
  InputTable whatIf = whatIfOptions();
  if (hasOrder)
    whatIf.push_back(types::flagInput(
        "best-order", fmt::format("rank the orders of up to {} shots", maxOrdered)));
  return sections({{"What if", whatIf},
                   {"Sheets", sheetOptions()},
                   {"Method", methodOptions()},
                   {"Report", reportOptions(measures)}});
}

InputTable fileOptions() {
  return sections({{"Files",
                    {{"set", repeatable(anyText("KEY=VALUE")), "",
                      "override the model, or an input in every scenario that has it"}}}});
}

Command runCommand() {
  return {.name = "run",
          .summary = "answer every scenario in TOML, CSV or .xlsx files",
          .options = fileOptions() + questionOptions({}, true),
          .operand = "FILE...",
          .examples = {"examples/legion.toml --exact",
                       "examples/units.csv --set cover=heavy -o odds.csv"},
          .run = report};
}

Command checkCommand() {
  const InputTable own{
      {"baseline", types::path(), "",
       "also compare every distribution with those saved in this file"},
      {"update", types::flag(), "false", "save the current distributions in the baseline file"},
      {"tolerance", share(0, 1), "1e-9", "how far a probability may move from the baseline"},
      {"junit", types::path(), "", "also write the results to this file as JUnit XML"},
  };
  return {
      .name = "check",
      .summary = "test scenarios against expectations and a baseline",
      .options =
          fileOptions() +
          sections({{"Check", own},
                    {"Sheets", only(sheetOptions(), {"roster", "observed", "false-alarm", "column",
                                                     "ignore", "only"})},
                    {"Method", only(methodOptions(), {"trials", "seed", "threads"})},
                    {"Report", only(reportOptions({}), {"format", "output", "decimal-comma"})}}),
      .operand = "FILE...",
      .examples = {"examples/balance.toml",
                   "examples/balance.toml --baseline examples/balance.lock.json"},
      .run = reportCheck};
}

Command diffCommand() {
  return {.name = "diff",
          .summary = "show the edits and changed results between two files",
          .options = only(checkCommand().options,
                          {"set", "roster", "column", "ignore", "tolerance", "trials", "seed",
                           "threads", "format", "output", "decimal-comma"}),
          .operand = "OLD NEW",
          .examples = {"examples/balance.lock.json examples/balance.toml --set aim=2"},
          .run = reportDiff};
}

Command cardsCommand() {
  const InputTable own{
      {"cards", repeatable(types::path()), "",
       "a card file, after the one in ODDSMITH_CARDS; later ones win"},
      types::flagInput("lint", "name what is wrong with the card files, or with the files given")};
  return {.name = "cards",
          .summary = "find Legion cards by some words, or show an army list",
          .options =
              sections({{"Cards", own}, {"Report", only(reportOptions({}), {"format", "output"})}}),
          .operand = "[WORDS...]",
          .examples = {"--cards examples/cards.toml stormtroopers",
                       "--cards examples/cards.toml examples/lists/empire.txt",
                       "--lint examples/cards.toml"},
          .run = reportCards};
}

InputTable linkOptions(const Model& model) {
  if (model.readLink == nullptr) return {};
  return sections({{"Link",
                    {{"link", anyText("URL"), "",
                      "start from a Legion Roller link; other options override it"}}}});
}

}  // namespace

Command commandFor(const Model& model) {
  Strings operands;
  for (const std::string& name : model.positional)
    operands.push_back(inputNamed(model.inputs, name).type.placeholder);
  InputTable options =
      linkOptions(model) + questionOptions(model.measureNames(), !model.sequence.empty());
  for (Input& option : options) {
    while (findInput(model.inputs, option.name) != nullptr) option.name.insert(0, optionPrefix);
  }
  return {.name = model.name,
          .summary = model.summary,
          .model = &model,
          .options = std::move(options),
          .operand = joined(operands, " "),
          .examples = examplesOf(model),
          .run = report};
}

Strings Arguments::all(std::string_view name) const {
  const auto found = options.find(name);
  return found == options.end() ? Strings() : found->second;
}

const std::vector<Command>& commands() {
  static const std::vector<Command> all = [] {
    std::vector<Command> list;
    for (const auto& model : builtInModels().models()) list.push_back(commandFor(*model));
    list.insert(list.end(), {runCommand(), checkCommand(), diffCommand(), cardsCommand()});
    list.push_back({.name = "completions",
                    .summary = "print the completions for a shell",
                    .operand = "bash|zsh|fish",
                    .examples = {"bash"},
                    .run = completions});
    list.push_back({.name = "manual",
                    .summary = "print the man page, or the reference in Markdown",
                    .operand = "man|markdown",
                    .examples = {"man | man -l -"},
                    .run = manual});
    return list;
  }();
  return all;
}

const Command& findCommand(std::string_view name) {
  Strings names;
  for (const Command& command : commands()) {
    if (command.name == name) return command;
    names.push_back(command.name);
  }
  if (name.find('.') != std::string_view::npos)
    throw InputError(
        "{} is no model or command; a game's file ends in .odds, and scenario files go after 'run'",
        inQuotes(name));
  throw InputError("unknown model or command {}; {}", inQuotes(name), suggestion(name, names));
}

std::string usualName(const Input& option) { return replaced(option.name, optionPrefix, ""); }

std::string optionNames(const Input& option, std::string_view separator) {
  const bool isOutput = usualName(option) == "output" && option.type.namesAFile();
  return (isOutput ? fmt::format("-o{}--", separator) : "--") + option.name;
}

std::string helpOf(const Input& option) {
  std::string help = option.help;
  const std::string_view defaultValue = option.defaultOrEmpty();
  if (option.isRequired()) help += " (required)";
  if (!defaultValue.empty() && defaultValue != "0" && defaultValue != "false")
    help += fmt::format(" (default {})", defaultValue);
  if (!option.type.members) return help;
  Strings keys;
  for (const Input& member : *option.type.members) {
    // A game's own fields are in no manual.
    const bool isOfGame = member.section == "Game" && !member.type.members;
    keys.push_back(
        isOfGame ? fmt::format("{} ({})", member.name,
                               fmt::format("{}{}default {}", member.help,
                                           member.help.empty() ? "" : "; ", member.defaultValue))
                 : member.name);
  }
  help += ". Keys: " + joined(keys, ", ");
  if (!option.type.defaultMembers.empty())
    help += ". By default: " + groupText(option.type.defaultMembers);
  return help;
}

std::string chosenOperand(const Command& command, const Arguments& arguments) {
  const auto chosen = types::choice(command.operandChoices()).read(joined(arguments.operands, " "));
  if (!chosen)
    throw InputError("{} takes one of {}", command.name, listed(command.operandChoices(), "or"));
  return *chosen;
}

Inputs readOptions(const Command& command, const Arguments& arguments) {
  static const InputTable everyOption =
      runCommand().options + checkCommand().options + cardsCommand().options;
  Settings settings;
  for (Input option : command.options) {
    option.name = usualName(option);
    for (const std::string& text : arguments.all(option.name))
      assign(settings, {option}, option.name, text);
  }
  return {everyOption, std::move(settings)};
}

}  // namespace oddsmith::cli
