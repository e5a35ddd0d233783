#pragma once

#include "oddsmith/scenarios/files/sheet.hpp"

namespace oddsmith::files {

/// Whether the bytes start as those of `.xlsx` or of the older `.xls` do.
inline bool startsAsWorkbook(std::string_view bytes) {
  return bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0");
}

/// The rows of the sheet of this name, or else of the first that is not hidden. Each cell has the
/// text that a CSV file would have, with all its digits; of a formula, that is its saved value.
/// Throws an `InputError` for a workbook that is damaged or too large.
std::vector<Record> readWorkbook(std::string_view bytes, const std::string& sheet);

/// Whether it is a report that oddsmith wrote, and that nothing has saved since.
bool isOwnWorkbook(std::string_view bytes);

}  // namespace oddsmith::files
