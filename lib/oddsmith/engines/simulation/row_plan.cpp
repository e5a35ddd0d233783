#include "oddsmith/engines/simulation/row_plan.hpp"

#include <algorithm>

#include "oddsmith/program/dataflow.hpp"

namespace oddsmith {
namespace {

constexpr std::size_t noRow = SIZE_MAX;

class Planner {
 public:
  Planner(const Program& program, RowPlan& plan) : program_(&program), plan_(&plan) {}

  void place(const Block& block, const Registers& kept) {
    const std::vector<Registers> expiring = lastUses(*program_, block, kept);
    for (std::size_t i = 0; i < block.size(); ++i) {
      for (const Register read : readsOf(block[i])) placeIfConstant(read);
      if (const auto* compute = std::get_if<Compute>(&block[i])) {
        release(expiring[i]);  // Arithmetic may overwrite its own operands.
        claim(compute->result);
        continue;
      }
      for (const Register written : writesOf(block[i])) claim(written);
      if (const auto* loop = std::get_if<Loop>(&block[i])) place(*loop);
      release(expiring[i]);
    }
  }

 private:
  void place(const Loop& loop) {
    Registers kept = capturesOf(loop);
    kept.push_back(loop.again);
    for (const Loop::Carried& carried : loop.state) {
      claim(carried.current);
      kept.insert(kept.end(), {carried.current, carried.next});
    }
    place(loop.body, kept);
    for (const Loop::Carried& carried : loop.state) release({carried.current});
  }

  void placeIfConstant(Register value) {
    if (!program_->isConstant(value) || plan_->rowOf[value] != noRow) return;
    plan_->constants.push_back(value);
    assign(value, plan_->rows++);
  }

  void claim(Register value) {
    if (free_.empty()) free_.push_back(plan_->rows++);
    assign(value, free_.back());
    free_.pop_back();
  }

  void assign(Register value, std::size_t row) {
    const Range range = program_->ranges[value];
    plan_->rowOf[value] = row;
    plan_->span = {std::min(plan_->span.low, range.low), std::max(plan_->span.high, range.high)};
  }

  void release(const Registers& values) {
    for (const Register value : values) {
      if (plan_->rowOf[value] != noRow) free_.push_back(plan_->rowOf[value]);
    }
  }

  const Program* program_;
  RowPlan* plan_;
  std::vector<std::size_t> free_;
};

}  // namespace

RowPlan::RowPlan(const Program& program) : rowOf(program.ranges.size(), noRow) {
  Planner(program, *this).place(program.instructions, {});
}

}  // namespace oddsmith
