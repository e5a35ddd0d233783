#include "oddsmith/games/d20/turn.hpp"

#include "oddsmith/games/d20/inputs.hpp"
#include "oddsmith/support/errors.hpp"

namespace oddsmith::d20 {
namespace {

/// Such a label would be rolled on every hit, which is not what its feature does.
void refuseOnceATurnLabels(const dice::Expression& damage) {
  constexpr std::array features{
      "sneak",          "colossus",      "divine strike",  "divine fury",
      "blessed strike", "primal strike", "dread ambusher", "martial advantage",
      "favored foe",    "once",          "/turn",          "per turn"};
  for (const std::string& label : damage.labels) {
    const std::string words = replaced(normalName(label), "-", " ");
    const auto isNamed = [&](std::string_view feature) {
      return (' ' + words).find((feature.starts_with('/') ? "" : " ") + std::string(feature)) !=
             std::string::npos;
    };
    if (std::ranges::any_of(features, isNamed))
      throw InputError(
          "[{}] counts once a turn, and here it would count on every hit; give those dice as "
          "once-damage",
          label);
  }
}

std::optional<dice::Expression> expressionIfGiven(const Inputs& inputs, std::string_view name) {
  return inputs.given(name) ? std::optional(dice::Expression::parse(inputs.text(name)))
                            : std::nullopt;
}

}  // namespace

Turn Turn::of(const Inputs& attacker, const Conditions& own, const Conditions& targets,
              const Occasion& occasion) {
  const Inputs all = attacker.widenedTo(attackerInputs());
  std::vector<Inputs> kinds = all.groups("strike");
  if (!kinds.empty() && all.changed("attacks"))
    throw faultIn(all.keyOf("attacks"),
                  "is for one kind of attack; beside a strike, give each strike its own attacks");
  for (Inputs& kind : kinds)
    kind = kind.widenedTo(attackerInputs())
               .inheriting(all, namesOf(without(attackerInputs(), {"attacks"})));
  if (kinds.empty()) kinds.push_back(all);

  Turn turn{.onceDamage = expressionIfGiven(all, "once-damage")};
  int attacks = 0;
  for (const Inputs& kind : kinds) {
    if (!kind.given("damage"))
      throw faultIn(kind.keyOf("damage"), "is required: dice notation, such as 2d6+3");
    Modifiers modifiers = Modifiers::of(kind, "attack-bonus");
    Occasion itsOwn = occasion;
    itsOwn.isDistant = occasion.isDistant || kind.flag("beyond-5-feet");
    modifiers.addConditions(own, Part::Roller, itsOwn).addConditions(targets, Part::Target, itsOwn);
    turn.strikes.push_back({{std::move(modifiers), dice::Expression::parse(kind.text("damage")),
                             kind.number("crit-min"), expressionIfGiven(kind, "crit-damage"),
                             expressionIfGiven(kind, "miss-damage")},
                            kind.number("attacks")});
    attacks += turn.strikes.back().attacks;
  }
  if (attacks > maxAttacks)
    throw InputError("a turn has {} attacks at most, and these strikes have {}", maxAttacks,
                     attacks);
  for (const Strike& strike : turn.strikes) {
    if (attacks > 1) refuseOnceATurnLabels(strike.attacker.damage);
  }
  return turn;
}

std::vector<const dice::Expression*> Turn::damage() const {
  std::vector<const dice::Expression*> all;
  if (onceDamage) all.push_back(&*onceDamage);
  for (const auto& [attacker, attacks] : strikes) {
    all.push_back(&attacker.damage);
    if (attacker.critDamage) all.push_back(&*attacker.critDamage);
    if (attacker.missDamage) all.push_back(&*attacker.missDamage);
  }
  return all;
}

void Turn::requireTyped(const Target& target) const {
  for (const dice::Expression* each : damage()) target.resistances.requireTyped(*each);
}

void Turn::describe(Description& description, const std::string& whose) const {
  const auto title = [&](std::string words) {
    if (whose.empty()) words.front() = static_cast<char>(words.front() - 'a' + 'A');
    return whose.empty() ? words : fmt::format("{}'s {}", whose, words);
  };
  Section dealt{title("damage")};
  for (std::size_t i = 0; i < strikes.size(); ++i) {
    const Attacker& attacker = strikes[i].attacker;
    const std::string which = strikes.size() == 1 ? "" : fmt::format(", strike {}", i + 1);
    description.sections.push_back(attacker.modifiers.section(
        title((whose.empty() ? "attack roll" : "first attack roll") + which)));
    dealt.rows.push_back(
        {counted(strikes[i].attacks, "attack") + which, attacker.damage.inWords()});
    if (attacker.critDamage)
      dealt.rows.push_back({"more on a crit", attacker.critDamage->inWords()});
    if (attacker.missDamage) dealt.rows.push_back({"on a miss", attacker.missDamage->inWords()});
  }
  if (onceDamage) dealt.rows.push_back({"once a turn", onceDamage->inWords()});
  // Damage as plain as 2d6+3 needs no restating.
  if (dealt.rows.size() > 1 ||
      strikes.front().attacker.damage.text.find_first_not_of("0123456789d+-") != std::string::npos)
    description.sections.push_back(std::move(dealt));
}

std::size_t Turn::strikeOf(int attack) const {
  std::size_t strike = 0;
  for (; attack > strikes.at(strike).attacks; ++strike) attack -= strikes[strike].attacks;
  return strike;
}

OnceATurn Turn::once(Value isLeft) const {
  return onceDamage ? OnceATurn{&*onceDamage, isLeft} : OnceATurn{};
}

void Turn::play(const std::function<Blow(const Attacker&, const OnceATurn&)>& each) const {
  Value isLeft = true;
  for (const Strike& strike : strikes) {
    for (int i = 0; i < strike.attacks; ++i)
      isLeft = deduct(isLeft, each(strike.attacker, once(isLeft)).landed);
  }
}

}  // namespace oddsmith::d20
