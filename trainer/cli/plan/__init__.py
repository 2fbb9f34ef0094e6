"""The commands of `trainer.plan`."""
