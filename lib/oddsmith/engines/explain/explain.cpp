#include "oddsmith/engines/explain/explain.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "oddsmith/program/roller.hpp"
#include "oddsmith/support/text.hpp"

namespace oddsmith {
namespace {

class Narrator {
 public:
  Narrator(const Program& program, std::uint64_t seed)
      : program_(&program), roller_(deriveSeed(seed, 0)) {
    for (const Range range : program.ranges) values_.push_back(range.low);
  }

  Story tell() {
    run(program_->instructions);
    dropEmptyHeading();
    return std::move(story_);
  }

 private:
  using Argument = decltype(Narrate::arguments)::const_iterator;

  void run(const Block& block) {
    for (const Instruction& instruction : block)
      std::visit([this](const auto& each) { this->step(each); }, instruction);
  }

  void step(const Compute& compute) {
    const auto [a, b, c] = compute.operands;
    values_[compute.result] = evaluate(compute.op, values_[a], values_[b], values_[c]);
  }

  void step(const Roll& roll) {
    const std::vector<std::string_view>& sides = roll.die->sides;
    for (const Roll::Counter& counter : roll.counters) values_[counter.result] = 0;
    std::vector<std::string_view> faces(static_cast<std::size_t>(values_[roll.count]));
    for (std::string_view& face : faces) {
      face = roller_.roll(*roll.die);
      const auto side = static_cast<std::size_t>(std::ranges::find(sides, face) - sides.begin());
      for (const Roll::Counter& counter : roll.counters)
        values_[counter.result] += counter.counts[side];
    }
    if (faces.empty() || values_[roll.narrated] == 0) return;
    story_.lines.push_back({fmt::format(
        "Roll {}: {}.", counted(std::ssize(faces), fmt::format("{0} die/{0} dice", roll.die->name)),
        fmt::join(faces, ", "))});
  }

  void step(const Uniform& uniform) {
    const Range range = program_->ranges[uniform.result];
    values_[uniform.result] = range.low + roller_.below(static_cast<std::uint32_t>(range.size()));
  }

  void step(const Chance& chance) {
    values_[chance.result] = roller_.chance(chance.probability) ? 1 : 0;
  }

  void step(const Lookup& lookup) {
    std::size_t index = 0;
    for (std::size_t i = 0; i < lookup.keys.size(); ++i)
      index = index * lookup.table->extents[i] + static_cast<std::size_t>(values_[lookup.keys[i]]);
    for (const auto& [result, field] : lookup.answers)
      values_[result] = field.of(lookup.table->cells[index]);
  }

  void step(const Shortcut& shortcut) {
    for (const Shortcut::Part& part : shortcut.parts) values_[part.result] = values_[part.value];
  }

  void step(const Limit& limit) {
    if (values_[limit.reached] != 0)
      story_.lines.push_back({fmt::format("The account stops here, since {}.", limit.reason)});
  }

  void step(const Loop& loop) {
    for (const Loop::Carried& carried : loop.state)
      values_[carried.result] = values_[carried.initial];
    values_[loop.passes] = 0;
    do {
      for (const Loop::Carried& carried : loop.state)
        values_[carried.current] = values_[carried.result];
      run(loop.body);
      for (const Loop::Carried& carried : loop.state) {
        const Range promised = program_->ranges[carried.current];
        values_[carried.result] =
            evaluate(Operator::Within, values_[carried.next], promised.low, promised.high);
      }
    } while (++values_[loop.passes] < loop.cap && values_[loop.again] != 0);
  }

  void step(const Measure& measure) {
    const Program::MeasureInfo& info = program_->measures[measure.index];
    story_.measures[info.name] = values_[measure.value] * info.unit;
  }

  void step(const Narrate& line) {
    if (values_[line.condition] == 0) return;
    std::string_view pattern = line.pattern;
    const bool isHeading = pattern.starts_with("# ");
    if (isHeading) {
      pattern.remove_prefix(2);
      dropEmptyHeading();
    }
    std::string text;
    auto argument = line.arguments.begin();
    for (auto open = pattern.find('{'); open != std::string_view::npos; open = pattern.find('{')) {
      const std::size_t close = pattern.find('}');
      text.append(pattern.substr(0, open))
          .append(fill(pattern.substr(open + 1, close - open - 1), argument));
      pattern.remove_prefix(close + 1);
    }
    story_.lines.push_back({text.append(pattern), isHeading});
  }

  std::string fill(std::string_view slot, Argument& argument) const {
    if (std::holds_alternative<std::string>(*argument)) return std::get<std::string>(*argument++);
    const auto number = [&] { return values_[std::get<Register>(*argument++)]; };
    if (slot.empty()) return std::to_string(number());
    if (slot.find('|') != std::string_view::npos) {
      for (std::int64_t skip = number(); skip > 0; --skip) slot.remove_prefix(slot.find('|') + 1);
      return std::string(slot.substr(0, slot.find('|')));
    }
    const Strings nouns = split(slot, ",");
    Strings phrases;
    for (const std::string& noun : nouns) {
      const std::int64_t count = number();
      if (count != 0 || nouns.size() == 1) phrases.push_back(counted(count, noun));
    }
    return phrases.empty() ? "nothing" : listed(phrases);
  }

  void dropEmptyHeading() {
    if (!story_.lines.empty() && story_.lines.back().isHeading) story_.lines.pop_back();
  }

  const Program* program_;
  Roller roller_;
  std::vector<std::int64_t> values_;  ///< By register.
  Story story_;
};

}  // namespace

Story explain(const Program& program, std::uint64_t seed) { return Narrator(program, seed).tell(); }

}  // namespace oddsmith
