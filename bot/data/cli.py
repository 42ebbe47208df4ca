"""The `shipyard interviews` subcommands. Each imports what it needs, so that --help stays quick."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

interviews = typer.Typer(
    help="List, export, import or delete stored interviews.",
    no_args_is_help=True,
    rich_markup_mode=None,
)


@interviews.command("list")
def list_interviews(
    json: Annotated[bool, Option("--json", help="One JSON object a line.")] = False,
) -> None:
    """List Slack's interviews and the terminal's, newest first."""
    import asyncio

    from bot.data.commands import show
    from bot.settings import load_settings

    asyncio.run(show(load_settings(), as_json=json))


@interviews.command("export")
def export_interviews(
    file: Annotated[Path | None, Argument(help="A new file. Without it, standard output.")] = None,
) -> None:
    """Write all that is stored as JSON lines. Exits 1 if it left an interview out."""
    import asyncio

    from bot.data.commands import export
    from bot.settings import load_settings

    if not asyncio.run(export(load_settings(), file)):
        raise typer.Exit(1)


@interviews.command("import")
def import_interviews(
    file: Annotated[typer.FileBinaryRead, Argument(help="An export, or - for standard input.")],
    replace: Annotated[
        bool, Option("--replace", help="Take the export's copy even where that loses answers.")
    ] = False,
) -> None:
    """Bring the store up to date with an export. Exits 1 on a conflict."""
    import asyncio

    from bot.data.commands import restore
    from bot.settings import load_settings

    if not asyncio.run(restore(load_settings(), file, replace=replace)):
        raise typer.Exit(1)


@interviews.command("delete")
def delete_interviews(
    ids: Annotated[list[str], Argument(metavar="ID...")],
    yes: Annotated[bool, Option("--yes", help="Do not ask first.")] = False,
) -> None:
    """Delete interviews for good, with the channel memory drawn from them."""
    import asyncio

    from bot.data.commands import delete
    from bot.settings import load_settings

    if not yes:
        typer.confirm(f"Delete {', '.join(ids)}? This cannot be undone.", abort=True)
    asyncio.run(delete(load_settings(), ids))
