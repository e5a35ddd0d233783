#include "oddsmith/dice/die_type.hpp"

#include <algorithm>
#include <utility>

#include "oddsmith/support/errors.hpp"
#include "oddsmith/support/text.hpp"

namespace oddsmith::dice {

int Face::countOf(const std::string& symbol) const {
  const auto found = symbols.find(symbol);
  return found == symbols.end() ? 0 : found->second;
}

std::string Face::label() const {
  Strings parts;
  for (const auto& [symbol, count] : symbols)
    parts.push_back(count == 1 ? symbol : fmt::format("{} {}", count, symbol));
  return parts.empty() ? std::to_string(number) : joined(parts, " + ");
}

bool Face::operator<(const Face& other) const {
  return std::tie(number, symbols) < std::tie(other.number, other.symbols);
}

DieType::DieType(std::string called, const std::map<Face, double>& odds) : name(std::move(called)) {
  for (const auto& [face, weight] : odds) {
    for (const auto& [symbol, count] : face.symbols) symbols.insert(symbol);
    if (weight <= 0) continue;
    faces.push_back(face);
    weights.push_back(weight);
  }
}

DieType DieType::plain(std::int64_t sides) {
  DieType die(fmt::format("d{}", sides), {{Face(), 0}});
  for (std::int64_t number = 1; number <= sides; ++number) die.faces.push_back({number});
  die.weights.assign(die.faces.size(), 1);
  return die;
}

DieType DieType::withOdds(std::string called, const Distribution& odds) {
  DieType die(std::move(called), {{Face(), 0}});
  for (const std::int64_t number : odds.values) die.faces.push_back({number});
  die.weights = odds.weights;
  if (std::ranges::count(die.weights, die.weights.front()) == std::ssize(die.weights))
    die.weights.assign(die.faces.size(), 1);
  return die;
}

}  // namespace oddsmith::dice
