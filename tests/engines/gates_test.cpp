#include <thread>

#include "harness/odds.hpp"
#include "oddsmith/engines/simulation/kernels/kernels.hpp"
#include "oddsmith/program/roller.hpp"

#if defined(ODDSMITH_JIT) && defined(__linux__)
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#endif

namespace oddsmith::test {
namespace {

using namespace sliced;

/// Gates of every kind on more rows than there are registers, and their results bit by bit.
struct RandomGates {
  static constexpr Node rowCount = 90;

  RandomGates() {
    Roller random(5);
    for (Node row = fixedNodes; row < rowCount; ++row) {
      for (std::uint64_t& word : before[row].words) word = deriveSeed(row, random.bits());
    }
    after = before;
    std::vector<Gate> gates(1500);
    std::vector<bool> isWrittenAgain(rowCount);
    for (std::size_t i = gates.size(); i-- > 0;) {
      Gate& gate = gates[i];
      gate.table = static_cast<TruthTable>(2 * i);
      gate.result = fixedNodes + random.below(rowCount - fixedNodes);
      const Node first = fixedNodes + random.below(rowCount - fixedNodes - 40);
      gate.inputs = {first, first + 1 + random.below(19), first + 20 + random.below(20)};
      gate.isReadLater = !isWrittenAgain[gate.result];
      isWrittenAgain[gate.result] = true;
    }
    for (const Gate& gate : gates) apply(gate);
    steps.push_back({Stretch{gates}});
  }

  void apply(const Gate& gate) {
    for (std::size_t i = 0; i < Plane::size; ++i) {
      std::uint64_t word = 0;
      for (unsigned entry = 0; entry < 8; ++entry) {
        const auto matches = [&](std::size_t which) {
          const std::uint64_t bits = after[gate.inputs[which]].words[i];
          return (entry & 4U >> which) != 0 ? bits : ~bits;
        };
        if ((gate.table >> entry & 1U) != 0) word |= matches(0) & matches(1) & matches(2);
      }
      after[gate.result].words[i] = word;
    }
  }

  bool areComputedBy(const std::function<void(Plane*)>& run) const {
    std::vector<Plane> rows = before;
    rows.resize(rowCount + MachineCode::workingRows);
    run(rows.data());
    rows.resize(rowCount);
    return std::ranges::equal(rows, after, {}, &Plane::words, &Plane::words);
  }

  std::vector<Step> steps;
  std::vector<Plane> before{rowCount};
  std::vector<Plane> after;
};

TEST_CASE("every kind of gate is interpreted and compiled rightly on every instruction set") {
  const RandomGates gates;
  REQUIRE_FALSE(gates.areComputedBy([](Plane* /*rows*/) {}));
  for (const Kernels& kernels : availableKernels()) {
    INFO(kernels.name);
    CHECK(gates.areComputedBy([&](Plane* rows) {
      kernels.runGates(rows, std::get<Stretch>(gates.steps[0].action).gates);
    }));
#ifdef ODDSMITH_JIT
    if (!kernels.vectors) continue;
    const auto code = MachineCode::compile(gates.steps, RandomGates::rowCount, *kernels.vectors);
    CHECK(gates.areComputedBy(code.functions.at(0)));
#endif
  }
}

#if defined(ODDSMITH_JIT) && defined(__linux__)

MachineCode compiledGates() {
  return MachineCode::compile(RandomGates().steps, RandomGates::rowCount,
                              MachineCode::Vectors::Avx2);
}

/// Runs on a thread to which the system refuses memory with all of these permissions.
void refusing(unsigned permissions, const std::function<void()>& action) {
  std::array<sock_filter, 8> rules{{
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
      BPF_JUMP(BPF_JMP | BPF_JEQ, SYS_mmap, 1, 0),
      BPF_JUMP(BPF_JMP | BPF_JEQ, SYS_mprotect, 0, 4),
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, args[2])),
      BPF_STMT(BPF_ALU | BPF_AND, permissions),
      BPF_JUMP(BPF_JMP | BPF_JEQ, permissions, 0, 1),
      BPF_STMT(BPF_RET, SECCOMP_RET_ERRNO | EACCES),
      BPF_STMT(BPF_RET, SECCOMP_RET_ALLOW),
  }};
  const sock_fprog filter{rules.size(), rules.data()};
  std::thread([&] {
    CHECK(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0);
    CHECK(prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) == 0);
    action();
  }).join();
}

TEST_CASE("machine code needs no memory that is writable and executable at once") {
  refusing(PROT_WRITE | PROT_EXEC, [] { CHECK(compiledGates().functions.size() == 1); });
}

TEST_CASE("where executable memory is refused the interpreter gives the same result") {
  const Scenario scenario = scenarioOf("legion", squad);
  const Odds compiled = oddsOf(simulated(scenario, 1'000'000), "wounds");
  refusing(PROT_EXEC, [&] {
    CHECK(compiledGates().functions.empty());
    CHECK(oddsOf(simulated(scenario, 1'000'000), "wounds") == compiled);
  });
}

#endif

}  // namespace
}  // namespace oddsmith::test
