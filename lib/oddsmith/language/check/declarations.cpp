// Resolves declarations.

#include "oddsmith/language/check/resolver.hpp"
#include "oddsmith/support/numbers.hpp"
#include "oddsmith/support/scoped_assign.hpp"

namespace oddsmith::language {

void Resolver::addWords(const Strings& words, const Place& place) {
  constexpr std::size_t mostWords = 1000;
  std::set<std::string> seen;
  for (const std::string& word : words) {
    if (!seen.insert(word).second)
      place.fail("the word {} is here twice; leave one out", inQuotes(word));
    if (words_.try_emplace(word, std::ssize(tree_.words)).second) tree_.words.push_back(word);
    if (words_.size() > mostWords) place.fail("a game has 1,000 words at most");
  }
}

void Resolver::resolve(Declaration& declaration) {
  const ScopedAssign inside(current_, &declaration);
  attempt([&] { addWords(declaration.words, declaration.place); });
  if (!declaration.hasName()) return noteInputsIn(declaration.place.text);
  std::visit(Overloaded{[&](Function& function) { resolveFunction(function); },
                        [&](DerivedDie& die) { resolve(die.odds); },
                        [&](FigureDeclaration& figure) { resolve(figure.formula); },
                        [&](Sides& die) { resolveSides(die); },
                        [&](InputDeclaration& input) { attempt([&] { resolveInput(input); }); },
                        [&](KindDeclaration& kind) { resolveKind(declaration, kind); },
                        [](auto& /*other*/) {}},
             declaration.node);
  attempt([&] { declare(declaration); });
  const auto ahead = later_.find(declaration.name.text);
  if (ahead != later_.end() && ahead->second == &declaration) later_.erase(ahead);
}

void Resolver::declare(Declaration& declaration) {
  const Identifier& name = declaration.name;
  everyName_.insert(name.text);
  if (auto* measure = std::get_if<MeasureDeclaration>(&declaration.node)) {
    Name variable{name};
    addVariable(variable, Role::Measure, &declaration);
    measure->slot = variable.slot;
    return;
  }
  const bool isFigure = declaration.as<FigureDeclaration>() != nullptr;
  if (isFigure || declaration.as<KindDeclaration>() != nullptr) {
    declaration.isUsed = isFigure;
    const auto [earlier, isNew] = (isFigure ? figures_ : kinds_).emplace(name.text, &declaration);
    if (!isNew)
      name.place.fail("{} is already used on {}; choose another name", inQuotes(name.text),
                      lineOf(earlier->second->place, name.place));
    if (isFigure) requireNew(name);
    return;
  }
  const auto isPlainInput = [](const Declaration& each) {
    return each.as<InputDeclaration>() != nullptr && !each.isDie();
  };
  const auto other = declared_.find(name.text);
  const bool sharesName =
      other != declared_.end() &&
      (isPlainInput(declaration)
           ? other->second->isDie() && other->second->as<InputDeclaration>() == nullptr
           : isPlainInput(*other->second) && declaration.isDie() &&
                 declaration.as<InputDeclaration>() == nullptr && !dice_.contains(name.text));
  if (!sharesName) attempt([&] { requireNew(name); });
  if (declaration.isDie()) dice_.emplace(name.text, &declaration);
  if (other == declared_.end() || (sharesName && isPlainInput(declaration)))
    declared_[name.text] = &declaration;
}

void Resolver::resolveInput(InputDeclaration& input) {
  if (input.kind != InputDeclaration::Kind::Record) return;
  const Identifier& name = input.kindName;
  const auto kind = kinds_.find(name.text);
  if (kind != kinds_.end()) {
    kind->second->isUsed = true;
    input.record = kind->second;
    return;
  }
  if (later_.contains(name.text) && later_.at(name.text)->as<KindDeclaration>() != nullptr)
    refuseIfLater(name);
  Strings known;
  for (const auto& each : kinds_) known.push_back(each.first);
  const auto nearest = nearestName(name.text, known);
  name.place.fail("there is no kind {}; {}", inQuotes(name.text),
                  nearest ? fmt::format("did you mean '{}'?", *nearest)
                          : "write a range such as 1..6 = 3, flag, words such as none, light = "
                            "none, or dice = 2d6");
}

void Resolver::resolveKind(Declaration& declaration, KindDeclaration& kind) {
  constexpr std::size_t mostKinds = 100;
  constexpr std::size_t mostFields = 100;
  attempt([&] {
    if (kinds_.size() == mostKinds)
      declaration.place.fail("a game has {} kinds at most", mostKinds);
    if (kind.fields.size() > mostFields)
      declaration.place.fail("a kind has {} fields at most", mostFields);
  });
  for (Declaration& field : kind.fields) {
    attempt([&] {
      addWords(field.words, field.place);
      if (field.name.text == "name")
        field.place.fail("every kind has a name already; leave this line out");
      if (kind.field(field.name.text) != &field)
        field.place.fail("the field {} is here twice; leave one out", inQuotes(field.name.text));
      resolveInput(std::get<InputDeclaration>(field.node));
    });
  }
}

void Resolver::resolveSides(Sides& die) {
  for (Sides::Side& side : die.sides) {
    resolve(side.copies);
    for (const auto& symbol : side.symbols) symbols_.insert(symbol.first.text);
    if (!die.isDeck || side.symbols.size() != 1 || side.symbols.front().second != 1) continue;
    const Identifier& card = side.symbols.front().first;
    if (dice_.contains(card.text)) {
      side.die = {card.place, Name{card}};
      resolve(side.die);
    } else if (card.text.starts_with('d') && std::ranges::all_of(card.text.substr(1), isDigit) &&
               card.text != "d") {
      side.die = {card.place, PlainDice{1, readInteger(card.text.substr(1)).value_or(INT32_MAX)}};
    }
  }
}

void Resolver::resolveFunction(Function& function) {
  outer_ = std::exchange(frame_, {});
  for (Name& parameter : function.parameters) addVariable(parameter, Role::Argument);
  for (Statement& each : function.body) resolve(each);  // Their variables last until the result.
  resolve(function.result);
  forgetFrom(0);
  function.slots = frame_.slots;
  frame_ = std::exchange(outer_, {});
}

void Resolver::noteInputsIn(std::string_view statistic) {
  for (const std::string& word : split(lowerCase(statistic), " ()+-*/<>=!|,.")) {
    for (const auto* all : {&declared_, &later_}) {
      const auto found = all->find(word);
      if (found != all->end() && found->second->as<InputDeclaration>() != nullptr)
        found->second->isUsed = true;
    }
  }
}

const Declaration& Resolver::kindFor(const Model& model, const Place& place) {
  std::shared_ptr<Declaration>& made = tree_.modelKinds[model.name];
  if (made != nullptr) return *made;
  using enum InputDeclaration::Kind;
  KindDeclaration kind{.isOfModel = true};
  for (const MeasureSpec& measure : model.measures) {
    addWords(measure.outcomes, place);
    kind.fields.push_back({place,
                           {place, measure.name},
                           InputDeclaration{measure.outcomes.empty() ? Number : Choice, place},
                           measure.outcomes});
  }
  made = std::make_shared<Declaration>(
      Declaration{place, {place, replaced(model.name, "-", "_")}, std::move(kind)});
  return *made;
}

}  // namespace oddsmith::language
