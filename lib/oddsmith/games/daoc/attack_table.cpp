#include "oddsmith/games/daoc/attack_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace oddsmith::daoc {
namespace {

enum class AttackType : std::uint8_t { OneHand, TwoHand, DualWield, Ranged, Spell };
enum class State : std::uint8_t { Normal, Casting, Sitting, CrowdControlled, Berserk };

/// Works out a chance, and keeps note of each step that changes it.
class Chance {
 public:
  explicit Chance(double base, std::string_view name = "base") {
    if (base != 0) check_ = {base, {fmt::format("{} {:.4g}", name, base)}};
  }

  Chance& become(double percent, std::string_view cause) {
    if (percent != check_.percent)
      check_.history.push_back(fmt::format("{:.4g} with {}", percent, cause));
    check_.percent = percent;
    return *this;
  }

  Chance& plus(double points, std::string_view cause) {
    return become(check_.percent + points, cause);
  }
  Chance& less(double points, std::string_view cause) {
    return become(std::max(check_.percent - points, 0.0), cause);
  }
  Chance& times(double factor, std::string_view cause) {
    return become(check_.percent * factor, cause);
  }
  Chance& atMost(double cap, std::string_view cause) {
    return become(std::min(check_.percent, cap), cause);
  }
  Chance& atLeast(double floor, std::string_view cause) {
    return become(std::max(check_.percent, floor), cause);
  }
  Chance& offIf(bool isOff, std::string_view cause) { return isOff ? become(0, cause) : *this; }

  const Check& check() const { return check_; }

 private:
  Check check_;
};

class TableBuilder {
 public:
  explicit TableBuilder(const Inputs& inputs)
      : in_(inputs),
        type_(inputs.choice<AttackType>("attack-type")),
        state_(inputs.choice<State>("state")),
        attackers_(inputs.number("attackers")),
        isPvp_(!inputs.flag("attacker-npc") && !inputs.flag("defender-npc")) {}

  AttackTable build(bool engaged) const {
    const Check fumble = this->fumble().check();
    return {certainWith("bodyguard").offIf(!isMelee(), "an attack that is not melee").check(),
            certainWith("phase-shift").check(),
            notForSpells(certainWith("grapple")).check(),
            skippable(certainWith("brittle-guard")).check(),
            skippable(intercept()).check(),
            skippable(evade()).check(),
            skippable(parry()).check(),
            block(engaged).offIf(in_.flag("stealth"), "stealth").check(),
            skippable(guard()).check(),
            fumble,
            miss().atLeast(fumble.percent, "the fumble chance").check(),
            notForSpells(Chance(in_.flag("strafing") ? 30 : 0).offIf(!isPvp_, "an NPC")).check(),
            Chance(in_.decimal("crit")).check()};
  }

 private:
  bool isMelee() const { return type_ < AttackType::Ranged; }
  double share(std::string_view name) const { return in_.decimal(name) / 100; }
  int shieldSize(std::string_view name) const { return in_.choice<int>(name) + 1; }
  std::string crowd() const { return counted(attackers_, "attacker"); }
  std::string stateName() const { return "the defender " + std::string(in_.text("state")); }

  Chance certainWith(std::string_view flag) const { return Chance(in_.flag(flag) ? 100 : 0); }
  Chance notForSpells(Chance chance) const {
    return chance.offIf(type_ == AttackType::Spell, "a spell");
  }
  Chance skippable(const Chance& chance) const {
    return notForSpells(chance).offIf(in_.flag("stealth"), "stealth");
  }

  Chance intercept() const {
    static const std::map<std::string_view, double> named{
        {"player", 50}, {"brittle-guard-pet", 100}, {"bonedancer-pet", 30}, {"spirit-warrior", 75}};
    const auto found = named.find(in_.text("intercept"));
    return found == named.end() ? Chance(in_.decimal("intercept"))
                                : Chance(found->second, found->first);
  }

  /// What evade, parry and block all go through last.
  Chance& wearDown(Chance& chance, std::string_view capInput) const {
    chance.times(1 - share("penetration"), "penetration");
    if (type_ == AttackType::DualWield) chance.times(share("dual-wield-factor"), "dual wield");
    if (in_.flag("overwhelm")) chance.less(15, "Overwhelm");
    return isPvp_ ? chance.atMost(in_.decimal(capInput), "the PvP cap") : chance;
  }

  Chance evade() const {
    Chance chance(in_.decimal("evade"));
    chance.less(3 * (attackers_ - 1), crowd());
    if (type_ == AttackType::Ranged) chance.times(0.2, "a ranged attack");
    return wearDown(chance, "evade-cap")
        .offIf(state_ > State::Casting, stateName())
        .offIf(in_.flag("flanked"), "flanking");
  }

  Chance parry() const {
    Chance chance(in_.decimal("parry"));
    chance.times(1.0 / attackers_, crowd());
    if (type_ == AttackType::TwoHand) chance.times(share("two-hand-factor"), "a two-hander");
    wearDown(chance, "parry-cap").offIf(in_.flag("flanked"), "flanking");
    if (in_.flag("blade-barrier")) chance.become(90, "Blade Barrier");
    return chance.offIf(state_ != State::Normal, stateName())
        .offIf(!isMelee(), "an attack that is not melee");
  }

  Chance block(bool engaged) const {
    Chance chance(in_.decimal("block"));
    chance.times(std::min(1.0, static_cast<double>(shieldSize("shield")) / attackers_), crowd());
    wearDown(chance, "block-cap");
    if (engaged && in_.decimal("block") > 0) chance.atLeast(95, "Engage");
    chance = notForSpells(chance);
    if (in_.flag("natures-shield") && !isMelee()) chance.become(100, "Nature's Shield");
    return chance.offIf(state_ != State::Normal, stateName())
        .offIf(in_.flag("flanked"), "flanking");
  }

  Chance guard() const {
    constexpr std::array caps{80, 90, 99};
    const int level = in_.number("guard-level");
    Chance chance(in_.decimal("guard-block"));
    chance.offIf(level == 0, "no guard-level")
        .times(share("guard-quality") * share("guard-condition"), "the shield's wear");
    chance.plus(5 * level, fmt::format("Guard {}", level))
        .times(1 - share("penetration"), "penetration");
    return chance.atMost(isPvp_ ? caps[in_.choice<std::size_t>("guard-shield")] : 100, "the cap");
  }

  Chance fumble() const {
    if (!isMelee()) return Chance(0);
    Chance chance(std::max((51 - in_.number("attacker-level")) / 10.0, 0.0));
    return chance.atLeast(in_.decimal("fumble-debuff"), "the debuff")
        .atMost(95, "the cap")
        .offIf(in_.flag("fumble-immune"), "immunity");
  }

  Chance miss() const {
    if (type_ == AttackType::Spell) return Chance(100 - in_.decimal("spell-hit"));
    constexpr std::array ammoFactors{1.15, 1.0, 0.75};
    Chance chance(in_.decimal("base-miss"));
    chance.plus(-in_.decimal("intrinsic-bonus"), "the intrinsic bonus")
        .plus(-in_.decimal("to-hit"), "to-hit");
    chance.plus(-in_.decimal("miss-per-attacker") * (attackers_ - 1), crowd());
    if (isPvp_) {
      chance.plus(in_.decimal("armor-bonus"), "armor");
    } else {
      chance.plus(1.33 * (in_.number("defender-level") - in_.number("attacker-level")),
                  "the levels");
      chance.times(1 + share("armor-bonus"), "armor");
    }
    chance.plus(-in_.decimal("style-to-hit"), "the attack's style")
        .plus(in_.decimal("style-defense"), "the defender's style");
    if (type_ == AttackType::Ranged)
      chance.times(ammoFactors[in_.choice<std::size_t>("ammo")], "the ammunition");
    return chance.atLeast(5, "the floor").atMost(95, "the cap");
  }

  const Inputs& in_;
  AttackType type_;
  State state_;
  int attackers_;
  bool isPvp_;
};

}  // namespace

AttackTable attackTable(const Inputs& inputs, bool engaged) {
  return TableBuilder(inputs).build(engaged);
}

}  // namespace oddsmith::daoc
