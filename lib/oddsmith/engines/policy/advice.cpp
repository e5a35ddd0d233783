// Finds the one situation that a user describes, and rates its options.

#include "oddsmith/engines/policy/decision_diagram.hpp"
#include "oddsmith/engines/policy/situations.hpp"
#include "oddsmith/support/errors.hpp"

namespace oddsmith::policy {
namespace {

using Given = std::map<std::string, std::string>;

/// Names the choice itself, where two fit the rest, unless a variable has this name.
constexpr std::string_view choiceKey = "choice";

bool isNamed(const Display& display, const std::string& typed) {
  return normalName(display.name) == normalName(typed);
}

class Adviser {
 public:
  Adviser(const SolvedGame& game, const Given& given) : game_(game), given_(given) {
    for (const std::size_t cut : game.choices()) {
      Situations each(game, cut);
      if (each.rows() > 0) all_.push_back(std::move(each));
    }
  }

  Advice advise() {
    requireKnownNames();
    for (const Situations& each : all_) addMatches(each);
    if (given_.empty() && !matches_.empty()) return adviceOnAnExample();
    if (matches_.empty() && unreadable_) throw InputError(*unreadable_);
    if (matches_.empty())
      throw InputError(
          "no play leads to a choice with these values; give each variable as it is when the game "
          "reaches the choice (the strategy as CSV lists all that can occur)");
    requireOneAnswer();

    const auto [situations, row] = matches_.front();
    Advice advice{situations->choice->info, game_.optionsAt(situations->nodes[row]), {}};
    for (const auto& [name, text] : given_) {
      if (variableOf(*situations, name) == nullptr && name != choiceKey)
        advice.notes.push_back(
            fmt::format("{} has no bearing on this choice, so it is not used", name));
    }
    return advice;
  }

 private:
  Advice adviceOnAnExample() {
    std::optional<Advice> advice;
    Strings choices;
    for (const Situations& each : all_) addOnce(choices, each.choice->info->display.name);
    for (const std::vector<Match> every = matches_; const std::string& choice : choices) {
      matches_ = every;
      std::erase_if(matches_, [&](const Match& each) {
        return each.first->choice->info->display.name != choice;
      });
      const auto [situations, row] =
          matches_[matches_.size() / 3];  // The first is often an extreme.
      if (!advice) advice = {situations->choice->info, game_.optionsAt(situations->nodes[row]), {}};
      auto& example = advice->examples.emplace_back();
      if (choices.size() > 1) example.emplace_back(choiceKey, choice);
      for (const std::string& name : variablesNeeded(answersOfMatches())) {
        if (const auto* variable = variableOf(*situations, name))
          example.emplace_back(name, variable->textAt(row));
      }
    }
    Strings parts;
    for (const auto& [name, text] : advice.value().examples.front())
      parts.push_back(fmt::format("{}=\"{}\"", name, text));
    if (!parts.empty())
      advice->notes.push_back("no situation was given, so this is for " + joined(parts, " "));
    return *advice;
  }
  static const Situations::Variable* variableOf(const Situations& situations,
                                                const std::string& name) {
    const auto found = std::ranges::find_if(
        situations.variables, [&](const auto& each) { return isNamed(*each.display, name); });
    return found == situations.variables.end() ? nullptr : &*found;
  }

  static bool isInScope(const Situations& situations, const std::string& name) {
    return std::ranges::any_of(situations.choice->variables,
                               [&](const auto& each) { return isNamed(each.display, name); });
  }

  void requireKnownNames() const {
    Strings known{std::string(choiceKey)};
    for (const Situations& each : all_) {
      for (const auto& variable : each.choice->variables) addOnce(known, variable.display.name);
    }
    for (const auto& entry : given_) {
      const std::string& name = entry.first;
      if (name != choiceKey &&
          std::ranges::none_of(all_, [&](const auto& each) { return isInScope(each, name); }))
        throw InputError("no choice has a variable {}; {}", inQuotes(name),
                         suggestion(name, known));
    }
  }

  void addMatches(const Situations& situations) {
    Eigen::ArrayX<bool> fits = Eigen::ArrayX<bool>::Constant(situations.rows(), true);
    for (const auto& [name, text] : given_) {
      if (!isInScope(situations, name) &&
          (name != choiceKey || !isNamed(situations.choice->info->display, text)))
        return;
      const Situations::Variable* variable = variableOf(situations, name);
      if (variable == nullptr) continue;
      try {
        const std::vector<int> values = variable->display->valuesIn(text);
        for (std::size_t i = 0; i < values.size(); ++i)
          fits = fits && variable->parts[i] == values[i];
      } catch (const InputError& error) {
        unreadable_ = error;  // It may still fit another choice.
        return;
      }
    }
    for (int row = 0; row < fits.size(); ++row) {
      if (fits[row]) matches_.emplace_back(&situations, row);
    }
  }

  /// Numbers the different texts that the matches have.
  exact::Column codesOf(const auto& textOf) const {
    std::map<std::string, int> known;
    exact::Column codes(std::ssize(matches_));
    for (Eigen::Index i = 0; const auto& [situations, row] : matches_)
      codes[i++] = known.try_emplace(textOf(*situations, row), known.size()).first->second;
    return codes;
  }

  exact::Column answersOfMatches() const {
    return codesOf([&](const Situations& each, int row) {
      std::string text = each.choice->info->title();
      for (const RatedOption& option : game_.optionsAt(each.nodes[row]))
        text += fmt::format("|{} {:.7g}", option.text,
                            std::abs(option.value) < 1e-12 ? 0 : option.value);
      return text;
    });
  }

  void requireOneAnswer() const {
    const exact::Column answers = answersOfMatches();
    if (answers.maxCoeff() == 0) return;
    Strings choices;
    for (const Match& each : matches_) addOnce(choices, each.first->choice->info->display.name);
    if (choices.size() > 1)
      throw InputError("these values fit more than one choice; add {0}={1}", choiceKey,
                       joined(choices, fmt::format(" or {}=", choiceKey)));
    throw InputError("the answer depends on more; also give {}", listed(variablesNeeded(answers)));
  }

  /// Those that tell the matches with different answers apart.
  Strings variablesNeeded(const exact::Column& answers) const {
    Strings names;
    for (const Situations& each : all_) {
      if (std::ranges::count(matches_, &each, &Match::first) == 0) continue;
      for (const auto& variable : each.variables) addOnce(names, variable.display->name);
    }
    std::vector<exact::Column> columns;
    for (const std::string& name : names) {
      columns.push_back(codesOf([&](const Situations& each, int row) {
        const Situations::Variable* variable = variableOf(each, name);
        return variable != nullptr ? variable->textAt(row) : "";
      }));
    }

    const std::vector<const exact::Column*> all = pointersTo(columns);
    if (!determine(all, answers))
      throw InputError(
          "the answer also depends on a value that has no name there; put that in a variable above "
          "the choice");
    Strings missing;
    for (const std::size_t i : neededFor(answers, all)) missing.push_back(names[i]);
    return missing;
  }

  using Match = std::pair<const Situations*, int>;

  const SolvedGame& game_;
  const Given& given_;
  std::vector<Situations> all_;
  std::vector<Match> matches_;
  std::optional<InputError> unreadable_;
};

}  // namespace

Strategy adviceAt(const Program& program, const Given& given, const JobControl& control) {
  Strings names;
  for (const auto& each : given) names.push_back(normalName(each.first));
  const std::shared_ptr<const SolvedGame> game = solvedForAdvice(program, names, control);
  Strategy strategy{game->goal, game->value(), game->valuesLeaveOutThePast()};
  strategy.advice =
      withContext(Phrase::naming("at"), [&] { return Adviser(*game, given).advise(); });
  return strategy;
}

}  // namespace oddsmith::policy
