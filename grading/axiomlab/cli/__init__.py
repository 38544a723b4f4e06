"""The `axiomlab` command. Each command imports what it needs, so that `--help` is instant."""

import sys

import typer

from axiomlab.errors import Refusal
from axiomlab.process import tune_process

from . import auditing, authoring, grading, lms, publish

app = typer.Typer(
    help="An autograded course on choice models, pairwise ranking, cooperative games and data valuation.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


@app.callback()
def _group() -> None:
    pass


app.command()(grading.demo)
app.command()(grading.grade)
app.command()(grading.report)
app.command()(grading.explain)
app.command()(grading.regrade)
app.command()(lms.similar)
app.command()(lms.export)
app.command()(publish.build)
app.command()(publish.release)
app.command()(auditing.audit)
app.command()(authoring.new)
app.command("list")(authoring.list_bank)
app.command()(authoring.init)
app.command()(authoring.scaffold)


def main() -> None:
    tune_process()
    try:
        app()
    except (Refusal, OSError) as error:
        from .terminal import printable

        sys.exit(f"axiomlab: {printable(str(error))}")
