#include "oddsmith/language/game_inputs.hpp"

#include "oddsmith/dice/stat_blocks/value_types.hpp"
#include "oddsmith/language/record/typed_value.hpp"
#include "oddsmith/model/assignment.hpp"
#include "oddsmith/model/input_types.hpp"

namespace oddsmith::language {
namespace {

InputType numberTypeOf(const InputDeclaration& declared, std::string& help) {
  const auto& [place, low, high, isPercentage] = declared.range.value();
  const auto shown = [inPoints = isPercentage](Rational bound) {
    return inPoints ? (bound * 100).text() + '%' : bound.text();
  };
  if ((high - low).sign() < 0)
    place.fail("a range goes from low to high; write {}..{}", shown(high), shown(low));
  InputType type = declared.kind == InputDeclaration::Kind::Number
                       ? types::integer(low.floor(), high.floor())
                   : isPercentage ? types::percent((low * 100).value(), (high * 100).value())
                                  : types::decimal(low.value(), high.value());
  type.hasSign = low.sign() < 0;
  help =
      trimmed(fmt::format("{}{}{} to {}", help, help.empty() ? "" : "; ", shown(low), shown(high)));
  return type;
}

/// One value fills a list that has an exact length.
InputType numberListOf(const InputType& item, InputDeclaration::Length length) {
  InputType type{
      .placeholder = "LIST",
      .allowed = fmt::format("{}{} separated by commas, each {}", length.isExact ? "" : "up to ",
                             counted(length.most, "value"), item.allowed),
      .hasSign = item.hasSign,
      .takesList = true};
  type.read = [item, most = static_cast<std::size_t>(length.most),
               isExact = length.isExact](std::string_view text) -> std::optional<std::string> {
    Strings values = split(text, "[,; ]");
    for (std::string& each : values) {
      const auto value = item.read(each);
      if (!value) return std::nullopt;
      each = *value + (item.isPercentage && !value->ends_with('%') ? "%" : "");
    }
    if (isExact && values.size() == 1) values.resize(most, std::string(values.front()));
    if (values.size() > most || (isExact && values.size() < most)) return std::nullopt;
    return '[' + joined(values, ",") + ']';
  };
  return type;
}

/// Reads a default such as `[fighter(hp = 30), 2 of fighter(name = "Orc")]` as the user's settings
/// would be.
class DefaultReader {
 public:
  explicit DefaultReader(const Input& input) : table_{input} {}

  void read(const std::string& key, const InputDeclaration& declared, const Expression& given) {
    if (!declared.list) return readRecord(key, declared, given);
    const auto* list = given.as<ListOf>();
    std::int64_t count = 0;
    for (const Expression& item : list != nullptr ? list->items : std::vector{given}) {
      const auto* several = item.as<Of>();
      const auto* copies = several != nullptr ? several->count->as<Integer>() : nullptr;
      for (std::int64_t copy = 1; copy <= (copies != nullptr ? copies->value : 1); ++copy) {
        if (++count > declared.list->most)
          item.place.fail("this list has {} at most", counted(declared.list->most, "item"));
        const std::string own = fmt::format("{}.{}", key, count);
        readRecord(own, declared, copies != nullptr ? *several->die : item);
        // Each has a name, so that one with no other setting is there too.
        const std::string_view name = settings.get(own + ".name");
        if (name.empty() || (copies != nullptr && copies->value > 1))
          settings.set(own + ".name",
                       fmt::format("{} {}", name.empty() ? declared.kindName.text : name,
                                   name.empty() ? count : copy));
      }
    }
  }

  Settings settings;

 private:
  void readRecord(const std::string& key, const InputDeclaration& declared,
                  const Expression& given) {
    const std::string& kindName = declared.kindName.text;
    if (given.as<Call>() == nullptr || given.as<Call>()->callee.text != kindName)
      given.place.fail("expected a default such as {}(name = \"Ada\")", kindName);
    Call call = *given.as<Call>();
    call.nameArguments();
    const KindDeclaration& kind = *declared.record->as<KindDeclaration>();
    for (std::size_t i = 0; i < call.names.size(); ++i) {
      const Identifier& name = call.names[i];
      const Expression& value = call.arguments[i];
      const Declaration* field = kind.field(name.text);
      if (field == nullptr && name.text != "name")
        name.place.fail("{}", kind.lacking(kindName, name.text));
      const std::string member = key + '.' + normalName(name.text);
      if (field != nullptr && field->isInput(InputDeclaration::Kind::Record)) {
        read(member, *field->as<InputDeclaration>(), value);
        replaceFieldDefault(member, value.place);
        continue;
      }
      const std::string_view text =
          value.as<Text>() != nullptr ? value.as<Text>()->text : value.place.text;
      value.place.locating([&] { assign(settings, table_, member, text); });
    }
  }

  /// A record or a list that is given for a field takes the place of the field's own default.
  void replaceFieldDefault(const std::string& key, const Place& place) {
    const InputType& type = resolveKey(table_, key).input->type;
    if (type.mostRepeats != 0) {
      if (groupCount(settings, key) == 0 && !type.defaultMembers.empty())
        place.fail(
            "a default cannot empty a list that has a default of its own; take that off the field");
      return;
    }
    for (const auto& entry : type.defaultMembers) {
      const std::string member = key + '.' + entry.first;
      if (settings.get(member).empty())
        settings.set(member, resolveKey(table_, member).input->defaultValue);
    }
  }

  InputTable table_;
};

}  // namespace

GameInputs::GameInputs(const Tree& game, Problems& problems) {
  constexpr std::size_t maxInputs = 500;
  for (const Declaration* kind : game.declared<KindDeclaration>()) addKind(*kind, problems);
  const std::vector<const Declaration*> inputs = game.declared<InputDeclaration>();
  if (inputs.size() > maxInputs)
    inputs[maxInputs]->place.fail("a game has {} inputs at most", maxInputs);
  for (const Declaration* input : inputs)
    problems.attempt({}, [&] { table_.push_back(inputOf(*input)); });
}

void GameInputs::addKind(const Declaration& kind, Problems& problems) {
  InputTable table;
  std::int64_t values = 1;
  for (const Declaration& field : kind.as<KindDeclaration>()->fields) {
    problems.attempt({}, [&] {
      table.push_back(inputOf(field));
      values += valuesIn(*field.as<InputDeclaration>());
    });
  }
  table.push_back(
      {"name", types::notation("TEXT", "any text", onOneLine), "", "what reports call it"});
  kinds_[&kind] = {std::make_shared<const InputTable>(std::move(table)), values};
}

std::int64_t GameInputs::valuesIn(const InputDeclaration& declared) const {
  return (declared.list ? declared.list->most : 1) *
         (kinds_.contains(declared.record) ? kinds_.at(declared.record).values : 1);
}

Inputs GameInputs::defaultsOf(const Declaration& kind) const {
  const InputTable& members = *kinds_.at(&kind).table;
  Settings settings;
  addDefaultMembers(settings, members);
  return {members, std::move(settings)};
}

InputType GameInputs::groupTypeOf(const InputDeclaration& declared) const {
  const auto most = static_cast<std::size_t>(declared.list ? declared.list->most : 0);
  InputType type = types::groups({}, most);
  if (kinds_.contains(declared.record)) type.members = kinds_.at(declared.record).table;
  if (declared.list && declared.list->isExact) type.leastRepeats = most;
  return type;
}

Input GameInputs::inputOf(const Declaration& declaration) const {
  using enum InputDeclaration::Kind;
  const InputDeclaration& declared = *declaration.as<InputDeclaration>();
  if (declared.list && (declared.list->most < 1 || declared.list->most > TypedValue::maxItems))
    declared.list->place.fail("a list has from 1 to {} items", TypedValue::maxItems);
  if (valuesIn(declared) > static_cast<std::int64_t>(TypedValue::maxNumbers))
    declaration.place.fail("this can hold more than {} values in all, which is the limit",
                           withThousands(TypedValue::maxNumbers));
  Input input{.name = normalName(declaration.name.text),
              .type = types::flag(),
              .help = declaration.help,
              .section = "Game"};
  if (declared.kind == Record) {
    input.type = groupTypeOf(declared);
    if (input.help.empty())
      input.help = declared.list ? fmt::format("{}{} of {}; give it once for each",
                                               declared.list->isExact ? "" : "up to ",
                                               declared.list->most, declared.kindName.text)
                                 : "one " + declared.kindName.text;
    if (!declared.defaultRecords || declared.record == nullptr) return input;
    DefaultReader reader(input);
    reader.read(input.name, declared, *declared.defaultRecords);
    for (const auto& [key, value] : reader.settings)
      input.type.defaultMembers.set(key.substr(input.name.size() + 1), value);
    return input;
  }
  if (declared.kind == Notation) input.type = dice::diceType();
  if (declared.kind == Choice) {
    Strings words = declaration.words;
    for (std::string& word : words) word = normalName(word);
    input.type = types::choice(std::move(words));
  }
  if (declared.range) input.type = numberTypeOf(declared, input.help);
  if (declared.list) input.type = numberListOf(input.type, *declared.list);
  const Place& given = declared.defaultValue;
  const auto read =
      given.locating([&] { return input.type.read(declared.kind == Flag ? "false" : given.text); });
  if (!read)
    given.fail("the default must be {}{}", input.type.allowed,
               given.text.starts_with('[') && !declared.list
                   ? "; a list is declared as in: up to 6 of 1..20 = [10, 12]"
                   : "");
  input.defaultValue = *read;
  return input;
}

}  // namespace oddsmith::language
