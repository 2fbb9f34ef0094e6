"""The commands of `trainer.history`."""
