"""The odds of combat dice.

>>> import oddsmith
>>> oddsmith.ask("dice", expression="2d6", exact=True).stats
{'mean(total)': 7.0}
"""

from oddsmith._errors import Error, FileError, InputError, Note, TooLarge
from oddsmith._questions import Game, ask, check, run
from oddsmith._reports import Check, Report, Result

__all__ = [
    "Check",
    "Error",
    "FileError",
    "Game",
    "InputError",
    "Note",
    "Report",
    "Result",
    "TooLarge",
    "ask",
    "check",
    "run",
]
