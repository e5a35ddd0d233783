#include "harness/odds.hpp"
#include "oddsmith/model/input_types.hpp"
#include "oddsmith/study/study.hpp"

namespace oddsmith::test {
namespace {

class DieRules : public Rules {
 public:
  explicit DieRules(int sides) : sides_(sides) {}

  Description describe() const override { return {}; }
  void play(Recorder& trial, const Solver& /*solver*/) const override {
    trial.measure("face", trial.uniform(1, sides_));
  }

 private:
  int sides_;
};

Study studyOfDie(const std::string& nameInRules) {
  Workspace workspace{{}, Files([](const std::filesystem::path&) { return ""; })};
  workspace.catalog.add({.name = "die",
                         .inputs = {{"sides", types::integer(1, 20), "6"}},
                         .measures = {{"face"}},
                         .headline = Statistic::meanOf({"face"}),
                         .read = [&](const Inputs& inputs, Files& /*files*/) {
                           return std::make_unique<DieRules>(
                               inputs.given(nameInRules) ? inputs.number(nameInRules) : 6);
                         }});
  return run({.model = "die", .vary = {"sides=4,9"}, .method = Method::Exact}, workspace);
}

TEST_CASE("a model that is made at run time is answered like any other") {
  CHECK(studyOfDie("sides").answers.at(1).figures.front().estimate.value == near(5));
}

TEST_CASE("rules that misspell an input are stopped") {
  CHECK_THROWS_AS(studyOfDie("sdies"), std::logic_error);
}

TEST_CASE("names match in any letter case beyond ASCII too") {
  CHECK(normalName("Chirrut \u00cemwe") == normalName("chirrut i\u0302mwe"));
}

}  // namespace
}  // namespace oddsmith::test
