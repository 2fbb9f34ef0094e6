"""The screens of `trainer.training`."""
