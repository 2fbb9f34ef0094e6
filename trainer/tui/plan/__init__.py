"""The screens of `trainer.plan`."""
