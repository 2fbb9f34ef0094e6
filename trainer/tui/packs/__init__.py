"""The screens of `trainer.packs`."""
