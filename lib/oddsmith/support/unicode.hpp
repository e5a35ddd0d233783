#pragma once

#include <cstddef>
#include <string>
#include <string_view>

/// Text beyond ASCII, which is always UTF-8.
namespace oddsmith {

/// How many of the first bytes are well formed.
std::size_t validUtf8Length(std::string_view text);

/// The text of a file of this name, without its byte order mark. Throws an `InputError` that names
/// the line unless it is UTF-8.
std::string_view utf8Text(std::string_view bytes, const std::string& name);

/// Composed, and with its letter case folded away.
std::string folded(std::string_view text);

std::string withoutAccents(std::string_view text);

/// Columns on a terminal.
std::size_t displayWidth(std::string_view text);

/// The longest start of `text` that fits this many columns, and one character at least.
std::string_view fittingStart(std::string_view text, std::size_t width);

/// Whether the text is nothing but dashes, of any length.
bool isDash(std::string_view text);

/// With a hyphen for each minus sign and each dash, of any length.
std::string withPlainDashes(std::string_view text);

bool hasLetterOrDigit(std::string_view text);

/// Names the long dash or curly quote in a text, if it has one. Chats and word processors put them
/// in.
std::string typographyIn(std::string_view text);

/// With a space for each character that could steer a terminal or reverse a line, but for those in
/// `kept`, and with U+FFFD for each byte that is not UTF-8.
std::string printable(std::string_view text, std::string_view kept = "");

/// Compact JSON, with those same characters written as escapes.
std::string printableJson(std::string_view json);

}  // namespace oddsmith
