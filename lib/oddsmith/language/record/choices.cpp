// Records `choose`: as a choice for the solver, or as its rule of thumb.

#include "oddsmith/language/record/evaluator.hpp"

namespace oddsmith::language {
namespace {

/// Whether its dice can fall in few enough ways to list them all in a strategy.
bool isSmall(const dice::Pool& pool) {
  constexpr double mostWays = 1000;
  double ways = 1;
  for (std::int64_t face = 1; face < std::ssize(pool.dieFaces()); ++face)
    ways *= static_cast<double>(pool.most() + face) / static_cast<double>(face);
  return ways <= mostWays;
}

}  // namespace

Evaluator::Offer Evaluator::offerOf(const Choice& choice) {
  Offer offer{{choice.target.text}};
  Recorder::Options& options = offer.options;
  if (choice.kind == Choice::Kind::Flag) {
    offer.display = {choice.target.text, Display::Kind::Word, {"no", "yes"}};
    options.bounds = {{0, 1}};
  } else if (choice.kind == Choice::Kind::Words) {
    offer.display = {choice.target.text, Display::Kind::Word, choice.words()};
    options.bounds = {{0, std::ssize(choice.options) - 1}};
    for (const Choice::Option& each : choice.options)
      options.allowed.push_back(each.test ? truthOf(number(*each.test)) : 1);
  } else if (choice.low) {
    options.fewest = number(*choice.low);
    options.most = choice.high ? number(*choice.high) : options.fewest;
    options.bounds = {{options.fewest, options.most}};
  }
  if (choice.kind == Choice::Kind::Position) {
    const auto [list, passes] = candidatesOf(choice.from.value());
    const Values positions = list.positions();
    options.bounds = {{0, list.count().range().high}};
    options.allowed = {sum(passes) == 0};
    for (std::int64_t position = 1; position <= list.count().range().high; ++position) {
      Value& isAllowed = options.allowed.emplace_back();
      for (std::size_t i = 0; i < passes.size(); ++i)
        isAllowed = isAllowed || (passes[i] && positions[i] == position);
    }
  }
  if (choice.kind != Choice::Kind::Dice) return offer;

  offer.pool = evaluate(choice.from.value()).pool;
  offer.display = {choice.target.text, Display::Kind::Dice, offer.pool.labels()};
  options.bounds.clear();
  for (const Value& count : offer.pool.counts()) options.bounds.emplace_back(0, count);
  options.fewest = choice.low ? min(options.fewest, offer.pool.size()) : 0;
  return offer;
}

Values Evaluator::usualOption(const Choice& choice, const Offer& offer) {
  const Expression& usual = choice.usual.value();
  const TypedValue given = evaluate(usual);
  const Recorder::Options& options = offer.options;
  Values parts;
  Value isOption = 1;
  if (choice.kind == Choice::Kind::Words) {
    parts = {0};
    isOption = 0;
    for (std::int64_t i = 0; const Choice::Option& each : choice.options) {
      const Value isIt = given.value == session_.wordFor(each.word.text);
      isOption = isOption || (isIt && options.allowed[static_cast<std::size_t>(i)]);
      parts[0] = select(isIt, i++, parts[0]);
    }
  } else if (choice.kind == Choice::Kind::Position) {
    parts = {given.number()};
    isOption = 0;
    for (std::int64_t i = 0; const Value& isAllowed : options.allowed)
      isOption = isOption || (isAllowed && parts[0] == i++);
  } else if (choice.from) {
    const dice::Pool part = offer.pool.sharedWith(given.pool);
    parts = part.countsOf(offer.pool.dieFaces());
    isOption = part.size() == given.pool.size();
  } else {
    parts = {choice.kind == Choice::Kind::Flag ? truthOf(given.number()) : given.number()};
  }
  if (session_.play == Play::Best) return parts;
  const Value total = sum(parts);
  refuseIf(!isOption || total < options.fewest || total > options.most, usual.place,
           "'usually' can come to something that is not among the options here");
  return parts;
}

void Evaluator::show(const NamedValue& variable, Recorder::Situation& situation) const {
  const auto& [name, held, type, isCounter] = variable;
  const TypedValue& value = *held;
  if (value.kind == Kind::Number)
    situation.variables.push_back({{.name = name, .isCounter = isCounter}, {value.value}});
  if (value.kind == Kind::Word)
    situation.variables.push_back({{name, Display::Kind::Word, session_.words}, {value.value}});
  if (value.kind == Kind::Dice)
    situation.variables.push_back({{name, Display::Kind::Dice, value.pool.labels()},
                                   value.pool.counts(),
                                   isSmall(value.pool)});
  if (value.kind == Kind::Decimal && !value.decimal.isFixed() && value.decimal.bottom.isConstant())
    situation.variables.push_back(
        {{fmt::format("{}/{}", name, value.decimal.unit.text())}, {value.decimal.top}});

  // Of a record or a list, only what can differ.
  for (std::size_t i = 0; i < value.items().size(); ++i) {
    const TypedValue& part = value.items()[i];
    if (!part.parts && part.kind != Kind::Decimal && part.value.isConstant()) continue;
    const bool isField = value.kind == Kind::Record && type != nullptr && type->record != nullptr;
    const KindDeclaration* kind = isField ? type->record->as<KindDeclaration>() : nullptr;
    Type inner = type != nullptr && !type->item.empty() ? type->item.front() : Type();
    if (kind != nullptr && i < kind->fields.size()) inner = typeOfInput(kind->fields[i]);
    show({fmt::format("{}.{}", name,
                      kind != nullptr ? kind->fieldNames()[i] : std::to_string(i + 1)),
          &part, &inner},
         situation);
  }
}

Recorder::Situation Evaluator::situationOf(const Choice& choice, const Offer& offer) {
  Recorder::Situation situation{};
  if (!trial_.isAdvising()) return situation;
  for (auto each = scope_.begin(); each != scope_.end(); ++each) {
    if (std::ranges::count(each, scope_.end(), each->name, &NamedValue::name) == 1)
      show(*each, situation);
  }
  situation.firstOfUsual = trial_.nextRegister();
  if (choice.usual && session_.play == Play::Best) situation.usual = usualOption(choice, offer);
  return situation;
}

void Evaluator::play(const Statement& statement, const Choice& choice) {
  const ScopedAssign target(target_, choice.target.text);
  const Offer offer = offerOf(choice);
  const bool isAsUsual =
      session_.play == Play::Simple || (session_.play == Play::AgainstSimple && choice.isOpponents);
  if (isAsUsual && !choice.usual)
    statement.place.fail(
        "simple play needs a rule of thumb for this choice; end the line with 'usually' and an "
        "option");
  const Values parts = isAsUsual ? usualOption(choice, offer)
                                 : trial_.choose({offer.display, choice.isOpponents, choice.help,
                                                  statement.place.diagnostic("").span},
                                                 offer.options, situationOf(choice, offer));

  TypedValue chosen;
  if (choice.kind == Choice::Kind::Dice) {
    chosen = TypedValue::of(offer.pool.partWith(parts, offer.options.most.range().high));
  } else if (choice.kind == Choice::Kind::Words) {
    chosen.kind = Kind::Word;
    for (std::int64_t i = 0; const Choice::Option& each : choice.options) {
      const Value word = session_.wordFor(each.word.text);
      chosen.value = i == 0 ? word : select(parts[0] == i, word, chosen.value);
      ++i;
    }
  } else {
    chosen.value = parts[0];
  }
  if (isAsUsual) tellUsual(choice, chosen);
  variables_[choice.target.slot] = std::move(chosen);
  if (choice.isFirst) bringIntoScope(choice.target);
}

}  // namespace oddsmith::language
