#include "oddsmith/api/fields.hpp"

#include "oddsmith/support/numbers.hpp"

namespace oddsmith::calls {
namespace {

[[noreturn]] void refuseMember(const std::string& name, const std::string& expected) {
  throw InputError(
      Diagnostic{.context = {Phrase::naming(name)}, .message = "expected " + expected});
}

std::string scalarText(const std::string& name, const Json& value) {
  if (value.is_string()) return value.get<std::string>();
  if (!value.is_number() && !value.is_boolean())
    refuseMember(name, "text, a number, true or false");
  // Many languages write a whole number as 15.0.
  return value.is_number_float() ? fmt::format("{}", value.get<double>()) : value.dump();
}

}  // namespace

Fields::Fields(const Json& request) : request_(&request) {
  if (!request.is_object()) throw InputError("a request is a JSON object");
}

const Json* Fields::find(const std::string& name) {
  addOnce(asked_, name);
  const auto found = request_->find(name);
  return found == request_->end() || found->is_null() ? nullptr : &*found;
}

bool Fields::flag(const std::string& name, bool otherwise) {
  const Json* value = find(name);
  if (value != nullptr && !value->is_boolean()) refuseMember(name, "true or false");
  return value != nullptr ? value->get<bool>() : otherwise;
}

std::string Fields::text(const std::string& name, const std::string& otherwise) {
  const Json* value = find(name);
  if (value != nullptr && !value->is_string()) refuseMember(name, "text");
  return value != nullptr ? value->get<std::string>() : otherwise;
}

std::string Fields::requiredText(const std::string& name) {
  if (!has(name)) refuseMember(name, "text, and this request has none");
  return text(name);
}

std::size_t Fields::choice(const std::string& name, const Strings& choices) {
  const auto found = std::ranges::find(choices, text(name));
  if (found == choices.end()) refuseMember(name, listed(choices, "or"));
  return static_cast<std::size_t>(found - choices.begin());
}

Strings Fields::texts(const std::string& name) {
  const Json* list = find(name);
  if (list == nullptr) return {};
  if (!list->is_array()) return {text(name)};
  Strings all;
  for (const Json& each : *list) all.push_back(scalarText(name, each));
  return all;
}

Pairs Fields::pairs(const std::string& name) {
  const Json* given = find(name);
  if (given == nullptr) return {};
  Pairs all;
  for (auto each = given->begin(); each != given->end(); ++each) {
    if (given->is_object()) {
      all.emplace_back(each.key(), scalarText(name, *each));
    } else if (each->is_array() && each->size() == 2) {
      all.emplace_back(scalarText(name, each->front()), scalarText(name, each->back()));
    } else {
      refuseMember(name, "an object, or a list of [key, value] pairs");
    }
  }
  return all;
}

std::optional<std::uint64_t> Fields::quantity(const std::string& name, std::uint64_t least,
                                              std::uint64_t most) {
  const Json* value = find(name);
  if (value == nullptr) return std::nullopt;
  const auto number = readQuantity(scalarText(name, *value));
  if (!number || *number < least || *number > most)
    refuseMember(name, fmt::format("a whole number from {} to {}", least, withThousands(most)));
  return number;
}

std::optional<double> Fields::decimal(const std::string& name, double least, double most) {
  const Json* value = find(name);
  if (value == nullptr) return std::nullopt;
  const auto number = readShare(scalarText(name, *value));
  if (!number || *number < least || *number > most)
    refuseMember(name, fmt::format("a number from {} to {}", least, most));
  return number;
}

void Fields::refuseOthers() const {
  for (const auto& member : request_->items()) {
    if (!contains(asked_, member.key()))
      throw InputError("this request has no use for {}; {}", inQuotes(member.key()),
                       suggestion(member.key(), asked_));
  }
}

}  // namespace oddsmith::calls
