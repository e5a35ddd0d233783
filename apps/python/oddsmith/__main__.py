"""`python -m oddsmith` runs the program that was installed with this module."""

import os
import subprocess
import sys
from importlib.metadata import files


def main() -> None:
    names = ("oddsmith", "oddsmith.exe")
    found = [str(each.locate()) for each in files("oddsmith") or [] if each.name in names]
    if not found or not os.path.isfile(found[0]):
        sys.exit("error: the program is not where pip recorded it; run oddsmith itself")
    command = [found[0], *sys.argv[1:]]
    if sys.platform == "win32":  # There, exec would not wait for the program.
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


if __name__ == "__main__":
    main()
