"""The commands of `trainer.calculators`."""
