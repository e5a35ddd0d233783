#pragma once

#include "oddsmith/language/syntax/peg.hpp"

/// The grammar. Keywords count only where no name could stand, so few names are reserved, and a new
/// keyword breaks no stored game.
namespace oddsmith::language::grammar {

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
/// Suffixes run to the next space or sign, but a comparison straight after one belongs to it, as in
/// `4d6ro<=2`. `!=` always compares.
struct Bang : seq<one<'!'>, not_at<one<'='>>> {};
struct Suffixes : plus<sor<seq<sor<alpha, Bang>, opt<one<'<', '>'>, opt<one<'='>>, at<digit>>>, digit>> {};
struct NotationText : sor<seq<plus<digit>, one<'d', 'D'>, sor<seq<one<'f', 'F'>, opt<Suffixes>>,
                                                             seq<sor<plus<digit>, one<'%'>>, at<sor<alpha, Bang>>, Suffixes>>>,
                          seq<one<'d', 'D'>, plus<digit>, at<Bang>, Suffixes>> {};
struct Percentile : seq<star<digit>, one<'d', 'D'>, one<'%'>> {};
struct Reserved : sor<Keyword<"and">, Keyword<"or">, Keyword<"not">, Keyword<"of">, Keyword<"if">,
                      Keyword<"where">, Keyword<"with">, Keyword<"without">, DiceText> {};
struct Identifier : seq<not_at<Reserved>, Letter, star<NamePart>, Blanks> {};
struct Name : Make<Syntax::Name, Identifier> {};
struct Word : Make<Syntax::Word, Identifier> {};
struct Digits : seq<plus<digit>, not_at<NamePart>, Blanks> {};
struct Integer : Make<Syntax::Integer, Digits> {};
struct DecimalText : seq<sor<seq<star<digit>, one<'.'>, plus<digit>, opt<one<'%'>>>, seq<plus<digit>, one<'%'>>>,
                         sor<not_at<NamePart>, Refuse<"write a remainder as a mod b">>, Blanks> {};
struct Signed : Make<Syntax::Integer, opt<one<'-', '+'>>, Digits> {};
struct Number : sor<Make<Syntax::Decimal, opt<one<'-', '+'>>, DecimalText>, Signed> {};
template <typename... Signs> struct Operator : Make<Syntax::Operator, sor<Signs...>> {};

struct Quote : utf8::one<'"', 0x201C, 0x201D, 0x201E> {};
struct EndQuote : seq<Expect<Quote, "this text has no closing quote">, Blanks> {};
template <char... Also> struct Letters : seq<not_at<sor<Quote, one<'\n', Also...>>>, utf8::any> {};
struct Text : seq<Quote, Make<Syntax::Text, star<Letters<>>>, EndQuote> {};
struct RestOfLine : plus<Letters<'#'>> {};

// --- Expressions ---

struct Expression;
struct Value : Expect<Expression, "expected a number, dice, a name or a bracket"> {};
struct Close : seq<opt<Gap, at<one<')'>>>, Expect<Sign<")">, "expected ')'">> {};
struct CloseSquare : seq<opt<Gap, at<one<']'>>>, Expect<Sign<"]">, "expected ']'">> {};
/// `lowest it.hp` is short for `lowest(it.hp)`.
struct Ranking : Make<Syntax::Call, at<sor<Keyword<"lowest">, Keyword<"highest">>, not_at<Keyword<"mod">>, Identifier>, Word, Nested<Value>> {};
struct Argument : sor<Ranking, Value> {};
struct Callee : sor<seq<at<Identifier, one<'('>>, Word>, Make<Syntax::Word, at<Literal<"d20(">>, DiceText>> {};
struct Call : Make<Syntax::Call, Callee, Sign<"(">, Gap, sor<at<one<')'>>, Nested<list<Argument, Comma>>>, Close> {};
struct List : Make<Syntax::List, Sign<"[">, Gap, sor<at<one<']'>>, Nested<Value, star<Comma, not_at<one<']'>>, Value>, opt<Comma>>>, CloseSquare> {};
struct Conditional : Make<Syntax::Conditional, Keyword<"if">, Nested<Value, opt<Gap, at<Keyword<"then">>>,
                          Expect<Keyword<"then">, "expected 'then', as in: if blast then 0 else cover">, Gap, Value, opt<Gap, at<Keyword<"else">>>,
                          Expect<Keyword<"else">, "expected 'else', as in: if blast then 0 else cover">, Gap, Value>> {};
struct Brackets : seq<one<'('>, Nested<star<sor<Brackets, not_one<'(', ')', '\n'>>>>, Expect<one<')'>, "expected ')'">> {};
struct Statistic : Make<Syntax::Statistic, When<&Cursor::isInFigure>,
                        sor<Literal<"mean">, Literal<"median">, Literal<"sd">, seq<Literal<"p">, star<sor<digit, one<'.'>>>>>, Blanks, Brackets, Blanks> {};
struct Field : seq<not_at<Literal<"..">>, Sign<".">, opt<at<digit>, Refuse<"a position goes in square brackets, as in: weapons[1]">>,
                   Expect<Word, "expected a field or a symbol after '.'">> {};
struct Postfixes : rep_opt<16, sor<Field, Make<Syntax::Subscript, Sign<"[">, Gap, Nested<Value>, CloseSquare>>> {};
struct Atom : Make<Syntax::Dot,
                   sor<Statistic, Call, Make<Syntax::Notation, NotationText, Blanks>, Make<Syntax::Dice, sor<DiceText, Percentile>, Blanks>,
                       Make<Syntax::Decimal, DecimalText>, Integer, Name, seq<Sign<"(">, Gap, Nested<Value>, Close>, List, Conditional, Text>,
                   Postfixes> {};
struct Of : Make<Syntax::Of, Atom, opt<Keyword<"of">, Gap, Expect<Atom, "expected a die after 'of'">>> {};

template <typename Operand>
struct Needed : seq<Gap, Expect<Operand, "expected a number, dice, a name or a bracket">> {};
template <typename Operand, typename... Signs>
struct Chain : Make<Syntax::Chain, Operand, star<Operator<Signs...>, Needed<Operand>>> {};
template <typename Operand, typename... Signs>
struct Prefix : Make<Syntax::Prefix, sor<seq<plus<Operator<Signs...>>, Needed<Operand>>, Operand>> {};

struct Negative : Prefix<Of, Sign<"-">> {};
struct Product : Chain<Negative, Sign<"*">, seq<not_at<Literal<"//">>, Sign<"/">>, Keyword<"mod">> {};
struct Sum : Chain<Product, Sign<"+">, Sign<"-">> {};
struct Relation : Operator<Sign<"!=">, Sign<"<=">, Sign<">=">, Sign<"<">, Sign<">">, Sign<"==">, Sign<"=">> {};
struct Comparison : Make<Syntax::Chain, Sum, opt<Relation, opt<at<Keyword<"not">>, Refuse<"put this in brackets, as in: hidden = (not seen)">>, Needed<Sum>, opt<at<one<'<', '>', '=', '!'>>,
                         Refuse<"compare two things at a time, as in: 1 < x and x < 5; or use brackets, as in: hit = (roll > 5)">>>> {};
struct Denial : Prefix<Comparison, Keyword<"not">> {};
struct Both : Chain<Denial, Keyword<"and">> {};
struct Either : Chain<Both, Keyword<"or">> {};
struct Joined : Chain<Either, Keyword<"with">, Keyword<"without">> {};
struct Expression : Chain<Joined, Keyword<"where">> {};

// --- Statements ---

struct AssignSign : Operator<Sign<"=">, Sign<"+=">, Sign<"-=">> {};
struct AtAssignment : at<Identifier, sor<seq<opt<one<'+', '-'>>, one<'='>>, seq<one<'.', '['>, not_at<one<'.'>>>>> {};
struct AtListResult : at<Keyword<"return">, one<'['>, star<not_one<'\n', '#', ']'>>, not_at<Sign<"]">, sor<one<'='>, Literal<"+=">, Literal<"-=">>>> {};
struct Assign : Make<Syntax::Assign, AtAssignment, not_at<AtListResult>, Make<Syntax::Dot, Name, Postfixes>,
                     Expect<AssignSign, "expected =, += or -=">, Gap, Value, LineEnd> {};

struct Statement;
struct Block : Make<Syntax::Body, Nested<star<Statement>>> {};
struct NoStatement : sor<seq<at<Identifier, one<'('>>, Refuse<"a result must be kept, as in: pool = reroll(pool, ...)">>,
                         seq<at<Identifier, one<'*', '/'>, one<'='>>, Refuse<"only += and -= are short; write x = x * 2">>,
                         Refuse<"expected a line such as: a_name = ..., if, for, repeat, choose, say, input, kind, die, deck, table, measure, figure, function or use">> {};
struct AtDeclaration : at<sor<Keyword<"input">, Keyword<"die">, Keyword<"deck">, Keyword<"table">, Keyword<"measure">,
                              Keyword<"headline">, Keyword<"function">, Keyword<"goal">, Keyword<"kind">, Keyword<"bag">, Keyword<"figure">, Keyword<"use">>> {};
struct AtBlockEnd : at<sor<eof, Keyword<"end">, Keyword<"else">, AtDeclaration>> {};
/// At the end of the file, the parser itself says which block has none.
struct End : sor<Make<Syntax::End, Keyword<"end">, Line<LineEnd>>, eof,
                 seq<at<Keyword<"else">>, Refuse<"this 'else' belongs to no 'if'; is an 'end' missing above?">>,
                 Refuse<"declarations stand outside all blocks; is an 'end' missing above?">> {};
struct Arm : seq<Line<Value, opt<Keyword<"then">, sor<at<one<'\n', '#'>>, Refuse<"put what follows 'then' on the next line, and close it with 'end'">>>, LineEnd>, Block> {};
struct If : Make<Syntax::If, Keyword<"if">, Arm, star<Keyword<"else">, Keyword<"if">, Arm>,
                 opt<Keyword<"else">, Line<LineEnd>, Block>, End> {};
struct Counted : seq<Expect<Keyword<"from">, "expected 'from' or 'in', as in: for turn from 1 to 3, or: for hero in party">, Value,
                     opt<Operator<Keyword<"down">>>, Expect<Keyword<"to">, "expected 'to' or 'down to'">, Value> {};
struct In : Make<Syntax::In, Keyword<"in">, Value, opt<at<Literal<"..">>, Refuse<"a range is written as in: for turn from 1 to 3">>> {};
struct For : Make<Syntax::For, Keyword<"for">, Line<Expect<Name, "expected a counter, as in: for turn from 1 to 3">, sor<In, Counted>, LineEnd>,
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
    Make<Syntax::Position, Keyword<"position">, Keyword<"in">, Value>,
    Make<Syntax::From, sor<seq<Keyword<"any">, at<Keyword<"from">>>, seq<Sum, opt<Sign<"..">, Needed<Sum>>>>, Keyword<"from">, Value>,
    Make<Syntax::Between, Sum, Sign<"..">, Needed<Sum>>,
    Make<Syntax::Words, Option, star<Comma, Expect<Option, "expected a word; numbers are chosen from a range, as in: 0..3">>>>,
    "expected the options, as in: flag, or 0..3, or strike, parry if crits > 0, any from hand, or position in foes"> {};
struct Chooser : sor<Keyword<"choose">, seq<Operator<Keyword<"opponent">>, Expect<Keyword<"chooses">, "expected 'chooses', as in: opponent chooses hold: flag">>> {};
struct Choose : Make<Syntax::Choose, Chooser,
                     Expect<Name, "expected a name for what is chosen, as in: choose hold: flag">,
                     Expect<Sign<":">, "expected ':' and the options, as in: choose hold: flag">, Options,
                     opt<Make<Syntax::Usually, Keyword<"usually">, Value>>, opt<Text>, LineEnd> {};
struct Return : Make<Syntax::Return, Keyword<"return">, Expect<Expression, "expected the function's result">, LineEnd> {};
struct Break : seq<Make<Syntax::Break, Keyword<"break">>, LineEnd> {};
struct Statement : sor<Line<Assign>, If, For, Repeat, Line<Say>, Line<Choose>, Line<Return>, Line<Break>, seq<not_at<AtBlockEnd>, Line<NoStatement>>> {};

// --- Declarations ---

struct NewName : Expect<Word, "expected a name: a letter, then letters, digits or _"> {};
struct Colon : Expect<Sign<":">, "expected ':' after a name of one word, as in: input hit_points: 1..20 = 10"> {};
struct Bound : Expect<Signed, "expected a whole number"> {};
struct Default : Expect<Sign<"=">, "expected '=' and the default value"> {};
struct Words : list<Expect<Word, "expected a word">, Comma> {};
struct Limit : Expect<Number, "expected a number"> {};
struct Numbers : Make<Syntax::List, one<'['>, star<not_one<']', '\n'>>, CloseSquare> {};
struct Range : Make<Syntax::Interval, Number, Expect<Sign<"..">, "expected a range, such as 1..6 = 3">, Limit, Default, sor<Numbers, Limit>> {};
struct AtRecord : at<not_at<sor<Keyword<"flag">, Keyword<"dice">>>, Identifier, sor<one<'\n', '#'>, eof, Quote, seq<Sign<"=">, Identifier, one<'('>>>> {};
struct Record : Make<Syntax::Record, Word, opt<Sign<"=">, Gap, Value>> {};
struct Several : Make<Syntax::Several, at<opt<Keyword<"up">, Keyword<"to">>, Digits, Keyword<"of">>, opt<Operator<Keyword<"up">>, Keyword<"to">>, Integer, Keyword<"of">,
                      Expect<sor<Range, seq<not_at<sor<Keyword<"flag">, Keyword<"dice">>>, Record>>, "a list holds a kind or numbers, as in: up to 6 of fighter, or: 3 of 1..20 = [10, 12, 8]">> {};
struct InputKind : Expect<sor<
    Several, Range, seq<AtRecord, Record>,
    seq<Keyword<"flag">, not_at<one<','>>, Make<Syntax::Flag, success>,
        opt<at<one<'='>>, Refuse<"a flag is off unless it is given, and takes no default">>>,
    seq<Keyword<"dice">, not_at<one<','>>, Default, Expect<Make<Syntax::Notation, RestOfLine>, "expected dice, such as 2d6+1">>,
    Make<Syntax::Choice, at<Identifier>, Words, Default, Expect<Word, "expected one of the words">>>,
    "expected a range such as 1..6 = 3, flag, words such as none, light = none, dice = 2d6, a kind, or a list such as up to 6 of 1..20 = [10, 12]"> {};
struct Input : Make<Syntax::Input, Keyword<"input">, NewName, Colon, InputKind, opt<Text>> {};

struct AtField : at<Identifier, one<':'>> {};
struct AtKindEnd : at<not_at<AtField>, not_at<Keyword<"input">>, sor<eof, Keyword<"end">, AtDeclaration>> {};
struct KindField : Make<Syntax::Input, opt<not_at<AtField>, Keyword<"input">>, NewName,
                        Expect<Sign<":">, "expected a field, as in: health: 1..20 = 10, or the 'end' of the kind">, InputKind, opt<Text>> {};
struct Kind : Make<Syntax::Kind, Keyword<"kind">, Line<NewName, LineEnd>, star<not_at<AtKindEnd>, Line<KindField, LineEnd>>, End> {};

struct Symbol : sor<Word, Make<Syntax::Word, at<one<'d', 'D'>>, DiceText, Blanks>> {};
struct Symbols : Make<Syntax::Symbols, list<seq<opt<Integer>, Symbol>, Sign<"+">>> {};
struct Face : Expect<sor<Symbols, Signed>, "expected a face: a number, or symbols such as hit + 2 surge"> {};
struct Side : Make<Syntax::Side, opt<at<digit, star<digit>, Literal<"..">>, Refuse<"list the faces one by one, as in: 1, 2, 3">>,
                   opt<Atom, Keyword<"of">>, Face,
                   opt<at<one<'+'>>, Refuse<"a face is a number or symbols; for both, make the number a symbol too, as in: 2 points + rolling">>> {};
struct Sides : seq<Colon, Gap, list<Side, Comma>> {};
struct Die : sor<Make<Syntax::DieOfOdds, at<Keyword<"die">, Identifier, one<'='>>, Keyword<"die">, Word, Sign<"=">, Value>,
                 Make<Syntax::Die, Keyword<"die">, NewName, Sides>> {};
struct Deck : Make<Syntax::Deck, sor<Keyword<"deck">, Keyword<"bag">>, NewName, Sides> {};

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
struct Figure : Make<Syntax::Figure, Keyword<"figure">, NewName, Expect<Sign<"=">, "expected '=', as in: figure share = mean(wounds) / health">,
                     BeginFigure, Gap, Value, opt<Text>> {};
struct Use : Make<Syntax::Use, Keyword<"use">, Expect<Text, "expected a file's name in quotes, as in: use \"attack.odds\"">> {};
struct Function : Make<Syntax::Function, Keyword<"function">, Line<NewName,
                       Expect<Sign<"(">, "expected '(' and the function's arguments">, Gap,
                       sor<at<one<')'>>, list<Expect<Name, "expected the name of an argument">, Comma>>,
                       opt<at<one<':'>>, Refuse<"an argument has only a name; to pass a die that is not rolled yet, call with dice(d8)">>, Close, LineEnd>,
                       Block, End> {};
struct Declaration : sor<Function, Kind, Line<sor<Input, Die, Deck, Table, Measure, Headline, Goal, Figure, Use>, LineEnd>> {};

struct Title : sor<seq<Keyword<"game">, Expect<Text, "expected the game's title in quotes">, LineEnd>,
                   Make<Syntax::Text, When<&Cursor::isUsed>>,
                   Refuse<"a game begins with its title, as in: game \"Risk\"">> {};
struct Game : Make<Syntax::Game, Gap, Title, star<sor<Statement, Declaration>>,
                   sor<eof, Refuse<"this has no 'if', 'for', 'repeat' or 'function' above it">>> {};

// clang-format on

}  // namespace oddsmith::language::grammar
