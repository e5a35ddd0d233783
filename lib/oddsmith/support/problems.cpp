#include "oddsmith/support/problems.hpp"

#include <algorithm>

namespace oddsmith {

void Problems::add(const Phrase& context, Diagnostics diagnostics) {
  for (Diagnostic& each : diagnostics) {
    if (!context.empty()) each.context.insert(each.context.begin(), context);
    constexpr std::size_t mostListed = 200;
    unlisted_ += std::exchange(each.unlisted, 0);
    if (std::ranges::find(all_, each) != all_.end()) continue;
    if (all_.size() < mostListed) {
      all_.push_back(std::move(each));
    } else {
      ++unlisted_;
    }
  }
}

bool Problems::attempt(const Phrase& context, const std::function<void()>& step) {
  try {
    step();
    return true;
  } catch (const InputError& error) {
    add(context, error.diagnostics());
    return false;
  }
}

void Problems::sortByLine() {
  std::ranges::stable_sort(all_, {}, [](const Diagnostic& each) {
    const Span span = each.span.value_or(Span());
    return std::pair(span.file, span.line);
  });
}

void Problems::raise() const {
  if (all_.empty()) return;
  Diagnostics all = all_;
  all.back().unlisted = unlisted_;
  throw InputError(std::move(all));
}

}  // namespace oddsmith
