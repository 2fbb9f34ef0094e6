"""The kinds of screen that features build on, and the screens that belong to no feature."""
