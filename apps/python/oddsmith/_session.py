"""The library's JSON call, through its C interface."""

import ctypes
import json
import sys
import threading
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from oddsmith._errors import exception_for

Json = dict[str, Any]

_name = "liboddsmith.dll" if sys.platform == "win32" else "liboddsmith.so"
_library = ctypes.CDLL(str(Path(__file__).with_name(_name)))
_library.oddsmithOpen.argtypes = [ctypes.c_int]
_library.oddsmithOpen.restype = ctypes.c_void_p
_library.oddsmithCall.argtypes = [
    ctypes.c_void_p,
    ctypes.c_char_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
]
_library.oddsmithCall.restype = ctypes.c_char_p
for _function in (_library.oddsmithCancel, _library.oddsmithClose):
    _function.argtypes = [ctypes.c_void_p]
    _function.restype = None

# On Windows, a wait without a limit would not notice Ctrl-C.
_PATIENCE = 0.05


class Session:
    _handle: int | None = None

    def __init__(self) -> None:
        self._handle = _library.oddsmithOpen(1)
        if not self._handle:
            raise MemoryError
        self._lock = threading.Lock()

    def __del__(self) -> None:
        _library.oddsmithClose(self._handle)

    def call(self, request: Mapping[str, object]) -> Json:
        reply: Json = json.loads(self._exchange(json.dumps(request, default=str).encode()))
        if "errors" in reply:
            raise exception_for(reply["errors"])
        return reply

    def _exchange(self, request: bytes) -> bytes:
        """Python handles a signal only between its own steps, so the call gets another thread."""
        replies: list[bytes] = []
        done = threading.Event()

        def work() -> None:
            try:
                with self._lock:
                    replies.append(_library.oddsmithCall(self._handle, request, None, None))
            finally:
                done.set()

        threading.Thread(target=work, daemon=True).start()
        try:
            while not done.wait(_PATIENCE):
                pass
        finally:
            while not done.is_set():  # A call that has yet to start would miss a single cancel.
                _library.oddsmithCancel(self._handle)
                done.wait(_PATIENCE)
        return replies[0]
