#include "harness/odds.hpp"

namespace oddsmith::test {
namespace {

TEST_CASE("constants are worked out at once") {
  CHECK((Value(7) / 2).constant() == 3);
  CHECK((Value(-7) / 2).constant() == -4);
  CHECK(deduct(2, 5).constant() == 0);
  CHECK(select(Value(3) > 2, 10, 20).constant() == 10);
}

TEST_CASE("what a range settles is not recorded") {
  const Program program = programOf([](Recorder& trial) {
    const Value die = trial.uniform(1, 6);
    return select(die < 7, min(die, 100) + 0, trial.uniform(1, 20));
  });
  CHECK(program.instructions.size() == 2);  // The d6 and its measure.
}

TEST_CASE("a value cannot escape from a loop's body") {
  Recorder trial;
  Value leaked;
  trial.repeat(3, {}, [&] { return (leaked += trial.uniform(1, 6)) > 3; });
  CHECK_THROWS_AS(trial.measure("x", leaked), std::logic_error);
}

TEST_CASE("a total that could pass 32 bits is refused") {
  Recorder trial;
  CHECK_HAS(refusalOf([&] { trial.uniform(1, 10'000) * 1'000'000; }), "32 bits");
}

}  // namespace
}  // namespace oddsmith::test
