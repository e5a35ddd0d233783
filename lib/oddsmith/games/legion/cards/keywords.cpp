#include "oddsmith/games/legion/cards/keywords.hpp"

#include <fmt/format.h>

#include "oddsmith/games/legion/cards/names.hpp"

namespace oddsmith::legion {
namespace {

constexpr std::string_view modelledOnUnits = R"(
  Advanced Targeting, Agile, Armor, Arsenal, Ataru Mastery, Barrage, Block, Cache, Charge,
  Complete the Mission, Cover, Danger Sense, Defend, Deflect, Djem So Mastery, Duelist, Generator,
  Guardian, Hold the Line, Immune: Blast, Immune: Melee, Immune: Melee Pierce, Immune: Pierce,
  Immune: Range 1 Weapons, Impervious, Independent, Jar'Kai Mastery, Jedi Hunter, Leader,
  Low Profile, Makashi Mastery, Marksman, Master of the Force, Mechanized Infantry, Nimble,
  Noncombatant, Outmaneuver, Precise, Regenerate, Relentless, Reliable, Retinue, Sharpshooter,
  Shielded, Shien Mastery, Sidearm, Soresu Mastery, Steady, Tactical, Target, Uncanny Luck,
  Unconcerned,
  Vaapad Mastery, We're Not Regs, Weak Point, Wound)";

constexpr std::string_view modelledOnWeapons = R"(
  Anti-Materiel, Anti-Personnel, Assault, Blast, Critical, Cumbersome, Cycle, Fixed, High Velocity,
  Immune: Deflect, Impact, Ion, Lethal, Long Shot, Overrun, Overwhelm, Pierce, Poison, Primitive,
  Ram, Sniper Team, Spray, Suppressive)";

/// They move, order, score or rally; or they give actions and tokens, which are inputs; or Legion
/// HQ lists them only as entries of its index.
constexpr std::string_view withNoBearing = R"(
  AI, Aid, Allies of Convenience, Associate, Attack Run, Bolster, Bounty, Calculate Odds,
  Claim, Climbing Vehicle, Command Vehicle, Compel, Coordinate, Counterpart, Cunning, Dauntless,
  Demoralize, Detachment, Direct, Disciplined, Disengage, Distract, Divine Influence, Dodge,
  Entourage, Equip, Exemplar, Expert Climber, Eyes on the Prize, Field Commander, Fire Support,
  Flexible Response, Full Pivot, Guidance, Heavy Weapon Team, Hover, Hunted,
  I'm Part of the Squad Too, Immobilize, Incognito, Inconspicuous, Indomitable, Infiltrate, Inspire,
  Interrogate, Ion Token, Jump, Juyo Mastery, Latent Power, Mandalorians Are Stronger Together,
  Master Storyteller, Mercenary, Mobile, Observe, One Step Ahead, Override, Plodding, Poison Token,
  Prepared Position, Programmed, Pull The Strings, Quick Thinking, Ranged, Ready, Reconfigure,
  Reinforcements, Reposition, Ruthless, Scale, Scatter, Scout, Scouting Party,
  Secret Mission, Self-Preservation, Sentinel, Shields, Small, Special Issue, Speeder, Spotter, Spur,
  Stationary, Strafe, Strategize, Surge Token, Swashbuckler, Take Cover, Teamwork, Tempted,
  This is the Way, Tow Cable, Transport, Unhindered, Unstoppable, Versatile,
  We Fight for Our Family, Weighed Down)";

struct KeywordDoubt {
  std::string_view keyword, when, reason;
};

/// Some are of keywords that are modelled, for the figures that leave a part of them out.
constexpr std::array<KeywordDoubt, 14> keywordDoubts{{
    {"Beam", "attacking, activation", "also hits other targets"},
    {"Death from Above", "attacking, cover", "ignores cover from higher ground"},
    {"Enrage", "defending, ranged, suppression", "sheds suppression once the unit is wounded"},
    {"Gunslinger", "attacking, ranged, activation", "also hits a second target"},
    {"My Mood Is Based On Profit", "", "takes its X from the last command card"},
    {"Poison", "attacking, one attack, living", "adds wounds that only a volley counts"},
    {"Recharge", "defending, ranged, rounds", "brings back shields if the unit recovers"},
    {"Repair", "defending, rounds, not living", "can mend the unit's own wounds"},
    {"Self-Destruct", "activating, activation, hurt, range 1", "deals wounds outside any attack"},
    {"Smoke", "defending, ranged", "can improve cover"},
    {"Soresu Mastery", "guarding", "can reroll a Guardian's dice for a dodge token"},
    {"Treat", "defending, rounds, living", "can heal the unit's own wounds"},
    {"Victory or Death", "defending, later attack", "can give a dodge token after a wound"},
    {"Wheel Mode", "defending, ranged, moved", "trades shields for Cover 2"},
}};

const std::map<std::string, Treatment>& treatments() {
  static const auto all = [] {
    std::map<std::string, Treatment> known;
    for (const auto& [list, treatment] : {std::pair(modelledOnUnits, Treatment::OnUnits),
                                          {modelledOnWeapons, Treatment::OnWeapons},
                                          {withNoBearing, Treatment::NoBearing}}) {
      for (const std::string& name : split(list, ",")) known.emplace(name, treatment);
    }
    for (const KeywordDoubt& each : keywordDoubts) known.emplace(each.keyword, Treatment::Doubt);
    return known;
  }();
  return all;
}

/// A Cache is spent once a game, so one attack does without it.
Doubt doubtOnCache(const std::string& tokens) {
  if (tokens.empty()) return {"the card file does not say which tokens its Cache has"};
  Doubt doubt{"only a volley spends its Cache", {"one attack"}};
  if (!tokens.starts_with("Surge"))
    doubt.when.emplace_back(tokens.starts_with("Aim") ? "attacking" : "defending");
  return doubt;
}

}  // namespace

Treatment treatmentOf(const std::string& keyword) {
  const auto found = treatments().find(keyword);
  return found == treatments().end() ? Treatment::Unknown : found->second;
}

std::string asPrinted(const std::string& keyword) {
  if (treatments().contains(keyword)) return keyword;
  static const auto spellings = [] {
    std::map<std::string, std::string> names{{"antimaterial", "Anti-Materiel"}};
    for (const std::string& name : knownKeywords()) names[plainName(name)] = name;
    return names;
  }();
  const auto found = spellings.find(plainName(keyword));
  return found == spellings.end() ? keyword : found->second;
}

const Strings& knownKeywords() {
  static const Strings all = [] {
    Strings names;
    for (const auto& each : treatments()) names.push_back(each.first);
    return names;
  }();
  return all;
}

Strings unknownKeywords(const Card& card) {
  Strings names;
  const auto add = [&](const Keywords& keywords) {
    for (const auto& each : keywords) {
      if (treatmentOf(each.first) == Treatment::Unknown) addOnce(names, each.first);
    }
  };
  add(card.keywords);
  for (const Weapon& weapon : card.weapons) add(weapon.keywords);
  return names;
}

std::vector<Doubt> doubtsFromKeywords(const Card& card) {
  std::vector<Doubt> doubts;
  const auto add = [&](const std::string& name, const std::string& weapon) {
    if (treatmentOf(name) == Treatment::Unknown)
      doubts.push_back({fmt::format("the keyword {} is unknown", name), {}, weapon});
    const auto doubt =  // NOLINT(readability-qualified-auto): an iterator need not be a pointer.
        std::ranges::find(keywordDoubts, name, &KeywordDoubt::keyword);
    if (doubt != keywordDoubts.end())
      doubts.push_back(
          {fmt::format("{} {}", name, doubt->reason), split(doubt->when, ","), weapon});
  };
  // On a card itself, a weapon's keyword only repeats what its weapons or its text have.
  const bool explainsItself =
      !card.weapons.empty() || !card.effects.empty() || card.type == Card::Type::Unit;
  for (const auto& [name, value] : card.keywords) {
    const Treatment treatment = treatmentOf(name);
    if (treatment == Treatment::OnWeapons) {
      if (!explainsItself)
        doubts.push_back({fmt::format("it has {}, but no weapon", name), {"activating"}});
    } else if (name == "Cache") {
      doubts.push_back(doubtOnCache(value));
    } else if (treatment == Treatment::OnUnits && value.ends_with('X')) {
      doubts.push_back({fmt::format("the X of {} is not known", name)});
    } else {
      add(name, "");
    }
  }
  for (const Weapon& weapon : card.weapons) {
    for (const auto& [name, value] : weapon.keywords) {
      if (treatmentOf(name) == Treatment::OnUnits && name != "Sidearm")
        doubts.push_back(
            {fmt::format("{} counts on a card, not on a weapon", name), {}, weapon.name});
      add(name, weapon.name);
    }
  }
  return doubts;
}

}  // namespace oddsmith::legion
