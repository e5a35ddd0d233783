#pragma once

#include "oddsmith/analysis/study.hpp"
#include "oddsmith/report/charts/chart.hpp"

namespace oddsmith {

Chart distributionChart(const Answer& answer, const Distribution& distribution);

/// The charts that sum a study up, the headline's first. There is at least one.
std::vector<Chart> overviewCharts(const Study& study);

}  // namespace oddsmith
