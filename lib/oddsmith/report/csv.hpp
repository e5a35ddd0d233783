#pragma once

#include "oddsmith/report/sheet.hpp"
#include "oddsmith/support/files.hpp"

namespace oddsmith {

/// RFC 4180. With `decimalComma`, cells are separated by semicolons.
void writeCsv(Output& out, const Sheet& sheet, bool decimalComma);

}  // namespace oddsmith
