// Jobs away from the workloads' path, each against a plain program that does that job alone.

#include <benchmark/benchmark.h>

#include "oddsmith/model/assignment.hpp"
#include "plain_jobs.hpp"
#include "suite.hpp"
#include "workloads.hpp"

namespace oddsmith::bench {
namespace {

Scenario jobOf(const std::string& model, const std::string& inputs) {
  Scenario::Base base{.model = openModel(model, ODDSMITH_SOURCE_DIR)};
  assignGroup(base.settings, base.model->inputs, inputs);
  return Scenario(std::move(base));
}

void addSolved(Suite& suite, const std::string& name, const Scenario& scenario,
               const std::function<double()>& plainProgram) {
  const auto solved = [=] {
    return answer(scenario, {.method = Method::Exact}).figures.front().estimate.value;
  };
  if (std::abs(solved() / plainProgram() - 1) > 1e-9)
    throw std::logic_error("the plain program disagrees on " + name);
  Suite::time("job " + name, 1, [=] { benchmark::DoNotOptimize(solved()); });
  Suite::time("job " + name + ", plain", 1, [=] { benchmark::DoNotOptimize(plainProgram()); });
  suite.compare("job " + name, "job " + name + ", plain");
}

void addSimulated(Suite& suite, const std::string& name, const Scenario& scenario,
                  const std::function<double(std::uint64_t)>& plainProgram) {
  constexpr std::uint64_t plainTrials = 50'000;
  constexpr std::uint64_t trials = 10'000'000;
  requireSameAnswer("the plain program", scenario, plainProgram(plainTrials), plainTrials);
  Suite::time("job " + name, trials,
              [=] { answer(scenario, headlineOnly(scenario, {.trials = trials})); });
  Suite::time("job " + name + ", plain", plainTrials,
              [=] { benchmark::DoNotOptimize(plainProgram(plainTrials)); });
  suite.compare("job " + name, "job " + name + ", plain");
}

/// These have no plain program, so they are held against trials of `squad`.
void addFights(Suite& suite) {
  const std::string squad = timeTrials("squad", 100);
  const Scenario fight = jobOf("daoc-fight", "hp=1800 damage=180..260 evade=20 parry=25");
  Suite::time("job daoc-fight exact", 1, [=] { answer(fight, {.method = Method::Exact}); });
  suite.compare("job daoc-fight exact", squad);

  const Scenarios duels = scenariosIn(ODDSMITH_SOURCE_DIR "/bench/unit-duels.toml");
  for (const Method method : {Method::Exact, Method::Simulate}) {
    const std::string name = method == Method::Exact ? "job 324 duels exact" : "job 324 duels 100k";
    Suite::time(name, 1, [=] {
      for (const Scenario& duel : duels) {
        const AnswerOptions options{
            .method = method, .simulation = {.trials = 100'000}, .detail = Detail::Figures};
        if (!answer(duel, options).missingReason.empty())
          throw std::logic_error("a duel is refused");
      }
    });
    suite.compare(name, squad);
  }
}

void addEncounters(Suite& suite) {
  const std::string party =
      "a='hp=44 ac=18 attack-bonus=7 damage=1d8+4 attacks=2 dex=1' "
      "a='hp=33 ac=15 attack-bonus=7 damage=4d6+4 dex=4' "
      "a='hp=38 ac=18 attack-bonus=5 damage=1d8+2' a='hp=27 ac=12 attack-bonus=7 damage=2d10 "
      "dex=2' "
      "b='count=4 hp=42 ac=13 attack-bonus=5 damage=1d12+3 attacks=2 dex=1' ";
  for (const std::string first : {"a", "initiative"}) {
    addSimulated(suite, "encounter, first " + first,
                 jobOf("d20-encounter", party + "first=" + first),
                 std::bind_front(plain::party, first != "a"));
    // All fight for five rounds, so five times as many make five times the attacks.
    for (const int count : {4, 20}) {
      constexpr std::uint64_t trials = 2'000'000;
      const Scenario crowd =
          jobOf("d20-encounter",
                fmt::format(
                    "a='count={0} hp=120 ac=15 attack-bonus=5 damage=1d8+3' "
                    "b='count={0} hp=120 ac=13 attack-bonus=4 damage=2d6+2' max-rounds=5 first={1}",
                    count, first));
      Suite::time(fmt::format("job encounter of {}, first {}", count, first),
                  double{trials} * count * count,
                  [=] { answer(crowd, {.simulation = {.trials = trials, .threads = 1}}); });
    }
    suite.compare("job encounter of 20, first " + first, "job encounter of 4, first " + first);
  }
}

}  // namespace

void addJobs(Suite& suite) {
  using std::bind_front;
  for (const int dice : {100, 300}) {
    addSolved(suite, fmt::format("{}d100", dice),
              jobOf("dice", fmt::format("expression={}d100", dice)),
              bind_front(plain::sumOfD100s, dice));
  }
  addSolved(suite, "100d100+100d100", jobOf("dice", "expression=100d100+100d100"),
            bind_front(plain::sumOfD100s, 200));
  for (const int hp : {50, 150, 300, 600}) {
    const std::string fighters = fmt::format(
        "a.hp={0} a.ac=16 a.attack-bonus=9 a.damage=2d8+5 a.attacks=3 "
        "b.hp={0} b.ac=18 b.attack-bonus=11 b.damage=3d10+6 b.attacks=2",
        hp);
    addSolved(suite, fmt::format("duel at {}", hp), jobOf("d20-duel", fighters),
              bind_front(plain::duel, hp));
  }

  for (const int target : {50, 100}) {
    addSolved(suite, fmt::format("pig to {}", target),
              jobOf("examples/games/pig.odds", fmt::format("target={}", target)),
              bind_front(plain::pigForTwo, target));
  }

  for (const int armies : {10, 100}) {
    addSimulated(
        suite, fmt::format("risk {}", armies),
        jobOf("examples/games/risk.odds", fmt::format("attackers={0} defenders={0}", armies)),
        bind_front(plain::risk, armies));
  }
  for (const int dice : {20, 200}) {
    const std::string expression = fmt::format("{}d6kh{}", dice, dice / 2);
    addSimulated(suite, expression, jobOf("dice", "expression=" + expression),
                 bind_front(plain::keepHalfOfD6s, dice));
  }
  for (const int ending : {4, 1}) {
    addSimulated(suite, fmt::format("rounds, 1 in {}", 120 / ending),
                 jobOf("bench/rounds.odds", fmt::format("ending={}", ending)),
                 bind_front(plain::rounds, ending));
  }
  for (const auto& [game, plainProgram] : {std::pair("opening-hand", &plain::openingHand),
                                           {"roll-and-keep", &plain::rollAndKeep},
                                           {"ability-sets", &plain::abilitySets},
                                           {"warhammer", &plain::warhammer}})
    addSimulated(suite, game, jobOf(fmt::format("examples/games/{}.odds", game), ""), plainProgram);
  addFights(suite);
  addEncounters(suite);
}

}  // namespace oddsmith::bench
