#pragma once

#include <functional>

#include "oddsmith/model/description.hpp"
#include "oddsmith/model/labels.hpp"
#include "oddsmith/model/lineup.hpp"
#include "oddsmith/program/distribution.hpp"
#include "oddsmith/program/recorder.hpp"
#include "oddsmith/support/files.hpp"
#include "oddsmith/support/job_control.hpp"

namespace oddsmith {

/// Exact odds, for rules that plan ahead.
struct Solver {
  std::function<Distributions(const Program&)> oddsOf;  ///< May throw `OverBudget`.
  JobControl control;
};

/// A model with its inputs read. Making one is the validation, and is quick.
class Rules {
 public:
  virtual ~Rules() = default;

  /// Makes any choice that takes real work and shows in the description. It comes before the rest.
  virtual void settle(const Solver& /*solver*/) {}

  virtual Description describe() const = 0;

  /// Plays one trial.
  virtual void play(Recorder& trial, const Solver& solver) const = 0;

  enum class Players : std::uint8_t { None, One, Two };

  /// Plays one trial by the rules of thumb, if each choice has one, and says who followed them.
  virtual Players playSimply(Recorder& /*trial*/, const Solver& /*solver*/) const {
    return Players::None;
  }

  /// What the game can add to a report at the cost of real work.
  virtual std::vector<Section> advice(const Solver& /*solver*/) const { return {}; }
};

/// A `Model::read` that constructs these rules, from the inputs and perhaps the files.
template <typename Concrete>
std::unique_ptr<Rules> readAs(const Inputs& inputs, Files& files) {
  if constexpr (std::constructible_from<Concrete, const Inputs&>) {
    return std::make_unique<Concrete>(inputs);
  } else {
    return std::make_unique<Concrete>(inputs, files);
  }
}

/// One kind of question that can be asked about a game.
struct Model {
  std::string name;
  std::string summary;
  InputTable inputs;
  std::vector<MeasureSpec> measures;
  Statistic headline;
  Statistics figures;  ///< Those with names of their own, in lower case, that users may ask for.

  std::function<std::unique_ptr<Rules>(const Inputs&, Files&)> read;

  Strings warnings;    ///< On the file of a user's game.
  Strings positional;  ///< Inputs that need no option in front of them. A lone one takes all words.
  std::string sequence;  ///< A list of groups whose order is the player's to choose.

  /// The scenarios in a link that players share, each with its name.
  std::vector<std::pair<std::string, Settings>> (*readLink)(std::string_view url) = nullptr;

  /// If one question stands for many scenarios: who is in them. `read` then gets each in turn.
  Lineup (*lineUp)(const Inputs&, Files&) = nullptr;

  /// Its rows are alternatives, to be put in order. Otherwise each row has a best column.
  bool ranksRows = false;

  /// The share of its target that an attack destroys, if it knows that. Its lineup then has costs,
  /// and each of its axes is an input that an entrant of the other could stand for too.
  std::optional<Statistic> share;

  /// The inputs that describe one party, where those are not a group.
  struct Side {
    std::string name;
    Strings inputs;

    bool has(std::string_view key) const { return contains(inputs, key.substr(0, key.find('.'))); }
  };
  std::vector<Side> sides;

  Labels labels;

  /// Scenarios to set side by side, which `versus` gives for one word.
  struct Comparison {
    std::string name;
    std::string help;
    std::vector<std::pair<std::string, Settings>> (*variants)(const Inputs&);
    Statistics statistics;
  };
  std::vector<Comparison> comparisons;

  /// Whether a key is in a place where a roster's row can stand: a group or a side.
  bool isIn(const std::string& place, std::string_view key) const;

  /// Each of `parts` is an input, or the heading of some.
  void addSide(std::string side, const Strings& parts);
  const Side* findSide(std::string_view typed) const;

  /// Null if the model has no such measure.
  const MeasureSpec* findMeasure(std::string_view typed) const;

  /// Throws an `InputError` that offers the nearest name if the model has no such measure.
  const MeasureSpec& measure(std::string_view typed) const;
  Strings measureNames() const;
};

/// The models that a request can name.
class Catalog {
 public:
  /// Makes a model of a user's game, given the path of its file and the models that it may call.
  using GameReader = Model (*)(const std::string& path, Files& files, const Catalog& models);

  Catalog() = default;
  explicit Catalog(GameReader readGame) : readGame_(readGame) {}

  static bool isGameFile(std::string_view name) {
    return lowerCase(trimmed(name)).ends_with(".odds");
  }

  void add(Model model) { models_.push_back(std::make_shared<const Model>(std::move(model))); }

  /// As `find`, but a game's file in this folder is read, once, and joins the catalog.
  std::shared_ptr<const Model> open(std::string_view name, Files& files,
                                    const std::filesystem::path& folder = {});

  /// Throws an `InputError` that offers the nearest name if there is no such model.
  const std::shared_ptr<const Model>& find(std::string_view name) const;

  const std::vector<std::shared_ptr<const Model>>& models() const { return models_; }
  Strings names() const;

 private:
  GameReader readGame_ = nullptr;
  std::vector<std::shared_ptr<const Model>> models_;
  std::map<std::filesystem::path, std::shared_ptr<const Model>> games_;
};

}  // namespace oddsmith
