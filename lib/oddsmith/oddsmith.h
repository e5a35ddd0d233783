#pragma once

// The library as one call from JSON to JSON, for C and for any language that can call C.
// docs/library.md describes the requests and the replies.

#if defined(_WIN32) && defined(ODDSMITH_EXPORTS)
#define ODDSMITH_API __declspec(dllexport)  // For Python.
#elif defined(_WIN32)
#define ODDSMITH_API  // It is a static library there.
#else
#define ODDSMITH_API __attribute__((visibility("default")))
#endif

#ifdef __cplusplus
extern "C" {
#endif

/// Holds the files that requests have brought, and the last reply. It takes one call at a time, and
/// different sessions can be used from different threads at once.
struct OddsmithSession;

/// If `mayReadDisk` is 0, requests can read only the files that they bring. Returns null if memory
/// runs out.
ODDSMITH_API struct OddsmithSession* oddsmithOpen(int mayReadDisk);

/// Takes a request and returns its reply, both as JSON in UTF-8. The reply lasts until the
/// session's next call. `onProgress` may be null; it gets the share that is done, from any one
/// thread at a time.
ODDSMITH_API const char* oddsmithCall(struct OddsmithSession* session, const char* request,
                                      void (*onProgress)(double share, void* context),
                                      void* context);

/// Stops the call that is running, if there is one. Any thread may call it.
ODDSMITH_API void oddsmithCancel(struct OddsmithSession* session);

ODDSMITH_API void oddsmithClose(struct OddsmithSession* session);

#ifdef __cplusplus
}
#endif
