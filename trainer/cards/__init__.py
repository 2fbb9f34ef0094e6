"""Cards, the 169 starting hands and ranges of them."""
