"""Decides what a statement does to the facts: adds, corrects, contradicts or changes nothing."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from blueprint import keys
from blueprint.facts import AnyKey, Fact, Note, Person, Source, outranks
from blueprint.kinds import Text
from pillars.state import events as ev
from pillars.state.brief import Brief
from pillars.state.replies import aside
from pillars.turn import Turn
from summarizer.reading import Statement

_NOT_ECHOED = (
    keys.NAME,
    keys.DESCRIPTION,
    keys.QUESTION,
    keys.EXPERTISE,
    keys.DOMAIN,
    keys.TEAM_RULES,
)
_ECHOES: dict[Source, str] = {
    "user": "Got it: {}.",
    "file": "From your files: {}.",
    "inferred": "I'm also taking from that: {}. Tell me if that's wrong.",
}
_SKIPS_BEFORE_A_TIP = 2
_EXCLUSIVE_LISTS = (keys.PROVIDER, keys.RESIDENCY)
"""A second value for one of these contradicts the first; other lists simply grow."""


def learn(turn: Turn, statements: Iterable[Statement], by: Person) -> None:
    """Take in the statements, and say what was understood so that it can be corrected."""
    before = turn.interview.brief
    for statement in statements:
        _learn(turn, statement, by)
    if not turn.interview.present:  # a later statement may yet win over a revised one
        acknowledge(turn, before)


def decline(turn: Turn, question: ev.Asked) -> None:
    """Close a question for good, and name the assumption that takes its place."""
    brief = turn.interview.brief
    turn.emit(ev.Closed(question=question.id))
    key = keys.REGISTRY.get(question.id)
    if key and key.because and key.name not in brief.known:
        assumed = keys.echo(key.name, brief.facts[key])
        turn.say(f"No problem. I'll mark this as my assumption: {assumed}.")
    elif question.id != ev.HINTS:
        turn.say("No problem.")
    interview = turn.interview
    if len(interview.brief.closed) >= _SKIPS_BEFORE_A_TIP and interview.stage == "asking":
        turn.say_once("draft_tip", aside("Say “draft” at any time and I'll assume the rest."))


def _learn(turn: Turn, statement: Statement, by: Person) -> None:
    brief, key = turn.interview.brief, keys.REGISTRY[statement.key]
    fact = Fact(value=statement.value, source=statement.source, by=by, quote=statement.quote)
    standing = brief.known.get(key.name)
    partial = statement.partial and (standing is None or key.name in brief.partial)
    learned = ev.Learned(key=key.name, fact=fact, partial=partial)
    if (
        standing is None
        or _settles(turn, statement, by)
        or (standing.value == fact.value and outranks(fact.source, standing.source))
    ):
        turn.emit(learned)
    elif _adds(key, standing, statement):
        turn.emit(learned.model_copy(update={"effect": "adds"}))
    elif standing.value == fact.value:
        turn.emit(learned.model_copy(update={"effect": "repeats"}))
    elif _replaces(turn, statement, standing, by):
        turn.emit(learned)
    elif isinstance(key.kind, Text):
        turn.emit(ev.Noted(note=Note(text=str(fact.value), by=by, about=key.label)))
    elif fact.source != "inferred" and not _raised_before(turn, statement):
        turn.emit(ev.Disputed(key=key.name, fact=fact))
    elif fact.source == "user" and key.name not in brief.disputes:
        turn.say(f"That was settled: {keys.echo(key.name, standing.value)}.")


def _replaces(turn: Turn, statement: Statement, standing: Fact, by: Person) -> bool:
    if not _may_replace(turn, statement.key, by):
        return False
    if standing.source != "user":
        return not outranks(standing.source, statement.source) or statement.corrects
    # Once there is a draft, a new value is meant as a change.
    changes = statement.source == "user" and bool(turn.interview.versions)
    return changes or (statement.corrects and statement.source != "file")


def _raised_before(turn: Turn, statement: Statement) -> bool:
    return any(
        isinstance(change, ev.Disputed)
        and (change.key, change.fact.value) == (statement.key, statement.value)
        for _, change in turn.interview.history.changes
    )


def _settles(turn: Turn, statement: Statement, by: Person) -> bool:
    """Whether this answers a question about a known fact, from someone who may decide it."""
    interview, name = turn.interview, statement.key
    asked = interview.question is not None and interview.question.id == name
    theirs = _may_replace(turn, name, by)
    decides = interview.owned_by(by) or (theirs and not interview.brief.between_people(name))
    return asked and statement.source == "user" and decides


def _may_replace(turn: Turn, name: str, by: Person) -> bool:
    return turn.interview.owned_by(by) or not turn.interview.brief.said_by_another(name, by)


def _adds(key: AnyKey, standing: Fact, new: Statement) -> bool:
    lists = isinstance(standing.value, tuple) and isinstance(new.value, tuple)
    return lists and bool(new.value) and not new.corrects and key not in _EXCLUSIVE_LISTS


def acknowledge(turn: Turn, before: Brief) -> None:
    known = turn.interview.brief.known
    changed = {name: fact for name, fact in known.items() if before.known.get(name) != fact}
    by_source: dict[Source, list[str]] = defaultdict(list)
    for name, fact in changed.items():
        if keys.REGISTRY[name] not in _NOT_ECHOED:
            by_source[fact.source].append(keys.echo(name, fact.value))
    if sentences := [
        form.format(in_a_row(by_source[source]))
        for source, form in _ECHOES.items()
        if by_source[source]
    ]:
        turn.say(" ".join(sentences))


def in_a_row(phrases: Sequence[str]) -> str:
    return ("; " if any(", " in phrase for phrase in phrases) else ", ").join(phrases)
