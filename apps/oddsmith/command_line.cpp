#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>

#include "oddsmith/games/catalog.hpp"
#include "oddsmith/language/game_model.hpp"
#include "oddsmith/platform/disk.hpp"
#include "terminal.hpp"

namespace oddsmith::cli {
namespace {

std::string exampleText(const Command& command, const std::string& example) {
  std::string text = "  oddsmith " + command.name;
  std::size_t lineStart = 0;
  for (const std::string& option : split(replaced(example, " --", "\n--"), "\n")) {
    if (text.size() - lineStart + option.size() + 3 > pageWidth) {
      lineStart = text.size() + 3;
      text += " \\\n     ";
    }
    text += ' ' + option;
  }
  return text;
}

std::string footerOf(const Command& command) {
  std::string footer;
  if (command.model != nullptr) {
    Grid measures{.indent = 2};
    for (const MeasureSpec& measure : command.model->measures) {
      if (measure.isInHelp)
        measures.rows.push_back(
            {measure.name, measure.help.empty() ? listed(measure.outcomes, "or") : measure.help});
    }
    footer += fmt::format("Measures (the headline is {}):\n{}\n", command.model->headline.name,
                          measures.text());
    Grid figures{.indent = 2};
    for (const Statistic& figure : command.model->figures) {
      if (!figure.isNamed) figures.rows.push_back({figure.name, figure.help});
    }
    if (!figures.rows.empty()) footer += fmt::format("Figures:\n{}\n", figures.text());
  }
  footer += "Examples:";
  for (const std::string& example : command.examples)
    footer += '\n' + exampleText(command, example);
  return footer;
}

/// CLI11's help, wrapped to the page.
class PageFormatter : public CLI::Formatter {
 public:
  explicit PageFormatter(const Command& chosen) : chosen_(&chosen) {}

  std::string make_help(const CLI::App* app, std::string /*name*/,
                        CLI::AppFormatMode mode) const override {
    if (app->get_parent() != nullptr) {
      const Command& command = *chosen_;
      return fmt::format("oddsmith {0}: {1}\n\nUsage: oddsmith {0} {2}\n{3}\n{4}\n", command.name,
                         command.summary, trimmed("[OPTIONS] " + command.operand),
                         make_groups(app, mode), footerOf(command));
    }
    const Command& first = commands().front();
    return fmt::format(
        "{}\n\nUsage: oddsmith COMMAND [OPTIONS]\n{}{}\nExample:\n{}\n\n'oddsmith COMMAND --help' "
        "lists a command's options.\n",
        app->get_description(), make_groups(app, mode), make_subcommands(app, mode),
        exampleText(first, first.examples.front()));
  }

  std::string make_option(const CLI::Option* option, bool /*isPositional*/) const override {
    std::string name = "--" + option->get_lnames().front();
    if (!option->get_snames().empty())
      name = fmt::format("-{}, {}", option->get_snames().front(), name);
    return entry(name + ' ' + option->get_option_text(), option->get_description());
  }

  std::string make_subcommand(const CLI::App* command) const override {
    return entry(command->get_name(), command->get_description());
  }

 private:
  static std::string entry(const std::string& name, const std::string& help) {
    constexpr std::size_t column = 31;
    const std::string margin = '\n' + std::string(column, ' ');
    const std::string head = "  " + std::string(trimmed(name));
    return (head.size() < column - 1 ? fmt::format("{:<{}}", head, column) : head + margin) +
           joined(wrapped(help, pageWidth - column), margin) + '\n';
  }

  const Command* chosen_;
};

/// Values stay text for the table of inputs to read: CLI11 takes -1 as 2^64-1, and 010 as 8.
void addOption(CLI::App& app, const Input& input, Strings& values) {
  const bool isFlag = input.type.shape == InputType::Shape::Flag;
  CLI::Option* option = isFlag ? app.add_flag(optionNames(input, ","))
                               : app.add_option(optionNames(input, ","), CLI::callback_t());
  if (input.type.shape == InputType::Shape::Names) option->expected(0, 1)->default_str("true");
  option->description(helpOf(input))->group(input.section)->option_text(input.type.placeholder);
  option->multi_option_policy(input.type.isRepeatable ? CLI::MultiOptionPolicy::TakeAll
                                                      : CLI::MultiOptionPolicy::Throw);
  option->each([&values, name = input.name](const std::string& value) {
    if (value.starts_with("--") && !isDash(value))
      throw InputError("--{} needs a value before {}", name, value);
    values.push_back(value);
  });
}

/// Option names may be typed in any case. CLI11 would take `--aim=` to want the next word.
Strings spelledPlainly(const Strings& words, const InputTable& table) {
  Strings plain;
  for (const std::string& word : words) {
    if (word == "--") continue;  // It would hand the rest back to the main command.
    if (!word.starts_with("--")) {
      plain.push_back(word);
      continue;
    }
    const std::size_t equals = std::min(word.find('='), word.size());
    const std::string name = normalName(word.substr(0, equals));
    if (equals + 1 != word.size()) {
      plain.push_back(name + word.substr(equals));
    } else if (const Input* input = findInput(table, name.substr(2));
               input != nullptr && input->type.shape == InputType::Shape::Path) {
      plain.insert(plain.end(), {name, ""});
    }
  }
  return plain;
}

/// The shell knows no curly quotes, and an option starts with no long dash.
void requirePlainPunctuation(const Strings& words) {
  std::error_code ignored;
  for (const std::string& word : words) {
    const std::size_t letter = static_cast<std::size_t>(
        std::ranges::find_if(word, [](char c) { return isLetter(c) || isDigit(c); }) -
        word.begin());
    const std::string fault = typographyIn(word.substr(0, letter));
    if (!fault.empty() && letter < word.size() && !std::filesystem::exists(word, ignored))
      throw InputError("in {}, {}", inQuotes(word), fault);
  }
}

/// What is no option. Dice such as -d4 look like one, so CLI11 leaves these to the program.
Strings operandsOf(const CLI::App& app, const Command& command) {
  Strings operands = app.remaining();
  for (const std::string& word : operands) {
    if (word.starts_with("--")) {
      const std::string name = word.substr(2, word.find('=') - 2);
      const auto nearest = nearestName(name, namesOf(command.allOptions()));
      throw InputError(
          "{} has no option --{}; {}", command.name, name,
          adviceOn(command.allOptions(), name)
              .value_or(nearest ? fmt::format("did you mean --{}?", *nearest)
                                : fmt::format("'oddsmith {} --help' lists them", command.name)));
    }
    if (command.operand.empty()) {
      throw InputError(
          "{} belongs to no option; put a value with spaces in quotes, and give a flag its value "
          "as --flag=false",
          inQuotes(word));
    }
  }
  return operands;
}

/// CLI11 has found too many values or too few, and this says so in the program's own words.
std::string mismatchIn(const CLI::App& app, const Command& command, const std::string& lastWord) {
  for (const Input& input : command.allOptions()) {
    const std::size_t times = app.count("--" + input.name);
    if (times > 1 && !input.type.isRepeatable)
      return fmt::format("--{} is given {} times; give it once", input.name, times);
  }
  return lastWord + " needs a value";
}

}  // namespace

Exit runCommandLine(Strings words) {
  const std::string gameCommand = "GAME.odds";
  Command command = commands().front();
  CLI::App app("oddsmith: the odds of combat dice, simulated or exact");
  app.formatter(std::make_shared<PageFormatter>(command))->require_subcommand(0, 1);
  app.set_help_flag("-h,--help", "print this help")->group("Help");
  app.set_version_flag("--version", "oddsmith " ODDSMITH_VERSION, "print the version")
      ->group("Help");
  for (const Command& each : commands())
    app.add_subcommand(each.name, each.summary)
        ->group(each.model != nullptr ? "Models" : "Commands")
        ->allow_extras();
  app.add_subcommand(gameCommand, "your own game, from a file of its rules")
      ->group("Models")
      ->allow_extras();
  if (words.empty()) throw InputError("name a model or a command\n\n{}", trimmed(app.help()));

  requirePlainPunctuation(words);
  if (const std::string first = normalName(words.front());
      first == "help" || first == "--help" || first == "-h")
    words = words.size() == 1 ? Strings{"--help"} : Strings{words[1], "--help"};
  std::optional<Model> game;
  if (Catalog::isGameFile(words.front())) {
    Files files(readFile, linksFollowed);
    command = commandFor(game.emplace(language::gameModel(words.front(), files, builtInModels())));
    command.name = std::exchange(words.front(), gameCommand);
  } else {
    words.front() = normalName(words.front());
    const bool isOwn = words.front() == "--help" || words.front() == "--version";
    if (!isOwn && words.front().starts_with('-'))
      throw InputError("name a model or a command before {}; --help lists them",
                       inQuotes(words.front()));
    if (!isOwn) command = findCommand(words.front());
  }
  CLI::App& chosen = *app.get_subcommand(game ? gameCommand : command.name);
  const InputTable table = command.allOptions();
  Arguments arguments;
  chosen.set_help_flag();  // It comes last, and gives way to a game's input of its name.
  for (const Input& input : table) {
    const bool isOption = findInput(command.options, input.name) != nullptr;
    addOption(chosen, input,
              isOption ? arguments.options[usualName(input)] : arguments.inputs[input.name]);
  }
  chosen.set_help_flag(findInput(table, "help") == nullptr ? "-h,--help" : "-h", "print this help")
      ->group("Help");
  try {
    const Strings plain = spelledPlainly(words, table);
    app.parse(Strings(plain.rbegin(), plain.rend()));
  } catch (const CLI::CallForHelp&) {
    return print(app.help());
  } catch (const CLI::CallForVersion& version) {
    return print(version.what() + std::string("\n"));
  } catch (const CLI::ArgumentMismatch&) {
    throw InputError("{}", mismatchIn(chosen, command, words.back()));
  } catch (const CLI::ParseError& error) {
    throw InputError("{}", error.what());
  }
  arguments.operands = operandsOf(chosen, command);
  return command.run(command, arguments);
}

}  // namespace oddsmith::cli
