"""What the Python module costs, beside the library's own call and the command line.

Run it with the Python into which oddsmith is installed.
"""

import json
import subprocess
import sysconfig
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

import oddsmith
from oddsmith._session import _library


def medians(first: Callable[[], object], second: Callable[[], object], runs: int) -> list[float]:
    """Milliseconds for each, as they take turns."""
    times: list[list[float]] = [[], []]
    for _ in range(runs):
        for job, own in zip((first, second), times, strict=True):
            start = time.perf_counter()
            job()
            own.append((time.perf_counter() - start) * 1000)
    return [median(each) for each in times]


def small_question() -> None:
    inputs = {"attack": "4b", "aim": 1, "defense": "red"}
    members = {"model": "legion", "inputs": inputs, "method": "exact", "advice": False}
    request = json.dumps(members).encode()

    def bare() -> None:
        """The C++ interface makes this call, and then has the reply to parse."""
        session = _library.oddsmithOpen(1)
        _library.oddsmithCall(session, request, None, None)
        _library.oddsmithClose(session)

    library, python = medians(bare, lambda: oddsmith.ask("legion", exact=True, **inputs).stats, 500)
    print(
        f"small question: {library:.2f} ms in the library, {python - library:.2f} ms more in Python"
    )


def sweep() -> None:
    program = Path(sysconfig.get_path("scripts")) / "oddsmith"
    ranges = ["ac=1..25", "attack-bonus=1..20", "hp=1..20"]
    words = ["d20", "--damage=2d6+3", "--exact", "--format=csv", *(f"--vary={r}" for r in ranges)]
    command, python = medians(
        lambda: subprocess.run([program, *words], capture_output=True, check=True),
        lambda: oddsmith.ask("d20", damage="2d6+3", exact=True, vary=ranges).to_pandas(),
        15,
    )
    print(
        f"sweep of 10,000: {command:.0f} ms as a command, {python / command:.2f} of that in Python"
    )


if __name__ == "__main__":
    small_question()
    sweep()
