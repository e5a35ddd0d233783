#pragma once

#include <map>
#include <string>
#include <vector>

#include "oddsmith/model/model.hpp"

namespace oddsmith::cli {

enum class Exit : std::uint8_t {
  Done = 0,
  CheckFailed = 1,
  BadInput = 2,
  FileFailed = 3,
  Fault = 70,
  Interrupted = 130,
};

/// What was typed after a command's name, still as text.
struct Arguments {
  std::map<std::string, Strings, std::less<>> options;  ///< Under their usual names.
  std::map<std::string, Strings> inputs;                ///< Of the command's model.
  Strings operands;

  /// Every value that an option was given, in order.
  Strings all(std::string_view name) const;
};

/// A subcommand. This one description drives its parsing, help, manual page and completions.
struct Command {
  std::string name;
  std::string summary;
  const Model* model = nullptr;  ///< If it asks a question of one.
  InputTable options;            ///< Besides the model's inputs.
  std::string operand;           ///< What follows the options, if anything: "FILE".
  Strings examples;
  Exit (*run)(const Command& command, const Arguments& arguments) = nullptr;

  /// The words of an `operand` such as "bash|zsh".
  Strings operandChoices() const {
    return operand.find('|') == std::string::npos ? Strings() : split(operand, "|");
  }

  /// The model's inputs, then the options.
  InputTable allOptions() const { return model == nullptr ? options : model->inputs + options; }
};

const std::vector<Command>& commands();

Command commandFor(const Model& model);
/// For its help: the arguments after the model's name.
Strings examplesOf(const Model& model);

/// Throws an `InputError` that offers the nearest name if there is no such command.
const Command& findCommand(std::string_view name);

/// How the command line spells a setting that the library names.
inline std::string asOption(const std::string& setting) { return "--" + setting; }

/// A game's input keeps its name, and an option of that name then has this in front of its own.
inline constexpr std::string_view optionPrefix = "oddsmith-";

/// Without that prefix.
std::string usualName(const Input& option);
std::string optionNames(const Input& option, std::string_view separator);
std::string helpOf(const Input& option);

/// The one operand of a command that offers a choice of them.
std::string chosenOperand(const Command& command, const Arguments& arguments);

/// The values of the command's own options, read and checked. Any others stand at their defaults.
Inputs readOptions(const Command& command, const Arguments& arguments);

/// `oddsmith MODEL` and `oddsmith run`
Exit report(const Command& command, const Arguments& arguments);

/// `oddsmith check`
Exit reportCheck(const Command& command, const Arguments& arguments);

/// `oddsmith diff`
Exit reportDiff(const Command& command, const Arguments& arguments);

/// `oddsmith cards`
Exit reportCards(const Command& command, const Arguments& arguments);

/// `oddsmith manual man|markdown`
Exit manual(const Command& command, const Arguments& arguments);

/// `oddsmith completions bash|zsh|fish`
Exit completions(const Command& command, const Arguments& arguments);

/// Reads the words after the program's name, and carries out the command that they give.
Exit runCommandLine(Strings words);

}  // namespace oddsmith::cli
