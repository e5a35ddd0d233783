#pragma once

#include "oddsmith/report/findings.hpp"
#include "oddsmith/support/files.hpp"

namespace oddsmith {

/// One page that loads nothing and runs nothing. `findings` are those of a check.
void writeHtml(Output& out, const Study& study, const std::vector<Finding>& findings = {});

/// The headline chart alone.
void writeSvg(Output& out, const Study& study);

}  // namespace oddsmith
