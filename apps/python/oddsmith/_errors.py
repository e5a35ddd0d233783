"""The library's errors as exceptions, and its notes as warnings."""

from typing import Any


class Error(Exception):
    """The attributes give the place of the first mistake, as far as it has one."""

    file: str | None = None
    line: int | None = None
    column: int | None = None
    input: str | None = None
    errors: list[dict[str, Any]]
    """All of the mistakes, as the JSON call gives them."""


class InputError(Error, ValueError):
    """Something in the question, or in one of its files, is wrong."""


class TooLarge(InputError):
    """The question is past one of oddsmith's limits."""


class FileError(Error, OSError):
    """A file cannot be read."""


class Note(UserWarning):
    """Something was not used, had no effect, or is not modelled."""


def exception_for(errors: list[dict[str, Any]]) -> Error:
    kinds = {"input": InputError, "over-budget": TooLarge, "file": FileError}
    first = errors[0]
    error = kinds.get(first["kind"], Error)("\n".join(each["text"] for each in errors))
    span = first.get("span", {})
    error.file = span.get("file")
    error.line = span.get("line") or None
    error.column = span.get("column") or None
    error.input = first.get("input")
    error.errors = errors
    return error
