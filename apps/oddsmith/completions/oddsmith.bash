# shellcheck shell=bash
# Written by scripts/regenerate from the tables of inputs.

_oddsmith() {
  local typed=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} words='' word
  # To bash, --cover=heavy is three words.
  [[ $typed != = ]] || typed=
  [[ $before != = ]] || before=${COMP_WORDS[COMP_CWORD - 2]}
  case ${COMP_WORDS[1]}:$before in
    legion:--attack-type) words='ranged melee overrun' ;;
    legion:--attack-surge) words='none hit crit' ;;
    legion:--play) words='best simple' ;;
    legion:--defense) words='red white none' ;;
    legion:--defense-surge) words='none block' ;;
    legion:--cover) words='none light heavy' ;;
    legion:--guardian-defense) words='red white' ;;
    legion:--guardian-surge) words='none block' ;;
    legion:--range) words='melee overrun' ;;
    legion:--stance) words='none aim move' ;;
    legion:--order) words='unknown given none' ;;
    legion:--arc) words='front side rear' ;;
    legion:--seed) words='random' ;;
    legion:--measure) words='wounds blocks casualties overkill hits crits successes defense_dice guardian_wounds attacker_wounds' ;;
    legion:--format) words='text csv json markdown html svg xlsx' ;;
    legion:--table) words='distribution summary matrix' ;;
    legion:--attack | legion:--aim | legion:--observe | legion:--attack-surge-tokens | legion:--jarkai | legion:--critical | legion:--precise | legion:--pierce | legion:--impact | legion:--sharpshooter | legion:--lethal | legion:--ram | legion:--ion | legion:--rolled | legion:--goal | legion:--cost | legion:--defense-surge-tokens | legion:--dodge | legion:--shields | legion:--suppression | legion:--armor | legion:--cover-x | legion:--danger-sense | legion:--uncanny-luck | legion:--defense-upgrade | legion:--vaapad | legion:--guardian | legion:--minis | legion:--health | legion:--thresholds | legion:--wounds-taken | legion:--wound-cap | legion:--courage | legion:--attacker | legion:--defender | legion:--cards | legion:--link | legion:--vary | legion:--versus | legion:--find | legion:--until | legion:--at | legion:--roster | legion:--each | legion:--best | legion:--fair | legion:--observed | legion:--false-alarm | legion:--column | legion:--ignore | legion:--only | legion:--trials | legion:--precision | legion:--threads | legion:--stat | legion:--output | legion:-o) ;;
    legion:*) [[ $typed == -* ]] && words='--help --attack --attack-type --attack-surge --aim --observe --attack-surge-tokens --jarkai --critical --precise --pierce --impact --sharpshooter --lethal --ram --ion --marksman --blast --high-velocity --primitive --makashi --duelist-attacker --immune-deflect --sniper-shot --rolled --play --goal --cost --defense --defense-surge --cover --defense-surge-tokens --dodge --shields --suppression --armor --cover-x --danger-sense --uncanny-luck --defense-upgrade --vaapad --suppressed --low-profile --dug-in --backup --outmaneuver --block --deflect --shien --soresu --djem-so --duelist-defender --impervious --immune-pierce --immune-melee-pierce --immune-blast --guardian --guardian-defense --guardian-surge --minis --health --thresholds --wounds-taken --wound-cap --courage --attacker --defender --cards --range --stance --order --arc --hurt --flipped --exhausted --link --vary --versus --worth --find --until --strategy --at --roster --each --best --fair --observed --false-alarm --column --ignore --only --trials --precision --seed --threads --exact --explain --measure --stat --format --output --table --sort --decimal-comma' || words='' ;;
    legion-defense:--defense-surge) words='none block' ;;
    legion-defense:--seed) words='random' ;;
    legion-defense:--measure) words='blocks' ;;
    legion-defense:--format) words='text csv json markdown html svg xlsx' ;;
    legion-defense:--table) words='distribution summary matrix' ;;
    legion-defense:--dice | legion-defense:--defense-surge-tokens | legion-defense:--uncanny-luck | legion-defense:--vary | legion-defense:--versus | legion-defense:--find | legion-defense:--until | legion-defense:--at | legion-defense:--roster | legion-defense:--each | legion-defense:--best | legion-defense:--fair | legion-defense:--observed | legion-defense:--false-alarm | legion-defense:--column | legion-defense:--ignore | legion-defense:--only | legion-defense:--trials | legion-defense:--precision | legion-defense:--threads | legion-defense:--stat | legion-defense:--output | legion-defense:-o) ;;
    legion-defense:*) [[ $typed == -* ]] && words='--help --dice --defense-surge --defense-surge-tokens --uncanny-luck --soresu --vary --versus --worth --find --until --strategy --at --roster --each --best --fair --observed --false-alarm --column --ignore --only --trials --precision --seed --threads --exact --explain --measure --stat --format --output --table --sort --decimal-comma' || words='' ;;
    legion-volley:--play) words='best simple' ;;
    legion-volley:--defense) words='red white none' ;;
    legion-volley:--defense-surge) words='none block' ;;
    legion-volley:--cover) words='none light heavy' ;;
    legion-volley:--order) words='unknown given none' ;;
    legion-volley:--seed) words='random' ;;
    legion-volley:--measure) words='wounds casualties defeated shots rounds' ;;
    legion-volley:--format) words='text csv json markdown html svg xlsx' ;;
    legion-volley:--table) words='distribution summary matrix' ;;
    legion-volley:--shot | legion-volley:--max-rounds | legion-volley:--defense-surge-tokens | legion-volley:--dodge | legion-volley:--shields | legion-volley:--suppression | legion-volley:--armor | legion-volley:--cover-x | legion-volley:--danger-sense | legion-volley:--uncanny-luck | legion-volley:--defense-upgrade | legion-volley:--vaapad | legion-volley:--minis | legion-volley:--health | legion-volley:--thresholds | legion-volley:--wounds-taken | legion-volley:--wound-cap | legion-volley:--courage | legion-volley:--defender | legion-volley:--cards | legion-volley:--vary | legion-volley:--versus | legion-volley:--find | legion-volley:--until | legion-volley:--at | legion-volley:--roster | legion-volley:--each | legion-volley:--best | legion-volley:--fair | legion-volley:--observed | legion-volley:--false-alarm | legion-volley:--column | legion-volley:--ignore | legion-volley:--only | legion-volley:--trials | legion-volley:--precision | legion-volley:--threads | legion-volley:--stat | legion-volley:--output | legion-volley:-o) ;;
    legion-volley:*) [[ $typed == -* ]] && words='--help --shot --play --repeat --max-rounds --defense --defense-surge --cover --defense-surge-tokens --dodge --shields --suppression --armor --cover-x --danger-sense --uncanny-luck --defense-upgrade --vaapad --suppressed --low-profile --dug-in --backup --outmaneuver --block --deflect --shien --soresu --djem-so --duelist-defender --impervious --immune-pierce --immune-melee-pierce --immune-blast --minis --health --thresholds --wounds-taken --wound-cap --courage --nimble --defender --cards --order --hurt --vary --versus --worth --find --until --strategy --at --best-order --roster --each --best --fair --observed --false-alarm --column --ignore --only --trials --precision --seed --threads --exact --explain --measure --stat --format --output --table --sort --decimal-comma' || words='' ;;
    legion-match:--show) words='wounds wounds-per-100-points points-destroyed attacks-to-defeat' ;;
    legion-match:--range) words='melee overrun' ;;
    legion-match:--stance) words='none aim move' ;;
    legion-match:--order) words='unknown given none' ;;
    legion-match:--arc) words='front side rear' ;;
    legion-match:--attack-type) words='ranged melee overrun' ;;
    legion-match:--attack-surge) words='none hit crit' ;;
    legion-match:--play) words='best simple' ;;
    legion-match:--defense) words='red white none' ;;
    legion-match:--defense-surge) words='none block' ;;
    legion-match:--cover) words='none light heavy' ;;
    legion-match:--seed) words='random' ;;
    legion-match:--measure) words='wounds blocks casualties overkill hits crits successes defense_dice attacker_wounds shots rounds' ;;
    legion-match:--format) words='text csv json markdown html svg xlsx' ;;
    legion-match:--table) words='distribution summary matrix' ;;
    legion-match:--mine | legion-match:--theirs | legion-match:--attacker | legion-match:--defender | legion-match:--cards | legion-match:--aim | legion-match:--observe | legion-match:--attack-surge-tokens | legion-match:--jarkai | legion-match:--critical | legion-match:--precise | legion-match:--pierce | legion-match:--impact | legion-match:--sharpshooter | legion-match:--lethal | legion-match:--ram | legion-match:--ion | legion-match:--defense-surge-tokens | legion-match:--dodge | legion-match:--shields | legion-match:--suppression | legion-match:--armor | legion-match:--cover-x | legion-match:--danger-sense | legion-match:--uncanny-luck | legion-match:--defense-upgrade | legion-match:--vaapad | legion-match:--minis | legion-match:--health | legion-match:--thresholds | legion-match:--wounds-taken | legion-match:--wound-cap | legion-match:--courage | legion-match:--vary | legion-match:--versus | legion-match:--find | legion-match:--until | legion-match:--at | legion-match:--roster | legion-match:--each | legion-match:--best | legion-match:--fair | legion-match:--observed | legion-match:--false-alarm | legion-match:--column | legion-match:--ignore | legion-match:--only | legion-match:--trials | legion-match:--precision | legion-match:--threads | legion-match:--stat | legion-match:--output | legion-match:-o) ;;
    legion-match:*) [[ $typed == -* ]] && words='--help --mine --theirs --show --attacker --defender --cards --range --stance --order --arc --hurt --flipped --exhausted --attack-type --attack-surge --aim --observe --attack-surge-tokens --jarkai --critical --precise --pierce --impact --sharpshooter --lethal --ram --ion --marksman --blast --high-velocity --primitive --makashi --duelist-attacker --immune-deflect --sniper-shot --play --defense --defense-surge --cover --defense-surge-tokens --dodge --shields --suppression --armor --cover-x --danger-sense --uncanny-luck --defense-upgrade --vaapad --suppressed --low-profile --dug-in --backup --outmaneuver --block --deflect --shien --soresu --djem-so --duelist-defender --impervious --immune-pierce --immune-melee-pierce --immune-blast --minis --health --thresholds --wounds-taken --wound-cap --courage --vary --versus --worth --find --until --strategy --at --roster --each --best --fair --observed --false-alarm --column --ignore --only --trials --precision --seed --threads --exact --explain --measure --stat --format --output --table --sort --decimal-comma' || words='' ;;
    legion-upgrades:--range) words='melee overrun' ;;
    legion-upgrades:--stance) words='none aim move' ;;
    legion-upgrades:--order) words='unknown given none' ;;
    legion-upgrades:--arc) words='front side rear' ;;
    legion-upgrades:--attack-type) words='ranged melee overrun' ;;
    legion-upgrades:--attack-surge) words='none hit crit' ;;
    legion-upgrades:--play) words='best simple' ;;
    legion-upgrades:--defense) words='red white none' ;;
    legion-upgrades:--defense-surge) words='none block' ;;
    legion-upgrades:--cover) words='none light heavy' ;;
    legion-upgrades:--seed) words='random' ;;
    legion-upgrades:--measure) words='wounds blocks casualties overkill hits crits successes defense_dice attacker_wounds' ;;
    legion-upgrades:--format) words='text csv json markdown html svg xlsx' ;;
    legion-upgrades:--table) words='distribution summary matrix' ;;
    legion-upgrades:--slot | legion-upgrades:--theirs | legion-upgrades:--attacker | legion-upgrades:--defender | legion-upgrades:--cards | legion-upgrades:--aim | legion-upgrades:--observe | legion-upgrades:--attack-surge-tokens | legion-upgrades:--jarkai | legion-upgrades:--critical | legion-upgrades:--precise | legion-upgrades:--pierce | legion-upgrades:--impact | legion-upgrades:--sharpshooter | legion-upgrades:--lethal | legion-upgrades:--ram | legion-upgrades:--ion | legion-upgrades:--defense-surge-tokens | legion-upgrades:--dodge | legion-upgrades:--shields | legion-upgrades:--suppression | legion-upgrades:--armor | legion-upgrades:--cover-x | legion-upgrades:--danger-sense | legion-upgrades:--uncanny-luck | legion-upgrades:--defense-upgrade | legion-upgrades:--vaapad | legion-upgrades:--minis | legion-upgrades:--health | legion-upgrades:--thresholds | legion-upgrades:--wounds-taken | legion-upgrades:--wound-cap | legion-upgrades:--courage | legion-upgrades:--vary | legion-upgrades:--versus | legion-upgrades:--find | legion-upgrades:--until | legion-upgrades:--at | legion-upgrades:--roster | legion-upgrades:--each | legion-upgrades:--best | legion-upgrades:--fair | legion-upgrades:--observed | legion-upgrades:--false-alarm | legion-upgrades:--column | legion-upgrades:--ignore | legion-upgrades:--only | legion-upgrades:--trials | legion-upgrades:--precision | legion-upgrades:--threads | legion-upgrades:--stat | legion-upgrades:--output | legion-upgrades:-o) ;;
    legion-upgrades:*) [[ $typed == -* ]] && words='--help --slot --theirs --attacker --defender --cards --range --stance --order --arc --hurt --flipped --exhausted --attack-type --attack-surge --aim --observe --attack-surge-tokens --jarkai --critical --precise --pierce --impact --sharpshooter --lethal --ram --ion --marksman --blast --high-velocity --primitive --makashi --duelist-attacker --immune-deflect --sniper-shot --play --defense --defense-surge --cover --defense-surge-tokens --dodge --shields --suppression --armor --cover-x --danger-sense --uncanny-luck --defense-upgrade --vaapad --suppressed --low-profile --dug-in --backup --outmaneuver --block --deflect --shien --soresu --djem-so --duelist-defender --impervious --immune-pierce --immune-melee-pierce --immune-blast --minis --health --thresholds --wounds-taken --wound-cap --courage --vary --versus --worth --find --until --strategy --at --roster --each --best --fair --observed --false-alarm --column --ignore --only --trials --precision --seed --threads --exact --explain --measure --stat --format --output --table --sort --decimal-comma' || words='' ;;
    dice:--seed) words='random' ;;
    dice:--measure) words='total' ;;
    dice:--format) words='text csv json markdown html svg xlsx' ;;
    dice:--table) words='distribution summary matrix' ;;
    dice:--expression | dice:--vary | dice:--versus | dice:--find | dice:--until | dice:--at | dice:--roster | dice:--each | dice:--best | dice:--fair | dice:--observed | dice:--false-alarm | dice:--column | dice:--ignore | dice:--only | dice:--trials | dice:--precision | dice:--threads | dice:--stat | dice:--output | dice:-o) ;;
    dice:*) [[ $typed == -* ]] && words='--help --expression --vary --versus --worth --find --until --strategy --at --roster --each --best --fair --observed --false-alarm --column --ignore --only --trials --precision --seed --threads --exact --explain --measure --stat --format --output --table --sort --decimal-comma' || words='' ;;
    d20:--attack-type) words='standard opportunity' ;;
    d20:--resistant) words='acid bludgeoning cold fire force lightning necrotic piercing poison psychic radiant slashing thunder' ;;
    d20:--vulnerable) words='acid bludgeoning cold fire force lightning necrotic piercing poison psychic radiant slashing thunder' ;;
    d20:--immune) words='acid bludgeoning cold fire force lightning necrotic piercing poison psychic radiant slashing thunder' ;;
    d20:--shield) words='none' ;;
    d20:--reaction) words='none dodge parry best' ;;
    d20:--seed) words='random' ;;
    d20:--measure) words='damage outcome defeated hits crits avoided prevented counter_damage' ;;
    d20:--format) words='text csv json markdown html svg xlsx' ;;
    d20:--table) words='distribution summary matrix' ;;
    d20:--attack-bonus | d20:--damage | d20:--attacks | d20:--crit-min | d20:--crit-damage | d20:--once-damage | d20:--miss-damage | d20:--attacker-ac | d20:--attacker-condition | d20:--strike | d20:--ac | d20:--hp | d20:--condition | d20:--dex | d20:--counter-bonus | d20:--counter-damage | d20:--block-reduction | d20:--parry-dc-bonus | d20:--reaction-die | d20:--defense-config | d20:--vary | d20:--versus | d20:--find | d20:--until | d20:--at | d20:--roster | d20:--each | d20:--best | d20:--fair | d20:--observed | d20:--false-alarm | d20:--column | d20:--ignore | d20:--only | d20:--trials | d20:--precision | d20:--threads | d20:--stat | d20:--output | d20:-o) ;;
    d20:*) [[ $typed == -* ]] && words='--help --attack-bonus --damage --attacks --crit-min --crit-damage --once-damage --miss-damage --attack-type --beyond-5-feet --advantage --disadvantage --cancelled-by --lucky --elven-accuracy --attacker-ac --attacker-condition --strike --ac --hp --dodging --disengaging --condition --resistant --vulnerable --immune --shield --reaction --dex --heavy-armor --unarmed --counter-bonus --counter-damage --block-reduction --parry-dc-bonus --reaction-die --defense-config --vary --versus --worth --find --until --strategy --at --roster --each --best --fair --observed --false-alarm --column --ignore --only --trials --precision --seed --threads --exact --explain --measure --stat --format --output --table --sort --decimal-comma' || words='' ;;
    d20-save:--ability) words='str dex con int wis cha' ;;
    d20-save:--on-success) words='half none' ;;
    d20-save:--trigger) words='spell trap concentration feature environment' ;;
    d20-save:--resistant) words='acid bludgeoning cold fire force lightning necrotic piercing poison psychic radiant slashing thunder' ;;
    d20-save:--vulnerable) words='acid bludgeoning cold fire force lightning necrotic piercing poison psychic radiant slashing thunder' ;;
    d20-save:--immune) words='acid bludgeoning cold fire force lightning necrotic piercing poison psychic radiant slashing thunder' ;;
    d20-save:--seed) words='random' ;;
    d20-save:--measure) words='saved damage' ;;
    d20-save:--format) words='text csv json markdown html svg xlsx' ;;
    d20-save:--table) words='distribution summary matrix' ;;
    d20-save:--dc | d20-save:--damage | d20-save:--damage-taken | d20-save:--save-bonus | d20-save:--condition | d20-save:--vary | d20-save:--versus | d20-save:--find | d20-save:--until | d20-save:--at | d20-save:--roster | d20-save:--each | d20-save:--best | d20-save:--fair | d20-save:--observed | d20-save:--false-alarm | d20-save:--column | d20-save:--ignore | d20-save:--only | d20-save:--trials | d20-save:--precision | d20-save:--threads | d20-save:--stat | d20-save:--output | d20-save:-o) ;;
    d20-save:*) [[ $typed == -* ]] && words='--help --dc --ability --damage --on-success --trigger --damage-taken --save-bonus --evasion --advantage --disadvantage --lucky --dodging --magic-resistance --war-caster --condition --resistant --vulnerable --immune --vary --versus --worth --find --until --strategy --at --roster --each --best --fair --observed --false-alarm --column --ignore --only --trials --precision --seed --threads --exact --explain --measure --stat --format --output --table --sort --decimal-comma' || words='' ;;
    d20-move:--resistant) words='acid bludgeoning cold fire force lightning necrotic piercing poison psychic radiant slashing thunder' ;;
    d20-move:--vulnerable) words='acid bludgeoning cold fire force lightning necrotic piercing poison psychic radiant slashing thunder' ;;
    d20-move:--immune) words='acid bludgeoning cold fire force lightning necrotic piercing poison psychic radiant slashing thunder' ;;
    d20-move:--seed) words='random' ;;
    d20-move:--measure) words='ending damage steps' ;;
    d20-move:--format) words='text csv json markdown html svg xlsx' ;;
    d20-move:--table) words='distribution summary matrix' ;;
    d20-move:--path | d20-move:--ac | d20-move:--hp | d20-move:--condition | d20-move:--save-bonus | d20-move:--enemy | d20-move:--trap | d20-move:--vary | d20-move:--versus | d20-move:--find | d20-move:--until | d20-move:--at | d20-move:--roster | d20-move:--each | d20-move:--best | d20-move:--fair | d20-move:--observed | d20-move:--false-alarm | d20-move:--column | d20-move:--ignore | d20-move:--only | d20-move:--trials | d20-move:--precision | d20-move:--threads | d20-move:--stat | d20-move:--output | d20-move:-o) ;;
    d20-move:*) [[ $typed == -* ]] && words='--help --path --ac --hp --dodging --disengaging --condition --resistant --vulnerable --immune --save-bonus --evasion --enemy --trap --vary --versus --worth --find --until --strategy --at --roster --each --best --fair --observed --false-alarm --column --ignore --only --trials --precision --seed --threads --exact --explain --measure --stat --format --output --table --sort --decimal-comma' || words='' ;;
    d20-duel:--first) words='a b initiative' ;;
    d20-duel:--seed) words='random' ;;
    d20-duel:--measure) words='winner rounds hp_left' ;;
    d20-duel:--format) words='text csv json markdown html svg xlsx' ;;
    d20-duel:--table) words='distribution summary matrix' ;;
    d20-duel:--a | d20-duel:--b | d20-duel:--max-rounds | d20-duel:--block-reduction | d20-duel:--parry-dc-bonus | d20-duel:--reaction-die | d20-duel:--defense-config | d20-duel:--vary | d20-duel:--versus | d20-duel:--find | d20-duel:--until | d20-duel:--at | d20-duel:--roster | d20-duel:--each | d20-duel:--best | d20-duel:--fair | d20-duel:--observed | d20-duel:--false-alarm | d20-duel:--column | d20-duel:--ignore | d20-duel:--only | d20-duel:--trials | d20-duel:--precision | d20-duel:--threads | d20-duel:--stat | d20-duel:--output | d20-duel:-o) ;;
    d20-duel:*) [[ $typed == -* ]] && words='--help --a --b --first --max-rounds --block-reduction --parry-dc-bonus --reaction-die --defense-config --vary --versus --worth --find --until --strategy --at --roster --each --best --fair --observed --false-alarm --column --ignore --only --trials --precision --seed --threads --exact --explain --measure --stat --format --output --table --sort --decimal-comma' || words='' ;;
    daoc:--attack-type) words='one-hand two-hand dual-wield ranged spell' ;;
    daoc:--ammo) words='rough standard footed' ;;
    daoc:--shield) words='small medium large' ;;
    daoc:--state) words='normal casting sitting crowd-controlled berserk' ;;
    daoc:--intercept) words='player brittle-guard-pet bonedancer-pet spirit-warrior' ;;
    daoc:--guard-shield) words='small medium large' ;;
    daoc:--seed) words='random' ;;
    daoc:--measure) words='outcome damage' ;;
    daoc:--format) words='text csv json markdown html svg xlsx' ;;
    daoc:--table) words='distribution summary matrix' ;;
    daoc:--attacker-level | daoc:--attackers | daoc:--penetration | daoc:--to-hit | daoc:--style-to-hit | daoc:--fumble-debuff | daoc:--spell-hit | daoc:--damage | daoc:--crit | daoc:--defender-level | daoc:--evade | daoc:--parry | daoc:--block | daoc:--armor-bonus | daoc:--style-defense | daoc:--guard-level | daoc:--guard-block | daoc:--guard-quality | daoc:--guard-condition | daoc:--base-miss | daoc:--intrinsic-bonus | daoc:--miss-per-attacker | daoc:--evade-cap | daoc:--parry-cap | daoc:--block-cap | daoc:--dual-wield-factor | daoc:--two-hand-factor | daoc:--spell-damage-reduction | daoc:--vary | daoc:--versus | daoc:--find | daoc:--until | daoc:--at | daoc:--roster | daoc:--each | daoc:--best | daoc:--fair | daoc:--observed | daoc:--false-alarm | daoc:--column | daoc:--ignore | daoc:--only | daoc:--trials | daoc:--precision | daoc:--threads | daoc:--stat | daoc:--output | daoc:-o) ;;
    daoc:*) [[ $typed == -* ]] && words='--help --attack-type --attacker-level --attacker-npc --attackers --penetration --to-hit --style-to-hit --ammo --stealth --strafing --overwhelm --fumble-debuff --fumble-immune --spell-hit --damage --crit --defender-level --defender-npc --evade --parry --block --shield --state --flanked --armor-bonus --style-defense --engage --blade-barrier --natures-shield --phase-shift --grapple --brittle-guard --bodyguard --intercept --guard-level --guard-block --guard-quality --guard-condition --guard-shield --base-miss --intrinsic-bonus --miss-per-attacker --evade-cap --parry-cap --block-cap --dual-wield-factor --two-hand-factor --spell-damage-reduction --vary --versus --worth --find --until --strategy --at --roster --each --best --fair --observed --false-alarm --column --ignore --only --trials --precision --seed --threads --exact --explain --measure --stat --format --output --table --sort --decimal-comma' || words='' ;;
    daoc-fight:--attack-type) words='one-hand two-hand dual-wield ranged spell' ;;
    daoc-fight:--ammo) words='rough standard footed' ;;
    daoc-fight:--shield) words='small medium large' ;;
    daoc-fight:--state) words='normal casting sitting crowd-controlled berserk' ;;
    daoc-fight:--intercept) words='player brittle-guard-pet bonedancer-pet spirit-warrior' ;;
    daoc-fight:--guard-shield) words='small medium large' ;;
    daoc-fight:--seed) words='random' ;;
    daoc-fight:--measure) words='time_ms swings defeated' ;;
    daoc-fight:--format) words='text csv json markdown html svg xlsx' ;;
    daoc-fight:--table) words='distribution summary matrix' ;;
    daoc-fight:--hp | daoc-fight:--interval | daoc-fight:--max-swings | daoc-fight:--endurance | daoc-fight:--attacker-level | daoc-fight:--attackers | daoc-fight:--penetration | daoc-fight:--to-hit | daoc-fight:--style-to-hit | daoc-fight:--fumble-debuff | daoc-fight:--spell-hit | daoc-fight:--damage | daoc-fight:--crit | daoc-fight:--defender-level | daoc-fight:--evade | daoc-fight:--parry | daoc-fight:--block | daoc-fight:--armor-bonus | daoc-fight:--style-defense | daoc-fight:--guard-level | daoc-fight:--guard-block | daoc-fight:--guard-quality | daoc-fight:--guard-condition | daoc-fight:--base-miss | daoc-fight:--intrinsic-bonus | daoc-fight:--miss-per-attacker | daoc-fight:--evade-cap | daoc-fight:--parry-cap | daoc-fight:--block-cap | daoc-fight:--dual-wield-factor | daoc-fight:--two-hand-factor | daoc-fight:--spell-damage-reduction | daoc-fight:--vary | daoc-fight:--versus | daoc-fight:--find | daoc-fight:--until | daoc-fight:--at | daoc-fight:--roster | daoc-fight:--each | daoc-fight:--best | daoc-fight:--fair | daoc-fight:--observed | daoc-fight:--false-alarm | daoc-fight:--column | daoc-fight:--ignore | daoc-fight:--only | daoc-fight:--trials | daoc-fight:--precision | daoc-fight:--threads | daoc-fight:--stat | daoc-fight:--output | daoc-fight:-o) ;;
    daoc-fight:*) [[ $typed == -* ]] && words='--help --hp --interval --max-swings --endurance --attack-type --attacker-level --attacker-npc --attackers --penetration --to-hit --style-to-hit --ammo --stealth --strafing --overwhelm --fumble-debuff --fumble-immune --spell-hit --damage --crit --defender-level --defender-npc --evade --parry --block --shield --state --flanked --armor-bonus --style-defense --engage --blade-barrier --natures-shield --phase-shift --grapple --brittle-guard --bodyguard --intercept --guard-level --guard-block --guard-quality --guard-condition --guard-shield --base-miss --intrinsic-bonus --miss-per-attacker --evade-cap --parry-cap --block-cap --dual-wield-factor --two-hand-factor --spell-damage-reduction --vary --versus --worth --find --until --strategy --at --roster --each --best --fair --observed --false-alarm --column --ignore --only --trials --precision --seed --threads --exact --explain --measure --stat --format --output --table --sort --decimal-comma' || words='' ;;
    run:--seed) words='random' ;;
    run:--format) words='text csv json markdown html svg xlsx' ;;
    run:--table) words='distribution summary matrix' ;;
    run:--set | run:--vary | run:--versus | run:--find | run:--until | run:--at | run:--roster | run:--each | run:--best | run:--fair | run:--observed | run:--false-alarm | run:--column | run:--ignore | run:--only | run:--trials | run:--precision | run:--threads | run:--measure | run:--stat | run:--output | run:-o) ;;
    run:*) [[ $typed == -* ]] && words='--help --set --vary --versus --worth --find --until --strategy --at --best-order --roster --each --best --fair --observed --false-alarm --column --ignore --only --trials --precision --seed --threads --exact --explain --measure --stat --format --output --table --sort --decimal-comma' || words='' ;;
    check:--seed) words='random' ;;
    check:--format) words='text csv json markdown html svg xlsx' ;;
    check:--set | check:--baseline | check:--tolerance | check:--junit | check:--roster | check:--observed | check:--false-alarm | check:--column | check:--ignore | check:--only | check:--trials | check:--threads | check:--output | check:-o) ;;
    check:*) [[ $typed == -* ]] && words='--help --set --baseline --update --tolerance --junit --roster --observed --false-alarm --column --ignore --only --trials --seed --threads --format --output --decimal-comma' || words='' ;;
    diff:--seed) words='random' ;;
    diff:--format) words='text csv json markdown html svg xlsx' ;;
    diff:--set | diff:--roster | diff:--column | diff:--ignore | diff:--tolerance | diff:--trials | diff:--threads | diff:--output | diff:-o) ;;
    diff:*) [[ $typed == -* ]] && words='--help --set --roster --column --ignore --tolerance --trials --seed --threads --format --output --decimal-comma' || words='' ;;
    cards:--format) words='text csv json markdown html svg xlsx' ;;
    cards:--cards | cards:--output | cards:-o) ;;
    cards:*) [[ $typed == -* ]] && words='--help --cards --lint --format --output' || words='' ;;
    completions:*) [[ $typed == -* ]] && words='--help' || words='bash zsh fish' ;;
    manual:*) [[ $typed == -* ]] && words='--help' || words='man markdown' ;;
  esac
  ((COMP_CWORD > 1)) || words='legion legion-defense legion-volley legion-match legion-upgrades dice d20 d20-save d20-move d20-duel daoc daoc-fight run check diff cards completions manual --help --version'
  COMPREPLY=()
  for word in $words; do
    [[ $word != "$typed"* ]] || COMPREPLY+=("$word")
  done
}
complete -o default -F _oddsmith oddsmith
