#include <tao/pegtl/contrib/parse_tree.hpp>

#include "oddsmith/language/syntax/grammar.hpp"
#include "oddsmith/program/roller.hpp"
#include "oddsmith/support/numbers.hpp"
#include "oddsmith/support/problems.hpp"
#include "oddsmith/support/text.hpp"
#include "oddsmith/support/unicode.hpp"

namespace oddsmith::language {
namespace {

/// What other languages write, and what to write instead.
constexpr std::array<std::pair<std::string_view, const char*>, 31> commonMistakes{{
    {"==", "write one '=' to compare"},
    {"=>", "write '>='"},
    {"=<", "write '<='"},
    {"&", "write 'and'"},
    {"|", "write 'or'"},
    {"!", "write 'not'; for a die that explodes, write explode(d6)"},
    {"%", "numbers are whole, so write a chance as d100 <= 25, and a remainder as x - x / 3 * 3"},
    {"//", "a comment starts with '#'"},
    {"'", "text goes in double quotes"},
    {"\u2018", "text goes in double quotes"},
    {"\"", "a word such as a measure's outcome needs no quotes"},
    {"[", "a pool has no order; pick dice with highest, lowest, where or draw"},
    {";", "write one statement on each line"},
    {"{", "a block has no braces, and ends with 'end'"},
    {"\u00d7", "write '*'"},
    {"\u2212", "write a plain hyphen"},
    {"\u2264", "write '<='"},
    {"\u2265", "write '>='"},
    {"\u2026", "write two dots"},
    {"then", "leave out 'then', and put what follows on the next line"},
    {"break", "a loop stops by its test, as in: repeat 100 times while ..."},
    {"until ", "write 'while not'"},
    {"mod ", "write a remainder as x - x / 3 * 3"},
    {"in ", "write a range as two tests: x >= 2 and x <= 4"},
    {":\n", "leave out the colon"},
    {">=", "a test after 'where' begins with 'it', as in: pool where it >= 4"},
    {"<=", "a test after 'where' begins with 'it', as in: pool where it <= 4"},
    {"d(", "write n of d(sides)"},
    {"elif ", "write 'else if'"},
    {"elseif ", "write 'else if'"},
    {"while ", "a loop has a limit, as in: repeat 100 times while ..."},
}};

/// A node as PEGTL builds it.
struct Parsed {
  template <typename Rule>
  void start(const grammar::Cursor& in) {
    if constexpr (requires { Rule::syntax; }) syntax = Rule::syntax;
    begin = in.current();
  }
  template <typename Rule>
  void success(const grammar::Cursor& in) {
    end = in.current();
  }
  template <typename Rule>
  void failure(const grammar::Cursor& /*in*/) {}
  // NOLINTNEXTLINE(readability-identifier-naming): PEGTL's name for it.
  void emplace_back(std::unique_ptr<Parsed> child) { children.push_back(std::move(child)); }

  Syntax syntax{};
  const char* begin = nullptr;
  const char* end = nullptr;
  std::vector<std::unique_ptr<Parsed>> children;
};

template <typename Rule>
    struct MakesNode : std::bool_constant < requires {
  Rule::syntax;
} > {};

ParseNode nodeOf(const Source& source, const Parsed& parsed, Diagnostics& errors) {
  using enum Syntax;
  const Syntax syntax = parsed.syntax;
  const auto isAny = [&](auto... kinds) { return ((syntax == kinds) || ...); };
  if (isAny(Chain, Prefix, Of, Dot) && parsed.children.size() == 1)
    return nodeOf(source, *parsed.children.front(), errors);

  const std::string_view all(parsed.begin, parsed.end);
  ParseNode node{syntax, {&source, all.substr(0, all.find_last_not_of(' ') + 1)}};
  for (const auto& child : parsed.children) node.children.push_back(nodeOf(source, *child, errors));
  if (node.children.empty() && syntax != End)
    node.text = syntax == Text ? std::string(all) : folded(node.place.text);
  if (syntax == Integer) {
    node.number = readInteger(node.text).value_or(INT64_MAX);
    if (node.number > INT32_MAX || node.number < -INT32_MAX)
      errors.push_back(node.place.diagnostic("a number is 2,147,483,647 at most"));
  }
  if (isAny(If, For, Repeat, Function)) {
    if (node.last().syntax != End)
      errors.push_back(node.place.diagnostic(fmt::format(
          "this '{}' has no 'end'", lowerCase(all.substr(0, all.find_first_of(" (-"))))));
    node.children.pop_back();
  }
  return node;
}

/// Says what was expected at the start of `rest`, unless a well-known mistake stands there.
Diagnostic syntaxError(const Source& file, std::string_view rest, std::string_view expected) {
  const auto at = [&](std::string_view text, std::string_view message, const char* hint = nullptr) {
    Diagnostic error = Place{&file, text}.diagnostic(std::string(message));
    if (hint != nullptr) error.hints = {hint};
    return error;
  };
  // The first character of a mistake may have been read as a correct sign.
  const std::string_view wider(rest.data() - (rest.data() == file.text().data() ? 0 : 1),
                               rest.data() + rest.size());
  for (const auto& [mistake, advice] : commonMistakes) {
    const bool isExplained =
        expected.find("as in:") != std::string_view::npos && (mistake == "in " || mistake == "\"");
    if (rest.starts_with(mistake) && !isExplained) return at(rest, expected, advice);
    if (mistake.size() == 2 && mistake.front() == '=' && wider.starts_with(mistake))
      return at(wider, advice);
  }
  if (wider.starts_with("<>")) return at(wider, "write '!='");
  if (rest.size() > 1 && rest[0] == 'd' && isDigit(rest[1]) &&
      !isLetter(rest[std::min(rest.find_first_not_of("d0123456789"), rest.size() - 1)]))
    return at(rest, expected, "for a number of dice, write n of d6");
  if (const std::string_view token = rest.substr(0, rest.find_first_of(" \n"));
      token.size() > 2 && isDigit(token[token[0] == 'd' ? 1 : 0]) &&
      token.find('d') != std::string_view::npos)
    return at(rest, "a game's dice take no suffix such as kh3, ! or F",
              "write highest(4d6, 3) to keep some, explode(d6) to explode, and declare other dice, "
              "as in: die fate: -1, 0, 1");
  const std::string typography = rest.empty() ? "" : typographyIn(fittingStart(rest, 1));
  return at(rest, typography.empty() ? expected : typography);
}

}  // namespace

void grammar::Cursor::refuse(std::string_view expected) {
  pending = syntaxError(file, {current(), size()}, expected);
  throw Refusal();
}

bool grammar::Cursor::recover() {
  if (!pending) return false;
  const int line = pending->span.value_or(Span()).line;
  errors.push_back(*pending);
  pending.reset();
  depth = depthOfLine;
  // A line that ends in a comma goes on.
  for (std::string_view rest(current(), size()); !rest.empty(); rest = {current(), size()}) {
    const std::string_view text = rest.substr(0, rest.find('\n'));
    bump(std::min(text.size() + 1, rest.size()));
    if (file.lineOf(text.data()) >= line && !trimmed(text.substr(0, text.find('#'))).ends_with(','))
      break;
  }
  return true;
}

ParseNode parse(const Source& source) {
  grammar::Cursor cursor(source);
  Diagnostics& errors = cursor.errors;
  ParseNode game{};
  try {
    const auto root = tao::pegtl::parse_tree::parse<grammar::Game, Parsed, MakesNode>(cursor);
    if (errors.empty()) game = nodeOf(source, *root->children.front(), errors);
  } catch (const grammar::Refusal&) {
    // The blocks do not match up, which an earlier error may well have caused.
    if (errors.empty() && cursor.pending) errors = {*cursor.pending};
  }
  Problems problems;
  problems.add({}, errors);
  problems.raise();
  return game;
}

std::uint64_t fingerprintOf(const ParseNode& node) {
  std::uint64_t hash = deriveSeed(static_cast<std::uint64_t>(node.syntax), node.children.size());
  for (const char c : node.text) {
    if (c != ' ') hash = deriveSeed(hash, static_cast<unsigned char>(c));
  }
  for (const ParseNode& child : node.children) hash = deriveSeed(hash, fingerprintOf(child));
  return hash;
}

}  // namespace oddsmith::language
