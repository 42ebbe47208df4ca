"""The `shipyard` command. Each subcommand imports what it needs, so that --help stays quick."""

import sys
from pathlib import Path
from typing import Annotated, Literal

import typer
from typer import Argument, Option

from bot.data.cli import interviews
from bot.errors import UserError

app = typer.Typer(
    help="Interviews an engineer and writes a sized, priced architecture plan.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)


@app.command()
def chat(
    out: Annotated[
        Path | None, Option(help="Where the plan's files go.", show_default="shipyard-plan/ID")
    ] = None,
    resume: Annotated[str | None, Option(metavar="ID", help="Go on with an interview.")] = None,
    json: Annotated[bool, Option("--json", help="Read and write JSON lines.")] = False,
    depth: Annotated[
        Literal["quick", "standard", "thorough"] | None,
        Option(help="How many questions, and how much model spend.", show_default="standard"),
    ] = None,
) -> None:
    """Run the interview in this terminal."""
    import asyncio

    from bot.settings import load_settings

    if json:
        from bot.terminal.json_lines import chat_in_json as converse
    else:
        from bot.terminal.interactive import chat as converse

    settings = load_settings(in_a_project=True)
    settings.shipyard_depth = depth or settings.shipyard_depth
    asyncio.run(converse(settings, resume, out))


@app.command()
def plan(
    facts: Annotated[Path, Argument(help="A YAML or JSON file of facts.")],
    out: Annotated[Path, Option(help="Where the plan's files go.")] = Path("shipyard-plan"),
) -> None:
    """Build a plan from a facts file, with no interview and no model."""
    from bot.plan_command import plan_from_file
    from bot.settings import load_settings

    print(*plan_from_file(facts, out, load_settings(in_a_project=True)), sep="\n")


@app.command()
def verify(
    plan_json: Annotated[Path, Argument(help="The plan.json of an approved plan.")],
    json: Annotated[bool, Option("--json", help="Print the report as JSON.")] = False,
    terraform: Annotated[
        Path | None,
        Option(metavar="FILE", help="Read `terraform show -json` output instead. - is stdin."),
    ] = None,
) -> None:
    """Compare a plan with what is deployed. Exits 1 on a difference."""
    from bot.settings import load_settings
    from bot.verify import as_text, verify_file

    report = verify_file(plan_json, terraform, load_settings(in_a_project=True))
    print(report.model_dump_json(indent=2) if json else as_text(report))
    if report.differences:
        raise typer.Exit(1)


@app.command()
def serve(
    port: Annotated[
        int, Option(min=0, max=65535, help="For Slack's requests and /healthz.")
    ] = 3000,
    host: Annotated[str, Option(help="The address to listen on.")] = "127.0.0.1",
    role: Annotated[
        Literal["all", "receiver", "worker"], Option(help="Running them apart needs Redis.")
    ] = "all",
) -> None:
    """Run the Slack bot: Socket Mode with SLACK_APP_TOKEN, otherwise HTTP."""
    import asyncio
    import gc
    from contextlib import aclosing

    from bot.logs import log_as_json
    from bot.serve import serve
    from bot.settings import load_settings

    async def load_then_serve() -> None:
        async with aclosing(settings.gateway()) as gateway:
            await gateway.warm_up()
        # Otherwise each full collection walks every module, and stalls all turns for 0.15 s.
        gc.freeze()
        await serve(settings, host=host, port=port, role=role)

    settings = load_settings()
    log_as_json(settings.shipyard_log_level)
    asyncio.run(load_then_serve())


@app.command()
def doctor() -> None:
    """Check Slack, the models, Redis and the data folder. Exits 1 if any fails."""
    import asyncio

    from bot.doctor import examine
    from bot.settings import load_settings

    findings = asyncio.run(examine(load_settings()))
    print(*findings, sep="\n")
    if any(finding.verdict == "FAIL" for finding in findings):
        raise typer.Exit(1)


@app.command()
def manifest(
    url: Annotated[
        str | None, Option(help="The public address of `serve`. Leave out for Socket Mode.")
    ] = None,
) -> None:
    """Print the Slack app manifest."""
    from bot.slack.manifest import manifest

    print(manifest(url), end="")


prices = typer.Typer(rich_markup_mode=None)
app.add_typer(prices, name="prices")


@prices.callback(invoke_without_command=True)
def show_by_default(context: typer.Context) -> None:
    """Show or refresh the prices that plans use."""
    if not context.invoked_subcommand:
        show_prices()


@prices.command("show")
def show_prices() -> None:
    """Say which prices are in use, and how old they are."""
    from bot.prices import show
    from bot.settings import load_settings

    print(*show(load_settings()), sep="\n")


@prices.command("refresh")
def refresh_prices(
    region: Annotated[
        list[str] | None, Option(help="Only this region, such as eu-west-1. May be repeated.")
    ] = None,
    verbose: Annotated[bool, Option("--verbose", help="Name the prices not found.")] = False,
) -> None:
    """Read today's prices from AWS, Azure and Google. Exits 1 if a region fails."""
    from bot.prices import refresh_now
    from bot.settings import load_settings

    if not refresh_now(load_settings(), region or (), verbose=verbose):
        raise typer.Exit(1)


@app.command()
def usage(
    days: Annotated[int, Option(min=1, max=3660, help="How many days, today included.")] = 14,
    json: Annotated[bool, Option("--json", help="A row for each day, step and model.")] = False,
) -> None:
    """Chart model tokens and dollars by day, step and model."""
    import asyncio

    from bot.settings import load_settings
    from bot.spend.report import show

    asyncio.run(show(load_settings(), days, as_json=json))


app.add_typer(interviews, name="interviews")


def main() -> None:
    try:
        app(prog_name="shipyard")
    except UserError as fault:
        print(fault, file=sys.stderr)
        sys.exit(2)
