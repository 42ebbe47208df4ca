"""Reads a message with no model.

Only a direct answer becomes a fact. In free text most dollar figures are not budgets and a named
provider is often the one being left, so anything else is at most a hint for someone to confirm.
"""

import re
from collections.abc import Mapping

from blueprint import keys
from blueprint.facts import AnyKey
from blueprint.kinds import MAX_TEXT_CHARS, InvalidValueError, Names, Text, slug
from summarizer.figures import sentences
from summarizer.formatting import without_backticks
from summarizer.glossary import explain
from summarizer.guesses import guess
from summarizer.pastes import pastes_in, prose_of
from summarizer.reading import Intent, Reading, Statement
from summarizer.situation import Prompted, Situation

_COMMANDS: dict[Intent, str] = {
    "skip": "skip|pass|(i'?m )?not sure|no idea|(i )?don'?t know|dunno|idk|you decide|up to you",
    "draft": "draft|plan|(just )?(give|show) me (the|a) (plan|draft)",
    "more": "thorough|more questions|ask me more( questions)?|go deeper",
    "fewer": "fewer questions|quick|keep it (short|quick)",
    "undo": "undo|go back",
    "recap": "recap|summary|what do you have so far",
    "usage": "usage",
    "cancel": "cancel|stop|never mind",
    "approve": "approved?|lgtm|looks good|ship it",
    "chatter": "hi|hello|hey|thanks|thank you|thx|ok|okay|cool|great|nice|:\\w+:",
}
_NO = "no|nope|nah|none|nothing|none of (these|them)"
_YES = "y|yes|yep|yeah|correct|right|all( of them)?"
_YES_AND_NO = ((_YES, r"Yes\b"), (_NO, r"No(ne|thing comes)?\b"))
_PADDING = re.compile(
    r"^(?:(?:just|only|like|probably|i think|i guess|i'd say|let's (?:say|go with|use)|it's"
    r"|we use|we have|(?:it )?(?:has to|must) be(?: on)?|on|in),? )+"
    r"|,? (?:only|or so|ideally|i think|i guess|probably|tops|max|at most|please)$",
    re.IGNORECASE,
)
"""Words around a direct answer that leave its meaning as it is."""
_HEDGE = "i don'?t think so|not really|not that i know of"
_OTHER_WORDS: tuple[tuple[AnyKey, str, str], ...] = (
    (keys.EXPERTISE, "novice", rf"{_NO}|never\b.*|not (much|really|at all)|a (bit|little)"),
    (keys.EXPERTISE, "novice", "(i'?m )?(a )?(total |complete )?(beginner|newbie)"),
    (keys.EXPERTISE, "intermediate", "some|a fair (bit|amount)"),
    (keys.EXPERTISE, "expert", "a lot|lots|plenty"),
    (keys.STAGE, "live", "prod(uction)?|launched"),
)
_OTHER_CURRENCY = re.compile(r"[€£₹¥] ?\d|\d ?k? ?([€£]|(eur|euros?|gbp|pounds)\b)")
_UNIT = re.compile("_(minutes|ms|gb|gb_month|usd_month|per_year)$")
_LEAST_DESCRIPTION_WORDS = 5
_ASKS = re.compile(
    r".*\b(what|why|how|which|who|where|when|is|are|do|does|can|could|should|would)\b"
)
_HANDS_OVER = re.compile(r"\b(ask|answer|knows?|take|this one|over to)\b|^@\S+$")
_DECLINES = re.compile(
    r"\b(not sure|unsure|no (idea|clue|preference)|(don'?t|do not) (know|mind|care)|dunno|idk"
    r"|(can'?t|couldn'?t) (say|tell)|you (decide|choose|pick)|up to you|your call)\b"
)


def read_exactly(text: str, question: Prompted | None) -> Reading | None:
    """A command or a button's label, which needs no model even when there is one."""
    words = bare(text)
    if question:
        labels = [label for label in question.options if bare(label) == words]
        for said, label_start in _YES_AND_NO:
            if not labels and re.fullmatch(said, words):
                labels = [each for each in question.options if re.match(label_start, each)]
        if len(labels) == 1:
            return Reading(choice=labels[0])
        if question.confirms and re.fullmatch(_NO, words):
            return Reading(intent="skip")
        if question.confirms and re.fullmatch(_YES, words):
            return Reading(problems=("They can't all be right, so pick the ones that are.",))
    if re.match(r"(required )?approvers?\b", words):
        return Reading(intent="approvers")
    intents = (intent for intent, phrases in _COMMANDS.items() if re.fullmatch(phrases, words))
    return next((Reading(intent=intent) for intent in intents), None)


def read_guided(text: str, documents: Mapping[str, str], situation: Situation) -> Reading:
    reading = Reading()
    if text:
        reading = read_exactly(text, situation.question) or _read_words(text, situation)
    described = {*situation.known, *(each.key for each in reading.statements)}
    summary = () if keys.DESCRIPTION.name in described else _readme_summary(documents)
    spotted = (hint for prose in documents.values() for hint in guess(prose))
    problems = tuple(
        f"Without a model I can only skim {name}, so I may miss what it says." for name in documents
    )
    return reading.model_copy(
        update={
            "statements": reading.statements + summary,
            "hints": tuple(dict.fromkeys((*reading.hints, *spotted))),
            "problems": reading.problems + problems,
        }
    )


def _readme_summary(documents: Mapping[str, str]) -> tuple[Statement, ...]:
    """A README's first line of prose says what the project is."""
    return tuple(
        Statement(key=keys.DESCRIPTION.name, value=sentences(line)[0], source="file", quote=name)
        for name, prose in documents.items()
        if name.lower().startswith("readme")
        for line in prose[:MAX_TEXT_CHARS].splitlines()
        if line[:1].isalpha() and len(line.split()) >= _LEAST_DESCRIPTION_WORDS
    )[:1]


def _read_words(text: str, situation: Situation) -> Reading:
    question = situation.question
    key = keys.REGISTRY.get(question.id) if question else None
    if form := read_form(text):
        return form
    if situation.mentions and key is not keys.DESCRIPTION and question:
        return Reading(intent="hand_over" if _HANDS_OVER.search(bare(text)) else "chatter")
    if not question and not situation.plan and keys.DESCRIPTION.name not in situation.known:
        key = keys.DESCRIPTION
    if key is not keys.DESCRIPTION and (meaning := explain(bare(text))):
        return Reading(intent="ask", response=meaning)
    hints = guess(text, key)
    if question and key is not keys.DESCRIPTION and not hints and _DECLINES.search(bare(text)):
        return Reading(intent="skip", notes=(text,))
    if key and isinstance(key.kind, Text):
        return _read_text(text, key, hints)
    if key and question and (answer := _read_loosely(text, key, question, hints)):
        return answer
    if situation.overheard:
        return Reading(intent="chatter")
    if key in (keys.BUDGET, keys.CURRENT_SPEND) and _OTHER_CURRENCY.search(bare(text)):
        return Reading(
            problems=("I price in US dollars and don't convert. What is it in dollars?",)
        )
    if re.fullmatch(f"{_YES}|{_NO}", bare(text)):
        return Reading()
    if text.endswith("?") and _ASKS.match(bare(text)):
        response = "I need a model to answer that, but I've noted it for the plan."
        return Reading(intent="ask", notes=(text,), response=response)
    return Reading(hints=hints, notes=(text,))


def _read_text(text: str, key: AnyKey, hints: tuple[Statement, ...]) -> Reading:
    if not (written := prose_of(text)):
        return Reading(hints=hints, notes=(text,))
    value = key.kind.parse(written[:MAX_TEXT_CHARS])
    statements = [Statement(key=key.name, value=value, source="user", quote="")]
    asked = [each for each in re.split(r"(?<=[.!?]) ", value) if each.endswith("?")]
    response = None
    if asked and key is keys.DESCRIPTION:
        question = " ".join(asked)
        statements.append(
            Statement(key=keys.QUESTION.name, value=question, source="user", quote="")
        )
        response = "I'll need a few facts to answer that, and will put it at the top of your plan."
    notes = tuple(filter(None, (written[MAX_TEXT_CHARS:].strip(), pastes_in(text))))
    return Reading(statements=tuple(statements), hints=hints, notes=notes, response=response)


def bare(text: str) -> str:
    return " ".join(without_backticks(text).lower().replace("’", "'").split()).strip(".!? ")


def _read_loosely(
    text: str, key: AnyKey, question: Prompted, hints: tuple[Statement, ...]
) -> Reading | None:
    """A direct answer with padding around it, or with a remark after it that changes nothing."""
    answer = _PADDING.sub("", without_backticks(text).replace("’", "'").rstrip(".!? "))
    if reading := _read_answer(answer, key, question):
        return reading
    first, *remark = re.split(r", | (?=i\b)", answer, maxsplit=1, flags=re.IGNORECASE)
    if not remark or re.search(r"\b(but|except|though|unless|yet|now)\b|\?", text.lower()):
        return None
    if isinstance(key.kind, Names) and not re.fullmatch(_HEDGE, bare(remark[0])):
        return None  # any other remark may add to the list
    reading = _read_answer(first, key, question)
    if not reading or reading.hints or (hints and guess(remark[0], key)):
        return None
    return reading.model_copy(update={"notes": (text,)})


def _read_answer(text: str, key: AnyKey, question: Prompted) -> Reading | None:
    if (exact := read_exactly(text, question)) and exact.choice:
        return exact
    meant = (v for k, v, words in _OTHER_WORDS if k is key and re.fullmatch(words, bare(text)))
    try:
        value = key.kind.parse(next(meant, text))
    except InvalidValueError:
        return None
    statement = Statement(key=key.name, value=value, source="user", quote=text)
    if isinstance(key.kind, Names) and not set(value) <= set(key.kind.known.labels):
        # An open list accepts any words at all, so an unknown name is only a guess.
        one_word_each = all(re.fullmatch(r"[^\W\d][^_]+", name) for name in value)
        lower_case = set(re.findall(r"\b[a-z]+\b", text)) - {"and", "or"}
        proper = len(value) > 1 and not lower_case
        is_name = (one_word_each or proper) and not re.match(rf"({_YES}|{_NO})\b", bare(text))
        return Reading(hints=(statement,)) if is_name else None
    return Reading(statements=(statement,))


def read_form(text: str) -> Reading | None:
    """Lines such as "budget: 200", which name their fact and so cannot be misread."""
    by_name = {
        slug(name): key
        for key in keys.REGISTRY.values()
        for name in (_UNIT.sub("", key.name), key.label, key.name)
    }
    statements, problems = [], []
    for line in filter(str.strip, without_backticks(text).splitlines()):
        name, *rest = re.split("[:=]", line, maxsplit=1)
        if not rest or not (key := by_name.get(slug(name))):
            return None
        try:
            value = key.kind.parse(rest[0])
        except InvalidValueError as fault:
            problems.append(f"{key.label}: {fault}")
        else:
            statements.append(
                Statement(key=key.name, value=value, source="user", quote=line, corrects=True)
            )
    return Reading(statements=tuple(statements), problems=tuple(problems))
