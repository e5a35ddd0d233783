#include "oddsmith/engines/exact/factors.hpp"

namespace oddsmith::exact {

void Factors::condense(StateTable& table) const {
  table.merge();
  if (mayDrop_) table.dropNegligible();
}

Factors::Place Factors::finestOf(const std::vector<Place>& involved, const Registers& given) {
  std::vector<const Column*> keys;
  for (const Register name : given) keys.push_back(&(*starts_)[name]);
  auto finest = factors_.end();
  for (const Place& each : involved) {
    if (each->classes > 0) keys.push_back(&each->classOf);
    if (finest == factors_.end() || each->classes > finest->classes) finest = each;
  }
  const Eigen::Index classes = finest == factors_.end() ? 0 : finest->classes;
  if (keys.empty())
    return finest != factors_.end() ? finest : factors_.emplace(finest, StateTable(*budget_));
  if (classes == starts_->rows() || (classes > 0 && keys.size() == 1)) return finest;

  budget_->spend(starts_->rows() * (std::ssize(keys) + 2));
  Column classOf = rowIds(keys);
  const int needed = classOf.maxCoeff() + 1;
  if (needed == classes) return finest;
  const auto made =
      factors_.emplace(factors_.end(), StateTable(*budget_, Eigen::ArrayXd::Ones(needed)));
  made->table.add(classRegister, Column::LinSpaced(needed, 0, needed - 1));
  made->classOf = std::move(classOf);
  made->classes = needed;
  return made;
}

StateTable& Factors::tableOf(const Registers& names, bool isForBranching) {
  std::vector<Place> involved;
  for (auto each = factors_.begin(); each != factors_.end(); ++each) {
    if (std::ranges::any_of(names, [&](Register name) { return each->table.has(name); }))
      involved.push_back(each);
  }
  Registers given;
  for (const Register name : names) {
    if (starts_ && starts_->has(name) && std::ranges::count(given, name) == 0 &&
        std::ranges::count(copied_, name) == 0)
      given.push_back(name);
  }
  if (involved.empty() && !given.empty() && !isForBranching) return *starts_;

  const auto joint = finestOf(involved, given);
  StateTable& table = joint->table;
  Column startOf(joint->classes);  // One of each class.
  for (int start = 0; start < joint->classOf.size(); ++start)
    startOf[joint->classOf[start]] = start;
  const auto byRow = [&](const Column& byStart) {
    return gathered(gathered(byStart, startOf), table[classRegister]);
  };

  for (const Place& other : involved) {
    if (other == joint) continue;
    condense(table);
    condense(other->table);
    if (other->classes == 0) {
      table.join(std::move(other->table));
    } else {
      table.joinOn(byRow(other->classOf), other->table, classRegister);
    }
    factors_.erase(other);
  }
  for (const Register name : given) table.add(copied_.emplace_back(name), byRow((*starts_)[name]));
  return table;
}

StateTable* Factors::tableOfOnly(Register name) {
  const auto found = std::ranges::find_if(factors_, [&](const Factor& each) {
    return each.table.registers().size() == 1 && each.table.has(name);
  });
  return found == factors_.end() ? nullptr : &found->table;
}

Eigen::ArrayXd Factors::meanOf(Register name, std::int64_t constant) {
  const StateTable& starts = starts_.value();
  if (starts.has(name)) return starts[name].cast<double>();
  const auto factor =
      std::ranges::find_if(factors_, [&](const Factor& each) { return each.table.has(name); });
  if (factor == factors_.end())
    return Eigen::ArrayXd::Constant(starts.rows(), static_cast<double>(constant));

  const StateTable& table = factor->table;
  const Eigen::ArrayXd shares = table.weights() * table[name].cast<double>();
  const Column classes =
      factor->classes > 0 ? table[classRegister] : Column::Zero(table.rows()).eval();
  Eigen::ArrayXd byClass = Eigen::ArrayXd::Zero(std::max<Eigen::Index>(factor->classes, 1));
  for (Eigen::Index row = 0; row < shares.size(); ++row) byClass[classes[row]] += shares[row];
  if (factor->classes == 0) return Eigen::ArrayXd::Constant(starts.rows(), byClass[0]);
  return byClass(factor->classOf);
}

const Column& Factors::classesIn(const StateTable& table) const {
  return std::ranges::find(factors_, &table, [](const Factor& each) { return &each.table; })
      ->classOf;
}

void Factors::endStep() {
  for (const Register name : std::exchange(copied_, {})) {
    for (Factor& each : factors_) {
      if (each.table.has(name)) each.table.removeDerived(name);
    }
  }
}

void Factors::forget(Register name) {
  if (starts_ && starts_->has(name)) return starts_->removeDerived(name);
  const auto found =
      std::ranges::find_if(factors_, [&](const Factor& each) { return each.table.has(name); });
  if (found == factors_.end()) return;
  found->table.remove(name);
  if (found->table.registers().size() == (found->classes > 0 ? 1U : 0U)) factors_.erase(found);
}

Registers Factors::held() const {
  Registers all;
  for (const Factor& each : factors_)
    all.insert(all.end(), each.table.registers().begin(), each.table.registers().end());
  return all;
}

}  // namespace oddsmith::exact
