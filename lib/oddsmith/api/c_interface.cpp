#include "oddsmith/api/session.hpp"
#include "oddsmith/oddsmith.h"
#include "oddsmith/platform/disk.hpp"

struct OddsmithSession {
  oddsmith::calls::Session session;
  std::atomic<bool> isCancelled = false;
  std::string reply{};
};

OddsmithSession* oddsmithOpen(int mayReadDisk) try {
  using oddsmith::Files;
  return new OddsmithSession{oddsmith::calls::Session(
      mayReadDisk != 0 ? Files::Reader(oddsmith::readFile) : Files::Reader())};
} catch (const std::bad_alloc&) {
  return nullptr;
}

const char* oddsmithCall(OddsmithSession* session, const char* request,
                         void (*onProgress)(double share, void* context), void* context) {
  session->isCancelled = false;
  oddsmith::JobControl control{&session->isCancelled};
  if (onProgress != nullptr) control.onProgress = [=](double share) { onProgress(share, context); };
  session->reply = session->session.call(request, control);
  return session->reply.c_str();
}

void oddsmithCancel(OddsmithSession* session) { session->isCancelled = true; }

void oddsmithClose(OddsmithSession* session) { delete session; }
