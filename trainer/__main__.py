"""Where the process starts."""

from trainer.interrupts import ending_at_once


def main() -> None:
    with ending_at_once():
        from trainer import cli
    cli.main()


if __name__ == "__main__":
    main()
