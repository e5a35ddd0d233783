#pragma once

#include "oddsmith/report/sheet.hpp"

/// Tables for people: fewer columns than the sheets for machines, and margins beside the figures.
namespace oddsmith {

/// What the scenarios of a study have in common, in a few lines.
Words studyHeading(const Study& study);

/// How the answers were got: "exact", or the trials and the seed.
std::string studyMethod(const Study& study);

/// A row for each scenario of a sweep.
Sheet sweepDigest(const Study& study);

/// One statistic of each scenario, and its difference from the first. A ranking leaves out the
/// changes that make none.
Sheet differenceDigest(const Study& study, const std::string& figure);

/// The variants that leave the headline as it is.
Words variantsWithoutEffect(const Study& study);

/// The headline's measure in each scenario, side by side: the chance of at least each value, or of
/// each named outcome. It has no header if the measure is not reported.
Sheet sideBySide(const Study& study, std::size_t mostRows);

const MeasureSpec& headlineMeasure(const Answer& answer);

/// For reports that show the headline alone: where it would mislead without its companions.
Words caveatsOn(const Study& study);

}  // namespace oddsmith
