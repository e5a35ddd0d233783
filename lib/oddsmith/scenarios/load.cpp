#include "oddsmith/scenarios/load.hpp"

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>

#include "oddsmith/model/assignment.hpp"
#include "oddsmith/scenarios/files/draft.hpp"
#include "oddsmith/scenarios/keys.hpp"
#include "oddsmith/scenarios/profiles.hpp"
#include "oddsmith/scenarios/sweep.hpp"
#include "oddsmith/scenarios/variants.hpp"

namespace oddsmith {
namespace {

using files::Draft;
using files::Field;
using files::Fields;
using Need = Field::Need;

bool isModel(const Field& field) { return normalName(field.key) == "model"; }
bool isUse(const Field& field) { return normalName(field.key).ends_with(".use"); }
bool isNote(const Field& field) { return normalName(field.key) == "notes"; }

/// A scenario whose axes have yet to be swept.
struct Plan {
  Scenario scenario;
  Axes axes;
};

class Loader {
 public:
  Loader(const ScenarioFiles& request, Workspace& workspace)
      : catalog_(&workspace.catalog), files_(&workspace.files), stem_(request.stem) {
    for (const std::string& text : request.sets) {
      auto [key, value] = splitAssignment("set", text);
      sets_.push_back({key, {value}, Phrase::naming("set"), Need::IfItHasIt});
      if (!isModel(sets_.back())) continue;
      model_ = withContext(Phrase::naming("set"),
                           [&] { return catalog_->open(sets_.back().text(), *files_); });
      hints_.inputs = namesOf(model_->inputs);
      sets_.pop_back();
    }
    hints_.models = catalog_->names();
    for (const std::string& text : request.ignored) {
      hints_.ignored.push_back(normalName(text));
      for (const std::string& column : split(text, ",;"))
        hints_.ignored.push_back(normalName(column));
    }
    for (const std::string& text : request.vary) {
      auto [key, values] = splitAssignment("vary", text);
      varies_.push_back({key, splitItems(values), Phrase::naming("vary"), Need::IfItHasIt});
    }
  }

  void add(const std::string& path) {
    files::DraftFile file;
    problems_.attempt("", [&] { file = files::readDrafts(*files_, path, hints_, problems_); });
    if (openGames(file)) requireKnownKeys(file);
    profiles_ = file.profiles;
    const std::string stem = !stem_.empty() ? stem_
                             : path == "-"  ? "scenario"
                                            : std::filesystem::path(path).stem().string();
    for (std::size_t i = 0; i < file.drafts.size(); ++i) {
      Draft& draft = file.drafts[i];
      if (draft.name.empty()) draft.name = fmt::format("{} {}", stem, i + 1);
      const auto [first, isNew] = origins_.emplace(draft.name, draft.origin);
      if (!isNew)
        problems_.add(draft.origin,
                      fmt::format("the name {} is already used at {}; give each scenario its own",
                                  inQuotes(draft.name), first->second));
      addMatchups(draft);
    }
    std::erase_if(file.defaults, [](const Field& field) {
      return isModel(field) || isNote(field) || isUse(field);
    });
    requireUse(file.defaults, fileModels_);
    allModels_.merge(std::exchange(fileModels_, {}));
  }

  Scenarios finish(const JobControl& control) {
    requireUse(sets_, allModels_);
    requireUse(varies_, allModels_);
    Scenarios scenarios;
    for (const Plan& plan : plans_)
      problems_.attempt(plan.scenario.base->origin,
                        [&] { sweep(plan.scenario, plan.axes, scenarios); });
    scenarios = linedUp(std::move(scenarios), *files_, problems_);
    validate(scenarios, *files_, problems_, control);
    problems_.raise();
    return scenarios;
  }

 private:
  /// A key is not unknown until the games that a file names have been read. Returns whether they
  /// all could be; why not is told with each one's scenarios.
  bool openGames(const files::DraftFile& file) {
    bool allOpen = true;
    const auto open = [&](const Fields& fields) {
      for (const Field& field : fields) {
        if (isModel(field) && Catalog::isGameFile(field.text()))
          allOpen = Problems().attempt("", [&] {
            catalog_->open(field.text(), *files_, field.folder);
          }) && allOpen;
      }
    };
    open(file.shared);
    for (const auto& profile : file.profiles) open(profile.second.fields);
    for (const Draft& draft : file.drafts) open(draft.own);
    return allOpen;
  }

  void requireKnownKeys(const files::DraftFile& file) {
    Fields fields = file.shared;
    for (const auto& profile : file.profiles)
      std::ranges::copy_if(
          profile.second.fields, std::back_inserter(fields),
          [&](const Field& each) { return !isMemberOfAnyGroup(*catalog_, each.key); });
    for (const Field& field : fields) {
      if (!isModel(field) && !isNote(field) && !isUse(field) &&
          !problems_.attempt(field.origin, [&] {
            requireKnownKey(*catalog_, field.key, file.isSheet ? &hints_ : nullptr);
          }))
        unknownKeys_.insert(field.key);
    }
  }

  /// What goes to each scenario that has the input is a mistake if none has it.
  void requireUse(const Fields& fields, const std::set<const Model*>& users) {
    for (const Field& field : fields) {
      const auto hasIt = [&](const Model* model) {
        return findKey(model->inputs, field.key).has_value();
      };
      if (users.empty() || unknownKeys_.contains(field.key) || std::ranges::any_of(users, hasIt))
        continue;
      problems_.attempt(field.origin, [&] { keyOf(**users.begin(), field.key); });
    }
  }

  void addMatchups(const Draft& draft) {
    double count = 1;
    for (const files::Side& side : draft.matchups)
      count *= static_cast<double>(side.profiles.size());
    withContext(draft.origin, [&] { requireFewScenarios(total_ + count); });
    for (std::size_t index = 0; index < static_cast<std::size_t>(count); ++index) {
      std::vector<const files::Profile*> chosen;
      auto stride = static_cast<std::size_t>(count);
      for (const files::Side& side : draft.matchups) {
        stride /= side.profiles.size();
        chosen.push_back(&side.profiles[index / stride % side.profiles.size()]);
      }
      const std::size_t known = plans_.size();
      problems_.attempt("", [&] { addMatchup(draft, chosen); });
      if (plans_.size() == known) continue;
      // Each matchup has the same axes, so the total is known from the first.
      const double each = combinations(plans_.back().axes);
      withContext(draft.origin, [&] {
        requireFewScenarios(total_ + each * (count - static_cast<double>(index)));
      });
      total_ += each;
    }
  }

  void addMatchup(const Draft& draft, const std::vector<const files::Profile*>& chosen) {
    Scenario::Base base{.model = modelOf(draft, chosen),
                        .name = draft.name,
                        .origin = draft.origin,
                        .family = draft.name};
    if (base.model == nullptr) return;
    fileModels_.insert(base.model.get());
    Fields fields = draft.inherited;
    std::vector<Coordinate> place;
    std::vector<const files::Profile*> merged;
    for (const files::Side& side : draft.matchups) {
      const files::Profile& profile = *chosen[place.size()];
      const std::string group = groupPlayedBy(side, place.size(), *base.model);
      if (draft.isRoundRobin && group.empty())
        throw InputError(
            R"({}: matchups: one list is a round robin of duels; {} needs lists of profiles, as in [["a", "b"], ["c"]])",
            draft.origin, base.model->name);
      const Fields own =
          group.empty() ? profile.fields : Fields{{group + ".use", {profile.name}, draft.origin}};
      fields.insert(fields.end(), own.begin(), own.end());
      if (group.empty()) merged.push_back(&profile);
      std::string axis = !side.name.empty() ? side.name
                         : !group.empty()   ? group
                                            : roleOf(side, *base.model);
      const auto playsIt = [&](const files::Side& other) {
        return &other != &side && roleOf(other, *base.model) == axis;
      };
      if (axis.empty() ||
          (side.name.empty() && group.empty() && std::ranges::any_of(draft.matchups, playsIt)))
        axis = fmt::format("side {}", place.size() + 1);
      base.name += (place.empty() ? ": " : " vs ") + profile.name;
      place.push_back({axis, profile.name, false});
    }
    withContext(draft.origin, [&] { requireDisjoint(merged, draft.own); });
    fields.insert(fields.end(), draft.own.begin(), draft.own.end());
    fields = withProfilesExpanded(fields, profiles_, *base.model, base.notes);
    addPlan(draft, std::move(base), fields, place);
  }

  void addPlan(const Draft& draft, Scenario::Base base, const Fields& fields,
               const std::vector<Coordinate>& place) {
    const InputTable& table = base.model->inputs;
    Axes axes;
    bool hasErrors = draft.hasErrors;
    const auto forEach = [&](const Fields& some,
                             const std::function<void(const Field&, const InputKey&)>& use) {
      for (const Field& field : some) {
        if (isModel(field) || isNote(field) ||
            (field.need == Need::IfItHasIt && !findKey(table, field.key)))
          continue;
        const bool done = !unknownKeys_.contains(field.key) && problems_.attempt(field.origin, [&] {
          use(field, keyOf(*base.model, field.key));
        });
        hasErrors = hasErrors || !done;
      }
    };
    const auto unvary = [&](const std::string& key) {
      std::erase_if(axes, [&](const Axis& axis) { return axis.key == key; });
    };
    forEach(fields, [&](const Field& field, const InputKey& key) {
      set(base.settings, table, key, fromFile(field, key));
    });
    addDefaultMembers(base.settings, table);
    forEach(draft.varied, [&](const Field& field, const InputKey& key) {
      axes.push_back(Axis::read(table, key.key, fromFile(field, key).items));
    });
    forEach(sets_, [&](const Field& field, const InputKey& key) {
      requireAbsolute(base.settings, key, field.text());
      Settings changes;
      set(changes, table, key, field);
      for (const auto& change : changes) unvary(change.first);
      set(base.settings, table, key, field);
    });
    forEach(varies_, [&](const Field& field, const InputKey& key) {
      unvary(key.key);
      axes.push_back(Axis::read(table, key.key, field.items));
    });
    for (const Field& field : draft.expectations) {
      problems_.attempt(field.origin, [&] {
        base.expectations.push_back(Expectation::parse(*base.model, field.text()));
      });
    }
    for (const Field& field : draft.withNotes) {
      if (!noteContinues(*base.model, field)) continue;
      problems_.add(
          field.origin,
          fmt::format(
              "the note {} reads as the rest of {}; put that value in quotes, or reword the note",
              inQuotes(field.items.back()), field.key));
    }
    if (hasErrors) return;
    plans_.push_back({Scenario(std::move(base)), std::move(axes)});
    plans_.back().scenario.place = place;
  }

  std::shared_ptr<const Model> modelOf(const Draft& draft,
                                       const std::vector<const files::Profile*>& chosen) {
    if (model_ != nullptr) return model_;
    Fields fields = draft.inherited;
    for (const files::Profile* profile : chosen)
      fields.insert(fields.end(), profile->fields.begin(), profile->fields.end());
    fields.insert(fields.end(), draft.own.begin(), draft.own.end());
    const auto field = std::find_if(fields.rbegin(), fields.rend(), isModel);
    std::shared_ptr<const Model> model;
    if (field != fields.rend()) {
      problems_.attempt(field->origin,
                        [&] { model = catalog_->open(field->text(), *files_, field->folder); });
    } else if (!draft.hasErrors) {
      problems_.add(
          draft.origin,
          fmt::format(
              "{} has no model; add model = \"{}\", or another model or a game's .odds file",
              inQuotes(draft.name), catalog_->names().front()));
    }
    return model;
  }

  InputKey keyOf(const Model& model, const std::string& key) const {
    if (const auto found = findKey(model.inputs, key)) return *found;
    requireKnownKey(*catalog_, key);
    return withContext(model.name, [&] { return resolveKey(model.inputs, key); });
  }

  /// Paths in a file are relative to that file.
  static Field fromFile(Field field, const InputKey& key) {
    for (std::string& item : field.items) {
      const bool isLink = item.find("://") != std::string::npos;
      if (key.input->type.namesAFile() && !item.empty() && !isLink)
        item = (field.folder / item).generic_string();
    }
    return field;
  }

  static void set(Settings& settings, const InputTable& table, const InputKey& key,
                  const Field& field) {
    const InputType& type = key.input->type;
    if (key.isList()) {
      // A list of groups replaces the one that it inherits.
      for (const auto& [name, value] : Settings(settings)) {
        if (name.starts_with(key.key + '.')) settings.set(name, "");
      }
      for (const std::string& group : field.items) assign(settings, table, key.key, group);
    } else if (field.items.size() == 1 || type.takesList) {
      assign(settings, table, key.key, field.text());
    } else {
      throw InputError(
          "{0} takes one value, not a list; to try several, write vary = {{ {0} = [...] }}",
          key.key);
    }
  }

  Catalog* catalog_;
  Files* files_;
  std::string stem_;
  std::shared_ptr<const Model> model_;  ///< If one is set for all.
  files::SheetHints hints_;
  Fields sets_;
  Fields varies_;
  Problems problems_;
  std::set<const Model*> fileModels_;
  std::set<const Model*> allModels_;
  files::Profiles profiles_;                    ///< Of the file at hand.
  std::set<std::string> unknownKeys_;           ///< Already reported, where they were written.
  std::map<std::string, std::string> origins_;  ///< By name.
  std::vector<Plan> plans_;
  double total_ = 0;
};

}  // namespace

Scenarios loadScenarios(const ScenarioFiles& request, Workspace& workspace,
                        const JobControl& control) {
  if (request.paths.empty()) throw InputError("name a TOML or CSV file, or - for standard input");
  Loader loader(request, workspace);
  for (const std::string& path : request.paths) loader.add(path);
  return loader.finish(control);
}

Scenarios picked(const Scenarios& all, const Strings& names) {
  const auto isCalled = [](const Scenario& scenario, const std::string& name) {
    return contains({normalName(scenario.base->family), normalName(scenario.base->name),
                     normalName(scenario.title())},
                    normalName(name));
  };
  for (const std::string& name : names) {
    if (std::ranges::any_of(all, [&](const Scenario& each) { return isCalled(each, name); }))
      continue;
    Strings families;
    for (const Scenario& each : all) addOnce(families, each.base->family);
    throw InputError(Diagnostic{.context = {Phrase::naming("only")},
                                .message = "there is no scenario called " + inQuotes(name),
                                .hints = {suggestion(name, families)}});
  }
  Scenarios some;
  std::ranges::copy_if(all, std::back_inserter(some), [&](const Scenario& each) {
    return names.empty() || std::ranges::any_of(names, [&](const std::string& name) {
             return isCalled(each, name);
           });
  });
  return some;
}

}  // namespace oddsmith
