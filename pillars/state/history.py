"""Who changed what, and when. Any brief is a replay of these changes."""

import copy
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import reduce
from typing import NamedTuple

from blueprint.facts import Person
from pillars.state import events as ev
from pillars.state.brief import Brief

Changes = list[tuple[int, ev.Change]]
"""Each with the turn that made it."""


class Moment(NamedTuple):
    """A message or a click, and how things stood when it was sent."""

    by: Person
    sent: str
    question: ev.Asked | None
    stage: ev.Stage
    versions: int


@dataclass
class History:
    moments: dict[int, Moment] = field(default_factory=dict)
    """By turn."""
    latest: str = ""
    """When the last of them was sent."""
    changes: Changes = field(default_factory=list)
    """Those that still count, in the order in which they were sent."""
    telling: set[int] = field(default_factory=set)
    """The turns whose words went into a change, whether or not it still counts."""
    undone: set[int] = field(default_factory=set)
    behind: dict[int, Changes] = field(default_factory=dict)
    """The changes that each version was made from."""
    drafted_at: dict[int, int] = field(default_factory=dict)
    """The turn in which each version was made."""

    def copy(self) -> "History":
        return History(**{name: copy.copy(value) for name, value in vars(self).items()})

    def take(self, turn: int, now: Moment, *, backdate: bool) -> bool:
        """True if it was overtaken and `backdate` is set. It then counts as of when it was sent."""
        if backdate and "" < now.sent < self.latest:
            later = (each for each in self.moments.values() if each.sent > now.sent)
            then = min(later, key=lambda each: each.sent)
            self.moments[turn] = then._replace(by=now.by, sent=now.sent)
            return True
        self.latest = max(self.latest, now.sent)
        self.moments[turn] = now._replace(sent=self.latest)
        return False

    def add(self, turn: int, change: ev.Change) -> None:
        self.changes.append((turn, change))
        if ev.has_words(change):
            self.telling.add(turn)

    def draft(self, version: int, turn: int) -> None:
        self.behind[version], self.drafted_at[version] = self.changes.copy(), turn

    def versions_since(self, turn: int) -> list[int]:
        return [version for version, at in self.drafted_at.items() if at >= turn]

    def retract(self, turns: Collection[int], *, for_good: bool) -> None:
        """If `for_good`, restoring an earlier version does not bring them back."""

        def without(changes: Changes) -> Changes:
            return [(turn, change) for turn, change in changes if turn not in turns]

        self.changes = without(self.changes)
        if for_good:
            self.behind = {version: without(changes) for version, changes in self.behind.items()}
        else:
            self.undone |= set(turns)

    def backdate(self, turn: int) -> None:
        """Move the changes just made for an earlier turn to its place, in later versions too."""
        made = [pair for pair in self.changes if pair[0] == turn]
        self.changes = self._in_order(self.changes)
        for version in self.versions_since(turn):
            self.behind[version] = self._in_order(self.behind[version] + made)

    def brief(self, through: int | None = None) -> Brief:
        """After every change, or after those sent up to a turn."""
        if through is None:
            return self._replay(self.changes)
        return self._replay([c for c in self.changes if self._place(c[0]) <= self._place(through)])

    def brief_of(self, version: int) -> Brief:
        return self._replay(self.behind[version])

    def after(self, brief: Brief, change: ev.Change) -> Brief:
        if isinstance(change, ev.Restored):
            return self.brief_of(change.version)
        return brief.after(change)

    def _replay(self, changes: Changes) -> Brief:
        restores = (i for i, (_, change) in enumerate(changes) if isinstance(change, ev.Restored))
        since = changes[max(restores, default=0) :]
        return reduce(self.after, (change for _, change in since), Brief())

    def _in_order(self, changes: Changes) -> Changes:
        return sorted(changes, key=lambda pair: self._place(pair[0]))

    def _place(self, turn: int) -> tuple[str, int]:
        return self.moments[turn].sent if turn else "", turn
