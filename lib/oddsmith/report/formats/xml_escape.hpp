#pragma once

#include "oddsmith/support/text.hpp"
#include "oddsmith/support/unicode.hpp"

namespace oddsmith {

/// Text that stays text in XML, SVG and HTML, between tags or in a quoted attribute.
inline std::string xmlEscaped(std::string_view text) {
  std::string safe = replaced(printable(text), "&", "&amp;");
  for (const auto& [raw, entity] : {std::pair{"<", "&lt;"},
                                    {">", "&gt;"},
                                    {"\"", "&quot;"},
                                    {"\ufffe", " "},
                                    {"\uffff", " "}}) {
    safe = replaced(safe, raw, entity);
  }
  return safe;
}

}  // namespace oddsmith
