"""Going away: import from `trainer.cli.output`."""

from trainer.cli.output import print_sheets

__all__ = ["print_sheets"]
