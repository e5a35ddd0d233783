// One case for each limit in docs/limits.md: just inside it where that is quick, and just past it.

#include "harness/odds.hpp"
#include "harness/shell.hpp"

namespace oddsmith::test {
namespace {

struct Limit {
  std::string inside;
  std::string past;
  std::string message;
};

void checkLimits(const std::vector<Limit>& limits) {
  // A sanitizer reserves far more address space than the cap.
  const std::string capped =
      std::string_view(ODDSMITH_SANITIZE).empty() ? "ulimit -v 2000000; " : "";
  const std::string helpers =
      R"(repeat() { for ((i = 0; i < $1; i++)); do printf %s "$2"; done; }; ask() { timeout 120 oddsmith "$@" --threads 2; }; )";
  const Shell shell;
  for (const Limit& limit : limits) {
    INFO(limit.past);
    if (!limit.inside.empty()) shell.output(capped + helpers + limit.inside);
    const Outcome outcome = shell.run(capped + helpers + limit.past);
    CHECK(outcome.status == 2);
    CHECK(outcome.out.empty());
    CHECK_HAS(outcome.err, limit.message);
  }
}

/// A command in which # stands for the limit, and then for one more.
Limit upTo(std::int64_t most, const std::string& command, const std::string& message) {
  return {replaced(command, "#", std::to_string(most)),
          replaced(command, "#", std::to_string(most + 1)), message};
}

TEST_CASE("limits: Legion") {
  const std::string attack = "ask legion --trials 1k --play simple --defense red ";
  const std::string volley = "ask legion-volley --defense red --minis 3 ";
  checkLimits({
      upTo(100, attack + "--attack #r", "at most 100"),
      upTo(100, attack + "--rolled '#r:hit'", "at most 100"),
      upTo(100, attack + "--attack 9r --aim #", "0 to 100"),
      upTo(100, attack + "--attack 9r --observe #", "0 to 100"),
      upTo(100, attack + "--attack 100r --suppression 999 --vaapad 9 --danger-sense #", "0 to 100"),
      upTo(12, volley + "--trials 1k $(repeat # '--shot attack=r ')", "12 times at most"),
      upTo(6, volley + "--best-order $(repeat # '--shot attack=r ')", "up to 6 shots"),
      {"", "ask legion --defense red --attack 20r20b20w --aim 2", "use --play simple"},
  });
}

TEST_CASE("limits: dice and d20") {
  const std::string round = "ask d20 --trials 1k --damage 1 ";
  const std::string move = "ask d20-move --trials 1k --ac 1 ";
  checkLimits({
      upTo(1000, "ask dice --trials 1k #d6", "at most 1,000 dice"),
      upTo(10'000, "ask dice --trials 1k d#", "at most 10,000"),
      upTo(32, "ask dice --trials 1k $(repeat # '(')d6$(repeat # ')')", "32 deep"),
      upTo(214'748, "ask dice --trials 1k 'd10000*#'", "32 bits"),
      {"", "ask d20 --ac 1 --attacks 9 --damage 'd10000*99999'", "32 bits"},
      upTo(100, round + "--ac 1 --attacks #", "1 to 100"),
      upTo(1000, round + "--ac #", "-1000 to 1000"),
      upTo(1'000'000, round + "--ac 1 --hp #", "1 to 1000000"),
      upTo(10'000,
           "ask d20-duel --trials 1k --a 'hp=1 ac=1 damage=0' --b 'hp=1 ac=1 damage=0' "
           "--max-rounds #",
           "1 to 10000"),
      upTo(200, move + "--path \"$(seq -f %g,0 #)\"", "at most 200 squares"),
      upTo(1'000'000, move + "--path #,0", "at most 1,000,000"),
      upTo(
          50,
          move + "--path '0,0 1,0' $(repeat # '--trap at=1,0 ') $(seq -f '--vary trap.%g.dc=5' 50)",
          "50 times at most"),
  });
}

TEST_CASE("limits: Dark Age of Camelot") {
  checkLimits({
      upTo(100'000, "ask daoc --trials 1k --damage 1..#", "at most 100,000"),
      upTo(1000, "ask daoc --trials 1k --attackers #", "1 to 1000"),
      upTo(10'000, "ask daoc-fight --trials 1k --hp 9 --max-swings #", "1 to 10000"),
      upTo(600, "ask daoc-fight --trials 1k --hp 9 --interval #", "0.001 to 600"),
  });
}

TEST_CASE("limits: runs and files") {
  const std::string toml = R"(printf '[[scenario]]\nmodel="daoc"\n%s' )";
  checkLimits({
      {"", "ask dice d6 --trials 1000000000001", "1 to 1e12"},
      {"", "ask dice d6 --precision 9e-7", "from 1e-06"},
      {"", "ask dice d6 --seed 18446744073709551616", "2^64-1"},
      upTo(1024, "oddsmith dice d6 --trials 100k --threads #", "1 to 1024"),
      upTo(10'000, "ask dice --trials 1k \"1[$(repeat $((# - 3)) x)]\"",
           "at most 10,000 characters"),
      {"", "ask daoc --vary evade=1..100 --vary parry=1..100 --vary block=0..100",
       "the limit is 1,000,000"},
      {"", "ask daoc --vary evade=1..100:1e-30", "the limit is 1,000,000"},
      {"", toml + R"('vary={evade="1..100",parry="1..100",block="0..100"}' | ask run -)",
       "the limit is 1,000,000"},
      {"", "ask dice 'd10000*10000+d10000'", "1,000,000 different values"},
      {"", "ask dice 'd10000*d10000' --exact", "too large to solve exactly"},
      {"", "ask d20 --ac 1 --attacks 9 --damage 1000d10000kh500", "2,000,000 steps"},
      {"", "ask run /dev/zero", "at most 64 MiB"},
      {"", toml + "\"a=$(repeat 300 '[')\" | ask run -", "nest 32 levels deep"},
      {"", toml + "\"$(repeat 1001 a.)a=1\" | ask run -", "nest 32 levels deep"},
      {"", toml + "\"$(repeat 30 a.)a=1\" | ask run -", "nests deeper than any input"},
      {"", "repeat 99 '[' >a.json; ask d20 --ac 1 --damage 1 --defense-config a.json", "64 levels"},
  });
}

}  // namespace
}  // namespace oddsmith::test
