"""The command line: a module for each command, imported only when it runs."""

import errno
import os
import sys
import warnings
from typing import Any

import click

from trainer.cli.lazy_group import LazyGroup
from trainer.cli.screening import screened_output
from trainer.cli.values import flag
from trainer.errors import InputError, PushfoldError
from trainer.interrupts import INTERRUPTED, end_at_once, when_told_to_end
from trainer.text.characters import print_stand_ins
from trainer.threads import BLAS_THREADS

# A summary here spares `--help` the import of the command's module.
COMMANDS = {
    "plan": ("plan.today", "Play today's plan: reviews, weak areas and something new."),
    "drill": ("training.drill", "Answer questions on short-stack decisions."),
    "play": ("play.game", "Play a bubble or a final table out against the solver."),
    "assess": ("training.assess", "Measure your ICM intuition, and report on it."),
    "pack": ("packs.group", "Play, write and check scenario packs; report on a class."),
    "hands": ("history.hands", "Import hand histories from files, folders and zip archives."),
    "winnings": ("history.winnings", "Chart net winnings, actual and adjusted for all-in luck."),
    "stats": ("training.stats", "Show how you have done."),
    "review": ("history.review", "Grade your decisions in real tournaments."),
    "tournaments": ("history.tournaments", "List your tournaments; correct payouts and results."),
    "study": ("study.room", "Open the study room: edit a spot, lock ranges, compare models."),
    "solve": ("study.solve", "Solve a spot: every seat's range."),
    "sensitivity": ("study.sensitivity", "Find where a range or a stack flips a hand's answer."),
    "simulate": ("play.simulate", "Play a table out many times: what stacks are really worth."),
    "charts": ("study.charts", "Chart pushes and calls by position and depth."),
    "icm": ("calculators.stacks:icm", "Value stacks in prize money."),
    "chop": ("calculators.stacks:deal", "Compare four ways to make a deal."),
    "bubble-factors": (
        "calculators.stacks:bubble_factors",
        "Show bubble factors and risk premiums.",
    ),
    "ev": ("calculators.ev", "Compare the EV of folding, calling and shoving."),
    "equity": ("calculators.ranges:equity", "Work out the equity of hands and ranges."),
    "range": ("calculators.ranges:size", "Read a range: its size and canonical text."),
    "deal": ("training.deal", "List the questions that a drill would ask."),
    "drills": ("training.drills", "List, save or remove your custom drills."),
    "structures": ("spots.structures", "List the payout structures that have names."),
    "ranges": ("spots.ranges", "List the named ranges and opponent types."),
    "glossary": ("training.glossary", "Explain a term, or all of them."),
    "profile": ("profile", "List, add and choose profiles."),
    "export": ("training.export", "Write your answers as CSV or JSON."),
    "backup": ("backup:save", "Copy your data to a file."),
    "restore": ("backup:merge", "Merge a backup into your data."),
}


class Refusal(click.ClickException):
    exit_code = 2


class MainGroup(LazyGroup):
    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, summary) for name, (_, summary) in COMMANDS.items()])

    def main(self, *args: Any, **options: Any) -> Any:
        with screened_output():
            return super().main(*args, **options)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:
            warnings.simplefilter("ignore")  # Such as that work was left unstarted.
            click.echo("\nStopped.", err=True)
            ctx.exit(INTERRUPTED)
        except PushfoldError as error:
            field = error.field if isinstance(error, InputError) else None
            place = f"{flag(field)}: " if field else ""
            raise Refusal(f"{place}{error}") from error


@click.group(
    "pushfold",
    cls=MainGroup,
    places={name: module for name, (module, _) in COMMANDS.items()},
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="pushfold", message="pushfold %(version)s")
@click.option("--profile", metavar="NAME", help="Use this profile, for this run only.")
@click.pass_context
def pushfold(ctx: click.Context, profile: str | None) -> None:
    """Train the short-stack decisions that decide poker tournaments.

    With no command, the app opens. It is for study away from the table: poker sites forbid
    tools like this during play.
    """
    if os.environ.get("NO_COLOR"):
        ctx.color = False
    if profile is not None:
        from trainer.store.profiles import only_for_now

        ctx.with_resource(only_for_now(profile))
    if ctx.invoked_subcommand is None:
        from trainer.cli.app import open_app

        open_app()


def _unwind(code: int) -> None:
    raise KeyboardInterrupt if code == INTERRUPTED else SystemExit(code)


def main() -> None:
    for threads in BLAS_THREADS:
        os.environ.setdefault(threads, "1")
    print_stand_ins()
    try:
        try:
            with when_told_to_end(_unwind):
                # On Windows click would take `A*` for files, and `$500` or `50%,30%` for variables.
                pushfold(prog_name="pushfold", windows_expand_args=False)
        finally:
            end_at_once()
            if sys.stdout:
                sys.stdout.flush()
    except OSError as error:
        # Windows reports a closed pipe as EINVAL.
        if error.filename or error.errno not in (errno.EPIPE, errno.EINVAL, errno.ENOSPC):
            raise
        # Python would try the write again on its way out, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno == errno.ENOSPC:
            Refusal("the output can't be written: the disk is full").show()
            sys.exit(Refusal.exit_code)
        sys.exit(1)
