#include <cctype>

#include "terminal.hpp"

namespace oddsmith::cli {
namespace {

/// The options of `run` are those of every model, and these.
const Strings fileOptionNames{"set", "only", "ignore"};

InputTable sharedOptions() { return without(findCommand("run").options, fileOptionNames); }

/// A model's inputs or a command's options, then the members of each group.
InputTable ownOptions(const Command& command) {
  InputTable table = command.model != nullptr ? command.model->inputs
                     : command.name == "run"  ? only(command.options, fileOptionNames)
                                              : command.options;
  for (const Input& option : command.options) {
    if (command.model != nullptr && findInput(sharedOptions(), option.name) == nullptr)
      table.push_back(option);
  }
  return table;
}

// --- The manual page ---

std::string roff(std::string_view text) {
  return "\\&" + replaced(replaced(replaced(replaced(text, "\\", "\\e"), "-", "\\-"), "'", "\\(aq"),
                          "^", "\\(ha");
}

std::string manOptions(const InputTable& table) {
  std::string text;
  for (const Input& input : table) {
    text += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n", roff(optionNames(input, ", ")),
                        roff(input.type.placeholder), roff(helpOf(input)));
  }
  return text;
}

std::string manPage() {
  std::string page = ".TH ODDSMITH 1 " ODDSMITH_DATE " \"oddsmith " ODDSMITH_VERSION
                     R"(" "User Commands"
.nh
.ad l
.SH NAME
oddsmith \- the odds of combat dice, simulated or exact
.SH SYNOPSIS
.B oddsmith
.I COMMAND
.RI [ OPTIONS ]
.SH DESCRIPTION
Each model is a command that answers a question about one game.
Letter case does not matter in names and values.
Results go to standard output; notes, errors and progress to standard error.
A file that ends in .odds is a model too: your own game.
.SH OPTIONS
.TP
\fB\-h\fR, \fB\-\-help\fR
List the commands, or after a command its options.
.TP
.B \-\-version
Print the version.
.SH OPTIONS OF EVERY MODEL AND OF RUN
)" + manOptions(sharedOptions()) +
                     ".SH COMMANDS\n";
  for (const Command& command : commands()) {
    page += fmt::format(".SS \"{}\"\n{}.\n{}", roff(trimmed(command.name + ' ' + command.operand)),
                        roff(command.summary), manOptions(ownOptions(command)));
    if (command.model != nullptr)
      page += fmt::format(".PP\n{}\n", roff(fmt::format("Measures: {}. Headline: {}.",
                                                        joined(command.model->measureNames(), ", "),
                                                        command.model->headline.name)));
    for (const std::string& example : command.examples)
      page += fmt::format(".PP\n\\fB{}\\fR\n", roff("oddsmith " + command.name + ' ' + example));
  }
  return page + R"(.SH EXIT STATUS
0 done; 1 a check failed, or a log does not agree with the odds;
2 bad input or a stated limit; 3 a file could not be read or written;
70 a fault in oddsmith; after Ctrl\-C or SIGTERM it ends by that signal.
.SH ENVIRONMENT
.TP
.B NO_COLOR
If set and not empty, there is no colour.
.TP
.B ODDSMITH_CARDS
The card file for Legion units by name.
.SH FILES
The full manual and the examples are in
.I share/doc/oddsmith
under the installation prefix.
)";
}

// --- The manual's reference ---

std::string cellText(std::string_view text) {
  return replaced(replaced(text, "|", "\\|"), "*", "\\*");
}

std::string markdownOptions(const InputTable& table) {
  if (table.empty()) return "";
  std::string text = "\n| Name | Takes | Default | Meaning |\n|---|---|---|---|\n";
  for (const Input& input : table) {
    const std::string takes = input.type.shape == InputType::Shape::Flag ? "flag"
                              : input.type.allowed.empty()               ? input.type.placeholder
                                                                         : input.type.allowed;
    text +=
        fmt::format("| `{}` | {} | {} | {} |\n", input.name, cellText(takes),
                    input.defaultValue == "false" ? "" : input.defaultValue, cellText(input.help));
  }
  for (const Input& input : table) {
    if (input.type.members)
      text += fmt::format("\nIn `{}`:\n{}", input.name, markdownOptions(*input.type.members));
  }
  return text;
}

std::string referencePage() {
  std::string page =
      "# Reference\n\n<!-- Written by scripts/regenerate from the tables of inputs. -->\n\n"
      "Each input has the same name as an option (`--aim 2`), a TOML key and a CSV column.\n\n"
      "## Options of every model and of `run`\n" +
      markdownOptions(sharedOptions());
  for (const Command& command : commands()) {
    page += fmt::format("\n## `{}`\n\n{}{}.\n{}", trimmed(command.name + ' ' + command.operand),
                        static_cast<char>(std::toupper(command.summary.front())),
                        command.summary.substr(1), markdownOptions(ownOptions(command)));
    if (command.model == nullptr) continue;
    page += "\n| Measure | Meaning |\n|---|---|\n";
    for (const MeasureSpec& measure : command.model->measures) {
      if (measure.isInHelp) page += fmt::format("| `{}` | {} |\n", measure.name, measure.help);
    }
    page += fmt::format("\nThe headline is `{}`.\n", command.model->headline.name);
  }
  return page;
}

}  // namespace

Exit manual(const Command& command, const Arguments& arguments) {
  return print(chosenOperand(command, arguments) == "man" ? manPage() : referencePage());
}

}  // namespace oddsmith::cli
