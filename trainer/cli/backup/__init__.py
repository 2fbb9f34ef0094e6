"""The commands of `trainer.backup`."""
