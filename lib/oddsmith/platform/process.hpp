#pragma once

#include <atomic>

/// What a program needs from the system around it. The public library touches none of it.
namespace oddsmith {

/// Ctrl-C then asks running work to stop, and a closed pipe or an oversized file is a write error.
void catchSignals();

/// Set once a signal has asked the program to stop.
const std::atomic<bool>& stopRequest();

/// Ends the program by the signal that asked it to stop, if one did. A shell needs that to end a
/// loop.
void dieOfSignal();

/// Keeps a file that is opened later from taking the place of a closed standard stream.
void occupyClosedStreams();

bool standardErrorIsTerminal();
bool localeIsUtf8();

}  // namespace oddsmith
