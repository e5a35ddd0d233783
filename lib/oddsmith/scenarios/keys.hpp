#pragma once

#include "oddsmith/model/assignment.hpp"
#include "oddsmith/model/expectation.hpp"
#include "oddsmith/model/model.hpp"
#include "oddsmith/scenarios/files/draft.hpp"

/// The keys of a scenario file and the columns of a sheet: setting them, and finding their
/// mistakes.
namespace oddsmith {

/// Whether the key belongs inside a group of some model, which a profile may hold too.
bool isMemberOfAnyGroup(const Catalog& catalog, const std::string& key);

/// Throws unless some model has this input. `sheet` is given if the key heads a column.
void requireKnownKey(const Catalog& catalog, const std::string& key,
                     const files::SheetHints* sheet = nullptr);

/// Paths in a file are relative to that file.
files::Field withPathsFromFile(files::Field field, const InputKey& key);

/// Sets a field's input. A list of groups replaces the one that was there.
void assignField(Settings& settings, const InputTable& table, const files::Field& field);

/// Whether a note is really the end of the value before it, which held the separator.
bool noteContinues(const Model& model, const files::Field& field);

}  // namespace oddsmith
