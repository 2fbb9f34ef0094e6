"""What only those who work on pushfold run. None of it is in the wheel."""
