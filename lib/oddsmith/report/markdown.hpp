#pragma once

#include "oddsmith/report/sheet.hpp"
#include "oddsmith/support/files.hpp"

namespace oddsmith {

void writeMarkdown(Output& out, const Sheet& sheet);

}  // namespace oddsmith
