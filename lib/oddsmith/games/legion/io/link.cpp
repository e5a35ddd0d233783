#include "oddsmith/games/legion/io/io.hpp"

#include <map>

#include "oddsmith/model/assignment.hpp"
#include "oddsmith/model/input_types.hpp"

namespace oddsmith::legion {
namespace {

using Pairs = std::map<std::string, std::string>;

const Pairs inputOfKey{
    {"surge", "attack-surge"},
    {"crit", "critical"},
    {"sTok", "attack-surge-tokens"},
    {"aim", "aim"},
    {"obs", "observe"},
    {"precise", "precise"},
    {"ram", "ram"},
    {"sharp", "sharpshooter"},
    {"pierce", "pierce"},
    {"impact", "impact"},
    {"cost", "cost"},
    {"dColor", "defense"},
    {"dSurge", "defense-surge"},
    {"dSurgeTok", "defense-surge-tokens"},
    {"dodge", "dodge"},
    {"shield", "shields"},
    {"out", "outmaneuver"},
    {"cover", "cover"},
    {"dug", "dug-in"},
    {"lowProf", "low-profile"},
    {"sup", "suppressed"},
    {"coverX", "cover-x"},
    {"armor", "armor"},
    {"imp", "impervious"},
    {"suppTok", "suppression"},
    {"danger", "danger-sense"},
    {"uLuck", "uncanny-luck"},
    {"backup", "backup"},
};

std::string decoded(std::string_view text) { return percentDecoded(replaced(text, "+", " ")); }

Settings settingsOf(const Pairs& pairs) {
  Settings settings;
  settings.set("defense", "red");
  std::string pool;
  for (const auto& pair : pairs) {
    const std::string& key = pair.first;
    const std::string& value = pair.second;
    if (key == "r" || key == "b" || key == "w") {
      const auto dice = value.empty() ? "0" : types::count().read(value);
      if (!dice) throw InputError("{} = {}: expected a number of dice", key, inQuotes(value));
      if (*dice != "0") pool += *dice + key;
    } else if (!inputOfKey.contains(key)) {
      // Leaving it out would give the odds of some other attack.
      throw InputError(
          "{} is not a key that oddsmith models; take it out of the link, and use options instead",
          inQuotes(key));
    } else if (!value.empty() && value != "0") {
      withContext(key, [&] { assign(settings, attackInputs(), inputOfKey.at(key), value); });
    }
  }
  assign(settings, attackInputs(), "attack", pool);
  return settings;
}

}  // namespace

std::vector<std::pair<std::string, Settings>> readRollerLink(std::string_view url) {
  const std::size_t hash = url.find('#');
  if (hash == std::string_view::npos)
    throw InputError(
        "a Legion Roller link has its scenario after a #; put the whole link in quotes");
  Pairs current;
  Pairs pinned;
  Pairs comparison{{"cmp", ""}, {"la", ""}, {"lb", ""}};
  for (const std::string& pair : split(url.substr(hash + 1), "&")) {
    const std::size_t equals = std::min(pair.find('='), pair.size());
    const std::string key = decoded(pair.substr(0, equals));
    const bool isPinned = key.starts_with("a.");
    Pairs& into = comparison.contains(key) ? comparison : isPinned ? pinned : current;
    into[key.substr(isPinned ? 2 : 0)] =
        trimmed(decoded(pair.substr(std::min(equals + 1, pair.size()))));
  }
  if (types::readTruth(comparison["cmp"]) != true) return {{"", settingsOf(current)}};
  const auto label = [&](const char* key, const char* defaultValue) {
    return comparison[key].empty() ? defaultValue : comparison[key];
  };
  return {{label("la", "A"), settingsOf(pinned)}, {label("lb", "B"), settingsOf(current)}};
}

}  // namespace oddsmith::legion
