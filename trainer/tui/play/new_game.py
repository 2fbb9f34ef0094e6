"""Setting a game up."""

from random import randrange

from trainer.errors import InputError
from trainer.game.tournament import LEVEL_HANDS, Tournament
from trainer.play.game import Game
from trainer.play.starting import (
    MIXED,
    SEEDS,
    TITLES,
    dealt_table,
    opponent_types,
    start_at,
    usual_kind,
)
from trainer.store.database import Database
from trainer.text.cleaning import quoted
from trainer.text.form_field import FormField
from trainer.training.dealing.tables import Table
from trainer.tui.play.game import GameScreen
from trainer.tui.screens.base import BaseScreen
from trainer.tui.screens.form import FormScreen, submit_key
from trainer.tui.widgets.form import Form


def resumed_or_new(database: Database) -> BaseScreen:
    game = Game.unfinished(database)
    return GameScreen(game) if game else NewGameScreen()


class NewGameScreen(FormScreen):
    """At a table that is dealt, or at that `table` and `seat`."""

    TITLE = "Play a table"
    HELP = advice = (
        "Play a table to its end against the solver. Opponents of a type play too many hands or "
        "too few, and your verdicts allow for that. Whoever types the same seed gets the same "
        "table and the same cards, hand for hand."
    )
    BINDINGS = submit_key("Deal", "Start the game")

    def __init__(self, table: Table | None = None, seat: int = 0, sign: str | None = None) -> None:
        super().__init__()
        self._table, self._seat, self._sign = table, seat, sign
        if table:
            Tournament.starting(table.spot)  # A field is refused before the form is filled in.

    def make_form(self) -> Form:
        where = FormField(
            "kind", "Table", options=TITLES, default=usual_kind(self.pushfold.database)
        )
        if self._table:
            seats = {str(seat): name for seat, name in enumerate(self._table.spot.positions)}
            where = FormField("seat", "Your seat", options=seats, default=str(self._seat))
        # Future hands can't go with raises.
        raises = "no" if self._table and self._table.spot.fgs else "yes"
        games = {"yes": "with raises", "no": "all in or fold"}
        types = {"": "the solver", MIXED: "mixed types", **opponent_types()}
        return Form(
            where,
            FormField("raises", "Game", options=games, default=raises),
            FormField("opponents", "Opponents", options=types),
            FormField("level_hands", "Blinds rise", "hands; 0 for never", default=str(LEVEL_HANDS)),
            FormField("seed", "Seed", "the same deals the same cards", placeholder="any"),
        )

    def submit(self, typed: dict[str, str]) -> None:
        raises, table = typed["raises"] == "yes", self._table
        seed = _whole(typed, "seed") if typed["seed"].strip() else randrange(SEEDS)
        if table:
            hero = int(typed["seat"])
        else:
            table, hero = dealt_table(typed["kind"], seed, None, raises=raises)
        start = start_at(
            table, hero, seed, raises, _whole(typed, "level_hands"), typed["opponents"], self._sign
        )
        self.pushfold.replace(self, GameScreen(Game(self.pushfold.database, start)))


def _whole(typed: dict[str, str], key: str) -> int:
    text = typed[key].strip()
    if not text.isdecimal() or len(text) > 18:
        raise InputError(f"{quoted(text)} is not a whole number of up to 18 digits", key)
    return int(text)
