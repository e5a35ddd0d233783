#include "terminal.hpp"

namespace oddsmith::cli {
namespace {

using Shape = InputType::Shape;

constexpr std::string_view origin = "# Written by scripts/regenerate from the tables of inputs.\n";

bool takesValue(const Input& input) {
  return input.type.shape != Shape::Flag && input.type.shape != Shape::Names;
}

bool takesFiles(const Command& command) {
  const Model* model = command.model;
  return model == nullptr ||
         (!model->positional.empty() &&
          inputNamed(model->inputs, model->positional.front()).type.namesAFile());
}

/// Without the characters that one shell or another would have to have escaped.
std::string plainHelp(std::string help) {
  std::erase_if(
      help, [](char c) { return std::string_view("'\"[]\\`$").find(c) != std::string_view::npos; });
  return help;
}

std::string bash() {
  std::string cases;
  Strings names;
  for (const Command& command : commands()) {
    names.push_back(command.name);
    Strings options{"--help"};
    Strings free;
    for (const Input& input : command.allOptions()) {
      options.push_back("--" + input.name);
      if (!input.type.choices.empty()) {
        cases += fmt::format("    {}:--{}) words='{}' ;;\n", command.name, input.name,
                             joined(input.type.choices, " "));
      } else if (takesValue(input)) {
        free.push_back(command.name + ":--" + input.name);
      }
    }
    if (findInput(command.options, "output") != nullptr) free.push_back(command.name + ":-o");
    if (!free.empty()) cases += fmt::format("    {}) ;;\n", joined(free, " | "));
    cases += fmt::format("    {}:*) [[ $typed == -* ]] && words='{}' || words='{}' ;;\n",
                         command.name, joined(options, " "), joined(command.operandChoices(), " "));
  }
  return fmt::format(R"(# shellcheck shell=bash
{}
_oddsmith() {{
  local typed=${{COMP_WORDS[COMP_CWORD]}} before=${{COMP_WORDS[COMP_CWORD - 1]}} words='' word
  # To bash, --cover=heavy is three words.
  [[ $typed != = ]] || typed=
  [[ $before != = ]] || before=${{COMP_WORDS[COMP_CWORD - 2]}}
  case ${{COMP_WORDS[1]}}:$before in
{}  esac
  ((COMP_CWORD > 1)) || words='{} --help --version'
  COMPREPLY=()
  for word in $words; do
    [[ $word != "$typed"* ]] || COMPREPLY+=("$word")
  done
}}
complete -o default -F _oddsmith oddsmith
)",
                     origin, cases, joined(names, " "));
}

std::string zsh() {
  std::string names;
  std::string cases;
  for (const Command& command : commands()) {
    names += fmt::format("    '{}:{}'\n", command.name, plainHelp(command.summary));
    cases += fmt::format("  {}) _arguments \\\n", command.name);
    for (const Input& input : command.allOptions()) {
      const std::string action = input.type.namesAFile() ? "_files"
                                 : input.type.choices.empty()
                                     ? " "
                                     : '(' + joined(input.type.choices, " ") + ')';
      for (const std::string& name : split(optionNames(input, ","), ",")) {
        const std::string_view joint = !takesValue(input) ? "" : name.starts_with("--") ? "=" : "+";
        cases +=
            fmt::format("    '{}{}{}[{}]{}' \\\n", input.type.isRepeatable ? "*" : "", name, joint,
                        plainHelp(input.help), takesValue(input) ? ":value:" + action : "");
      }
    }
    const Strings choices = command.operandChoices();
    cases += fmt::format("    '--help[print help]' '*:operand:{}' ;;\n",
                         !choices.empty()      ? '(' + joined(choices, " ") + ')'
                         : takesFiles(command) ? "_files"
                                               : " ");
  }
  return fmt::format(R"(#compdef oddsmith
{}
if ((CURRENT == 2)); then
  local -a subcommands=(
{}  )
  _describe command subcommands
  return
fi
shift words
((CURRENT--))
case $words[1] in
{}esac
)",
                     origin, names, cases);
}

std::string fish() {
  std::string text = fmt::format("{}\ncomplete -c oddsmith -f\n", origin);
  for (const Command& command : commands()) {
    text += fmt::format("\ncomplete -c oddsmith -n __fish_use_subcommand -a {} -d '{}'\n",
                        command.name, plainHelp(command.summary));
    const std::string start =
        fmt::format("complete -c oddsmith -n '__fish_seen_subcommand_from {}'", command.name);
    const Strings choices = command.operandChoices();
    if (takesFiles(command))
      text += start + (choices.empty() ? " -F\n" : fmt::format(" -a '{}'\n", joined(choices, " ")));
    for (const Input& input : command.allOptions()) {
      const std::string value = input.type.namesAFile() ? " -rF"
                                : input.type.choices.empty()
                                    ? " -x"
                                    : fmt::format(" -xa '{}'", joined(input.type.choices, " "));
      text += fmt::format("{}{} -l {}{} -d '{}'\n", start, input.name == "output" ? " -s o" : "",
                          input.name, takesValue(input) ? value : "", plainHelp(input.help));
    }
  }
  return text;
}

}  // namespace

Exit completions(const Command& command, const Arguments& arguments) {
  const std::string shell = chosenOperand(command, arguments);
  return print(shell == "bash" ? bash() : shell == "zsh" ? zsh() : fish());
}

}  // namespace oddsmith::cli
