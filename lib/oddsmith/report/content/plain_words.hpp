#pragma once

#include "oddsmith/model/wording.hpp"
#include "oddsmith/report/document.hpp"
#include "oddsmith/study/study.hpp"

/// What a page or a picture has that other reports do not: a player's words and units, and the
/// answer first.
namespace oddsmith {

Wording wordingOf(const Study& study);

/// A copy whose figures and charts are in the units that people read. It is null if none differs.
std::shared_ptr<const Study> inShownUnits(const Study& study);

/// Replaces the names in all its blocks by their labels.
void putInPlainWords(Document& document, const Wording& wording);

/// The answer in a few figures, the main one first.
std::vector<Takeaway> takeawaysOf(const Study& study, const Wording& wording);

}  // namespace oddsmith
