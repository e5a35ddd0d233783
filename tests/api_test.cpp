#include "harness/odds.hpp"
#include "harness/shell.hpp"
#include "oddsmith/oddsmith.hpp"

namespace oddsmith::test {
namespace {

TEST_CASE("the library goes from a query to a result") {
  api::Query query{.model = "daoc",
                   .inputs = {{"evade", "20"}, {"ammo", "rough"}},
                   .statistics = {"p(outcome = evaded)"},
                   .exact = true};
  const api::Result exact = api::calculate(query);
  CHECK(exact.statistics.at("P(outcome=evaded)").value == near(0.2));
  CHECK(exact.measures.at("outcome").front().label == "evaded");
  CHECK(exact.notes.size() == 1);

  query.exact = false;
  query.trials = 100'000;
  const api::Number evaded = api::calculate(query).measures.at("outcome").front().probability;
  CHECK(std::abs(evaded.value - 0.2) < allowance(0.2, query.trials));
  CHECK(evaded.high - evaded.low == near(2 * 1.96 * std::sqrt(0.16 / 1e5), 0.02));
}

TEST_CASE("the library refuses a bad query with a standard exception") {
  CHECK_THROWS_AS(api::calculate({.model = "daoc", .inputs = {{"evade", "lots"}}}),
                  std::invalid_argument);
  CHECK_THROWS_AS(api::calculate({.model = "daoc", .trials = 0}), std::invalid_argument);
  CHECK_THROWS_AS(api::calculate({.model = "chess"}), std::invalid_argument);
}

TEST_CASE("the library gives no part of an answer for the whole") {
  const std::string examples = sourcePath("examples").string();
  api::Query query{.model = "legion-match",
                   .inputs = {{"cards", examples + "/cards.toml"},
                              {"range", "2"},
                              {"mine", examples + "/lists/empire.txt"},
                              {"defender", "AT-RT"}}};
  CHECK_THROWS_WITH(api::calculate(query), doctest::Contains("call run for all"));
  CHECK_HAS(api::run({query}).back().notes.front(), "units and");

  const Shell shell;
  shell.write("c.toml", "[[card]]\nname = 'AT-RT'\nunmodelled = 'it hops'\n");
  query.model = "legion";
  query.inputs[2] = {"attack", "1r"};
  query.inputs.emplace_back("cards", split(shell.output("pwd"), "\n").front() + "/c.toml");
  CHECK_HAS(api::calculate(query).notes.back(), "not modelled: AT-RT");
}

TEST_CASE("the library's errors name its own members, and leave the user's text alone") {
  CHECK_THROWS_WITH(api::calculate({.model = "dice", .inputs = {{"expression", "d6 --exact"}}}),
                    doctest::Contains("'d6 --exact'"));
  CHECK_THROWS_WITH(api::run({.query = {.model = "dice"}, .vary = {"x"}}),
                    doctest::Contains("vary 'x'"));
}

TEST_CASE("the library sweeps and compares") {
  api::Request request{.query = {.model = "dice", .inputs = {{"expression", "d6"}}, .exact = true},
                       .vary = {"expression=d4,d8"}};
  const std::vector<api::Answer> swept = api::run(request);
  REQUIRE(swept.size() == 2);
  CHECK(swept[1].name == "dice [expression=d8]");
  CHECK(swept[1].statistics.at("mean(total)").value == near(4.5));
  CHECK(api::report(request, "csv", "matrix") == "expression,mean(total)\r\nd4,2.5\r\nd8,4.5\r\n");

  request.vary = {};
  request.versus = {"expression=d10"};
  CHECK(api::run(request).at(1).differences.at("mean(total)").value == near(2));
  CHECK(api::report(request) == Shell().output("oddsmith dice d6 --exact --versus expression=d10"));
  CHECK(api::run({.query = {.exact = true}, .files = {sourcePath("examples/units.csv").string()}})
            .size() == 3);
}

TEST_CASE("the library advises and explains") {
  api::Request request{
      .query = {.model = "legion",
                .inputs = {{"rolled", "r:blank"}, {"aim", "1"}, {"defense", "none"}},
                .exact = true}};
  CHECK(api::run(request).front().sections.front().rows.at(1) ==
        Strings{"best", "Spend an aim to reroll 1 red blank", "0.750"});
  request.explain = true;
  CHECK(api::run(request).front().explanation.at(1) == "On the table: r:blank.");
}

TEST_CASE("the library shows its progress and can be cancelled") {
  std::atomic<bool> cancel{false};
  double last = 0;
  const auto watch = [&](double share) {
    last = share;
    cancel = true;
  };
  CHECK_THROWS_AS(api::run({.query = {.model = "daoc", .trials = 1'000'000'000'000},
                            .onProgress = watch,
                            .cancel = &cancel}),
                  api::Cancelled);
  CHECK(last > 0);
  CHECK(last < 0.01);
}

TEST_CASE("the library's errors name no option of the command line") {
  CHECK_THROWS_WITH(
      api::calculate({.model = "dice", .inputs = {{"expression", "d10000*d10000"}}, .exact = true}),
      "this scenario is too large to solve exactly; leave out exact to simulate it");
}

}  // namespace
}  // namespace oddsmith::test
