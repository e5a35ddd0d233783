#pragma once

#include "oddsmith/api/session.hpp"

namespace oddsmith::calls {

using Pairs = std::vector<std::pair<std::string, std::string>>;

/// Reads the members of a request, and remembers which were asked for, so that it can refuse any
/// other. A member that is null counts as left out.
class Fields {
 public:
  explicit Fields(const Json& request);

  bool has(const std::string& name) { return find(name) != nullptr; }
  bool flag(const std::string& name, bool otherwise = false);
  std::string text(const std::string& name, const std::string& otherwise = "");
  std::string requiredText(const std::string& name);
  /// The position of its text among these.
  std::size_t choice(const std::string& name, const Strings& choices);
  /// A list of texts, or one.
  Strings texts(const std::string& name);
  /// An object, or a list of pairs for keys that repeat. Numbers and truths become their text.
  Pairs pairs(const std::string& name);
  /// A number, or text such as "500k". JavaScript needs text for the largest seeds.
  std::optional<std::uint64_t> quantity(const std::string& name, std::uint64_t least,
                                        std::uint64_t most);
  std::optional<double> decimal(const std::string& name, double least, double most);

  /// Call it when all have been read, and before any real work.
  void refuseOthers() const;

 private:
  const Json* find(const std::string& name);

  const Json* request_;
  Strings asked_;
};

}  // namespace oddsmith::calls
