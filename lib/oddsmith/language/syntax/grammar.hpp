#pragma once

#include <algorithm>
#include <array>
#include <tao/pegtl.hpp>

#include "oddsmith/language/syntax/parse_tree.hpp"

/// The grammar, for PEGTL. Keywords count only where they could stand, so few names are reserved.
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
    return true;
  }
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

// clang-format off

// --- Tokens ---

struct Blanks : star<one<' '>> {};
struct Comment : seq<one<'#'>, star<not_one<'\n'>>> {};
struct Gap : star<sor<one<' ', '\n'>, Comment>> {};
struct LineEnd : seq<Expect<at<sor<one<'\n', '#'>, eof>>, "expected the end of the line">, Gap> {};
/// Panic-mode recovery: after an error in these rules, parsing goes on with the next line.
template <typename... Rules>
struct Line : seq<BeginLine, sor<try_catch_type<Refusal, Rules...>, seq<SkipLine, Gap>>> {};

struct Letter : sor<alpha, utf8::ranges<0xC0, 0xD6, 0xD8, 0xF6, 0xF8, 0x1FFF, 0x3041, 0xD7FF>> {};
struct NamePart : sor<Letter, digit, one<'_'>> {};

template <Quoted Text> struct Sign : seq<Literal<Text>, Blanks> {};
template <Quoted Text> struct Keyword : seq<Literal<Text>, not_at<NamePart>, Blanks> {};
struct Comma : seq<one<','>, Gap> {};

struct DiceText : seq<star<digit>, one<'d', 'D'>, plus<digit>, not_at<NamePart>> {};
struct Reserved : sor<Keyword<"and">, Keyword<"or">, Keyword<"not">, Keyword<"of">, Keyword<"if">,
                      Keyword<"where">, Keyword<"with">, Keyword<"without">, DiceText> {};
struct Identifier : seq<not_at<Reserved>, Letter, star<NamePart>, Blanks> {};
struct Name : Make<Syntax::Name, Identifier> {};
struct Word : Make<Syntax::Word, Identifier> {};
struct Digits : seq<plus<digit>, not_at<NamePart>, Blanks> {};
struct Integer : Make<Syntax::Integer, Digits> {};
struct Signed : Make<Syntax::Integer, opt<one<'-', '+'>>, Digits> {};
template <typename... Signs> struct Operator : Make<Syntax::Operator, sor<Signs...>> {};

struct Quote : utf8::one<'"', 0x201C, 0x201D, 0x201E> {};
struct EndQuote : seq<Expect<Quote, "this text has no closing quote">, Blanks> {};
template <char... Also> struct Letters : seq<not_at<sor<Quote, one<'\n', Also...>>>, utf8::any> {};
struct Text : seq<Quote, Make<Syntax::Text, star<Letters<>>>, EndQuote> {};
struct RestOfLine : plus<Letters<'#'>> {};

// --- Expressions ---

struct Expression;
struct Value : Expect<Expression, "expected a number, dice, a name or a bracket"> {};
struct Close : Expect<Sign<")">, "expected ')'"> {};
struct Call : Make<Syntax::Call, at<Identifier, one<'('>>, Word, Sign<"(">,
                   Nested<list<Value, Comma>>, Close> {};
struct Atom : Make<Syntax::Dot,
                   sor<Make<Syntax::Dice, DiceText, Blanks>, Integer, Call, Name,
                       seq<Sign<"(">, Nested<Value>, Close>>,
                   opt<not_at<Literal<"..">>, Sign<".">, opt<at<digit>, Refuse<"numbers are whole, and have no decimals">>, Expect<Word, "expected a symbol after '.'">>> {};
struct Of : Make<Syntax::Of, Atom, opt<Keyword<"of">, Expect<Atom, "expected a die after 'of'">>> {};

template <typename Operand>
struct Needed : Expect<Operand, "expected a number, dice, a name or a bracket"> {};
template <typename Operand, typename... Signs>
struct Chain : Make<Syntax::Chain, Operand, star<Operator<Signs...>, Needed<Operand>>> {};
template <typename Operand, typename... Signs>
struct Prefix : Make<Syntax::Prefix, sor<seq<plus<Operator<Signs...>>, Needed<Operand>>, Operand>> {};

struct Negative : Prefix<Of, Sign<"-">> {};
struct Product : Chain<Negative, Sign<"*">, Sign<"/">> {};
struct Sum : Chain<Product, Sign<"+">, Sign<"-">> {};
struct Relation : Operator<Sign<"!=">, Sign<"<=">, Sign<">=">, Sign<"<">, Sign<">">, Sign<"=">> {};
struct Comparison : Make<Syntax::Chain, Sum, opt<Relation, Needed<Sum>, opt<at<one<'<', '>', '=', '!'>>,
                         Refuse<"compare two things at a time, as in: 1 < x and x < 5">>>> {};
struct Denial : Prefix<Comparison, Keyword<"not">> {};
struct Both : Chain<Denial, Keyword<"and">> {};
struct Either : Chain<Both, Keyword<"or">> {};
struct Joined : Chain<Either, Keyword<"with">, Keyword<"without">> {};
struct Expression : Chain<Joined, Keyword<"where">> {};

// --- Statements ---

struct AssignSign : Operator<Sign<"=">, Sign<"+=">, Sign<"-=">> {};
struct AtAssignment : at<Identifier, opt<one<'+', '-'>>, one<'='>> {};
struct Assign : Make<Syntax::Assign, AtAssignment, Name, AssignSign, Value, LineEnd> {};

struct Statement;
struct Block : Make<Syntax::Body, Nested<star<Statement>>> {};
struct NoStatement : sor<seq<at<Identifier, one<'('>>, Refuse<"a result must be kept, as in: pool = reroll(pool, ...)">>,
                         seq<at<Identifier, one<'*', '/'>, one<'='>>, Refuse<"only += and -= are short; write x = x * 2">>,
                         Refuse<"expected a line such as: a_name = ..., if, for, repeat, choose, say, input, die, deck, table, measure or function">> {};
struct AtDeclaration : at<sor<Keyword<"input">, Keyword<"die">, Keyword<"deck">, Keyword<"table">, Keyword<"measure">,
                              Keyword<"headline">, Keyword<"function">, Keyword<"goal">>> {};
struct AtBlockEnd : at<sor<eof, Keyword<"end">, Keyword<"else">, Keyword<"return">, AtDeclaration>> {};
/// At the end of the file, the parser itself says which block has none.
struct End : sor<Make<Syntax::End, Keyword<"end">, Line<LineEnd>>, eof,
                 seq<at<Keyword<"return">>, Refuse<"'return' is a function's last line, outside any 'if'; is an 'end' missing above? If not, set a variable before the 'if', change it inside, and return that">>,
                 seq<at<Keyword<"else">>, Refuse<"this 'else' belongs to no 'if'; is an 'end' missing above?">>,
                 Refuse<"declarations stand outside all blocks; is an 'end' missing above?">> {};
struct Arm : seq<Line<Value, LineEnd>, Block> {};
struct If : Make<Syntax::If, Keyword<"if">, Arm, star<Keyword<"else">, Keyword<"if">, Arm>,
                 opt<Keyword<"else">, Line<LineEnd>, Block>, End> {};
struct For : Make<Syntax::For, Keyword<"for">, Line<Expect<Name, "expected a counter, as in: for turn from 1 to 3">,
                  Expect<Keyword<"from">, "expected 'from', as in: for turn from 1 to 3">, Value,
                  opt<Operator<Keyword<"down">>>, Expect<Keyword<"to">, "expected 'to' or 'down to'">, Value, LineEnd>,
                  Block, End> {};
struct Repeat : Make<Syntax::Repeat, Keyword<"repeat">,
                     Line<opt<at<Keyword<"while">, not_at<Keyword<"times">>>, Refuse<"every loop has a limit, as in: repeat 100 times while ...">>,
                     Value, Expect<Keyword<"times">, "expected 'times', as in: repeat 10 times">,
                     opt<Keyword<"while">, Value>, LineEnd>, Block, End> {};
struct Slot : seq<Sign<"{">, Value, Expect<one<'}'>, "expected '}'">> {};
struct Say : Make<Syntax::Say, Keyword<"say">, Expect<Quote, "expected text in quotes, as in: say \"lost {lost}\"">,
                  star<sor<Slot, Make<Syntax::Text, plus<Letters<'{'>>>>>, EndQuote, LineEnd> {};
struct AtOptionsEnd : at<sor<one<'\n', '#'>, eof, Quote, Keyword<"usually">>> {};
struct Option : Make<Syntax::Option, Word, opt<Keyword<"if">, Value>> {};
struct Options : Expect<sor<
    seq<Keyword<"flag">, AtOptionsEnd, Make<Syntax::Flag, success>>,
    Make<Syntax::From, sor<seq<Keyword<"any">, at<Keyword<"from">>>, seq<Sum, opt<Sign<"..">, Needed<Sum>>>>, Keyword<"from">, Value>,
    Make<Syntax::Between, Sum, Sign<"..">, Needed<Sum>>,
    Make<Syntax::Words, Option, star<Comma, Expect<Option, "expected a word; numbers are chosen from a range, as in: 0..3">>>>,
    "expected the options, as in: flag, or 0..3, or strike, parry if crits > 0, or any from hand"> {};
struct Chooser : sor<Keyword<"choose">, seq<Operator<Keyword<"opponent">>, Expect<Keyword<"chooses">, "expected 'chooses', as in: opponent chooses hold: flag">>> {};
struct Choose : Make<Syntax::Choose, Chooser,
                     Expect<Name, "expected a name for what is chosen, as in: choose hold: flag">,
                     Expect<Sign<":">, "expected ':' and the options, as in: choose hold: flag">, Options,
                     opt<Make<Syntax::Usually, Keyword<"usually">, Value>>, opt<Text>, LineEnd> {};
struct Statement : sor<Line<Assign>, If, For, Repeat, Line<Say>, Line<Choose>, seq<not_at<AtBlockEnd>, Line<NoStatement>>> {};

// --- Declarations ---

struct NewName : Expect<Word, "expected a name: a letter, then letters, digits or _"> {};
struct Colon : Expect<Sign<":">, "expected ':' after a name of one word, as in: input hit_points: 1..20 = 10"> {};
struct Bound : Expect<Signed, "expected a whole number"> {};
struct Default : Expect<Sign<"=">, "expected '=' and the default value"> {};
struct Words : list<Expect<Word, "expected a word">, Comma> {};
struct InputKind : Expect<sor<
    Make<Syntax::Interval, Signed, Expect<Sign<"..">, "expected a range, such as 1..6 = 3">, Bound, Default, Bound>,
    seq<Keyword<"flag">, not_at<one<','>>, Make<Syntax::Flag, success>,
        opt<at<one<'='>>, Refuse<"a flag is off unless it is given, and takes no default">>>,
    seq<Keyword<"dice">, not_at<one<','>>, Default, Expect<Make<Syntax::Notation, RestOfLine>, "expected dice, such as 2d6+1">>,
    Make<Syntax::Choice, at<Identifier>, Words, Default, Expect<Word, "expected one of the words">>>,
    "expected a range such as 1..6 = 3, flag, words such as none, light = none, or dice = 2d6"> {};
struct Input : Make<Syntax::Input, Keyword<"input">, NewName, Colon, InputKind, opt<Text>> {};

struct Symbols : Make<Syntax::Symbols, list<seq<opt<Integer>, Word>, Sign<"+">>> {};
struct Face : Expect<sor<Symbols, Signed>, "expected a face: a number, or symbols such as hit + 2 surge"> {};
struct Side : Make<Syntax::Side, opt<at<digit, star<digit>, Literal<"..">>, Refuse<"list the faces one by one, as in: 1, 2, 3">>,
                   opt<Atom, Keyword<"of">>, Face,
                   opt<at<one<'+'>>, Refuse<"a face is a number or symbols; for both, make the number a symbol too, as in: 2 points + rolling">>> {};
struct Sides : seq<Colon, Gap, list<Side, Comma>> {};
struct Die : sor<Make<Syntax::DieOfOdds, at<Keyword<"die">, Identifier, one<'='>>, Keyword<"die">, Word, Sign<"=">, Value>,
                 Make<Syntax::Die, Keyword<"die">, NewName, Sides>> {};
struct Deck : Make<Syntax::Deck, Keyword<"deck">, NewName, Sides> {};

struct Arrow : seq<Expect<Sign<"->">, "expected '->', as in: 1..3 -> 2">,
                   Expect<Signed, "a table holds only whole numbers; for words or dice, write a function with 'if'">> {};
struct Row : Make<Syntax::Row, Signed, opt<Sign<"..">, Bound>, Arrow,
                  Expect<Comma, "expected ','; a table ends with a row such as: else -> 0">> {};
struct Table : Make<Syntax::Table, Keyword<"table">, NewName, Colon, Gap, star<Row>,
                    Expect<Keyword<"else">, "expected a row such as 1..3 -> 2, or at the end: else -> 0; a table holds only numbers, so for words write a function with 'if'">, Arrow> {};

struct Measure : Make<Syntax::Measure, Keyword<"measure">, Expect<Name, "expected the measure's name">,
                      opt<Sign<":">, Words>, opt<Text>> {};
struct Headline : seq<Keyword<"headline">, Expect<Make<Syntax::Headline, RestOfLine>, "expected a statistic, such as mean(damage)">> {};
struct Goal : seq<Keyword<"goal">, Expect<Make<Syntax::Goal, RestOfLine>, "expected a goal, as in: goal highest mean(score)">> {};
struct Function : Make<Syntax::Function, Keyword<"function">, Line<NewName,
                       Expect<Sign<"(">, "expected '(' and the function's arguments">,
                       list<Expect<Name, "expected the name of an argument; a function has one at least">, Comma>, Close, LineEnd>, Block,
                       Expect<Keyword<"return">, "expected 'return' and the function's result">, Line<Value, LineEnd>,
                       Expect<sor<at<Keyword<"end">>, eof>, "expected 'end' after 'return'">, End> {};
struct Declaration : sor<Function, Line<sor<Input, Die, Deck, Table, Measure, Headline, Goal>, LineEnd>> {};

struct Game : Make<Syntax::Game, Gap,
                   Expect<Keyword<"game">, "a game begins with its title, as in: game \"Risk\"">,
                   Expect<Text, "expected the game's title in quotes">, LineEnd,
                   star<sor<Statement, Declaration>>,
                   sor<eof,
                       seq<at<sor<Keyword<"end">, Keyword<"else">>>, Refuse<"this has no 'if', 'for', 'repeat' or 'function' above it">>,
                       Refuse<"'return' belongs in a function; to report a number, assign it to a measure">>> {};

// clang-format on

}  // namespace oddsmith::language::grammar
