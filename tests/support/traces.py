"""Everywhere that a person's words could have gone, as text to search."""

import io
import zipfile
from pathlib import Path

from pypdf import PdfReader

from bot.data.records import unpack
from bot.store import open_stores


async def in_the_store(settings):
    records = []
    async with open_stores(settings) as stores:
        for store in stores.values():
            for interview_id in await store.interviews():
                kept = await store.dump(interview_id)
                filed = (*kept.inbox, *filter(None, (kept.listing, kept.memory)))
                records += [*kept.log, *(data for _, data in filed)]
    return b"\n".join(map(unpack, records)).decode()


def in_a_file(name, data):
    if name.endswith(".pdf"):
        return " ".join(page.extract_text() for page in PdfReader(io.BytesIO(data)).pages)
    if name.endswith(".zip"):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return " ".join(in_a_file(each, archive.read(each)) for each in archive.namelist())
    return data.decode(errors="replace")


def in_a_folder(folder):
    files = (path for path in Path(folder).rglob("*") if path.is_file())
    return "\n".join(in_a_file(path.name, path.read_bytes()) for path in files)


def in_posts(messages):
    files = (in_a_file(file["name"], file["content"]) for m in messages for file in m.files)
    return "\n".join([*(str(message.payload()) for message in messages), *files])


def in_requests(requests):
    return "\n".join(seen.instructions + seen.content for seen in requests)
