"""Writes a version's files into a folder that the user may also keep files in."""

import hashlib
import json
import os
import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from bot.errors import UserError

LEDGER = ".shipyard.json"
"""The digests that each of Shipyard's files may have. Any other file is the user's."""
STAGING = ".shipyard-staging"


def write_folder(folder: Path, files: Mapping[str, bytes]) -> dict[str, str]:
    """Replace the last version's files. Returns those that had to take another name.

    Nothing is replaced until all is written, and then by renaming. While that goes on the ledger
    owns both versions, so the run after an interrupted one finishes the job.
    """
    staging = folder / STAGING
    try:
        shutil.rmtree(staging, ignore_errors=True)
        staging.mkdir(parents=True)
        ours = _untouched(folder)
        placed = {name: _free_name(folder, name, ours) for name in files}
        new = {placed[name]: _digest(data) for name, data in files.items()}
        staged = {
            placed[name]: _stage(staging / str(number), data)
            for number, (name, data) in enumerate(files.items())
        }
        both = {name: [each[name] for each in (ours, new) if name in each] for name in ours | new}
        _record(folder, both)
        for name in ours.keys() - new.keys():
            _remove(folder, name)
        for name, path in staged.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            path.replace(folder / name)
        _record(folder, new)
    except OSError as fault:
        raise UserError(
            f"Cannot write to {folder}: {fault.strerror}. Choose another --out."
        ) from None
    finally:
        shutil.rmtree(staging, ignore_errors=True)
    return {name: actual for name, actual in placed.items() if actual != name}


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _stage(path: Path, data: bytes) -> Path:
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    return path


def _record(folder: Path, ledger: Mapping[str, str | list[str]]) -> None:
    _stage(folder / STAGING / LEDGER, json.dumps(ledger, indent=2).encode()).replace(
        folder / LEDGER
    )


def _untouched(folder: Path) -> dict[str, str]:
    """The digest of each file that is still as Shipyard wrote it."""
    try:
        ledger = dict(json.loads((folder / LEDGER).read_bytes()))
    except (FileNotFoundError, TypeError, ValueError):
        return {}
    root = folder.resolve()
    return {
        name: digest
        for name, digests in ledger.items()
        if (path := root / name).resolve() == path
        and path.is_relative_to(root)
        and path.is_file()
        and (digest := _digest(path.read_bytes())) in str(digests)
    }


def _free_name(folder: Path, name: str, ours: Mapping[str, str]) -> str:
    while name not in ours and ((path := folder / name).exists() or path.is_symlink()):
        name += ".new"
    return name


def _remove(folder: Path, name: str) -> None:
    (folder / name).unlink()
    for parent in Path(name).parents[:-1]:
        with suppress(OSError):  # it still holds something
            (folder / parent).rmdir()
