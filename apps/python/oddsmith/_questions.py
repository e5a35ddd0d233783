"""From Python's arguments to the members of a request."""

import os
import warnings
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from oddsmith._errors import Note
from oddsmith._reports import Check, Report
from oddsmith._session import Json, Session

FilePath = str | os.PathLike[str]

_OPTIONS = frozenset(
    {"exact", "explain", "trials", "seed", "threads", "precision", "link", "advice"}
    | {"vary", "versus", "worth", "best-order", "find", "until", "strategy", "at"}
    | {"stat", "measure", "joint", "table", "sort"}
    | {"roster", "each", "column", "ignore", "only", "best", "fair", "observed", "false-alarm"}
)


@dataclass(frozen=True)
class Game:
    """Rules in the `.odds` language. Errors use the `name`, and `use` starts from its folder."""

    text: str
    name: str = "game.odds"


def ask(model: FilePath | Game, /, **settings: object) -> Report:
    """Answers a question about a built-in model, a `.odds` file or a `Game`.

    Each keyword is an input of the model or an option of the command line, with `_` for `-`.
    Where a game's input has the name of an option, the option takes the prefix `oddsmith_`.
    """
    session = Session()
    name = model.name if isinstance(model, Game) else os.fspath(model)
    texts = {name: model.text} if isinstance(model, Game) else {}
    given = _spelt(settings)
    reserved = _OPTIONS & given.keys()
    if reserved and name.lower().endswith(".odds"):
        game = session.call({"kind": "model", "model": name, "texts": texts})
        reserved -= {each["name"].replace("_", "-") for each in game["inputs"]}
    options = {
        key.removeprefix("oddsmith-"): given.pop(key)
        for key in list(given)
        if key in reserved or key.startswith("oddsmith-")
    }
    request = {"model": name, "inputs": list(_pairs(given)), **_members(options, texts)}
    return _answer(session, request, texts)


def run(*files: FilePath, **options: object) -> Report:
    """Answers the scenarios of TOML, CSV and xlsx files."""
    texts: dict[str, str] = {}
    return _answer(Session(), {"files": files, **_members(_spelt(options), texts)}, texts)


def check(*files: FilePath, **options: object) -> Check:
    """Checks the expectations in scenario files, and with `baseline` that nothing has moved."""
    texts: dict[str, str] = {}
    members = _members(_spelt(options), texts)
    reply = Session().call({"kind": "check", "files": files, "texts": texts, **members})
    _warn(reply["notes"], depth=3)
    return Check(reply["passed"], reply["checks"], reply.get("baseline"))


def _answer(session: Session, request: Json, texts: Mapping[str, str]) -> Report:
    request = {"advice": False, **request, "keep": True}
    form = "json" if request.get("method") == "explain" else "rows"
    reply = session.call({**request, "texts": texts, "report": form})
    report = Report(session, request, reply)
    _warn(report.notes, depth=4)
    return report


def _warn(notes: Iterable[str], depth: int) -> None:
    for note in notes:
        warnings.warn(note, Note, stacklevel=depth)


def _spelt(settings: Mapping[str, object]) -> Json:
    return {key.replace("_", "-"): value for key, value in settings.items() if value is not None}


def _members(options: Json, texts: dict[str, str]) -> Json:
    """Adds any data frames to the `texts`, as CSV."""
    members = dict(options)
    methods = [each for each in ("exact", "explain") if members.pop(each, False)]
    if methods:
        members["method"] = " and ".join(methods)  # The library refuses both.
    for key in members.keys() & {"vary", "best", "set"}:
        if isinstance(members[key], Mapping):
            ranges = [
                f"{name}={';'.join(map(_text, _items(values)))}"
                for name, values in members[key].items()
            ]
            members[key] = ranges[0] if len(ranges) == 1 else ranges
    if "versus" in members:
        members["versus"] = [_group(each) for each in _items(members["versus"])]
    if "at" in members:
        members["at"] = _group(members["at"])
    for key in members.keys() & {"roster", "observed"}:
        if hasattr(frame := members[key], "to_csv"):
            members[key] = f"{key}.csv"
            texts[members[key]] = frame.to_csv(index=any(frame.index.names))
    return members


def _text(value: object) -> str:
    return "" if value is None else str(value).lower() if isinstance(value, bool) else str(value)


def _items(value: object) -> list[Any]:
    return (
        list(value)
        if isinstance(value, Iterable) and not isinstance(value, str | Mapping)
        else [value]
    )


def _pairs(inputs: Mapping[str, object], prefix: str = "") -> Iterator[tuple[str, str]]:
    """A dictionary is a group. In a list, groups are numbered, and each text repeats its key."""
    for name, value in inputs.items():
        key = prefix + name
        items = _items(value)
        if isinstance(value, Mapping):
            yield from _pairs(value, f"{key}.")
        elif any(isinstance(each, Mapping) for each in items):
            yield from _pairs({str(i): each for i, each in enumerate(items, 1)}, f"{key}.")
        elif items and all(isinstance(each, str | os.PathLike) for each in items):
            yield from ((key, str(each)) for each in items)
        else:
            yield key, ",".join(map(_text, items))


def _group(values: object) -> str:
    if not isinstance(values, Mapping):
        return str(values)
    return " ".join(f"{key}={_quoted(text)}" for key, text in _pairs(values))


def _quoted(text: str) -> str:
    return f"'{text}'" if '"' in text else f'"{text}"' if not text.isalnum() else text
