#pragma once

#include "oddsmith/dice/pool.hpp"

namespace oddsmith::dice {

struct Pool::State {
  PoolContext* context = nullptr;
  DieFaces dieFaces{};

  /// Given scores for some of its own faces.
  std::function<Value(const Scores&)> total{};

  /// The most dice that it can have, and their number if that is known before any face is seen.
  std::int64_t most = 0;
  std::optional<Value> size{};

  Pool whole{};      ///< That it is a part of.
  Values tests{};    ///< By face of the whole, if it is the dice of the whole that pass them.
  Values numbers{};  ///< Of each die, if they are few and held one by one.

  /// If it can still tell apart the pools that `with` joined: its dice from each of them.
  std::function<std::vector<Pool>()> joined{};
  std::vector<Pool> sources{};    ///< That it was made from, in order.
  std::vector<DieFaces> order{};  ///< Once it has been asked for.

  int depth = 0;
  std::map<Scores, Value> known{};
};

}  // namespace oddsmith::dice
