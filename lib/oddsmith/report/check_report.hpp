#pragma once

#include "oddsmith/analysis/check.hpp"
#include "oddsmith/report/report.hpp"

namespace oddsmith {

void writeCheck(Output& out, const Check& check, const Presentation& presentation);

/// JUnit XML: a test case for each expectation, and for each scenario of the baseline.
void writeJunit(Output& out, const Check& check);

}  // namespace oddsmith
