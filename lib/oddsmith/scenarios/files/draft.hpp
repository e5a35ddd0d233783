#pragma once

#include <map>
#include <vector>

#include "oddsmith/model/model.hpp"
#include "oddsmith/support/files.hpp"
#include "oddsmith/support/problems.hpp"

/// What a scenario file says, whatever its format, before any model has read it.
namespace oddsmith::files {

struct Field {
  enum class Need : std::uint8_t {
    Input,      ///< The scenario's model must have it.
    IfItHasIt,  ///< It is shared between scenarios of several models.
  };

  std::string key;
  Strings items;  ///< One value; or those to vary over.
  Phrase origin;  ///< "file:line", or the setting that gave it.
  Need need = Need::Input;
  std::filesystem::path folder;  ///< Of its file, which paths in it are relative to.

  std::string text() const { return joined(items, ", "); }
};

using Fields = std::vector<Field>;

struct Profile {
  std::string name;
  Fields fields;
  std::string origin;
  bool isRow = false;  ///< Of a roster.
};

/// The one field of a profile that stands for a roster's row, until the roster has been read.
inline constexpr std::string_view rowKey = "(row)";

/// By `normalName`.
struct Profiles : std::map<std::string, Profile> {
  /// Throws an `InputError` that offers the nearest name if there is none of this one.
  const Profile& named(const std::string& name) const;
};

/// One list of `matchups`.
struct Side {
  std::string name;  ///< If the file gives it one.
  std::vector<Profile> profiles;
};

struct Draft {
  std::string name;
  std::string origin;
  Fields inherited;            ///< From the defaults and the profiles in use.
  std::vector<Side> matchups;  ///< One of each list goes over those,
  Fields own;                  ///< and these over all.
  Fields varied;
  Fields expectations;
  /// For each value that has a note after it: the two as one, then the note alone.
  Fields withNotes;
  bool isRoundRobin = false;
  bool hasErrors = false;  ///< They are already noted, and may be why it lacks something.
};

struct DraftFile {
  std::vector<Draft> drafts;
  /// Fields that may be of use to no scenario, and must be spelt right all the same.
  Fields shared;
  Fields defaults;  ///< Those of them that go to each scenario that has the input.
  Profiles profiles;
  bool isSheet = false;
};

/// What a sheet does not say itself.
struct SheetHints {
  Strings models;   ///< Their names tell a row from a line of a cell.
  Strings inputs;   ///< Of the model that is given for all rows, if one is. They tell the header.
  Strings ignored;  ///< Columns, by `normalName`.
  bool hasRoster = false;  ///< The request names one.
};

/// `include` gives the profiles of the file at a path, as that is written in this one.
using Includer = std::function<Profiles(const std::string& path)>;
DraftFile readToml(std::string_view text, const std::string& name, const Includer& include,
                   bool hasRoster, Problems& problems);

DraftFile readScenarioSheet(Files& files, const std::string& path, const SheetHints& hints,
                            Problems& problems);

/// Whether CSV text has the header of a scenario file. A report's starts with `scenario`.
bool hasScenarioHeader(std::string_view text);

/// Whether it has one that lacks `model`: nothing but these inputs, or one of them beside `name`,
/// `expect` or `notes`. A matrix has values in its header too.
bool hasHeaderOfInputs(std::string_view text, const Strings& inputs);

/// Reads a scenario file in whichever format it has. `-` is standard input.
DraftFile readDrafts(Files& files, const std::string& path, const SheetHints& hints,
                     Problems& problems);

/// What a user's own file holds, by its name and the start of its text: "a scenario file", "a
/// baseline", "an army list" and so on. It is empty for anything else, such as a report.
std::string_view whatItHolds(const std::filesystem::path& path, std::string_view start,
                             const Catalog& catalog);

}  // namespace oddsmith::files
