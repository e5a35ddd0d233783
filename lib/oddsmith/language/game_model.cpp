#include <algorithm>
#include <filesystem>

#include "oddsmith/dice/stat_blocks/value_types.hpp"
#include "oddsmith/language/game.hpp"
#include "oddsmith/language/game_model.hpp"
#include "oddsmith/language/record/evaluator.hpp"
#include "oddsmith/model/input_types.hpp"
#include "oddsmith/support/unicode.hpp"

namespace oddsmith::language {
namespace {

class GameRules : public Rules {
 public:
  GameRules(std::shared_ptr<const Game> game, Inputs inputs)
      : game_(std::move(game)), inputs_(std::move(inputs)) {}

  Description describe() const override {
    Description description{.summary = {game_->tree.title.text}};
    Strings values;
    for (const Input& input : inputs_.table()) {
      const std::string label = replaced(input.name, "-", " ");
      if (input.type.shape != InputType::Shape::Flag)
        values.push_back(fmt::format("{} {}", label, inputs_.text(input.name)));
      if (input.type.shape == InputType::Shape::Flag && inputs_.flag(input.name))
        values.push_back(label);
    }
    if (!values.empty()) description.summary.push_back("With " + joined(values, ", "));
    description.fromFiles.set(std::string(Description::rulesKey), game_->fingerprint);
    return description;
  }

  void play(Recorder& trial, const Solver& solver) const override {
    Session session{game_->tree, inputs_, solver};
    Evaluator(session, trial).playGame();
  }

 private:
  std::shared_ptr<const Game> game_;
  Inputs inputs_;
};

Input inputOf(const Declaration& declaration) {
  using enum InputDeclaration::Kind;
  const InputDeclaration& declared = *declaration.as<InputDeclaration>();
  Input input{.name = normalName(declaration.name.text),
              .type = types::flag(),
              .help = declaration.help,
              .section = "Game"};
  if (declared.kind == Notation) input.type = dice::diceType();
  if (declared.kind == Choice) {
    Strings words = declaration.words;
    for (std::string& word : words) word = normalName(word);
    input.type = types::choice(std::move(words));
  }
  if (declared.range) {
    const auto [place, low, high] = *declared.range;
    if (low > high) place.fail("a range goes from low to high; write {}..{}", high, low);
    input.type = types::integer(low, high);
    input.type.hasSign = low < 0;
    input.help =
        trimmed(fmt::format("{}{}{} to {}", input.help, input.help.empty() ? "" : "; ", low, high));
  }
  const Place& given = declared.defaultValue;
  const auto read =
      given.locating([&] { return input.type.read(declared.kind == Flag ? "false" : given.text); });
  if (!read) given.fail("the default must be {}", input.type.allowed);
  input.defaultValue = *read;
  return input;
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
  const std::vector<const Declaration*> headlines = game.declared<Headline>();
  if (headlines.size() > 1)
    headlines[1]->place.fail("a game has one headline; ask for other statistics when you run it");
  for (const Declaration* headline : headlines)
    model.headline = headline->place.locating(
        [&] { return Statistic::parse(model, folded(headline->place.text)); });
}

}  // namespace

Model gameModel(const std::string& path, std::string_view text) {
  constexpr std::size_t maxInputs = 500;
  Problems problems;
  const auto game = std::make_shared<const Game>(path, text, problems);
  Model model{.name = std::filesystem::path(path).filename().string(),
              .summary = game->tree.title.text};
  const std::vector<const Declaration*> inputs = game->tree.declared<InputDeclaration>();
  if (inputs.size() > maxInputs)
    inputs[maxInputs]->place.fail("a game has {} inputs at most", maxInputs);
  for (const Declaration* input : inputs)
    problems.attempt({}, [&] { model.inputs.push_back(inputOf(*input)); });
  problems.attempt({}, [&] { addMeasures(model, game->tree); });
  problems.sortByLine();
  problems.raise();

  model.warnings = game->warnings;
  model.read = [game](const Inputs& given, Files& /*files*/) {
    return std::make_unique<GameRules>(game, given);
  };
  return model;
}

}  // namespace oddsmith::language
