"""Who wins at showdown: hand strength and the equity tables."""
