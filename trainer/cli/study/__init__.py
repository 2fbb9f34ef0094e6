"""The commands of `trainer.study`."""
