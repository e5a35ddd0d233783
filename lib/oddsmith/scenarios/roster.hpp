#pragma once

#include "oddsmith/scenarios/columns.hpp"
#include "oddsmith/scenarios/files/draft.hpp"
#include "oddsmith/scenarios/files/sheet.hpp"

namespace oddsmith {

/// Some sheets with a unit in each row, read for one model. The rows are profiles.
class Roster {
 public:
  static constexpr std::size_t maxRows = 10'000;

  /// `cost` names a column that is wanted even if it is no input. All that is wrong with the
  /// sheets' layout comes in one `InputError`; their values are read when a row is used.
  Roster(const Strings& paths, const ColumnOptions& columns, const std::string& cost,
         const Model& model, Files& files);

  const files::Profiles& profiles() const { return profiles_; }
  const Strings& notes() const { return notes_; }

  /// Whether rows can stand there: it is a group, one of the model's sides, or the name of a sheet,
  /// whose rows then set any input.
  bool isPlace(const std::string& place) const;

  /// The rows that suit a place and match any of the patterns. Throws an `InputError` if the place
  /// is none, or a pattern matches nothing.
  std::vector<const files::Profile*> rowsFor(const std::string& place,
                                             const Strings& patterns) const;

  /// Throws an `InputError` unless the row's cost is a number above 0.
  double costOf(const files::Profile& row) const;

 private:
  struct Table {
    std::string stem;
    Strings keys;
    Strings rows;  ///< By `normalName`.
  };

  void add(const files::Sheet& sheet, const ColumnKeys& keys, Problems& problems);
  bool suits(const Table& table, const std::string& place) const;

  const Model* model_;
  std::vector<const InputTable*> groups_;
  std::string cost_;
  std::vector<Table> tables_;
  files::Profiles profiles_;
  std::map<std::string, std::string> costs_;  ///< By a row's name.
  Strings notes_;
};

}  // namespace oddsmith
