"""The facts file: written beside each plan, and read to build the same architecture again."""

import json
import re
from typing import Any, NamedTuple

import yaml
from pydantic import TypeAdapter, ValidationError

from blueprint import keys
from blueprint.edit_records import Edit
from blueprint.edits import MAX_EDITS, TOO_MANY_EDITS
from blueprint.facts import Fact, Facts, Note
from blueprint.kinds import InvalidValueError, slug
from blueprint.plan import Plan

MAX_BYTES = 1_000_000
MAX_DEPTH = 10


class FactsFile(NamedTuple):
    facts: Facts
    notes: tuple[Note, ...]
    edits: tuple[Edit, ...]


def dump_facts(plan: Plan) -> str:
    """Assumptions are left out, so that they are worked out afresh when a fact is edited."""
    data: dict[str, object] = {
        name: list(fact.value) if isinstance(fact.value, tuple) else fact.value
        for name, fact in plan.facts.items()
        if fact.source != "assumed"
    }
    if plan.notes:
        data["notes"] = [note.text for note in plan.notes]
    if plan.edits:
        data["edits"] = [edit.model_dump(mode="json", exclude_none=True) for edit in plan.edits]
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100)


def load_facts(text: str) -> FactsFile:
    """Raises InvalidValueError, naming every fault that it can."""
    data = _parse(_as_meant(text))
    notes, edits = data.pop("notes", None) or [], data.pop("edits", None) or []
    if isinstance(edits, list) and len(edits) > MAX_EDITS:
        raise InvalidValueError(TOO_MANY_EDITS)
    known = {name: Fact(value=v, source="user") for name, v in keys.parse_values(data).items()}
    try:
        pinned = TypeAdapter(tuple[Edit, ...]).validate_python(edits)
    except ValidationError as invalid:
        faults = (
            f"edits: {'.'.join(map(str, fault['loc']))}: {fault['msg']}."
            for fault in invalid.errors()
        )
        raise InvalidValueError("\n".join(faults)) from None
    return FactsFile(Facts(known), _notes(notes if isinstance(notes, list) else [notes]), pinned)


def _notes(texts: list[object]) -> tuple[Note, ...]:
    """A note is as long as the message that it came from, so only the file's size limits it."""
    for number, text in enumerate(texts, start=1):
        if isinstance(text, list | dict):
            raise InvalidValueError(f"notes: number {number} is not text. Put it in quotes.")
    written = (str(each).strip() for each in texts if each is not None)
    return tuple(Note(text=each) for each in written if each)


class _Dumper(yaml.SafeDumper):
    pass


# Never exactly three decimals, which could be read back as a group of thousands.
_Dumper.add_representer(
    float,
    lambda dumper, number: dumper.represent_scalar(
        "tag:yaml.org,2002:float", re.sub(r"(\.\d{3})$", r"\g<1>0", f"{number:f}".rstrip("0"))
    ),
)


class _Loader(yaml.CSafeLoader):
    """Leaves each scalar as it was typed, since YAML reads 010 as 8, 1:30 as 90 and no as false."""

    yaml_implicit_resolvers = {  # noqa: RUF012 (PyYAML's own attribute)
        first: [pair for pair in resolvers if pair[0].endswith(":null")]
        for first, resolvers in yaml.CSafeLoader.yaml_implicit_resolvers.items()
    }

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        return _by_name(self.construct_pairs(node, deep=True))


def _by_name(pairs: list[tuple[object, object]]) -> dict[str, object]:
    mapping: dict[str, object] = {}
    for key, value in pairs:
        if (name := slug(str(key))) in mapping:
            raise InvalidValueError(f"{name} is given twice.")
        mapping[name] = value
    return mapping


def _as_meant(text: str) -> str:
    """Without what a paste from a chat adds, or JSON's comment lines. Line numbers stay."""
    text = re.sub(r"(?s)\A(\s*)```\w*+(.*\n)```\s*\Z", r"\1\2", text.replace("\xa0", " "))
    uncommented = re.sub(r"(?m)^[ \t]*//.*", "", text)
    return uncommented if uncommented.lstrip().startswith("{") else text


def _parse(text: str) -> dict[str, object]:
    try:
        data = json.loads(text, object_pairs_hook=_by_name)
    except (ValueError, RecursionError):
        data = _parse_yaml(text)
    if not isinstance(data, dict | None):
        raise InvalidValueError("expected one fact a line, such as 'users: 5000'.")
    return data or {}


def _parse_yaml(text: str) -> object:
    try:
        depth = 0
        for event in yaml.parse(text, _Loader):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_DEPTH or isinstance(event, yaml.AliasEvent):
                raise InvalidValueError("it must be flat, with no aliases or deep nesting.")
        return yaml.load(text, _Loader)
    except yaml.MarkedYAMLError as fault:
        line = fault.problem_mark.line + 1 if fault.problem_mark else 1
        raise InvalidValueError(
            f"line {line} is not valid YAML or JSON: {fault.problem}."
        ) from None
    except (yaml.YAMLError, ValueError) as fault:
        raise InvalidValueError(str(fault)) from None
