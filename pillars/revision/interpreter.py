"""Reads a message about the draft with the strong model, through the architect's own tools."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Literal

from pydantic import BaseModel

from blueprint import keys
from blueprint.edit_records import Bespoke, Edit, Estimate, ResizePart
from blueprint.edits import refusal
from blueprint.kinds import Value
from blueprint.plan import Plan
from blueprint.prices import PriceBook
from pillars.best_practices import design
from pillars.design.architect import with_tools
from pillars.design.outline import outline, their_words
from pillars.design.tools import ProposedDesign, ProposedEdit, ProposedEstimate, accept
from pillars.dialogue.learning import in_a_row
from pillars.revision.what_if import amended, suppose
from pillars.state.actions import Amend, Command, Revisit
from pillars.state.interview import Interview
from pillars.state.jobs import WasReviewed
from pillars.state.replies import plain
from summarizer.figures import supported
from summarizer.models import Models, as_json
from summarizer.reader import Found, language_name, quoted
from summarizer.reading import Reading, Statement
from summarizer.situation import Situation

_REPLY_TOKENS = 1500
_LAST_REPLY_CHARS = 700
_WISH_CHARS = 300
_LABEL_CHARS = 70


class Rewrite(BaseModel):
    section: str
    wish: str


class ReviewReading(BaseModel):
    intent: Literal[
        "ask",
        "change",
        "what_if",
        "compare",
        "verify",
        "show",
        "restore",
        "undo",
        "approve",
        "approvers",
        "more",
        "recap",
        "cancel",
        "chatter",
    ]
    facts: list[Found]
    edits: list[ProposedEdit]
    estimates: list[ProposedEstimate]
    rewrites: list[Rewrite]
    notes: list[str]
    version: int
    response: str
    language: str


class BespokeReviewReading(ReviewReading):
    own_design: list[ProposedDesign]


async def interpret(
    text: str, interview: Interview, situation: Situation, prices: PriceBook | None, models: Models
) -> WasReviewed | None:
    """None if no model answered."""
    document = interview.versions[-1].document
    last = next((each for each in reversed(interview.replies) if not each.only_for), None)
    data: dict[str, object] = {
        **situation.context(text),
        "plan": outline(document.plan, alternatives=3),
        "sections": [section.id for section in document.sections],
        "version": len(interview.versions),
        "you_last_said": last and " ".join(map(plain, last.lines))[:_LAST_REPLY_CHARS],
        "message": text,
    }
    bespoke = document.plan.bespoke
    if bespoke:
        own = (e for e in document.plan.edits if isinstance(e, Bespoke | Estimate))
        data["your_edits"] = [edit.model_dump(exclude={"by"}) for edit in own]
    schema = BespokeReviewReading if bespoke else ReviewReading
    answer = await models.ask("read", "strong", _instructions(bespoke), data, schema, _REPLY_TOKENS)
    if answer is None:
        return None
    said = Reading(
        intent="ask",
        response=supported(answer.response, [as_json(data)], money_only=True) or None,
        language=language_name(answer.language),
    )
    match answer.intent:
        case "change" | "what_if":
            return _change(answer, said, text, interview, situation, prices)
        case "compare" | "verify":
            return WasReviewed(reading=said, action=Command(name=answer.intent))
        case "show" | "restore":
            revisit = Revisit(version=answer.version, restore=answer.intent == "restore")
            return WasReviewed(reading=said, action=revisit)
        case intent:
            return WasReviewed(reading=said.model_copy(update={"intent": intent}))


@cache
def _instructions(bespoke: bool) -> str:
    return with_tools("review", keys=keys.REGISTRY.values(), bespoke=bespoke)


def _change(
    answer: ReviewReading,
    said: Reading,
    text: str,
    interview: Interview,
    situation: Situation,
    prices: PriceBook | None,
) -> WasReviewed:
    found = quoted(answer.facts, answer.notes, text, {}, situation)
    # In a review the model gives each fact's whole new value.
    statements = tuple(
        s.model_copy(update={"corrects": True, "partial": False} | _theirs(s))
        for s in found.statements
    )
    values = {statement.key: statement.value for statement in statements}
    brief = amended(interview.brief, Amend(label="", values=values))
    plan = design(interview, brief, prices)
    designs = answer.own_design if isinstance(answer, BespokeReviewReading) else []
    edits, refused = accept(
        [*designs[:1], *answer.edits, *answer.estimates],
        by="user",
        said=as_json([text, *their_words(plan)]),
        shown=as_json(outline(plan)),
        refusal=lambda earlier, edit: refusal(
            brief.facts,
            [*plan.edits, *earlier],
            edit,
            prices,
            constraints_too=answer.intent == "change",
        ),
    )
    if any(isinstance(edit, ResizePart) and edit.size for edit in edits):
        sized = design(interview, amended(brief, Amend(label="", edits=tuple(edits))), prices)
        edits = [_portable(edit, sized) for edit in edits]
    problems = tuple(f"I left one change out. {each.why}" for each in refused)
    reading = said.model_copy(update={"problems": problems})
    if answer.intent == "what_if":
        amend = Amend(label=_label(values, edits), values=values, edits=tuple(edits))
        what_if = suppose(interview, amend, prices) if values or edits else None
        return WasReviewed(reading=reading, what_if=what_if)
    sections = {section.id for section in interview.versions[-1].document.sections}
    return WasReviewed(
        reading=reading.model_copy(update={"statements": statements, "notes": found.notes}),
        edits=tuple(edits),
        wishes={r.section: r.wish[:_WISH_CHARS] for r in answer.rewrites if r.section in sections},
    )


def _theirs(statement: Statement) -> dict[str, object]:
    """They asked for the change, but an amount is theirs only if they named it."""
    return {} if isinstance(statement.value, int | float) else {"source": "user"}


def _portable(edit: Edit, plan: Plan) -> Edit:
    """A vendor's size with its CPU and memory, so that the choice survives a move."""
    if isinstance(edit, ResizePart) and edit.size:
        part = next(each for each in plan.components if each.id == edit.part)
        return edit.model_copy(update={"vcpu": part.vcpu, "memory_gb": part.memory_gb})
    return edit


def _label(values: Mapping[str, Value], edits: Sequence[Edit]) -> str:
    phrases = in_a_row([keys.echo(name, value) for name, value in values.items()])
    if list(values) == [keys.PROVIDER.name] and not edits:
        return f"Switch to {keys.PROVIDER.kind.show(keys.PROVIDER.kind.parse(values['provider']))}"
    label = f"Plan for {phrases}"
    return "Make this change" if edits or len(label) > _LABEL_CHARS else label
