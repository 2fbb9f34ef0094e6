"""Games as they are stored: a start, and then events that are only ever appended.

An event holds the cards and the opponents' actions, since another machine's solver may differ.
It names the one that it follows, so a game that went on in two copies merges without mixing them.
"""

from datetime import UTC, datetime
from typing import Any, NamedTuple
from uuid import uuid4

from msgspec import Struct, field
from msgspec.json import decode, encode

from trainer.game.action import Action
from trainer.game.spot import Spot
from trainer.game.tournament import LEVEL_HANDS, Tournament
from trainer.play.flop import Ending
from trainer.store.database import Database
from trainer.training.progress.log import parsing


class Start(Struct, frozen=True):
    spot: dict[str, Any]
    """As `Spot.to_json` gives it."""
    hero: int
    seed: int
    raises: bool = True
    level_hands: int = LEVEL_HANDS
    kind: str = ""
    structure: str = ""
    sign: str = "$"
    """What to write before prize money."""

    @property
    def tournament(self) -> Tournament:
        return Tournament.starting(Spot.from_json(self.spot), self.level_hands)


class Choice(Struct, frozen=True):
    """One of the player's decisions, as it was graded."""

    hand: int
    turn: int
    """How many actions came before it in that hand."""
    seconds: float
    right: bool | None
    """None where the solver can't say."""
    cost: float
    """In prize money. A right decision costs nothing."""
    counts: bool
    """Whether it belongs in the log of answers, where the rating and the leaks come from."""


class Score(Struct, frozen=True):
    """The game so far. Amounts are prize money."""

    began_with: float
    worth: float
    """What he has won, and what his stack is worth."""
    hands: int = 0
    decisions: int = 0
    mistakes: int = 0
    lost: float = 0
    lost_bb: float = 0
    places: tuple[int, ...] = ()
    """Once he has finished, with 0 for first. There are several if he shares them."""


class Event(Struct, frozen=True):
    """A hand, as far as the player's next turn or its end."""

    follows: str
    deck: tuple[int, ...]
    actions: tuple[Action, ...]
    ending: Ending | None
    choice: Choice | None
    """The decision that led to it, if one did."""
    score: Score
    uid: str = field(default_factory=lambda: uuid4().hex)


class Listed(NamedTuple):
    uid: str
    started_at: str
    played_at: str
    """Both are ISO 8601, in UTC."""
    start: Start
    score: Score


def append(database: Database, game: str, start: Start, number: int, event: Event) -> None:
    """It is on the disk before this returns. A game is stored with its first event."""
    now = datetime.now(UTC).isoformat(timespec="microseconds")
    with database.writing() as connection:
        started = game, now, encode(start).decode()
        connection.execute("INSERT OR IGNORE INTO games VALUES (?, ?, ?)", started)
        row = event.uid, game, number, now, encode(event).decode()
        connection.execute("INSERT INTO game_events VALUES (?, ?, ?, ?, ?)", row)


def read_events(database: Database, game: str) -> list[Event]:
    """The longest unbroken run of them."""
    query = "SELECT data FROM game_events WHERE game = ? ORDER BY number, played_at"
    rows = database.rows(query, game)
    runs: dict[str, list[Event]] = {game: []}
    with parsing(database):
        for event in (decode(text, type=Event) for (text,) in rows):
            if event.follows in runs:
                runs[event.uid] = [*runs[event.follows], event]
    return runs.popitem()[1]


def read_games(database: Database) -> list[Listed]:
    """Oldest first."""
    rows = database.rows(
        "SELECT games.uid, started_at, played_at, games.data, last.data "
        "FROM games JOIN game_events AS last ON last.uid = (SELECT uid FROM game_events "
        "WHERE game = games.uid ORDER BY number DESC, played_at DESC) ORDER BY started_at"
    )
    with parsing(database):
        return [
            Listed(uid, began, played, decode(start, type=Start), decode(last, type=Event).score)
            for uid, began, played, start, last in rows
        ]
