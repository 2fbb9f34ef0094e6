"""The commands of `trainer.spots`."""
