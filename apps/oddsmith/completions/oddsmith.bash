# shellcheck shell=bash
# Written by scripts/regenerate from the tables of inputs.

_oddsmith() {
  local typed=${COMP_WORDS[COMP_CWORD]} words=
  case ${COMP_WORDS[1]}:${COMP_WORDS[COMP_CWORD - 1]} in
    legion:--attack-type) words='ranged melee overrun' ;;
    legion:--attack-surge) words='none hit crit' ;;
    legion:--play) words='best simple' ;;
    legion:--defense) words='red white none' ;;
    legion:--defense-surge) words='none block' ;;
    legion:--cover) words='none light heavy' ;;
    legion:--guardian-defense) words='red white' ;;
    legion:--guardian-surge) words='none block' ;;
    legion:--seed) words='random' ;;
    legion:--measure) words='wounds blocks casualties overkill hits crits successes defense_dice guardian_wounds attacker_wounds' ;;
    legion:--format) words='text csv json markdown html svg' ;;
    legion:--table) words='distribution summary matrix' ;;
    legion:--attack | legion:--aim | legion:--observe | legion:--attack-surge-tokens | legion:--jarkai | legion:--critical | legion:--precise | legion:--pierce | legion:--impact | legion:--sharpshooter | legion:--lethal | legion:--ram | legion:--ion | legion:--rolled | legion:--goal | legion:--cost | legion:--defense-surge-tokens | legion:--dodge | legion:--shields | legion:--suppression | legion:--armor | legion:--cover-x | legion:--danger-sense | legion:--uncanny-luck | legion:--vaapad | legion:--guardian | legion:--minis | legion:--health | legion:--courage | legion:--link | legion:--vary | legion:--versus | legion:--trials | legion:--precision | legion:--threads | legion:--stat | legion:--output) ;;
    legion:*) [[ $typed == -* ]] && words='--help --attack --attack-type --attack-surge --aim --observe --attack-surge-tokens --jarkai --critical --precise --pierce --impact --sharpshooter --lethal --ram --ion --marksman --blast --high-velocity --primitive --makashi --duelist-attacker --immune-deflect --sniper-shot --rolled --play --goal --cost --defense --defense-surge --cover --defense-surge-tokens --dodge --shields --suppression --armor --cover-x --danger-sense --uncanny-luck --vaapad --suppressed --low-profile --dug-in --backup --outmaneuver --block --deflect --shien --soresu --djem-so --duelist-defender --impervious --immune-pierce --immune-melee-pierce --immune-blast --guardian --guardian-defense --guardian-surge --minis --health --courage --link --vary --versus --worth --trials --precision --seed --threads --exact --explain --measure --stat --format --output --table --decimal-comma' || words='' ;;
    legion-defense:--defense-surge) words='none block' ;;
    legion-defense:--seed) words='random' ;;
    legion-defense:--measure) words='blocks' ;;
    legion-defense:--format) words='text csv json markdown html svg' ;;
    legion-defense:--table) words='distribution summary matrix' ;;
    legion-defense:--dice | legion-defense:--defense-surge-tokens | legion-defense:--uncanny-luck | legion-defense:--vary | legion-defense:--versus | legion-defense:--trials | legion-defense:--precision | legion-defense:--threads | legion-defense:--stat | legion-defense:--output) ;;
    legion-defense:*) [[ $typed == -* ]] && words='--help --dice --defense-surge --defense-surge-tokens --uncanny-luck --soresu --vary --versus --worth --trials --precision --seed --threads --exact --explain --measure --stat --format --output --table --decimal-comma' || words='' ;;
    legion-volley:--play) words='best simple' ;;
    legion-volley:--defense) words='red white none' ;;
    legion-volley:--defense-surge) words='none block' ;;
    legion-volley:--cover) words='none light heavy' ;;
    legion-volley:--seed) words='random' ;;
    legion-volley:--measure) words='wounds casualties defeated shots' ;;
    legion-volley:--format) words='text csv json markdown html svg' ;;
    legion-volley:--table) words='distribution summary matrix' ;;
    legion-volley:--shot | legion-volley:--defense-surge-tokens | legion-volley:--dodge | legion-volley:--shields | legion-volley:--suppression | legion-volley:--armor | legion-volley:--cover-x | legion-volley:--danger-sense | legion-volley:--uncanny-luck | legion-volley:--vaapad | legion-volley:--minis | legion-volley:--health | legion-volley:--courage | legion-volley:--vary | legion-volley:--versus | legion-volley:--trials | legion-volley:--precision | legion-volley:--threads | legion-volley:--stat | legion-volley:--output) ;;
    legion-volley:*) [[ $typed == -* ]] && words='--help --shot --play --defense --defense-surge --cover --defense-surge-tokens --dodge --shields --suppression --armor --cover-x --danger-sense --uncanny-luck --vaapad --suppressed --low-profile --dug-in --backup --outmaneuver --block --deflect --shien --soresu --djem-so --duelist-defender --impervious --immune-pierce --immune-melee-pierce --immune-blast --minis --health --courage --nimble --vary --versus --worth --best-order --trials --precision --seed --threads --exact --explain --measure --stat --format --output --table --decimal-comma' || words='' ;;
    dice:--seed) words='random' ;;
    dice:--measure) words='total' ;;
    dice:--format) words='text csv json markdown html svg' ;;
    dice:--table) words='distribution summary matrix' ;;
    dice:--expression | dice:--vary | dice:--versus | dice:--trials | dice:--precision | dice:--threads | dice:--stat | dice:--output) ;;
    dice:*) [[ $typed == -* ]] && words='--help --expression --vary --versus --worth --trials --precision --seed --threads --exact --explain --measure --stat --format --output --table --decimal-comma' || words='' ;;
    d20:--attack-type) words='standard opportunity' ;;
    d20:--shield) words='none' ;;
    d20:--reaction) words='none dodge parry' ;;
    d20:--seed) words='random' ;;
    d20:--measure) words='damage outcome defeated hits crits avoided prevented counter_damage' ;;
    d20:--format) words='text csv json markdown html svg' ;;
    d20:--table) words='distribution summary matrix' ;;
    d20:--attack-bonus | d20:--damage | d20:--attacks | d20:--crit-min | d20:--attacker-ac | d20:--ac | d20:--hp | d20:--dex | d20:--counter-bonus | d20:--counter-damage | d20:--block-reduction | d20:--parry-dc-bonus | d20:--defense-config | d20:--vary | d20:--versus | d20:--trials | d20:--precision | d20:--threads | d20:--stat | d20:--output) ;;
    d20:*) [[ $typed == -* ]] && words='--help --attack-bonus --damage --attacks --crit-min --attack-type --advantage --disadvantage --cancelled-by --lucky --elven-accuracy --attacker-ac --ac --hp --dodging --disengaging --resistant --vulnerable --immune --shield --reaction --dex --heavy-armor --unarmed --counter-bonus --counter-damage --block-reduction --parry-dc-bonus --defense-config --vary --versus --worth --trials --precision --seed --threads --exact --explain --measure --stat --format --output --table --decimal-comma' || words='' ;;
    d20-save:--ability) words='str dex con int wis cha' ;;
    d20-save:--on-success) words='half none' ;;
    d20-save:--trigger) words='spell trap concentration feature environment' ;;
    d20-save:--seed) words='random' ;;
    d20-save:--measure) words='saved damage' ;;
    d20-save:--format) words='text csv json markdown html svg' ;;
    d20-save:--table) words='distribution summary matrix' ;;
    d20-save:--dc | d20-save:--damage | d20-save:--damage-taken | d20-save:--save-bonus | d20-save:--vary | d20-save:--versus | d20-save:--trials | d20-save:--precision | d20-save:--threads | d20-save:--stat | d20-save:--output) ;;
    d20-save:*) [[ $typed == -* ]] && words='--help --dc --ability --damage --on-success --trigger --damage-taken --save-bonus --evasion --advantage --disadvantage --lucky --dodging --magic-resistance --war-caster --resistant --vulnerable --immune --vary --versus --worth --trials --precision --seed --threads --exact --explain --measure --stat --format --output --table --decimal-comma' || words='' ;;
    d20-move:--seed) words='random' ;;
    d20-move:--measure) words='ending damage steps' ;;
    d20-move:--format) words='text csv json markdown html svg' ;;
    d20-move:--table) words='distribution summary matrix' ;;
    d20-move:--path | d20-move:--ac | d20-move:--hp | d20-move:--save-bonus | d20-move:--enemy | d20-move:--trap | d20-move:--vary | d20-move:--versus | d20-move:--trials | d20-move:--precision | d20-move:--threads | d20-move:--stat | d20-move:--output) ;;
    d20-move:*) [[ $typed == -* ]] && words='--help --path --ac --hp --dodging --disengaging --resistant --vulnerable --immune --save-bonus --evasion --enemy --trap --vary --versus --worth --trials --precision --seed --threads --exact --explain --measure --stat --format --output --table --decimal-comma' || words='' ;;
    d20-duel:--first) words='a b' ;;
    d20-duel:--seed) words='random' ;;
    d20-duel:--measure) words='winner rounds' ;;
    d20-duel:--format) words='text csv json markdown html svg' ;;
    d20-duel:--table) words='distribution summary matrix' ;;
    d20-duel:--a | d20-duel:--b | d20-duel:--max-rounds | d20-duel:--block-reduction | d20-duel:--parry-dc-bonus | d20-duel:--defense-config | d20-duel:--vary | d20-duel:--versus | d20-duel:--trials | d20-duel:--precision | d20-duel:--threads | d20-duel:--stat | d20-duel:--output) ;;
    d20-duel:*) [[ $typed == -* ]] && words='--help --a --b --first --max-rounds --block-reduction --parry-dc-bonus --defense-config --vary --versus --worth --trials --precision --seed --threads --exact --explain --measure --stat --format --output --table --decimal-comma' || words='' ;;
    daoc:--attack-type) words='one-hand two-hand dual-wield ranged spell' ;;
    daoc:--ammo) words='rough standard footed' ;;
    daoc:--shield) words='small medium large' ;;
    daoc:--state) words='normal casting sitting crowd-controlled berserk' ;;
    daoc:--intercept) words='player brittle-guard-pet bonedancer-pet spirit-warrior' ;;
    daoc:--guard-shield) words='small medium large' ;;
    daoc:--seed) words='random' ;;
    daoc:--measure) words='outcome damage' ;;
    daoc:--format) words='text csv json markdown html svg' ;;
    daoc:--table) words='distribution summary matrix' ;;
    daoc:--attacker-level | daoc:--attackers | daoc:--penetration | daoc:--to-hit | daoc:--style-to-hit | daoc:--fumble-debuff | daoc:--spell-hit | daoc:--damage | daoc:--crit | daoc:--defender-level | daoc:--evade | daoc:--parry | daoc:--block | daoc:--armor-bonus | daoc:--style-defense | daoc:--guard-level | daoc:--guard-block | daoc:--guard-quality | daoc:--guard-condition | daoc:--base-miss | daoc:--intrinsic-bonus | daoc:--miss-per-attacker | daoc:--evade-cap | daoc:--parry-cap | daoc:--block-cap | daoc:--dual-wield-factor | daoc:--two-hand-factor | daoc:--spell-damage-reduction | daoc:--vary | daoc:--versus | daoc:--trials | daoc:--precision | daoc:--threads | daoc:--stat | daoc:--output) ;;
    daoc:*) [[ $typed == -* ]] && words='--help --attack-type --attacker-level --attacker-npc --attackers --penetration --to-hit --style-to-hit --ammo --stealth --strafing --overwhelm --fumble-debuff --fumble-immune --spell-hit --damage --crit --defender-level --defender-npc --evade --parry --block --shield --state --flanked --armor-bonus --style-defense --engage --blade-barrier --natures-shield --phase-shift --grapple --brittle-guard --bodyguard --intercept --guard-level --guard-block --guard-quality --guard-condition --guard-shield --base-miss --intrinsic-bonus --miss-per-attacker --evade-cap --parry-cap --block-cap --dual-wield-factor --two-hand-factor --spell-damage-reduction --vary --versus --worth --trials --precision --seed --threads --exact --explain --measure --stat --format --output --table --decimal-comma' || words='' ;;
    daoc-fight:--attack-type) words='one-hand two-hand dual-wield ranged spell' ;;
    daoc-fight:--ammo) words='rough standard footed' ;;
    daoc-fight:--shield) words='small medium large' ;;
    daoc-fight:--state) words='normal casting sitting crowd-controlled berserk' ;;
    daoc-fight:--intercept) words='player brittle-guard-pet bonedancer-pet spirit-warrior' ;;
    daoc-fight:--guard-shield) words='small medium large' ;;
    daoc-fight:--seed) words='random' ;;
    daoc-fight:--measure) words='time_ms swings defeated' ;;
    daoc-fight:--format) words='text csv json markdown html svg' ;;
    daoc-fight:--table) words='distribution summary matrix' ;;
    daoc-fight:--hp | daoc-fight:--interval | daoc-fight:--max-swings | daoc-fight:--endurance | daoc-fight:--attacker-level | daoc-fight:--attackers | daoc-fight:--penetration | daoc-fight:--to-hit | daoc-fight:--style-to-hit | daoc-fight:--fumble-debuff | daoc-fight:--spell-hit | daoc-fight:--damage | daoc-fight:--crit | daoc-fight:--defender-level | daoc-fight:--evade | daoc-fight:--parry | daoc-fight:--block | daoc-fight:--armor-bonus | daoc-fight:--style-defense | daoc-fight:--guard-level | daoc-fight:--guard-block | daoc-fight:--guard-quality | daoc-fight:--guard-condition | daoc-fight:--base-miss | daoc-fight:--intrinsic-bonus | daoc-fight:--miss-per-attacker | daoc-fight:--evade-cap | daoc-fight:--parry-cap | daoc-fight:--block-cap | daoc-fight:--dual-wield-factor | daoc-fight:--two-hand-factor | daoc-fight:--spell-damage-reduction | daoc-fight:--vary | daoc-fight:--versus | daoc-fight:--trials | daoc-fight:--precision | daoc-fight:--threads | daoc-fight:--stat | daoc-fight:--output) ;;
    daoc-fight:*) [[ $typed == -* ]] && words='--help --hp --interval --max-swings --endurance --attack-type --attacker-level --attacker-npc --attackers --penetration --to-hit --style-to-hit --ammo --stealth --strafing --overwhelm --fumble-debuff --fumble-immune --spell-hit --damage --crit --defender-level --defender-npc --evade --parry --block --shield --state --flanked --armor-bonus --style-defense --engage --blade-barrier --natures-shield --phase-shift --grapple --brittle-guard --bodyguard --intercept --guard-level --guard-block --guard-quality --guard-condition --guard-shield --base-miss --intrinsic-bonus --miss-per-attacker --evade-cap --parry-cap --block-cap --dual-wield-factor --two-hand-factor --spell-damage-reduction --vary --versus --worth --trials --precision --seed --threads --exact --explain --measure --stat --format --output --table --decimal-comma' || words='' ;;
    run:--seed) words='random' ;;
    run:--format) words='text csv json markdown html svg' ;;
    run:--table) words='distribution summary matrix' ;;
    run:--set | run:--vary | run:--versus | run:--trials | run:--precision | run:--threads | run:--measure | run:--stat | run:--output) ;;
    run:*) [[ $typed == -* ]] && words='--help --set --vary --versus --worth --best-order --trials --precision --seed --threads --exact --explain --measure --stat --format --output --table --decimal-comma' || words='' ;;
    check:--seed) words='random' ;;
    check:--format) words='text csv json markdown html svg' ;;
    check:--set | check:--baseline | check:--tolerance | check:--junit | check:--trials | check:--threads | check:--output) ;;
    check:*) [[ $typed == -* ]] && words='--help --set --baseline --update --tolerance --junit --trials --seed --threads --format --output --decimal-comma' || words='' ;;
    completions:*) [[ $typed == -* ]] && words='--help' || words='bash zsh fish' ;;
    manual:*) [[ $typed == -* ]] && words='--help' || words='man markdown' ;;
  esac
  ((COMP_CWORD > 1)) || words='legion legion-defense legion-volley dice d20 d20-save d20-move d20-duel daoc daoc-fight run check completions manual --help --version'
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$typed")
}
complete -o default -F _oddsmith oddsmith
