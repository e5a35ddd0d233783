"""What a question gives back."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, overload

from oddsmith._errors import InputError
from oddsmith._session import Json, Session

if TYPE_CHECKING:
    import pandas


class Result:
    """The answer to one scenario."""

    def __init__(self, report: Report, index: int, record: Json) -> None:
        self._report = report
        self._index = index
        self.name: str = record["name"]
        self.inputs: dict[str, Any] = record["inputs"]
        self.trials: int | None = record.get("trials")
        """None if it is exact."""
        self.stats: dict[str, float | None] = {
            name: figure["value"] for name, figure in record["stats"].items()
        }
        """By name, with the headline first. A note says why one is None."""
        self.intervals: dict[str, tuple[float, float]] = {
            name: tuple(figure["ci95"])
            for name, figure in record["stats"].items()
            if "ci95" in figure
        }
        """The 95% intervals of those that were simulated."""

    def distribution(self, measure: str) -> dict[int | str, float]:
        """The chance of each value, or of each outcome by its name."""
        measures = self._report.json["results"][self._index]["measures"]
        if measure not in measures:
            raise KeyError(
                f"this result has no {measure}; it has {', '.join(measures) or 'no distribution'}"
            )
        return {row["value"]: row["p"] for row in measures[measure]["distribution"]}

    def __repr__(self) -> str:
        return f"<Result {self.name}: {self.stats}>"


class Report(Sequence[Result]):
    """A result for each scenario of a question.

    The library keeps the answers for as long as this lasts. It works them out again only for what
    it has not needed so far, such as the distributions of a sweep.
    """

    def __init__(self, session: Session, request: Json, reply: Json) -> None:
        self._session = session
        self._request = request
        self._reply = reply
        self.notes: list[str] = reply["notes"] + reply.get("refused", [])
        self.passed: bool | None = reply.get("passed")
        """Whether the log that was `observed` agrees with the odds."""

    @property
    def stats(self) -> dict[str, float | None]:
        """Those of the only result."""
        return self._only().stats

    def distribution(self, measure: str) -> dict[int | str, float]:
        """That of the only result."""
        return self._only().distribution(measure)

    def rows(self, table: str | None = None) -> list[dict[str, Any]]:
        """The table that CSV would have, or else the `summary`, `distribution` or `matrix`."""
        reply = self._table(table)
        return [dict(zip(reply["columns"], row, strict=False)) for row in reply["rows"]]

    def to_pandas(self, table: str | None = None) -> pandas.DataFrame:
        """The same as a data frame. It needs pandas."""
        import pandas

        reply = self._table(table)
        return pandas.DataFrame(reply["rows"], columns=reply["columns"])

    def format(self, name: str, title: str | None = None) -> str:
        """The report as `text`, `csv`, `markdown`, `html` or `svg`."""
        return str(self._ask({"report": name, "as-text": True, "title": title})["text"])

    @cached_property
    def json(self) -> Json:
        """The whole JSON report."""
        return self._ask({"report": "json"})

    @overload
    def __getitem__(self, index: int) -> Result: ...
    @overload
    def __getitem__(self, index: slice) -> list[Result]: ...
    def __getitem__(self, index: int | slice) -> Result | list[Result]:
        return self._results[index]

    def __len__(self) -> int:
        return len(self._results)

    def __repr__(self) -> str:
        return self.format("text").rstrip()

    def _repr_svg_(self) -> str | None:
        """A notebook shows this, or the text if there is no chart."""
        try:
            return self.format("svg")
        except InputError:
            return None

    @cached_property
    def _results(self) -> list[Result]:
        records = self._ask({"report": "json", "distributions": False})["results"]
        return [Result(self, i, record) for i, record in enumerate(records)]

    def _only(self) -> Result:
        if len(self) != 1:
            raise ValueError(f"this report has {len(self)} results; pick one, or use its rows")
        return self[0]

    def _table(self, table: str | None) -> Json:
        if table is None and "rows" in self._reply:
            return self._reply
        return self._ask({"report": "rows", "table": table})

    def _ask(self, members: Json) -> Json:
        given = {name: value for name, value in members.items() if value is not None}
        return self._session.call(self._request | given)


@dataclass(frozen=True)
class Check:
    """The verdicts of a check. It is true if all of them passed, so it can be asserted."""

    passed: bool
    verdicts: list[dict[str, Any]]
    """Each has its `scenario`, `check`, `result` and `details`."""
    baseline: str | None
    """With `update`, the new baseline for you to save."""

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return "\n".join(
            "{result}: {scenario}: {check}; {details}".format_map(each) for each in self.verdicts
        )
