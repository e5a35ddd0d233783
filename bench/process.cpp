#include "process.hpp"

#include <array>
#include <cstdio>
#include <stdexcept>

namespace oddsmith::bench {

std::string lastLineOf(const std::string& command) {
  std::FILE* pipe = popen(command.c_str(), "r");  // NOLINT(cert-env33-c): the command is our own.
  if (pipe == nullptr) throw std::runtime_error("cannot run " + command);
  std::array<char, BUFSIZ> line{};
  std::string last;
  while (std::fgets(line.data(), line.size(), pipe) != nullptr) last = line.data();
  if (pclose(pipe) != 0) throw std::runtime_error(command + " failed: " + last);
  return last;
}

double runProgram(const std::string& arguments) {
  return std::stod(lastLineOf("env time -f %M '" ODDSMITH_PROGRAM "' " + arguments +
                              " --threads 1 2>&1 >/dev/null")) /
         1024;
}

}  // namespace oddsmith::bench
