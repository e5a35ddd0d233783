#include "oddsmith/scenarios/draft_options.hpp"

#include "oddsmith/support/numbers.hpp"

namespace oddsmith {

bool mayHaveOptions(const files::Draft& draft, const files::Fields& sets,
                    const RosterOptions& request) {
  const auto hasOne = [](const files::Fields& fields) {
    return std::ranges::any_of(fields, RosterOptions::isKey, &files::Field::key);
  };
  return hasOne(draft.inherited) || hasOne(draft.own) || hasOne(sets) || !request.rosters.empty() ||
         !request.each.empty() || !request.columns.mapped.empty() ||
         !(request.best + request.fair + request.observed).empty();
}

RosterOptions takeOptions(files::Draft& draft, const files::Fields& sets,
                          const RosterOptions& request, const Model& model) {
  RosterOptions options;
  const auto take = [&](const files::Field& field) {
    return withContext(field.origin, [&] { return options.take(field, model); });
  };
  for (files::Fields* fields : {&draft.inherited, &draft.own}) {
    for (files::Field& field : std::exchange(*fields, {})) {
      if (!take(field)) fields->push_back(std::move(field));
    }
  }
  std::ranges::for_each(sets, take);
  for (const auto list : {&RosterOptions::rosters, &RosterOptions::each}) {
    if (!(request.*list).empty()) options.*list = request.*list;
  }
  for (const auto text : {&RosterOptions::best, &RosterOptions::fair, &RosterOptions::observed}) {
    if (!(request.*text).empty()) options.*text = request.*text;
  }
  for (const auto list : {&ColumnOptions::mapped, &ColumnOptions::ignored})
    std::ranges::copy(request.columns.*list, std::back_inserter(options.columns.*list));
  if (!request.statistics.empty() && !(options.best + options.fair).empty())
    options.statistics = request.statistics;
  return options;
}

void resolveRows(files::Draft& draft, const files::Profiles& profiles, Scenario::Base& base) {
  const auto rowNamedBy = [&](const files::Field& field) -> const files::Profile& {
    return withContext(field.origin,
                       [&]() -> const files::Profile& { return profiles.named(field.text()); });
  };
  for (files::Side& side : draft.matchups) {
    for (files::Profile& profile : side.profiles) {
      if (!profile.fields.empty() && profile.fields.front().key == files::rowKey)
        profile = rowNamedBy(profile.fields.front());
    }
  }
  for (files::Field& field : std::exchange(draft.inherited, {})) {
    if (field.key != files::rowKey) {
      draft.inherited.push_back(std::move(field));
      continue;
    }
    const files::Profile& row = rowNamedBy(field);
    for (const files::Field& each : row.fields)
      base.rows.set(draft.inherited.emplace_back(each).key, row.name);
  }
}

bool takeCostGuard(Scenario::Base& base, const std::string& expectation) {
  constexpr std::string_view lead = "every unit";
  const std::string text = lowerCase(onOneLine(expectation));
  if (!text.starts_with(lead)) return false;
  const Strings words = split(replaced(text.substr(lead.size()), " %", "%"), " ");
  const auto within = words.size() == 2 && words[0] == "within" && words[1].ends_with('%')
                          ? readShare(words[1])
                          : std::nullopt;
  if (!within || *within < 0)
    throw InputError("expectation {}: write it as in 'every unit within 15%'",
                     inQuotes(expectation));
  if (!base.pricing)
    throw InputError("{} is about fair costs; name the column of costs, as in fair = \"points\"",
                     inQuotes(expectation));
  if (base.pricing->within) throw InputError("a scenario has one limit on its costs; keep one");
  base.pricing =
      std::make_shared<const Pricing>(Pricing{base.pricing->column, within, expectation});
  return true;
}

}  // namespace oddsmith
