#pragma once

#include <utility>

#include "oddsmith/report/document.hpp"
#include "oddsmith/report/formats/terminal_text.hpp"

namespace oddsmith {

/// Writes a document down in one format. It passes over any block that its medium never gets.
using Writer = void(const Sink& out, const Document& document, const Style& style);

}  // namespace oddsmith
