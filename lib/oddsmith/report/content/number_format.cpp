#include "oddsmith/report/content/number_format.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "oddsmith/support/numbers.hpp"

namespace oddsmith {
namespace {

constexpr double roundingError = 1e-9;

/// A number that lies halfway rounds up, whichever side of it the last bits of a sum have put it
/// on.
std::string fixed(double number, int decimals) {
  constexpr double nudge = 1e-11;
  return fmt::format("{:.{}f}", decimals > 6 ? number : number * (1 + nudge), decimals);
}

/// Down to the margin's first digit.
int decimalsFor(double margin) {
  constexpr int most = 9;
  if (margin <= 0) return 0;  // Rounding can leave a simulated figure without any.
  return std::clamp(static_cast<int>(std::ceil(-std::log10(margin) - 0.1)), 0, most);
}

}  // namespace

std::string percentage(double probability, int decimals) {
  const double step = powerOfTen(-decimals);
  const double percent = probability * 100;
  if (probability == 0 || probability == 1) return fmt::format("{:.0f}%", percent);
  if (percent < step / 2) return fmt::format("<{:.{}f}%", step, decimals);
  if (percent >= 100 - step / 2) return fmt::format(">{:.{}f}%", 100 - step, decimals);
  return fixed(percent, decimals) + '%';
}

int percentDecimals(std::uint64_t trials) {
  if (trials == 0) return 2;
  return decimalsFor(100 * z95 / 2 / std::sqrt(static_cast<double>(trials)));
}

int decimalsOf(const Figure& figure) {
  if (figure.function == Statistic::Function::Quantile &&
      figure.estimate.value == std::floor(figure.estimate.value))
    return 0;
  const double scale = figure.isProbability() ? 100 : 1;
  if (!figure.estimate.exact) return decimalsFor(figure.estimate.margin() * scale);
  // Four significant digits, and at least two decimals short of the thousands.
  const double size = std::abs(figure.estimate.value) * scale;
  if (size == 0 || (size < roundingError && !figure.isProbability())) return 2;
  return std::clamp(3 - static_cast<int>(std::floor(std::log10(size))), size < 1000 ? 2 : 0, 6);
}

int evenDecimalsOf(const Figure& figure) {
  const double size = std::abs(figure.estimate.value) * (figure.isProbability() ? 100 : 1);
  const int usual = figure.isProbability()                 ? (size < 1 ? 2 : 1)
                    : size >= 1000                         ? 0
                    : size >= 20                           ? 1
                    : size >= 0.05 || size < roundingError ? 2
                                                           : 4;
  return std::min(usual, decimalsOf(figure));
}

std::string shownWith(const Figure& figure, int decimals) {
  if (!figure.hasValue()) return figure.missingReason;
  if (figure.isProbability()) return percentage(figure.estimate.value, decimals);
  const std::string text = fixed(figure.estimate.value, decimals);
  return text.starts_with('-') && text.find_first_of("123456789") == std::string::npos
             ? text.substr(1)
             : text;
}

std::string shown(const Figure& figure, double number) {
  Figure other = figure;
  other.estimate.value = number;
  return shownWith(other, decimalsOf(figure));
}

int decimalsToTellApart(const std::vector<Figure>& figures) {
  constexpr int most = 12;
  int decimals = most;
  for (const Figure& figure : figures) {
    if (figure.hasValue() && figure.estimate.value != 0)
      decimals = std::min(decimals, decimalsOf(figure));
  }
  if (decimals == most) decimals = 2;
  for (const Figure& one : figures) {
    for (const Figure& other : figures) {
      const double gap = std::abs(one.estimate.value - other.estimate.value);
      const bool differ =
          one.hasValue() && other.hasValue() && gap > 1e-11 * std::abs(one.estimate.value) &&
          gap > 1e-13 &&
          (one.estimate.high < other.estimate.low || (one.estimate.exact && other.estimate.exact));
      while (differ && decimals < most && shownWith(one, decimals) == shownWith(other, decimals))
        ++decimals;
    }
  }
  return decimals;
}

Figure exactlyLike(Figure figure, double value) {
  figure.estimate = {value, value, value};
  figure.missingReason.clear();
  return figure;
}

std::string shownInterval(const Figure& figure) {
  if (figure.estimate.exact) return "";
  return fmt::format("{} to {}", shown(figure, figure.estimate.low),
                     shown(figure, figure.estimate.high));
}

std::string shownWithMargin(const Figure& figure) {
  if (figure.estimate.exact) return shown(figure);
  const double margin = figure.estimate.margin() * (figure.isProbability() ? 100 : 1);
  return fmt::format("{} +- {:.{}f}", shown(figure), margin, decimalsOf(figure));
}

std::string shownChange(const Figure& change, double number) {
  if (number == 0) return "0";
  return fmt::format("{:+.{}f}{}", number * (change.isProbability() ? 100 : 1), decimalsOf(change),
                     change.isProbability() ? " pts" : "");
}

std::string shownEvenly(const Figure& change) {
  const double value = change.estimate.value * (change.isProbability() ? 100 : 1);
  const int mostDecimals = std::abs(value) < 0.005 ? 4 : 2;
  return fmt::format("{:+.{}f}{}", value, std::min(evenDecimalsOf(change), mostDecimals),
                     change.isProbability() ? " points" : "");
}

std::string shortTitleOf(const Scenario& scenario) {
  std::string title = scenario.title();
  const std::string lead = scenario.model().name + " [";
  if (!title.starts_with(lead)) return title;
  return title.substr(lead.size(), title.size() - lead.size() - 1);
}

std::optional<double> numberOf(const Figure& figure) {
  return figure.hasValue() ? std::optional(figure.estimate.value) : std::nullopt;
}

std::string shownAlone(const Answer& answer, const Figure& figure, std::optional<int> decimals) {
  std::string text = shownWith(figure, decimals.value_or(decimalsOf(figure)));
  const Figure* unfinished = answer.unfinishedBeside(figure);
  if (unfinished == nullptr) return text;
  return fmt::format("{} ({} {})", text, shown(*unfinished), answer.description.unfinished->word);
}

std::string_view verdictOn(const Figure& change) {
  const Estimate& estimate = change.estimate;
  if (estimate.low > 0 || estimate.high < 0) return "";
  return estimate.exact ? "no change" : "within noise";
}

std::string methodInWords(const Answer& answer) {
  if (answer.story) return fmt::format("one trial, seed {}", answer.seed);
  if (!answer.missingReason.empty()) return "no figure";
  if (answer.isExact()) return "exact";
  return fmt::format("{} trial{}{}, seed {}", withThousands(answer.trials),
                     answer.trials == 1 ? "" : "s", answer.interrupted ? " (interrupted)" : "",
                     answer.seed);
}

}  // namespace oddsmith
