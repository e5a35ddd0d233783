#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "oddsmith/model/settings.hpp"
#include "oddsmith/support/text.hpp"

namespace oddsmith {

struct Input;
struct Pasted;

/// A model's inputs. This one table drives its options, files, sweeps, help and reference.
using InputTable = std::vector<Input>;

/// A small change to one input, for ranking what things are worth.
struct Tweak {
  std::string label;  ///< Follows the input's name: "+1", "on", "-1 red".
  std::string value;
};

/// What sort of value an input takes.
struct InputType {
  enum class Shape : std::uint8_t {
    Number,
    Flag,
    Text,
    Names,  ///< A list of names that also reads as a flag.
    Words,  ///< A list of some choices.
    Range,  ///< Has its own use for `..`, so a sweep leaves that alone.
    Path,
    Group,
  };

  struct Span {
    double low, high, step;
  };

  Shape shape = Shape::Text;
  std::optional<Span> span;  ///< Of a number.
  std::string placeholder;   ///< Stands for the value in help: "N", "red|white".
  std::string allowed;       ///< Completes "expected ...".
  Strings choices;
  Strings bestOf;  ///< The values that are tried if it is given as `best`.

  /// The one spelling of a value that was typed in any. It returns nothing for a value that is not
  /// `allowed`, or throws an `InputError` if it can say more than that.
  std::function<std::optional<std::string>(std::string_view)> read;
  std::function<std::vector<Tweak>(std::string_view)> tweaks;
  std::function<Pasted(std::string_view)> unpack;  ///< If it is `pastable`.

  bool hasSign = false;       ///< A negative value is ordinary, as it is for a modifier.
  bool isRepeatable = false;  ///< It may be given several times, and each value counts.
  bool isPercentage = false;  ///< Its number is in points, with or without the sign.
  bool takesList = false;     ///< Its one value is a list, which a file may write as an array.

  std::shared_ptr<const InputTable> members;  ///< Of a group.
  std::size_t mostRepeats = 0;                ///< Of a group; 0 if it is not a list.
  std::size_t leastRepeats = 0;               ///< Those that are not given stand at their defaults.
  Strings inherited;        ///< Members that it takes from around it, unless it gives them.
  Settings defaultMembers;  ///< Of a group; a list has them only if none is given.
  std::string bareMember;   ///< Of a group: what a value with no `=` in it is, if it may have none.

  /// A group's text may start with the value of one member, without its name.
  struct Shorthand {
    std::string member;
    std::string value;
    std::string rest{};
  };
  std::optional<Shorthand> (*shorthand)(std::string_view text) = nullptr;

  /// Whether its text is the path of a file, be it a group that is given bare.
  bool namesAFile() const;
};

struct Input {
  static constexpr const char* required = "(required)";

  std::string name;
  InputType type;
  std::string defaultValue;  ///< The default; empty if there is none; or `required`.
  std::string help;
  std::string section;

  /// Names that players look for and that are no inputs, each with what to do instead.
  std::vector<std::pair<Strings, std::string>> advice;

  bool isRequired() const { return defaultValue == required; }
  std::string_view defaultOrEmpty() const {
    return isRequired() ? "" : std::string_view(defaultValue);
  }
};

/// Joins tables, and files each one's inputs under a heading.
InputTable sections(const std::vector<std::pair<std::string, InputTable>>& parts);

/// The named inputs of `table`, in this order.
InputTable only(const InputTable& table, const Strings& names);
InputTable without(InputTable table, const Strings& names);
InputTable withDefault(InputTable table, std::string_view name, std::string defaultValue);
inline InputTable requiring(InputTable table, std::string_view name) {
  return withDefault(std::move(table), name, Input::required);
}
InputTable operator+(InputTable first, const InputTable& second);

/// Null if there is no such input.
const Input* findInput(const InputTable& table, std::string_view name);

/// For a name that the code itself gives. Throws a `std::logic_error` if there is no such input.
const Input& inputNamed(const InputTable& table, std::string_view name);

Strings namesOf(const InputTable& table);

/// What to do instead of giving an input of this name, if the table says.
std::optional<std::string> adviceOn(const InputTable& table, std::string_view name);

}  // namespace oddsmith
