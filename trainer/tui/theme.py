"""The app's colours. Widgets name them and hold none, so any Textual theme works."""

from textual.theme import Theme

THEME = Theme(
    name="pushfold",
    primary="#5aa9e6",
    secondary="#3d6f96",
    accent="#f2c14e",
    warning="#f0a04b",
    error="#ef5f67",
    success="#4cc38a",
    foreground="#e4e9ee",
    background="#0f141a",
    surface="#19212b",
    panel="#243040",
)

# Cloth and cards look the same in any light: each of these is drawn on another of them.
TABLE_COLOURS = {
    "felt": "#14563f",
    "rail": "#0c3628",
    "felt-text": "#f1f7f3",
    "felt-muted": "#a5d0bb",
    "chip": "#f2c14e",
    "card": "#f7f5ef",
    "suit-s": "#15181c",
    "suit-h": "#cf2233",
    "suit-d": "#1560d4",
    "suit-c": "#0d7d36",
    "range-in": "#23845c",
    "range-call": "#2f6aa3",
    "range-raise": "#a3601c",
    "range-mixed": "#3f5f52",
}
