#include "oddsmith/program/verify.hpp"

#include "harness/odds.hpp"
#include "oddsmith/program/print.hpp"

namespace oddsmith::test {
namespace {

/// Rolls a d6 until it shows 6, three times at most, and measures the total.
Program totalUntilSix() {
  return programOf([](Recorder& trial) {
    Value total = 0;
    trial.repeat(3, {{total, {0, 18}}}, [&] {
      const Value die = trial.uniform(1, 6);
      total += die;
      return die < 6;
    });
    return total;
  });
}

TEST_CASE("a program prints an instruction a line") {
  CHECK(printed(totalUntilSix()) ==
        "r6:0..3, r7:0..18 = loop, at most 3\n"
        "  r1:0..18 = first 0, then r3\n"
        "  r2:1..6 = uniform\n"
        "  r3:1..24 = add r1, r2\n"
        "  r5:0..1 = less r2, 6\n"
        "  again if r5\n"
        "measure x, r7\n");
}

TEST_CASE("the verifier names what is wrong with a program") {
  const auto faultAfter = [](const std::function<void(Program&, Loop&)>& damage) -> std::string {
    Program program = totalUntilSix();
    damage(program, std::get<Loop>(program.instructions.front()));
    try {
      verify(program);
    } catch (const std::logic_error& fault) {
      return fault.what();
    }
    return "none";
  };
  CHECK(faultAfter([](Program&, Loop&) {}) == "none");
  CHECK(faultAfter([](Program&, Loop& loop) { std::swap(loop.body[0], loop.body[1]); }) ==
        "a register is read before it is written, or outside its loop, in: r3:1..24 = add r1, r2");
  CHECK_HAS(faultAfter([](Program& program, Loop& loop) {
              std::get<Measure>(program.instructions.back()).value = loop.again;
            }),
            "outside its loop");
  CHECK_HAS(faultAfter([](Program&, Loop& loop) { loop.body.emplace_back(Uniform{2}); }),
            "written twice");
  CHECK_HAS(faultAfter([](Program&, Loop& loop) { loop.again = 2; }), "no truth");
  CHECK_HAS(faultAfter([](Program&, Loop& loop) { loop.again = 99; }), "no such register");
  CHECK_HAS(faultAfter([](Program& program, Loop&) { program.instructions.pop_back(); }),
            "never taken");
}

}  // namespace
}  // namespace oddsmith::test
