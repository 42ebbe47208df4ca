"""Posts what the log says has been said, in order, and each reply once."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from blueprint.facts import Person
from bot.journal import Journal
from exports.document import Document
from pillars.state.events import Posted, Posting
from pillars.state.replies import Reply


@dataclass(frozen=True)
class Post:
    interview_id: str
    number: int
    """With the interview's id, a key that is the same on every attempt."""
    reply: Reply
    document: Document | None
    approved_by: Sequence[Person]
    retried: bool
    """An earlier attempt may have got through, wholly or in part: look before posting."""
    previous: tuple[str, Reply] | None
    """The latest earlier post that has buttons, with the reference that posting it gave."""


class Surface(Protocol):
    async def post(self, post: Post) -> str:
        """Show a reply, and return a reference to it. After an exception it is tried again."""


async def deliver(
    journal: Journal,
    surface: Surface,
    remove_copies: Callable[[Post, str], Awaitable[None]] | None = None,
) -> None:
    """`remove_copies` gets each post that another worker may have made too, and its reference."""
    while (interview := journal.interview).postable:
        number = len(interview.posted)
        reply, retried = interview.replies[number], interview.attempted >= number
        if reply.erased:
            await journal.append([Posted(number=number, reference="")])
            continue
        if not await journal.append([Posting(number=number)]):
            continue
        earlier = zip(reversed(interview.posted), reversed(interview.replies[:number]), strict=True)
        post = Post(
            interview_id=journal.id,
            number=number,
            reply=reply,
            document=interview.versions[reply.version - 1].document if reply.version else None,
            approved_by=interview.approvals.get(reply.version or 0, ()) if reply.final else (),
            retried=retried,
            previous=next((pair for pair in earlier if pair[1].buttons), None),
        )
        first = await _post_and_record(journal, surface, post)
        if remove_copies and (retried or not first) and number < len(journal.interview.posted):
            await remove_copies(post, journal.interview.posted[number])


async def _post_and_record(journal: Journal, surface: Surface, post: Post) -> bool:
    """False if another worker recorded this post first."""
    try:
        posted = Posted(number=post.number, reference=await surface.post(post))
    except Exception:
        if len((await journal.refresh()).interview.posted) <= post.number:
            raise
        return False
    while journal.interview.unposted and len(journal.interview.posted) == post.number:
        if await journal.append([posted]):
            return True
    return False
