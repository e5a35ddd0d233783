#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <variant>

#include "oddsmith/report/chart.hpp"
#include "oddsmith/support/files.hpp"
#include "oddsmith/support/overloaded.hpp"

/// What a report says, in no particular format. `content/` makes it, and `formats/` write it down.
namespace oddsmith {

/// Belongs with the block after it.
struct Heading {
  std::string text;
  bool isAlarm = false;
};

struct Paragraph {
  enum class Role : std::uint8_t { Plain, Strong, Details, Steps, Footnote, Note, Question };

  Strings lines;
  Role role = Role::Plain;
};

struct Cell {
  std::string text;              ///< For people to read: a number is rounded.
  std::optional<double> number;  ///< For machines, in full, if the cell is a number.
};

/// Its rows are made as they are written, as they may be many.
struct Table {
  using Row = std::vector<Cell>;
  using RowSink = std::function<void(const Row&)>;

  enum class Role : std::uint8_t { Plain, Headline, Details };

  Strings header;  ///< May be empty.
  std::function<void(const RowSink&)> rows;
  Role role = Role::Plain;
  std::size_t keys = 1;      ///< The leading columns that name a row.
  std::vector<double> bars;  ///< If any: a share for each row, to draw beside it.
  std::string foldedUnder;   ///< If the table is hidden until it is asked for, its label.

  /// The cells of a matrix, from the first row on. A format may colour them by their numbers.
  struct Matrix {
    std::size_t firstColumn, columns, rows;
  };
  std::optional<Matrix> grid;

  static Table of(Strings header, std::vector<Row> rows, Role role = Role::Plain) {
    return {std::move(header),
            [all = std::move(rows)](const RowSink& sink) { std::ranges::for_each(all, sink); },
            role};
  }

  Table folded(std::string label) && {
    foldedUnder = std::move(label);
    return std::move(*this);
  }
};

/// A list of JSON objects, made as they are written.
struct Records {
  std::string name;
  std::function<void(const Sink&)> objects;
};

/// A figure in large type.
struct Takeaway {
  std::string value;
  std::string label;     ///< Follows the value: "45%" is the "chance that the unit is defeated".
  std::string change{};  ///< From what it is compared with.
  std::string statistic{};
};

/// It may refer to what it was made from, which must outlive it.
struct Document {
  using Block = std::variant<Heading, Paragraph, Table, Chart, Records>;

  std::string title;
  bool hasOwnTitle = false;  ///< The user gave it.
  std::vector<Takeaway> takeaways;
  std::vector<Block> blocks;
  std::shared_ptr<const void> source;  ///< What it was made from, if nobody else holds that.
  std::vector<std::pair<std::string, std::string>>
      asked;  ///< The request, for a format that keeps it.

  void entitle(std::string own) {
    title = std::move(own);
    hasOwnTitle = true;
  }
  void add(Block block) { blocks.push_back(std::move(block)); }
};

}  // namespace oddsmith
