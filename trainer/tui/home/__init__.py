"""The home screen, the settings, and the menu and palette that lead to every feature."""
