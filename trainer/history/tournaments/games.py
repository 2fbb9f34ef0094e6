"""Which games the player's own tournaments show him to play."""

import re
from collections import Counter

from trainer.history.sites.transcript import Flag
from trainer.history.tournaments.listing import list_tournaments
from trainer.history.tournaments.tournament import Tournament
from trainer.store.database import Database
from trainer.store.settings import GAMES, GameName
from trainer.watch import Watch

_LATEST, _LEAST_SHARE = 200, 0.1
_BY_FLAG: dict[Flag, GameName] = {
    Flag.LOTTERY: "spins",
    Flag.SATELLITE: "satellites",
    Flag.BOUNTY: "knockouts",
}
_SIT_AND_GO_SIZES = (*range(2, 46), 50, 90, 180)


def games_played(database: Database, watch: Watch | None = None) -> tuple[GameName, ...]:
    """Those that make up a fair part of his latest tournaments."""
    latest = list_tournaments(database, watch)[-_LATEST:]
    counts = Counter(game_of(each.tournament) for each in latest)
    return tuple(game for game in GAMES if counts[game] >= max(1, _LEAST_SHARE * len(latest)))


def game_of(tournament: Tournament) -> GameName:
    for flag, game in _BY_FLAG.items():
        if flag in tournament.kinds:
            return game
    is_named = re.search(r"sit\W*(?:and|n)?\W*go|\bs[n&]g\b", tournament.title, re.IGNORECASE)
    is_small = (tournament.entrants or tournament.likely_entrants) in _SIT_AND_GO_SIZES
    return "sit-and-gos" if is_named or is_small else "large-fields"
