#include "oddsmith/model/settings.hpp"

#include <algorithm>

namespace oddsmith {

void Settings::set(std::string_view key, std::string value) {
  std::erase(implied_, key);
  const auto entry = std::ranges::find(entries_, key, &Entry::first);
  if (entry == entries_.end()) {
    entries_.emplace_back(key, std::move(value));
  } else {
    entry->second = std::move(value);
  }
}

void Settings::imply(std::string_view key, std::string value) {
  set(key, std::move(value));
  implied_.emplace_back(key);
}

void Settings::dropImplied(std::string_view key) {
  if (std::erase(implied_, key) > 0)
    std::erase_if(entries_, [&](const Entry& entry) { return entry.first == key; });
}

void Settings::apply(const Settings& other) {
  for (const auto& [key, value] : other) set(key, value);
}

std::string_view Settings::get(std::string_view key) const {
  const auto entry = std::ranges::find(entries_, key, &Entry::first);
  return entry == entries_.end() ? std::string_view() : entry->second;
}

}  // namespace oddsmith
