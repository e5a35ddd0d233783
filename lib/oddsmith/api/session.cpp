#include "oddsmith/api/session.hpp"

#include "oddsmith/api/replies.hpp"
#include "oddsmith/games/catalog.hpp"
#include "oddsmith/platform/disk.hpp"
#include "oddsmith/support/json.hpp"
#include "oddsmith/support/unicode.hpp"

namespace oddsmith::calls {
namespace {

std::string textOf(const Reply& reply) {
  const std::string members =
      printableJson(reply.members.dump(-1, ' ', false, Json::error_handler_t::replace));
  std::string text = reply.report.empty() ? fmt::format(R"({{"format": {})", Session::format)
                                          : reply.report.substr(0, reply.report.rfind('}'));
  return text.append(", ").append(members, 1);
}

Json jsonOf(const Diagnostic& error) {
  constexpr std::array kinds{"input", "over-budget", "file", "cancelled"};
  Json json{{"kind", kinds[static_cast<std::size_t>(error.kind)]},
            {"text", worded(error)},
            {"context", Json::array()},
            {"message", error.message},
            {"hints", Json::array()}};
  for (const Phrase& each : error.context) json["context"].push_back(worded(each));
  for (const Phrase& each : error.hints) json["hints"].push_back(worded(each));
  if (const auto& span = error.span; span && !span->file.empty())
    json["span"] = {{"file", span->file}, {"line", span->line}, {"column", span->column}};
  if (error.input) json["input"] = *error.input;
  if (error.unlisted != 0) json["unlisted"] = error.unlisted;
  return json;
}

std::string failureWith(const Diagnostics& errors, const char* kind = nullptr) {
  Reply reply;
  for (const Diagnostic& each : errors) {
    Json& json = reply.members["errors"].emplace_back(jsonOf(each));
    if (kind != nullptr) json["kind"] = kind;
  }
  return textOf(reply);
}

}  // namespace

Workspace& Session::workspace() {
  if (std::exchange(hasReadDisk_, false)) workspace_.reset();
  if (workspace_) return *workspace_;

  Files::Reader reader = [this](const std::filesystem::path& path) {
    const auto brought = texts_.find(path.lexically_normal().generic_string());
    if (brought != texts_.end()) return brought->second;
    if (!disk_) throw FileError("there is no file {}", inQuotes(path.string()));
    hasReadDisk_ = true;
    return disk_(path);
  };
  // NOLINTNEXTLINE(modernize-make-unique): that cannot build an aggregate on every compiler.
  workspace_.reset(new Workspace{
      builtInModels(), Files(std::move(reader), disk_ ? linksFollowed : Files::Resolver())});
  return *workspace_;
}

std::string Session::replyTo(const Json& request, const JobControl& control) {
  static const std::map<std::string, Reply (*)(Call&)> replies{
      {"catalog", catalogReply}, {"model", modelReply},      {"question", questionReply},
      {"check", checkReply},     {"diff", diffReply},        {"link", linkReply},
      {"units", unitsReply},     {"upgrades", upgradesReply}};

  Fields fields(request);
  if (const auto wanted = fields.quantity("format", 1, UINT32_MAX).value_or(format);
      wanted != format)
    throw InputError("this request has format {}, and this version of oddsmith knows only {}",
                     wanted, format);
  const std::string kind = fields.text("kind", "question");
  if (!replies.contains(kind)) {
    Strings kinds;
    for (const auto& each : replies) kinds.push_back(each.first);
    throw InputError("unknown kind of request {}; {}", inQuotes(kind), suggestion(kind, kinds));
  }
  if (fields.has("texts")) {
    std::map<std::string, std::string> texts;
    for (auto& [path, text] : fields.pairs("texts")) {
      if (text.size() > maxFileBytes)
        throw InputError("{} is over {} MiB, which is the limit", inQuotes(path),
                         maxFileBytes >> 20U);
      texts[std::filesystem::path(path).lexically_normal().generic_string()] = std::move(text);
    }
    texts_ = std::move(texts);
    workspace_.reset();
  }
  Call call{fields, workspace(), control};
  return textOf(replies.at(kind)(call));
}

std::string Session::call(std::string_view request, const JobControl& control) try {
  requireValidJson(request, "the request");
  return replyTo(Json::parse(request, nullptr, /*allow_exceptions=*/true, /*ignore_comments=*/true),
                 control);
} catch (const Error& error) {
  return failureWith(error.diagnostics());
} catch (const std::bad_alloc&) {
  workspace_.reset();
  return failureWith(
      {{Diagnostic::Kind::OverBudget, {}, "out of memory; ask for fewer scenarios"}});
} catch (const std::exception& error) {
  return failureWith({{.message = std::string("a fault in oddsmith itself: ") + error.what()}},
                     "fault");
}

}  // namespace oddsmith::calls
