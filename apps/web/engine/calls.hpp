#pragma once

#include <nlohmann/json.hpp>

#include "oddsmith/study/request.hpp"

/// What the page can ask of the library. `src/engine/protocol.ts` gives the shape of each reply.
namespace oddsmith::web {

using nlohmann::json;

/// Its inputs, from which the page builds a form.
json modelJson(const Model& model);

/// The built-in models, and what else the page needs before its first question.
json catalogJson(const Catalog& catalog);

/// The scenarios of a Legion Roller link.
json linkJson(const Catalog& catalog, const std::string& url);

/// The units of a card file.
json unitsJson(Files& files, const Strings& cards);

/// The upgrades that a unit may take.
json upgradesJson(Files& files, const Strings& cards, const std::string& unit);

/// A report to show, with charts of this width.
json reportJson(const json& question, double width, Workspace& workspace,
                const JobControl& control);

/// A report to save.
std::string reportFile(const json& question, const std::string& format, Workspace& workspace,
                       const JobControl& control);

/// The input that an error is about, if it is one that the question's model has.
std::optional<std::string> inputBlamed(const json& question, const std::string& message,
                                       Workspace& workspace);

}  // namespace oddsmith::web
