"""One table of figures, drawn as terminal text, HTML or CSV."""
