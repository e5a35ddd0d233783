#include "oddsmith/check/baseline.hpp"

#include <numeric>

#include "oddsmith/model/assignment.hpp"
#include "oddsmith/support/json.hpp"
#include "oddsmith/support/numbers.hpp"
#include "oddsmith/support/problems.hpp"

namespace oddsmith {
namespace {

using nlohmann::json;

/// Twelve digits: the last few of a double differ between compilers, and would litter diffs.
std::string numberText(double number) { return fmt::format("{:.12g}", number); }

std::string jsonText(const std::string& text) {
  return json(text).dump(-1, ' ', false, json::error_handler_t::replace);
}

std::string objectText(const Strings& members, std::size_t depth) {
  if (members.empty()) return "{}";
  const std::string margin = '\n' + std::string(2 * depth, ' ');
  return fmt::format("{{{0}  {1}{0}}}", margin, joined(members, ',' + margin + "  "));
}

std::string textsText(const std::map<std::string, std::string>& texts) {
  Strings members;
  for (const auto& [key, value] : texts) members.push_back(jsonText(key) + ": " + jsonText(value));
  return objectText(members, 3);
}

std::string figureText(const Figure& figure, std::optional<bool> isMet = {}) {
  const std::string margin =
      figure.estimate.exact ? "" : R"("margin": )" + numberText(figure.estimate.margin()) + ", ";
  return fmt::format(
      R"({{{}{}"statistic": {}, "value": {}}})", margin,
      isMet ? fmt::format(R"("met": {}, )", *isMet) : "", jsonText(figure.name),
      figure.hasValue() ? numberText(figure.estimate.value) : jsonText(figure.missingReason));
}

Figure readFigure(const json& object) {
  Figure figure{.name = object.at("statistic").get<std::string>()};
  if (figure.name.starts_with("P(")) figure.function = Statistic::Function::Probability;
  if (const json& value = object.at("value"); value.is_string()) {
    figure.missingReason = value.get<std::string>();
    figure.needsMoreTrials = value == Figure::tooRare || value == Figure::neverSeen;
  } else {
    const auto number = value.get<double>();
    const double margin = object.value("margin", 0.0);
    figure.estimate = {number, number - margin, number + margin, !object.contains("margin")};
  }
  return figure;
}

std::string entryText(const Baseline::Entry& entry) {
  Strings figures;
  for (const auto& [name, figure] : entry.figures) {
    figures.push_back(fmt::format(R"({}: {{"scale": {}, "value": {}}})", jsonText(name),
                                  numberText(figure.scale), numberText(figure.value)));
  }
  Strings measures;
  for (const Distribution& each : entry.distributions) {
    Strings values;
    for (std::size_t i = 0; i < each.values.size(); ++i) {
      values.push_back(jsonText(entry.model->measure(each.measure).nameOf(each.values[i])) + ": " +
                       numberText(each.probability(i)));
    }
    measures.push_back(jsonText(each.measure) + ": " + objectText(values, 4));
  }
  std::ranges::sort(measures);
  Strings members{"\"inputs\": " + textsText(entry.inputs),
                  "\"measures\": " + objectText(measures, 3),
                  "\"model\": " + jsonText(entry.model->name)};
  if (!entry.missingReason.empty()) members.push_back("\"ends\": " + jsonText(entry.missingReason));
  Strings expected;
  for (const auto& [text, each] : entry.expected)
    expected.push_back(jsonText(text) + ": " + figureText(each.figure, each.isMet));
  if (!expected.empty()) members.push_back("\"expected\": " + objectText(expected, 3));
  if (entry.headline) members.push_back("\"headline\": " + figureText(*entry.headline));
  Strings named;
  for (const auto& [name, figure] : entry.named)
    named.push_back(jsonText(name) + ": " + figureText(figure));
  if (!named.empty()) members.push_back("\"named\": " + objectText(named, 3));
  if (!figures.empty()) members.push_back("\"figures\": " + objectText(figures, 3));
  if (entry.fromFiles && !entry.fromFiles->empty())
    members.push_back("\"from_files\": " + textsText(*entry.fromFiles));
  if (!entry.rows.empty()) members.push_back("\"rows\": " + textsText(entry.rows));
  if (entry.trials != 0) members.push_back(fmt::format("\"trials\": {}", entry.trials));
  std::ranges::sort(members);
  return objectText(members, 2);
}

std::string costsText(const std::vector<FairCosts::Unit>& units) {
  Strings members;
  for (const FairCosts::Unit& unit : units) {
    members.push_back(fmt::format(R"({}: {{"cost": {}, "fair": {}}})", jsonText(unit.name),
                                  numberText(unit.cost),
                                  unit.fair ? numberText(*unit.fair) : "null"));
  }
  std::ranges::sort(members);
  return objectText(members, 2);
}

std::vector<FairCosts::Unit> readCosts(const json& object) {
  std::vector<FairCosts::Unit> units;
  for (const auto& [name, each] : object.get<std::map<std::string, json>>()) {
    FairCosts::Unit unit{name, each.at("cost").get<double>()};
    if (!each.at("fair").is_null()) unit.fair = each.at("fair").get<double>();
    if (unit.cost <= 0 || unit.fair.value_or(1) <= 0)
      throw InputError("a cost of {} is not above 0", inQuotes(name));
    units.push_back(std::move(unit));
  }
  return units;
}

Distribution readDistribution(const MeasureSpec& measure, const json& values,
                              std::uint64_t trials) {
  std::map<std::int64_t, double> sorted;
  for (const auto& [name, probability] : values.get<std::map<std::string, double>>()) {
    const auto value = measure.valueOf(name);
    if (!value || probability < 0)
      throw InputError("{} cannot be {} with a chance of {}", measure.name, inQuotes(name),
                       probability);
    sorted[*value] = probability;
  }
  Distribution distribution{.measure = measure.name, .trials = trials};
  for (const auto& [value, probability] : sorted) {
    distribution.values.push_back(value);
    distribution.weights.push_back(probability * distribution.totalWeight());
  }
  constexpr double rounding = 1e-10;
  const double total = std::reduce(distribution.weights.begin(), distribution.weights.end()) /
                       distribution.totalWeight();
  if (std::abs(total - 1) > rounding)
    throw InputError("the probabilities of {} add up to {}", measure.name, total);
  return distribution;
}

void addIfLeftOut(Baseline::Entry& entry, const std::string& measure) {
  if (findIn(entry.distributions, measure) == nullptr)
    entry.distributions.push_back(Distribution::alwaysZero(measure, entry.trials));
}

/// Format 1 leaves out these measures where they are always 0, and has no figures.
void upgradeFromFormat1(Baseline::Entry& entry) {
  entry.fromFiles.reset();
  const std::map<std::string, Strings> leftOut{{"legion", {"guardian_wounds", "attacker_wounds"}},
                                               {"d20", {"avoided", "prevented", "counter_damage"}}};
  if (const auto names = leftOut.find(entry.model->name); names != leftOut.end()) {
    for (const std::string& name : names->second) addIfLeftOut(entry, name);
  }
  const Distribution* wounds = findIn(entry.distributions, "wounds");
  if (!entry.inputs.contains("cost") || wounds == nullptr) return;
  const double scale = 100 / readDecimal(entry.inputs.at("cost")).value_or(1);
  entry.figures["wounds per 100 points"] = {scale * mean(*wounds).value, scale};
}

/// A user's game may have changed since, so all that is known of it is what the entry shows.
std::shared_ptr<const Model> modelOf(const Catalog& catalog, const json& entry) {
  const auto name = entry.at("model").get<std::string>();
  if (!Catalog::isGameFile(name)) return catalog.find(name);
  Model model{.name = name};
  for (const auto& [measure, values] : entry.at("measures").get<std::map<std::string, json>>()) {
    MeasureSpec& spec = model.measures.emplace_back(MeasureSpec{.name = measure});
    for (const auto& value : values.items()) {
      if (!readInteger(value.key())) spec.outcomes.push_back(value.key());
    }
  }
  // A headline may name a word that never came up. It then has its record alone.
  if (entry.contains("headline"))
    Problems().attempt("", [&] {
      model.headline = Statistic::parse(model, readFigure(entry.at("headline")).name);
    });
  return std::make_shared<const Model>(std::move(model));
}

Baseline::Entry readEntry(const Catalog& catalog, const json& object, int format) {
  using Texts = std::map<std::string, std::string>;
  using Objects = std::map<std::string, json>;
  const json trials = object.value("trials", json(0U));
  if (!trials.is_number_unsigned()) throw InputError("trials is not a count");
  Baseline::Entry entry{.model = modelOf(catalog, object),
                        .inputs = object.at("inputs").get<Texts>(),
                        .fromFiles = object.value("from_files", Texts()),
                        .rows = object.value("rows", Texts()),
                        .trials = trials.get<std::uint64_t>(),
                        .missingReason = object.value("ends", "")};
  for (const auto& [name, figure] : object.value("figures", Objects()))
    entry.figures[name] = {figure.at("value").get<double>(), figure.at("scale").get<double>()};
  for (const auto& [text, each] : object.value("expected", Objects()))
    entry.expected[text] = {readFigure(each), each.at("met").get<bool>()};
  for (const auto& [name, figure] : object.value("named", Objects()))
    entry.named[name] = readFigure(figure);
  if (object.contains("headline")) entry.headline = readFigure(object.at("headline"));
  for (const auto& [name, values] : object.at("measures").get<Objects>())
    entry.distributions.push_back(
        readDistribution(entry.model->measure(name), values, entry.trials));
  if (entry.distributions.empty() && entry.missingReason.empty())
    throw InputError("it has no measures");
  if (format == 1) upgradeFromFormat1(entry);
  return entry;
}

}  // namespace

Baseline Baseline::of(const Study& study, const std::vector<Judgement>& judgements) {
  Baseline baseline;
  for (const Answer& answer : study.answers) {
    const Model& model = answer.scenario.model();
    const Settings& fromFiles = answer.description.fromFiles;
    Entry entry{.model = answer.scenario.base->model,
                .fromFiles = {{fromFiles.begin(), fromFiles.end()}},
                .rows = {answer.scenario.base->rows.begin(), answer.scenario.base->rows.end()},
                .distributions = answer.distributions,
                .trials = answer.trials,
                .missingReason = answer.missingReason};
    for (const MeasureSpec& measure : model.measures) {
      if (measure.role == MeasureSpec::Role::Optional && entry.missingReason.empty())
        addIfLeftOut(entry, measure.name);
    }
    if (Catalog::isGameFile(model.name)) {
      const auto judged = std::ranges::find(answer.judged, model.headline.name, &Figure::name);
      entry.headline = judged != answer.judged.end() ? *judged : answer.figures.front();
      for (const Figure& figure : answer.judged) {
        if (std::ranges::count(model.figures, figure.name, &Statistic::name) > 0)
          entry.named[figure.name] = figure;
      }
    }
    for (const Figure& figure : answer.figures) {
      if (figure.scale && figure.hasValue())
        entry.figures[figure.name] = {figure.estimate.value, *figure.scale};
    }
    for (const auto& [key, value] : answer.scenario.settings()) {
      // The folders in a path depend on where the check was run from.
      const bool isPath = resolveKey(model.inputs, key).input->type.shape == InputType::Shape::Path;
      const BestOf* best = answer.scenario.base->best.get();
      if (!value.empty() && (best == nullptr || best->key != key))
        entry.inputs[key] = isPath ? std::filesystem::path(value).filename().string() : value;
    }
    if (!baseline.entries.emplace(answer.scenario.title(), std::move(entry)).second) {
      throw InputError("two scenarios are called {}; give each its own name",
                       inQuotes(answer.scenario.title()));
    }
  }
  for (const FairCosts& each : study.fairCosts) baseline.costs[each.base->family] = each.units;
  for (const Judgement& each : judgements)
    baseline.entries.at(each.scenario.title()).expected[each.expectation->text] = {
        each.figure, each.verdict == Judgement::Verdict::Passed};
  return baseline;
}

Baseline Baseline::load(Workspace& workspace, const std::filesystem::path& path) {
  const auto damaged = [&](std::string_view cause) {
    return withHint(fmt::format("the baseline {} is damaged, and is left as it is ({:.200})",
                                path.string(), cause),
                    {"restore it, or delete it and use ", "update"});
  };
  Baseline baseline;
  try {
    const json file = readJsonFile(workspace.files, path);
    const json& version = file.at("format");
    if (!version.is_number_unsigned() || version == 0)
      throw InputError("its format is not a version number");
    if (version <= format) {
      for (const auto& entry : file.at("scenarios").get<std::map<std::string, json>>()) {
        baseline.entries[entry.first] = withContext(entry.first, [&] {
          return readEntry(workspace.catalog, entry.second, version.get<int>());
        });
      }
      for (const auto& [name, units] : file.value("fair_costs", std::map<std::string, json>()))
        baseline.costs[name] = readCosts(units);
      return baseline;
    }
  } catch (const json::exception& error) {
    throw damaged(error.what());
  } catch (const InputError& error) {
    throw damaged(error.what());
  }
  throw InputError(
      "the baseline {} has a newer format than {}, and is left as it is; upgrade oddsmith",
      path.string(), format);
}

void Baseline::takeEntriesOf(const Study& study, const Baseline& newer) {
  for (const Answer& answer : study.answers) {
    const std::string title = answer.scenario.title();
    entries.insert_or_assign(title, newer.entries.at(title));
    costs.erase(answer.scenario.base->family);  // A part of a roster outdates them.
  }
  costs.insert(newer.costs.begin(), newer.costs.end());
}

std::string Baseline::text() const {
  Strings scenarios;
  for (const auto& [title, entry] : entries)
    scenarios.push_back(jsonText(title) + ": " + entryText(entry));
  Strings priced;
  for (const auto& [name, units] : costs)
    priced.push_back(jsonText(name) + ": " + costsText(units));
  Strings members{fmt::format("\"format\": {}", format),
                  "\"scenarios\": " + objectText(scenarios, 1)};
  if (!priced.empty()) members.push_back("\"fair_costs\": " + objectText(priced, 1));
  std::string text = objectText(members, 0) + '\n';
  if (text.size() > maxFileBytes)
    throw InputError(
        "this baseline would be over {} MiB, the most that can be read back; split the suite",
        maxFileBytes >> 20U);
  return text;
}

}  // namespace oddsmith
