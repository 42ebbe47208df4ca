"""Reads the files that a person attaches from their own disk."""

import asyncio
import os
from collections.abc import Sequence
from pathlib import Path

from pillars.dialogue.comprehension import MAX_FILE_BYTES
from pillars.state.inputs import Attachment
from summarizer.attachments import UnreadableError, project_files


async def read_local(attachment: Attachment) -> tuple[str, bytes]:
    return attachment.name, await asyncio.to_thread(_read, Path(attachment.location))


def _read(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise UnreadableError("it holds no project files that I know")
        if path.exists() and not path.is_file():
            raise UnreadableError("it is not an ordinary file")
        if path.stat().st_size > MAX_FILE_BYTES:
            raise UnreadableError(f"it is over {MAX_FILE_BYTES // 1_000_000} MB")
        return path.read_bytes()
    except OSError as fault:
        raise UnreadableError((fault.strerror or "it cannot be opened").lower()) from None


def attachments(paths: Sequence[str]) -> tuple[Attachment, ...]:
    """A folder stands for the project files in it."""
    found = []
    for given in paths:
        path = Path(given).expanduser()
        inside = project_files(path) if os.path.isdir(path) else []  # noqa: PTH112 (never raises)
        found += [
            Attachment(name=str(each.relative_to(path)), location=str(each)) for each in inside
        ]
        if not inside:
            found.append(Attachment(name=path.name or given, location=str(path)))
    return tuple(found)
