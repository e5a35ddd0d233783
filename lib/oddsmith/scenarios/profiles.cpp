#include "oddsmith/scenarios/profiles.hpp"

#include "oddsmith/model/assignment.hpp"

namespace oddsmith {
namespace {

/// A group whose text cannot be a bare word, so that a profile's name is told from it.
bool takesProfiles(const std::optional<InputKey>& key) {
  return key && key->input->type.members && key->input->type.bareMember.empty();
}

bool isGroupText(const std::string& text, const InputKey& key) {
  return text.empty() || text.find('=') != std::string::npos ||
         findInput(*key.input->type.members, normalName(text.substr(0, text.find(' ')))) != nullptr;
}

void addMembers(files::Fields& out, const files::Profile& profile, const std::string& group,
                const Model& model, Strings& notes) {
  Strings leftOut;
  for (files::Field field : profile.fields) {
    const std::string own = std::exchange(field.key, group + '.' + field.key);
    if (findKey(model.inputs, field.key)) {
      out.push_back(std::move(field));
    } else if (!contains({"model", "notes"}, normalName(own))) {
      addOnce(leftOut, own);
    }
  }
  if (!leftOut.empty())
    addOnce(notes, fmt::format("{} has no use for {} of the profile {}", group, listed(leftOut),
                               profile.name));
}

}  // namespace

files::Fields withProfilesExpanded(const files::Fields& fields, const files::Profiles& profiles,
                                   const Model& model, Strings& notes) {
  files::Fields all;
  for (const files::Field& field : fields) {
    const bool saysUse = normalName(field.key).ends_with(".use");
    const auto key =
        findKey(model.inputs, saysUse ? field.key.substr(0, field.key.rfind('.')) : field.key);
    const auto namesProfile = [&](const std::string& item) {
      return saysUse || profiles.contains(normalName(item)) ||
             (!profiles.empty() && !isGroupText(item, *key));
    };
    if (!takesProfiles(key) || std::ranges::none_of(field.items, namesProfile)) {
      all.push_back(field);
      continue;
    }
    if (key->isList()) all.push_back({key->key, {}, field.origin});
    for (std::size_t i = 0; i < field.items.size(); ++i) {
      const std::string group =
          key->isList() ? fmt::format("{}.{}", key->key, saysUse ? 1 : i + 1) : key->key;
      const std::string& item = field.items[i];
      if (namesProfile(item)) {
        addMembers(all,
                   withContext(field.origin,
                               [&]() -> const files::Profile& { return profiles.named(item); }),
                   group, model, notes);
      } else {
        all.push_back({group, {item}, field.origin, field.need, field.folder});
      }
    }
  }
  return all;
}

std::string groupPlayedBy(const files::Side& side, std::size_t position, const Model& model) {
  if (!side.name.empty()) return takesProfiles(findKey(model.inputs, side.name)) ? side.name : "";
  Strings groups;
  for (const Input& input : model.inputs) {
    if (input.isRequired() && input.type.members && input.type.mostRepeats == 0)
      groups.push_back(input.name);
  }
  const auto belongsInside = [&](const files::Field& field) {
    return !findKey(model.inputs, field.key) &&
           findKey(model.inputs, groups[position] + '.' + field.key);
  };
  return position < groups.size() &&
                 std::ranges::any_of(side.profiles.front().fields, belongsInside)
             ? groups[position]
             : "";
}

void requireDisjoint(const std::vector<const files::Profile*>& profiles, const files::Fields& own) {
  const auto keyOf = [](const files::Field& field) { return normalName(field.key); };
  std::map<std::string, std::pair<const files::Profile*, std::string>> setters;
  Strings shared;
  for (const files::Profile* profile : profiles) {
    for (const files::Field& field : profile->fields) {
      const std::string key = keyOf(field);
      const auto& [first, value] = setters.try_emplace(key, profile, field.text()).first->second;
      if (first != profile && value != field.text() && key != "notes" &&
          std::ranges::count(own, key, keyOf) == 0)
        addOnce(shared, key);
    }
  }
  if (shared.empty()) return;
  throw InputError(
      "matchups: profiles of two lists set {}, and a scenario has one value for each input; give "
      "each list profiles with its own inputs only, or use a model with a group for each side, "
      "such as d20-duel",
      listed(shared));
}

std::string roleOf(const files::Side& side, const Model& model) {
  Strings roles;
  for (const files::Profile& profile : side.profiles) {
    Strings own;
    for (const files::Field& field : profile.fields) {
      const Input* input =
          findInput(model.inputs, normalName(field.key.substr(0, field.key.find('.'))));
      if (input == nullptr) continue;
      const bool isOwnRole = contains({"attacker", "defender"}, input->name) ||
                             (input->type.members && input->isRequired());
      addOnce(own, isOwnRole ? input->name : lowerCase(input->section));
    }
    roles.insert(roles.end(), own.begin(), own.end());
  }
  for (std::string usual : {"attacker", "defender"}) {
    if (std::ranges::count(roles, usual) == std::ssize(side.profiles) &&
        !contains(roles, usual == "attacker" ? "defender" : "attacker"))
      return usual;
  }
  return roles.empty() ? "" : std::ranges::max(roles, {}, [&](const std::string& role) {
    return std::ranges::count(roles, role);
  });
}

}  // namespace oddsmith
