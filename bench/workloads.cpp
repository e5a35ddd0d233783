#include "workloads.hpp"

#include "baselines.hpp"
#include "oddsmith/games/catalog.hpp"
#include "oddsmith/scenario/assignment.hpp"

namespace oddsmith::bench {
namespace {

Scenario scenarioOf(std::string_view inputs, const char* model = "legion") {
  Scenario::Base base{.model = &findModel(model)};
  assignGroup(base.settings, base.model->inputs, inputs);
  return Scenario(std::move(base));
}

}  // namespace

const std::vector<Workload>& workloads() {
  static const std::vector<Workload> all{
      {"squad",
       scenarioOf(
           "attack=3r3b4w attack-surge=hit aim=2 pierce=1 defense=red defense-surge-tokens=1 "
           "dodge=1 cover=heavy play=simple"),
       squadBaseline},
      {"horde",
       scenarioOf("attack=8r8b8w attack-surge-tokens=2 aim=4 precise=1 defense=red cover=light "
                  "play=simple"),
       hordeBaseline},
      {"riposte", scenarioOf("attack-bonus=5 damage=2d6+3 ac=12 dex=3 reaction=parry", "d20"),
       riposteBaseline},
      {"duel",
       scenarioOf("a='hp=10 ac=14 attack-bonus=5 damage=1d8+3' b='hp=10 ac=13 attack-bonus=4 "
                  "damage=1d6+2'",
                  "d20-duel"),
       duelBaseline},
      {"shieldwall", scenarioOf("evade=20 parry=25 block=30", "daoc"), shieldwallBaseline},
  };
  return all;
}

const Scenario& workload(std::string_view name) {
  return std::ranges::find(workloads(), name, &Workload::name)->scenario;
}

Question headlineOnly(const Scenario& scenario, Simulation simulation) {
  const Model& model = scenario.model();
  return {.simulation = simulation, .measures = {Statistic::parse(model, model.headline).measure}};
}

}  // namespace oddsmith::bench
