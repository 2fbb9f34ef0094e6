"""The screens of `trainer.study`."""
