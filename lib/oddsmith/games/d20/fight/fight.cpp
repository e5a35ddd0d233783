#include "oddsmith/games/d20/fight/fight.hpp"

#include "oddsmith/games/d20/inputs.hpp"

namespace oddsmith::d20 {
namespace {

constexpr std::int64_t nobody = 2;  ///< As the winner, after the two sides.

std::vector<Fighter> fightersOf(const std::vector<Creature>& creatures, const Strings& names) {
  std::vector<Fighter> fighters;
  for (const Creature& creature : creatures) {
    for (int i = 0; i < creature.count; ++i)
      fighters.push_back({&creature, names.at(fighters.size())});
  }
  return fighters;
}

/// The hit points that a side has to lose, with all its healing.
std::int64_t mostToLose(const std::vector<Fighter>& fighters, Side side) {
  constexpr std::int64_t plenty = 1'000'000'000;
  std::int64_t total = 0;
  std::int64_t largest = 0;
  std::int64_t heals = 0;
  for (const Fighter& each : fighters) {
    if (each.is->side != side) continue;
    total += each.is->hp;
    largest = std::max<std::int64_t>(largest, each.is->hp);
    heals += each.heals.range().high;
  }
  return std::min(total + heals * largest, plenty);
}

}  // namespace

Fight::Fight(Recorder& trial, const std::vector<Creature>& creatures, const Strings& names,
             Actions::ChooserOf chooserOf)
    : trial_(trial),
      fighters_(fightersOf(creatures, names)),
      actions_(trial, fighters_, std::move(chooserOf)) {}

const MeasureSpec& Fight::winner() {
  static const MeasureSpec spec{
      "winner", "a, b, or none at max-rounds", MeasureSpec::Role::Charted, {"a", "b", "none"}};
  return spec;
}

InputTable Fight::inputsAround(const std::string& heading, InputTable sides) {
  const InputTable course{
      firstInput(),
      FightLength::input("round",
                         "stop after these, with no winner; by default it is fought to the end")};
  return sections({{heading, std::move(sides) + course},
                   {"Rules for both, unless a fighter has its own", gameRuleInputs()}});
}

void Fight::describe(Description& description, First first, const FightLength& length) {
  if (first == First::ByInitiative)
    description.summary.emplace_back("First: by initiative, d20 + DEX");
  if (!length.isCapped()) return;
  const Statistic undecided = Statistic::chanceOf(winner(), Relation::Equal, {nobody});
  description.unfinished = {undecided, 0, "undecided"};
  description.highlights.push_back(
      {.statistic = undecided.called("Undecided after " + counted(length.mostSteps(), "round")),
       .hiddenIfZero = true});
}

Value Fight::goesFirst(const Fighter& fighter) const {
  return turns_.front().where([&](const Fighter& each) { return &each == &fighter; }).any();
}

void Fight::play(First first, const FightLength& length) {
  const int most = length.mostSteps();
  for (Fighter& each : fighters_) {
    if (const auto& healing = each.is->healing) each.heals = std::min(healing->uses, most);
    if (const auto& area = each.is->area) each.areaUses = std::min(area->uses, most);
  }
  const std::vector<Recorder::Carried> state = stateOver(most);
  turns_ = orderOfTurns(trial_, fighters_, first);

  // A first round that differs from the rest stands before the loop.
  const bool opens = hasOpeningRound();
  const Value goesOn = opens ? playRound() : true;
  for (Fighter& each : fighters_) each.hasActed = true;
  // A chooser must know how many rounds are left.
  const bool countsRounds =
      length.isCapped() && std::ranges::any_of(fighters_, [](const Fighter& each) {
        return each.is->target.defenses.picksBest;
      });
  Value rounds = opens;
  if (const int cap = most - (opens ? 1 : 0); cap > 0) {
    const Value more = trial_.repeat(cap, state, [&] {
      for (Fighter& each : fighters_) {
        // Another round begins only if each side has someone standing.
        const auto isAlly = [&](const Fighter& other) { return other.is->side == each.is->side; };
        if (!opens && std::ranges::count_if(fighters_, isAlly) == 1) each.hpWhileStanding = each.hp;
      }
      const Value fighting = playRound();
      return fighting && (!countsRounds || round_ <= most);
    });
    rounds += select(goesOn, more, 0);
  }
  length.requireEnd(trial_, stands(A) && stands(B), actions_.isHarmless());
  trial_.measure("winner", select(stands(A), select(stands(B), nobody, A), B));
  trial_.measure("rounds", rounds);
}

std::vector<Recorder::Carried> Fight::stateOver(int rounds) {
  std::vector<Recorder::Carried> state;
  for (Fighter& each : fighters_) {
    const bool recharges = each.is->area && each.is->area->recharge;
    state.push_back({each.hp, {0, each.is->hp}});
    state.push_back({each.reaction, {each.is->target.defenses.usesReaction() ? 0 : 1, 1}});
    state.push_back({each.heals, {0, each.heals.constant()}});
    state.push_back({each.areaUses, {0, std::max(each.areaUses.constant(), recharges ? 1 : 0)}});
    state.push_back({each.dealt, {0, mostToLose(fighters_, otherThan(each.is->side))}});
  }
  state.push_back({round_, {1, rounds + 1}});
  return state;
}

bool Fight::hasOpeningRound() const {
  return std::ranges::any_of(fighters_, [&](const Fighter& each) {
    return each.is->changesAfter(goesFirst(each).isAlways(1) ? FirstTurn::Under : FirstTurn::Ahead);
  });
}

/// Returns whether the fight goes on.
Value Fight::playRound() {
  for (const OneOf& turn : turns_) playTurn(turn);
  for (Fighter& each : fighters_) each.dealt += std::exchange(each.dealtInTurn, 0);
  round_ += 1;
  return stands(A) && stands(B);
}

void Fight::playTurn(const OneOf& turn) {
  const std::array hasEnemies{stands(B), stands(A)};
  OneOf actors =
      turn.where([&](const Fighter& each) { return each.stands() && hasEnemies[each.is->side]; });
  for (const auto& [actor, acts] : trial_.isExplaining() ? actors : OneOf()) {
    trial_.say(acts, "# Round {}: {}'s turn", {round_, actor->name});
    trial_.say(acts && !actor->reaction, "{} regains its reaction.", {actor->name});
  }
  for (const auto& [fighter, isNow] : turn) fighter->reaction = fighter->reaction || isNow;

  actions_.recharge(actors);
  const auto unless = [&](Value isSpent, auto action) {
    return actors.where([&](const Fighter& each) { return each.is->*action ? !isSpent : true; });
  };
  actors = unless(actions_.heal(actors), &Creature::healing);
  actors = unless(actions_.useArea(actors), &Creature::area);
  actions_.attack(actors);
  for (const auto& [fighter, isNow] : turn) fighter->hasActed = fighter->hasActed || isNow;
}

}  // namespace oddsmith::d20
