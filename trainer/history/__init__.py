"""Hand histories: a reader for each site, one ledger of chips, and what to learn from them."""
