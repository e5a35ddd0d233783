#pragma once

#include "oddsmith/report/findings.hpp"
#include "oddsmith/support/files.hpp"

namespace oddsmith {

/// `findings` are those of a check.
void writeJson(Output& out, const Study& study, const std::vector<Finding>& findings = {});

}  // namespace oddsmith
