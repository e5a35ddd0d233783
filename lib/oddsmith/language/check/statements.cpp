#include "oddsmith/language/check/checker.hpp"
#include "oddsmith/support/overloaded.hpp"

namespace oddsmith::language {
namespace {

/// Each type then covers the other's values too.
std::vector<Type> unionOf(const Statement& statement, std::vector<Type> types,
                          const std::vector<Type>& others) {
  for (std::size_t i = 0; i < types.size(); ++i) {
    const std::optional<Type> both = types[i].joinedWith(others[i]);
    if (!both)
      statement.place.fail("{} is {} in one arm of this 'if', and {} in another; give it one type",
                           inQuotes(statement.changed[i].text), types[i].inWords(),
                           others[i].inWords());
    types[i] = *both;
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
      [&](Sides& listed) {
        for (Sides::Side& side : listed.sides) {
          if (side.copies)
            fixed(*side.copies, listed.isDeck ? "a number of cards" : "a number of sides", 0);
          if (side.die) die(*side.die);
        }
      },
      [&](DerivedDie& derived) {
        const ScopedAssign inDie(isInDie_, true);
        const ScopedAssign ofDie(frame_.isOfDie, true);
        const Type odds = derived.odds.namesDie() ? die(derived.odds) : number(derived.odds);
        derivedDice_[&declaration] = {Kind::Unrolled, Constness::Input, odds.dice};
      },
      [&](FigureDeclaration& figure) {
        const ScopedAssign ofFigure(frame_.isOfFigure, true);
        const ScopedAssign exactly(frame_.dividesExactly, true);
        checkFigure(figure.formula);
      },
      [](auto& /*other*/) {}};
  attempt([&] { std::visit(checkNode, declaration.node); });
}

void Checker::checkFigure(Expression& formula) {
  if (!formula.hasStatistic) {
    if (numeric(formula).constness == Constness::Rolled)
      formula.place.fail(
          "a figure is made of statistics and fixed values, and this depends on a roll; make it a "
          "measure, and write mean(...) of that");
    return;
  }
  const auto* call = formula.as<Call>();
  const auto* prefix = formula.as<Prefix>();
  const bool isArithmetic = formula.as<Chain>() != nullptr ? formula.isArithmetic()
                            : call != nullptr              ? call->builtIn >= BuiltIn::Min
                            : prefix != nullptr            ? prefix->sign == Prefix::Sign::Minus
                                                           : formula.operands().empty();
  if (!isArithmetic)
    formula.place.fail(
        "statistics take only +, -, *, /, mod, min, max, abs, clamp, floor, ceil and round; put a "
        "test inside P(...)");
  for (Expression* each : formula.operands()) checkFigure(*each);
}

void Checker::check(Block& block) {
  for (Statement& each : block) check(each);
}

void Checker::check(Statement& statement) {
  for (const Name& name : statement.introduced) frame_.variables[name.slot] = {Kind::Unset};
  attempt([&] {
    const DepthGuard guard(work_, statement.place);
    std::visit(Overloaded{[](Exit& /*lowered*/) {}, [&](auto& node) { check(statement, node); }},
               statement.node);
  });
}

Checker::Types Checker::changedBy(const Statement& statement) const {
  Types types;
  for (const Name& name : statement.changed) types.push_back(frame_.variables[name.slot]);
  return types;
}

void Checker::setChanged(const Statement& statement, const Types& types, Constness atLeast) {
  work_.steps += types.size();
  for (std::size_t i = 0; i < types.size(); ++i)
    frame_.variables[statement.changed[i].slot] = types[i].dependingOn(atLeast);
}

void Checker::check(Statement& statement, If& choice) {
  const Types before = changedBy(statement);
  Types after = before;
  Constness conditions = Constness::Literal;
  for (If::Arm& arm : choice.arms) {
    attempt([&] {
      if (arm.condition) conditions = std::max(conditions, number(*arm.condition).constness);
    });
    check(arm.body);
    attempt([&] { after = unionOf(statement, after, changedBy(statement)); });
    setChanged(statement, before, Constness::Literal);
  }
  setChanged(statement, after, conditions);
}

Checker::Types Checker::checkPasses(const Statement& statement, const std::function<void()>& pass) {
  for (Types atStart = changedBy(statement);;) {
    pass();
    const Types widened = unionOf(statement, atStart, changedBy(statement));
    if (widened == atStart) return atStart;
    atStart = widened;
    setChanged(statement, atStart, Constness::Literal);
  }
}

void Checker::check(Statement& statement, For& loop) {
  Constness bounds = Constness::Literal;
  attempt([&] { bounds = number(loop.first).constness; });
  attempt([&] { bounds = std::max(bounds, number(loop.last).constness); });
  frame_.variables[loop.counter.slot] = {Kind::Number, bounds};
  if (bounds == Constness::Rolled) setChanged(statement, changedBy(statement), bounds);

  const Types atStart = checkPasses(statement, [&] { check(loop.body); });
  // The loop may not run at all. With literal bounds, what it fixes is fixed all the same.
  Types after = atStart;
  const Types atEnd = changedBy(statement);
  for (std::size_t i = 0; bounds == Constness::Literal && i < after.size(); ++i) {
    if (after[i].kind == atEnd[i].kind && after[i].item.empty()) after[i] = atEnd[i];
  }
  setChanged(statement, after, bounds);
}

void Checker::check(Statement& statement, ForEach& loop) {
  Constness passes = Constness::Input;
  const Types atStart = checkPasses(statement, [&] {
    Type& item = frame_.variables[loop.item.slot] = {};
    attempt([&] {
      const Type items = list(loop.list, "'for ... in'");
      passes = std::max(passes, items.constness);
      item = loop.isAlias ? Type{Kind::Number} : items.itemType();
      const ScopedAssign inTest(isInTest_, true);
      for (Expression& test : loop.tests) passes = std::max(passes, number(test).constness);
    });
    check(loop.body);
    setChanged(statement, changedBy(statement), passes);
  });
  setChanged(statement, atStart, passes);
}

void Checker::check(Statement& statement, Repeat& loop) {
  attempt([&] { number(loop.times); });
  setChanged(statement, changedBy(statement), Constness::Rolled);
  statement.carried = checkPasses(statement, [&] { check(loop.body); });
  setChanged(statement, statement.carried, Constness::Rolled);
  attempt([&] {
    const ScopedAssign inTest(isInTest_, true);
    if (loop.isLeft) number(*loop.isLeft);
    if (loop.condition) number(*loop.condition);
  });
}

void Checker::check(Statement& /*statement*/, Say& say) {
  const ScopedAssign inTest(isInTest_, true);
  for (auto& part : say.parts) {
    if (auto* value = std::get_if<Expression>(&part)) checkWithoutRolling(*value);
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
    attempt([&] { check(function->result.value()); });
    instance = function;
  }
  call.instance = instance;
  return instance->result.value().type;
}

}  // namespace oddsmith::language
