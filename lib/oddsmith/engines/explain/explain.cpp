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
  void run(const Block& block) {
    for (const Instruction& instruction : block)
      std::visit([this](const auto& each) { this->step(each); }, instruction);
  }

  void step(const Compute& compute) {
    const auto [a, b, c] = compute.operands;
    values_[compute.result] = evaluate(compute.op, values_[a], values_[b], values_[c]);
  }

  std::uint32_t sideOf(const Roll& roll) {
    const double total = roll.totalWeight();
    double place = roll.hasWholeWeights() ? roller_.below(static_cast<std::uint32_t>(total))
                                          : roller_.fraction() * total;
    std::uint32_t side = 0;
    while (side + 1 < roll.weights.size() && (place -= roll.weights[side]) >= 0) ++side;
    return side;
  }

  void step(const Roll& roll) {
    std::vector<std::int64_t> showing(roll.weights.size());
    std::vector<std::string_view> faces;
    for (std::int64_t i = 0; i < values_[roll.count]; ++i) {
      const std::uint32_t side = sideOf(roll);
      ++showing[side];
      if (values_[roll.narrated] != 0 && roll.die != nullptr)
        faces.push_back(roll.die->sides[side]);
    }
    for (const auto& [result, scores] : roll.counters) {
      values_[result] = 0;
      for (const auto& [side, amount] : scores) values_[result] += amount * showing[side];
    }
    if (faces.empty()) return;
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

  void step(const KnownDistribution& known) {
    for (const KnownDistribution::Part& part : known.parts)
      values_[part.result] = values_[part.value];
  }

  static void step(const Choose& choose) { choose.failAsUnsolved(); }

  void step(const Limit& limit) {
    if (values_[limit.reached] == 0) return;
    if (limit.isFault()) limit.raise();
    story_.lines.push_back({fmt::format("The trial stops here, since {}.", worded(limit.reason))});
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
    std::size_t next = 0;
    for (auto open = pattern.find('{'); open != std::string_view::npos; open = pattern.find('{')) {
      const std::size_t close = pattern.find('}');
      text.append(pattern.substr(0, open))
          .append(fill(pattern.substr(open + 1, close - open - 1), line, next));
      pattern.remove_prefix(close + 1);
    }
    story_.lines.push_back({text.append(pattern), isHeading});
  }

  std::string listOf(const Narrate::List& list) const {
    Strings names;
    for (const auto& [name, count] : list)
      names.insert(names.end(), static_cast<std::size_t>(values_[count]), name);
    return names.empty() ? "nothing" : joined(names, ", ");
  }

  std::string fill(std::string_view slot, const Narrate& line, std::size_t& next) const {
    const auto& argument = line.arguments.at(next);
    if (!std::holds_alternative<Register>(argument)) {
      ++next;
      if (const auto* computed = std::get_if<Narrate::Computed>(&argument)) {
        std::vector<int> values;
        for (const Register name : computed->values)
          values.push_back(static_cast<int>(values_[name]));
        return computed->textOf(values);
      }
      const auto* list = std::get_if<Narrate::List>(&argument);
      return list != nullptr ? listOf(*list) : std::get<std::string>(argument);
    }
    const auto number = [&] { return values_[std::get<Register>(line.arguments.at(next++))]; };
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
