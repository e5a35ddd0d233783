#include "oddsmith/model/fight_length.hpp"

#include "oddsmith/model/input_types.hpp"

namespace oddsmith {
namespace {

std::string capName(const std::string& step) { return fmt::format("max-{}s", step); }

}  // namespace

Input FightLength::input(const std::string& step, std::string help) {
  return {capName(step), types::unranked(types::integer(1, longest)), "", std::move(help)};
}

FightLength::FightLength(const Inputs& inputs, std::string step)
    : step_(std::move(step)), cap_(inputs.optionalNumber(capName(step_))) {}

void FightLength::requireEnd(Recorder& trial, Value undecided, bool harmless) const {
  if (cap_) return;
  const std::string limit = fmt::format("{} {}s", withThousands(longest), step_);
  const std::string cause = harmless ? "no blow can do any harm, so the fight never ends"
                                     : "the fight can last over " + limit + ", which is the limit";
  trial.cutOffIf(undecided, harmless ? "never" : "over " + limit,
                 fmt::format("{}; set {} to ask about a shorter one", cause, capName(step_)));
}

}  // namespace oddsmith
