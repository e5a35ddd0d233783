#include "oddsmith/model/settings.hpp"
#include "oddsmith/support/text.hpp"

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

void Settings::dropImpliedUnder(std::string_view prefix) {
  for (const std::string& key : Strings(implied_)) {
    if (key.starts_with(prefix)) dropImplied(key);
  }
}

void Settings::implyAll() {
  implied_.clear();
  for (const Entry& entry : entries_) implied_.push_back(entry.first);
}

void Settings::underlay(const Settings& other) {
  for (auto entry = other.begin(); entry != other.end() && !implied_.empty(); ++entry) {
    const std::string& key = entry->first;
    dropImplied(key);
    for (std::size_t dot = key.find('.'); dot != std::string::npos; dot = key.find('.', dot + 1)) {
      if (isDigit(key[dot + 1])) dropImpliedUnder(std::string_view(key).substr(0, dot + 1));
    }
  }
  for (const auto& [key, value] : other) {
    if (get(key).empty()) set(key, value);
  }
}

void Settings::apply(const Settings& other) {
  for (const auto& [key, value] : other) set(key, value);
}

std::string_view Settings::get(std::string_view key) const {
  const auto entry = std::ranges::find(entries_, key, &Entry::first);
  return entry == entries_.end() ? std::string_view() : entry->second;
}

}  // namespace oddsmith
