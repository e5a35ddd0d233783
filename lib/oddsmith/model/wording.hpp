#pragma once

#include "oddsmith/model/model.hpp"

namespace oddsmith {

/// Puts the names of a model into a player's words, for pages and pictures. Other reports keep the
/// names themselves, since those are what a command takes.
class Wording {
 public:
  /// Names are looked up in each model in turn. The models must outlive it.
  explicit Wording(std::vector<const Model*> models) : models_(std::move(models)) {}
  explicit Wording(const Model& model) : models_{&model} {}

  /// "shot 2 attack dice" for `shot.2.attack`.
  std::string ofInput(std::string_view key) const;

  /// Without any unit.
  std::string ofMeasure(std::string_view name) const;

  /// "average wounds" for `mean(wounds)`, without any unit.
  std::string ofStatistic(const std::string& name) const;

  /// That of a figure or a chart of this measure. It is null if there is none.
  const Labels::Unit* unitOf(std::string_view measure) const;

  /// Text with each statistic, and each name that is no ordinary word, replaced by its label.
  /// What stands in single quotes is the user's, and stays.
  std::string inText(std::string_view text) const;

  /// As `inText`, for a heading, which may also be just one name.
  std::string inHeading(std::string_view text) const;

 private:
  std::string labelOf(const Model& model, const Statistic& statistic) const;
  std::string withUnit(const std::string& statistic) const;
  std::optional<std::string> ofName(std::string_view word) const;
  std::optional<Statistic> parsed(const std::string& name, const Model** model = nullptr) const;

  std::vector<const Model*> models_;
  mutable std::map<std::string, std::string> statistics_;  ///< Those that `inText` has met.
};

/// With a capital letter, if it starts with a small ASCII one.
std::string capitalised(std::string text);

}  // namespace oddsmith
