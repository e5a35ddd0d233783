#include "oddsmith/model/wording.hpp"

#include "oddsmith/model/assignment.hpp"
#include "oddsmith/support/problems.hpp"

namespace oddsmith {
namespace {

std::string withSpaces(std::string_view name) {
  static const Strings abbreviations{"ac",  "dc",  "hp",  "npc", "str",
                                     "dex", "con", "int", "wis", "cha"};
  Strings words = split(name, "-_");
  for (std::string& word : words) {
    if (contains(abbreviations, word))
      std::ranges::transform(word, word.begin(),
                             [](char c) { return static_cast<char>(c - 'a' + 'A'); });
  }
  return joined(words, " ");
}

std::string labelIn(const Labels::Names& labels, std::string_view name) {
  const auto found = labels.find(name);
  return found == labels.end() ? withSpaces(name) : found->second;
}

std::string formulaInWords(std::string text) {
  for (const auto& [sign, words] : {std::pair(">=", " is at least "),
                                    {"<=", " is at most "},
                                    {"!=", " is not "},
                                    {">", " is over "},
                                    {"<", " is under "},
                                    {"=", " is "},
                                    {"|", " or "},
                                    {" given ", " when "},
                                    {"_", " "}})
    text = replaced(text, sign, words);
  return onOneLine(text);
}

bool hasMember(const InputTable& inputs, std::string_view name) {
  return std::ranges::any_of(inputs, [&](const auto& input) {
    const auto& members = input.type.members;
    return members && (findInput(*members, name) != nullptr || hasMember(*members, name));
  });
}

bool isOfAName(char c) { return isLetter(c) || isDigit(c) || c == '-' || c == '_' || c == '.'; }

bool isStatisticFunction(std::string_view word) {
  return word == "mean" || word == "sd" || word == "median" || word == "P" ||
         (word.size() > 1 && word[0] == 'p' && isDigit(word[1]));
}

/// The position after the bracket that closes the one at `open`, or after the text.
std::size_t afterBrackets(std::string_view text, std::size_t open) {
  int depth = 0;
  do {
    depth += text[open] == '(' ? 1 : text[open] == ')' ? -1 : 0;
  } while (++open < text.size() && depth > 0);
  return open;
}

}  // namespace

std::string capitalised(std::string text) {
  if (!text.empty() && text[0] >= 'a' && text[0] <= 'z')
    text[0] = static_cast<char>(text[0] - 'a' + 'A');
  return text;
}

std::string Wording::ofInput(std::string_view key) const {
  const auto own = std::ranges::find_if(models_, [&](const Model* each) {
    return models_.size() == 1 || findKey(each->inputs, key).has_value();
  });
  const Labels::Names& labels = (own == models_.end() ? models_.front() : *own)->labels.inputs;
  Strings words;
  for (const std::string& part : split(key, ".")) words.push_back(labelIn(labels, part));
  return joined(words, " ");
}

std::string Wording::ofMeasure(std::string_view name) const {
  for (const Model* model : models_) {
    if (model->findMeasure(name) != nullptr) return labelIn(model->labels.measures, name);
  }
  return withSpaces(name);
}

const Labels::Unit* Wording::unitOf(std::string_view measure) const {
  for (const Model* model : models_) {
    if (!measure.empty() && model->labels.unit.measure == measure) return &model->labels.unit;
  }
  return nullptr;
}

std::optional<Statistic> Wording::parsed(const std::string& name, const Model** model) const {
  std::optional<Statistic> statistic;
  for (const Model* each : models_) {
    if (!Problems().attempt("", [&] { statistic = Statistic::parse(*each, name); })) continue;
    if (model != nullptr) *model = each;
    break;
  }
  return statistic;
}

std::string Wording::ofStatistic(const std::string& name) const {
  const std::size_t open = name.find('(');
  if (open == std::string::npos) return replaced(name, "_", " ");
  const Model* model = nullptr;
  const std::optional<Statistic> statistic = parsed(name, &model);
  if (statistic && !statistic->arithmetic) return labelOf(*model, *statistic);
  // Arithmetic has statistics inside it, unless it is one that no model knows.
  return afterBrackets(name, open) == name.size() && isStatisticFunction(name.substr(0, open))
             ? name
             : inText(name);
}

std::string Wording::labelOf(const Model& model, const Statistic& statistic) const {
  using enum Statistic::Function;
  const std::string& name = statistic.name;
  const std::size_t open = name.find('(');
  const std::string inside = name.substr(open + 1, name.size() - open - 2);
  const std::string subject =
      statistic.joint ? formulaInWords(inside) : ofMeasure(statistic.measure);
  if (statistic.function == Mean) return "average " + subject;
  if (statistic.function == Deviation) return "standard deviation of " + subject;
  if (statistic.function == Quantile)
    return name.starts_with("median")
               ? "median " + subject
               : fmt::format("percentile {} of {}", name.substr(1, open - 1), subject);
  if (const auto event = model.labels.events.find(inside); event != model.labels.events.end())
    return "chance that " + event->second;
  if (statistic.joint) return "chance that " + subject;

  const MeasureSpec& measure = model.measure(statistic.measure);
  const Labels::Unit* unit = unitOf(measure.name);
  Strings values;
  for (const std::int64_t bound : statistic.bounds)
    values.push_back(
        unit != nullptr
            ? fmt::format("{:g} {}", static_cast<double>(bound) * unit->factor, unit->shown)
            : replaced(measure.nameOf(bound), "_", " "));
  if (statistic.relation == Relation::Equal)
    return fmt::format("chance that {} is {}", subject, listed(values, "or"));
  constexpr std::array relations{"under", "at most", "", "at least", "over"};
  return fmt::format("chance of {} {} {}", relations[static_cast<std::size_t>(statistic.relation)],
                     values.front(), subject);
}

std::string Wording::withUnit(const std::string& statistic) const {
  const auto [known, isNew] = statistics_.try_emplace(statistic);
  if (!isNew) return known->second;
  const std::optional<Statistic> one = parsed(statistic);
  const Labels::Unit* unit = one && !one->isProbability() ? unitOf(one->measure) : nullptr;
  return known->second = ofStatistic(statistic) + (unit != nullptr ? " (" + unit->shown + ")" : "");
}

/// A measure that stands alone is one of a table, whose values are as they were counted.
std::optional<std::string> Wording::ofName(std::string_view word) const {
  for (const Model* model : models_) {
    if (std::ranges::count(model->measures, word, &MeasureSpec::name) > 0) {
      const Labels::Unit* unit = unitOf(word);
      return ofMeasure(word) + (unit != nullptr ? " (" + unit->counted + ")" : "");
    }
    if (const auto key = findKey(model->inputs, word);
        (key && key->key == word) || hasMember(model->inputs, word))
      return ofInput(word);
  }
  return std::nullopt;
}

std::string Wording::inText(std::string_view text) const {
  if (text.find_first_of("+-_.=(") == std::string_view::npos) return std::string(text);
  std::string plain;
  for (std::size_t start = 0, end = 0; start < text.size(); start = end) {
    const bool opensQuote = text[start] == '\'' && (start == 0 || !isLetter(text[start - 1]));
    end = opensQuote ? std::min(text.find('\'', start + 1), text.size() - 1) + 1 : start + 1;
    while (isOfAName(text[start]) && end < text.size() && isOfAName(text[end])) ++end;
    while (end > start + 1 && isLetter(text[start]) && text[end - 1] == '.') --end;
    const std::string_view word = text.substr(start, end - start);
    const std::string_view rest = text.substr(end);
    if (rest.starts_with('(') && isStatisticFunction(word)) {
      end = afterBrackets(text, end);
      plain += withUnit(std::string(text.substr(start, end - start)));
      continue;
    }
    const bool hasValue = rest.starts_with('=');
    const bool isStepped = rest.starts_with(" +1") || rest.starts_with(" -1");  // In a ranking.
    const bool isName =
        isLetter(word.front()) && (hasValue || (isStepped && start == 0) ||
                                   word.find_first_of("-_.") != std::string_view::npos);
    const std::optional<std::string> label = isName ? ofName(word) : std::nullopt;
    if (!label || !hasValue) {
      plain += label.value_or(std::string(word));
      continue;
    }
    const std::string_view value = rest.substr(1, rest.find_first_of(" ,]") - 1);
    const bool isSwitch = value == "true" || value == "false";
    plain += value == "false" ? "no " + *label : isSwitch ? *label : *label + ' ';
    end += 1 + (isSwitch ? value.size() : 0);
  }
  return plain;
}

std::string Wording::inHeading(std::string_view text) const {
  const bool isOneWord =
      !text.empty() && isLetter(text.front()) && std::ranges::all_of(text, isOfAName);
  const std::optional<std::string> label = isOneWord ? ofName(text) : std::nullopt;
  return label ? *label : inText(text);
}

}  // namespace oddsmith
