#pragma once

#include <memory>
#include <string>
#include <vector>

#include "oddsmith/model/expectation.hpp"
#include "oddsmith/model/model.hpp"
#include "oddsmith/scenarios/columns.hpp"

namespace oddsmith {

/// Where a scenario lies along one axis of a sweep.
struct Coordinate {
  std::string axis;  ///< An input's key, or the name of a list of profiles.
  std::string label;
  bool isInput = true;
  bool isRow = false;  ///< Of a roster.
};

class Roster;

/// An input that takes whichever of some values gives the best figure.
struct BestOf {
  std::string key;
  Strings values;
  std::optional<bool> isLowest;  ///< By default the highest is best, unless less is better.
};

/// The units of a sweep are to be given fair costs.
struct Pricing {
  std::string column;
  std::optional<double> within{};  ///< For a check: how far a cost may be from its fair one,
  std::string guard{};             ///< and that as it was written.
};

struct LogFile {
  std::string path;
  ColumnOptions columns;
};

/// A model with values for its inputs.
struct Scenario {
  /// What the scenarios of one sweep have in common. There may be a million of them.
  struct Base {
    std::shared_ptr<const Model> model;
    std::string name;
    Settings settings;
    std::vector<Expectation> expectations;
    std::string origin;  ///< "file:line", if it comes from a file.
    std::string family;  ///< The name that it has there, which its matchups share.
    Settings legend;     ///< In a lineup: the details of its two entrants, by axis.
    Strings notes;       ///< On how it was put together.
    bool isOfAComparison =
        false;  ///< One of the model's own, whose variants each leave some inputs idle.

    std::shared_ptr<const Roster> roster;
    Settings rows;              ///< The names of those that it took from there, by their places.
    std::vector<double> costs;  ///< With `pricing`: those of its two units.
    Statistics statistics;      ///< In place of the headline, unless others are asked for.
    std::shared_ptr<const BestOf> best;
    std::shared_ptr<const Pricing> pricing;
    std::shared_ptr<const LogFile> log;
  };

  explicit Scenario(Base common);

  std::shared_ptr<const Base> base;
  std::vector<Coordinate> place;  ///< The inputs among these override the base's.

  const Model& model() const { return *base->model; }
  /// With pasted values as they were pasted.
  Settings typed() const;

  /// With pasted values unpacked into plain ones.
  Settings settings() const;

  /// On its game's file, on how it was put together, and on the words of pasted values that are not
  /// used.
  Strings notes() const;

  Inputs inputs() const;
  std::unique_ptr<Rules> rules(Files& files) const { return model().read(inputs(), files); }

  /// A coordinate as a table shows it, where an empty value is the default.
  std::string labelOf(const Coordinate& coordinate) const;

  /// The name with the varied inputs: "aimed shot [cover=light]".
  std::string title() const;

  /// What to put in front of an error message; empty for a lone question.
  std::string context() const;

  /// Itself with each of the values of `best`, or else just itself.
  std::vector<Scenario> alternatives() const;

  /// Whether it sets two rows of a roster against each other.
  bool isPairOfRows() const { return place.size() >= 2 && place[0].isRow && place[1].isRow; }

  /// A copy under another name, with some inputs changed.
  Scenario variant(std::string name, const Settings& changes) const;
};

using Scenarios = std::vector<Scenario>;

}  // namespace oddsmith
