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
constexpr std::array<std::pair<std::string_view, const char*>, 29> commonMistakes{{
    {"=>", "write '>='"},
    {"=<", "write '<='"},
    {"&", "write 'and'"},
    {"|", "write 'or'"},
    {"!", "write 'not'; for a die that explodes, write explode(d6)"},
    {"%", "write a remainder as a mod b, and a percentage with no space, as in chance(25%)"},
    {"?", "write: if test then a else b"},
    {"^", "there are no powers; multiply, as in x * x"},
    {"//", "a comment starts with '#'"},
    {"'", "text goes in double quotes"},
    {"\u2018", "text goes in double quotes"},
    {";", "write one statement on each line"},
    {"{", "a block has no braces, and ends with 'end'"},
    {"\u00d7", "write '*'"},
    {"\u2212", "write a plain hyphen"},
    {"\u2264", "write '<='"},
    {"\u2265", "write '>='"},
    {"\u2026", "write two dots"},
    {"continue", "put the rest of the pass in an 'if'"},
    {"end ", "write 'end' alone on its line"},
    {"until ", "write 'while not'"},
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
  constexpr std::size_t longestDecimal = 16;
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
  if (syntax == Decimal && node.text.size() > longestDecimal + (node.text.ends_with('%') ? 1 : 0))
    errors.push_back(node.place.diagnostic("a decimal has 15 digits at most"));
  if (isAny(If, For, Repeat, Function, Kind)) {
    if (node.last().syntax != End)
      errors.push_back(node.place.diagnostic(fmt::format(
          "this '{}' has no 'end'", lowerCase(all.substr(0, all.find_first_of(" (-"))))));
    if (node.last().syntax == End) node.children.pop_back();
  }
  // A function's last `return` is its result.
  if (syntax == Function && !node.last().children.empty() && node.last().last().syntax == Return) {
    ParseNode result = node.last().last()[0];
    node.children.back().children.pop_back();
    node.children.push_back(std::move(result));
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
    const bool isExplained = expected.find("as in:") != std::string_view::npos && mistake == "in ";
    if (rest.starts_with(mistake) && !isExplained) return at(rest, expected, advice);
    if (mistake.size() == 2 && mistake.front() == '=' && wider.starts_with(mistake))
      return at(wider, advice);
  }
  if (wider.starts_with("<>")) return at(wider, "write '!='");
  if (rest.size() > 1 && rest[0] == 'd' && isDigit(rest[1]) &&
      !isLetter(rest[std::min(rest.find_first_not_of("d0123456789"), rest.size() - 1)]))
    return at(rest, expected, "for a number of dice, write n of d6");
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
  // A line that ends in a comma, an operator or an open bracket goes on.
  const auto goesOn = [](std::string_view text) {
    text = trimmed(text.substr(0, text.find('#')));
    return text.ends_with(" and") || text.ends_with(" or") ||
           (!text.empty() && text.find_last_of(",([*/") == text.size() - 1) || text.ends_with(" +");
  };
  for (std::string_view rest(current(), size()); !rest.empty(); rest = {current(), size()}) {
    const std::string_view text = rest.substr(0, rest.find('\n'));
    bump(std::min(text.size() + 1, rest.size()));
    if (file.lineOf(text.data()) >= line && !goesOn(text)) break;
  }
  return true;
}

ParseNode parse(const Source& source, bool isUsed) {
  grammar::Cursor cursor(source);
  cursor.isUsed = isUsed;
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
