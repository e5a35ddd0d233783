#include <exception>
#include <new>

#include "oddsmith/platform/process.hpp"
#include "terminal.hpp"

namespace oddsmith::cli {
namespace {

Exit fail(Exit status, std::string_view message) {
  tell("error", message);
  return status;
}

Exit runTellingErrors(const Strings& words) try {
  return runCommandLine(words);
} catch (const ClosedPipe&) {
  return Exit::FileFailed;
} catch (const FileError& error) {
  return fail(stopRequest() ? Exit::Interrupted : Exit::FileFailed, error.what());
} catch (const InputError& error) {
  return fail(Exit::BadInput, worded(error.diagnostics(), asOption));
} catch (const Interrupted&) {
  return fail(Exit::Interrupted, "interrupted before there was a result");
} catch (const std::bad_alloc&) {
  return fail(Exit::BadInput, "out of memory; ask for fewer scenarios, or use fewer --threads");
} catch (const std::exception& error) {
  return fail(Exit::Fault, std::string("a fault in oddsmith itself: ") + error.what());
}

}  // namespace
}  // namespace oddsmith::cli

int main(int argc, char** argv) {
  using namespace oddsmith;
  using namespace oddsmith::cli;
  prepareStreams();
  catchSignals();
  const Exit status = runTellingErrors(argumentsOf(argc, argv));
  dieOfSignal();
  return static_cast<int>(status);
}
