"""A version's files replace the last one's whole, however the write ends."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from bot.output_folder import write_folder
from tests.support import traces
from tests.support.cli import chat_json, shipyard

KILLED_AT_A_RENAME = """
import itertools, os, sys
from bot.cli import main
count, stop, rename = itertools.count(1), int(sys.argv.pop(1)), os.replace
os.replace = lambda *names: os._exit(9) if next(count) == stop else rename(*names)
main()
"""


class KilledError(BaseException):
    pass


def test_a_run_after_one_that_was_killed_leaves_no_stale_file():
    for users, stop in (10, 0), (5_000_000, 3), (900_000, 0):
        Path("facts.yaml").write_text(f"description: a shop\nusers: {users}")
        command = [sys.executable, "-c", KILLED_AT_A_RENAME, str(stop), "plan", "facts.yaml"]
        assert subprocess.run(command, capture_output=True).returncode == (9 if stop else 0)

    assert not list(Path("shipyard-plan").rglob("*.new"))
    assert "900,000" in traces.in_a_file("plan.pdf", Path("shipyard-plan/plan.pdf").read_bytes())
    assert not Path("shipyard-plan/.shipyard-staging").exists()


@pytest.mark.parametrize("second_stop", range(1, 5))
@pytest.mark.parametrize("first_stop", range(1, 5))
def test_any_interruptions_leave_whole_files_that_stay_shipyards(
    monkeypatch, first_stop, second_stop
):
    def version(number):
        return {"a": b"a%d" % number, "b/c": b"c%d" % number, f"only{number}": b"."}

    folder, rename = Path("out"), os.replace
    write_folder(folder, version(1))
    for number, stop in (2, first_stop), (3, second_stop):
        steps = iter(range(1, 9))

        def failing(*names, steps=steps, stop=stop):
            if next(steps) == stop:
                raise KilledError
            rename(*names)

        with monkeypatch.context() as patch, pytest.raises(KilledError):  # noqa: PT012
            patch.setattr(os, "replace", failing)
            write_folder(folder, version(number))

    assert write_folder(folder, version(4)) == {}
    files = (path for path in folder.rglob("[!.]*") if path.is_file())
    assert {str(path.relative_to(folder)): path.read_bytes() for path in files} == version(4)


def test_an_interviews_own_facts_file_is_accepted_after_a_long_message():
    long = "Our warehouse closes early. " * 1400
    lines = ({"text": "a shop"}, {"text": long}, {"action": "draft"})
    chat_json(*lines, args=["--out", "first"])
    assert shipyard("plan", "first/facts.yaml", "--out", "again").returncode == 0
    assert json.loads(Path("again/plan.json").read_text())["notes"][0]["text"] == long.strip()
