"""All that people have told Shipyard about a project: the input to a plan."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import reduce
from typing import assert_never

from blueprint.edit_records import Edit
from blueprint.facts import Fact, Facts, Note, Person, outranks
from pillars.state.events import Amendment, Closed, Disputed, Edited, Hinted, Learned, Noted, Wished
from summarizer.reading import Statement


@dataclass(frozen=True)
class Brief:
    known: Mapping[str, Fact] = field(default_factory=dict)
    notes: tuple[Note, ...] = ()
    edits: tuple[Edit, ...] = ()
    wishes: Mapping[str, str] = field(default_factory=dict)
    """What readers asked of each section's prose."""
    closed: frozenset[str] = frozenset()
    partial: frozenset[str] = frozenset()
    """The known lists that may have more to them."""
    hints: tuple[Statement, ...] = ()
    disputes: Mapping[str, Fact] = field(default_factory=dict)
    statements: Mapping[str, tuple[Learned, ...]] = field(default_factory=dict, compare=False)
    """Those that each known fact rests on."""

    @property
    def facts(self) -> Facts:
        return Facts(self.known)

    @property
    def content(self) -> object:
        """All that a plan would show of it."""
        return (self.known, self.notes, self.edits, self.wishes)

    def covers(self, question: str) -> bool:
        return question in self.known or question in self.closed

    def said_by_another(self, key: str, person: Person | None) -> bool:
        """Whether any of this fact is the word of someone else."""
        stated = (each.fact for each in self.statements.get(key, ()) if each.fact.source == "user")
        return any(fact.by and person and fact.by.id != person.id for fact in stated)

    def between_people(self, key: str) -> bool:
        """Whether two people dispute this fact, and so the owner must settle it."""
        return key in self.disputes and self.said_by_another(key, self.disputes[key].by)

    def from_insiders(self, key: str) -> Fact | None:
        """This fact, as it would stand if nobody from another organisation had spoken."""
        given = self.statements.get(key, ())
        ours = [each for each in given if not (each.fact.by and each.fact.by.outsider)]
        return reduce(_joined, ours[1:], ours[0].fact) if ours else None

    def after(self, change: Amendment) -> "Brief":
        match change:
            case Learned():
                return self._learning(change)
            case Noted(note=note):
                return replace(self, notes=(*self.notes, note))
            case Closed(question=question):
                closed = self.closed | {question}
                return replace(self, closed=closed, disputes=self._disputes_without(question))
            case Hinted(hints=hints):
                return replace(self, hints=self.hints + hints if change.adds else hints)
            case Disputed(key=key, fact=fact):
                if key not in self.known or self.known[key].value == fact.value:
                    # What it contradicted has been taken back.
                    return self._learning(Learned(key=key, fact=fact, effect="repeats"))
                return replace(self, disputes={**self.disputes, key: fact})
            case Edited(edit=edit):
                return replace(self, edits=(*self.edits, edit))
            case Wished(section=section, wish=wish):
                return replace(self, wishes={**self.wishes, section: wish})
            case _:
                assert_never(change)

    def _learning(self, change: Learned) -> "Brief":
        key, standing = change.key, self.known.get(change.key)
        earlier = self.statements.get(key, ()) if change.effect != "replaces" else ()
        statements = {**self.statements, key: (*earlier, change)}
        fact = _joined(standing, change) if standing else change.fact
        if earlier and fact == standing:
            return replace(self, statements=statements)
        return replace(
            self,
            known={**self.known, key: fact},
            statements=statements,
            partial=self.partial | {key} if change.partial else self.partial - {key},
            hints=tuple(hint for hint in self.hints if hint.key != key),
            disputes=self._disputes_without(key),
        )

    def _disputes_without(self, key: str) -> dict[str, Fact]:
        return {name: fact for name, fact in self.disputes.items() if name != key}


def _joined(standing: Fact, change: Learned) -> Fact:
    new = change.fact
    if change.effect == "replaces":
        return new
    if (
        change.effect == "adds"
        and isinstance(standing.value, tuple)
        and isinstance(new.value, tuple)
    ):
        if set(new.value) <= set(standing.value):
            return standing
        return Fact(
            value=tuple(dict.fromkeys(standing.value + new.value)),
            source=standing.source if outranks(new.source, standing.source) else new.source,
            by=new.by,
            quote=" … ".join(dict.fromkeys(filter(None, (standing.quote, new.quote)))),
        )
    # A repetition differs only once what it repeated has been edited. The later word counts.
    differs = new.value != standing.value
    return new if differs and not outranks(standing.source, new.source) else standing
