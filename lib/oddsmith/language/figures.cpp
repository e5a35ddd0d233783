#include "oddsmith/language/figures.hpp"

#include "oddsmith/support/unicode.hpp"

namespace oddsmith::language {
namespace {

Formula formulaOf(const Declaration& figure, const Expression& part, const Model& model) {
  using enum Formula::Kind;
  if (!part.hasStatistic) return {.kind = Fixed, .text = fixedPartName(figure, part)};
  std::vector<Formula> operands;
  for (const Expression* each : part.operands())
    operands.push_back(formulaOf(figure, *each, model));
  if (const auto* call = part.as<Call>())
    return Formula::calling(call->callee.text, std::move(operands)).value();
  if (const auto* prefix = part.as<Prefix>())
    return {.kind = prefix->times % 2 == 0 ? Add : Subtract,
            .parts = {Formula(), operands.front()}};
  const auto* chain = part.as<Chain>();
  if (chain == nullptr)
    return Formula::of(part.place.locating(
        [&] { return oddsmith::Statistic::parse(model, folded(part.place.text)); }));
  constexpr std::size_t mostLinks = 100;
  if (chain->links.size() > mostLinks)
    part.place.fail("a figure has {} operators in a row at most", mostLinks);
  Formula result = std::move(operands.front());
  for (std::size_t i = 0; i < chain->links.size(); ++i) {
    constexpr std::array kinds{Add, Subtract, Multiply, Divide, Modulo};
    const auto sign =
        static_cast<std::size_t>(chain->links[i].sign) - static_cast<std::size_t>(Infix::Plus);
    result = {.kind = kinds.at(sign), .parts = {std::move(result), std::move(operands[i + 1])}};
  }
  return result;
}

}  // namespace

std::string fixedPartName(const Declaration& figure, const Expression& part) {
  return fmt::format("{}: {}", figure.name.text, part.place.text);
}

Statistic statisticOf(const Declaration& figure, const Model& model) {
  return figure.place.locating([&] {
    Formula formula = formulaOf(figure, figure.as<FigureDeclaration>()->formula, model);
    // Under another name, a probability is still one.
    Statistic named = formula.statistic ? *formula.statistic
                                        : Statistic::ofArithmetic(model, "", std::move(formula));
    named.name = figure.name.text;
    named.help = figure.help;
    return named;
  });
}

}  // namespace oddsmith::language
