#include "workloads.hpp"

#include "baselines.hpp"
#include "oddsmith/games/catalog.hpp"
#include "oddsmith/scenario/assignment.hpp"

namespace oddsmith::bench {
namespace {

Scenario legion(std::string_view inputs) {
  Scenario::Base base{.model = &findModel("legion")};
  assignGroup(base.settings, base.model->inputs, inputs);
  return Scenario(std::move(base));
}

}  // namespace

const std::vector<Workload>& workloads() {
  static const std::vector<Workload> all{
      {"squad",
       legion("attack=3r3b4w attack-surge=hit aim=2 pierce=1 defense=red defense-surge-tokens=1 "
              "dodge=1 cover=heavy play=simple"),
       squadBaseline},
      {"horde",
       legion("attack=8r8b8w attack-surge-tokens=2 aim=4 precise=1 defense=red cover=light "
              "play=simple"),
       hordeBaseline},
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
