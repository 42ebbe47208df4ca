"""`shipyard plan`: a plan from a facts file, with no interview and no model."""

from datetime import UTC, datetime
from pathlib import Path

from blueprint.facts import Facts, Note
from blueprint.kinds import InvalidValueError
from blueprint.planner import build_plan
from bot.errors import UserError
from bot.output_folder import write_folder
from bot.prices import note_regions, price_book
from bot.settings import Settings
from exports import files
from exports.facts_file import MAX_BYTES, FactsFile, load_facts
from exports.sections import compose
from summarizer.masking import mask_secrets, mask_value
from summarizer.pastes import publishable_facts, publishable_notes

_HIDDEN = "The file holds what looks like a key or password, which I left out of the plan."


def plan_from_file(path: Path, out: Path, settings: Settings) -> list[str]:
    """Write the plan's files, and return the lines to tell the user."""
    given = _load(path, _read(path))
    prices = price_book(settings)()
    known = {
        name: fact.model_copy(update={"value": mask_value(fact.value)})
        for name, fact in given.facts.known.items()
    }
    notes = tuple(Note(text=mask_secrets(note.text)) for note in given.notes)
    facts = Facts(publishable_facts(known))
    plan = build_plan(facts, notes=publishable_notes(notes), edits=given.edits, prices=prices)
    note_regions(settings, plan)
    document = compose(plan, datetime.now(UTC).date())
    renamed = write_folder(out, files.folder(document, number=1))
    return [
        *([] if given.facts.known else [f"{path} holds no facts, so all of this is assumed."]),
        *([] if (known, notes) == (given.facts.known, given.notes) else [_HIDDEN]),
        plan.recommendation,
        *(f"Blocker: {each.text}" for each in plan.findings if each.severity == "blocker"),
        *(f"Your {name} is untouched; mine is {ours}." for name, ours in renamed.items()),
        f"The files are in {out}.",
    ]


def _read(path: Path) -> str:
    try:
        with path.open(encoding="utf-8-sig") as file:
            text = file.read(MAX_BYTES + 1)
    except OSError as fault:
        raise UserError(f"Cannot read {path}: {fault.strerror}.") from None
    except UnicodeError:
        raise UserError(f"{path} is not UTF-8 text. Save it as UTF-8 and try again.") from None
    if len(text) > MAX_BYTES:
        raise UserError(f"{path} is over {MAX_BYTES // 1_000_000} MB, too large for a facts file.")
    return text


def _load(path: Path, text: str) -> FactsFile:
    try:
        return load_facts(text)
    except InvalidValueError as faults:
        raise UserError("\n".join(f"{path}: {line}" for line in str(faults).splitlines())) from None
