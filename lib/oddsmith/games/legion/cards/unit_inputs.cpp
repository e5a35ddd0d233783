#include "oddsmith/games/legion/cards/unit_inputs.hpp"

#include "oddsmith/games/legion/io/io.hpp"
#include "oddsmith/model/assignment.hpp"
#include "oddsmith/model/input_types.hpp"
#include "oddsmith/support/errors.hpp"
#include "oddsmith/support/numbers.hpp"

namespace oddsmith::legion {
namespace {

InputType unitType() {
  return types::notation("UNIT", "a unit and its upgrades, joined by +", [](std::string_view text) {
    const auto [cards, state] = splitState(text);
    return withState(joined(split(cards, "+"), " + "), state);
  });
}

InputType cardFilesType() {
  constexpr std::size_t mostFiles = 20;
  InputType files = types::groups(
      {{"file", types::path(), Input::required, "Legion HQ's cards.json, or cards in TOML"}},
      mostFiles);
  files.bareMember = "file";
  files.placeholder = "FILE";
  return files;
}

InputType rangeType() {
  InputType type = types::orWords(types::unranked(types::integer(1, Weapon::farthest)),
                                  {"melee", "overrun", "best"});
  type.bestOf = {"5", "4", "3", "2", "1", "melee", "overrun"};  // A tie goes to the safest.
  return type;
}

/// These hold for both units, unless a side has its own.
InputTable sharedStateInputs() {
  const InputType flag = types::unranked(types::flag());
  return {{"order", types::choice({"unknown", "given", "none"}), "unknown",
           "whether the units have orders"},
          {"hurt", flag, "false", "the units count as wounded, for their cards' text"},
          {"flipped", types::orWords(flag, {"best"}), "false",
           "double-sided cards show their other face; with =best, the better one"},
          {"exhausted", flag, "false", "what exhausts or is expended has been used"}};
}

/// The state of one side, under the names that a single unit gives it.
InputTable sideStateInputs(const Strings& borrowable) {
  InputTable table;
  for (const Input& each : sharedStateInputs())
    table.push_back(
        {each.name, types::unranked(each.type), "", each.name + ", for this side alone"});
  return table +
         InputTable{
             {"losses", types::unranked(types::count()), "0", "miniatures that it has lost"},
             {"near", types::anyOf({"leader", "clone", "exemplar", "mission"}), "",
              "any of leader (Retinue), clone and exemplar (a borrowed token each), and mission"},
             {"borrows", types::unranked(types::choice(borrowable)), borrowable.front(),
              "the kind of token that it borrows"}};
}

InputTable prefixed(const std::string& side, InputTable table) {
  for (Input& each : table) each.name = side + '-' + each.name;
  return table;
}

/// The input that a key of a unit's state stands for on one side. It is empty if there is none.
std::string sideKeyOf(const std::string& key, const std::string& value, bool isAttacker) {
  if (key == "surge") return isAttacker ? "attack-surge-tokens" : "defense-surge-tokens";
  if (key == "arc" && !isAttacker) return value == "best" ? "" : key;
  if (key == "stance" && isAttacker) return key;
  std::string own = (isAttacker ? "attacker-" : "defender-") + key;
  if (findInput(unitInputs(), own) != nullptr) return own;
  return findInput(isAttacker ? attackerInputs() : defenderInputs(), key) != nullptr ? key : "";
}

}  // namespace

const InputTable& unitInputs() {
  static const InputTable table = [] {
    const InputTable units{
        {"attacker", unitType(), "", "by name: 'Stormtroopers + DLT-19 Stormtrooper'; needs range"},
        {"defender", unitType(), "",
         "by name; tokens that you give add to its own, and any other input replaces what "
         "the cards say"},
        {"guardian-unit", unitType(), "",
         "by name: a unit near the defender, with Guardian or Force Barrier"},
        {"cards", cardFilesType(), "",
         "a card file, after the one in ODDSMITH_CARDS; later ones win"},
        {"range", rangeType(), "", "a number, melee or overrun; or best, for the best of them"},
        {"stance", types::choice({"none", "aim", "move", "aim-and-move"}), "none",
         "the attacker's other actions"},
        {"defender-stance", types::choice({"none", "dodge", "move", "dodge-and-move"}), "none",
         "what the defender has done this round"},
        {"activation", types::unranked(types::flag()), "false",
         "count every attack of an activation: Barrage, Ataru and Overrun X"},
        {"arc", types::choice({"front", "side", "rear"}), "front",
         "of the target, for Weak Point"}};
    const InputTable attacker{
        {"wounds-taken", types::unranked(types::count()), "",
         "wounds that it has, besides its losses"},
        {"arc", types::unranked(types::choice({"front", "side", "rear", "best"})), "front",
         "its own arc that the target is in; best if it may turn"}};
    return sections(
        {{"Units by name", units + sharedStateInputs()},
         {"The named attacker", prefixed("attacker", sideStateInputs({"aim", "surge"}) + attacker)},
         {"The named defender", prefixed("defender", sideStateInputs({"dodge", "surge"}))}});
  }();
  return table;
}

const InputTable& namedAttackInputs() {
  static const InputTable table = withDefault(attackInputs(), "defense", "") + unitInputs();
  return table;
}

const InputTable& encounterInputs() {
  static const InputTable table =
      namedAttackInputs() + lastingAttackerInputs() + lastingDefenderInputs();
  return table;
}

const InputTable& unitStateInputs() {
  static const InputTable table =
      InputTable{{"stance",
                  types::choice({"none", "aim", "dodge", "move", "aim-and-move", "dodge-and-move"}),
                  "", "its actions, besides any attack"},
                 {"arc", inputNamed(unitInputs(), "attacker-arc").type, "",
                  "its arc that the other unit is in"},
                 {"surge", types::count(), "0", "surge tokens"}} +
      sideStateInputs({"aim", "dodge", "surge"}) +
      only(attackInputs(),
           {"aim", "dodge", "suppression", "shields", "wounds-taken", "cover", "backup"});
  return table;
}

std::pair<std::string, Settings> splitState(std::string_view text) {
  text = trimmed(text);
  const std::size_t brace = text.find('{');
  if (brace == std::string_view::npos) return {std::string(text), Settings()};
  if (!text.ends_with('}'))
    throw InputError("a unit's state comes last, in braces: Stormtroopers {{losses=2 aim=1}}");
  Settings state;
  const std::string members = replaced(text.substr(brace + 1, text.size() - brace - 2), ", ", " ");
  withContext("in the braces", [&] { assignGroup(state, unitStateInputs(), members); });
  return {std::string(trimmed(text.substr(0, brace))), state};
}

std::string withState(const std::string& cards, const Settings& state) {
  return state.empty() ? cards : fmt::format("{} {{{}}}", cards, groupText(state));
}

Strings inputsReplacedBy(const Settings& state, bool isAttacker) {
  Strings keys;
  for (const auto& [key, value] : state) {
    std::string own = sideKeyOf(key, value, isAttacker);
    if (!own.empty() && !contains(tokenInputs, own)) keys.push_back(std::move(own));
  }
  return keys;
}

Strings applyState(const Unit& unit, bool isAttacker, Settings& inputs) {
  Strings unused;
  for (const auto& [key, value] : unit.state) {
    const bool isForJarKai = key == "dodge" && isAttacker && unit.has("Jar'Kai Mastery");
    const std::string own = isForJarKai ? "jarkai" : sideKeyOf(key, value, isAttacker);
    if (own.empty()) {
      unused.push_back(key);
    } else if (contains(tokenInputs, own)) {
      const auto count = [](std::string_view text) {
        return text.empty()
                   ? 0
                   : std::min<std::int64_t>(readInteger(text).value_or(unlimited), unlimited);
      };
      inputs.set(own, std::to_string(count(inputs.get(own)) + count(value)));
    } else if (const std::string_view other = inputs.get(own); !other.empty() && other != value) {
      throw faultIn(own, fmt::format("is {}, and {} has {} in its braces; give it in one place",
                                     other, unit.card().fullName(), value));
    } else {
      inputs.set(own, value);
    }
  }
  return unused;
}

std::shared_ptr<const Cards> cardsOf(const Inputs& inputs, Files& files) {
  Strings paths;
  for (const Inputs& each : inputs.groups("cards")) paths.emplace_back(each.text("file"));
  return loadCards(files, cardPaths(files, paths));
}

void requireNoUnitInputs(const Inputs& inputs) {
  for (const auto& [key, value] : inputs.settings()) {
    if (findInput(unitInputs(), key) != nullptr && inputs.changed(key))
      throw faultIn(inputs.keyOf(key), "is for units by name; give attacker or defender too");
  }
}

}  // namespace oddsmith::legion
