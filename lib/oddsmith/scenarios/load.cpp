#include "oddsmith/scenarios/load.hpp"

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>

#include "oddsmith/model/assignment.hpp"
#include "oddsmith/scenarios/draft_options.hpp"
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
      : catalog_(&workspace.catalog),
        files_(&workspace.files),
        stem_(request.stem),
        asked_(request.sheets) {
    hints_.hasRoster = !asked_.rosters.empty();
    for (const std::string& text : request.sets) {
      auto [key, value] = splitAssignment("set", text);
      sets_.push_back({key, {value}, Phrase::naming("set"), Need::IfItHasIt});
      hints_.hasRoster |= normalName(key).ends_with("roster");
      if (!isModel(sets_.back())) continue;
      model_ = withContext(Phrase::naming("set"),
                           [&] { return catalog_->open(sets_.back().text(), *files_); });
      hints_.inputs = namesOf(model_->inputs);
      sets_.pop_back();
    }
    hints_.models = catalog_->names();
    for (const std::string& text : asked_.columns.ignored) {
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
      addDraft(draft, file.profiles);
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
      if (users.empty() || RosterOptions::isKey(field.key) || usedPlaces_.contains(field.key) ||
          unknownKeys_.contains(field.key) || std::ranges::any_of(users, hasIt))
        continue;
      problems_.attempt(field.origin, [&] { keyOf(**users.begin(), field.key); });
    }
  }

  /// Its rosters come first, as its matchups may name their rows.
  void addDraft(Draft& draft, const files::Profiles& own) {
    options_ = {};
    common_ = {.name = draft.name, .origin = draft.origin, .family = draft.name};
    profiles_ = &own;
    if (!mayHaveOptions(draft, sets_, asked_)) return addMatchups(draft);
    std::vector<const files::Profile*> firsts;
    for (const files::Side& side : draft.matchups) firsts.push_back(side.profiles.data());
    common_.model = modelOf(draft, firsts);
    if (common_.model == nullptr) return;
    if (!problems_.attempt("",
                           [&] { options_ = takeOptions(draft, sets_, asked_, *common_.model); }) ||
        !problems_.attempt(draft.origin, [&] { options_.applyTo(common_, *files_); }))
      return;
    files::Profiles all = own;
    if (common_.roster) {
      if (!own.empty())
        all.insert(common_.roster->profiles().begin(), common_.roster->profiles().end());
      profiles_ = own.empty() ? &common_.roster->profiles() : &all;
    }
    if (problems_.attempt("", [&] { resolveRows(draft, *profiles_, common_); })) addMatchups(draft);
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
    Scenario::Base base = common_;
    base.model = modelOf(draft, chosen);
    if (base.model == nullptr) return;
    fileModels_.insert(base.model.get());
    Fields fields = draft.inherited;
    std::vector<Coordinate> place;
    std::vector<const files::Profile*> merged;
    for (const files::Side& side : draft.matchups) {
      const files::Profile& profile = *chosen[place.size()];
      const std::string group = groupPlayedBy(side, place.size(), draft.isRoundRobin, *base.model);
      if (draft.isRoundRobin && group.empty())
        throw InputError(
            R"({}: matchups: one list is a round robin of duels; {} needs lists of profiles, as in [["a", "b"], ["c"]])",
            draft.origin, base.model->name);
      const Fields own =
          group.empty()
              ? profile.fields
              : Fields{{group + (profile.isRow ? "" : ".use"), {profile.name}, draft.origin}};
      fields.insert(fields.end(), own.begin(), own.end());
      if (group.empty()) merged.push_back(&profile);
      std::string axis = !side.name.empty() && !draft.isRoundRobin ? side.name
                         : !group.empty()                          ? group
                                                                   : roleOf(side, *base.model);
      const auto playsIt = [&](const files::Side& other) {
        return &other != &side && roleOf(other, *base.model) == axis;
      };
      if (axis.empty() ||
          (side.name.empty() && group.empty() && std::ranges::any_of(draft.matchups, playsIt)))
        axis = fmt::format("side {}", place.size() + 1);
      base.name += (place.empty() ? ": " : " vs ") + profile.name;
      place.push_back({axis, profile.name, false, profile.isRow});
      if (base.pricing && profile.isRow) base.costs.push_back(base.roster->costOf(profile));
    }
    withContext(draft.origin, [&] { requireDisjoint(merged, draft.own); });
    addPlan(draft, std::move(base), fields, place);
  }

  void addPlan(const Draft& draft, Scenario::Base base, const Fields& inherited,
               const std::vector<Coordinate>& place) {
    const InputTable& table = base.model->inputs;
    Axes axes;
    bool hasErrors = draft.hasErrors;
    const auto forEach = [&](const Fields& some, const std::function<void(const Field&)>& use) {
      for (const Field& field : some) {
        const bool isPlace = base.roster && base.roster->isPlace(field.key);
        if (isPlace) usedPlaces_.insert(field.key);
        if (isModel(field) || isNote(field) ||
            (field.need == Need::IfItHasIt && !findKey(table, field.key) && !isPlace))
          continue;
        const bool done = !unknownKeys_.contains(field.key) && problems_.attempt(field.origin, [&] {
          if (!isPlace) keyOf(*base.model, field.key);
          use(field);
        });
        hasErrors = hasErrors || !done;
      }
    };
    const auto unvary = [&](const std::string& key) {
      std::erase_if(axes, [&](const Axis& axis) { return axis.key == key; });
    };
    const auto set = [&](const Field& field) { assignField(base.settings, table, field); };
    forEach(withProfilesExpanded(inherited, *profiles_, base), set);
    if (base.roster) base.settings.implyAll();  // A row goes over these.
    forEach(withProfilesExpanded(draft.own, *profiles_, base), set);
    addDefaultMembers(base.settings, table);
    axes = withContext(draft.origin, [&] { return options_.axesFor(base); });
    forEach(draft.varied, [&](const Field& field) {
      const auto key = findKey(table, field.key);
      axes.push_back(
          readAxis(base, field.key, key ? withPathsFromFile(field, *key).items : field.items));
    });
    forEach(sets_, [&](const Field& field) {
      if (assignRow(base, field.key, field.text())) return unvary(normalName(field.key));
      requireAbsolute(base.settings, resolveKey(table, field.key), field.text());
      Settings changes;
      assignField(changes, table, field);
      for (const auto& change : changes) unvary(change.first);
      if (base.best && !changes.get(base.best->key).empty()) base.best = nullptr;
      set(field);
    });
    forEach(varies_, [&](const Field& field) {
      Axis axis = readAxis(base, field.key, field.items);
      const auto same = std::ranges::find(axes, axis.key, &Axis::key);
      if (same != axes.end() && !axis.rows.empty()) return std::swap(*same, axis);
      unvary(axis.key);
      axes.push_back(std::move(axis));
    });
    for (const Field& field : draft.expectations) {
      problems_.attempt(field.origin, [&] {
        if (takeCostGuard(base, field.text())) return;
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
  RosterOptions asked_;

  // Of the scenario at hand.
  RosterOptions options_;
  Scenario::Base common_;
  const files::Profiles* profiles_ = nullptr;

  std::set<std::string> usedPlaces_;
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

}  // namespace oddsmith
