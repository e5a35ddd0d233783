#include "oddsmith/language/game.hpp"

#include "oddsmith/language/check/checker.hpp"
#include "oddsmith/language/check/names.hpp"
#include "oddsmith/language/syntax/exits.hpp"
#include "oddsmith/language/syntax/parse_tree.hpp"
#include "oddsmith/program/roller.hpp"

namespace oddsmith::language {
namespace {

namespace fs = std::filesystem;

bool isInside(const fs::path& folder, const fs::path& path) {
  const fs::path relative = path.lexically_relative(folder);
  return !relative.empty() && *relative.begin() != "..";
}

bool isShared(const Declaration& declaration) {
  return declaration.as<KindDeclaration>() != nullptr || declaration.as<Sides>() != nullptr ||
         declaration.as<DerivedDie>() != nullptr || declaration.as<Table>() != nullptr ||
         declaration.as<Function>() != nullptr;
}

/// Makes one tree of a game's file and those that it uses, each of them once.
class Importer {
 public:
  Importer(Game& game, Files& files, const fs::path& path)
      : game_(game), files_(files), folder_(path.parent_path()) {}

  /// `own` is its path from the game's folder.
  void read(const fs::path& own, const std::string& name, const std::string& bytes) {
    const bool isUsed = !open_.empty();
    const ParseNode parsed = parse(game_.sources.emplace_back(name, bytes), isUsed);
    fingerprint = isUsed ? deriveSeed(fingerprint, fingerprintOf(parsed)) : fingerprintOf(parsed);
    Tree tree = typedTree(parsed);
    if (!isUsed) game_.tree.title = tree.title;
    open_.push_back(own.generic_string());
    bool hasOthers = false;
    for (auto& item : tree.items) {
      const auto* declaration = std::get_if<Declaration>(&item);
      if (declaration != nullptr && declaration->as<Use>() != nullptr) {
        use(own.parent_path(), declaration->name);
      } else if (!isUsed || (declaration != nullptr && isShared(*declaration))) {
        game_.tree.items.push_back(std::move(item));
      } else {
        hasOthers = true;
      }
    }
    if (hasOthers)
      game_.warnings.push_back(name +
                               ": only its kinds, dice, decks, tables and functions are used");
    done_.push_back(open_.back());
    open_.pop_back();
  }

  std::uint64_t fingerprint = 0;

 private:
  void use(const fs::path& from, const Identifier& named) {
    constexpr std::size_t mostUsed = 32;
    const fs::path written = replaced(named.text, "\\", "/");
    const fs::path own = (from / written).lexically_normal();
    const fs::path path = folder_ / own;
    if (!Catalog::isGameFile(named.text))
      named.place.fail("a game uses only files whose names end in .odds");
    if (written.has_root_path() || *own.begin() == ".." ||
        !isInside(files_.realPath(folder_ / "."), files_.realPath(path)))
      named.place.fail(
          "a game uses only files from its own folder or below, and this is outside it; move or "
          "copy the file there");
    if (contains(open_, own.generic_string()))
      named.place.fail(
          "these files use each other in a circle: {}, {}; move what they share to a third file",
          joined(open_, ", "), own.generic_string());
    if (contains(done_, own.generic_string())) return;
    if (game_.sources.size() > mostUsed)
      named.place.fail("a game uses {} other files at most", mostUsed);
    const std::string* bytes = nullptr;
    try {
      bytes = &files_.read(path);
    } catch (const FileError& error) {
      named.place.fail("{}", error.what());
    }
    read(own, path.generic_string(), *bytes);
  }

  Game& game_;
  Files& files_;
  fs::path folder_;
  Strings open_;
  Strings done_;
};

}  // namespace

Game::Game(const std::string& path, Files& files, const Catalog& models, Problems& problems) {
  Importer importer(*this, files, path);
  importer.read(fs::path(path).filename(), path, files.read(path));
  fingerprint = fmt::format("{:016x}", importer.fingerprint);
  lowerExits(tree, problems);
  Warnings found;
  resolveNames(tree, models, problems, found);
  for (const auto& each : tree.modelKinds) called.push_back(models.find(each.first));
  std::ranges::move(found.listed(), std::back_inserter(warnings));
  Checker(problems).checkGame(tree);
  inputs = GameInputs(tree, problems);
}

}  // namespace oddsmith::language
