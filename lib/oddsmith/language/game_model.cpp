#include <algorithm>
#include <filesystem>

#include "oddsmith/language/figures.hpp"
#include "oddsmith/language/game.hpp"
#include "oddsmith/language/game_model.hpp"
#include "oddsmith/language/record/evaluator.hpp"
#include "oddsmith/model/assignment.hpp"
#include "oddsmith/model/goal.hpp"
#include "oddsmith/model/input_types.hpp"
#include "oddsmith/support/unicode.hpp"

namespace oddsmith::language {
namespace {

/// What a game with choices adds to its own inputs.
struct Playing {
  std::shared_ptr<const Model> measures;  ///< To read a goal against.
  std::vector<PlayGoal> goals;
  std::string goalInput = "goal";
  std::string playInput = "play";
};

/// By what was given for it. The items of a list go by their names alone, if they have any.
std::string groupsInWords(const Inputs& inputs, const Input& input) {
  Strings texts;
  for (const Inputs& group : input.type.mostRepeats == 0 ? std::vector{inputs.group(input.name)}
                                                         : inputs.groups(input.name)) {
    Settings fields;
    for (const auto& [key, value] : group.settings()) {
      if (key != "name") fields.set(key, value);
    }
    const std::string name(group.text("name"));
    const std::string text = name.empty() ? groupText(fields)
                             : fields.empty() || input.type.mostRepeats != 0
                                 ? name
                                 : name + ", " + groupText(fields);
    texts.push_back(text.empty() ? "the defaults" : text);
  }
  return texts.empty() ? "none" : joined(texts, ", ");
}

class GameRules : public Rules {
 public:
  GameRules(std::shared_ptr<const Game> game, Inputs inputs, const Playing& playing,
            Statistics figures)
      : game_(std::move(game)),
        inputs_(std::move(inputs)),
        figures_(std::move(figures)),
        goals_(playing.goals) {
    if (game_->tree.choices.empty()) return;
    play_ = inputs_.choice<Play>(playing.playInput);
    hasOwnGoal_ = !inputs_.changed(playing.goalInput);
    if (!hasOwnGoal_)
      goals_ = PlayGoal::parse(*playing.measures, inputs_.text(playing.goalInput), playing.goals);
  }

  Description describe() const override {
    Description description{.summary = {game_->tree.title.text}, .figures = figures_};
    Strings values;
    for (const Input& input : game_->inputs.table()) {
      const std::string label = replaced(input.name, "-", " ");
      if (input.type.members) {
        description.summary.push_back(label + ": " + groupsInWords(inputs_, input));
      } else if (input.type.shape != InputType::Shape::Flag) {
        const std::string_view text = inputs_.text(input.name);
        values.push_back(fmt::format("{} {}{}", label, text,
                                     input.type.isPercentage && !text.ends_with('%') ? "%" : ""));
      } else if (inputs_.flag(input.name)) {
        values.push_back(label);
      }
    }
    if (!values.empty()) description.summary.push_back("With " + joined(values, ", "));
    if (!game_->tree.choices.empty()) {
      constexpr std::array plays{"best, for the {}", "simple: each choice as usual",
                                 "best against an opponent who plays as usual, for the {}"};
      description.summary.push_back(
          "Play: " + replaced(plays[static_cast<std::size_t>(play_)], "{}", textOf(goals_)));
      description.goal = goals_.front().statistic;
      if (!hasOwnGoal_) description.headline = description.goal;
      if (play_ == Play::AgainstSimple && !hasOpponent())
        description.notes.emplace_back(
            "play against-simple is the same as best: this game has no opponent");
    }
    description.fromFiles.set(std::string(Description::rulesKey), game_->fingerprint);
    return description;
  }

  void play(Recorder& trial, const Solver& solver) const override { playAs(play_, trial, solver); }

  Players playSimply(Recorder& trial, const Solver& solver) const override {
    if (anyChoice([](const Choice& each) { return !each.usual; })) return Players::None;
    playAs(Play::Simple, trial, solver);
    return hasOpponent() && play_ == Play::Best ? Players::Two : Players::One;
  }

 private:
  bool anyChoice(const auto& test) const {
    return std::ranges::any_of(game_->tree.choices, [&](const Statement* each) {
      return test(std::get<Choice>(each->node));
    });
  }
  bool hasOpponent() const;

  void playAs(Play play, Recorder& trial, const Solver& solver) const {
    Session session{*game_, inputs_, solver, called_, play};
    Evaluator(session, trial).playGame();
    for (const PlayGoal& goal : goals_)
      PlayGoal{goal.statistic.boundTo(inputs_), goal.isHighest}.addTo(trial);
  }

  std::shared_ptr<const Game> game_;
  Inputs inputs_;
  Statistics figures_;
  mutable CalledRules called_;
  std::vector<PlayGoal> goals_;
  bool hasOwnGoal_ = true;
  Play play_ = Play::Best;
};

bool GameRules::hasOpponent() const {
  return anyChoice([](const Choice& each) { return each.isOpponents; });
}

void addMeasures(Model& model, const Tree& game) {
  constexpr std::size_t mostCharted = 4;
  for (const Declaration* measure : game.declared<MeasureDeclaration>()) {
    if (model.measures.size() == Program::maxMeasures)
      measure->place.fail("a game has {} measures at most", Program::maxMeasures);
    const bool isCharted = model.measures.size() < mostCharted || !measure->words.empty();
    model.measures.push_back({measure->name.text, measure->help,
                              isCharted ? MeasureSpec::Role::Charted : MeasureSpec::Role::Listed,
                              measure->words});
  }
  if (model.measures.empty())
    game.title.place.fail("this game reports nothing; add a line such as: measure damage");
  const MeasureSpec& first = model.measures.front();
  model.headline = first.outcomes.empty() ? Statistic::meanOf(first)
                                          : Statistic::chanceOf(first, Relation::Equal,
                                                                {std::ssize(first.outcomes) - 1});
}

void addFigures(Model& model, const Tree& game) {
  constexpr std::size_t mostFigures = 64;
  for (const Declaration* figure : game.declared<FigureDeclaration>()) {
    if (model.figures.size() == mostFigures)
      figure->place.fail("a game has {} figures at most", mostFigures);
    model.figures.push_back(statisticOf(*figure, model));
  }
  const std::vector<const Declaration*> headlines = game.declared<Headline>();
  if (headlines.size() > 1)
    headlines[1]->place.fail("a game has one headline; ask for other statistics when you run it");
  for (const Declaration* headline : headlines)
    model.headline = headline->place.locating(
        [&] { return Statistic::parse(model, folded(headline->place.text)); });
}

Playing addGoal(Model& model, const Tree& game) {
  const std::vector<const Declaration*> goals = game.declared<Goal>();
  if (goals.empty() && !game.choices.empty())
    game.choices.front()->place.fail(
        "a game with a choice says what it is played for; add a line such as: goal highest {}",
        model.headline.name);
  if (goals.empty()) return {};
  if (goals.size() > 1)
    goals[1]->place.fail(
        "a game has one goal; to break its ties, add ', then lowest mean(...)' to it");
  const Place& place = goals.front()->place;
  Playing playing{std::make_shared<const Model>(model),
                  place.locating([&] { return PlayGoal::parse(model, folded(place.text), {}); })};
  if (game.declared<Headline>().empty()) model.headline = playing.goals.front().statistic;
  if (game.choices.empty()) {
    model.warnings.push_back(
        fmt::format("{}:{}: this game has no choice, so its goal is only a headline",
                    place.file->name(), place.line()));
    return playing;
  }

  for (std::string* name : {&playing.goalInput, &playing.playInput}) {
    while (findInput(model.inputs, *name) != nullptr) name->insert(0, "oddsmith-");
  }
  const auto canonical = [playing](std::string_view text) {
    return textOf(PlayGoal::parse(*playing.measures, folded(text), playing.goals));
  };
  model.inputs =
      model.inputs +
      sections({{"Play",
                 {{playing.goalInput,
                   types::notation("GOAL", "a goal, such as 'highest mean(score)'", canonical),
                   textOf(playing.goals),
                   "what to play for: highest or lowest, and a mean or a probability"},
                  {playing.playInput,
                   types::unranked(types::choice({"best", "simple", "against-simple"})), "best",
                   "simple follows each 'usually', and against-simple only the opponent's"}}}});
  return playing;
}

}  // namespace

Model gameModel(const std::string& path, Files& files, const Catalog& models) {
  Problems problems;
  const auto game = std::make_shared<const Game>(path, files, models, problems);
  Model model{.name = std::filesystem::path(path).filename().string(),
              .summary = game->tree.title.text,
              .inputs = game->inputs.table(),
              .warnings = game->warnings};
  Playing playing;
  problems.attempt({}, [&] {
    addMeasures(model, game->tree);
    // A figure with an error has no meaning to read.
    if (!game->tree.declared<FigureDeclaration>().empty()) problems.raise();
    addFigures(model, game->tree);
    playing = addGoal(model, game->tree);
  });
  problems.sortByLine();
  problems.raise();

  model.read = [game, playing, figures = model.figures](const Inputs& given, Files& /*files*/) {
    return std::make_unique<GameRules>(game, given, playing, figures);
  };
  return model;
}

}  // namespace oddsmith::language
