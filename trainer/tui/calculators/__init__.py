"""The screens of `trainer.calculators`."""
