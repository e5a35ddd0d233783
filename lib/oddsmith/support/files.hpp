#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <mutex>
#include <string>
#include <string_view>

namespace oddsmith {

inline constexpr std::size_t maxFileBytes = std::size_t{64} << 20U;

/// Takes text, a piece at a time.
using Sink = std::function<void(std::string_view)>;

/// The files that one request reads. Each is read once, so it may be a pipe. Any thread may ask.
class Files {
 public:
  using Reader = std::function<std::string(const std::filesystem::path&)>;

  explicit Files(Reader reader) : reader_(std::move(reader)) {}

  const std::string& read(const std::filesystem::path& path) {
    const std::scoped_lock lock(mutex_);
    if (!texts_.contains(path)) texts_.emplace(path, reader_(path));
    return texts_.at(path);
  }

 private:
  Reader reader_;
  std::mutex mutex_;
  std::map<std::filesystem::path, std::string> texts_;
};

}  // namespace oddsmith
