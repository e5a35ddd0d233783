#pragma once

#include "oddsmith/api/fields.hpp"
#include "oddsmith/report/report.hpp"

namespace oddsmith::calls {

/// One request, while it is being answered.
struct Call {
  Fields fields;
  Workspace& workspace;
  const JobControl& control;
};

struct Reply {
  Json members = Json::object();
  /// A JSON report, whose members come first. It is text already, as it may be very long.
  std::string report{};
};

// One for each kind of request. The first five are in catalog.cpp, and the rest in questions.cpp.
Reply catalogReply(Call& call);
Reply modelReply(Call& call);
Reply linkReply(Call& call);
Reply unitsReply(Call& call);
Reply upgradesReply(Call& call);
Reply questionReply(Call& call);
Reply checkReply(Call& call);
Reply diffReply(Call& call);

// For a front end that lays a report out itself; in blocks.cpp.

/// A document's blocks, with charts of this width.
Json blocksOf(const Document& document, double chartWidth);

/// What stands above those: the figures of the scenario in hand, and the inputs in force for it.
Json summaryOf(const Study& study);

}  // namespace oddsmith::calls
