#pragma once

#include <memory>
#include <nlohmann/json.hpp>
#include <string>

#include "oddsmith/oddsmith.h"

namespace oddsmith::test {

/// A session of the JSON call, through its C entry.
class Caller {
 public:
  explicit Caller(bool mayReadDisk = false)
      : session_(oddsmithOpen(mayReadDisk ? 1 : 0), oddsmithClose) {}

  nlohmann::json operator()(const std::string& request) const {
    return nlohmann::json::parse(oddsmithCall(session(), request.c_str(), nullptr, nullptr));
  }
  nlohmann::json errorOf(const std::string& request) const {
    return (*this)(request).at("errors").at(0);
  }
  OddsmithSession* session() const { return session_.get(); }

 private:
  std::unique_ptr<OddsmithSession, void (*)(OddsmithSession*)> session_;
};

}  // namespace oddsmith::test
