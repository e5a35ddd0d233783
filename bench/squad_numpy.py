"""The squad workload as an analyst would write it in NumPy.

Prints trials a second, and the mean wounds for the benchmark to check.
"""

import time

import numpy as np
from numpy.typing import NDArray

Counts = NDArray[np.int8]

POOL = (3, 3, 4)
FIRST_BLANK = (7, 5, 3)  # Side 0 is a crit, and the sides from here on are blanks.
BATCH = 1 << 16  # Keeps the arrays in the cache.
BATCHES = 16


def roll(rng: np.random.Generator, sides: int, dice: Counts) -> Counts:
    """A row for each die, and -1 where a trial has no such die."""
    most = int(dice.max())
    faces: Counts = rng.integers(0, sides, (most, BATCH), dtype=np.int8)
    faces |= -(np.arange(most, dtype=np.int8)[:, None] >= dice).view(np.int8)
    return faces


def count(matches: NDArray[np.bool_]) -> Counts:
    total: Counts = matches.sum(axis=0, dtype=np.int8)
    return total


def wounds(rng: np.random.Generator) -> Counts:
    crits = np.zeros(BATCH, np.int8)
    blanks = []
    for size, first_blank in zip(POOL, FIRST_BLANK, strict=True):
        faces = rng.integers(0, 8, (size, BATCH), dtype=np.int8)
        crits += count(faces == 0)
        blanks.append(count(faces >= first_blank))

    for _aim in range(2):
        left = np.full(BATCH, 2, np.int8)
        for colour, first_blank in enumerate(FIRST_BLANK):
            picked = np.minimum(left, blanks[colour])
            left -= picked
            faces = roll(rng, 8, picked)
            crits += count(faces == 0)
            blanks[colour] += count(faces >= first_blank) - picked

    hits = sum(POOL) - crits - blanks[0] - blanks[1] - blanks[2]
    hits -= count(roll(rng, 6, hits) >= 4)
    incoming = np.maximum(hits - 1, 0) + crits
    defense = roll(rng, 6, incoming)
    blocks = count(defense >= 3) + np.minimum(count(defense == 2), 1)
    result: Counts = incoming - np.maximum(blocks - 1, 0)
    return result


def main() -> None:
    rng = np.random.default_rng(1)
    tally = np.zeros(sum(POOL) + 1, np.int64)
    start = time.perf_counter()
    for _batch in range(BATCHES):
        tally += np.bincount(wounds(rng), minlength=tally.size)
    seconds = time.perf_counter() - start
    print(tally.sum() / seconds, np.average(np.arange(tally.size), weights=tally))


if __name__ == "__main__":
    main()
