#pragma once

#include <filesystem>
#include <optional>

#include "oddsmith/analysis/study.hpp"
#include "oddsmith/report/layout.hpp"
#include "oddsmith/support/files.hpp"

namespace oddsmith {

enum class Format : std::uint8_t { Text, Csv, Json, Markdown, Html, Svg };
enum class TableKind : std::uint8_t { Distribution, Summary, Matrix };

/// In the order of the enumerators.
const Words& formatNames();
const Words& tableNames();

/// The format that a file's ending stands for; text if none.
Format formatOfFile(const std::filesystem::path& path);

struct Presentation {
  Format format = Format::Text;
  TableKind table = TableKind::Distribution;
  bool decimalComma = false;
  Style style;

  /// Whether this many scenarios each get the report of a plain question.
  bool showsEachInFull(std::size_t scenarios) const;

  /// How much of each answer the report shows.
  Question::Detail detailFor(Study::Kind kind, std::size_t scenarios) const;
};

void writeReport(Output& out, const Study& study, const Presentation& presentation);

}  // namespace oddsmith
