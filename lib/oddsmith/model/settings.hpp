#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace oddsmith {

/// Values by key, in the order in which they were first set. Keys reach into groups (`a.hp`,
/// `shot.2.aim`). An empty value stands for the default.
class Settings {
 public:
  using Entry = std::pair<std::string, std::string>;

  void set(std::string_view key, std::string value);

  /// As `set`, for a value that nobody gave under this key, and that `dropImplied` removes.
  void imply(std::string_view key, std::string value);
  void dropImplied(std::string_view key);
  void dropImpliedUnder(std::string_view prefix);
  void implyAll();

  /// Takes the other's values where it has none, or only an implied one. A list that the other has
  /// items for loses its implied ones.
  void underlay(const Settings& other);

  /// Sets all of `other`'s values over these.
  void apply(const Settings& other);

  /// Empty if the key is not set.
  std::string_view get(std::string_view key) const;

  bool empty() const { return entries_.empty(); }
  auto begin() const { return entries_.begin(); }
  auto end() const { return entries_.end(); }

 private:
  std::vector<Entry> entries_;
  std::vector<std::string> implied_;
};

}  // namespace oddsmith
