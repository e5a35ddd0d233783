// The answer to each kind of question, in a few figures.

#include "oddsmith/engines/policy/strategy.hpp"
#include "oddsmith/report/content/content.hpp"
#include "oddsmith/report/content/matrix_tables.hpp"
#include "oddsmith/report/content/number_format.hpp"
#include "oddsmith/report/content/plain_words.hpp"

namespace oddsmith {
namespace {

using Takeaways = std::vector<Takeaway>;

class Summariser {
 public:
  Summariser(const Study& study, const Wording& wording)
      : study_(study), wording_(wording), first_(study.answers.front()) {}

  Takeaways all() const {
    if (!study_.logs.empty() || study_.purpose == Purpose::Search) return {};
    if (!study_.fairCosts.empty()) return ofFairCosts(study_.fairCosts.front());
    if (first_.story) return ofTrial(*first_.story);
    if (first_.strategy && first_.strategy->advice)
      return ofAdvice(*first_.strategy, *first_.strategy->advice);
    if (study_.answers.size() == 1) return ofOne(first_);
    if (study_.purpose == Purpose::Ranking) return ofRanking();
    if (study_.purpose == Purpose::Comparison && study_.answers.size() == 2)
      return ofOne(study_.answers.back());
    if (first_.scenario.model().ranksRows) return ofRows();
    return ofExtremes();
  }

 private:
  std::string unitOf(const Figure& figure) const {
    const Labels::Unit* unit = wording_.unitOf(figure.measure);
    return unit != nullptr && figure.hasValue() && !figure.isProbability() ? ' ' + unit->shown : "";
  }

  std::string valueOf(const Figure& figure) const {
    return shownWith(figure, evenDecimalsOf(figure)) + unitOf(figure);
  }

  std::string titleOf(const Answer& answer) const {
    return wording_.inText(shortTitleOf(answer.scenario));
  }

  std::string changeIn(const Answer& answer, const Figure& figure) const {
    const std::optional<Figure> change = study_.changeIn(answer, figure.name);
    if (!change) return "";
    if (const std::string_view verdict = verdictOn(*change); !verdict.empty())
      return std::string(verdict);
    return shownEvenly(*change) + unitOf(figure);
  }

  Takeaway ofFigure(const Answer& answer, const Figure& figure) const {
    Takeaway takeaway{valueOf(figure), wording_.ofStatistic(figure.name), changeIn(answer, figure),
                      figure.name};
    takeaway.label.replace(0, 1, lowerCase(takeaway.label.substr(0, 1)));
    const Figure* unfinished = answer.unfinishedBeside(figure);
    if (unfinished != nullptr && unfinished != &answer.figures.front())
      takeaway.label +=
          fmt::format(" ({} {})", valueOf(*unfinished), answer.description.unfinished->word);
    return takeaway;
  }

  /// A chance to go with an average, or an average to go with a chance.
  static std::optional<Figure> besideHeadline(const Answer& answer) {
    if (const auto& stake = answer.description.atStake;
        stake && answer.find(stake->measure) != nullptr) {
      const Figure chance = Figure::of(*stake, *answer.find(stake->measure));
      return chance.estimate.value > 0 ? std::optional(chance) : std::nullopt;
    }
    if (answer.figures.size() > 1 || !answer.figures.front().isProbability()) return std::nullopt;
    const auto& unfinished = answer.description.unfinished;
    for (const Distribution& each : answer.distributions) {
      const MeasureSpec& measure = answer.scenario.model().measure(each.measure);
      const Statistic average = Statistic::meanOf(measure);
      if (measure.role == MeasureSpec::Role::Charted && measure.outcomes.empty() &&
          each.values.size() > 2 && answer.findFigure(average.name) == nullptr &&
          !(unfinished && unfinished->bearsOn(average)))
        return Figure::of(average, each);
    }
    return std::nullopt;
  }

  Takeaways ofOne(const Answer& answer) const {
    if (!answer.description.obstacle.empty()) return {{"No attack", answer.description.obstacle}};
    Takeaways all;
    for (const auto* figures : {&answer.figures, &answer.highlights}) {
      for (const Figure& figure : *figures) {
        // Where it matters, that chance is in the label of the figure that it bears on.
        const auto& unfinished = answer.description.unfinished;
        if (all.empty() || !unfinished || figure.name != unfinished->statistic.name)
          all.push_back(ofFigure(answer, figure));
      }
    }
    if (const std::optional<Figure> second = besideHeadline(answer))
      all.insert(all.begin() + 1, ofFigure(answer, *second));
    // What is reported only where it happens, such as the wounds of a Guardian.
    for (const Distribution& each : answer.distributions) {
      const MeasureSpec& measure = answer.scenario.model().measure(each.measure);
      const Statistic average = Statistic::meanOf(measure);
      if (measure.role == MeasureSpec::Role::Optional && each.values.back() != 0 &&
          answer.findFigure(average.name) == nullptr)
        all.push_back(ofFigure(answer, Figure::of(average, each)));
    }
    return all;
  }

  Takeaways ofTrial(const Story& story) const {
    constexpr std::size_t most = 2;
    Takeaways all;
    for (const MeasureSpec& measure : first_.scenario.model().measures) {
      const auto found = story.measures.find(measure.name);
      if (found == story.measures.end() || all.size() == most) continue;
      const Labels::Unit* unit = wording_.unitOf(measure.name);
      all.push_back({unit != nullptr
                         ? fmt::format("{:g} {}", static_cast<double>(found->second) * unit->factor,
                                       unit->shown)
                         : replaced(measure.nameOf(found->second), "_", " "),
                     wording_.ofMeasure(measure.name) + " in this trial"});
    }
    return all;
  }

  Takeaways ofAdvice(const policy::Strategy& strategy, const policy::Advice& advice) const {
    const policy::RatedOption& best = advice.options.front();
    const ChoiceInfo& choice = *advice.choice;
    return {
        {best.text, choice.help.empty() ? "is best for " + replaced(choice.display.name, "_", " ")
                                        : "is best: " + choice.help},
        {valueOf(exactlyLike(first_.figures.front(), best.value)),
         wording_.ofStatistic(strategy.goal.statistic) +
             (strategy.valuesLeaveOutThePast ? " from here on" : "")}};
  }

  Takeaways ofRanking() const {
    const Answer& best = study_.answers[1];
    const Figure& headline = first_.figures.front();
    Takeaways all{ofFigure(first_, headline)};
    if (const std::string change = changeIn(best, headline); !change.empty())
      all.push_back({change, "with " + titleOf(best)});
    return all;
  }

  Takeaways ofRows() const {
    const std::vector<Matrix> matrices = Matrix::of(study_.scenarios());
    if (matrices.empty()) return ofExtremes();
    const Figure mean = meanOfRow(study_, matrices.front(), 0);
    return {{matrices.front().rows.front(),
             fmt::format("is best: {} {}", valueOf(mean), wording_.ofStatistic(mean.name))}};
  }

  Takeaways ofExtremes() const {
    std::vector<const Answer*> answered;
    for (const Answer& each : study_.answers) {
      if (each.figures.front().hasValue() &&
          each.figures.front().name == first_.figures.front().name)
        answered.push_back(&each);
    }
    if (answered.empty()) return ofOne(first_);
    const Answer* lowest = *std::ranges::min_element(answered, {}, &Answer::rank);
    const Answer* highest = *std::ranges::max_element(answered, {}, &Answer::rank);
    const auto at = [&](const Answer* answer, const std::string& lead) -> Takeaway {
      const Figure& figure = answer->figures.front();
      return {valueOf(figure), fmt::format("{}: {}", lead, titleOf(*answer)), "", figure.name};
    };
    const std::string figure = wording_.ofStatistic(first_.figures.front().name);
    if (study_.plan.isLineup)
      return {first_.description.lessIsBetter ? at(lowest, "lowest " + figure)
                                              : at(highest, "highest " + figure)};
    return {at(lowest, "lowest " + figure), at(highest, "highest")};
  }

  static Takeaways ofFairCosts(const FairCosts& costs) {
    std::vector<FairCosts::Unit> priced = costs.units;
    std::erase_if(priced, [](const FairCosts::Unit& each) { return !each.fair; });
    if (priced.empty()) return {};
    return {{priced.front().name, "is " + verdictOnCost(priced.front())},
            {priced.back().name, "is " + verdictOnCost(priced.back())}};
  }

  const Study& study_;
  const Wording& wording_;
  const Answer& first_;
};

}  // namespace

std::vector<Takeaway> takeawaysOf(const Study& study, const Wording& wording) {
  return Summariser(study, wording).all();
}

}  // namespace oddsmith
