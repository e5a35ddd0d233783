#include "oddsmith/scenarios/profiles.hpp"

#include "oddsmith/model/assignment.hpp"

namespace oddsmith {
namespace {

bool isGroupText(const std::string& text, const InputKey& key) {
  const auto shorthand = key.input->type.shorthand;
  return text.empty() || text.find('=') != std::string::npos ||
         (shorthand != nullptr && shorthand(text)) ||
         findInput(*key.input->type.members, normalName(text.substr(0, text.find(' ')))) != nullptr;
}

/// `place` is a group or a side.
files::Fields membersOf(const files::Profile& profile, const std::string& place,
                        Scenario::Base& base) {
  const Model& model = *base.model;
  const Model::Side* side = model.findSide(place);
  files::Fields members;
  if (findKey(model.inputs, place + ".name"))
    members.push_back({place + ".name", {profile.name}, profile.origin});
  if (profile.isRow) base.rows.set(place, profile.name);
  Strings leftOut;
  for (files::Field field : profile.fields) {
    const std::string own = field.key;
    if (side == nullptr) field.key = fmt::format("{}.{}", place, own);
    const auto isOfASide = [&](const Model::Side& each) { return each.has(own); };
    if (side != nullptr ? side->has(own) : findKey(model.inputs, field.key).has_value()) {
      members.push_back(std::move(field));
    } else if (!contains({"model", "notes"}, normalName(own)) &&
               (side == nullptr || std::ranges::none_of(model.sides, isOfASide))) {
      addOnce(leftOut, own);
    }
  }
  if (!leftOut.empty())
    addOnce(base.notes, fmt::format("{} has no use for {} of the {}", place, listed(leftOut),
                                    profile.isRow ? "roster" : "profile " + profile.name));
  return members;
}

/// The profile's own fields, and then those of the text after its name.
files::Fields fieldsNamedBy(const std::string& item, const files::Field& field,
                            const std::string& place, const files::Profiles& profiles,
                            Scenario::Base& base) {
  const auto [named, rest] = profileAtStartOf(item, profiles, findKey(base.model->inputs, place));
  files::Fields members = membersOf(named != nullptr ? *named : profiles.named(item), place, base);
  const std::string prefix = base.model->findSide(place) != nullptr ? "" : place + '.';
  for (const auto& [key, value] : splitGroup(rest)) {
    const InputKey member = resolveKey(base.model->inputs, prefix + key);
    if (!value && member.input->type.shape != InputType::Shape::Flag &&
        member.input->type.shape != InputType::Shape::Names)
      throw InputError("{} needs a value, as in {}={}", member.key, key,
                       member.input->type.placeholder);
    members.push_back(
        {member.key, {value.value_or("true")}, field.origin, field.need, field.folder});
  }
  return members;
}

}  // namespace

bool takesProfiles(const std::optional<InputKey>& key) {
  return key && key->input->type.members && key->input->type.bareMember.empty();
}

std::pair<const files::Profile*, std::string> profileAtStartOf(
    const std::string& text, const files::Profiles& profiles,
    const std::optional<InputKey>& group) {
  const bool mayBeFlag = !takesProfiles(group) || findKey(*group.value().input->type.members,
                                                          text.substr(0, text.find(' ')));
  for (std::size_t end = text.size(); end != 0 && end != std::string::npos;
       end = text.rfind(' ', end - 1)) {
    const auto found = profiles.find(normalName(text.substr(0, end)));
    const std::string rest(trimmed(text.substr(end)));
    // In a stored file, `shield dex=3` may start with a flag that has a profile's name.
    if (found != profiles.end() && (rest.empty() || found->second.isRow || !mayBeFlag))
      return {&found->second, rest};
  }
  return {nullptr, ""};
}

files::Fields withProfilesExpanded(const files::Fields& fields, const files::Profiles& profiles,
                                   Scenario::Base& base) {
  const Model& model = *base.model;
  files::Fields all;
  for (const files::Field& field : fields) {
    const bool saysUse =
        normalName(field.key).ends_with(".use") && !findKey(model.inputs, field.key);
    const std::string place = saysUse ? field.key.substr(0, field.key.rfind('.')) : field.key;
    const auto key = findKey(model.inputs, place);
    const bool isSide = model.findSide(place) != nullptr;
    const auto namesProfile = [&](const std::string& item) {
      const files::Profile* named = profileAtStartOf(item, profiles, key).first;
      if (isSide) return named != nullptr ? named->isRow : !key && base.roster;
      return saysUse || named != nullptr || (!profiles.empty() && !isGroupText(item, *key));
    };
    if ((!isSide && !takesProfiles(key)) || std::ranges::none_of(field.items, namesProfile)) {
      all.push_back(field);
      continue;
    }
    const bool isList = !isSide && key->isList();
    if (isList) all.push_back({key->key, {}, field.origin});
    for (std::size_t i = 0; i < field.items.size(); ++i) {
      const std::string group = isSide   ? normalName(place)
                                : isList ? fmt::format("{}.{}", key->key, saysUse ? 1 : i + 1)
                                         : key->key;
      const std::string& item = field.items[i];
      if (!namesProfile(item)) {
        all.push_back({group, {item}, field.origin, field.need, field.folder});
        continue;
      }
      files::Fields members = withContext(
          field.origin, [&] { return fieldsNamedBy(item, field, group, profiles, base); });
      // Its own groups may name profiles too. Their keys are longer, so this comes to an end.
      for (files::Field& member : members) {
        const bool mayName = takesProfiles(findKey(model.inputs, member.key));
        std::ranges::move(mayName ? withProfilesExpanded({member}, profiles, base)
                                  : files::Fields{std::move(member)},
                          std::back_inserter(all));
      }
    }
  }
  return all;
}

std::string groupPlayedBy(const files::Side& side, std::size_t position, bool isRoundRobin,
                          const Model& model) {
  const bool isOfRows = std::ranges::all_of(side.profiles, &files::Profile::isRow);
  if (takesProfiles(findKey(model.inputs, side.name)) ||
      (isOfRows && model.findSide(side.name) != nullptr))
    return side.name;
  if (!side.name.empty() && !isRoundRobin) return "";
  if (isOfRows && model.sides.size() == 2 && position < 2) return model.sides[position].name;
  Strings groups;
  for (const Input& input : model.inputs) {
    if ((input.isRequired() || Catalog::isGameFile(model.name)) && input.type.members &&
        input.type.mostRepeats == 0)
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
