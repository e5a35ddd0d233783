#include "oddsmith/language/check/checker.hpp"
#include "oddsmith/support/overloaded.hpp"

namespace oddsmith::language {
namespace {

std::string_view inWords(Type::Kind kind) {
  return kind == Type::Kind::Number ? "a number" : kind == Type::Kind::Word ? "a word" : "dice";
}

/// Each type then covers the other's values too.
std::vector<Type> unionOf(std::vector<Type> types, const std::vector<Type>& others) {
  for (std::size_t i = 0; i < types.size(); ++i) {
    types[i].constness = std::max(types[i].constness, others[i].constness);
    types[i].dice.insert(others[i].dice.begin(), others[i].dice.end());
  }
  return types;
}

void requireAscending(const Interval& range) {
  if (range.low > range.high)
    range.place.fail("a range goes from low to high; write {}..{}", range.high, range.low);
}

}  // namespace

void Checker::attempt(const std::function<void()>& step) {
  if (work_.steps > WorkLimit::maxSteps) return;
  try {
    problems_.attempt({}, step);
  } catch (const AlreadyReported&) {
    return;
  }
}

void Checker::checkGame(Tree& tree) {
  frame_.variables.resize(tree.slots);
  for (auto& item : tree.items) std::visit([&](auto& each) { check(each); }, item);
}

void Checker::check(Declaration& declaration) {
  const Overloaded checkNode{
      [&](MeasureDeclaration& measure) {
        frame_.variables[measure.slot] = {declaration.words.empty() ? Kind::Number : Kind::Word};
      },
      [&](Table& table) {
        for (const auto& row : table.rows) attempt([&] { requireAscending(row.first); });
      },
      [&](Sides& die) {
        for (Sides::Side& side : die.sides) {
          if (side.copies)
            fixed(*side.copies, die.isDeck ? "a number of cards" : "a number of sides", 0);
        }
      },
      [&](DerivedDie& die) {
        const ScopedAssign inDie(isInDie_, true);
        const ScopedAssign ofDie(frame_.isOfDie, !die.odds.namesDie());
        const Type odds = die.odds.namesDie() ? check(die.odds) : number(die.odds);
        derivedDice_[&declaration] = {Kind::Dice, Constness::Rolled, odds.dice};
      },
      [](auto& /*other*/) {}};
  attempt([&] { std::visit(checkNode, declaration.node); });
}

void Checker::check(Block& block) {
  for (Statement& each : block) check(each);
}

void Checker::check(Statement& statement) {
  attempt([&] {
    const DepthGuard guard(work_, statement.place);
    std::visit([&](auto& node) { check(statement, node); }, statement.node);
  });
}

void Checker::check(const Statement& /*statement*/, Assign& assign) {
  const Name& name = assign.target;
  Expression& value = assign.value;
  Type given = check(value);
  if (name.meaning == Name::Meaning::Unknown) return;
  Type& variable = frame_.variables[name.slot];
  const Kind kind = assign.isFirst ? given.kind : variable.kind;
  if (kind == Kind::Invalid) return;

  const bool adds = assign.sign != Assign::Sign::Set;
  if (adds && kind != Kind::Number)
    assign.signPlace.fail(
        "{} holds {}, so nothing can be added to it{}", inQuotes(name.text), inWords(kind),
        kind == Kind::Word ? ""
                           : fmt::format("; for a number, first write {0} = sum(...), and for more "
                                         "dice, {0} = {0} with ...",
                                         name.text));
  if (kind == Kind::Word) preferWord(value);
  given = kind == Kind::Number ? asNumber(value) : value.type;
  if (name.declaration != nullptr && kind == Kind::Word) {
    const Strings& words = name.declaration->words;
    if (given.kind != Kind::Word ||
        (value.means(Name::Meaning::Word) && !contains(words, value.as<Name>()->text)))
      value.place.fail("{} takes one of its own words: {}", inQuotes(name.text),
                       listed(words, "or"));
  }
  if (given.kind != kind)
    value.place.fail(
        "{} holds {}, and this is {}; {}", inQuotes(name.text), inWords(kind), inWords(given.kind),
        kind == Kind::Dice ? fmt::format("for a number, first write {} = sum(...)", name.text)
                           : "use another variable");
  if (adds) given.constness = std::max(given.constness, variable.constness);
  assign.result = variable = given;
  frame_.lastAssigned[name.slot] = &value;
}

Checker::Types Checker::changedBy(const Statement& statement) const {
  Types types;
  for (const Name& name : statement.changed) types.push_back(frame_.variables[name.slot]);
  return types;
}

void Checker::setChanged(const Statement& statement, const Types& types, Constness atLeast) {
  work_.steps += types.size();
  for (std::size_t i = 0; i < types.size(); ++i) {
    Type& variable = frame_.variables[statement.changed[i].slot] = types[i];
    variable.constness = std::max(variable.constness, atLeast);
  }
}

void Checker::check(const Statement& statement, If& choice) {
  const Types before = changedBy(statement);
  Types after = before;
  Constness conditions = Constness::Literal;
  for (If::Arm& arm : choice.arms) {
    attempt([&] {
      if (arm.condition) conditions = std::max(conditions, number(*arm.condition).constness);
    });
    check(arm.body);
    after = unionOf(after, changedBy(statement));
    setChanged(statement, before, Constness::Literal);
  }
  setChanged(statement, after, conditions);
}

Checker::Types Checker::checkPasses(const Statement& statement, const std::function<void()>& pass) {
  for (Types atStart = changedBy(statement);;) {
    pass();
    const Types widened = unionOf(atStart, changedBy(statement));
    if (widened == atStart) return atStart;
    atStart = widened;
    setChanged(statement, atStart, Constness::Literal);
  }
}

void Checker::check(const Statement& statement, For& loop) {
  Constness bounds = Constness::Literal;
  attempt([&] { bounds = fixed(loop.first, "the start of a 'for'", INT32_MIN); });
  attempt([&] { bounds = std::max(bounds, fixed(loop.last, "the end of a 'for'", INT32_MIN)); });
  frame_.variables[loop.counter.slot] = {Kind::Number, bounds};

  const Types atStart = checkPasses(statement, [&] { check(loop.body); });
  // A loop whose bounds come from inputs may not run at all.
  setChanged(statement, bounds == Constness::Literal ? changedBy(statement) : atStart, bounds);
}

void Checker::check(const Statement& statement, Repeat& loop) {
  attempt([&] { number(loop.times); });
  setChanged(statement, changedBy(statement), Constness::Rolled);
  const Types types = checkPasses(statement, [&] { check(loop.body); });
  setChanged(statement, types, Constness::Rolled);
  attempt([&] {
    const ScopedAssign inTest(isInTest_, true);
    if (loop.condition) number(*loop.condition);
  });
}

void Checker::check(const Statement& /*statement*/, Say& say) {
  const ScopedAssign inTest(isInTest_, true);
  for (auto& part : say.parts) {
    if (auto* value = std::get_if<Expression>(&part)) check(*value);
  }
}

Type Checker::instantiate(Call& call) {
  Types arguments;
  for (Expression& argument : call.arguments) arguments.push_back(check(argument));
  auto& instance = instances_[{call.declaration, arguments, isInTest_, isInDie_}];
  if (instance == nullptr) {
    const auto function = std::make_shared<Function>(*call.declaration->as<Function>());
    work_.steps += call.declaration->place.text.size();
    arguments.resize(function->slots);  // The parameters have the first slots.
    const ScopedAssign own(frame_, {arguments});
    check(function->body);
    attempt([&] { check(function->result); });
    instance = function;
  }
  call.instance = instance;
  return instance->result.type;
}

}  // namespace oddsmith::language
