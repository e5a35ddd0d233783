#include <tao/pegtl/contrib/parse_tree.hpp>

#include "oddsmith/games/language/grammar.hpp"
#include "oddsmith/support/numbers.hpp"
#include "oddsmith/support/text.hpp"
#include "oddsmith/support/unicode.hpp"

namespace oddsmith::language {
namespace {

/// What other languages write, and what to write instead.
constexpr std::array<std::pair<std::string_view, std::string_view>, 29> slips{{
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

Node nodeOf(const Source& source, const Parsed& parsed) {
  using enum Syntax;
  const Syntax syntax = parsed.syntax;
  const auto isAny = [&](auto... kinds) { return ((syntax == kinds) || ...); };
  if (isAny(Chain, Prefix, Of, Dot) && parsed.children.size() == 1)
    return nodeOf(source, *parsed.children.front());

  const std::string_view all(parsed.begin, parsed.end);
  Node node{syntax, all.substr(0, all.find_last_not_of(' ') + 1)};
  for (const auto& child : parsed.children) node.children.push_back(nodeOf(source, *child));
  if (node.children.empty() && syntax != End)
    node.text = syntax == Text ? std::string(all) : folded(node.place);
  if (syntax == Integer) {
    node.number = readInteger(node.text).value_or(INT64_MAX);
    if (node.number > INT32_MAX || node.number < -INT32_MAX)
      source.fail(node.place, "a number is 2,147,483,647 at most");
  }
  if (isAny(If, For, Repeat, Function)) {
    if (node.last().syntax != End)
      source.fail(node.place, "this '{}' has no 'end'",
                  lowerCase(all.substr(0, all.find_first_of(" (-"))));
    node.children.pop_back();
  }
  return node;
}

}  // namespace

void grammar::Cursor::refuse(std::string_view message) const {
  const std::string_view rest(current(), size());
  // The first sign of a slip may have been taken for one that is right.
  const std::string_view wider(current() - (current() == begin() ? 0 : 1), end());
  for (const auto& [slip, advice] : slips) {
    if (rest.starts_with(slip)) file.fail(rest, "{}; {}", message, advice);
    if (slip.size() == 2 && slip.front() == '=' && wider.starts_with(slip))
      file.fail(wider, "{}", advice);
  }
  if (wider.starts_with("<>")) file.fail(wider, "write '!='");
  if (rest.size() > 1 && rest[0] == 'd' && isDigit(rest[1]) &&
      !isLetter(rest[std::min(rest.find_first_not_of("d0123456789"), rest.size() - 1)]))
    file.fail(rest, "{}; for a number of dice, write n of d6", message);
  if (const std::string_view token = rest.substr(0, rest.find_first_of(" \n"));
      token.size() > 2 && isDigit(token[token[0] == 'd' ? 1 : 0]) &&
      token.find('d') != std::string_view::npos)
    file.fail(rest,
              "dice here are as plain as 4d6; write highest(4d6, 3) to keep some, and declare "
              "other dice, as in: die fate: -1, 0, 1");
  const std::string typography = rest.empty() ? "" : typographyIn(fittingStart(rest, 1));
  file.fail(rest, "{}", typography.empty() ? message : typography);
}

Node parse(const Source& source) {
  grammar::Cursor cursor(source);
  const auto root = tao::pegtl::parse_tree::parse<grammar::Game, Parsed, MakesNode>(cursor);
  return nodeOf(source, *root->children.front());
}

}  // namespace oddsmith::language
