#include "oddsmith/dice/stat_blocks/stat_block.hpp"

#include "harness/odds.hpp"
#include "harness/shell.hpp"
#include "oddsmith/platform/disk.hpp"

namespace oddsmith::test {
namespace {

using Facts = std::map<std::string, std::string>;

Facts factsIn(const Pasted& block) {
  Facts facts;
  for (const Pasted::Fact& each : block.facts) {
    if (!each.words.empty()) facts[each.input] = each.value;
  }
  return facts;
}

Pasted blockWith(const std::string& actions) {
  return dice::readStatBlock("Brute\nAC 12\nHP 30\nCR 1\nActions\n" + actions);
}

TEST_CASE("stat block: each layout gives the same creature, and names the rest") {
  const Facts drake{{"ac", "17"},
                    {"hp", "95"},
                    {"dex", "+1"},
                    {"resistant", "cold"},
                    {"immune", "fire"},
                    {"str-save", "+4"},
                    {"dex-save", "+4"},
                    {"con-save", "+7"},
                    {"int-save", "-1"},
                    {"wis-save", "+0"},
                    {"cha-save", "+2"},
                    {"magic-resistance", "true"},
                    {"strike.1.attack-bonus", "7"},
                    {"strike.1.damage", "2d10+4 piercing+1d6 fire"},
                    {"strike.1.attacks", "1"},
                    {"strike.2.attack-bonus", "7"},
                    {"strike.2.damage", "2d6+4 slashing"},
                    {"strike.2.attacks", "2"},
                    {"area-damage", "8d6 fire"},
                    {"area-dc", "15"},
                    {"area-ability", "dex"},
                    {"area-on-success", "half"},
                    {"area-recharge", "5"},
                    {"area-trigger", "feature"}};
  for (const std::string file : {"2014.txt", "2024.txt", "pdf.txt", "markdown.md"}) {
    INFO(file);
    const std::string text = readFile(sourcePath("tests/fixtures/stat-blocks/" + file));
    for (const std::string& pasted : {text, onOneLine(text), replaced(text, "\n", "\r\n\r\n")}) {
      const Pasted block = dice::readStatBlock(pasted);
      Facts facts = factsIn(block);
      CHECK(lowerCase(facts["name"]) == "cinder drake");
      facts.erase("name");
      CHECK(facts == drake);
      for (const char* name : {"Speed", "Senses", "Ember Trail", "Glare", "Tail Flick"})
        CHECK_MESSAGE(contains(block.unused, name), name);
      CHECK_HAS(block.remarks.at(0), "1 Bite and 2 Claw, for 40.5 damage");
    }
  }
}

TEST_CASE("stat block: a Multiattack takes the choice with the most damage") {
  const std::string attacks =
      " Jab. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 3 (1d6) piercing damage."
      " Big Club. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 7 (2d6) "
      "bludgeoning damage,"
      " or 9 (2d8) bludgeoning damage if used with two hands."
      " Sling. Ranged Attack Roll: +4, range 30/120 ft. Hit: 10 (3d6) Bludgeoning damage.";
  for (const auto& each : std::vector<std::pair<std::string, std::string>>{
           {"makes two melee attacks.", "2 Big Club, for 14"},
           {"makes two attacks.", "2 Sling, for 21"},
           {"makes four melee attacks or two ranged attacks.", "4 Big Club, for 28"},
           {"makes three attacks: two with its jabs and one with its club or sling.",
            "2 Jab and 1 Sling"},
           {"makes two attacks, using Jab or Big Club in any combination.", "2 Big Club"},
           {"makes three Jab attacks. It can replace one attack with a Sling attack.",
            "2 Jab and 1 Sling"},
           {"makes two Jab attacks. It can use Sling in place of any melee attack.", "2 Sling"},
           {"makes two Jab attacks or uses its Sling twice.", "2 Sling"},
           {"makes two melee attacks, each one with a different weapon.", "1 Jab and 1 Big Club"},
           {"makes two attacks, only one of which can be a Sling attack.",
            "1 Big Club and 1 Sling"},
           {"makes two Jab attacks. If it is angry, it can also make a Big Club attack.",
            "2 Jab and 1 Big Club"},
           {"makes two Jab attacks, or three Jab attacks if it is Bloodied.", "2 Jab"},
           {"attacks twice.", "2 Sling"}}) {
    const auto& [words, turn] = each;
    INFO(each.first);
    CHECK_HAS(blockWith(fmt::format("Multiattack. The brute {}{}", words, attacks)).remarks.at(0),
              "a turn is " + turn);
  }
  const Pasted single = blockWith(attacks);
  CHECK_HAS(single.remarks.at(0),
            "1 Sling, for 10.5 damage if each hits; of its choices, that is the most");
  CHECK(contains(single.unused, "Big Club"));
  for (const char* open : {"jabs once for each head.", "makes 1d4 + 1 Jab attacks.",
                           "makes one Jab attack with each of its two arms."})
    CHECK(factsIn(blockWith(fmt::format("Multiattack. It {}{}", open, attacks)))
              .at("attacks")
              .empty());
}

TEST_CASE("stat block: a hit may force a save for more damage, but later damage is only named") {
  const std::string sting =
      "Sting. Melee Weapon Attack: +4 to hit, reach 5 ft., one creature. Hit: 3 (1d6) piercing "
      "damage";
  Facts facts = factsIn(blockWith(
      sting +
      ", and the target must make a DC 11 Constitution saving throw, taking "
      "9 (2d8) poison damage on a failed save, or half as much damage on a successful one."));
  CHECK(facts["damage"] == "1d6 piercing");
  CHECK(facts["rider-damage"] == "2d8 poison");
  CHECK(facts["rider-dc"] == "11");
  CHECK(facts["rider-ability"] == "con");
  CHECK(facts["rider-on-success"] == "half");

  const Pasted later =
      blockWith(sting +
                ". The target must succeed on a DC 11 Constitution saving throw or be poisoned. "
                "At the start of each of its turns it takes 9 (2d8) poison damage.");
  CHECK_FALSE(factsIn(later).contains("rider-damage"));
  CHECK_HAS(joined(later.unused, "\n"), "9 (2d8) poison damage");
  CHECK_HAS(refusalOf([&] { blockWith(replaced(sting, "1d6", "ld6")); }),
            "Sting: \"3 (ld6) piercing damage\" is not understood");
}

TEST_CASE("stat block: a choice of types, damage on a miss and a few targets are read") {
  Facts facts = factsIn(blockWith(
      "Blade. Melee Attack Roll: +4, reach 5 ft. Hit: 5 (1d6 + 2) Slashing damage plus 3 (1d6) "
      "Fire or Cold "
      "damage. Miss: 2 Slashing damage. Grit (2/Day). Up to three creatures must each make a DC 12 "
      "Dexterity saving throw, taking 21 (6d6) slashing damage on a failed save."));
  CHECK(facts["damage"] == "1d6+2 slashing+1d6 fire");
  CHECK(facts["miss-damage"] == "2 slashing");
  CHECK(facts["area-targets"] == "3");
  CHECK(facts["area-uses"] == "2");
  CHECK(facts["area-on-success"] == "none");
}

TEST_CASE("stat block: it comes from a file or as text, and what is given beside it wins") {
  const Shell shell("stat-blocks");
  const std::string fight =
      "oddsmith d20-encounter --trials 1000 --a 'hp=200 ac=16 attack-bonus=9 damage=\"4d10 "
      "force\"' --b ";
  const std::string fromFile = shell.output(fight + "markdown.md");
  CHECK(shell.output(fight + "\"$(cat markdown.md)\"") == fromFile);
  const Outcome changed = shell.run(fight + "'2024.txt count=2 hp=50 attack-bonus=3'");
  CHECK_HAS(changed.out, "b: 2 x Cinder Drake, ac 17, hp 50, attack bonus 3, strike (damage");
  CHECK_HAS(changed.err, "'HP 95' is not used, since hp is 50");

  const std::string blasted =
      "oddsmith d20-encounter --a 'hp=9 ac=9 damage=0 area-damage=8 area-dc=15' --max-rounds 1 "
      "--trials 1000 --b ";
  CHECK_HAS(shell.output(blasted + "'2014.txt save-bonus=99'"), "always 91");
  CHECK_HAS(shell.run(fight + "2014.txt --find b.1.count --until 'P(winner=a)=50%'").err,
            "Ember Trail");
  shell.write("cast.toml",
              "[profile.drake]\nfile = '2014.txt'\n[[scenario]]\nmodel = 'd20-encounter'\na = "
              "['drake']\nb = ['drake count=2']\n");
  CHECK_HAS(shell.output("oddsmith run cast.toml --trials 1000"), "b: 2 x drake");

  shell.write("lair.toml",
              "[[scenario]]\nname = 'lair'\nmodel = 'd20-encounter'\na = ['2014.txt']\nb = [{ file "
              "= 'pdf.txt' }]\n");
  shell.output(
      "cd examples && oddsmith check ../lair.toml --baseline ../lock.json --update --trials 10k");
  shell.output("sed -i.old 's/Hit Points 95/Hit Points 60/' pdf.txt");
  CHECK_HAS(shell.run("oddsmith check lair.toml --baseline lock.json --trials 10k").out,
            "b.1.hp from 95 to 60");

  shell.write("notes.txt", "Remember to buy dice.");
  CHECK_HAS(shell.refusal(fight + "notes.txt"), "no 'Armor Class' or 'AC'");
}

}  // namespace
}  // namespace oddsmith::test
