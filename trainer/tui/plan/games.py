"""Asking which games the player plays: in the welcome, and on a screen of its own."""

from contextlib import suppress

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Static

from trainer.errors import PushfoldError
from trainer.store.database import Database
from trainer.store.settings import GAMES, GameName, change_settings, read_settings
from trainer.tui import glyphs
from trainer.tui.jobs import Job
from trainer.tui.keys import bindings
from trainer.tui.screens.base import BaseScreen
from trainer.tui.text import KEY, MUTED, clickable
from trainer.watch import Watch

_ABOUT: dict[GameName, tuple[str, str]] = {
    "sit-and-gos": ("Sit-and-gos", "Bubbles and final tables, up to 180 players"),
    "large-fields": ("Large fields", "From the money bubble to the final table"),
    "knockouts": ("Knockouts", "Flat and progressive bounties"),
    "satellites": ("Satellites", "Every seat pays the same"),
    "spins": ("Spins", "Three-handed, usually winner takes all"),
}
TICK_KEYS = [
    Binding("1", "tick(0)", "Tick", key_display="1-5", tooltip="Tick a game, or untick it"),
    *(Binding(str(place + 1), f"tick({place})", show=False) for place in range(1, len(GAMES))),
]


class GamePicker(Static):
    """Its screen binds `TICK_KEYS`. Until the player has said, his tournaments tick the games."""

    DEFAULT_CSS = """
    GamePicker {
        width: 76; height: 21; padding: 1 2 0 2; border: round $panel-lighten-2;
        border-title-color: $text-accent; border-title-style: bold;
    }
    """

    def __init__(self, database: Database) -> None:
        super().__init__()
        self._database, self._ticked = database, set[GameName]()
        self._proposal = Job(self, lambda error: None)  # The player can still tick them himself.

    def on_mount(self) -> None:
        self.border_title = "Your games"
        said = None
        with suppress(PushfoldError):  # Saving will say what is wrong with the file.
            said = read_settings(self._database).games
        self._show(said or ())
        if said is None:
            self._proposal.stream(lambda watch: [self._played(watch)], self._propose)

    def _played(self, watch: Watch) -> tuple[GameName, ...]:
        from trainer.history.tournaments.games import games_played

        return games_played(self._database, watch)

    def _propose(self, games: tuple[GameName, ...]) -> None:
        self._show(games, "These are ticked from the tournaments that you imported." * bool(games))

    def tick(self, place: int) -> None:
        self._proposal.cancel()
        self._show(tuple(self._ticked ^ {GAMES[place]}))

    def save(self) -> None:
        games = tuple(game for game in GAMES if game in self._ticked)
        change_settings(self._database, games=games)

    def _show(self, games: tuple[GameName, ...], note: str = "") -> None:
        self._ticked = set(games)
        lines = [Content("Which games do you play? Press a number to tick each one.\n")]
        for key, game in enumerate(GAMES, 1):
            tick, (title, about) = glyphs.RIGHT if game in games else " ", _ABOUT[game]
            name = (f" [{tick}] {title:14}", "bold")
            line = Content.assemble((f" {key}", KEY), name, (about, MUTED))
            lines.append(clickable(line, str(key)))
        told = "The daily plan and the drill keep to them. With none ticked, they mix."
        self.update(Content("\n").join([*lines, Content(f"\n{told}\n\n{note}")]))


class GamesScreen(BaseScreen):
    TITLE = "My games"
    HELP = "The course, your past mistakes and a drill of a named kind come as they would anyway."
    DEFAULT_CSS = "GamesScreen #body { align: center middle; }"
    BINDINGS = bindings(
        *TICK_KEYS,
        Binding("enter,space", "save", "Save", key_display="enter", tooltip="Save, and go back"),
    )

    def compose_body(self) -> ComposeResult:
        yield GamePicker(self.pushfold.database)

    def action_tick(self, place: int) -> None:
        self.query_one(GamePicker).tick(place)

    def action_save(self) -> None:
        with self.errors_shown():
            self.query_one(GamePicker).save()
            self.action_leave()
