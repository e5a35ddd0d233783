#pragma once

#include "oddsmith/report/content/data_tables.hpp"

/// Tables for people: fewer columns than those for machines, and margins beside the figures.
namespace oddsmith {

/// What the scenarios of a study have in common, in a few lines.
Strings studyHeading(const Study& study);

/// How the answers were got: "exact", or the trials and the seed.
std::string studyMethod(const Study& study);

/// A row for each scenario of a sweep.
Table sweepTable(const Study& study);

/// One statistic of each scenario, and its difference from the first. A ranking leaves out the
/// changes that make none.
Table differenceTable(const Study& study, const std::string& figure);

/// The variants that leave the headline as it is.
Strings variantsWithoutEffect(const Study& study);

/// Some evenly spread values of the headline's measure; none if a scenario does not report it.
std::vector<std::int64_t> valuesToCompare(const Study& study, std::size_t most);

/// The headline's measure in each scenario, side by side: the chance of at least each value, or of
/// each named outcome. It has no header if the measure is not reported.
Table sideBySide(const Study& study, std::size_t mostRows);

const MeasureSpec& headlineMeasure(const Answer& answer);

/// For reports that show the headline alone: where it would mislead without its companions.
Strings caveatsOn(const Study& study);

/// In a comparison: how each scenario differs from the first, unless its name says that.
Strings differencesInWords(const Study& study);

}  // namespace oddsmith
