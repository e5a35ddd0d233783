#pragma once

#include "oddsmith/analysis/study.hpp"
#include "oddsmith/support/files.hpp"

namespace oddsmith {

void writeJson(Output& out, const Study& study);

}  // namespace oddsmith
