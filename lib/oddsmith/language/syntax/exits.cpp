#include "oddsmith/language/syntax/exits.hpp"

#include "oddsmith/support/overloaded.hpp"
#include "oddsmith/support/scoped_assign.hpp"

namespace oddsmith::language {
namespace {

constexpr const char* resultName = "the result";

Expression mentionOf(const std::string& name, const Place& place) {
  return {place, Name{{place, name}}};
}

Statement setting(const std::string& name, Expression value, const Place& place) {
  return {place, Assign{mentionOf(name, place), Assign::Sign::Set, place, std::move(value)}};
}

Statement unless(const std::string& flag, Block body, const Place& place) {
  If guard;
  guard.arms.push_back(
      {Expression{place, Prefix{Prefix::Sign::Not, 1, mentionOf(flag, place)}}, std::move(body)});
  return {place, std::move(guard)};
}

/// How the trials that enter some statements may leave them.
struct Leaving {
  bool breaks = false;
  bool returns = false;
  bool always = false;

  bool may() const { return breaks || returns; }
};

class ExitLowering {
 public:
  explicit ExitLowering(Problems& problems) : problems_(problems) {}

  void lower(Function& function, const Place& place) {
    flags_ = {newFlag()};
    const ScopedAssign inside(isInFunction_, true);
    if (function.result && function.hasEarlyReturn) {
      const Place last = function.result->place;
      function.body.push_back({last, Exit{std::exchange(function.result, std::nullopt)}});
    }
    if (!lower(function.body).always && !function.result)
      refuse(place, "this function can end without a result; end it with 'return' and its result");
    if (!function.result) {
      function.result = mentionOf(resultName, place);
      function.body.insert(function.body.begin(),
                           setting(flags_.front(), {place, Integer{0}}, place));
      function.body.front().introduced = {{{place, resultName}}};
    }
    flags_.clear();
  }

  Leaving lower(Block& block) {
    Block rest = std::exchange(block, {});
    for (auto each = rest.begin(); each != rest.end(); ++each) {
      const Place place = each->place;
      const Leaving own = lower(std::move(*each), block);
      if (!own.may()) continue;
      Block after(std::make_move_iterator(each + 1), std::make_move_iterator(rest.end()));
      if (after.empty()) return own;
      if (own.always)
        refuse(after.front().place,
               "no trial comes here, after the 'return' or 'break' above; move this line or remove "
               "it");
      const Leaving later = lower(after);
      block.push_back(unless(flags_.back(), std::move(after), place));
      return {own.breaks || later.breaks, own.returns || later.returns, own.always || later.always};
    }
    return {};
  }

 private:
  std::string newFlag() { return fmt::format("exit {}", ++flagsMade_); }
  void refuse(const Place& place, std::string message) {
    problems_.add({}, {place.diagnostic(std::move(message))});
  }

  /// Appends what it becomes to `out`.
  Leaving lower(Statement statement, Block& out) {
    const Place place = statement.place;
    if (auto* exit = std::get_if<Exit>(&statement.node)) return lower(*exit, place, out);
    const Overloaded lowerNode{
        [&](If& choice) {
          Leaving all{.always = !choice.arms.back().condition};
          for (If::Arm& arm : choice.arms) {
            const Leaving own = lower(arm.body);
            all = {all.breaks || own.breaks, all.returns || own.returns, all.always && own.always};
          }
          return all;
        },
        [&](For& loop) { return lowerLoop(loop.body, nullptr, place, out); },
        [&](ForEach& loop) { return lowerLoop(loop.body, nullptr, place, out); },
        [&](Repeat& loop) { return lowerLoop(loop.body, &loop.isLeft, place, out); },
        [](auto& /*other*/) { return Leaving(); }};
    const Leaving leaving = std::visit(lowerNode, statement.node);
    out.push_back(std::move(statement));
    return leaving;
  }

  Leaving lower(Exit& exit, const Place& place, Block& out) {
    constexpr std::size_t mostExits = 100;
    const bool returns = exit.result.has_value();
    if (returns ? !isInFunction_ : flags_.size() == (isInFunction_ ? 1 : 0)) {
      refuse(place,
             returns
                 ? "'return' belongs in a function; to report a number, assign it to a measure"
                 : "'break' belongs in a 'for' or a 'repeat'; a function is left with 'return'");
      return {};
    }
    if (++exits_ > mostExits)
      place.fail(
          "a game has 100 early 'return' and 'break' lines at most; a table may replace some");
    if (returns) out.push_back(setting(resultName, std::move(*exit.result), place));
    for (std::size_t i = returns ? 0 : flags_.size() - 1; i < flags_.size(); ++i)
      out.push_back(setting(flags_[i], {place, Integer{1}}, place));
    return {!returns, returns, true};
  }

  /// A `repeat` tests the flag itself. A `for` is unrolled, so each of its passes does.
  Leaving lowerLoop(Block& body, std::optional<Expression>* isLeft, const Place& place,
                    Block& out) {
    const std::string flag = flags_.emplace_back(newFlag());
    const Leaving leaving = lower(body);
    flags_.pop_back();
    if (!leaving.may()) return {};
    out.push_back(setting(flag, {place, Integer{0}}, place));
    if (isLeft != nullptr) {
      *isLeft = mentionOf(flag, place);
    } else {
      body = {unless(flag, std::move(body), place)};
    }
    return {.returns = leaving.returns};
  }

  Problems& problems_;
  Strings flags_;  ///< Of the function and the loops that are open, from the outside in.
  bool isInFunction_ = false;
  int flagsMade_ = 0;
  std::size_t exits_ = 0;
};

}  // namespace

void lowerExits(Tree& tree, Problems& problems) {
  ExitLowering lowering(problems);
  for (auto& item : std::exchange(tree.items, {})) {
    if (auto* statement = std::get_if<Statement>(&item)) {
      Block lowered{std::move(*statement)};
      lowering.lower(lowered);
      std::ranges::move(lowered, std::back_inserter(tree.items));
      continue;
    }
    auto& declaration = std::get<Declaration>(item);
    if (auto* function = std::get_if<Function>(&declaration.node))
      lowering.lower(*function, declaration.place);
    tree.items.push_back(std::move(item));
  }
}

}  // namespace oddsmith::language
