#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "oddsmith/model/assignment.hpp"
#include "oddsmith/scenarios/files/draft.hpp"
#include "oddsmith/support/errors.hpp"
#include "oddsmith/support/toml.hpp"

namespace oddsmith::files {
namespace {

constexpr int deepestGroup = 12;

using Member = std::pair<std::string, const toml::node*>;

class TomlReader {
 public:
  TomlReader(std::string name, Includer include, bool hasRoster, Problems& problems)
      : name_(std::move(name)),
        include_(std::move(include)),
        hasRoster_(hasRoster),
        problems_(&problems) {}

  DraftFile read(const toml::table& root) {
    std::vector<const toml::node*> scenarios;
    forEach(root, [&](const std::string& key, const toml::node& node) {
      const std::string word = normalName(key);
      if (word == "defaults") {
        readDefaults(node);
      } else if (word == "include") {
        for (const std::string& path : itemsOf(node, word)) include(path);
      } else if (word == "profile") {
        forEach(node, [&](const std::string& profile, const toml::node& body) {
          readProfile(profile, body);
        });
      } else if (word != "scenario") {
        throw InputError("unknown key {}; {}", inQuotes(key),
                         suggestion(key, {"include", "defaults", "profile", "scenario"}));
      } else if (node.is_array()) {
        for (const toml::node& each : *node.as_array()) scenarios.push_back(&each);
      } else {
        throw InputError("a scenario starts with [[scenario]], in double brackets");
      }
    });
    file_.profiles.merge(included_);  // The file's own win.
    for (const toml::node* scenario : scenarios)
      problems_->attempt(originOf(*scenario), [&] { readScenario(*scenario); });
    return std::move(file_);
  }

 private:
  std::string originOf(const toml::node& node) const {
    return fmt::format("{}:{}", name_, node.source().begin.line);
  }

  /// Visits a table's members in the order in which they were written, noting the errors of each.
  void forEach(const toml::node& node,
               const std::function<void(const std::string&, const toml::node&)>& visit) {
    if (!node.is_table()) throw InputError("expected a table");
    std::vector<Member> members;
    for (const auto& [key, value] : *node.as_table()) members.emplace_back(key.str(), &value);
    std::ranges::sort(members, {}, [](const Member& each) {
      return std::pair(each.second->source().begin.line, each.second->source().begin.column);
    });
    std::map<std::string, std::string> spellings;
    for (const Member& member : members) {
      problems_->attempt(originOf(*member.second), [&] {
        const auto [first, isNew] = spellings.emplace(normalName(member.first), member.first);
        if (!isNew)
          throw InputError("{} and {} are the same key; keep one", inQuotes(first->second),
                           inQuotes(member.first));
        visit(member.first, *member.second);
      });
    }
  }

  static std::string textOf(const toml::node& node, const std::string& key) {
    if (node.is_string()) return node.as_string()->get();
    if (node.is_integer()) return fmt::to_string(node.as_integer()->get());
    if (node.is_floating_point()) return fmt::to_string(node.as_floating_point()->get());
    if (node.is_boolean()) return fmt::to_string(node.as_boolean()->get());
    throw InputError("{}: expected a number, true or false, or text in quotes", key);
  }

  static std::vector<const toml::node*> oneOrMany(const toml::node& node) {
    if (!node.is_array()) return {&node};
    std::vector<const toml::node*> all;
    for (const toml::node& each : *node.as_array()) all.push_back(&each);
    return all;
  }

  static Strings itemsOf(const toml::node& node, const std::string& key) {
    Strings items;
    for (const toml::node* each : oneOrMany(node)) items.push_back(textOf(*each, key));
    return items;
  }

  Field fieldOf(const std::string& key, Strings items, const toml::node& node) const {
    return {key, std::move(items), originOf(node), Field::Need::Input,
            std::filesystem::path(name_).parent_path()};
  }

  /// Groups become dotted keys.
  void flatten(const std::string& key, const toml::node& node, Fields& fields) {
    if (std::ranges::count(key, '.') >= deepestGroup)
      throw InputError("{} nests deeper than any input does", inQuotes(key));
    if (node.is_table()) {
      const auto start = std::ssize(fields);
      forEach(node, [&](const std::string& member, const toml::node& value) {
        flatten(key + '.' + member, value, fields);
      });
      // A group's own keys go over those of its profiles.
      std::stable_partition(fields.begin() + start, fields.end(), [&](const Field& each) {
        return normalName(each.key) == normalName(key + ".use");
      });
    } else if (std::ranges::any_of(oneOrMany(node),
                                   [](const toml::node* each) { return each->is_table(); })) {
      fields.push_back(fieldOf(key, {}, node));
      for (int number = 1; const toml::node* group : oneOrMany(node))
        flatten(fmt::format("{}.{}", key, number++), *group, fields);
    } else {
      fields.push_back(fieldOf(key, itemsOf(node, key), node));
    }
  }

  Fields fieldsOf(const toml::node& table) {
    Fields fields;
    forEach(table,
            [&](const std::string& key, const toml::node& value) { flatten(key, value, fields); });
    return fields;
  }

  void readDefaults(const toml::node& table) {
    file_.shared = file_.defaults = fieldsOf(table);
    for (Field& field : file_.defaults) field.need = Field::Need::IfItHasIt;
  }

  void readProfile(const std::string& name, const toml::node& table) {
    file_.profiles[normalName(name)] = {name, fieldsOf(table), originOf(table)};
  }

  void include(const std::string& path) {
    for (const auto& [key, profile] : include_(path)) {
      const Profile& known = included_.emplace(key, profile).first->second;
      if (known.origin != profile.origin)
        throw InputError("the profile {} is both at {} and at {}; rename one",
                         inQuotes(profile.name), known.origin, profile.origin);
    }
  }

  std::vector<Profile> profilesNamed(const toml::node& names, const std::string& key) const {
    std::vector<Profile> found;
    for (const std::string& name : itemsOf(names, key))
      found.push_back(hasRoster_ && !file_.profiles.contains(normalName(name))
                          ? Profile{name, {fieldOf(std::string(rowKey), {name}, names)}}
                          : file_.profiles.named(name));
    return found;
  }

  void readMatchups(const toml::node& node, Draft& draft) {
    const auto addSide = [&](const std::string& name, const toml::node& list) {
      if (!list.is_array() || list.as_array()->empty())
        throw InputError(R"(matchups: expected lists of profiles, as in [["a", "b"], ["c"]])");
      draft.matchups.push_back({name, profilesNamed(list, "matchups")});
    };
    if (node.is_table()) return forEach(node, addSide);
    if (node.is_homogeneous(toml::node_type::string)) {  // A round robin.
      for (const std::string name : {"a", "b"}) addSide(name, node);
      draft.isRoundRobin = true;
      return;
    }
    for (const toml::node* list : oneOrMany(node)) addSide("", *list);
  }

  void readVary(const std::string& key, const toml::node& node, Draft& draft) {
    if (node.is_table() && std::ranges::count(key, '.') < deepestGroup) {
      forEach(node, [&](const std::string& member, const toml::node& value) {
        readVary(key.empty() ? member : key + '.' + member, value, draft);
      });
    } else if (key.empty()) {
      throw InputError("vary: expected a table, as in {{ aim = [0, 1, 2] }}");
    } else {
      draft.varied.push_back(fieldOf(
          key, node.is_string() ? splitItems(textOf(node, key)) : itemsOf(node, key), node));
    }
  }

  void readScenario(const toml::node& table) {
    Draft draft{.origin = originOf(table), .inherited = file_.defaults};
    bool namesRoster = std::ranges::any_of(
        file_.defaults, [](const Field& each) { return normalName(each.key).ends_with("roster"); });
    if (table.is_table()) {
      for (const auto& [key, value] : *table.as_table())
        namesRoster = namesRoster || normalName(key.str()).ends_with("roster");
    }
    const ScopedAssign own(hasRoster_, hasRoster_ || namesRoster);
    bool hasErrors = false;
    forEach(table, [&](const std::string& key, const toml::node& node) {
      const std::string word = normalName(key);
      const bool hadErrors = std::exchange(hasErrors, true);
      if (word == "name") {
        draft.name = trimmed(textOf(node, word));
      } else if (word == "use") {
        for (const Profile& profile : profilesNamed(node, word))
          draft.inherited.insert(draft.inherited.end(), profile.fields.begin(),
                                 profile.fields.end());
      } else if (word == "matchups") {
        readMatchups(node, draft);
      } else if (word == "vary") {
        readVary("", node, draft);
      } else if (word == "expect") {
        for (const toml::node* each : oneOrMany(node))
          draft.expectations.push_back({word, {textOf(*each, word)}, originOf(*each)});
      } else {
        flatten(key, node, draft.own);
      }
      hasErrors = hadErrors;
    });
    draft.hasErrors = hasErrors;
    file_.drafts.push_back(std::move(draft));
  }

  std::string name_;
  Includer include_;
  bool hasRoster_;  ///< For the scenario at hand.
  Problems* problems_;
  Profiles included_;
  DraftFile file_;
};

}  // namespace

DraftFile readToml(std::string_view text, const std::string& name, const Includer& include,
                   bool hasRoster, Problems& problems) {
  return TomlReader(name, include, hasRoster, problems).read(parseToml(text, name));
}

}  // namespace oddsmith::files
