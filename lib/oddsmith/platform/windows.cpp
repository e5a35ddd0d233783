// Windows speaks UTF-16, and std::filesystem::path converts that to and from UTF-8.

#define WIN32_LEAN_AND_MEAN
#include <windows.h>
// It needs the one above.
#include <fcntl.h>
#include <io.h>
#include <shellapi.h>
#include <sys/stat.h>

#include <array>
#include <cerrno>

#include "oddsmith/platform/os.hpp"
#include "oddsmith/platform/process.hpp"

namespace oddsmith {
namespace {

namespace fs = std::filesystem;

std::atomic<bool> stopAsked{false};

std::wstring wide(std::string_view text) {
  std::wstring result(text.size(), L'\0');
  const int size = static_cast<int>(text.size());
  result.resize(static_cast<std::size_t>(
      MultiByteToWideChar(CP_UTF8, 0, text.data(), size, result.data(), size)));
  return result;
}

std::string narrow(std::wstring_view text) {
  std::string result(3 * text.size(), '\0');
  result.resize(static_cast<std::size_t>(
      WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), result.data(),
                          static_cast<int>(result.size()), nullptr, nullptr)));
  return result;
}

HANDLE handleOf(std::FILE* file) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): that is how the C library hands it over.
  return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file)));
}

/// Only to ask about it. It keeps no other program out.
HANDLE peekAt(const fs::path& path) {
  return CreateFileW(path.c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                     nullptr, OPEN_EXISTING, 0, nullptr);
}

/// The same under any of a file's names.
std::optional<std::array<DWORD, 3>> identityOf(HANDLE file) {
  BY_HANDLE_FILE_INFORMATION about{};
  if (GetFileInformationByHandle(file, &about) == 0) return std::nullopt;
  return std::array{about.dwVolumeSerialNumber, about.nFileIndexHigh, about.nFileIndexLow};
}

/// With its links followed, and spelt as on the disk. Empty for what is no file.
fs::path finalPathOf(HANDLE file) {
  constexpr DWORD longest = 32'768;
  std::wstring path(longest, L'\0');
  path.resize(GetFileType(file) == FILE_TYPE_DISK
                  ? GetFinalPathNameByHandleW(file, path.data(), longest, 0)
                  : 0);
  if (path.starts_with(LR"(\\?\UNC\)"))
    return L"\\" + path.substr(std::wstring_view(LR"(\\?\UNC)").size());
  return path.starts_with(LR"(\\?\)") ? path.substr(4) : path;
}

}  // namespace

void catchSignals() {
  // A Ctrl-C that comes over a second after the first is left to the system, which ends the program
  // at once. A sooner one is only the key repeating.
  SetConsoleCtrlHandler(
      [](DWORD event) -> BOOL {
        if (event > CTRL_BREAK_EVENT) return FALSE;
        static const ULONGLONG askedAt = GetTickCount64();
        stopAsked = true;
        return static_cast<BOOL>(GetTickCount64() - askedAt <= 1000);
      },
      TRUE);
}

const std::atomic<bool>& stopRequest() { return stopAsked; }

void dieOfSignal() {}

void prepareStreams() {
  for (std::FILE* stream : {stdin, stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
}

bool terminalShowsUnicode() { return true; }

bool terminalShowsColour() {
  DWORD mode = 0;
  return GetConsoleMode(handleOf(stdout), &mode) != 0 &&
         SetConsoleMode(handleOf(stdout),
                        mode | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

Strings argumentsOf(int count, char** /*words*/) {
  LPWSTR* words = CommandLineToArgvW(GetCommandLineW(), &count);
  Strings arguments;
  for (int i = 1; i < count; ++i) arguments.push_back(narrow(words[i]));
  LocalFree(words);
  return arguments;
}

std::string environmentVariable(const char* name) {
  const wchar_t* value = _wgetenv(wide(name).c_str());
  return value == nullptr ? "" : narrow(value);
}

namespace os {

Destination::Destination(const fs::path& given) : path(fs::absolute(given)) {
  if (path.native().starts_with(LR"(\\.\)")) return;  // NUL, CON or a pipe.
  HANDLE file = peekAt(path);
  if (file == INVALID_HANDLE_VALUE) {
    std::error_code ignored;
    isReplaced = !fs::is_directory(path, ignored);
    return;
  }
  isReplaced = GetFileType(file) == FILE_TYPE_DISK;
  if (const fs::path final = finalPathOf(file); !final.empty()) path = final;
  CloseHandle(file);
}

std::FILE* open(const fs::path& path, Access access) {
  if (access != Access::CreateNew)
    return _wfopen(path.c_str(), access == Access::Read ? L"rb" : L"wb");
  const int descriptor =
      _wopen(path.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
  return descriptor < 0 ? nullptr : _fdopen(descriptor, "wb");
}

std::FILE* openCopyOf(int descriptor) { return _fdopen(_dup(descriptor), "wb"); }

bool isStandardInput(const fs::path& path) {
  HANDLE file = peekAt(path);
  if (file == INVALID_HANDLE_VALUE) return false;
  const auto identity = identityOf(file);
  CloseHandle(file);
  return identity && identity == identityOf(handleOf(stdin));
}

bool mayWrite(const fs::path& path) { return _waccess(path.c_str(), W_OK) == 0; }

bool write(std::FILE* file, std::string_view text) {
  if (!isTerminal(file)) return std::fwrite(text.data(), 1, text.size(), file) == text.size();
  const std::wstring shown = wide(text);
  errno = EIO;
  return WriteConsoleW(handleOf(file), shown.data(), static_cast<DWORD>(shown.size()), nullptr,
                       nullptr) != 0;
}

bool syncToDisk(std::FILE* file) { return _commit(_fileno(file)) == 0; }

bool replace(const fs::path& from, const fs::path& to) {
  errno = EBUSY;  // Leave to write has been checked, so it is open elsewhere, as in a spreadsheet.
  return MoveFileExW(from.c_str(), to.c_str(),
                     MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0;
}

bool isTerminal(std::FILE* file) {
  DWORD mode = 0;
  return GetFileType(handleOf(file)) == FILE_TYPE_CHAR &&
         GetConsoleMode(handleOf(file), &mode) != 0;
}

// A folder cannot be locked here, so one mutex serves for all. It is held only for a moment.
std::shared_ptr<void> lockFolder(const fs::path& /*folder*/) {
  HANDLE mutex = CreateMutexW(nullptr, FALSE, L"oddsmith-update");
  if (mutex == nullptr) return nullptr;
  WaitForSingleObject(mutex, INFINITE);
  return {mutex, [](HANDLE held) {
            ReleaseMutex(held);
            CloseHandle(held);
          }};
}

}  // namespace os
}  // namespace oddsmith
