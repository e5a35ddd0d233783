#pragma once

#include "oddsmith/report/charts/canvas.hpp"
#include "oddsmith/report/charts/chart.hpp"

namespace oddsmith {

void drawHeatMap(Canvas& canvas, const HeatMap& map);

}  // namespace oddsmith
