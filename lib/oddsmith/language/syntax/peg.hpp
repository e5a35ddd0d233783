#pragma once

#include <algorithm>
#include <array>
#include <tao/pegtl.hpp>

#include "oddsmith/language/syntax/parse_tree.hpp"

/// What the grammar adds to PEGTL: errors with recovery, a limit on depth, and rules that make
/// nodes.
namespace oddsmith::language::grammar {

using namespace tao::pegtl;
using tao::pegtl::eof;  // Not the function that Windows has.

struct Cursor : memory_input<tracking_mode::lazy> {
  static constexpr int maxDepth = 32;

  explicit Cursor(const Source& whole) : memory_input(whole.text(), ""), file(whole) {}

  /// Keeps the error as `pending`, and throws a `Refusal`.
  [[noreturn]] void refuse(std::string_view expected);

  /// Moves a `pending` error to the `errors`, and goes to the end of its statement.
  bool recover();

  const Source& file;
  bool isUsed = false;  ///< By another file.
  bool isInFigure = false;
  int depth = 0;
  int depthOfLine = 0;
  std::optional<Diagnostic> pending;
  Diagnostics errors;
};

struct Refusal : std::exception {};

template <std::size_t Size>
struct Quoted {
  // NOLINTNEXTLINE(google-explicit-constructor,modernize-avoid-c-arrays): it stands for a literal.
  constexpr Quoted(const char (&text)[Size]) { std::copy_n(text, Size, characters.begin()); }
  constexpr std::string_view view() const { return {characters.data(), Size - 1}; }

  std::array<char, Size> characters{};
};

template <typename Rule>
struct Leaf {
  using rule_t = Rule;
  using subs_t = empty_list;
};

/// In any letter case.
template <Quoted Text>
struct Literal : Leaf<Literal<Text>> {
  static bool match(Cursor& in) {
    constexpr std::string_view text = Text.view();
    const auto lower = [](char c) {
      return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    };
    if (!std::ranges::equal(std::string_view(in.current(), std::min(in.size(), text.size())), text,
                            {}, lower))
      return false;
    in.bump(text.size());
    return true;
  }
};

template <Quoted Message>
struct Refuse : Leaf<Refuse<Message>> {
  [[noreturn]] static bool match(Cursor& in) { in.refuse(Message.view()); }
};

template <int Step>
struct Deepen : Leaf<Deepen<Step>> {
  static bool match(Cursor& in) {
    if ((in.depth += Step) > Cursor::maxDepth)
      in.refuse("brackets and blocks nest 32 deep at most");
    return true;
  }
};

struct BeginLine : Leaf<BeginLine> {
  static bool match(Cursor& in) {
    in.depthOfLine = in.depth;
    in.isInFigure = false;
    return true;
  }
};

struct BeginFigure : Leaf<BeginFigure> {
  static bool match(Cursor& in) { return in.isInFigure = true; }
};

template <bool Cursor::*Flag>
struct When : Leaf<When<Flag>> {
  static bool match(Cursor& in) { return in.*Flag; }
};

struct SkipLine : Leaf<SkipLine> {
  static bool match(Cursor& in) { return in.recover(); }
};

template <typename Rule, Quoted Message>
struct Expect : sor<Rule, Refuse<Message>> {};
template <typename... Rules>
struct Nested : seq<Deepen<1>, Rules..., Deepen<-1>> {};

/// A rule that makes a node.
template <Syntax Kind, typename... Rules>
struct Make : seq<Rules...> {
  static constexpr Syntax syntax = Kind;
};

}  // namespace oddsmith::language::grammar
