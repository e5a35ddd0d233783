#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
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

  using Resolver = std::function<std::filesystem::path(const std::filesystem::path&)>;

  /// Files on a disk come with a `resolver`, which follows links.
  explicit Files(Reader reader, Resolver resolver = {})
      : reader_(std::move(reader)), resolver_(std::move(resolver)) {}

  std::filesystem::path realPath(const std::filesystem::path& path) const {
    return resolver_ ? resolver_(path) : path.lexically_normal();
  }

  const std::string& read(const std::filesystem::path& path) {
    const std::scoped_lock lock(mutex_);
    if (!texts_.contains(path)) texts_.emplace(path, reader_(path));
    return texts_.at(path);
  }

  /// What has been made of some files, so that they are parsed once too.
  template <typename Made>
  std::shared_ptr<const Made> once(const std::string& key, const std::function<Made()>& make) {
    const std::scoped_lock lock(mutex_);
    if (!made_.contains(key)) made_.emplace(key, std::make_shared<const Made>(make()));
    return std::static_pointer_cast<const Made>(made_.at(key));
  }

  /// Variables that name files. The front end decides whether there are any.
  std::map<std::string, std::string> environment;

 private:
  Reader reader_;
  Resolver resolver_;
  std::recursive_mutex mutex_;
  std::map<std::string, std::shared_ptr<const void>> made_;
  std::map<std::filesystem::path, std::string> texts_;
};

}  // namespace oddsmith
