#include "oddsmith/scenarios/roster_options.hpp"

#include "oddsmith/scenarios/profiles.hpp"

namespace oddsmith {
namespace {

constexpr std::string_view ownPrefix = "oddsmith-";

/// A list gets one more item, after those that the question gives it.
std::string groupAt(const Scenario::Base& base, const std::string& place) {
  const auto key = findKey(base.model->inputs, place);
  if (!key) return normalName(place);
  if (!key->isList() || base.model->findSide(place) != nullptr) return key->key;
  Settings given = base.settings;
  given.dropImpliedUnder(key->key + '.');
  return fmt::format("{}.{}", key->key, groupCount(given, key->key) + 1);
}

Axis::Row rowAt(const Scenario::Base& base, const std::string& place, const files::Profile& row) {
  const Model& model = *base.model;
  Scenario::Base own{base.model};
  files::Fields fields{{groupAt(base, place), {row.name}, row.origin}};
  if (!findKey(model.inputs, place) && model.findSide(place) == nullptr) {
    fields = row.fields;
    for (const files::Field& field : fields) own.rows.set(field.key, row.name);
  }
  Problems problems;
  for (const files::Field& field : withProfilesExpanded(fields, base.roster->profiles(), own))
    problems.attempt(field.origin, [&] { assignField(own.settings, model.inputs, field); });
  const double cost = base.pricing ? base.roster->costOf(row) : 0;
  problems.raise();
  return {std::move(own.settings), std::move(own.rows), std::move(own.notes), cost};
}

std::shared_ptr<const BestOf> readBest(const Scenario::Base& base, std::string_view text) {
  BestOf best;
  const Strings words = split(lowerCase(text), " ");
  if (words.size() > 1 && contains({"lowest", "highest"}, words[0]) && !words[1].starts_with('=')) {
    best.isLowest = words[0] == "lowest";
    text = trimmed(text).substr(words[0].size());
  }
  const auto [key, values] = splitAssignment("best", text);
  Axis axis = withContext(Phrase::naming("best"), [&, &name = key, &all = values] {
    return Axis::read(base.model->inputs, name, splitItems(all));
  });
  best.key = std::move(axis.key);
  best.values = std::move(axis.values);
  return std::make_shared<const BestOf>(std::move(best));
}

}  // namespace

const Strings& RosterOptions::keys() {
  static const Strings all{"roster", "column", "ignore",   "each",
                           "best",   "fair",   "observed", "stat"};
  return all;
}

bool RosterOptions::isKey(const std::string& key) {
  return contains(keys(), replaced(normalName(key), ownPrefix, ""));
}

bool RosterOptions::take(const files::Field& field, const Model& model) {
  if (!isKey(field.key) || findKey(model.inputs, field.key)) return false;
  const std::string key = replaced(normalName(field.key), ownPrefix, "");
  Strings paths;
  for (const std::string& item : field.items)
    paths.push_back((field.folder / item).generic_string());
  if (key == "roster") rosters = paths;
  if (key == "column") columns.mapped = field.items;
  if (key == "ignore") columns.ignored = field.items;
  if (key == "each") each = field.items;
  if (key == "stat") statistics = field.items;
  if (!contains({"best", "fair", "observed"}, key)) return true;
  if (field.items.size() != 1) throw InputError("{} takes one value, not a list", key);
  (key == "best"   ? best
   : key == "fair" ? fair
                   : observed) = key == "observed" ? paths.front() : field.items.front();
  return true;
}

void RosterOptions::applyTo(Scenario::Base& base, Files& files) const {
  const Model& model = *base.model;
  if (!each.empty() && rosters.empty())
    throw withHint("there are no rows to play in each place", {"name a sheet with ", "roster"});
  if (!columns.mapped.empty() && rosters.empty() && observed.empty())
    throw withHint("there is no sheet whose columns could be mapped", {"name one with ", "roster"});
  for (const std::string& text : statistics)
    base.statistics.push_back(Statistic::parse(model, text));
  if (!observed.empty()) base.log = std::make_shared<const LogFile>(LogFile{observed, columns});
  if (!fair.empty()) {
    if (model.share && base.statistics.empty()) base.statistics = {*model.share};
    if (base.statistics.empty() || base.statistics.front().isProbability())
      throw withHint(
          fmt::format("fair costs go by the share of its target that one attack destroys{}",
                      base.statistics.empty() ? "" : ", and not by a probability"),
          {"name that share with ", "stat", ", as in 'mean(wounds) / target.health'"});
    if (model.share && rosters.empty() && normalName(fair) != "points")
      throw InputError("the costs on the cards are called points, and not {}", inQuotes(fair));
    base.pricing = std::make_shared<const Pricing>(Pricing{fair});
  }
  if (rosters.empty()) return;
  // With a log, a mapped column may be in either.
  const ColumnOptions own{observed.empty() ? columns.mapped : Strings(), columns.ignored};
  const std::string key =
      fmt::format("roster {} {} {} {} {}", fmt::ptr(&model), joined(rosters, "\n"),
                  joined(own.mapped, "\n"), joined(own.ignored, "\n"), fair);
  base.roster = files.once<Roster>(key, [&] { return Roster(rosters, own, fair, model, files); });
  for (const std::string& note : base.roster->notes()) addOnce(base.notes, note);
}

Axes RosterOptions::axesFor(Scenario::Base& base, const Strings& patterns) const {
  if (!best.empty()) base.best = readBest(base, best);
  for (const auto& [key, value] : base.settings) {
    const Input* input = value == "best" ? findInput(base.model->inputs, key) : nullptr;
    if (input == nullptr || input->type.bestOf.empty()) continue;
    if (base.best)
      throw faultIn(key, fmt::format("cannot take its best value while {} does", base.best->key));
    base.best = std::make_shared<const BestOf>(BestOf{key, input->type.bestOf});
  }
  if (base.best) base.settings.imply(base.best->key, base.best->values.front());
  Axes axes;
  for (const std::string& place : split(joined(each, ","), ",; ")) {
    base.roster->rowsFor(place, {"*"});  // It says what is wrong with the place.
    axes.push_back(readAxis(base, place, patterns.empty() ? Strings{"*"} : patterns));
  }
  return axes;
}

Axis readAxis(const Scenario::Base& base, const std::string& key, const Strings& items) {
  const auto input = findKey(base.model->inputs, key);
  const auto isOfRows = [&](const std::string& item) {
    return item.find_first_of("*?") != std::string::npos ||
           base.roster->profiles().contains(normalName(item));
  };
  if (!base.roster || !base.roster->isPlace(key) ||
      (input && !takesProfiles(input) && std::ranges::none_of(items, isOfRows)))
    return Axis::read(base.model->inputs, key, items);
  Axis axis{input ? input->key : normalName(key)};
  Problems problems;
  for (const files::Profile* row : base.roster->rowsFor(key, items)) {
    axis.values.push_back(row->name);
    problems.attempt("", [&] { axis.rows.push_back(rowAt(base, key, *row)); });
  }
  problems.raise();
  if (axis.values.empty()) throw InputError("{} has no values to vary over", axis.key);
  return axis;
}

bool assignRow(Scenario::Base& base, const std::string& key, const std::string& text) {
  if (!base.roster || !base.roster->isPlace(key)) return false;
  const auto input = findKey(base.model->inputs, key);
  const Model::Side* side = base.model->findSide(key);
  const bool isPlain = input && !takesProfiles(input);
  if (profileAtStartOf(text, base.roster->profiles()).first == nullptr &&
      (isPlain || text.find('=') != std::string::npos))
    return false;
  const std::string group =
      input && input->isList()
          ? fmt::format("{}.{}", input->key, groupCount(base.settings, input->key) + 1)
      : input ? input->key
              : key;
  const bool hadRow = !base.rows.get(normalName(key)).empty();
  for (const auto& [member, value] : Settings(base.settings)) {
    if (side != nullptr ? hadRow && side->has(member) : member.starts_with(group + '.'))
      base.settings.set(member, "");
  }
  for (const files::Field& field :
       withProfilesExpanded({{group, {text}}}, base.roster->profiles(), base))
    withContext(field.origin, [&] { assignField(base.settings, base.model->inputs, field); });
  return true;
}

}  // namespace oddsmith
