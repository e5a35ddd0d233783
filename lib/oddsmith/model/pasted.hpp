#pragma once

#include "oddsmith/model/assignment.hpp"

/// Values that are pasted whole and say more than one input holds, such as an attack line of a stat
/// block. A scenario keeps such a value as it was pasted, and its rules get it unpacked.
namespace oddsmith {

/// What one pasted value says.
struct Pasted {
  /// What it says about another input of the same group.
  struct Fact {
    std::string input;
    std::string value;  ///< Empty if the words call for a value, but do not give one.
    std::string words;  ///< As pasted. Empty for a default, which only stops a group inheriting.
    std::string yieldsTo{};  ///< A more general input, which also wins if it is given.
  };

  std::string value;  ///< For its own input.
  std::vector<Fact> facts{};
  Strings unused{};   ///< Words that no input takes.
  Strings remarks{};  ///< On words that are used in a way that the user may not expect.
};

/// Lets an input take pasted values. `unpack` throws an `InputError` for text that it cannot read,
/// and the type's own `read` gets the `value` that it finds.
InputType pastable(InputType type, std::function<Pasted(std::string_view)> unpack);

struct Unpacked {
  Settings settings;  ///< With plain values only.
  Strings notes;      ///< Name all the pasted words that these leave out.
  Strings missing;    ///< Errors, for inputs that a pasted value calls for and nothing gives.
};

/// An input that is given, in its own group or in one around it, wins over a pasted fact.
Unpacked unpacked(const InputTable& table, const Settings& typed);

/// Sets a value. If a plain one replaces a pasted one, the other facts of that stay in force: new
/// damage does not take away the bonus of a pasted attack line.
void replaceValue(Settings& settings, const InputTable& table, const InputKey& key,
                  std::string value);

}  // namespace oddsmith
