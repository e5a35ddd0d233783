#include "oddsmith/games/legion/cards/named_attack.hpp"

#include "oddsmith/games/legion/cards/encounter.hpp"
#include "oddsmith/games/legion/io/io.hpp"
#include "oddsmith/games/legion/io/pool_text.hpp"
#include "oddsmith/games/legion/play/payoffs.hpp"
#include "oddsmith/model/assignment.hpp"
#include "oddsmith/program/dataflow.hpp"
#include "oddsmith/support/errors.hpp"

namespace oddsmith::legion {
namespace {

class NamedAttack : public Rules {
 public:
  NamedAttack(const Inputs& inputs, Files& files, PlainAttack plain)
      : encounter_(inputs, files), defense_(encounter_.defense()), plain_(plain) {
    pools_ = encounter_.attacker ? poolsWorthTrying(encounter_) : std::vector<AttackPool>(1);
    for (const AttackPool& pool : pools_) plain_(inputsWith(pool));
    reaches_ = !pools_.empty() || inputs.given("attack") || inputs.given("rolled");
    if (pools_.empty())
      pools_.push_back({.dice = parsePool("1w")});  // Only to describe the defender.
    choose(0);
  }

  void settle(const Solver& solver) override {
    if (pools_.size() == 1) return;
    const Goal goal = Goal::parse(encounter_.inputs.text("goal"));
    std::vector<double> scores;
    for (const AttackPool& pool : pools_) {
      Recorder trial(Recorder::Use::Solving);
      plain_(inputsWith(pool))->play(trial, solver);
      scores.push_back(goal.scoreOf(solver.oddsOf(pruned(trial.finish(), {"wounds"})).front()));
    }
    choose(static_cast<std::size_t>(std::ranges::max_element(scores) - scores.begin()));
  }

  Description describe() const override {
    Description description = rules_->describe();
    const Inputs& given = encounter_.inputs;
    // A card's keyword that has no use in this attack is no slip of the user's.
    std::erase_if(description.notes, [&](const std::string& note) {
      const Strings words = split(note.substr(0, note.find(" no effect")), " ,");
      return !reaches_ || std::ranges::none_of(words, [&](const std::string& key) {
        return findInput(given.table(), key) != nullptr && given.given(key);
      });
    });
    if (given.changed("cover") && takesNoTerrain())
      description.notes.emplace_back(
          "cover has no effect: a vehicle, or a unit that is Unconcerned, gets none from terrain");
    if (!reaches_) description.summary.front() = "Attack: none, since no weapon reaches";
    describeUnits(description);
    const Inputs all = inputsWith(pools_[chosen_]);
    for (const auto& [key, value] : all.settings()) {
      if (!given.given(key) && reaches_) description.fromFiles.set("by the cards, " + key, value);
    }
    return description;
  }

  void play(Recorder& trial, const Solver& solver) const override {
    if (reaches_) return rules_->play(trial, solver);
    for (const std::string_view measure :
         {"wounds", "blocks", "casualties", "overkill", "hits", "crits", "successes",
          "defense_dice", "guardian_wounds", "attacker_wounds"})
      trial.measure(measure, 0);
  }

  std::vector<Section> advice(const Solver& solver) const override {
    return reaches_ ? rules_->advice(solver) : std::vector<Section>();
  }

 private:
  void choose(std::size_t pool) {
    chosen_ = pool;
    rules_ = plain_(inputsWith(pools_[pool]));
  }

  bool takesNoTerrain() const {
    return encounter_.defender &&
           (encounter_.defender->isVehicle() || encounter_.defender->has("Unconcerned"));
  }

  Inputs inputsWith(const AttackPool& pool) const {
    const Inputs& given = encounter_.inputs;
    Settings all;
    for (const Derived* side : {&pool.derived, &defense_}) {
      for (const auto& [key, value] : side->inputs) assign(all, attackInputs(), key, value);
    }
    if (pool.dice.size() > 0 && !given.given("rolled"))
      assign(all, attackInputs(), "attack", notationOf(pool.dice));
    if (!encounter_.isRanged()) all.set("attack-type", encounter_.range);
    if (encounter_.attacker && encounter_.attacker->card().cost > 0)
      all.set("cost", std::to_string(encounter_.attacker->points()));
    if (given.given("minis") || given.given("health")) all.set("thresholds", "");
    for (const auto& [key, value] : given.settings()) {
      if (!value.empty() && findInput(attackInputs(), key) != nullptr &&
          (key != "cover" || !takesNoTerrain()))
        all.set(key, value);
    }
    if (encounter_.defender && encounter_.defender->has("Unconcerned")) {
      for (const std::string key : {"cover-x", "suppressed", "courage"}) all.set(key, "");
    }
    return {attackInputs(), std::move(all)};
  }

  void describeUnits(Description& description) const {
    const Inputs& given = encounter_.inputs;
    Strings lines;
    Section doubts{"Not modelled, or disputed"};
    for (const auto& [role, unit] :
         {std::pair("Attacker", &encounter_.attacker), {"Defender", &encounter_.defender}}) {
      if (!*unit) continue;
      lines.push_back(
          fmt::format("{}: {} ({})", role, (*unit)->name(), counted((*unit)->points(), "point")));
      for (const Strings& row : (*unit)->doubts()) {
        if (std::ranges::count(doubts.rows, row) == 0) doubts.rows.push_back(row);
      }
    }
    const InputTable circumstances = without(unitInputs(), {"attacker", "defender", "cards"});
    lines.push_back(fmt::format("With {}; every miniature stands and sees{}",
                                inWords(given, circumstances),
                                given.flag("exhausted") ? "" : ", and no card is exhausted"));
    description.summary.insert(description.summary.begin(), lines.begin(), lines.end());

    const AttackPool& pool = pools_[chosen_];
    Section keywords{"From the cards"};
    for (const Derived* side : {&pool.derived, &defense_}) {
      for (const auto& [key, givers] : side->givers) {
        const std::string_view value = side->inputs.get(key);
        if (!given.given(key))
          keywords.rows.push_back(
              {value == "true" ? key : fmt::format("{} {}", key, value), listed(givers)});
      }
    }
    const bool isOwnPool = given.given("attack") || given.given("rolled");
    for (const Section& section :
         {Section{"Pool", isOwnPool ? std::vector<Strings>() : pool.weapons}, keywords, doubts}) {
      if (!section.rows.empty()) description.sections.push_back(section);
    }
    Strings doubted;
    for (const Strings& row : doubts.rows) doubted.push_back(row.front());
    if (encounter_.attacker && !isOwnPool)
      description.remarks.set("pool", reaches_ ? notationOf(pool.dice) : "out of reach");
    if (!doubted.empty()) description.remarks.set("not modelled", joined(doubted, "; "));
  }

  Encounter encounter_;
  Derived defense_;
  PlainAttack plain_;
  std::vector<AttackPool> pools_;
  bool reaches_ = true;
  std::size_t chosen_ = 0;
  std::unique_ptr<Rules> rules_;
};

}  // namespace

std::unique_ptr<Rules> attackByName(const Inputs& inputs, Files& files, PlainAttack plain) {
  if (inputs.given("attacker") || inputs.given("defender"))
    return std::make_unique<NamedAttack>(inputs, files, plain);
  for (const Input& each : unitInputs()) {
    if (inputs.changed(each.name))
      throw InputError("{} is for units by name; give attacker or defender too", each.name);
  }
  return plain({attackInputs(), inputs.settings()});
}

}  // namespace oddsmith::legion
