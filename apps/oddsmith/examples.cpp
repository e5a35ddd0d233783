#include "commands.hpp"

namespace oddsmith::cli {

Strings examplesOf(const Model& model) {
  if (Catalog::isGameFile(model.name)) return {"--exact", "--explain"};
  static const std::map<std::string, Strings> byModel{
      {"legion",
       {"--attack 3r3b4w --attack-surge hit --aim 2 --defense red --cover heavy",
        "--attack 5w --defense white --minis 4 --stat 'P(casualties>=2)'",
        "--rolled 'r:hit r:blank b:surge w:blank' --aim 1 --defense red --armor 1"}},
      {"legion-defense", {"--dice 4r --defense-surge-tokens 2", "--dice 2r3w --uncanny-luck 3"}},
      {"legion-volley",
       {"--defense red --minis 4 --dodge 1 --shot 'attack=4b aim=1 blast' --shot "
        "'attack=\"3 red, 2 black\" pierce=2'",
        "--defense white --minis 5 --dodge 2 --shot attack=5w --shot 'attack=3r "
        "high-velocity' --shot attack=4b --best-order"}},
      {"legion-match",
       {"examples/lists/empire.txt examples/lists/rebels.txt --cards examples/cards.toml --range 2 "
        "--cover heavy"}},
      {"legion-upgrades",
       {"--attacker Stormtroopers --slot 'heavy weapon' --range 3 --theirs "
        "examples/lists/rebels.txt "
        "--cards examples/cards.toml"}},
      {"dice", {"4d6kh3 --exact", "'2d20kl1 + 5' --stat 'P(total>=15)'"}},
      {"d20",
       {"--attack-bonus 5 --damage 2d6+3 --ac 12 --dex 3 --reaction parry",
        "--attack-bonus '7+1d4[bless]' --damage 1d8+4 --attacks 2 --advantage "
        "flanking --ac 17 --shield 2"}},
      {"d20-save",
       {"--dc 15 --save-bonus 3 --damage 8d6 --evasion",
        "--trigger concentration --damage-taken 25 --save-bonus 3 --war-caster"}},
      {"d20-move",
       {"--path '0,0 1,0 2,0 3,0' --ac 15 --hp 20 --enemy 'at=0,1 attack-bonus=5 "
        "damage=1d8+3 sentinel' --trap 'at=3,0 dc=13 damage=2d6'"}},
      {"d20-duel",
       {"--a 'hp=10 ac=14 attack-bonus=5 damage=1d8+3' --b 'hp=10 ac=13 attack-bonus=4 "
        "damage=1d6+2'"}},
      {"d20-encounter",
       {"--a 'hp=30 ac=16 attack-bonus=5 damage=1d8+3 count=2' --b 'name=Orc count=3 hp=15 ac=13 "
        "attack-bonus=5 damage=1d12+3' --first initiative"}},
      {"daoc",
       {"--evade 20 --parry 25 --block 30 --attackers 3",
        "--attack-type dual-wield --block 60 --guard-level 3 --guard-block 45"}},
      {"daoc-fight", {"--hp 1800 --damage 180..260 --evade 20 --parry 25 --interval 3.5"}},
  };
  return byModel.at(model.name);
}

}  // namespace oddsmith::cli
