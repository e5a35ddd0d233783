#include "oddsmith/model/model.hpp"

#include <algorithm>

#include "oddsmith/support/numbers.hpp"

namespace oddsmith {

std::string MeasureSpec::nameOf(std::int64_t value) const {
  return outcomes.empty() ? std::to_string(value) : outcomes.at(static_cast<std::size_t>(value));
}

std::optional<std::int64_t> MeasureSpec::valueOf(std::string_view text) const {
  if (outcomes.empty()) return readInteger(text);
  const auto found = std::ranges::find(outcomes, replaced(normalName(text), "-", "_"));
  return found == outcomes.end() ? std::nullopt : std::optional(found - outcomes.begin());
}

void Model::addSide(std::string side, const Strings& parts) {
  Strings own;
  for (const Input& input : inputs) {
    if (contains(parts, input.name) || contains(parts, input.section)) own.push_back(input.name);
  }
  sides.push_back({std::move(side), std::move(own)});
}

bool Model::isIn(const std::string& place, std::string_view key) const {
  const Side* side = findSide(place);
  return key == place || key.starts_with(place + '.') || (side != nullptr && side->has(key));
}

const Model::Side* Model::findSide(std::string_view typed) const {
  const auto found = std::ranges::find(sides, normalName(typed), &Side::name);
  return found == sides.end() ? nullptr : &*found;
}

const MeasureSpec* Model::findMeasure(std::string_view typed) const {
  const std::string wanted = replaced(normalName(typed), "-", "_");
  const auto found = std::ranges::find(measures, wanted, &MeasureSpec::name);
  return found == measures.end() ? nullptr : &*found;
}

const MeasureSpec& Model::measure(std::string_view typed) const {
  if (const MeasureSpec* found = findMeasure(typed)) return *found;
  for (const MeasureSpec& each : measures) {
    if (!each.outcomes.empty() && each.valueOf(typed))
      throw InputError("{0} is a value of {1}, and no measure; write {1}={2}", inQuotes(typed),
                       each.name, typed);
  }
  throw InputError("{} has no measure {}; {}", name, inQuotes(typed),
                   suggestion(typed, measureNames()));
}

Strings Model::measureNames() const {
  Strings names;
  for (const MeasureSpec& each : measures) names.push_back(each.name);
  return names;
}

const std::shared_ptr<const Model>& Catalog::find(std::string_view name) const {
  const auto found = std::ranges::find(models_, normalName(name), &Model::name);
  if (found != models_.end()) return *found;
  throw InputError("unknown model {}; {} (the name of your own game ends in .odds)", inQuotes(name),
                   suggestion(name, names()));
}

std::shared_ptr<const Model> Catalog::open(std::string_view name, Files& files,
                                           const std::filesystem::path& folder) {
  if (!isGameFile(name) || readGame_ == nullptr) return find(name);
  const std::filesystem::path path = folder / trimmed(name);
  if (!games_.contains(path)) {
    add(readGame_(path.string(), files, *this));
    games_[path] = models_.back();
  }
  return games_.at(path);
}

Strings Catalog::names() const {
  Strings all;
  for (const auto& model : models_) all.push_back(model->name);
  return all;
}

}  // namespace oddsmith
