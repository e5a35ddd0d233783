#include "oddsmith/scenarios/keys.hpp"

#include <algorithm>

#include "oddsmith/model/pasted.hpp"
#include "oddsmith/scenarios/roster_options.hpp"

namespace oddsmith {

bool isMemberOfAnyGroup(const Catalog& catalog, const std::string& key) {
  return std::ranges::any_of(catalog.models(), [&](const auto& model) {
    return std::ranges::any_of(model->inputs, [&](const Input& input) {
      return input.type.members && input.type.bareMember.empty() &&
             findKey(*input.type.members, key);
    });
  });
}

void requireKnownKey(const Catalog& catalog, const std::string& key,
                     const files::SheetHints* sheet) {
  if (RosterOptions::isKey(key) || std::ranges::any_of(catalog.models(), [&](const auto& model) {
        return findKey(model->inputs, key) || model->findSide(key) != nullptr;
      }))
    return;
  Strings names{"model", "name", "expect", "notes", "use", "vary", "matchups"};
  const std::string head = normalName(key.substr(0, key.find('.')));
  if (contains(names, head))
    throw InputError("{} is not an input; it belongs directly under a TOML [[scenario]]",
                     inQuotes(head));
  for (const auto& model : catalog.models()) {
    if (findInput(model->inputs, head) != nullptr || adviceOn(model->inputs, head))
      resolveKey(model->inputs, key);
    for (const Input& input : model->inputs) names.push_back(input.name);
  }
  const auto nearest =
      nearestName(key, sheet != nullptr && !sheet->inputs.empty() ? sheet->inputs : names);
  Diagnostic error{.message = "unknown input " + inQuotes(key),
                   .hints = {nearest ? fmt::format("did you mean '{}'?", *nearest)
                                     : "remarks go under the name notes"}};
  if (sheet != nullptr) error.hints.emplace_back("to leave a column out, use ", "ignore");
  throw InputError(error);
}

files::Field withPathsFromFile(files::Field field, const InputKey& key) {
  for (std::string& item : field.items) {
    const InputType& type = key.input->type;
    const bool isLink = item.find("://") != std::string::npos;
    const auto lead = type.shorthand != nullptr ? type.shorthand(item) : std::nullopt;
    if (lead && inputNamed(*type.members, lead->member).type.namesAFile())
      item = (field.folder / lead->value).generic_string() + lead->rest;
    if (type.namesAFile() && !item.empty() && !isLink)
      item = (field.folder / item).generic_string();
  }
  return field;
}

void assignField(Settings& settings, const InputTable& table, const files::Field& field) {
  const InputKey key = resolveKey(table, field.key);
  const files::Field own = withPathsFromFile(field, key);
  if (key.isList()) {
    for (const auto& [name, value] : Settings(settings)) {
      if (name.starts_with(key.key + '.')) settings.set(name, "");
    }
    for (const std::string& group : own.items) assign(settings, table, key.key, group);
  } else if (own.items.size() == 1 || key.input->type.takesList) {
    assign(settings, table, key.key, own.text());
  } else {
    throw InputError(
        "{0} takes one value, not a list; to try several, write vary = {{ {0} = [...] }}", key.key);
  }
}

bool noteContinues(const Model& model, const files::Field& field) {
  if (field.key == "expect") {
    const auto reads = [&](const std::string& text) {
      return Problems().attempt("", [&] { Expectation::parse(model, text); });
    };
    return reads(split(field.items.front(), ";\n").back()) || reads(field.items.back());
  }
  const auto key = findKey(model.inputs, field.key);
  // Any text reads as a name or a path, and one more name changes no roll.
  if (!key ||
      (key->input->type.shape == InputType::Shape::Names && key->input->type.choices.empty()) ||
      key->input->type.shape == InputType::Shape::Path || !key->input->type.bareMember.empty())
    return false;
  // Pasted text may end in words that are not used, so any note would read as those.
  Settings joint;
  return Problems().attempt("", [&] {
    assign(joint, model.inputs, key->key, field.items.front());
  }) && std::ranges::none_of(unpacked(model.inputs, joint).notes, [&](const std::string& note) {
           return note.find(split(field.items.back(), " .,;:()").back()) != std::string::npos;
         });
}

}  // namespace oddsmith
