#pragma once

#include "oddsmith/api/fields.hpp"
#include "oddsmith/report/report.hpp"

namespace oddsmith::calls {

/// The last study that was laid out as blocks, or was asked to be kept. Asking for it in another
/// form reuses it.
struct KeptStudy {
  std::string question;
  Request request;
  Study study;
};

/// One request, while it is being answered.
struct Call {
  Fields fields;
  Workspace& workspace;
  const JobControl& control;
  const Json& request;
  std::shared_ptr<KeptStudy>& kept;
};

struct Reply {
  Json members = Json::object();
  /// A JSON report, whose members come first. It is text already, as it may be very long.
  std::string report{};
};

// One for each kind of request. They are in catalog.cpp, cards.cpp and questions.cpp.
Reply catalogReply(Call& call);
Reply modelReply(Call& call);
Reply linkReply(Call& call);
Reply unitsReply(Call& call);
Reply upgradesReply(Call& call);
Reply armyReply(Call& call);
Reply questionReply(Call& call);
Reply checkReply(Call& call);
Reply diffReply(Call& call);

// For a front end that lays a report out itself; in blocks.cpp.

/// A document's blocks, with charts of this width.
Json blocksOf(const Document& document, double chartWidth);

/// What stands beside those: the main figures, any advice, and the inputs in force.
Json summaryOf(const Study& study, const Document& document);

/// A report that has the one table of a spreadsheet, as its `columns` and `rows`; in rows.cpp.
std::string rowsOf(const Document& document);

/// The reply to a call that fails. With its model, each error also comes in a player's words.
Json errorsOf(const Diagnostics& errors, const Model* model);

}  // namespace oddsmith::calls
