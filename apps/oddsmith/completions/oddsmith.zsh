#compdef oddsmith
# Written by scripts/regenerate from the tables of inputs.

if ((CURRENT == 2)); then
  local -a subcommands=(
    'legion:one attack in Star Wars: Legion'
    'legion-defense:a Legion defense roll alone'
    'legion-volley:several Legion attacks on one unit'
    'legion-match:each unit of a Legion army against each of another'
    'legion-upgrades:the cards for one slot of a Legion unit, best first'
    'dice:any expression in dice notation'
    'd20:a round of d20 attacks against block, dodge and parry'
    'd20-save:a saving throw and its damage'
    'd20-move:a move past opportunity attacks and traps'
    'd20-duel:two d20 fighters take turns until one falls'
    'd20-encounter:a party against a group, until one side is down'
    'daoc:one swing on Dark Age of Camelots attack table'
    'daoc-fight:the time to kill in Dark Age of Camelot'
    'run:answer every scenario in TOML, CSV or .xlsx files'
    'check:test scenarios against expectations and a baseline'
    'diff:show the edits and changed results between two files'
    'cards:find Legion cards by some words, or show an army list'
    'completions:print the completions for a shell'
    'manual:print the man page, or the reference in Markdown'
  )
  _describe command subcommands
  return
fi
shift words
((CURRENT--))
case $words[1] in
  legion) _arguments \
    '--attack=[the attack dice: 3r2b, rrbw or 3 red, 2 black; required, unless rolled is given]:value: ' \
    '--attack-type=[the kind of attack]:value:(ranged melee overrun)' \
    '--attack-surge=[what the surge chart gives]:value:(none hit crit)' \
    '--aim=[aim tokens; each rerolls 2 dice]:value: ' \
    '--observe=[observation tokens; each rerolls 1 die]:value: ' \
    '--attack-surge-tokens=[each turns a surge into a hit]:value: ' \
    '--jarkai=[dodge tokens spent on JarKai Mastery]:value: ' \
    '--critical=[Critical X: surges become crits]:value: ' \
    '--precise=[Precise X: more dice for each aim]:value: ' \
    '--pierce=[Pierce X: cancels blocks]:value: ' \
    '--impact=[Impact X: hits become crits against Armor]:value: ' \
    '--sharpshooter=[Sharpshooter X: lowers cover]:value: ' \
    '--lethal=[Lethal X: aims become Pierce]:value: ' \
    '--ram=[Ram X: results become crits]:value: ' \
    '--ion=[Ion X: puts out shields]:value: ' \
    '--marksman[Marksman: aims improve results]' \
    '--blast[Blast: ignores cover]' \
    '--high-velocity[High Velocity: no dodge and no Deflect]' \
    '--primitive[Primitive: crits are hits against Armor]' \
    '--makashi[Makashi Mastery: 1 Pierce buys off immunity]' \
    '--duelist-attacker[Duelist: Pierce 1 for spending an aim]' \
    '--immune-deflect[Immune: Deflect]' \
    '--sniper-shot[a crit may end the attack with 1 wound]' \
    '--rolled=[the dice on the table, for advice: r:hit b:surge w:blank]:value: ' \
    '--play=[solve every choice, or just reroll misses]:value:(best simple)' \
    '--goal=[what best play is for; or P(wounds>=N)]:value: ' \
    '--cost=[points; adds wounds per 100 points]:value: ' \
    '--defense=[the defense die]:value:(red white none)' \
    '--defense-surge=[what the surge chart gives]:value:(none block)' \
    '--cover=[cover from terrain]:value:(none light heavy)' \
    '--defense-surge-tokens=[each turns a surge into a block]:value: ' \
    '--dodge=[dodge tokens; each cancels a hit]:value: ' \
    '--shields=[shield tokens; each cancels a crit or a hit]:value: ' \
    '--suppression=[suppression tokens]:value: ' \
    '--armor=[Armor X: cancels hits]:value: ' \
    '--cover-x=[Cover X: improves cover]:value: ' \
    '--danger-sense=[Danger Sense X: a die for each suppression]:value: ' \
    '--uncanny-luck=[Uncanny Luck X: rerolls defense dice]:value: ' \
    '--defense-upgrade=[so many white defense dice become red]:value: ' \
    '--vaapad=[Vaapad: its wound tokens add white dice]:value: ' \
    '--suppressed[improves cover by 1]' \
    '--low-profile[Low Profile: one cover die is a block]' \
    '--dug-in[rolls red dice for cover]' \
    '--duck-and-cover[takes a suppression token before cover]' \
    '--backup[cancels 2 hits]' \
    '--force-barrier[an ally cancels 1 crit or 2 hits, once a round]' \
    '--outmaneuver[Outmaneuver: dodges cancel crits too]' \
    '--block[Block: a dodge gives surge to block]' \
    '--deflect[Deflect: surges block, and wound the attacker]' \
    '--shien[Shien Mastery: Deflect, wounding for each surge]' \
    '--soresu[Soresu Mastery: rerolls a poor defense roll]' \
    '--djem-so[Djem So Mastery: a blank wounds the attacker]' \
    '--duelist-defender[Duelist: a dodge gives immunity to Pierce]' \
    '--impervious[Impervious: faces 1 less Pierce]' \
    '--immune-pierce[Immune: Pierce]' \
    '--immune-melee-pierce[Immune: Melee Pierce]' \
    '--immune-blast[Immune: Blast]' \
    '--guardian=[Guardian X: a nearby unit takes hits]:value: ' \
    '--guardian-defense=[the Guardians defense die]:value:(red white)' \
    '--guardian-surge=[the Guardians surge chart]:value:(none block)' \
    '--guardian-immune-pierce[the Guardian has Immune: Pierce]' \
    '--minis=[miniatures in the unit; adds casualties]:value: ' \
    '--health=[wounds that one miniature takes]:value: ' \
    '--thresholds=[the health of each of the minis that differs: 2 2]:value: ' \
    '--wounds-taken=[wounds that the unit already has; needs minis]:value: ' \
    '--wound-cap=[the most wounds from one attack; a volley uses it once]:value: ' \
    '--courage=[suppression at which it is suppressed; - for never]:value: ' \
    '--attacker=[by name: Stormtroopers + DLT-19 Stormtrooper; needs range]:value: ' \
    '--defender=[by name; tokens that you give add to its own, and any other input replaces what the cards say]:value: ' \
    '--guardian-unit=[by name: a unit near the defender, with Guardian or Force Barrier]:value: ' \
    '*--cards=[a card file, after the one in ODDSMITH_CARDS; later ones win]:value:_files' \
    '--range=[a number, melee or overrun; or best, for the best of them]:value:(melee overrun best)' \
    '--stance=[the attackers other actions]:value:(none aim move aim-and-move)' \
    '--defender-stance=[what the defender has done this round]:value:(none dodge move dodge-and-move)' \
    '--activation[count every attack of an activation: Barrage, Ataru and Overrun X]' \
    '--arc=[of the target, for Weak Point]:value:(front side rear)' \
    '--order=[whether the units have orders]:value:(unknown given none)' \
    '--hurt[the units count as wounded, for their cards text]' \
    '--flipped[double-sided cards show their other face; with =best, the better one]' \
    '--exhausted[what exhausts or is expended has been used]' \
    '--attacker-order=[order, for this side alone]:value:(unknown given none)' \
    '--attacker-hurt[hurt, for this side alone]' \
    '--attacker-flipped[flipped, for this side alone]' \
    '--attacker-exhausted[exhausted, for this side alone]' \
    '--attacker-losses=[miniatures that it has lost]:value: ' \
    '--attacker-near=[any of leader (Retinue), clone and exemplar (a borrowed token each), and mission]:value:(leader clone exemplar mission)' \
    '--attacker-borrows=[the kind of token that it borrows]:value:(aim surge)' \
    '--attacker-wounds-taken=[wounds that it has, besides its losses]:value: ' \
    '--attacker-arc=[its own arc that the target is in; best if it may turn]:value:(front side rear best)' \
    '--defender-order=[order, for this side alone]:value:(unknown given none)' \
    '--defender-hurt[hurt, for this side alone]' \
    '--defender-flipped[flipped, for this side alone]' \
    '--defender-exhausted[exhausted, for this side alone]' \
    '--defender-losses=[miniatures that it has lost]:value: ' \
    '--defender-near=[any of leader (Retinue), clone and exemplar (a borrowed token each), and mission]:value:(leader clone exemplar mission)' \
    '--defender-borrows=[the kind of token that it borrows]:value:(dodge surge)' \
    '--link=[start from a Legion Roller link; other options override it]:value: ' \
    '*--vary=[try every combination: aim=0..3, evade=0..50:10, cover=none,light]:value: ' \
    '*--versus=[compare with the same scenario after these changes: aim=2 blast; in d20, defenses sets block, dodge and parry side by side]:value: ' \
    '--worth[rank the inputs by how much one more or one less changes the result]' \
    '--find=[find the value of this input that meets --until, or that gives the result of --versus]:value: ' \
    '--until=[the target of --find: P(winner=a)=50%, mean(damage) <= versus]:value: ' \
    '--strategy[show the best play of a game with choices, as rules to follow]' \
    '--at=[rate each option in one situation: hand=6 6 3 2 1 throw=1]:value: ' \
    '*--roster=[a CSV or .xlsx sheet with a unit in each row, whose names then stand for their inputs; FILE.xlsx#SHEET names a sheet]:value:_files' \
    '*--each=[play every row of the roster in these places: attacker,target]:value: ' \
    '--best=[try these values, and show the one with the highest figure: slot=1..2, or lowest range=1..3]:value: ' \
    '--fair=[work out each units fair cost, from this column of costs and the share that --stat names]:value: ' \
    '--observed=[test a real games log, in CSV or .xlsx, against the odds]:value:_files' \
    '--false-alarm=[the chance at most that --observed fails a log that follows the odds]:value: ' \
    '*--column=[read this column of a roster or a log as that input or measure]:value: ' \
    '*--ignore=[ignore these columns of a sheet]:value: ' \
    '*--only=[take only the scenarios or the rows of these names; * and ? are wildcards]:value: ' \
    '--trials=[trials to simulate, such as 500k, 2e9 or 10_000; without it, slow trials are fewer]:value: ' \
    '--precision=[in place of --trials: simulate until every probability is within +-X]:value: ' \
    '--seed=[random seed; the same seed gives the same results; random picks one and prints it]:value:(random)' \
    '--threads=[threads to use, one for each core by default; results are the same with any number]:value: ' \
    '--exact[calculate the exact odds instead of simulating]' \
    '--explain[show one trial step by step; --seed chooses which]' \
    '*--measure=[report only these measures]:value:(wounds blocks casualties overkill hits crits successes defense_dice guardian_wounds attacker_wounds)' \
    '*--stat=[a statistic to report: mean(x), sd(x), median(x), p90(x), P(x>=3) or mean(x - y given z>0); the first one replaces the models main statistic]:value: ' \
    '*--joint=[show how these measures fall together, as in wounds,blocks]:value:(wounds blocks casualties overkill hits crits successes defense_dice guardian_wounds attacker_wounds)' \
    '--format=[the reports format; by default it follows the extension of --output, or is text]:value:(text csv json markdown html svg xlsx)' \
    '-o+[write the report to this file; after an error, the file is left as it was]:value:_files' \
    '--output=[write the report to this file; after an error, the file is left as it was]:value:_files' \
    '--table=[which table csv and markdown show]:value:(distribution summary matrix)' \
    '--sort[put the rows and columns in order of their figure]' \
    '--title=[the title of an HTML or SVG report]:value: ' \
    '--decimal-comma[CSV with semicolons and decimal commas]' \
    '--help[print help]' '*:operand: ' ;;
  legion-defense) _arguments \
    '--dice=[the defense dice, red and white: 4r1w]:value: ' \
    '--defense-surge=[what the surge chart gives]:value:(none block)' \
    '--defense-surge-tokens=[each turns a surge into a block]:value: ' \
    '--uncanny-luck=[Uncanny Luck X: rerolls defense dice]:value: ' \
    '--soresu[Soresu Mastery: rerolls a poor defense roll]' \
    '*--vary=[try every combination: aim=0..3, evade=0..50:10, cover=none,light]:value: ' \
    '*--versus=[compare with the same scenario after these changes: aim=2 blast; in d20, defenses sets block, dodge and parry side by side]:value: ' \
    '--worth[rank the inputs by how much one more or one less changes the result]' \
    '--find=[find the value of this input that meets --until, or that gives the result of --versus]:value: ' \
    '--until=[the target of --find: P(winner=a)=50%, mean(damage) <= versus]:value: ' \
    '--strategy[show the best play of a game with choices, as rules to follow]' \
    '--at=[rate each option in one situation: hand=6 6 3 2 1 throw=1]:value: ' \
    '*--roster=[a CSV or .xlsx sheet with a unit in each row, whose names then stand for their inputs; FILE.xlsx#SHEET names a sheet]:value:_files' \
    '*--each=[play every row of the roster in these places: attacker,target]:value: ' \
    '--best=[try these values, and show the one with the highest figure: slot=1..2, or lowest range=1..3]:value: ' \
    '--fair=[work out each units fair cost, from this column of costs and the share that --stat names]:value: ' \
    '--observed=[test a real games log, in CSV or .xlsx, against the odds]:value:_files' \
    '--false-alarm=[the chance at most that --observed fails a log that follows the odds]:value: ' \
    '*--column=[read this column of a roster or a log as that input or measure]:value: ' \
    '*--ignore=[ignore these columns of a sheet]:value: ' \
    '*--only=[take only the scenarios or the rows of these names; * and ? are wildcards]:value: ' \
    '--trials=[trials to simulate, such as 500k, 2e9 or 10_000; without it, slow trials are fewer]:value: ' \
    '--precision=[in place of --trials: simulate until every probability is within +-X]:value: ' \
    '--seed=[random seed; the same seed gives the same results; random picks one and prints it]:value:(random)' \
    '--threads=[threads to use, one for each core by default; results are the same with any number]:value: ' \
    '--exact[calculate the exact odds instead of simulating]' \
    '--explain[show one trial step by step; --seed chooses which]' \
    '*--measure=[report only these measures]:value:(blocks)' \
    '*--stat=[a statistic to report: mean(x), sd(x), median(x), p90(x), P(x>=3) or mean(x - y given z>0); the first one replaces the models main statistic]:value: ' \
    '*--joint=[show how these measures fall together, as in wounds,blocks]:value:(blocks)' \
    '--format=[the reports format; by default it follows the extension of --output, or is text]:value:(text csv json markdown html svg xlsx)' \
    '-o+[write the report to this file; after an error, the file is left as it was]:value:_files' \
    '--output=[write the report to this file; after an error, the file is left as it was]:value:_files' \
    '--table=[which table csv and markdown show]:value:(distribution summary matrix)' \
    '--sort[put the rows and columns in order of their figure]' \
    '--title=[the title of an HTML or SVG report]:value: ' \
    '--decimal-comma[CSV with semicolons and decimal commas]' \
    '--help[print help]' '*:operand: ' ;;
  legion-volley) _arguments \
    '*--shot=[one attack; they are made in order]:value: ' \
    '--play=[solve every choice, or just reroll misses]:value:(best simple)' \
    '--repeat[fire the shots each round, until the unit falls]' \
    '--max-rounds=[with repeat, stop after these]:value: ' \
    '--defense=[the defense die; required, unless defender is given]:value:(red white none)' \
    '--defense-surge=[what the surge chart gives]:value:(none block)' \
    '--cover=[cover from terrain]:value:(none light heavy)' \
    '--defense-surge-tokens=[each turns a surge into a block]:value: ' \
    '--dodge=[dodge tokens; each cancels a hit]:value: ' \
    '--shields=[shield tokens; each cancels a crit or a hit]:value: ' \
    '--suppression=[suppression tokens]:value: ' \
    '--armor=[Armor X: cancels hits]:value: ' \
    '--cover-x=[Cover X: improves cover]:value: ' \
    '--danger-sense=[Danger Sense X: a die for each suppression]:value: ' \
    '--uncanny-luck=[Uncanny Luck X: rerolls defense dice]:value: ' \
    '--defense-upgrade=[so many white defense dice become red]:value: ' \
    '--vaapad=[Vaapad: its wound tokens add white dice]:value: ' \
    '--suppressed[improves cover by 1]' \
    '--low-profile[Low Profile: one cover die is a block]' \
    '--dug-in[rolls red dice for cover]' \
    '--duck-and-cover[takes a suppression token before cover]' \
    '--backup[cancels 2 hits]' \
    '--force-barrier[an ally cancels 1 crit or 2 hits, once a round]' \
    '--outmaneuver[Outmaneuver: dodges cancel crits too]' \
    '--block[Block: a dodge gives surge to block]' \
    '--deflect[Deflect: surges block, and wound the attacker]' \
    '--shien[Shien Mastery: Deflect, wounding for each surge]' \
    '--soresu[Soresu Mastery: rerolls a poor defense roll]' \
    '--djem-so[Djem So Mastery: a blank wounds the attacker]' \
    '--duelist-defender[Duelist: a dodge gives immunity to Pierce]' \
    '--impervious[Impervious: faces 1 less Pierce]' \
    '--immune-pierce[Immune: Pierce]' \
    '--immune-melee-pierce[Immune: Melee Pierce]' \
    '--immune-blast[Immune: Blast]' \
    '--guardian=[Guardian X: a nearby unit takes hits]:value: ' \
    '--guardian-defense=[the Guardians defense die]:value:(red white)' \
    '--guardian-surge=[the Guardians surge chart]:value:(none block)' \
    '--guardian-immune-pierce[the Guardian has Immune: Pierce]' \
    '--minis=[miniatures in the unit; required, unless defender is given]:value: ' \
    '--health=[wounds that one miniature takes]:value: ' \
    '--thresholds=[the health of each of the minis that differs: 2 2]:value: ' \
    '--wounds-taken=[wounds that the unit already has; needs minis]:value: ' \
    '--wound-cap=[the most wounds from one attack; a volley uses it once]:value: ' \
    '--courage=[suppression at which it is suppressed; - for never]:value: ' \
    '--nimble[Nimble: gets a spent dodge token back]' \
    '--generator=[Generator X: shields return each round]:value: ' \
    '--shielded=[Shielded X: the most that Generator restores, if that is over shields]:value: ' \
    '--regenerate=[Regenerate X: rolls to heal wounds each round]:value: ' \
    '--guardian-courage=[attacks in a round that the Guardian can act in; - for any number]:value: ' \
    '--guardian-health=[the wounds that defeat the Guardian]:value: ' \
    '--defender=[by name; tokens that you give add to its own, and any other input replaces what the cards say]:value: ' \
    '--guardian-unit=[by name: a unit near the defender, with Guardian or Force Barrier]:value: ' \
    '*--cards=[a card file, after the one in ODDSMITH_CARDS; later ones win]:value:_files' \
    '--defender-stance=[what the defender has done this round]:value:(none dodge move dodge-and-move)' \
    '--order=[whether the units have orders]:value:(unknown given none)' \
    '--hurt[the units count as wounded, for their cards text]' \
    '--defender-order=[order, for this side alone]:value:(unknown given none)' \
    '--defender-hurt[hurt, for this side alone]' \
    '--defender-flipped[flipped, for this side alone]' \
    '--defender-exhausted[exhausted, for this side alone]' \
    '--defender-losses=[miniatures that it has lost]:value: ' \
    '--defender-near=[any of leader (Retinue), clone and exemplar (a borrowed token each), and mission]:value:(leader clone exemplar mission)' \
    '--defender-borrows=[the kind of token that it borrows]:value:(dodge surge)' \
    '*--vary=[try every combination: aim=0..3, evade=0..50:10, cover=none,light]:value: ' \
    '*--versus=[compare with the same scenario after these changes: aim=2 blast; in d20, defenses sets block, dodge and parry side by side]:value: ' \
    '--worth[rank the inputs by how much one more or one less changes the result]' \
    '--find=[find the value of this input that meets --until, or that gives the result of --versus]:value: ' \
    '--until=[the target of --find: P(winner=a)=50%, mean(damage) <= versus]:value: ' \
    '--strategy[show the best play of a game with choices, as rules to follow]' \
    '--at=[rate each option in one situation: hand=6 6 3 2 1 throw=1]:value: ' \
    '--best-order[rank the orders of up to 6 shots]' \
    '*--roster=[a CSV or .xlsx sheet with a unit in each row, whose names then stand for their inputs; FILE.xlsx#SHEET names a sheet]:value:_files' \
    '*--each=[play every row of the roster in these places: attacker,target]:value: ' \
    '--best=[try these values, and show the one with the highest figure: slot=1..2, or lowest range=1..3]:value: ' \
    '--fair=[work out each units fair cost, from this column of costs and the share that --stat names]:value: ' \
    '--observed=[test a real games log, in CSV or .xlsx, against the odds]:value:_files' \
    '--false-alarm=[the chance at most that --observed fails a log that follows the odds]:value: ' \
    '*--column=[read this column of a roster or a log as that input or measure]:value: ' \
    '*--ignore=[ignore these columns of a sheet]:value: ' \
    '*--only=[take only the scenarios or the rows of these names; * and ? are wildcards]:value: ' \
    '--trials=[trials to simulate, such as 500k, 2e9 or 10_000; without it, slow trials are fewer]:value: ' \
    '--precision=[in place of --trials: simulate until every probability is within +-X]:value: ' \
    '--seed=[random seed; the same seed gives the same results; random picks one and prints it]:value:(random)' \
    '--threads=[threads to use, one for each core by default; results are the same with any number]:value: ' \
    '--exact[calculate the exact odds instead of simulating]' \
    '--explain[show one trial step by step; --seed chooses which]' \
    '*--measure=[report only these measures]:value:(wounds casualties defeated shots rounds guardian_wounds)' \
    '*--stat=[a statistic to report: mean(x), sd(x), median(x), p90(x), P(x>=3) or mean(x - y given z>0); the first one replaces the models main statistic]:value: ' \
    '*--joint=[show how these measures fall together, as in wounds,blocks]:value:(wounds casualties defeated shots rounds guardian_wounds)' \
    '--format=[the reports format; by default it follows the extension of --output, or is text]:value:(text csv json markdown html svg xlsx)' \
    '-o+[write the report to this file; after an error, the file is left as it was]:value:_files' \
    '--output=[write the report to this file; after an error, the file is left as it was]:value:_files' \
    '--table=[which table csv and markdown show]:value:(distribution summary matrix)' \
    '--sort[put the rows and columns in order of their figure]' \
    '--title=[the title of an HTML or SVG report]:value: ' \
    '--decimal-comma[CSV with semicolons and decimal commas]' \
    '--help[print help]' '*:operand: ' ;;
  legion-match) _arguments \
    '--mine=[the attackers: Tabletop Simulator JSON, or Legion HQs link or text]:value:_files' \
    '*--my-unit=[how one unit of mine stands: Stormtroopers {losses=2 aim=1}]:value: ' \
    '--theirs=[the defenders: Tabletop Simulator JSON, or Legion HQs link or text]:value:_files' \
    '*--their-unit=[how one unit of theirs stands: Stormtroopers {losses=2 aim=1}]:value: ' \
    '--show=[the figure in the matrix]:value:(wounds wounds-per-100-points points-destroyed attacks-to-defeat)' \
    '--attacker=[by name: Stormtroopers + DLT-19 Stormtrooper; needs range]:value: ' \
    '--defender=[by name; tokens that you give add to its own, and any other input replaces what the cards say]:value: ' \
    '--guardian-unit=[by name: a unit near the defender, with Guardian or Force Barrier]:value: ' \
    '*--cards=[a card file, after the one in ODDSMITH_CARDS; later ones win]:value:_files' \
    '--range=[a number, melee or overrun; or best, for the best of them]:value:(melee overrun best)' \
    '--stance=[the attackers other actions]:value:(none aim move aim-and-move)' \
    '--defender-stance=[what the defender has done this round]:value:(none dodge move dodge-and-move)' \
    '--activation[count every attack of an activation: Barrage, Ataru and Overrun X]' \
    '--arc=[of the target, for Weak Point]:value:(front side rear)' \
    '--order=[whether the units have orders]:value:(unknown given none)' \
    '--hurt[the units count as wounded, for their cards text]' \
    '--flipped[double-sided cards show their other face; with =best, the better one]' \
    '--exhausted[what exhausts or is expended has been used]' \
    '--attacker-order=[order, for this side alone]:value:(unknown given none)' \
    '--attacker-hurt[hurt, for this side alone]' \
    '--attacker-flipped[flipped, for this side alone]' \
    '--attacker-exhausted[exhausted, for this side alone]' \
    '--attacker-losses=[miniatures that it has lost]:value: ' \
    '--attacker-near=[any of leader (Retinue), clone and exemplar (a borrowed token each), and mission]:value:(leader clone exemplar mission)' \
    '--attacker-borrows=[the kind of token that it borrows]:value:(aim surge)' \
    '--attacker-wounds-taken=[wounds that it has, besides its losses]:value: ' \
    '--attacker-arc=[its own arc that the target is in; best if it may turn]:value:(front side rear best)' \
    '--defender-order=[order, for this side alone]:value:(unknown given none)' \
    '--defender-hurt[hurt, for this side alone]' \
    '--defender-flipped[flipped, for this side alone]' \
    '--defender-exhausted[exhausted, for this side alone]' \
    '--defender-losses=[miniatures that it has lost]:value: ' \
    '--defender-near=[any of leader (Retinue), clone and exemplar (a borrowed token each), and mission]:value:(leader clone exemplar mission)' \
    '--defender-borrows=[the kind of token that it borrows]:value:(dodge surge)' \
    '--attack-type=[the kind of attack]:value:(ranged melee overrun)' \
    '--attack-surge=[what the surge chart gives]:value:(none hit crit)' \
    '--aim=[aim tokens; each rerolls 2 dice]:value: ' \
    '--observe=[observation tokens; each rerolls 1 die]:value: ' \
    '--attack-surge-tokens=[each turns a surge into a hit]:value: ' \
    '--jarkai=[dodge tokens spent on JarKai Mastery]:value: ' \
    '--critical=[Critical X: surges become crits]:value: ' \
    '--precise=[Precise X: more dice for each aim]:value: ' \
    '--pierce=[Pierce X: cancels blocks]:value: ' \
    '--impact=[Impact X: hits become crits against Armor]:value: ' \
    '--sharpshooter=[Sharpshooter X: lowers cover]:value: ' \
    '--lethal=[Lethal X: aims become Pierce]:value: ' \
    '--ram=[Ram X: results become crits]:value: ' \
    '--ion=[Ion X: puts out shields]:value: ' \
    '--marksman[Marksman: aims improve results]' \
    '--blast[Blast: ignores cover]' \
    '--high-velocity[High Velocity: no dodge and no Deflect]' \
    '--primitive[Primitive: crits are hits against Armor]' \
    '--makashi[Makashi Mastery: 1 Pierce buys off immunity]' \
    '--duelist-attacker[Duelist: Pierce 1 for spending an aim]' \
    '--immune-deflect[Immune: Deflect]' \
    '--sniper-shot[a crit may end the attack with 1 wound]' \
    '--play=[solve every choice, or just reroll misses]:value:(best simple)' \
    '--defense=[the defense die]:value:(red white none)' \
    '--defense-surge=[what the surge chart gives]:value:(none block)' \
    '--cover=[cover from terrain]:value:(none light heavy)' \
    '--defense-surge-tokens=[each turns a surge into a block]:value: ' \
    '--dodge=[dodge tokens; each cancels a hit]:value: ' \
    '--shields=[shield tokens; each cancels a crit or a hit]:value: ' \
    '--suppression=[suppression tokens]:value: ' \
    '--armor=[Armor X: cancels hits]:value: ' \
    '--cover-x=[Cover X: improves cover]:value: ' \
    '--danger-sense=[Danger Sense X: a die for each suppression]:value: ' \
    '--uncanny-luck=[Uncanny Luck X: rerolls defense dice]:value: ' \
    '--defense-upgrade=[so many white defense dice become red]:value: ' \
    '--vaapad=[Vaapad: its wound tokens add white dice]:value: ' \
    '--suppressed[improves cover by 1]' \
    '--low-profile[Low Profile: one cover die is a block]' \
    '--dug-in[rolls red dice for cover]' \
    '--duck-and-cover[takes a suppression token before cover]' \
    '--backup[cancels 2 hits]' \
    '--force-barrier[an ally cancels 1 crit or 2 hits, once a round]' \
    '--outmaneuver[Outmaneuver: dodges cancel crits too]' \
    '--block[Block: a dodge gives surge to block]' \
    '--deflect[Deflect: surges block, and wound the attacker]' \
    '--shien[Shien Mastery: Deflect, wounding for each surge]' \
    '--soresu[Soresu Mastery: rerolls a poor defense roll]' \
    '--djem-so[Djem So Mastery: a blank wounds the attacker]' \
    '--duelist-defender[Duelist: a dodge gives immunity to Pierce]' \
    '--impervious[Impervious: faces 1 less Pierce]' \
    '--immune-pierce[Immune: Pierce]' \
    '--immune-melee-pierce[Immune: Melee Pierce]' \
    '--immune-blast[Immune: Blast]' \
    '--guardian=[Guardian X: a nearby unit takes hits]:value: ' \
    '--guardian-defense=[the Guardians defense die]:value:(red white)' \
    '--guardian-surge=[the Guardians surge chart]:value:(none block)' \
    '--guardian-immune-pierce[the Guardian has Immune: Pierce]' \
    '--minis=[miniatures in the unit; adds casualties]:value: ' \
    '--health=[wounds that one miniature takes]:value: ' \
    '--thresholds=[the health of each of the minis that differs: 2 2]:value: ' \
    '--wounds-taken=[wounds that the unit already has; needs minis]:value: ' \
    '--wound-cap=[the most wounds from one attack; a volley uses it once]:value: ' \
    '--courage=[suppression at which it is suppressed; - for never]:value: ' \
    '*--vary=[try every combination: aim=0..3, evade=0..50:10, cover=none,light]:value: ' \
    '*--versus=[compare with the same scenario after these changes: aim=2 blast; in d20, defenses sets block, dodge and parry side by side]:value: ' \
    '--worth[rank the inputs by how much one more or one less changes the result]' \
    '--find=[find the value of this input that meets --until, or that gives the result of --versus]:value: ' \
    '--until=[the target of --find: P(winner=a)=50%, mean(damage) <= versus]:value: ' \
    '--strategy[show the best play of a game with choices, as rules to follow]' \
    '--at=[rate each option in one situation: hand=6 6 3 2 1 throw=1]:value: ' \
    '*--roster=[a CSV or .xlsx sheet with a unit in each row, whose names then stand for their inputs; FILE.xlsx#SHEET names a sheet]:value:_files' \
    '*--each=[play every row of the roster in these places: attacker,target]:value: ' \
    '--best=[try these values, and show the one with the highest figure: slot=1..2, or lowest range=1..3]:value: ' \
    '--fair=[work out each units fair cost, from this column of costs and the share that --stat names]:value: ' \
    '--observed=[test a real games log, in CSV or .xlsx, against the odds]:value:_files' \
    '--false-alarm=[the chance at most that --observed fails a log that follows the odds]:value: ' \
    '*--column=[read this column of a roster or a log as that input or measure]:value: ' \
    '*--ignore=[ignore these columns of a sheet]:value: ' \
    '*--only=[take only the scenarios or the rows of these names; * and ? are wildcards]:value: ' \
    '--trials=[trials to simulate, such as 500k, 2e9 or 10_000; without it, slow trials are fewer]:value: ' \
    '--precision=[in place of --trials: simulate until every probability is within +-X]:value: ' \
    '--seed=[random seed; the same seed gives the same results; random picks one and prints it]:value:(random)' \
    '--threads=[threads to use, one for each core by default; results are the same with any number]:value: ' \
    '--exact[calculate the exact odds instead of simulating]' \
    '--explain[show one trial step by step; --seed chooses which]' \
    '*--measure=[report only these measures]:value:(wounds blocks casualties overkill hits crits successes defense_dice guardian_wounds attacker_wounds shots rounds)' \
    '*--stat=[a statistic to report: mean(x), sd(x), median(x), p90(x), P(x>=3) or mean(x - y given z>0); the first one replaces the models main statistic]:value: ' \
    '*--joint=[show how these measures fall together, as in wounds,blocks]:value:(wounds blocks casualties overkill hits crits successes defense_dice guardian_wounds attacker_wounds shots rounds)' \
    '--format=[the reports format; by default it follows the extension of --output, or is text]:value:(text csv json markdown html svg xlsx)' \
    '-o+[write the report to this file; after an error, the file is left as it was]:value:_files' \
    '--output=[write the report to this file; after an error, the file is left as it was]:value:_files' \
    '--table=[which table csv and markdown show]:value:(distribution summary matrix)' \
    '--sort[put the rows and columns in order of their figure]' \
    '--title=[the title of an HTML or SVG report]:value: ' \
    '--decimal-comma[CSV with semicolons and decimal commas]' \
    '--help[print help]' '*:operand:_files' ;;
  legion-upgrades) _arguments \
    '--slot=[to be filled]:value: ' \
    '--for=[whose slot it is; a defenders cards are ranked by the attacks that it then lasts]:value:(attacker defender)' \
    '--theirs=[the other side, in place of one unit: Tabletop Simulator JSON, or Legion HQs link or text]:value:_files' \
    '*--their-unit=[how one unit of theirs stands: Stormtroopers {losses=2 aim=1}]:value: ' \
    '--attacker=[by name: Stormtroopers + DLT-19 Stormtrooper; needs range]:value: ' \
    '--defender=[by name; tokens that you give add to its own, and any other input replaces what the cards say]:value: ' \
    '--guardian-unit=[by name: a unit near the defender, with Guardian or Force Barrier]:value: ' \
    '*--cards=[a card file, after the one in ODDSMITH_CARDS; later ones win]:value:_files' \
    '--range=[a number, melee or overrun; or best, for the best of them]:value:(melee overrun best)' \
    '--stance=[the attackers other actions]:value:(none aim move aim-and-move)' \
    '--defender-stance=[what the defender has done this round]:value:(none dodge move dodge-and-move)' \
    '--activation[count every attack of an activation: Barrage, Ataru and Overrun X]' \
    '--arc=[of the target, for Weak Point]:value:(front side rear)' \
    '--order=[whether the units have orders]:value:(unknown given none)' \
    '--hurt[the units count as wounded, for their cards text]' \
    '--flipped[double-sided cards show their other face; with =best, the better one]' \
    '--exhausted[what exhausts or is expended has been used]' \
    '--attacker-order=[order, for this side alone]:value:(unknown given none)' \
    '--attacker-hurt[hurt, for this side alone]' \
    '--attacker-flipped[flipped, for this side alone]' \
    '--attacker-exhausted[exhausted, for this side alone]' \
    '--attacker-losses=[miniatures that it has lost]:value: ' \
    '--attacker-near=[any of leader (Retinue), clone and exemplar (a borrowed token each), and mission]:value:(leader clone exemplar mission)' \
    '--attacker-borrows=[the kind of token that it borrows]:value:(aim surge)' \
    '--attacker-wounds-taken=[wounds that it has, besides its losses]:value: ' \
    '--attacker-arc=[its own arc that the target is in; best if it may turn]:value:(front side rear best)' \
    '--defender-order=[order, for this side alone]:value:(unknown given none)' \
    '--defender-hurt[hurt, for this side alone]' \
    '--defender-flipped[flipped, for this side alone]' \
    '--defender-exhausted[exhausted, for this side alone]' \
    '--defender-losses=[miniatures that it has lost]:value: ' \
    '--defender-near=[any of leader (Retinue), clone and exemplar (a borrowed token each), and mission]:value:(leader clone exemplar mission)' \
    '--defender-borrows=[the kind of token that it borrows]:value:(dodge surge)' \
    '--attack-type=[the kind of attack]:value:(ranged melee overrun)' \
    '--attack-surge=[what the surge chart gives]:value:(none hit crit)' \
    '--aim=[aim tokens; each rerolls 2 dice]:value: ' \
    '--observe=[observation tokens; each rerolls 1 die]:value: ' \
    '--attack-surge-tokens=[each turns a surge into a hit]:value: ' \
    '--jarkai=[dodge tokens spent on JarKai Mastery]:value: ' \
    '--critical=[Critical X: surges become crits]:value: ' \
    '--precise=[Precise X: more dice for each aim]:value: ' \
    '--pierce=[Pierce X: cancels blocks]:value: ' \
    '--impact=[Impact X: hits become crits against Armor]:value: ' \
    '--sharpshooter=[Sharpshooter X: lowers cover]:value: ' \
    '--lethal=[Lethal X: aims become Pierce]:value: ' \
    '--ram=[Ram X: results become crits]:value: ' \
    '--ion=[Ion X: puts out shields]:value: ' \
    '--marksman[Marksman: aims improve results]' \
    '--blast[Blast: ignores cover]' \
    '--high-velocity[High Velocity: no dodge and no Deflect]' \
    '--primitive[Primitive: crits are hits against Armor]' \
    '--makashi[Makashi Mastery: 1 Pierce buys off immunity]' \
    '--duelist-attacker[Duelist: Pierce 1 for spending an aim]' \
    '--immune-deflect[Immune: Deflect]' \
    '--sniper-shot[a crit may end the attack with 1 wound]' \
    '--play=[solve every choice, or just reroll misses]:value:(best simple)' \
    '--defense=[the defense die]:value:(red white none)' \
    '--defense-surge=[what the surge chart gives]:value:(none block)' \
    '--cover=[cover from terrain]:value:(none light heavy)' \
    '--defense-surge-tokens=[each turns a surge into a block]:value: ' \
    '--dodge=[dodge tokens; each cancels a hit]:value: ' \
    '--shields=[shield tokens; each cancels a crit or a hit]:value: ' \
    '--suppression=[suppression tokens]:value: ' \
    '--armor=[Armor X: cancels hits]:value: ' \
    '--cover-x=[Cover X: improves cover]:value: ' \
    '--danger-sense=[Danger Sense X: a die for each suppression]:value: ' \
    '--uncanny-luck=[Uncanny Luck X: rerolls defense dice]:value: ' \
    '--defense-upgrade=[so many white defense dice become red]:value: ' \
    '--vaapad=[Vaapad: its wound tokens add white dice]:value: ' \
    '--suppressed[improves cover by 1]' \
    '--low-profile[Low Profile: one cover die is a block]' \
    '--dug-in[rolls red dice for cover]' \
    '--duck-and-cover[takes a suppression token before cover]' \
    '--backup[cancels 2 hits]' \
    '--force-barrier[an ally cancels 1 crit or 2 hits, once a round]' \
    '--outmaneuver[Outmaneuver: dodges cancel crits too]' \
    '--block[Block: a dodge gives surge to block]' \
    '--deflect[Deflect: surges block, and wound the attacker]' \
    '--shien[Shien Mastery: Deflect, wounding for each surge]' \
    '--soresu[Soresu Mastery: rerolls a poor defense roll]' \
    '--djem-so[Djem So Mastery: a blank wounds the attacker]' \
    '--duelist-defender[Duelist: a dodge gives immunity to Pierce]' \
    '--impervious[Impervious: faces 1 less Pierce]' \
    '--immune-pierce[Immune: Pierce]' \
    '--immune-melee-pierce[Immune: Melee Pierce]' \
    '--immune-blast[Immune: Blast]' \
    '--guardian=[Guardian X: a nearby unit takes hits]:value: ' \
    '--guardian-defense=[the Guardians defense die]:value:(red white)' \
    '--guardian-surge=[the Guardians surge chart]:value:(none block)' \
    '--guardian-immune-pierce[the Guardian has Immune: Pierce]' \
    '--minis=[miniatures in the unit; adds casualties]:value: ' \
    '--health=[wounds that one miniature takes]:value: ' \
    '--thresholds=[the health of each of the minis that differs: 2 2]:value: ' \
    '--wounds-taken=[wounds that the unit already has; needs minis]:value: ' \
    '--wound-cap=[the most wounds from one attack; a volley uses it once]:value: ' \
    '--courage=[suppression at which it is suppressed; - for never]:value: ' \
    '*--vary=[try every combination: aim=0..3, evade=0..50:10, cover=none,light]:value: ' \
    '*--versus=[compare with the same scenario after these changes: aim=2 blast; in d20, defenses sets block, dodge and parry side by side]:value: ' \
    '--worth[rank the inputs by how much one more or one less changes the result]' \
    '--find=[find the value of this input that meets --until, or that gives the result of --versus]:value: ' \
    '--until=[the target of --find: P(winner=a)=50%, mean(damage) <= versus]:value: ' \
    '--strategy[show the best play of a game with choices, as rules to follow]' \
    '--at=[rate each option in one situation: hand=6 6 3 2 1 throw=1]:value: ' \
    '*--roster=[a CSV or .xlsx sheet with a unit in each row, whose names then stand for their inputs; FILE.xlsx#SHEET names a sheet]:value:_files' \
    '*--each=[play every row of the roster in these places: attacker,target]:value: ' \
    '--best=[try these values, and show the one with the highest figure: slot=1..2, or lowest range=1..3]:value: ' \
    '--fair=[work out each units fair cost, from this column of costs and the share that --stat names]:value: ' \
    '--observed=[test a real games log, in CSV or .xlsx, against the odds]:value:_files' \
    '--false-alarm=[the chance at most that --observed fails a log that follows the odds]:value: ' \
    '*--column=[read this column of a roster or a log as that input or measure]:value: ' \
    '*--ignore=[ignore these columns of a sheet]:value: ' \
    '*--only=[take only the scenarios or the rows of these names; * and ? are wildcards]:value: ' \
    '--trials=[trials to simulate, such as 500k, 2e9 or 10_000; without it, slow trials are fewer]:value: ' \
    '--precision=[in place of --trials: simulate until every probability is within +-X]:value: ' \
    '--seed=[random seed; the same seed gives the same results; random picks one and prints it]:value:(random)' \
    '--threads=[threads to use, one for each core by default; results are the same with any number]:value: ' \
    '--exact[calculate the exact odds instead of simulating]' \
    '--explain[show one trial step by step; --seed chooses which]' \
    '*--measure=[report only these measures]:value:(wounds blocks casualties overkill hits crits successes defense_dice guardian_wounds attacker_wounds shots rounds)' \
    '*--stat=[a statistic to report: mean(x), sd(x), median(x), p90(x), P(x>=3) or mean(x - y given z>0); the first one replaces the models main statistic]:value: ' \
    '*--joint=[show how these measures fall together, as in wounds,blocks]:value:(wounds blocks casualties overkill hits crits successes defense_dice guardian_wounds attacker_wounds shots rounds)' \
    '--format=[the reports format; by default it follows the extension of --output, or is text]:value:(text csv json markdown html svg xlsx)' \
    '-o+[write the report to this file; after an error, the file is left as it was]:value:_files' \
    '--output=[write the report to this file; after an error, the file is left as it was]:value:_files' \
    '--table=[which table csv and markdown show]:value:(distribution summary matrix)' \
    '--sort[put the rows and columns in order of their figure]' \
    '--title=[the title of an HTML or SVG report]:value: ' \
    '--decimal-comma[CSV with semicolons and decimal commas]' \
    '--help[print help]' '*:operand: ' ;;
  dice) _arguments \
    '--expression=[such as 4d6kh3 or 2d6ro<=2+1d8!]:value: ' \
    '*--vary=[try every combination: aim=0..3, evade=0..50:10, cover=none,light]:value: ' \
    '*--versus=[compare with the same scenario after these changes: aim=2 blast; in d20, defenses sets block, dodge and parry side by side]:value: ' \
    '--worth[rank the inputs by how much one more or one less changes the result]' \
    '--find=[find the value of this input that meets --until, or that gives the result of --versus]:value: ' \
    '--until=[the target of --find: P(winner=a)=50%, mean(damage) <= versus]:value: ' \
    '--strategy[show the best play of a game with choices, as rules to follow]' \
    '--at=[rate each option in one situation: hand=6 6 3 2 1 throw=1]:value: ' \
    '*--roster=[a CSV or .xlsx sheet with a unit in each row, whose names then stand for their inputs; FILE.xlsx#SHEET names a sheet]:value:_files' \
    '*--each=[play every row of the roster in these places: attacker,target]:value: ' \
    '--best=[try these values, and show the one with the highest figure: slot=1..2, or lowest range=1..3]:value: ' \
    '--fair=[work out each units fair cost, from this column of costs and the share that --stat names]:value: ' \
    '--observed=[test a real games log, in CSV or .xlsx, against the odds]:value:_files' \
    '--false-alarm=[the chance at most that --observed fails a log that follows the odds]:value: ' \
    '*--column=[read this column of a roster or a log as that input or measure]:value: ' \
    '*--ignore=[ignore these columns of a sheet]:value: ' \
    '*--only=[take only the scenarios or the rows of these names; * and ? are wildcards]:value: ' \
    '--trials=[trials to simulate, such as 500k, 2e9 or 10_000; without it, slow trials are fewer]:value: ' \
    '--precision=[in place of --trials: simulate until every probability is within +-X]:value: ' \
    '--seed=[random seed; the same seed gives the same results; random picks one and prints it]:value:(random)' \
    '--threads=[threads to use, one for each core by default; results are the same with any number]:value: ' \
    '--exact[calculate the exact odds instead of simulating]' \
    '--explain[show one trial step by step; --seed chooses which]' \
    '*--measure=[report only these measures]:value:(total)' \
    '*--stat=[a statistic to report: mean(x), sd(x), median(x), p90(x), P(x>=3) or mean(x - y given z>0); the first one replaces the models main statistic]:value: ' \
    '*--joint=[show how these measures fall together, as in wounds,blocks]:value:(total)' \
    '--format=[the reports format; by default it follows the extension of --output, or is text]:value:(text csv json markdown html svg xlsx)' \
    '-o+[write the report to this file; after an error, the file is left as it was]:value:_files' \
    '--output=[write the report to this file; after an error, the file is left as it was]:value:_files' \
    '--table=[which table csv and markdown show]:value:(distribution summary matrix)' \
    '--sort[put the rows and columns in order of their figure]' \
    '--title=[the title of an HTML or SVG report]:value: ' \
    '--decimal-comma[CSV with semicolons and decimal commas]' \
    '--help[print help]' '*:operand: ' ;;
  d20) _arguments \
    '--attack-bonus=[added to the d20: 5, or 5+1d4bless]:value: ' \
    '--damage=[damage of a hit: 1d8+3, 1d8+3 slashing + 2d6 fire, or a stat blocks attack line; required, here or in each strike]:value: ' \
    '--attacks=[attacks in a round]:value: ' \
    '--crit-min=[the least natural roll that makes a hit a crit]:value: ' \
    '--crit-damage=[added to a crit, and not doubled]:value: ' \
    '--once-damage=[added to the first attack of the turn that lands, as Sneak Attack is]:value: ' \
    '--miss-damage=[dealt on a miss, and not blocked]:value: ' \
    '--attack-type=[the kind of attack]:value:(standard opportunity)' \
    '--beyond-5-feet[the attacker is more than 5 feet away, which counts against prone and the like]' \
    '--advantage[sources of advantage]' \
    '--disadvantage[sources of disadvantage]' \
    '--cancelled-by[sources that cancel the attack]' \
    '--lucky[rerolls one natural 1]' \
    '--elven-accuracy[advantage is the best of three]' \
    '--attacker-ac=[its own armor class, against a counter-attack]:value: ' \
    '*--attacker-condition=[a condition that the attacker has: a name such as blessed, or one of your own]:value: ' \
    '*--strike=[one kind of attack, if there are several; it takes what it leaves out from the scenario]:value: ' \
    '--ac=[armor class]:value: ' \
    '--hp=[hit points]:value: ' \
    '--dodging[disadvantage to attacks on it; advantage to its DEX saves]' \
    '--disengaging[cancellation to opportunity attacks on it]' \
    '*--condition=[a condition that it has: a name such as blessed, or one of your own]:value: ' \
    '--resistant[takes half damage of these types; alone, of all]' \
    '--vulnerable[takes double damage of these types; alone, of all]' \
    '--immune[takes no damage of these types; alone, of any]' \
    '--shield=[its bonus; 0 still blocks]:value:(none)' \
    '--reaction=[what the one reaction a round goes on; best decides for each hit]:value:(none dodge parry best)' \
    '--dex=[the modifier on dodge and parry rolls]:value: ' \
    '--heavy-armor[cannot dodge]' \
    '--unarmed[has no melee weapon, so cannot parry]' \
    '--counter-bonus=[attack bonus of the counter-attack]:value: ' \
    '--counter-damage=[damage of the counter-attack; needs attacker-ac]:value: ' \
    '--block-reduction=[damage that a block removes]:value: ' \
    '--parry-dc-bonus=[how much more than the attack a parry needs]:value: ' \
    '--reaction-die=[the sides of the die of a dodge or parry; Rune & Rusts code rolls 10]:value: ' \
    '--defense-config=[Rune & Rusts defense-actions.json]:value:_files' \
    '*--vary=[try every combination: aim=0..3, evade=0..50:10, cover=none,light]:value: ' \
    '*--versus=[compare with the same scenario after these changes: aim=2 blast; in d20, defenses sets block, dodge and parry side by side]:value: ' \
    '--worth[rank the inputs by how much one more or one less changes the result]' \
    '--find=[find the value of this input that meets --until, or that gives the result of --versus]:value: ' \
    '--until=[the target of --find: P(winner=a)=50%, mean(damage) <= versus]:value: ' \
    '--strategy[show the best play of a game with choices, as rules to follow]' \
    '--at=[rate each option in one situation: hand=6 6 3 2 1 throw=1]:value: ' \
    '*--roster=[a CSV or .xlsx sheet with a unit in each row, whose names then stand for their inputs; FILE.xlsx#SHEET names a sheet]:value:_files' \
    '*--each=[play every row of the roster in these places: attacker,target]:value: ' \
    '--best=[try these values, and show the one with the highest figure: slot=1..2, or lowest range=1..3]:value: ' \
    '--fair=[work out each units fair cost, from this column of costs and the share that --stat names]:value: ' \
    '--observed=[test a real games log, in CSV or .xlsx, against the odds]:value:_files' \
    '--false-alarm=[the chance at most that --observed fails a log that follows the odds]:value: ' \
    '*--column=[read this column of a roster or a log as that input or measure]:value: ' \
    '*--ignore=[ignore these columns of a sheet]:value: ' \
    '*--only=[take only the scenarios or the rows of these names; * and ? are wildcards]:value: ' \
    '--trials=[trials to simulate, such as 500k, 2e9 or 10_000; without it, slow trials are fewer]:value: ' \
    '--precision=[in place of --trials: simulate until every probability is within +-X]:value: ' \
    '--seed=[random seed; the same seed gives the same results; random picks one and prints it]:value:(random)' \
    '--threads=[threads to use, one for each core by default; results are the same with any number]:value: ' \
    '--exact[calculate the exact odds instead of simulating]' \
    '--explain[show one trial step by step; --seed chooses which]' \
    '*--measure=[report only these measures]:value:(damage outcome defeated hits crits avoided prevented counter_damage)' \
    '*--stat=[a statistic to report: mean(x), sd(x), median(x), p90(x), P(x>=3) or mean(x - y given z>0); the first one replaces the models main statistic]:value: ' \
    '*--joint=[show how these measures fall together, as in wounds,blocks]:value:(damage outcome defeated hits crits avoided prevented counter_damage)' \
    '--format=[the reports format; by default it follows the extension of --output, or is text]:value:(text csv json markdown html svg xlsx)' \
    '-o+[write the report to this file; after an error, the file is left as it was]:value:_files' \
    '--output=[write the report to this file; after an error, the file is left as it was]:value:_files' \
    '--table=[which table csv and markdown show]:value:(distribution summary matrix)' \
    '--sort[put the rows and columns in order of their figure]' \
    '--title=[the title of an HTML or SVG report]:value: ' \
    '--decimal-comma[CSV with semicolons and decimal commas]' \
    '--help[print help]' '*:operand: ' ;;
  d20-save) _arguments \
    '--dc=[the total that saves]:value: ' \
    '--ability=[dex by default, or con for concentration]:value:(str dex con int wis cha)' \
    '--damage=[damage on a failed save, or a stat blocks whole line]:value: ' \
    '--on-success=[damage on a successful one]:value:(half none)' \
    '--trigger=[what forces the save]:value:(spell trap concentration feature environment)' \
    '--damage-taken=[sets the DC of a concentration save without dc]:value: ' \
    '--save-bonus=[added to the d20 of a save]:value: ' \
    '--evasion[a DEX save for half takes none, or half if it fails]' \
    '--advantage[sources of advantage]' \
    '--disadvantage[sources of disadvantage]' \
    '--lucky[rerolls one natural 1]' \
    '--dodging[disadvantage to attacks on it; advantage to its DEX saves]' \
    '--magic-resistance[advantage to its spell saves]' \
    '--war-caster[advantage to its concentration saves]' \
    '*--condition=[a condition that it has: a name such as blessed, or one of your own]:value: ' \
    '--resistant[takes half damage of these types; alone, of all]' \
    '--vulnerable[takes double damage of these types; alone, of all]' \
    '--immune[takes no damage of these types; alone, of any]' \
    '*--vary=[try every combination: aim=0..3, evade=0..50:10, cover=none,light]:value: ' \
    '*--versus=[compare with the same scenario after these changes: aim=2 blast; in d20, defenses sets block, dodge and parry side by side]:value: ' \
    '--worth[rank the inputs by how much one more or one less changes the result]' \
    '--find=[find the value of this input that meets --until, or that gives the result of --versus]:value: ' \
    '--until=[the target of --find: P(winner=a)=50%, mean(damage) <= versus]:value: ' \
    '--strategy[show the best play of a game with choices, as rules to follow]' \
    '--at=[rate each option in one situation: hand=6 6 3 2 1 throw=1]:value: ' \
    '*--roster=[a CSV or .xlsx sheet with a unit in each row, whose names then stand for their inputs; FILE.xlsx#SHEET names a sheet]:value:_files' \
    '*--each=[play every row of the roster in these places: attacker,target]:value: ' \
    '--best=[try these values, and show the one with the highest figure: slot=1..2, or lowest range=1..3]:value: ' \
    '--fair=[work out each units fair cost, from this column of costs and the share that --stat names]:value: ' \
    '--observed=[test a real games log, in CSV or .xlsx, against the odds]:value:_files' \
    '--false-alarm=[the chance at most that --observed fails a log that follows the odds]:value: ' \
    '*--column=[read this column of a roster or a log as that input or measure]:value: ' \
    '*--ignore=[ignore these columns of a sheet]:value: ' \
    '*--only=[take only the scenarios or the rows of these names; * and ? are wildcards]:value: ' \
    '--trials=[trials to simulate, such as 500k, 2e9 or 10_000; without it, slow trials are fewer]:value: ' \
    '--precision=[in place of --trials: simulate until every probability is within +-X]:value: ' \
    '--seed=[random seed; the same seed gives the same results; random picks one and prints it]:value:(random)' \
    '--threads=[threads to use, one for each core by default; results are the same with any number]:value: ' \
    '--exact[calculate the exact odds instead of simulating]' \
    '--explain[show one trial step by step; --seed chooses which]' \
    '*--measure=[report only these measures]:value:(saved damage)' \
    '*--stat=[a statistic to report: mean(x), sd(x), median(x), p90(x), P(x>=3) or mean(x - y given z>0); the first one replaces the models main statistic]:value: ' \
    '*--joint=[show how these measures fall together, as in wounds,blocks]:value:(saved damage)' \
    '--format=[the reports format; by default it follows the extension of --output, or is text]:value:(text csv json markdown html svg xlsx)' \
    '-o+[write the report to this file; after an error, the file is left as it was]:value:_files' \
    '--output=[write the report to this file; after an error, the file is left as it was]:value:_files' \
    '--table=[which table csv and markdown show]:value:(distribution summary matrix)' \
    '--sort[put the rows and columns in order of their figure]' \
    '--title=[the title of an HTML or SVG report]:value: ' \
    '--decimal-comma[CSV with semicolons and decimal commas]' \
    '--help[print help]' '*:operand: ' ;;
  d20-move) _arguments \
    '--path=[squares x,y, the start first, each next to the last]:value: ' \
    '--ac=[armor class]:value: ' \
    '--hp=[hit points]:value: ' \
    '--dodging[disadvantage to attacks on it; advantage to its DEX saves]' \
    '--disengaging[cancellation to opportunity attacks on it]' \
    '*--condition=[a condition that it has: a name such as blessed, or one of your own]:value: ' \
    '--resistant[takes half damage of these types; alone, of all]' \
    '--vulnerable[takes double damage of these types; alone, of all]' \
    '--immune[takes no damage of these types; alone, of any]' \
    '--save-bonus=[added to the d20 of a save]:value: ' \
    '--evasion[a DEX save for half takes none, or half if it fails]' \
    '*--enemy=[makes an opportunity attack when its reach is left]:value: ' \
    '*--trap=[fires when its square is entered]:value: ' \
    '*--vary=[try every combination: aim=0..3, evade=0..50:10, cover=none,light]:value: ' \
    '*--versus=[compare with the same scenario after these changes: aim=2 blast; in d20, defenses sets block, dodge and parry side by side]:value: ' \
    '--worth[rank the inputs by how much one more or one less changes the result]' \
    '--find=[find the value of this input that meets --until, or that gives the result of --versus]:value: ' \
    '--until=[the target of --find: P(winner=a)=50%, mean(damage) <= versus]:value: ' \
    '--strategy[show the best play of a game with choices, as rules to follow]' \
    '--at=[rate each option in one situation: hand=6 6 3 2 1 throw=1]:value: ' \
    '*--roster=[a CSV or .xlsx sheet with a unit in each row, whose names then stand for their inputs; FILE.xlsx#SHEET names a sheet]:value:_files' \
    '*--each=[play every row of the roster in these places: attacker,target]:value: ' \
    '--best=[try these values, and show the one with the highest figure: slot=1..2, or lowest range=1..3]:value: ' \
    '--fair=[work out each units fair cost, from this column of costs and the share that --stat names]:value: ' \
    '--observed=[test a real games log, in CSV or .xlsx, against the odds]:value:_files' \
    '--false-alarm=[the chance at most that --observed fails a log that follows the odds]:value: ' \
    '*--column=[read this column of a roster or a log as that input or measure]:value: ' \
    '*--ignore=[ignore these columns of a sheet]:value: ' \
    '*--only=[take only the scenarios or the rows of these names; * and ? are wildcards]:value: ' \
    '--trials=[trials to simulate, such as 500k, 2e9 or 10_000; without it, slow trials are fewer]:value: ' \
    '--precision=[in place of --trials: simulate until every probability is within +-X]:value: ' \
    '--seed=[random seed; the same seed gives the same results; random picks one and prints it]:value:(random)' \
    '--threads=[threads to use, one for each core by default; results are the same with any number]:value: ' \
    '--exact[calculate the exact odds instead of simulating]' \
    '--explain[show one trial step by step; --seed chooses which]' \
    '*--measure=[report only these measures]:value:(ending damage steps)' \
    '*--stat=[a statistic to report: mean(x), sd(x), median(x), p90(x), P(x>=3) or mean(x - y given z>0); the first one replaces the models main statistic]:value: ' \
    '*--joint=[show how these measures fall together, as in wounds,blocks]:value:(ending damage steps)' \
    '--format=[the reports format; by default it follows the extension of --output, or is text]:value:(text csv json markdown html svg xlsx)' \
    '-o+[write the report to this file; after an error, the file is left as it was]:value:_files' \
    '--output=[write the report to this file; after an error, the file is left as it was]:value:_files' \
    '--table=[which table csv and markdown show]:value:(distribution summary matrix)' \
    '--sort[put the rows and columns in order of their figure]' \
    '--title=[the title of an HTML or SVG report]:value: ' \
    '--decimal-comma[CSV with semicolons and decimal commas]' \
    '--help[print help]' '*:operand: ' ;;
  d20-duel) _arguments \
    '--a=[one fighter]:value: ' \
    '--b=[the other]:value: ' \
    '--first=[who has the first turn; initiative is d20 + dex]:value:(a b initiative)' \
    '--max-rounds=[stop after these, with no winner; by default it is fought to the end]:value: ' \
    '--block-reduction=[damage that a block removes]:value: ' \
    '--parry-dc-bonus=[how much more than the attack a parry needs]:value: ' \
    '--reaction-die=[the sides of the die of a dodge or parry; Rune & Rusts code rolls 10]:value: ' \
    '--defense-config=[Rune & Rusts defense-actions.json]:value:_files' \
    '*--vary=[try every combination: aim=0..3, evade=0..50:10, cover=none,light]:value: ' \
    '*--versus=[compare with the same scenario after these changes: aim=2 blast; in d20, defenses sets block, dodge and parry side by side]:value: ' \
    '--worth[rank the inputs by how much one more or one less changes the result]' \
    '--find=[find the value of this input that meets --until, or that gives the result of --versus]:value: ' \
    '--until=[the target of --find: P(winner=a)=50%, mean(damage) <= versus]:value: ' \
    '--strategy[show the best play of a game with choices, as rules to follow]' \
    '--at=[rate each option in one situation: hand=6 6 3 2 1 throw=1]:value: ' \
    '*--roster=[a CSV or .xlsx sheet with a unit in each row, whose names then stand for their inputs; FILE.xlsx#SHEET names a sheet]:value:_files' \
    '*--each=[play every row of the roster in these places: attacker,target]:value: ' \
    '--best=[try these values, and show the one with the highest figure: slot=1..2, or lowest range=1..3]:value: ' \
    '--fair=[work out each units fair cost, from this column of costs and the share that --stat names]:value: ' \
    '--observed=[test a real games log, in CSV or .xlsx, against the odds]:value:_files' \
    '--false-alarm=[the chance at most that --observed fails a log that follows the odds]:value: ' \
    '*--column=[read this column of a roster or a log as that input or measure]:value: ' \
    '*--ignore=[ignore these columns of a sheet]:value: ' \
    '*--only=[take only the scenarios or the rows of these names; * and ? are wildcards]:value: ' \
    '--trials=[trials to simulate, such as 500k, 2e9 or 10_000; without it, slow trials are fewer]:value: ' \
    '--precision=[in place of --trials: simulate until every probability is within +-X]:value: ' \
    '--seed=[random seed; the same seed gives the same results; random picks one and prints it]:value:(random)' \
    '--threads=[threads to use, one for each core by default; results are the same with any number]:value: ' \
    '--exact[calculate the exact odds instead of simulating]' \
    '--explain[show one trial step by step; --seed chooses which]' \
    '*--measure=[report only these measures]:value:(winner rounds hp_left)' \
    '*--stat=[a statistic to report: mean(x), sd(x), median(x), p90(x), P(x>=3) or mean(x - y given z>0); the first one replaces the models main statistic]:value: ' \
    '*--joint=[show how these measures fall together, as in wounds,blocks]:value:(winner rounds hp_left)' \
    '--format=[the reports format; by default it follows the extension of --output, or is text]:value:(text csv json markdown html svg xlsx)' \
    '-o+[write the report to this file; after an error, the file is left as it was]:value:_files' \
    '--output=[write the report to this file; after an error, the file is left as it was]:value:_files' \
    '--table=[which table csv and markdown show]:value:(distribution summary matrix)' \
    '--sort[put the rows and columns in order of their figure]' \
    '--title=[the title of an HTML or SVG report]:value: ' \
    '--decimal-comma[CSV with semicolons and decimal commas]' \
    '--help[print help]' '*:operand: ' ;;
  d20-encounter) _arguments \
    '*--a=[a creature of the party, or a .txt or .md file with its stat block]:value: ' \
    '*--b=[one of the other side]:value: ' \
    '--first=[who has the first turn; initiative is d20 + dex]:value:(a b initiative)' \
    '--max-rounds=[stop after these, with no winner; by default it is fought to the end]:value: ' \
    '--block-reduction=[damage that a block removes]:value: ' \
    '--parry-dc-bonus=[how much more than the attack a parry needs]:value: ' \
    '--reaction-die=[the sides of the die of a dodge or parry; Rune & Rusts code rolls 10]:value: ' \
    '--defense-config=[Rune & Rusts defense-actions.json]:value:_files' \
    '*--vary=[try every combination: aim=0..3, evade=0..50:10, cover=none,light]:value: ' \
    '*--versus=[compare with the same scenario after these changes: aim=2 blast; in d20, defenses sets block, dodge and parry side by side]:value: ' \
    '--worth[rank the inputs by how much one more or one less changes the result]' \
    '--find=[find the value of this input that meets --until, or that gives the result of --versus]:value: ' \
    '--until=[the target of --find: P(winner=a)=50%, mean(damage) <= versus]:value: ' \
    '--strategy[show the best play of a game with choices, as rules to follow]' \
    '--at=[rate each option in one situation: hand=6 6 3 2 1 throw=1]:value: ' \
    '*--roster=[a CSV or .xlsx sheet with a unit in each row, whose names then stand for their inputs; FILE.xlsx#SHEET names a sheet]:value:_files' \
    '*--each=[play every row of the roster in these places: attacker,target]:value: ' \
    '--best=[try these values, and show the one with the highest figure: slot=1..2, or lowest range=1..3]:value: ' \
    '--fair=[work out each units fair cost, from this column of costs and the share that --stat names]:value: ' \
    '--observed=[test a real games log, in CSV or .xlsx, against the odds]:value:_files' \
    '--false-alarm=[the chance at most that --observed fails a log that follows the odds]:value: ' \
    '*--column=[read this column of a roster or a log as that input or measure]:value: ' \
    '*--ignore=[ignore these columns of a sheet]:value: ' \
    '*--only=[take only the scenarios or the rows of these names; * and ? are wildcards]:value: ' \
    '--trials=[trials to simulate, such as 500k, 2e9 or 10_000; without it, slow trials are fewer]:value: ' \
    '--precision=[in place of --trials: simulate until every probability is within +-X]:value: ' \
    '--seed=[random seed; the same seed gives the same results; random picks one and prints it]:value:(random)' \
    '--threads=[threads to use, one for each core by default; results are the same with any number]:value: ' \
    '--exact[calculate the exact odds instead of simulating]' \
    '--explain[show one trial step by step; --seed chooses which]' \
    '*--measure=[report only these measures]:value:(winner rounds a_down b_down a_hp_left b_hp_left a1_fell a1_dealt a2_fell a2_dealt a3_fell a3_dealt a4_fell a4_dealt a5_fell a5_dealt a6_fell a6_dealt a7_fell a7_dealt a8_fell a8_dealt a9_fell a9_dealt a10_fell a10_dealt a11_fell a11_dealt a12_fell a12_dealt a13_fell a13_dealt a14_fell a14_dealt a15_fell a15_dealt a16_fell a16_dealt a17_fell a17_dealt a18_fell a18_dealt a19_fell a19_dealt a20_fell a20_dealt b1_fell b1_dealt b2_fell b2_dealt b3_fell b3_dealt b4_fell b4_dealt b5_fell b5_dealt b6_fell b6_dealt b7_fell b7_dealt b8_fell b8_dealt b9_fell b9_dealt b10_fell b10_dealt b11_fell b11_dealt b12_fell b12_dealt b13_fell b13_dealt b14_fell b14_dealt b15_fell b15_dealt b16_fell b16_dealt b17_fell b17_dealt b18_fell b18_dealt b19_fell b19_dealt b20_fell b20_dealt)' \
    '*--stat=[a statistic to report: mean(x), sd(x), median(x), p90(x), P(x>=3) or mean(x - y given z>0); the first one replaces the models main statistic]:value: ' \
    '*--joint=[show how these measures fall together, as in wounds,blocks]:value:(winner rounds a_down b_down a_hp_left b_hp_left a1_fell a1_dealt a2_fell a2_dealt a3_fell a3_dealt a4_fell a4_dealt a5_fell a5_dealt a6_fell a6_dealt a7_fell a7_dealt a8_fell a8_dealt a9_fell a9_dealt a10_fell a10_dealt a11_fell a11_dealt a12_fell a12_dealt a13_fell a13_dealt a14_fell a14_dealt a15_fell a15_dealt a16_fell a16_dealt a17_fell a17_dealt a18_fell a18_dealt a19_fell a19_dealt a20_fell a20_dealt b1_fell b1_dealt b2_fell b2_dealt b3_fell b3_dealt b4_fell b4_dealt b5_fell b5_dealt b6_fell b6_dealt b7_fell b7_dealt b8_fell b8_dealt b9_fell b9_dealt b10_fell b10_dealt b11_fell b11_dealt b12_fell b12_dealt b13_fell b13_dealt b14_fell b14_dealt b15_fell b15_dealt b16_fell b16_dealt b17_fell b17_dealt b18_fell b18_dealt b19_fell b19_dealt b20_fell b20_dealt)' \
    '--format=[the reports format; by default it follows the extension of --output, or is text]:value:(text csv json markdown html svg xlsx)' \
    '-o+[write the report to this file; after an error, the file is left as it was]:value:_files' \
    '--output=[write the report to this file; after an error, the file is left as it was]:value:_files' \
    '--table=[which table csv and markdown show]:value:(distribution summary matrix)' \
    '--sort[put the rows and columns in order of their figure]' \
    '--title=[the title of an HTML or SVG report]:value: ' \
    '--decimal-comma[CSV with semicolons and decimal commas]' \
    '--help[print help]' '*:operand: ' ;;
  daoc) _arguments \
    '--attack-type=[the first three are melee]:value:(one-hand two-hand dual-wield ranged spell)' \
    '--attacker-level=[the attackers level]:value: ' \
    '--attacker-npc[the attacker is not a player]' \
    '--attackers=[attackers on this defender, this one included]:value: ' \
    '--penetration=[defense penetration]:value: ' \
    '--to-hit=[lowers the miss chance]:value: ' \
    '--style-to-hit=[the styles to-hit bonus]:value: ' \
    '--ammo=[scales a ranged miss chance]:value:(rough standard footed)' \
    '--stealth[skips the defenses]' \
    '--strafing[misses 30% more in PvP]' \
    '--overwhelm[takes 15 points off evade, parry and block]' \
    '--fumble-debuff=[the least fumble chance]:value: ' \
    '--fumble-immune[never fumbles]' \
    '--spell-hit=[a spells chance to hit]:value: ' \
    '--damage=[damage of a hit: 200, or 180..260]:value: ' \
    '--crit=[the chance that a hit is a crit]:value: ' \
    '--defender-level=[the defenders level]:value: ' \
    '--defender-npc[the defender is not a player]' \
    '--evade=[base evade chance]:value: ' \
    '--parry=[base parry chance]:value: ' \
    '--block=[base block chance; implies a shield]:value: ' \
    '--shield=[covers 1, 2 or 3 attackers in full]:value:(small medium large)' \
    '--state=[may switch defenses off]:value:(normal casting sitting crowd-controlled berserk)' \
    '--flanked[attacked from outside its front arc]' \
    '--armor-bonus=[the armors bonus less the weapons]:value: ' \
    '--style-defense=[its last styles defense bonus]:value: ' \
    '--engage[blocks its target 95% of the time]' \
    '--blade-barrier[parries 90% of the time]' \
    '--natures-shield[blocks all ranged attacks and spells]' \
    '--phase-shift[nothing touches it]' \
    '--grapple[it is grappled]' \
    '--brittle-guard[a brittle guard takes one swing]' \
    '--bodyguard[stops all melee attacks]' \
    '--intercept=[an allys chance to take the swing]:value:(player brittle-guard-pet bonedancer-pet spirit-warrior)' \
    '--guard-level=[an allys level of Guard]:value: ' \
    '--guard-block=[the guards base block chance]:value: ' \
    '--guard-quality=[its shields quality]:value: ' \
    '--guard-condition=[its shields condition]:value: ' \
    '--guard-shield=[caps the guard at 80, 90 or 99 in PvP]:value:(small medium large)' \
    '--base-miss=[the miss chance before bonuses]:value: ' \
    '--intrinsic-bonus=[taken off every miss chance]:value: ' \
    '--miss-per-attacker=[taken off for each further attacker]:value: ' \
    '--evade-cap=[in PvP]:value: ' \
    '--parry-cap=[in PvP]:value: ' \
    '--block-cap=[in PvP]:value: ' \
    '--dual-wield-factor=[what dual wield leaves of each defense]:value: ' \
    '--two-hand-factor=[what a two-hander leaves of parry]:value: ' \
    '--spell-damage-reduction=[for each point of spell-hit under 55]:value: ' \
    '*--vary=[try every combination: aim=0..3, evade=0..50:10, cover=none,light]:value: ' \
    '*--versus=[compare with the same scenario after these changes: aim=2 blast; in d20, defenses sets block, dodge and parry side by side]:value: ' \
    '--worth[rank the inputs by how much one more or one less changes the result]' \
    '--find=[find the value of this input that meets --until, or that gives the result of --versus]:value: ' \
    '--until=[the target of --find: P(winner=a)=50%, mean(damage) <= versus]:value: ' \
    '--strategy[show the best play of a game with choices, as rules to follow]' \
    '--at=[rate each option in one situation: hand=6 6 3 2 1 throw=1]:value: ' \
    '*--roster=[a CSV or .xlsx sheet with a unit in each row, whose names then stand for their inputs; FILE.xlsx#SHEET names a sheet]:value:_files' \
    '*--each=[play every row of the roster in these places: attacker,target]:value: ' \
    '--best=[try these values, and show the one with the highest figure: slot=1..2, or lowest range=1..3]:value: ' \
    '--fair=[work out each units fair cost, from this column of costs and the share that --stat names]:value: ' \
    '--observed=[test a real games log, in CSV or .xlsx, against the odds]:value:_files' \
    '--false-alarm=[the chance at most that --observed fails a log that follows the odds]:value: ' \
    '*--column=[read this column of a roster or a log as that input or measure]:value: ' \
    '*--ignore=[ignore these columns of a sheet]:value: ' \
    '*--only=[take only the scenarios or the rows of these names; * and ? are wildcards]:value: ' \
    '--trials=[trials to simulate, such as 500k, 2e9 or 10_000; without it, slow trials are fewer]:value: ' \
    '--precision=[in place of --trials: simulate until every probability is within +-X]:value: ' \
    '--seed=[random seed; the same seed gives the same results; random picks one and prints it]:value:(random)' \
    '--threads=[threads to use, one for each core by default; results are the same with any number]:value: ' \
    '--exact[calculate the exact odds instead of simulating]' \
    '--explain[show one trial step by step; --seed chooses which]' \
    '*--measure=[report only these measures]:value:(outcome damage)' \
    '*--stat=[a statistic to report: mean(x), sd(x), median(x), p90(x), P(x>=3) or mean(x - y given z>0); the first one replaces the models main statistic]:value: ' \
    '*--joint=[show how these measures fall together, as in wounds,blocks]:value:(outcome damage)' \
    '--format=[the reports format; by default it follows the extension of --output, or is text]:value:(text csv json markdown html svg xlsx)' \
    '-o+[write the report to this file; after an error, the file is left as it was]:value:_files' \
    '--output=[write the report to this file; after an error, the file is left as it was]:value:_files' \
    '--table=[which table csv and markdown show]:value:(distribution summary matrix)' \
    '--sort[put the rows and columns in order of their figure]' \
    '--title=[the title of an HTML or SVG report]:value: ' \
    '--decimal-comma[CSV with semicolons and decimal commas]' \
    '--help[print help]' '*:operand: ' ;;
  daoc-fight) _arguments \
    '--hp=[the defenders hit points]:value: ' \
    '--interval=[seconds between swings, to the millisecond]:value: ' \
    '--max-swings=[stop after these; by default it is fought to the end]:value: ' \
    '--endurance=[each block with Engage costs 5]:value: ' \
    '--attack-type=[the first three are melee]:value:(one-hand two-hand dual-wield ranged spell)' \
    '--attacker-level=[the attackers level]:value: ' \
    '--attacker-npc[the attacker is not a player]' \
    '--attackers=[attackers on this defender, this one included]:value: ' \
    '--penetration=[defense penetration]:value: ' \
    '--to-hit=[lowers the miss chance]:value: ' \
    '--style-to-hit=[the styles to-hit bonus]:value: ' \
    '--ammo=[scales a ranged miss chance]:value:(rough standard footed)' \
    '--stealth[skips the defenses]' \
    '--strafing[misses 30% more in PvP]' \
    '--overwhelm[takes 15 points off evade, parry and block]' \
    '--fumble-debuff=[the least fumble chance]:value: ' \
    '--fumble-immune[never fumbles]' \
    '--spell-hit=[a spells chance to hit]:value: ' \
    '--damage=[damage of a hit: 200, or 180..260]:value: ' \
    '--crit=[the chance that a hit is a crit]:value: ' \
    '--defender-level=[the defenders level]:value: ' \
    '--defender-npc[the defender is not a player]' \
    '--evade=[base evade chance]:value: ' \
    '--parry=[base parry chance]:value: ' \
    '--block=[base block chance; implies a shield]:value: ' \
    '--shield=[covers 1, 2 or 3 attackers in full]:value:(small medium large)' \
    '--state=[may switch defenses off]:value:(normal casting sitting crowd-controlled berserk)' \
    '--flanked[attacked from outside its front arc]' \
    '--armor-bonus=[the armors bonus less the weapons]:value: ' \
    '--style-defense=[its last styles defense bonus]:value: ' \
    '--engage[blocks its target 95% of the time]' \
    '--blade-barrier[parries 90% of the time]' \
    '--natures-shield[blocks all ranged attacks and spells]' \
    '--phase-shift[nothing touches it]' \
    '--grapple[it is grappled]' \
    '--brittle-guard[a brittle guard takes one swing]' \
    '--bodyguard[stops all melee attacks]' \
    '--intercept=[an allys chance to take the swing]:value:(player brittle-guard-pet bonedancer-pet spirit-warrior)' \
    '--guard-level=[an allys level of Guard]:value: ' \
    '--guard-block=[the guards base block chance]:value: ' \
    '--guard-quality=[its shields quality]:value: ' \
    '--guard-condition=[its shields condition]:value: ' \
    '--guard-shield=[caps the guard at 80, 90 or 99 in PvP]:value:(small medium large)' \
    '--base-miss=[the miss chance before bonuses]:value: ' \
    '--intrinsic-bonus=[taken off every miss chance]:value: ' \
    '--miss-per-attacker=[taken off for each further attacker]:value: ' \
    '--evade-cap=[in PvP]:value: ' \
    '--parry-cap=[in PvP]:value: ' \
    '--block-cap=[in PvP]:value: ' \
    '--dual-wield-factor=[what dual wield leaves of each defense]:value: ' \
    '--two-hand-factor=[what a two-hander leaves of parry]:value: ' \
    '--spell-damage-reduction=[for each point of spell-hit under 55]:value: ' \
    '*--vary=[try every combination: aim=0..3, evade=0..50:10, cover=none,light]:value: ' \
    '*--versus=[compare with the same scenario after these changes: aim=2 blast; in d20, defenses sets block, dodge and parry side by side]:value: ' \
    '--worth[rank the inputs by how much one more or one less changes the result]' \
    '--find=[find the value of this input that meets --until, or that gives the result of --versus]:value: ' \
    '--until=[the target of --find: P(winner=a)=50%, mean(damage) <= versus]:value: ' \
    '--strategy[show the best play of a game with choices, as rules to follow]' \
    '--at=[rate each option in one situation: hand=6 6 3 2 1 throw=1]:value: ' \
    '*--roster=[a CSV or .xlsx sheet with a unit in each row, whose names then stand for their inputs; FILE.xlsx#SHEET names a sheet]:value:_files' \
    '*--each=[play every row of the roster in these places: attacker,target]:value: ' \
    '--best=[try these values, and show the one with the highest figure: slot=1..2, or lowest range=1..3]:value: ' \
    '--fair=[work out each units fair cost, from this column of costs and the share that --stat names]:value: ' \
    '--observed=[test a real games log, in CSV or .xlsx, against the odds]:value:_files' \
    '--false-alarm=[the chance at most that --observed fails a log that follows the odds]:value: ' \
    '*--column=[read this column of a roster or a log as that input or measure]:value: ' \
    '*--ignore=[ignore these columns of a sheet]:value: ' \
    '*--only=[take only the scenarios or the rows of these names; * and ? are wildcards]:value: ' \
    '--trials=[trials to simulate, such as 500k, 2e9 or 10_000; without it, slow trials are fewer]:value: ' \
    '--precision=[in place of --trials: simulate until every probability is within +-X]:value: ' \
    '--seed=[random seed; the same seed gives the same results; random picks one and prints it]:value:(random)' \
    '--threads=[threads to use, one for each core by default; results are the same with any number]:value: ' \
    '--exact[calculate the exact odds instead of simulating]' \
    '--explain[show one trial step by step; --seed chooses which]' \
    '*--measure=[report only these measures]:value:(time_ms swings defeated)' \
    '*--stat=[a statistic to report: mean(x), sd(x), median(x), p90(x), P(x>=3) or mean(x - y given z>0); the first one replaces the models main statistic]:value: ' \
    '*--joint=[show how these measures fall together, as in wounds,blocks]:value:(time_ms swings defeated)' \
    '--format=[the reports format; by default it follows the extension of --output, or is text]:value:(text csv json markdown html svg xlsx)' \
    '-o+[write the report to this file; after an error, the file is left as it was]:value:_files' \
    '--output=[write the report to this file; after an error, the file is left as it was]:value:_files' \
    '--table=[which table csv and markdown show]:value:(distribution summary matrix)' \
    '--sort[put the rows and columns in order of their figure]' \
    '--title=[the title of an HTML or SVG report]:value: ' \
    '--decimal-comma[CSV with semicolons and decimal commas]' \
    '--help[print help]' '*:operand: ' ;;
  run) _arguments \
    '*--set=[override the model, or an input in every scenario that has it]:value: ' \
    '*--vary=[try every combination: aim=0..3, evade=0..50:10, cover=none,light]:value: ' \
    '*--versus=[compare with the same scenario after these changes: aim=2 blast; in d20, defenses sets block, dodge and parry side by side]:value: ' \
    '--worth[rank the inputs by how much one more or one less changes the result]' \
    '--find=[find the value of this input that meets --until, or that gives the result of --versus]:value: ' \
    '--until=[the target of --find: P(winner=a)=50%, mean(damage) <= versus]:value: ' \
    '--strategy[show the best play of a game with choices, as rules to follow]' \
    '--at=[rate each option in one situation: hand=6 6 3 2 1 throw=1]:value: ' \
    '--best-order[rank the orders of up to 6 shots]' \
    '*--roster=[a CSV or .xlsx sheet with a unit in each row, whose names then stand for their inputs; FILE.xlsx#SHEET names a sheet]:value:_files' \
    '*--each=[play every row of the roster in these places: attacker,target]:value: ' \
    '--best=[try these values, and show the one with the highest figure: slot=1..2, or lowest range=1..3]:value: ' \
    '--fair=[work out each units fair cost, from this column of costs and the share that --stat names]:value: ' \
    '--observed=[test a real games log, in CSV or .xlsx, against the odds]:value:_files' \
    '--false-alarm=[the chance at most that --observed fails a log that follows the odds]:value: ' \
    '*--column=[read this column of a roster or a log as that input or measure]:value: ' \
    '*--ignore=[ignore these columns of a sheet]:value: ' \
    '*--only=[take only the scenarios or the rows of these names; * and ? are wildcards]:value: ' \
    '--trials=[trials to simulate, such as 500k, 2e9 or 10_000; without it, slow trials are fewer]:value: ' \
    '--precision=[in place of --trials: simulate until every probability is within +-X]:value: ' \
    '--seed=[random seed; the same seed gives the same results; random picks one and prints it]:value:(random)' \
    '--threads=[threads to use, one for each core by default; results are the same with any number]:value: ' \
    '--exact[calculate the exact odds instead of simulating]' \
    '--explain[show one trial step by step; --seed chooses which]' \
    '*--measure=[report only these measures]:value: ' \
    '*--stat=[a statistic to report: mean(x), sd(x), median(x), p90(x), P(x>=3) or mean(x - y given z>0); the first one replaces the models main statistic]:value: ' \
    '*--joint=[show how these measures fall together, as in wounds,blocks]:value: ' \
    '--format=[the reports format; by default it follows the extension of --output, or is text]:value:(text csv json markdown html svg xlsx)' \
    '-o+[write the report to this file; after an error, the file is left as it was]:value:_files' \
    '--output=[write the report to this file; after an error, the file is left as it was]:value:_files' \
    '--table=[which table csv and markdown show]:value:(distribution summary matrix)' \
    '--sort[put the rows and columns in order of their figure]' \
    '--title=[the title of an HTML or SVG report]:value: ' \
    '--decimal-comma[CSV with semicolons and decimal commas]' \
    '--help[print help]' '*:operand:_files' ;;
  check) _arguments \
    '*--set=[override the model, or an input in every scenario that has it]:value: ' \
    '--baseline=[also compare every distribution with those saved in this file]:value:_files' \
    '--update[save the current distributions in the baseline file]' \
    '--tolerance=[how far a probability may move from the baseline]:value: ' \
    '--junit=[also write the results to this file as JUnit XML]:value:_files' \
    '*--roster=[a CSV or .xlsx sheet with a unit in each row, whose names then stand for their inputs; FILE.xlsx#SHEET names a sheet]:value:_files' \
    '--observed=[test a real games log, in CSV or .xlsx, against the odds]:value:_files' \
    '--false-alarm=[the chance at most that --observed fails a log that follows the odds]:value: ' \
    '*--column=[read this column of a roster or a log as that input or measure]:value: ' \
    '*--ignore=[ignore these columns of a sheet]:value: ' \
    '*--only=[take only the scenarios or the rows of these names; * and ? are wildcards]:value: ' \
    '--trials=[trials to simulate, such as 500k, 2e9 or 10_000; without it, slow trials are fewer]:value: ' \
    '--seed=[random seed; the same seed gives the same results; random picks one and prints it]:value:(random)' \
    '--threads=[threads to use, one for each core by default; results are the same with any number]:value: ' \
    '--format=[the reports format; by default it follows the extension of --output, or is text]:value:(text csv json markdown html svg xlsx)' \
    '-o+[write the report to this file; after an error, the file is left as it was]:value:_files' \
    '--output=[write the report to this file; after an error, the file is left as it was]:value:_files' \
    '--decimal-comma[CSV with semicolons and decimal commas]' \
    '--help[print help]' '*:operand:_files' ;;
  diff) _arguments \
    '*--set=[override the model, or an input in every scenario that has it]:value: ' \
    '*--roster=[a CSV or .xlsx sheet with a unit in each row, whose names then stand for their inputs; FILE.xlsx#SHEET names a sheet]:value:_files' \
    '*--column=[read this column of a roster or a log as that input or measure]:value: ' \
    '*--ignore=[ignore these columns of a sheet]:value: ' \
    '--tolerance=[how far a probability may move from the baseline]:value: ' \
    '--trials=[trials to simulate, such as 500k, 2e9 or 10_000; without it, slow trials are fewer]:value: ' \
    '--seed=[random seed; the same seed gives the same results; random picks one and prints it]:value:(random)' \
    '--threads=[threads to use, one for each core by default; results are the same with any number]:value: ' \
    '--format=[the reports format; by default it follows the extension of --output, or is text]:value:(text csv json markdown html svg xlsx)' \
    '-o+[write the report to this file; after an error, the file is left as it was]:value:_files' \
    '--output=[write the report to this file; after an error, the file is left as it was]:value:_files' \
    '--decimal-comma[CSV with semicolons and decimal commas]' \
    '--help[print help]' '*:operand:_files' ;;
  cards) _arguments \
    '*--cards=[a card file, after the one in ODDSMITH_CARDS; later ones win]:value:_files' \
    '--lint[name what is wrong with the card files, or with the files given]' \
    '--format=[the reports format; by default it follows the extension of --output, or is text]:value:(text csv json markdown html svg xlsx)' \
    '-o+[write the report to this file; after an error, the file is left as it was]:value:_files' \
    '--output=[write the report to this file; after an error, the file is left as it was]:value:_files' \
    '--help[print help]' '*:operand:_files' ;;
  completions) _arguments \
    '--help[print help]' '*:operand:(bash zsh fish)' ;;
  manual) _arguments \
    '--help[print help]' '*:operand:(man markdown)' ;;
esac
