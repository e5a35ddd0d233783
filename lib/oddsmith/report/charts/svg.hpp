#pragma once

#include <string>

#include "oddsmith/report/charts/chart.hpp"

namespace oddsmith {

/// The chart for a page, twice: laid out for a wide screen, and for a narrow one.
std::string inlineSvg(const Chart& chart);

/// A file of its own, with some lines above the chart and one below.
std::string standaloneSvg(const Chart& chart, const Words& heading, const std::string& footnote);

}  // namespace oddsmith
