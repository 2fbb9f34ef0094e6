"""The screens of `trainer.history`."""
