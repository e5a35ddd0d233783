#pragma once

#include "oddsmith/language/syntax/tree.hpp"
#include "oddsmith/model/inputs.hpp"
#include "oddsmith/support/problems.hpp"

namespace oddsmith::language {

/// A game's inputs as a table. An input of a kind is a group, with a member for each field.
class GameInputs {
 public:
  GameInputs() = default;

  /// The tree's names are resolved.
  GameInputs(const Tree& game, Problems& problems);

  const InputTable& table() const { return table_; }
  Inputs defaultsOf(const Declaration& kind) const;

 private:
  struct Members {
    std::shared_ptr<const InputTable> table;
    std::int64_t values = 1;  ///< With those of the groups inside it.
  };

  void addKind(const Declaration& kind, Problems& problems);
  Input inputOf(const Declaration& declaration) const;
  InputType groupTypeOf(const InputDeclaration& declared) const;
  std::int64_t valuesIn(const InputDeclaration& declared) const;

  InputTable table_;
  std::map<const Declaration*, Members> kinds_;
};

}  // namespace oddsmith::language
