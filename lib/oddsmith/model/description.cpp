#include "oddsmith/model/description.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace oddsmith {

void NoEffectNotes::noteIf(bool holds, const Strings& names, std::string_view reason) {
  Strings keys;
  for (const std::string& name : names) {
    if (!inputs_.changed(name) || !holds || std::ranges::count(noted_, name) > 0) continue;
    noted_.push_back(name);
    keys.push_back(inputs_.keyOf(name));
  }
  if (keys.empty()) return;
  notes_->push_back(
      fmt::format("{} {} no effect: {}", listed(keys), keys.size() == 1 ? "has" : "have", reason));
}

std::string inWords(const Inputs& inputs, const InputTable& some, const std::string& lead) {
  Strings phrases;
  if (!lead.empty()) phrases.push_back(lead);
  for (const std::string& name : namesOf(some)) {
    const std::string label = replaced(name, "-", " ");
    const InputType& type = inputNamed(some, name).type;
    for (const Inputs& group :
         type.mostRepeats == 0 ? std::vector<Inputs>() : inputs.groups(name)) {
      const std::string members = type.bareMember.empty()
                                      ? '(' + inWords(group, group.table()) + ')'
                                      : std::string(group.text(type.bareMember));
      if (std::ranges::count(phrases, label + ' ' + members) == 0 || type.bareMember.empty())
        phrases.push_back(label + ' ' + members);
    }
    if (!inputs.changed(name)) continue;
    phrases.push_back(inputs.flag(name) ? label : fmt::format("{} {}", label, inputs.text(name)));
  }
  return phrases.empty() ? "the defaults" : joined(phrases, ", ");
}

}  // namespace oddsmith
