"""Where the process starts."""

import sys


def main() -> None:
    try:
        from trainer.interrupts import ending_at_once

        with ending_at_once():
            from trainer import cli
        cli.main()
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
