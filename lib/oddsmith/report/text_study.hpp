#pragma once

#include "oddsmith/report/report.hpp"

namespace oddsmith {

void writeText(Output& out, const Study& study, const Presentation& presentation);

}  // namespace oddsmith
