#include "invocation.hpp"
#include "oddsmith/games/legion/card_browser.hpp"
#include "oddsmith/support/numbers.hpp"

namespace oddsmith::cli {
namespace {

bool namesAList(const Strings& words) {
  std::error_code ignored;
  const std::string word = words.size() == 1 ? lowerCase(words.front()) : "";
  return word == "-" || word.ends_with(".json") || word.ends_with(".txt") ||
         word.find("/list") != std::string::npos || word.find("://") != std::string::npos ||
         (!word.empty() && std::filesystem::is_regular_file(words.front(), ignored));
}

Document documentOf(const legion::Listing& listing, Medium medium) {
  std::vector<Table::Row> rows;
  for (const Strings& texts : listing.rows) {
    Table::Row& row = rows.emplace_back();
    for (const std::string& text : texts) {
      const bool isNumber = contains({"count", "points"}, listing.header[row.size()]);
      row.push_back({text, isNumber ? readDecimal(text) : std::nullopt});
    }
  }
  const Table table = Table::of(listing.header, rows);
  if (medium == Medium::Picture) throw InputError("cards have no chart; choose another format");
  if (medium == Medium::Data) return {.blocks = {recordsOf("results", table)}};
  if (isSheet(medium) || medium == Medium::Table) return {.blocks = {table}};
  Document document{listing.title};
  if (medium == Medium::Text) document.add(Heading{listing.title});
  if (!rows.empty()) document.add(table);
  for (const Section& section : listing.details) addSection(document, section);
  return document;
}

}  // namespace

Exit reportCards(const Command& command, const Arguments& arguments) {
  Invocation call(command, arguments);
  Output& out = call.open("output");
  Files& files = call.workspace.files;
  const Strings& words = arguments.operands;
  const bool lints = call.options.flag("lint");
  Strings paths = arguments.all("cards");
  if (lints) paths.insert(paths.end(), words.begin(), words.end());
  const legion::Listing listing = lints ? legion::lintCards(files, paths)
                                  : namesAList(words)
                                      ? legion::showArmy(files, paths, words.front())
                                      : legion::findCards(files, paths, words);
  for (const std::string& note : listing.notes) tell("note", note);
  call.write(out, documentOf(listing, call.format.medium));
  call.commit();
  return lints && !listing.rows.empty() ? Exit::CheckFailed : Exit::Done;
}

}  // namespace oddsmith::cli
