"""The commands of `trainer.training`."""
