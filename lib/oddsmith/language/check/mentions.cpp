// Resolves the names in expressions.

#include <span>

#include "oddsmith/dice/notation/expression.hpp"
#include "oddsmith/language/check/resolver.hpp"
#include "oddsmith/model/assignment.hpp"
#include "oddsmith/model/input_types.hpp"
#include "oddsmith/support/scoped_assign.hpp"

namespace oddsmith::language {
namespace {

const Strings callableModels{"daoc", "d20", "d20_save"};

bool isCallable(const Declaration& declaration) {
  return declaration.as<Function>() != nullptr || declaration.as<Table>() != nullptr;
}

/// `dF` and `d20ro1` are names too, and a stored game may use them as such.
bool readsAsNotation(const std::string& name) {
  const bool looksSo = name == "df" || (name.size() > 2 && name[0] == 'd' && isDigit(name[1]));
  return looksSo && Problems().attempt({}, [&] { dice::Expression::parse(name); });
}

}  // namespace

void Resolver::resolve(std::optional<Expression>& expression) {
  if (expression) resolve(*expression);
}

void Resolver::resolve(Expression& expression) {
  if (expression.as<Name>() != nullptr) return attempt([&] { resolveMention(expression); });
  const std::vector<Expression*> operands = expression.operands();
  if (auto* call = std::get_if<Call>(&expression.node)) {
    resolveCall(*call);
  } else {
    for (Expression* each : operands)
      expression.filter() != nullptr&& each != operands.front() ? resolveTest(*each)
                                                                : resolve(*each);
  }
  if (expression.as<StatisticText>() != nullptr) noteInputsIn(expression.place.text);
  expression.hasStatistic = expression.as<StatisticText>() != nullptr ||
                            std::ranges::any_of(operands, &Expression::hasStatistic);
  warnings_.inspect(expression);
}

void Resolver::resolveTest(Expression& test) {
  const ScopedAssign inTest(isInTest_, true);
  const ScopedAssign item(item_, "");
  resolve(test);
}

bool Resolver::isKnown(const std::string& name) const {
  return frame_.places.contains(name) || declared_.contains(name) || words_.contains(name) ||
         frame_.setInEveryArm.contains(name);
}

void Resolver::resolveMention(Expression& mention) {
  Name& name = std::get<Name>(mention.node);
  if (name.text == "it" && !item_.empty()) name.text = item_;
  if (words_.contains(name.text)) name.word = words_.at(name.text);
  const auto declared = declared_.find(name.text);
  if (current_ != nullptr && current_->as<FigureDeclaration>() != nullptr &&
      figures_.contains(name.text)) {
    name.meaning = Meaning::Declared;
    name.declaration = figures_.at(name.text);
    mention.hasStatistic = true;
  } else if (Variable* variable = bindToVariable(name)) {
    variable->isRead = true;
    if (variable->alias) mention.node = variable->alias->node;
  } else if (name.text == "it" && isInTest_) {
    name.meaning = Meaning::It;
  } else if (declared != declared_.end() && !isCallable(*declared->second)) {
    name.meaning = Meaning::Declared;
    name.declaration = declared->second;
    declared->second->isUsed = true;
    if (const auto die = dice_.find(name.text); die != dice_.end()) {
      name.die = die->second;
      die->second->isUsed = true;
    }
  } else if (name.word) {
    name.meaning = Meaning::Word;
  } else if (const auto choice = frame_.setInEveryArm.find(name.text);
             choice != frame_.setInEveryArm.end()) {
    hasMoreSurvivors_ |= survivors_[choice->second].insert(name.text).second;
    if (!hasMoreSurvivors_) refuseUnknown(name);
  } else if (readsAsNotation(name.text)) {
    mention.node = Notation{std::string(name.text)};
  } else {
    refuseUnknown(name);
  }
}

void Resolver::resolveCall(Call& call) {
  attempt([&] { resolveCallee(call); });
  if (call.declaration != nullptr && call.declaration->as<KindDeclaration>() != nullptr) {
    if (!problems_.attempt({}, [&] { resolveNamedArguments(call); })) {
      hasErrors_ = true;
      call.declaration = nullptr;
    }
    return;
  }
  for (Expression& argument : call.arguments) {
    const bool isLast = &argument == &call.arguments.back();
    auto* name = std::get_if<Name>(&argument.node);
    auto* ranking = std::get_if<Call>(&argument.node);
    const bool mayBeName =
        !call.builtIn && call.declaration == nullptr && argument.comparison() != nullptr;
    const bool ranksPicks = call.builtIn == BuiltIn::Pick && &argument != call.arguments.data();
    if (isLast && (call.builtIn == BuiltIn::Turn || call.builtIn == BuiltIn::Face) &&
        name != nullptr && symbols_.contains(name->text)) {
      name->meaning = Meaning::Symbol;
    } else if (ranksPicks && ranking != nullptr) {
      for (Expression& key : ranking->arguments) resolveTest(key);
    } else if (!mayBeName) {
      ranksPicks ? resolveTest(argument) : resolve(argument);
    }
  }
}

void Resolver::resolveNamedArguments(Call& call) {
  call.nameArguments();
  const KindDeclaration& kind = *call.declaration->as<KindDeclaration>();
  for (std::size_t i = 0; i < call.arguments.size(); ++i) {
    const Identifier& name = call.names[i];
    Expression& value = call.arguments[i];
    if (call.model != nullptr) {
      const InputType& type =
          name.place.locating([&] { return resolveKey(call.model->inputs, name.text); })
              .input->type;
      const Name* word = value.as<Name>();
      if (word != nullptr && !isKnown(word->text) &&
          (!type.choices.empty() || types::readTruth(word->text)))
        value.node = Text{std::string(word->text)};
    } else if (name.text != "name" && kind.field(name.text) == nullptr) {
      name.place.fail("{}", kind.lacking(call.callee.text, name.text));
    }
    resolve(value);
  }
}

void Resolver::resolveCallee(Call& call) {
  const Identifier& name = call.callee;
  const std::size_t given = call.arguments.size();
  if (declared_.contains(name.text) && isCallable(*declared_.at(name.text))) {
    Declaration& callee = *declared_.at(name.text);
    const std::size_t wanted =
        callee.as<Table>() != nullptr ? 1 : callee.as<Function>()->parameters.size();
    callee.isUsed = true;
    if (given != wanted)
      name.place.fail("{} takes {}, and here has {}", name.text,
                      counted(static_cast<std::int64_t>(wanted), "argument"), given);
    call.declaration = &callee;
    return;
  }
  const std::span signatures(builtIns);
  const auto builtIn = std::ranges::find(signatures, name.text, &Signature::name);
  const bool namesArguments = given == 0 || call.arguments.front().comparison() != nullptr;
  if (kinds_.contains(name.text) && (builtIn == signatures.end() || namesArguments)) {
    kinds_.at(name.text)->isUsed = true;
    call.declaration = kinds_.at(name.text);
    return;
  }
  if (builtIn != signatures.end()) {
    if (given < builtIn->fewest || given > builtIn->most)
      name.place.fail("{} cannot take {}; write {}", name.text,
                      counted(static_cast<std::int64_t>(given), "argument"), builtIn->example);
    call.builtIn = static_cast<BuiltIn>(builtIn - signatures.begin());
    return;
  }
  if (contains(callableModels, name.text)) {
    call.model = models_.find(name.text).get();
    call.declaration = &kindFor(*call.model, name.place);
    return;
  }
  refuseIfLater(name);
  if (contains(models_.names(), normalName(name.text)))
    name.place.fail("a game can call the models {}, and not {}", listed(callableModels), name.text);
  Strings known = callableModels;
  for (const Signature& each : builtIns) known.emplace_back(each.name);
  for (const auto& each : kinds_) known.push_back(each.first);
  for (const auto& [other, declaration] : declared_) {
    if (isCallable(*declaration)) known.push_back(other);
  }
  name.place.fail("there is no function or table {}; {}", inQuotes(name.text),
                  suggestion(name.text, known));
}

void Resolver::refuseIfLater(const Identifier& name) const {
  const auto found = later_.find(name.text);
  if (found == later_.end()) return;
  if (found->second == current_)
    name.place.fail("{} cannot use itself{}", inQuotes(name.text),
                    current_->as<Function>() != nullptr ? "; for a loop, write 'repeat'" : "");
  name.place.fail("{} is declared further down, on {}; move that above this line",
                  inQuotes(name.text), lineOf(found->second->place, name.place));
}

void Resolver::refuseUnknown(const Identifier& name) const {
  const std::string quoted = inQuotes(name.text);
  if (name.text == "it")
    name.place.fail("'it' is a face only after 'where', as in: pool where it >= 5");
  if (declared_.contains(name.text))
    name.place.fail("{} needs its arguments, as in {}(...)", quoted, name.text);
  if (frame_.expired.contains(name.text))
    name.place.fail(
        "{} lasted only to the end of its block; give it a value before that block, or in every "
        "arm of an 'if' with an 'else'",
        quoted);
  if (outer_.places.contains(name.text))
    name.place.fail("a function sees no variable or measure from outside; pass {} as an argument",
                    quoted);
  if (kinds_.contains(name.text))
    name.place.fail(
        "{0} is a kind; make one with {1}(), or declare an input, as in: input my_{1}: {1}", quoted,
        name.text);
  if (figures_.contains(name.text))
    name.place.fail("{} is a figure, which sums up all trials, so the rules of one cannot use it",
                    quoted);
  refuseIfLater(name);
  if (name.text == "true" || name.text == "false")
    name.place.fail("write 1 for true, and 0 for false");
  Strings known = tree_.words;
  for (const auto& [other, unused] : declared_) known.push_back(other);
  for (const auto& [other, unused] : frame_.places) known.push_back(other);
  const auto nearest = nearestName(name.text, known);
  name.place.fail("{} has no value yet; {}", quoted,
                  nearest ? fmt::format("did you mean '{}'?", *nearest)
                  : isInTest_ || !item_.empty()
                      ? fmt::format("if it is a symbol or a field, write it.{}", name.text)
                      : fmt::format("first write {0} = ..., or declare it as an input; a symbol is "
                                    "counted as in pool.{0}",
                                    name.text));
}

}  // namespace oddsmith::language
