#pragma once

#include <memory>
#include <string>
#include <vector>

#include "oddsmith/model/expectation.hpp"
#include "oddsmith/model/model.hpp"

namespace oddsmith {

/// Where a scenario lies along one axis of a sweep.
struct Coordinate {
  std::string axis;  ///< An input's key, or the name of a list of profiles.
  std::string label;
  bool isInput = true;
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

  /// A copy under another name, with some inputs changed.
  Scenario variant(std::string name, const Settings& changes) const;
};

using Scenarios = std::vector<Scenario>;

}  // namespace oddsmith
