"""The things that a user does, for the command line and the app alike."""
