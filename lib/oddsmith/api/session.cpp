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

std::string failureWith(const Diagnostics& errors, const Model* model = nullptr) {
  return textOf({errorsOf(errors, model)});
}

}  // namespace

Workspace& Session::workspace() {
  if (std::exchange(hasReadDisk_, false)) workspace_.reset();
  if (workspace_) return *workspace_;
  kept_.reset();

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

const Model* Session::modelIn(const Json& request) const {
  const Json name = request.is_object() ? request.value("model", Json()) : Json();
  const auto& models = (workspace_ ? workspace_->catalog : builtInModels()).models();
  const auto found =
      std::ranges::find_if(models, [&](const auto& each) { return name == each->name; });
  return found == models.end() ? nullptr : found->get();
}

std::string Session::replyTo(const Json& request, const JobControl& control) {
  static const std::map<std::string, Reply (*)(Call&)> replies{
      {"catalog", catalogReply}, {"model", modelReply}, {"question", questionReply},
#ifndef __EMSCRIPTEN__  // The page has no use for these, and is a smaller download without them.
      {"check", checkReply},     {"diff", diffReply},
#endif
      {"link", linkReply},       {"units", unitsReply}, {"upgrades", upgradesReply},
      {"army", armyReply}};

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
  // What is kept has to go with the files as they were when it was asked.
  const bool keepsFiles = fields.flag("keep") && workspace_;
  Call call{fields, keepsFiles ? *workspace_ : workspace(), control, request, kept_};
  return textOf(replies.at(kind)(call));
}

std::string Session::call(std::string_view text, const JobControl& control) {
  Json request;
  try {
    requireValidJson(text, "the request");
    request = Json::parse(text, nullptr, /*allow_exceptions=*/true, /*ignore_comments=*/true);
    return replyTo(request, control);
  } catch (const Error& error) {
    return failureWith(error.diagnostics(), modelIn(request));
  } catch (const std::bad_alloc&) {
    kept_.reset();
    workspace_.reset();
    return failureWith(
        {{Diagnostic::Kind::OverBudget, {}, "out of memory; ask for fewer scenarios"}});
  } catch (const std::exception& error) {
    Json reply = errorsOf({{.message = std::string("a fault in oddsmith itself: ") + error.what()}},
                          nullptr);
    reply["errors"][0]["kind"] = "fault";
    return textOf({reply});
  }
}

}  // namespace oddsmith::calls
