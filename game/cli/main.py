"""The `ringside` command. It imports nothing before it can catch Ctrl-C."""


def main(arguments: list[str] | None = None) -> None:
    try:
        from game.cli.running import run

        run(arguments)
    except KeyboardInterrupt:
        raise SystemExit(130) from None
