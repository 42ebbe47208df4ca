"""Chooses what to ask, and in which order."""

from dataclasses import dataclass

from blueprint import keys
from pillars import app, business, profiler, tribal_knowledge
from pillars.dialogue.effect import Effect, Trial
from pillars.dialogue.particulars import particulars
from pillars.effort import EFFORTS
from pillars.question import Pillar, Question
from pillars.state.events import Closed, Learned
from pillars.state.interview import Interview

PILLARS = (profiler.PILLAR, business.PILLAR, app.PILLAR, tribal_knowledge.PILLAR)
_SELF_EVIDENT = (keys.EXPERTISE.name, keys.USERS.name, keys.BUDGET.name, keys.PROVIDER.name)
"""Asked by rule, with no reason in dollars given."""
_BEFORE_INVENTION = (profiler.PILLAR.topic, business.PILLAR.topic)
_LARGE_BILL_USD = 2000
_WEARY_AFTER = 4
"""After this many "not sure"s in a row, only what is pressing is asked."""
_FIRST_IN_THEIR_PILLARS = (keys.EXPERTISE.name, keys.USERS.name)
"""The wording of the other questions depends on one, and their effects on the other."""


@dataclass(frozen=True)
class Item:
    pillar: Pillar
    question: Question
    effect: Effect


def agenda(interview: Interview) -> list[Item]:
    """The questions still worth asking, in the order to ask them."""
    effort, trial = EFFORTS[interview.depth], Trial(interview.brief.facts)
    open_id = interview.question.id if interview.question else None
    needed = {*interview.decisive, open_id, *(each.id for each in interview.invented[:1])}
    usual = effort.guided_questions if interview.guided else effort.usual_questions
    if trial.monthly_usd >= _LARGE_BILL_USD and not interview.guided:
        usual += effort.costly_questions
    if effort.invented_questions and not interview.guided and interview.pillar in _BEFORE_INVENTION:
        usual -= 1  # a place is kept for the question that is most particular to the project
    questions = open_questions(interview)
    must = {each.id for _, each in questions if each.by_rule or each.id in needed}
    follow_ups = sum(asked.follow_up for asked in interview.asked)
    room = 0 if _weary(interview) else usual - questions_asked(interview) - follow_ups - len(must)
    least = effort.least_effect if room > 0 else effort.pressing_effect
    items = [
        # Trying answers is most of a turn's work, so it is left out where it can decide nothing.
        Item(
            _when_to_ask(interview, pillar, each),
            each,
            Effect() if each.id in _SELF_EVIDENT else trial.effect(each),
        )
        for pillar, each in questions
        if each.id in must or each.worth + each.doubt >= least
    ]
    items.sort(key=lambda item: -item.effect.weight)
    required = [item for item in items if item.question.id in must]
    optional = [i for i in items if i.question.id not in must and i.effect.weight >= least]
    chosen = required + [
        item
        for rank, item in enumerate(optional)
        if rank < room or item.effect.weight >= effort.pressing_effect
    ]
    return sorted(
        chosen,
        key=lambda item: (
            item.question.id != keys.DESCRIPTION.name,
            item.question.id not in interview.decisive,
            PILLARS.index(item.pillar),
            item.question.id not in _FIRST_IN_THEIR_PILLARS,
            -item.effect.weight,
        ),
    )


def expected(interview: Interview) -> list[tuple[Pillar, Question]]:
    """The questions that were next in line, without working the agenda out again."""
    still_open = {question.id: (pillar, question) for pillar, question in open_questions(interview)}
    lines = (asked.then for asked in reversed(interview.asked) if asked.then)
    names = (*next(lines, _SELF_EVIDENT), *(question.id for question in interview.invented))
    asking = interview.question.id if interview.question else None
    return [still_open[n] for n in dict.fromkeys(names) if n in still_open and n != asking]


def _weary(interview: Interview) -> bool:
    changes = interview.history.changes
    recent = [change for _, change in changes if isinstance(change, Learned | Closed)]
    declined = [each for each in recent[-_WEARY_AFTER:] if isinstance(each, Closed)]
    return len(declined) == _WEARY_AFTER and interview.depth != "thorough"


def _when_to_ask(interview: Interview, home: Pillar, question: Question) -> Pillar:
    """The pillars never step back: what turns out to matter late is asked in the running one."""
    running = next(pillar for pillar in PILLARS if pillar.topic == interview.pillar)
    return running if question.id in interview.decisive else max(home, running, key=PILLARS.index)


def open_questions(interview: Interview) -> list[tuple[Pillar, Question]]:
    """Every question that applies and is neither answered nor declined."""
    brief, facts = interview.brief, interview.brief.facts
    written = [(pillar, question) for pillar in PILLARS for question in pillar.questions]
    return [
        (pillar, question)
        for pillar, question in written + [(app.PILLAR, each) for each in particulars(interview)]
        if not brief.covers(question.id) and question.when(facts)
    ]


def find_question(question_id: str) -> tuple[Pillar, Question] | None:
    everything = ((pillar, question) for pillar in PILLARS for question in pillar.questions)
    return next((pair for pair in everything if pair[1].id == question_id), None)


def questions_asked(interview: Interview) -> int:
    """How many have been put and dealt with. The opening "what are you building?" is not one."""
    still_open = interview.question.id if interview.question else None
    return len({asked.id for asked in interview.asked} - {still_open, keys.DESCRIPTION.name})
