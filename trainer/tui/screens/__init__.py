"""The kinds of screen that the features build on, and their help pages."""
