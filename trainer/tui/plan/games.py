"""Asking which games the player plays: in the welcome, and on a screen of its own."""

from collections.abc import Iterable
from contextlib import suppress

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Static

from trainer.errors import PushfoldError
from trainer.store.settings import GAMES, GameName, change_settings, read_settings
from trainer.tui import glyphs
from trainer.tui.jobs import Job
from trainer.tui.keys import bindings
from trainer.tui.screens.base import BaseScreen
from trainer.tui.text import MUTED, key_label
from trainer.watch import Watch

_ABOUT: dict[GameName, tuple[str, str]] = {
    "sit-and-gos": ("Sit-and-gos", "Bubbles and final tables, up to 180 players"),
    "large-fields": ("Large fields", "From the money bubble to the final table"),
    "knockouts": ("Knockouts", "Flat and progressive bounties"),
    "satellites": ("Satellites", "Every seat pays the same"),
    "spins": ("Spins", "Three-handed, usually winner takes all"),
}


class GamesScreen(BaseScreen):
    """Until the player has said, his tournaments tick the games."""

    TITLE = "My games"
    HELP = "The course, your past mistakes and a drill of a named kind come as they would anyway."
    DEFAULT_CSS = """
    GamesScreen {
        #body { align: center middle; }
        #page {
            width: 76; height: 21; padding: 1 2 0 2; border: round $panel-lighten-2;
            border-title-color: $text-accent; border-title-style: bold;
        }
    }
    """
    BINDINGS = bindings(
        Binding("1", "tick(0)", "Tick", key_display="1-5", tooltip="Tick a game, or untick it"),
        *(Binding(str(place + 1), f"tick({place})", show=False) for place in range(1, len(GAMES))),
        Binding("space,enter", "save", "Save", key_display="enter", tooltip="Save, and go back"),
    )

    def __init__(self) -> None:
        super().__init__()
        self._ticked, self._note = set[GameName](), ""
        self._proposal = Job(self, lambda error: None)  # The player can still tick them himself.

    def compose_body(self) -> ComposeResult:
        yield Static(id="page")

    def on_mount(self) -> None:
        said = None
        with suppress(PushfoldError):  # Saving will say what is wrong with the file.
            said = read_settings(self.pushfold.database).games
        self._tick(said or ())
        if said is None:
            self._proposal.stream(lambda watch: [self._played(watch)], self._propose)

    def _played(self, watch: Watch) -> tuple[GameName, ...]:
        from trainer.history.tournaments.games import games_played

        return games_played(self.pushfold.database, watch)

    def _propose(self, games: tuple[GameName, ...]) -> None:
        self._tick(games, "These are ticked from the tournaments that you imported." * bool(games))

    def action_tick(self, place: int) -> None:
        self._proposal.cancel()
        self._tick(self._ticked ^ {GAMES[place]})

    def action_save(self) -> None:
        with self.errors_shown():
            self.save_games()
            self.action_leave()

    def save_games(self) -> None:
        games = tuple(game for game in GAMES if game in self._ticked)
        change_settings(self.pushfold.database, games=games)

    def _tick(self, games: Iterable[GameName], note: str = "") -> None:
        self._ticked, self._note = set(games), note
        self.show_page()

    def show_page(self) -> None:
        self.query_one("#page").border_title, lines = self.page()
        self.write("page", Content("\n").join(lines))

    def page(self) -> tuple[str, list[Content | str]]:
        """Its title and its lines."""
        lines: list[Content | str] = ["Which games do you play? Press a number to tick each one.\n"]
        for key, game in enumerate(GAMES, 1):
            tick, (title, about) = glyphs.RIGHT if game in self._ticked else " ", _ABOUT[game]
            label = Content.assemble((f"[{tick}] {title:14}", "bold"), (about, MUTED))
            lines.append(key_label(str(key), label, shown=f" {key}"))
        told = "The daily plan and the drill keep to them. With none ticked, they mix."
        return "Your games", [*lines, f"\n{told}\n\n{self._note}"]
