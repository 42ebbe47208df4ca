"""Pillar 7: show the draft, answer for it, and take changes to it."""

from typing import Literal, assert_never

from blueprint import keys
from blueprint.difference import compare
from blueprint.facts import Note, Person
from blueprint.kinds import capital
from pillars.dialogue import learning
from pillars.revision import cards, menus
from pillars.state import events as ev
from pillars.state.actions import Amend, Approve, Command, Explain, Revisit
from pillars.state.interview import Interview
from pillars.state.jobs import WasReviewed, WasWeighed, Weigh, WhatIf
from pillars.state.replies import Button, bold
from pillars.turn import Turn
from summarizer.reading import Statement

Menu = Literal["change", "assumptions", "compare", "why", "versions"]
_NO_DRAFT = "There's no draft yet. Say “draft” to get one now."


def present(turn: Turn, draft: ev.Drafted) -> None:
    plan, title = draft.document.plan, f"Draft {draft.number}."
    earlier = turn.interview.versions[draft.number - 2].document.plan if draft.number > 1 else None
    if draft.number in turn.interview.erased:
        _offer_to_rebuild(turn, draft)
        return
    if (
        not earlier
        or earlier.provider != plan.provider
        or draft.number - 1 in turn.interview.erased
    ):
        turn.lines += cards.card(title, draft.document)
        turn.lines += cards.small_print(plan)
        if earlier:
            turn.say(cards.cost_change(compare(earlier, plan), complete=plan.cost.complete))
    else:
        difference = compare(earlier, plan)
        lines = cards.changes(difference)
        rest = "" if lines else " The parts are the same."
        cost = cards.cost_change(difference, complete=plan.cost.complete)
        turn.say(bold(title), f" {cost}{rest}")
        turn.lines += [
            *lines,
            *cards.blockers(f for f in plan.findings if f not in difference.raised),
        ]
    offer_next_steps(turn, version=draft.number)


def offer_next_steps(turn: Turn, *first: Button, version: int | None = None) -> None:
    """Send the reply. `first` are buttons particular to it, which replace the usual menus."""
    draft = turn.interview.draft
    buttons = list(first)
    if draft and not turn.interview.approved:
        buttons.append(Button(label="Approve", action=Approve(version=draft.number), primary=True))
    if draft and not first:
        buttons.append(Button(label="Change something", action=Command(name="change")))
        if not draft.document.plan.bespoke:
            buttons.append(Button(label="Compare providers", action=Command(name="compare")))
        buttons += [
            Button(label="Why this?", action=Command(name="why")),
            Button(label="Assumptions", action=Command(name="assumptions")),
        ]
        if draft.number > 1:
            buttons.append(Button(label="Undo", action=Command(name="undo")))
            buttons.append(Button(label="Versions", action=Command(name="versions")))
    turn.send(*buttons, version=version)


def open_menu(turn: Turn, menu: Menu) -> None:
    if not turn.interview.versions:
        turn.say(_NO_DRAFT)
        return
    latest = turn.interview.versions[-1]
    plan = latest.document.plan
    match menu:
        case "why" if latest.number in turn.interview.erased:
            _offer_to_rebuild(turn, latest)
        case "change":
            offer_next_steps(turn, *menus.changes(turn))
        case "assumptions":
            offer_next_steps(turn, *menus.assumptions(turn, plan))
        case "why":
            offer_next_steps(turn, *menus.decisions(turn, plan))
        case "versions":
            offer_next_steps(turn, *menus.versions(turn))
        case "compare":
            turn.request(Weigh())
        case _:
            assert_never(menu)


def show_providers(turn: Turn, weighed: WasWeighed) -> None:
    plan = turn.interview.versions[-1].document.plan
    offer_next_steps(turn, *menus.providers(turn, plan, weighed.providers))


def explain(turn: Turn, asked: Explain) -> None:
    menus.explain(turn, turn.interview.versions[-1].document.plan, asked.topic)


def revisit(turn: Turn, asked: Revisit, by: Person) -> None:
    interview, number = turn.interview, asked.version
    versions = interview.versions
    if not 1 <= number <= len(versions):
        turn.say(f"There is no draft {number}. The latest is draft {len(versions)}.")
    elif asked.restore and interview.owner and not _may_restore(interview, number, by):
        turn.say("That would undo other people's answers, which only ", interview.owner, " can.")
    elif asked.restore:
        turn.emit(ev.Restored(version=number))
        turn.say(f"Back to what draft {number} said.")
    elif number in interview.erased:
        _offer_to_rebuild(turn, versions[number - 1])
    else:
        turn.lines += cards.card(f"Draft {number}, as it was.", versions[number - 1].document)
        back = Button(
            label=f"Go back to draft {number}", action=Revisit(version=number, restore=True)
        )
        turn.send(back, version=number)


def _may_restore(interview: Interview, number: int, by: Person) -> bool:
    history = interview.history
    now, then = ({turn for turn, _ in each} for each in (history.changes, history.behind[number]))
    authors = (history.moments[turn].by for turn in now ^ then)
    return interview.owned_by(by) or all(author.id == by.id for author in authors)


def _offer_to_rebuild(turn: Turn, draft: ev.Drafted) -> None:
    plan, number = draft.document.plan, draft.number
    cost = cards.monthly(plan.cost.monthly_usd, complete=plan.cost.complete)
    turn.say(
        f"Draft {number} was on {plan.provider_name}, {cost}. It drew on a message that has "
        "since been deleted or edited, so I can't show it. I can rebuild it without the old words."
    )
    rebuild = Revisit(version=number, restore=True)
    offer_next_steps(turn, Button(label=f"Rebuild draft {number}", action=rebuild))


def amend(turn: Turn, taken: Amend, by: Person) -> None:
    statements = [
        Statement(key=name, value=value, source="user", quote=taken.label, corrects=True)
        for name, value in taken.values.items()
    ]
    learning.learn(turn, statements, by)
    for edit in taken.edits:
        if turn.interview.brief.edits[-1:] != (edit,):
            turn.emit(ev.Edited(edit=edit))
    if taken.note and all(note.text != taken.note for note in turn.interview.brief.notes):
        turn.emit(ev.Noted(note=Note(text=taken.note, by=by)))


def take_requests(turn: Turn, reviewed: WasReviewed) -> None:
    """What a message asked of the draft, beyond facts and notes."""
    for edit in reviewed.edits:
        turn.emit(ev.Edited(edit=edit))
    for section, wish in reviewed.wishes.items():
        turn.say(f"I'll rewrite the {section}.")
        turn.emit(ev.Wished(section=section, wish=wish))
    if reviewed.what_if:
        _offer(turn, reviewed.what_if)
    elif reviewed.offer:
        change = Button(label="Change something", action=Command(name="change"))
        offer_next_steps(turn, Button(label=reviewed.offer.label, action=reviewed.offer), change)


def _offer(turn: Turn, what_if: WhatIf) -> None:
    difference = what_if.difference
    lines = cards.changes(difference)
    cost = cards.cost_change(difference, complete=what_if.complete)
    values = {n: v for n, v in what_if.amend.values.items() if n != keys.PROVIDER.name}
    supposing = learning.in_a_row([keys.echo(name, value) for name, value in values.items()])
    where = [f"on {what_if.provider_name}"] if difference.moved else []
    # Some facts read as a clause, such as "it must survive losing a region".
    given = f"{'if' if supposing.startswith('it ') else 'with'} {supposing}"
    lead = ", ".join([*where, *([given] if supposing else [])]) or "with that change"
    turn.say(bold(f"{capital(lead)}."), f" {cost}")
    turn.lines += lines
    turn.say("The draft is unchanged.")
    offer_next_steps(turn, Button(label=what_if.amend.label, action=what_if.amend))
