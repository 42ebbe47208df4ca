"""Hides keys and passwords before text is stored or sent to a model.

A value is hidden for the name that it is given (`assignments`), for its place in a URL, a header
or a command (`positions`), or for its own shape (`tokens`).
"""

from itertools import chain

from blueprint.kinds import Value

MASK = "[secret hidden]"


def mask_secrets(text: str) -> str:
    if not text:
        return text
    # Imported here, since compiling their patterns would hold up the first question.
    from summarizer.masking import assignments, positions, tokens
    from summarizer.masking.values import HIDDEN

    # As one character, an earlier mask cannot be taken for a name and its value.
    text = text.replace(HIDDEN, "").replace(MASK, HIDDEN)
    found = chain(assignments.secrets(text), positions.secrets(text), tokens.secrets(text))
    pieces: list[str] = []
    done = 0
    for start, end in sorted(found):
        if start > done or not pieces:
            pieces += [text[done:start], HIDDEN]
        done = max(done, end)
    return "".join([*pieces, text[done:]]).replace(HIDDEN, MASK)


def mask_value(value: Value) -> Value:
    if isinstance(value, tuple):
        return tuple(map(mask_secrets, value))
    return mask_secrets(value) if isinstance(value, str) else value
