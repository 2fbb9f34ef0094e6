"""The commands of `trainer.packs`."""
