#include <algorithm>
#include <filesystem>

#include "oddsmith/games/catalog.hpp"
#include "oddsmith/games/d20/value_types.hpp"
#include "oddsmith/games/language/player.hpp"
#include "oddsmith/model/input_types.hpp"

namespace oddsmith::language {
namespace {

class GameRules : public Rules {
 public:
  GameRules(std::shared_ptr<const Game> game, Inputs inputs)
      : game_(std::move(game)), inputs_(std::move(inputs)) {}

  Description describe() const override {
    Description description{.summary = {game_->root[0].text}};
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
    Session session{*game_, inputs_, solver};
    Player(session, trial).playGame();
  }

 private:
  std::shared_ptr<const Game> game_;
  Inputs inputs_;
};

std::string helpIn(const Node& declaration) {
  return joined(textsIn(declaration, Syntax::Text), "");
}

Input inputOf(const Source& source, const Node& declaration) {
  Input input{
      .name = normalName(declaration[0].text), .help = helpIn(declaration), .section = "Game"};
  const Node& kind = declaration[1];
  const Node& fallback = kind.children.empty() ? kind : kind.last();
  if (kind.syntax == Syntax::Flag) {
    input.type = types::flag();
  } else if (kind.syntax == Syntax::Notation) {
    input.type = d20::diceType();
  } else if (kind.syntax == Syntax::Choice) {
    Strings words = wordsOf(declaration);
    for (std::string& word : words) word = normalName(word);
    input.type = types::choice(std::move(words));
  } else {
    if (kind[0].number > kind[1].number)
      source.fail(kind.place, "a range goes from low to high; write {}..{}", kind[1].number,
                  kind[0].number);
    input.type = types::integer(kind[0].number, kind[1].number);
    input.type.hasSign = kind[0].number < 0;
    input.help = trimmed(fmt::format("{}{}{} to {}", input.help, input.help.empty() ? "" : "; ",
                                     kind[0].number, kind[1].number));
  }
  const auto read = source.blaming(fallback.place, [&] {
    return input.type.read(kind.syntax == Syntax::Flag ? "false" : fallback.place);
  });
  if (!read) source.fail(fallback.place, "the default must be {}", input.type.allowed);
  input.fallback = *read;
  return input;
}

void addMeasures(Model& model, const Game& game) {
  constexpr std::size_t mostCharted = 4;
  const Source& source = game.source;
  for (const Node* measure : game.declared(Syntax::Measure)) {
    if (model.measures.size() == Program::maxMeasures)
      source.fail(measure->place, "a game has {} measures at most", Program::maxMeasures);
    const bool isCharted = model.measures.size() < mostCharted || !wordsOf(*measure).empty();
    model.measures.push_back({(*measure)[0].text, helpIn(*measure),
                              isCharted ? MeasureSpec::Role::Charted : MeasureSpec::Role::Listed,
                              wordsOf(*measure)});
  }
  if (model.measures.empty())
    source.fail(game.root[0].place,
                "this game reports nothing; add a line such as: measure damage");

  const MeasureSpec& first = model.measures.front();
  model.headline = first.outcomes.empty() ? Statistic::meanOf(first)
                                          : Statistic::chanceOf(first, Relation::Equal,
                                                                {std::ssize(first.outcomes) - 1});
  const std::vector<const Node*> headlines = game.declared(Syntax::Headline);
  if (headlines.size() > 1)
    source.fail(headlines[1]->place, "a game has one headline; ask for other figures with --stat");
  for (const Node* headline : headlines)
    model.headline =
        source.blaming(headline->place, [&] { return Statistic::parse(model, headline->text); });
}

void checkTables(const Game& game) {
  for (const Node* table : game.declared(Syntax::Table)) {
    for (const Node& row : table->children) {
      if (row.children.size() == 3 && row[0].number > row[1].number)
        game.source.fail(row.place, "a range goes from low to high; write {}..{}", row[1].number,
                         row[0].number);
    }
  }
}

}  // namespace

Model gameModel(const std::string& path, std::string_view text) {
  constexpr std::size_t maxInputs = 500;
  const auto game = std::make_shared<const Game>(path, text);
  Model model{.name = std::filesystem::path(path).filename().string(),
              .summary = game->root[0].text};
  for (const Node* declaration : game->declared(Syntax::Input)) {
    if (model.inputs.size() == maxInputs)
      game->source.fail(declaration->place, "a game has {} inputs at most", maxInputs);
    model.inputs.push_back(inputOf(game->source, *declaration));
  }
  addMeasures(model, *game);
  checkTables(*game);
  model.examples = {"--exact", "--explain"};
  model.warnings = warningsOn(*game);
  model.read = [game](const Inputs& inputs, Files& /*files*/) {
    return std::make_unique<GameRules>(game, inputs);
  };
  return model;
}

}  // namespace oddsmith::language
