#pragma once

#include "oddsmith/scenarios/files/draft.hpp"
#include "oddsmith/scenarios/keys.hpp"
#include "oddsmith/scenarios/scenario.hpp"

/// Profiles as the members of a group, such as a duel's fighters or a volley's shots.
namespace oddsmith {

/// A group whose text cannot be a bare word, so that a profile's name is told from it.
bool takesProfiles(const std::optional<InputKey>& key);

/// The profile that `Orc` or `Orc hp=20` names, if there is one, and the text after its name.
std::pair<const files::Profile*, std::string> profileAtStartOf(
    const std::string& text, const files::Profiles& profiles,
    const std::optional<InputKey>& group = {});

/// Writes out each profile that stands for a group: `a = "knight"`, `a.use = "knight"`. What such a
/// profile has and the group lacks is left out, and told in the scenario's notes. A roster's row
/// may stand for one of the model's sides too, and then gives only that side's inputs.
files::Fields withProfilesExpanded(const files::Fields& fields, const files::Profiles& profiles,
                                   Scenario::Base& base);

/// The group that a list of `matchups` plays, if any: the one it is named for, or else the one at
/// its position if its profiles have no place outside it.
std::string groupPlayedBy(const files::Side& side, std::size_t position, bool isRoundRobin,
                          const Model& model);

/// Refuses the profiles of one matchup if two give an input different values, and the scenario's
/// `own` fields do not settle it. The later one would win, so a target would attack itself.
void requireDisjoint(const std::vector<const files::Profile*>& profiles, const files::Fields& own);

/// What to call a list of `matchups` that has no name, by the inputs that its profiles set.
std::string roleOf(const files::Side& side, const Model& model);

}  // namespace oddsmith
