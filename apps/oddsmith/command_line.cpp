#include "command_line.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>

#include "oddsmith/report/layout.hpp"
#include "terminal.hpp"

namespace oddsmith::cli {
namespace {

/// CLI11's help, wrapped to the page.
class PageFormatter : public CLI::Formatter {
 public:
  std::string make_option(const CLI::Option* option, bool /*isPositional*/) const override {
    std::string name = "--" + option->get_lnames().front();
    if (!option->get_snames().empty())
      name = fmt::format("-{}, {}", option->get_snames().front(), name);
    return entry(name + ' ' + option->get_option_text(), option->get_description());
  }

  std::string make_subcommand(const CLI::App* command) const override {
    return entry(command->get_name(), command->get_description());
  }

  std::string make_usage(const CLI::App* /*app*/, std::string /*name*/) const override {
    return usage;
  }

  std::string usage;

 private:
  static std::string entry(const std::string& name, const std::string& help) {
    constexpr std::size_t column = 31;
    const std::string margin = '\n' + std::string(column, ' ');
    const std::string head = "  " + std::string(trimmed(name));
    return (head.size() < column - 1 ? fmt::format("{:<{}}", head, column) : head + margin) +
           joined(wrapped(help, pageWidth - column), margin) + '\n';
  }
};

void setUpHelp(CLI::App& app, const std::string& usage) {
  const auto formatter = std::make_shared<PageFormatter>();
  formatter->usage = "\nUsage: oddsmith " + usage + '\n';
  app.formatter(formatter);
  app.set_help_flag("-h,--help", "print this help")->group("Help");
}

/// From version 2.5 on, CLI11 would reflow a footer of its own.
std::string helpWith(const CLI::App& app, const std::string& footer) {
  return fmt::format("{}\n\n{}\n", trimmed(app.help()), footer);
}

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
    for (const MeasureSpec& measure : command.model->measures)
      measures.rows.push_back({measure.name, measure.help});
    footer += fmt::format("Measures (the headline is {}):\n{}\n", command.model->headline,
                          measures.text());
  }
  footer += "Examples:";
  for (const std::string& example : command.examples)
    footer += '\n' + exampleText(command, example);
  return footer;
}

/// Values stay text for the table of inputs to read: CLI11 takes -1 as 2^64-1, and 010 as 8.
void addOption(CLI::App& app, const Input& input) {
  const std::string names = optionNames(input, ",");
  const std::string help = helpOf(input);
  CLI::Option* option = nullptr;
  if (input.kind.shape == Kind::Shape::Flag) {
    option = app.add_flag(names, help);
  } else {
    option = app.add_option(names, CLI::callback_t(), help)->option_text(input.kind.placeholder);
    if (input.kind.shape == Kind::Shape::Names) option->expected(0, 1)->default_str("true");
  }
  option->group(input.section)->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
}

/// Option names may be typed in any case. CLI11 would take `--aim=` to want the next word.
Words spelledPlainly(const Words& words, const InputTable& table) {
  Words plain;
  for (const std::string& word : words) {
    if (!word.starts_with("--")) {
      plain.push_back(word);
      continue;
    }
    const std::size_t equals = std::min(word.find('='), word.size());
    const std::string name = normalName(word.substr(0, equals));
    if (equals + 1 != word.size()) {
      plain.push_back(name + word.substr(equals));
    } else if (const Input* input = findInput(table, name.substr(2));
               input != nullptr && input->kind.shape == Kind::Shape::Path) {
      plain.insert(plain.end(), {name, ""});
    }
  }
  return plain;
}

/// The shell knows no curly quotes, and an option starts with no long dash.
void requirePlainPunctuation(const Words& words) {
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

Arguments collect(const CLI::App& app, const Command& command, const InputTable& table) {
  Arguments arguments;
  for (const Input& input : table) {
    Words values = app.get_option("--" + input.name)->results();
    for (const std::string& value : values) {
      if (value.starts_with("--") && !isDash(value))
        throw InputError("--{} needs a value before {}", input.name, value);
    }
    if (values.size() > 1 && !isRepeatable(input))
      throw InputError("--{} is given {} times; give it once", input.name, values.size());
    if (input.kind.shape == Kind::Shape::Names && values == Words{""}) values = {"true"};
    if (!values.empty()) arguments.options[input.name] = std::move(values);
  }
  for (const std::string& word : app.remaining()) {
    if (word == "--") continue;
    if (word.starts_with("--")) {
      const std::string name = word.substr(2, word.find('=') - 2);
      const auto nearest = nearestName(name, namesOf(table));
      throw InputError(
          "{} has no option --{}; {}", command.name, name,
          adviceOn(table, name)
              .value_or(nearest ? fmt::format("did you mean --{}?", *nearest)
                                : fmt::format("'oddsmith {} --help' lists them", command.name)));
    }
    if (command.operand.empty()) {
      throw InputError(
          "{} belongs to no option; put a value with spaces in quotes, and give a flag its value "
          "as --flag=false",
          inQuotes(word));
    }
    arguments.operands.push_back(word);
  }
  return arguments;
}

Exit runCommand(const Command& command, const Words& words) {
  CLI::App app(fmt::format("oddsmith {}: {}", command.name, command.summary));
  app.allow_extras();
  const InputTable table = command.allOptions();
  for (const Input& input : table) addOption(app, input);
  setUpHelp(app,
            std::string(trimmed(fmt::format("{} [OPTIONS] {}", command.name, command.operand))));
  try {
    const Words plain = spelledPlainly(words, table);
    app.parse(Words(plain.rbegin(), plain.rend()));
  } catch (const CLI::CallForHelp&) {
    return print(helpWith(app, footerOf(command)));
  } catch (const CLI::ArgumentMismatch&) {
    throw InputError("{} needs a value", words.back());
  } catch (const CLI::ParseError& error) {
    throw InputError("{}", error.what());
  }
  return command.run(command, collect(app, command, table));
}

std::string overview() {
  CLI::App app("oddsmith: the odds of combat dice, simulated or exact");
  for (const Command& command : commands()) {
    app.add_subcommand(command.name, command.summary)
        ->group(command.model != nullptr ? "Models" : "Commands");
  }
  const Command& first = commands().front();
  setUpHelp(app, "COMMAND [OPTIONS]");
  app.set_version_flag("--version", "", "print the version")->group("Help");
  return helpWith(app, "Example:\n" + exampleText(first, first.examples.front()) +
                           "\n\n'oddsmith COMMAND --help' lists a command's options.");
}

}  // namespace

Exit runCommandLine(Words words) {
  if (words.empty()) throw InputError("name a model or a command\n\n{}", trimmed(overview()));
  requirePlainPunctuation(words);
  const std::string name = normalName(words.front());
  words.erase(words.begin());
  if (name == "--version") return print("oddsmith " ODDSMITH_VERSION "\n");
  if (name == "--help" || name == "-h" || name == "help") {
    return words.empty() ? print(overview()) : runCommandLine({words.front(), "--help"});
  }
  if (name.starts_with('-'))
    throw InputError("name a model or a command before {}; --help lists them", inQuotes(name));
  return runCommand(findCommand(name), words);
}

}  // namespace oddsmith::cli
