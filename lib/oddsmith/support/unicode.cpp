#include "oddsmith/support/unicode.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <vector>

#include "oddsmith/support/errors.hpp"
#include "oddsmith/support/text.hpp"

namespace oddsmith {
namespace {

struct Character {
  std::string_view bytes;
  utf8proc_int32_t code = -1;  ///< Negative for a stray byte.

  utf8proc_category_t category() const { return utf8proc_category(code); }
};

Character firstCharacter(std::string_view text) {
  utf8proc_int32_t code = -1;
  const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                       std::ssize(text), &code);
  return {text.substr(0, length > 0 ? static_cast<std::size_t>(length) : 1), code};
}

std::vector<Character> charactersOf(std::string_view text) {
  std::vector<Character> characters;
  for (; !text.empty(); text.remove_prefix(characters.back().bytes.size()))
    characters.push_back(firstCharacter(text));
  return characters;
}

bool isAnyDash(const Character& character) {
  return character.category() == UTF8PROC_CATEGORY_PD || character.bytes == "\u2212";
}

bool isControl(const Character& character) {
  const utf8proc_category_t category = character.category();
  switch (utf8proc_get_property(character.code)->bidi_class) {
    case UTF8PROC_BIDI_CLASS_LRE:
    case UTF8PROC_BIDI_CLASS_LRO:
    case UTF8PROC_BIDI_CLASS_RLE:
    case UTF8PROC_BIDI_CLASS_RLO:
    case UTF8PROC_BIDI_CLASS_PDF:
    case UTF8PROC_BIDI_CLASS_LRI:
    case UTF8PROC_BIDI_CLASS_RLI:
    case UTF8PROC_BIDI_CLASS_FSI:
    case UTF8PROC_BIDI_CLASS_PDI: return true;
    default:
      return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_ZL ||
             category == UTF8PROC_CATEGORY_ZP;
  }
}

std::string replacingControls(std::string_view text, const auto& replacement) {
  if (std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; }))
    return std::string(text);
  std::string clean;
  for (const Character& character : charactersOf(text)) {
    clean += character.code < 0     ? "\ufffd"
             : isControl(character) ? replacement(character)
                                    : std::string(character.bytes);
  }
  return clean;
}

std::string mapped(std::string_view text, int options) {
  utf8proc_uint8_t* bytes = nullptr;
  const auto length =
      utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &bytes,
                   static_cast<utf8proc_option_t>(options));
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(bytes, std::free);
  return length < 0 ? std::string(text) : std::string(bytes, bytes + length);
}

}  // namespace

std::size_t validUtf8Length(std::string_view text) {
  std::size_t length = 0;
  while (length < text.size()) {
    const Character next = firstCharacter(text.substr(length));
    if (next.code < 0) break;
    length += next.bytes.size();
  }
  return length;
}

std::string_view utf8Text(std::string_view bytes, const std::string& name) {
  constexpr std::string_view byteOrderMark = "\ufeff";
  if (bytes.starts_with(byteOrderMark)) bytes.remove_prefix(byteOrderMark.size());
  const std::size_t end = std::min(validUtf8Length(bytes), bytes.find('\0'));
  if (end == bytes.size()) return bytes;
  throw InputError(
      "{}:{}: this is not UTF-8 text; save the file as UTF-8 (in Excel, as \"CSV UTF-8\")", name,
      1 + std::ranges::count(bytes.substr(0, end), '\n'));
}

std::string folded(std::string_view text) {
  return mapped(text, UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD);
}

std::string withoutAccents(std::string_view text) {
  return mapped(text, UTF8PROC_COMPOSE | UTF8PROC_STRIPMARK);
}

std::size_t displayWidth(std::string_view text) {
  std::size_t width = 0;
  for (Character next; !text.empty(); text.remove_prefix(next.bytes.size())) {
    next = firstCharacter(text);
    width += static_cast<std::size_t>(utf8proc_charwidth(next.code));
  }
  return width;
}

std::string_view fittingStart(std::string_view text, std::size_t width) {
  if (text.size() <= width) return text;  // No character is wider than its bytes are many.
  std::size_t end = firstCharacter(text).bytes.size();
  while (end < text.size()) {
    const std::size_t next = end + firstCharacter(text.substr(end)).bytes.size();
    if (displayWidth(text.substr(0, next)) > width) break;
    end = next;
  }
  return text.substr(0, end);
}

bool isDash(std::string_view text) {
  return !text.empty() && std::ranges::all_of(charactersOf(text), isAnyDash);
}

std::string withPlainDashes(std::string_view text) {
  std::string plain(text);
  for (const std::string_view dash :
       {"\u2010", "\u2011", "\u2012", "\u2013", "\u2014", "\u2015", "\u2212", "\ufe63", "\uff0d"})
    plain = replaced(plain, dash, "-");
  return plain;
}

bool hasLetterOrDigit(std::string_view text) {
  return std::ranges::any_of(charactersOf(text), [](const Character& character) {
    const char kind = character.code < 0 ? ' ' : *utf8proc_category_string(character.code);
    return kind == 'L' || kind == 'N';
  });
}

std::string typographyIn(std::string_view text) {
  for (const Character& character : charactersOf(text)) {
    const utf8proc_category_t category = character.category();
    if (category == UTF8PROC_CATEGORY_PD && character.bytes != "-")
      return fmt::format(
          "{} is a long dash, as a chat or word processor makes it; type plain hyphens",
          character.bytes);
    if (category == UTF8PROC_CATEGORY_PI || category == UTF8PROC_CATEGORY_PF)
      return fmt::format(
          "{} is a curly quote, as a chat or word processor makes it; type straight quotes",
          character.bytes);
  }
  return "";
}

std::string printable(std::string_view text, std::string_view kept) {
  return replacingControls(text, [kept](const Character& control) {
    return std::string(kept.find(control.bytes) == std::string_view::npos ? " " : control.bytes);
  });
}

std::string printableJson(std::string_view json) {
  return replacingControls(
      json, [](const Character& control) { return fmt::format("\\u{:04x}", control.code); });
}

}  // namespace oddsmith
