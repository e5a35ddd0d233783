#include "oddsmith/model/pasted.hpp"

#include "oddsmith/support/errors.hpp"

namespace oddsmith {
namespace {

/// "a.strike.2." for "a.strike.2.damage".
std::string groupOf(std::string_view key) { return std::string(key.substr(0, key.rfind('.') + 1)); }

/// The key under which an input is given in this group, or else in the nearest one around it.
std::optional<std::string> givenKey(const Settings& typed, std::string group,
                                    const std::string& input) {
  for (;; group = groupOf(group.substr(0, group.size() - 1))) {
    if (!typed.get(group + input).empty()) return group + input;
    if (group.empty()) return std::nullopt;
  }
}

std::string_view withoutPlus(std::string_view number) {
  return number.substr(number.starts_with('+') ? 1 : 0);
}

std::string plainValue(const InputKey& key, const Pasted::Fact& fact) {
  const InputType& type = key.input->type;
  const auto value = withContext(inQuotes(fact.words), [&] { return type.read(fact.value); });
  if (!value) throw InputError("{}: {} is {}", inQuotes(fact.words), key.key, type.allowed);
  return *value;
}

std::string quotedInFull(const Strings& passages) {
  Strings quotes;
  for (const std::string& passage : passages) quotes.push_back('\'' + passage + '\'');
  return fmt::format("{} {}", listed(quotes), quotes.size() == 1 ? "is" : "are");
}

}  // namespace

InputType pastable(InputType type, std::function<Pasted(std::string_view)> unpack) {
  type.unpack = [unpack = std::move(unpack), plain = type.read,
                 allowed = type.allowed](std::string_view text) {
    Pasted pasted = unpack(text);
    const auto value = plain(pasted.value);
    if (!value) throw InputError("expected {}", allowed);
    pasted.value = *value;
    return pasted;
  };
  type.read = [whole = type.unpack](std::string_view text) {
    const Pasted pasted = whole(text);
    const bool isPlain = pasted.facts.empty() && pasted.unused.empty() && pasted.remarks.empty();
    return isPlain ? pasted.value : onOneLine(text);
  };
  return type;
}

Unpacked unpacked(const InputTable& table, const Settings& typed) {
  Unpacked result{typed};
  std::vector<std::pair<std::string, Pasted>> all;
  for (const auto& [key, value] : typed) {
    // Nearly every value is a number or plain dice, which was read when it was set.
    const bool isPlain = value.find_first_not_of("0123456789d+") == std::string::npos;
    const auto found = isPlain ? std::nullopt : findKey(table, key);
    if (!found || !found->input->type.unpack) continue;
    result.settings.set(key, all.emplace_back(key, found->input->type.unpack(value)).second.value);
  }

  for (auto& [key, pasted] : all) {
    const std::string group = groupOf(key);
    const auto note = [&](const std::string& text) {
      addOnce(result.notes, group.empty() ? text : group.substr(0, group.size() - 1) + ": " + text);
    };
    for (const Pasted::Fact& fact : pasted.facts) {
      const auto target = findKey(table, group + fact.input);
      if (fact.words.empty()) {
        if (target && !group.empty() && !givenKey(typed, group, fact.input))
          result.settings.set(target->key, fact.value);
        continue;
      }
      if (!target) {
        pasted.unused.push_back(fact.words);
        continue;
      }
      const std::string value = fact.value.empty() ? "" : plainValue(*target, fact);
      const std::string inner = groupOf(target->key);
      auto winner = givenKey(typed, inner, target->key.substr(inner.size()));
      if (!winner && !fact.yieldsTo.empty()) winner = givenKey(typed, inner, fact.yieldsTo);
      if (winner && *winner == inner + fact.yieldsTo) {
        note(fmt::format("{} takes the place of what was pasted for it", *winner));
        continue;
      }
      const std::string rival = winner.value_or(target->key);
      if (const std::string_view given = result.settings.get(rival); !given.empty()) {
        if (withoutPlus(given) != withoutPlus(value))
          note(
              fmt::format("{} not used, since {} is {}", quotedInFull({fact.words}), rival, given));
      } else if (value.empty()) {
        result.missing.push_back(fmt::format("{} has no plain number for {}; give {} too",
                                             inQuotes(fact.words), fact.input, target->key));
      } else {
        result.settings.set(target->key, value);
      }
    }
    if (!pasted.unused.empty()) note(quotedInFull(pasted.unused) + " not used");
    for (const std::string& remark : pasted.remarks) note(remark);
  }
  return result;
}

void replaceValue(Settings& settings, const InputTable& table, const InputKey& key,
                  std::string value) {
  const auto& unpack = key.input->type.unpack;
  const std::string old(settings.get(key.key));
  if (unpack && !old.empty() && !value.empty()) {
    const std::string group = groupOf(key.key);
    const std::vector<Pasted::Fact> facts = unpack(value).facts;
    for (const Pasted::Fact& fact : facts) settings.dropImplied(group + fact.input);
    for (const Pasted::Fact& fact :
         facts.empty() ? unpack(old).facts : std::vector<Pasted::Fact>()) {
      const auto target = findKey(table, group + fact.input);
      const bool isStated = !fact.value.empty() && (!fact.words.empty() || !group.empty());
      if (target && isStated && !givenKey(settings, group, fact.input))
        settings.imply(target->key, plainValue(*target, fact));
    }
  }
  settings.set(key.key, std::move(value));
}

}  // namespace oddsmith
