#pragma once

#include <nlohmann/json.hpp>

#include "oddsmith/scenarios/load.hpp"

/// The library as one call from JSON to JSON. docs/library.md describes its requests and replies.
namespace oddsmith::calls {

using Json = nlohmann::ordered_json;

struct KeptStudy;

class Session {
 public:
  /// Of requests and replies. Members may be added without changing it.
  static constexpr int format = 1;

  /// `disk` reads the files that no request has brought. It may be empty.
  explicit Session(Files::Reader disk) : disk_(std::move(disk)) {}

  /// Any failure is a reply with `errors`.
  std::string call(std::string_view text, const JobControl& control);

  /// The same call for C++, which throws an `Error` in place of that reply.
  std::string replyTo(const Json& request, const JobControl& control);

 private:
  Workspace& workspace();
  const Model* modelIn(const Json& request) const;

  Files::Reader disk_;
  std::map<std::string, std::string> texts_;
  /// It lasts while all that it has read is in `texts_`, so that a card file is parsed once.
  std::unique_ptr<Workspace> workspace_;
  std::shared_ptr<KeptStudy> kept_;  ///< It lasts no longer than that.
  bool hasReadDisk_ = false;
};

}  // namespace oddsmith::calls
