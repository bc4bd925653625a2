"""An organisation's figures: how fast, at what cost, and how well received. One release can be set beside another."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, date, datetime
from itertools import groupby
from math import ceil, sqrt
from operator import itemgetter
from typing import Any, Literal, get_args

from sqlalchemy import Connection, Row, select

from addin_server.objects import Object
from addin_server.steering.tracing import start_of
from addin_server.store.counts import Kind, Name, day_of
from addin_server.store.errors import NotFoundError
from addin_server.store.periods import DAY
from addin_server.store.releases import NONE, Releases
from addin_server.store.tables import counts, traces

_AWAITED: tuple[Kind, ...] = ("review", "changes", "answer")
_ENOUGH, _SURE = 30, 1.96  # cases on each side, and standard errors between the two


class Share(Object):
    part: int
    whole: int

    @property
    def ratio(self) -> float | None:
        return self.part / self.whole if self.whole else None


class Timing(Object):
    """In seconds. 95 in 100 took no longer than `slow`."""

    count: int
    median: float | None
    slow: float | None


class ModelUse(Object):
    """`cost` leaves out the `unpriced_tokens`."""

    model: str
    calls: int
    failed_calls: int
    prompt_tokens: int
    completion_tokens: int
    unpriced_tokens: int
    cost: float
    call_seconds: float


class CheckUse(Object):
    check: str
    findings: int
    accepted: int
    dismissed: int


class Figures(Object):
    """docs/monitoring.md defines each."""

    users: int
    reviews: int
    batched: int
    answers: int
    first_finding: Timing
    review: Timing
    first_word: Timing
    answer: Timing
    models: list[ModelUse]
    cache_hits: int
    finished: Share
    calls_failed: Share
    complete: Share
    accepted: Share
    verified: Share
    dropped: Share
    helpful: Share
    abstained: Share


class Day(Figures):
    day: date


class UsageReport(Figures):
    """`checks` come with the most often dismissed first."""

    days: list[Day]
    checks: list[CheckUse]


class Contrast(Object):
    """A `verdict` is on the second value, and is given only for a share that differs by more than chance."""

    name: str
    unit: Literal["count", "share", "seconds", "cost"]
    values: tuple[float | None, float | None]
    wholes: tuple[int, int] | None = None
    verdict: Literal["better", "worse"] | None = None


class Comparison(Object):
    releases: tuple[str, str]
    since: datetime | None
    rows: list[Contrast]


class _Tally:
    def __init__(self) -> None:
        self._amounts = defaultdict[tuple[Kind, Name], Counter[str]](Counter)
        self._times, self._users = defaultdict[tuple[Kind, str], list[float]](list), set[str]()

    def count(self, rows: Iterable[Sequence[Any]]) -> None:
        """Rows are unpacked, which is many times faster than naming their columns."""
        for _, _, kind, name, label, amount in rows:
            self._amounts[kind, name][label] += amount

    def time(self, rows: Iterable[Sequence[Any]]) -> None:
        for _, _, kind, owner, outcome, seconds, first_seconds in rows:
            self._users.add(owner)
            if outcome in ("done", "abstained"):
                self._times[kind, "whole"].append(seconds)
                self._times[kind, "first"] += [first_seconds] * (first_seconds is not None)

    def by_label(self, name: Name, *kinds: Kind) -> Counter[str]:
        found = Counter[str]()
        for (kind, counted), amounts in self._amounts.items():
            found.update(amounts if counted == name and (kind in kinds or not kinds) else ())
        return found

    def finished(self, *kinds: Kind) -> int:
        ended = self.by_label("ended", *kinds)
        return int(ended["done"] + ended["abstained"])

    def checks(self) -> list[CheckUse]:
        """Nobody decides on most of a batch, so its findings would hide how often a check is passed over."""
        found = self.by_label("findings", "review")
        accepted, dismissed = self.by_label("accepted", "review"), self.by_label("dismissed", "review")
        listed = (
            CheckUse(check=each, findings=found[each], accepted=accepted[each], dismissed=dismissed[each])
            for each in {*found, *+accepted, *+dismissed}
        )
        return sorted(listed, key=lambda each: (-each.dismissed, -each.findings, each.check))

    def figures(self) -> Figures:
        def total(name: Name) -> int:
            return int(self.by_label(name).total())

        def share(part: float, rest: float) -> Share:
            return Share(part=int(part), whole=int(part + rest))

        ended, reviews = self.by_label("ended"), self.by_label("ended", "review", "changes")
        answers = self.by_label("ended", "answer")
        verdicts, citations = self.by_label("verdicts", "review", "answer"), self.by_label("citations")
        spent = {name: self.by_label(name) for name in get_args(Name) if name in ModelUse.model_fields}
        return Figures(
            users=len(self._users),
            reviews=reviews.total(),
            batched=self.by_label("ended", "batch").total(),
            answers=answers.total(),
            first_finding=_timing(self._times["review", "first"]),
            review=_timing([*self._times["review", "whole"], *self._times["changes", "whole"]]),
            first_word=_timing(self._times["answer", "first"]),
            answer=_timing(self._times["answer", "whole"]),
            models=[
                ModelUse(model=model, **{name: each[model] for name, each in spent.items()})
                for model in sorted(spent["calls"])
            ],
            cache_hits=total("cache_hits"),
            finished=share(self.finished(), ended["failed"]),
            calls_failed=share(total("failed_calls"), total("calls") - total("failed_calls")),
            complete=share(verdicts["complete"], self.finished("review") - verdicts["complete"]),
            accepted=share(total("accepted"), total("dismissed")),
            verified=share(citations["verified"], citations.total() - citations["verified"]),
            dropped=share(total("dropped"), total("grounded")),
            helpful=share(verdicts["helpful"], verdicts["unhelpful"]),
            abstained=share(answers["abstained"], answers["done"]),
        )


def report(connection: Connection, organisation: str, days: int) -> UsageReport:
    whole, first = _Tally(), day_of(start_of(days))
    by_day = defaultdict[int, _Tally](_Tally)
    totals, timed = _counts(connection, organisation, first), _traces(connection, organisation, first)
    whole.count(totals)
    whole.time(timed)
    for day, rows in groupby(totals, itemgetter(0)):
        by_day[day].count(rows)
    for day, rows in groupby(timed, lambda row: day_of(row[0])):
        by_day[day].time(rows)
    dates = {each: datetime.fromtimestamp(each * DAY, UTC).date() for each in range(first, first + days)}
    listed = [Day(**dict(by_day[n].figures()), day=day) for n, day in dates.items()]
    return UsageReport(**dict(whole.figures()), days=listed, checks=whole.checks())


def compare(
    connection: Connection, releases: Releases, organisation: str, names: tuple[str, str] | None = None
) -> Comparison | None:
    """By default the trial, from the day that it began. Batches are left out: one would swamp the cost of its side."""
    since, known = None, {NONE, *(each.name for each in releases.listed())}
    if names is None:
        if (trial := releases.on_trial()) is None:
            return None
        names, since = (releases.in_force() or NONE, trial.name), trial.tried
    if unknown := [each for each in names if each not in known]:
        raise NotFoundError(f"There is no release “{unknown[0]}”. `zhupi release list` names them.")
    tallies, first = {each: _Tally() for each in names}, day_of(since.timestamp()) if since else 0
    for rows, add in ((_counts, _Tally.count), (_traces, _Tally.time)):
        awaited = [each for each in rows(connection, organisation, first) if each.kind in _AWAITED]
        for name, tally in tallies.items():
            add(tally, (each for each in awaited if (each.release or NONE) == name))
    return Comparison(releases=names, since=since, rows=list(_contrasts(*(tallies[each] for each in names))))


def _contrasts(*both: _Tally) -> Iterator[Contrast]:
    old, new = figures = [each.figures() for each in both]
    for name in ("users", "reviews", "answers"):
        yield Contrast(name=name, unit="count", values=(getattr(old, name), getattr(new, name)))
    for name in ("accepted", "complete", "helpful", "verified", "finished", "calls_failed", "dropped", "abstained"):
        before, after = getattr(old, name), getattr(new, name)
        rise = 0 if name == "abstained" else _rise(before, after) * (-1 if name in ("calls_failed", "dropped") else 1)
        yield Contrast(
            name=name,
            unit="share",
            values=(before.ratio, after.ratio),
            wholes=(before.whole, after.whole),
            verdict=None if not rise else "better" if rise > 0 else "worse",
        )
    for name in ("first_finding", "review", "first_word", "answer"):
        yield Contrast(name=name, unit="seconds", values=(getattr(old, name).median, getattr(new, name).median))
    rates = [_rates(*each) for each in zip(both, figures, strict=True)]
    for name, value in rates[0].items():
        yield Contrast(name=name, unit="cost" if "cost" in name else "count", values=(value, rates[1][name]))


def _rates(tally: _Tally, figures: Figures) -> dict[str, float | None]:
    """For each that finished, or a side whose work fails would look the cheaper."""

    def each(whole: int, names: Sequence[Name], *kinds: Kind) -> float | None:
        is_unknown = "cost" in names and tally.by_label("unpriced_tokens", *kinds)
        return None if is_unknown or not whole else sum(tally.by_label(e, *kinds).total() for e in names) / whole

    tokens: Sequence[Name] = ("prompt_tokens", "completion_tokens")
    reviews, answers = tally.finished("review", "changes"), tally.finished("answer")
    return {
        "accepted_per_review": each(tally.finished("review"), ["accepted"], "review"),
        "tokens_per_review": each(reviews, tokens, "review", "changes"),
        "tokens_per_answer": each(answers, tokens, "answer"),
        "cost_per_review": each(reviews, ["cost"], "review", "changes"),
        "cost_per_answer": each(answers, ["cost"], "answer"),
        "cost_per_accepted": each(figures.accepted.part, ["cost"], "review"),
    }


def _rise(before: Share, after: Share) -> int:
    """1 or -1 if a test of two proportions is sure of it."""
    if min(before.whole, after.whole) < _ENOUGH:
        return 0
    pooled = (before.part + after.part) / (before.whole + after.whole)
    difference = after.part / after.whole - before.part / before.whole
    chance = _SURE * sqrt(pooled * (1 - pooled) * (1 / before.whole + 1 / after.whole))
    return (difference > chance) - (difference < -chance)


def _timing(seconds: list[float]) -> Timing:
    ordered = sorted(seconds)
    median, slow = (ordered[ceil(len(ordered) * each) - 1] if ordered else None for each in (0.5, 0.95))
    return Timing(count=len(ordered), median=median, slow=slow)


def _counts(connection: Connection, organisation: str, first: int) -> Sequence[Row[Any]]:
    query = select(*counts.c["day", "release", "kind", "name", "label", "amount"])
    return connection.execute(query.where(counts.c.organisation == organisation, counts.c.day >= first)).all()


def _traces(connection: Connection, organisation: str, first: int) -> Sequence[Row[Any]]:
    query = select(*traces.c["started", "release", "kind", "owner", "outcome", "seconds", "first_seconds"])
    return connection.execute(query.where(traces.c.organisation == organisation, traces.c.started >= first * DAY)).all()
