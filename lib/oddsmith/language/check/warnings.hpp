#pragma once

#include "oddsmith/language/syntax/tree.hpp"

namespace oddsmith::language {

/// Finds what a game says and probably does not mean. These are notes, not errors, because a stored
/// game must go on running. Each part of the tree is shown to it once its names are resolved.
class Warnings {
 public:
  void inspect(const Expression& expression);
  void inspect(const Place& place, const For& loop);

  /// After all of the game's statements.
  void inspect(const Declaration& declaration);

  /// Each after its file and line.
  Strings listed() const;

 private:
  void add(const Place& place, std::string message) {
    found_.emplace(place.file->name(), place.line(), std::move(message));
  }
  void inspectRows(const Table& table);

  std::set<std::tuple<std::string, int, std::string>> found_;
};

}  // namespace oddsmith::language
