#include "oddsmith/model/input_types.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "oddsmith/model/pasted.hpp"
#include "oddsmith/support/errors.hpp"
#include "oddsmith/support/numbers.hpp"
#include "oddsmith/support/unicode.hpp"

namespace oddsmith::types {
namespace {

using Reading = std::optional<std::string>;
using Shape = InputType::Shape;

std::vector<Tweak> oneMoreAndLess(std::string_view value, std::string_view unit) {
  constexpr double largest = 1e15;
  const auto number = readDecimal(value);
  if (!number || std::abs(*number) > largest) return {};
  return {{"+1", fmt::format("{:.15g}{}", *number + 1, unit)},
          {"-1", fmt::format("{:.15g}{}", *number - 1, unit)}};
}

InputType number(InputType::Span span, std::string allowed,
                 std::function<Reading(std::string_view)> read) {
  return {.shape = Shape::Number,
          .span = span,
          .placeholder = "N",
          .allowed = std::move(allowed),
          .read = std::move(read),
          .tweaks = [](std::string_view value) { return oneMoreAndLess(value, ""); }};
}

/// Wargames print the roll that is needed as "3+".
std::optional<std::string> printedInteger(std::string_view text) {
  const bool isNeededRoll = text.ends_with('+') && isDigit(text.front());
  return plainInteger(text.substr(0, text.size() - (isNeededRoll ? 1 : 0)));
}

std::vector<Tweak> toggle(std::string_view value) {
  if (value.empty() || value == "false") return {{"on", "true"}};
  return {{"off", "false"}};
}

}  // namespace

std::optional<bool> readTruth(std::string_view text) {
  // A spreadsheet saves TRUE and FALSE in its own language.
  static const Strings yes = split(
      "true t yes y on 1 x wahr vrai verdadero verdadeiro vero waar ja oui si s\u00ed s\u00ec sim",
      " ");
  static const Strings no =
      split("false f no n off 0 falsch faux falso onwaar nein non nee n\u00e3o nao", " ");
  const std::string word = lowerCase(text);
  if (contains(yes, word)) return true;
  if (contains(no, word) || isDash(word)) return false;
  return std::nullopt;
}

bool meansNone(const std::string& name) {
  static const Strings whole = split("n/a na #n/a nil null nothing neither never empty blank", " ");
  static const Strings first = split(
      "no not none without normal straight flat regular standard neutral plain kein keine keiner "
      "ohne aucun sans ninguno ninguna sin nenhum sem nessuno senza geen",
      " ");
  const std::string text = lowerCase(name);
  return readTruth(text) == false || readDecimal(text) == 0.0 || contains(whole, text) ||
         text.starts_with("no-") || contains(first, text.substr(0, text.find_first_of(" _.")));
}

InputType count() { return atLeast(0); }

InputType count(std::int64_t most) { return integer(0, most); }

InputType atLeast(std::int64_t least) {
  return number({static_cast<double>(least), std::numeric_limits<double>::infinity(), 1},
                fmt::format("a whole number, {} or more", least), [=](std::string_view text) {
                  const Reading plain = plainInteger(text);
                  if (!plain || plain->starts_with('-')) return Reading();
                  return readInteger(*plain).value_or(least) >= least ? plain : Reading();
                });
}

InputType integer(std::int64_t least, std::int64_t most) {
  return number({static_cast<double>(least), static_cast<double>(most), 1},
                fmt::format("a whole number from {} to {}", least, most),
                [=](std::string_view text) {
                  const Reading plain = printedInteger(text);
                  const auto value = readInteger(plain.value_or(""));
                  return value && least <= *value && *value <= most ? plain : Reading();
                });
}

InputType decimal(double least, double most) {
  constexpr double step = 0.01;
  InputType type = number({least, most, step}, fmt::format("a number from {} to {}", least, most),
                          [=](std::string_view text) {
                            const auto value = readDecimal(text);
                            return value && least <= *value && *value <= most
                                       ? fmt::format("{}", *value + 0.0)
                                       : Reading();
                          });
  type.placeholder = "X";
  return type;
}

InputType percent(double least, double most) {
  const auto read = [plain = decimal(least, most).read](std::string_view text) {
    const bool hasSign = text.ends_with('%');
    Reading value = plain(text.substr(0, text.size() - (hasSign ? 1 : 0)));
    const double points = value ? *readDecimal(*value) : 0;
    if (points == 0 || std::abs(points) >= 1) return value;
    if (hasSign) return Reading(*value + '%');
    throw InputError("this could mean {}% or {:g}%; write the one that you mean with its % sign",
                     *value, points * 100);
  };
  return {.shape = Shape::Number,
          .span = {{least, most, 1}},
          .placeholder = "PERCENT",
          .allowed = fmt::format("a percentage from {} to {}", least, most),
          .read = read,
          .tweaks =
              [](std::string_view value) { return oneMoreAndLess(replaced(value, "%", ""), "%"); },
          .isPercentage = true};
}

InputType flag() {
  return {.shape = Shape::Flag,
          .allowed = "true or false (or yes, no, 1, 0, x)",
          .read =
              [](std::string_view text) {
                const auto truth = readTruth(text);
                return truth ? fmt::to_string(*truth) : Reading();
              },
          .tweaks = toggle};
}

Input flagInput(std::string name, std::string help) {
  return {std::move(name), flag(), "false", std::move(help)};
}

InputType choice(Strings choices) {
  InputType type{
      .placeholder = joined(choices, "|"), .allowed = listed(choices, "or"), .choices = choices};
  type.tweaks = [choices](std::string_view value) {
    std::vector<Tweak> others;
    for (const std::string& word : choices) {
      if (word != value) others.push_back({word, word});
    }
    return others;
  };
  type.read = [choices = std::move(choices)](std::string_view text) {
    std::string name = normalName(text);
    return contains(choices, name) ? std::move(name) : Reading();
  };
  return type;
}

InputType anyOf(const Strings& choices) {
  const auto read = [choices](std::string_view text) {
    Strings chosen;
    for (const std::string& word : split(replaced(lowerCase(text), " and ", ","), ",;")) {
      if (!contains(choices, normalName(word)))
        throw InputError("{} is unknown here; {}", inQuotes(word), suggestion(word, choices));
      addOnce(chosen, normalName(word));
    }
    return chosen.empty() ? Reading() : joined(chosen, ",");
  };
  return {.shape = Shape::Words,
          .placeholder = "WORDS",
          .allowed = "any of " + listed(choices),
          .choices = choices,
          .read = read,
          .takesList = true};
}

InputType orWords(InputType type, const Strings& words) {
  type.allowed += ", or " + listed(words, "or");
  type.choices = words;
  type.read = [word = choice(words).read, other = type.read](std::string_view text) {
    const Reading chosen = word(text);
    return chosen ? chosen : other(text);
  };
  if (!type.unpack) return type;
  type.unpack = [word = choice(words).read, other = type.unpack](std::string_view text) {
    const Reading chosen = word(text);
    return chosen ? Pasted{*chosen} : other(text);
  };
  return type;
}

InputType names() {
  const auto read = [](std::string_view text) {
    if (const auto truth = readTruth(text)) return Reading(fmt::to_string(*truth));
    Strings names = split(text, ",");
    std::erase_if(names, meansNone);
    for (const std::string& name : names) {
      if (name.starts_with('#') || name.starts_with("Err:"))
        throw InputError("this is a spreadsheet's error, not a name; mend the cell's formula");
      if (!hasLetterOrDigit(name) || readDecimal(name).value_or(1) < 0) return Reading();
    }
    return Reading(names.empty() ? "false" : joined(names, ", "));
  };
  return {.shape = Shape::Names,
          .placeholder = "NAMES",
          .allowed = "names separated by commas, or true or false",
          .read = read,
          .tweaks = toggle,
          .takesList = true};
}

InputType path() {
  return {.shape = Shape::Path,
          .placeholder = "FILE",
          .allowed = "the path of a file",
          .read = [](std::string_view text) { return Reading(text); }};
}

InputType group(InputTable members) { return groups(std::move(members), 0); }

InputType groups(InputTable members, std::size_t most) {
  return {.shape = Shape::Group,
          .placeholder = "GROUP",
          .allowed = most == 0 ? "key=value pairs and flags, separated by spaces"
                               : fmt::format("up to {} groups of key=value pairs and flags", most),
          .isRepeatable = most != 0,
          .members = std::make_shared<const InputTable>(std::move(members)),
          .mostRepeats = most};
}

InputType notation(std::string placeholder, std::string allowed,
                   std::function<std::string(std::string_view)> canonical) {
  return {.placeholder = std::move(placeholder),
          .allowed = std::move(allowed),
          .read = std::move(canonical)};
}

InputType orDash(InputType type) {
  type.read = [other = type.read](std::string_view text) {
    return isDash(text) ? Reading("") : other(text);
  };
  return type;
}

InputType withSign(InputType type) {
  type.hasSign = true;
  return type;
}

InputType unranked(InputType type) {
  type.tweaks = nullptr;
  return type;
}

}  // namespace oddsmith::types
