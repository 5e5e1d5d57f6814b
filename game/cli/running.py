"""Runs a command, and decides how it ends."""

import sys

from game.cli.ctrl_c import stopping_at_ctrl_c
from game.cli.streams import Stream, guarded_streams
from rules.core.errors import RingsideError

MOST_FAULTS = 50


def run(arguments: list[str] | None) -> None:
    with guarded_streams() as stdout:
        try:
            with stopping_at_ctrl_c():
                _invoke(arguments, stdout)
        except RingsideError as error:
            faults = error.every
            for fault in faults[:MOST_FAULTS]:
                print(f"ringside: {fault}", file=sys.stderr)
            if rest := faults[MOST_FAULTS:]:
                print(f"… and {len(rest):,} more", file=sys.stderr)
            sys.exit(2)
        except Exception as error:
            from game.reports import reported

            print(f"ringside: {reported(error)}", file=sys.stderr)
            sys.exit(1)


def _invoke(arguments: list[str] | None, stdout: Stream) -> None:
    from game.cli.commands import app  # only here, where Ctrl-C is already being handled

    try:
        app(arguments, prog_name="ringside")
    except SystemExit:
        stdout.check()
        raise
