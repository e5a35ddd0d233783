#pragma once

#include "oddsmith/dice/notation/expression.hpp"
#include "oddsmith/model/description.hpp"

namespace oddsmith::d20 {

struct Resistances {
  /// Some types of damage, or all.
  struct Types {
    bool all = false;
    Strings listed{};

    bool cover(const std::string& type) const;
  };

  Types resistant{};
  Types vulnerable{};
  Types immune{};

  static Resistances of(const Inputs& creature);

  bool bearOn(const std::string& type) const {
    return resistant.cover(type) || vulnerable.cover(type) || immune.cover(type);
  }

  /// Refuses damage of which only some terms have a type, if it matters which.
  void requireTyped(const dice::Expression& damage) const;

  /// Notes the lists that name none of the types in this damage, and those that take it to be
  /// nonmagical.
  void noteUnused(Strings& notes, NoEffectNotes& unused,
                  const std::vector<const dice::Expression*>& damage) const;

  Value apply(Recorder& trial, const std::string& type, Value damage) const;
};

/// The type of an expression's first term. It is empty unless every term has one.
std::string firstTypeOf(const dice::Expression& damage);

/// The damage of one blow, type by type.
class Damage {
 public:
  /// Rolls some more, which counts where `counts` holds. If it names no type, it has the `usual`.
  void add(Recorder& trial, const dice::Expression& more, const std::string& usual = "",
           Value counts = true, Value twice = false);

  /// Each type's sum, which is 0 at least. Types that these resistances ignore come as one.
  std::vector<std::pair<std::string, Value>> byType(const Resistances& resistances) const;

  Value total() const;

 private:
  std::vector<std::pair<std::string, Value>> sums_;
};

}  // namespace oddsmith::d20
