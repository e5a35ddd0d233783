// Lines of stat blocks. All of them were written for these tests.

#include "harness/odds.hpp"
#include "harness/properties.hpp"
#include "oddsmith/model/assignment.hpp"

namespace oddsmith::test {
namespace {

Scenario withText(std::string_view model, const std::string& inputs, const std::string& key,
                  const std::string& text) {
  Scenario::Base base = *scenarioOf(model, inputs).base;
  assign(base.settings, base.model->inputs, key, text);
  return Scenario(base);
}

/// The plain inputs that a text comes to, and then its notes.
std::string readingOf(std::string_view model, const std::string& key, const std::string& text) {
  const Scenario scenario = withText(model, "", key, text);
  return groupText(scenario.settings()) + " | " + joined(scenario.notes(), " | ");
}

TEST_CASE("stat lines: an attack gives its bonus, count and distance") {
  const auto read = [](const std::string& text) { return readingOf("d20", "damage", text); };
  CHECK(read("Melee Attack Roll: +4, reach 5 ft. Hit: 2 (1d6 \u2212 1) Force damage, plus 3 (1d6) "
             "Cold damage.") == "damage=\"1d6-1 force+1d6 cold\" attack-bonus=4 | ");
  CHECK(
      read("***Dart (x3).*** *Ranged Spell Attack:* -1 to hit, range 20/60 ft., one creature. "
           "*Hit:* 1 pierc-\ning damage.") ==
      "damage=\"1 magical piercing\" attacks=3 beyond-5-feet attack-bonus=-1 | 'Dart' is not used");
  CHECK(read("+5 to hit, 1d8+3") == "damage=1d8+3 attack-bonus=5 | ");
  CHECK(read("Melee Attack Roll: +2 (with Advantage if it is hidden). Hit: The target is blinded "
             "for 1d4 rounds.") ==
        "damage=0 attack-bonus=2 | '(with Advantage if it is hidden)' and 'The target is blinded "
        "for 1d4 rounds' are not used");
  CHECK_HAS(read("Hit: 13 (2d6) fire damage"), "'13' is not used");
  CHECK(readingOf("d20", "counter-damage",
                  "Melee Weapon Attack: +3 to hit. Hit: 4 (1d8) cold damage.") ==
        "counter-damage=\"1d8 cold\" counter-bonus=3 | ");
  CHECK_HAS(
      readingOf("dice", "expression", "Melee Weapon Attack: +3 to hit. Hit: 4 (1d8) cold damage."),
      "'+3 to hit' is not used");
}

TEST_CASE("stat lines: what could change the damage is refused") {
  const std::string start = "Melee Weapon Attack: +5 to hit. Hit: 7 (1d8 + 3) slashing damage";
  const auto refusal = [](const std::string& text) {
    return refusalOf([&] { withText("d20", "ac=1", "damage", text).inputs(); });
  };
  for (const std::string rider :
       {", or 8 (1d10 + 3) slashing damage if used with two hands.", " if the target is prone",
        ". The target takes 3 (1d6) acid damage each turn.", " x2", ". Miss: Half damage.",
        ", and it takes 2 fire damage", ", doubled against objects for double damage"})
    CHECK_HAS(refusal(start + rider), "it could change the damage");
  CHECK_HAS(refusal("Deals 2d6 more. " + start), "it could change the damage");
  CHECK_HAS(refusal("Multiattack. It strikes twice. " + start), "give attacks too");
  CHECK_HAS(refusal(replaced(start, "+5", "+3 + PB")), "give attack-bonus too");
  CHECK_HAS(refusal("Strength Saving Throw: DC 9. Failure: 3 (1d6) Cold damage."), "d20-save");
}

TEST_CASE("stat lines: a save gives its DC, its ability and what success does") {
  const auto read = [](const std::string& text) { return readingOf("d20-save", "damage", text); };
  CHECK(read("Wisdom Saving Throw: DC 13, each creature in a Cone. Failure: 7 (2d6) Psychic "
             "damage. Success: Half damage.") ==
        "damage=\"2d6 psychic\" dc=13 ability=wis on-success=half | 'each creature in a Cone' is "
        "not used");
  CHECK(read("must make a DC 12 Dexterity saving throw, taking 10 (3d6) fire damage on a failed "
             "save, or half as much damage on a successful one.") ==
        "damage=\"3d6 fire\" dc=12 ability=dex on-success=half | ");
  CHECK(read("must succeed on a DC 11 Constitution saving throw or take 5 (2d4) poison damage.") ==
        "damage=\"2d4 poison\" dc=11 ability=con on-success=none | ");
  CHECK(readingOf("d20-save", "dc", "DC 14 Str") == "dc=14 ability=str | ");
}

TEST_CASE("stat lines: success halves or cancels the damage of a failure, in any wording") {
  const auto read = [](const std::string& text) { return readingOf("d20-save", "damage", text); };
  for (const std::string text :
       {"DC 14 Dex save, taking 6d6 fire damage on a failed save, or half on a success.",
        "DC 14 Dex save, taking 6d6 fire damage on a failure and half that on a success.",
        "DC 14 Dex save or take 6d6 fire damage, half on success",
        "Dexterity Saving Throw: DC 14. Failure: 6d6 Fire damage. Success: Half.",
        ("Dexterity Saving Throw: DC 14. Failure: 6d6 Fire damage. Success: The target takes half "
         "damage and is pushed.")})
    CHECK_HAS(read(text), "on-success=half");
  CHECK_HAS(read("DC 14 Dex save negates, 6d6 fire"), "on-success=none");
  const auto refusal = [&](const std::string& text) { return refusalOf([&] { read(text); }); };
  CHECK_HAS(refusal("DC 14 Dex save or take 6d6 fire damage. Passing it halves that."),
            "could change the damage");
  for (const std::string text :
       {"DC 13 Con save. On a failure, it faints. On a success, it takes 10 (3d6) psychic damage.",
        "The target takes 10 (3d6) fire damage and must succeed on a DC 13 Str save or fall.",
        "Strength Saving Throw: DC 14. Failure or Success: 14 (4d6) Fire damage.",
        "Strength Saving Throw: DC 14. Success or Failure: 14 (4d6) Fire damage.",
        "Strength Saving Throw: DC 14. Success: 14 (4d6) Fire damage."})
    CHECK_HAS(refusal(text), "does not say that only a failed save takes this damage");
}

TEST_CASE("stat lines: defenses are read with their limits") {
  CHECK_HAS(refusalOf([] { readingOf("d20", "resistant", "Damage Immunities fire"); }),
            "the line lists immunities");
  const auto taken = [](const std::string& line, const std::string& type) {
    return solved(withText("d20-save", "dc=99 damage='8 " + type + "'", "resistant", line))
        .find("damage")
        ->values.front();
  };
  const std::string line =
      "Damage Resistances cold; bludgeoning, piercing, and slashing from nonmagical attacks that "
      "aren't silvered";
  CHECK(taken(line, "cold") == 4);
  CHECK(taken(line, "piercing") == 4);
  CHECK(taken(line, "magical piercing") == 8);
  CHECK(taken("slashing", "magical slashing") == 4);
  CHECK(taken("piercing from magic weapons, fire", "piercing") == 8);
  CHECK(taken("piercing from magic weapons, fire", "fire") == 4);
  CHECK(taken("N/A", "fire") == 8);
  CHECK_HAS(readingOf("d20", "resistant", line), "'that aren't silvered' is taken to hold");
  CHECK(readingOf("d20", "immune", "Poison; Charmed") == "immune=poison | 'Charmed' is not used");
  CHECK(readingOf("d20", "ac", "AC 12 (15 with a ward)") ==
        "ac=12 | '(15 with a ward)' is not used");
}

TEST_CASE("conditions: prone, stunned, paralyzed and unconscious") {
  // A d20 reaches 11 half of the time. A hit deals 1, and a crit 11.
  const auto damage = [](const std::string& inputs) {
    return exactly("d20", "ac=11 damage=1 crit-damage=10 " + inputs, "mean(damage)");
  };
  const double withAdvantage = 0.75 + 10 * 0.0975;
  const double withDisadvantage = 0.25 + 10 * 0.0025;
  CHECK(damage("condition=prone") == near(withAdvantage));
  CHECK(damage("condition=prone beyond-5-feet") == near(withDisadvantage));
  CHECK(damage("attacker-condition=prone") == near(withDisadvantage));
  CHECK(damage("condition=stunned shield=9 reaction=dodge dodging") == near(withAdvantage));
  CHECK(damage("attacker-condition=stunned") == 0);
  CHECK(damage("condition=paralyzed") == near(0.75 * 11));
  CHECK(damage("condition=paralyzed beyond-5-feet") == near(withAdvantage));
  CHECK(damage("condition=unconscious") == near(0.75 * 11));
  CHECK(damage("condition=unconscious beyond-5-feet") == near(0.5 + 10 * 0.05));
  CHECK(exactly("d20-save", "dc=11 condition=unconscious", "P(saved=1)") == 0);
  CHECK(exactly("d20-save", "dc=11 condition=stunned ability=wis", "P(saved=1)") == near(0.5));
  CHECK(exactly("d20-move", "path='0,0 1,0' ac=11 condition=prone enemy='at=-2,0 reach=2 damage=1'",
                "mean(damage)") == near(0.25));
}

/// The odds and the notes, or the refusal.
std::string outcomeOf(std::string_view model, const std::string& inputs, const std::string& key,
                      const Strings& words) {
  std::string outcome;
  const std::string refusal = refusalOf([&] {
    const Answer found = solved(withText(model, inputs, key, joined(words, " ")));
    outcome = joined(found.description.notes, "\n");
    for (const Distribution& each : found.distributions) {
      for (const auto& [value, chance] : oddsOf(each))
        outcome += fmt::format(" {}:{:.9f}", value, chance);
    }
  });
  return refusal.empty() ? outcome : "refused";
}

void checkThatEachWordCounts(std::string_view model, const std::string& inputs,
                             const std::string& key, const Strings& texts, const Strings& extras) {
  forAll(400, [&] {
    Strings words = split(pick(texts), " ");
    const std::string before = outcomeOf(model, inputs, key, words);
    REQUIRE(before != "refused");
    words.insert(words.begin() + pick(0, static_cast<int>(words.size())), pick(extras));
    CHECK_MESSAGE(outcomeOf(model, inputs, key, words) != before, joined(words, " "));
  });
}

TEST_CASE("a word put into an attack line changes the odds or the notes, or is refused") {
  checkThatEachWordCounts(
      "d20", "ac=15 resistant=fire", "damage",
      {"Claw. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) slashing "
       "damage.",
       "Ranged Attack Roll: +6, range 30/120 ft. Hit: 6 (1d4 + 4) Piercing damage plus 3 (1d6) "
       "Cold damage, and the target is slowed.",
       "Melee Attack Roll: +5, reach 5 ft. 10 (2d6 + 3) Slashing damage.", "+3 to hit, 1d8 + 1"},
      split("Multiattack.|(x2)|twice|advantage|+2|1d4|fire|half|prone|DC 13|two "
            "targets|critical|not|17",
            "|"));
}

TEST_CASE("a word put into a saving throw changes the odds or the notes, or is refused") {
  checkThatEachWordCounts(
      "d20-save", "resistant=cold", "damage",
      {"Dexterity Saving Throw: DC 12, one creature. Failure: 7 (2d6) Fire damage. Success: Half "
       "damage.",
       "must succeed on a DC 11 Wisdom saving throw or take 5 (2d4) psychic damage."},
      split("twice|advantage|+2|1d4|cold|prone|DC 17|not|17|Strength", "|"));
}

TEST_CASE("a word put into dice notation changes the odds or the notes, or is refused") {
  checkThatEachWordCounts(
      "dice", "", "expression",
      {"2d6 + 3", "4d6 kh3", "( 1d4 + 1 ) * 2", "5d10 >= 8", "max( d8 , d6 ) - 1",
       "d20 + 5 # stealth"},
      split("d4|2d8|+7|7|kh9|dl1|ro1|ro11|min2|max99|>=2|!|# x|/2|*3|twice|x2|adv", "|"));
}

}  // namespace
}  // namespace oddsmith::test
