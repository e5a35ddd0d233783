#include "harness/odds.hpp"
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

}  // namespace
}  // namespace oddsmith::test
