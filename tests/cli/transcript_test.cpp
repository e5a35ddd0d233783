// A transcript is a command after "$ ", then exactly what it prints. Each explained trial in them
// has been read against the rules. scripts/transcribe records them again.

#include "harness/odds.hpp"
#include "harness/shell.hpp"
#include "oddsmith/platform/disk.hpp"

namespace oddsmith::test {
namespace {

TEST_CASE("each transcript is what the program prints") {
  const Shell shell("transcripts");
  int transcripts = 0;
  for (const auto& file :
       std::filesystem::recursive_directory_iterator(sourcePath("tests/transcripts"))) {
    if (file.is_directory()) continue;
    INFO(file.path().string());
    const std::string text = readFile(file.path());
    const std::size_t end = text.find('\n');
    CHECK(shell.output(text.substr(2, end - 2)) == text.substr(end + 1));
    ++transcripts;
  }
  CHECK(transcripts >= 40);
}

}  // namespace
}  // namespace oddsmith::test
