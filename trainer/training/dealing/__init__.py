"""Drawing tables and choosing what to ask at them."""
