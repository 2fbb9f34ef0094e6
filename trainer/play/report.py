"""How a game went, and the player's games over time."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from trainer.money.structures import structures
from trainer.play.log import Listed, Score, Start
from trainer.play.starting import TITLES
from trainer.reports.sheets import Sheet
from trainer.text.figures import counted, decimals_for, money
from trainer.training.explaining.situation import ordinal

NO_GAMES = "No games yet. `pushfold play` deals one."


def title(start: Start) -> str:
    kind, structure = TITLES.get(start.kind, "Your table"), structures().get(start.structure)
    if structure and kind.lower() in structure.title.lower():
        return structure.title
    return f"{kind}: {structure.title}" if structure else kind


def cash(start: Start, amount: float, *, signed: bool = False) -> str:
    """To cents, unless the prizes are so large that nobody counts them."""
    top = max([*start.spot["payouts"], *start.spot["bounties"]])
    return money(amount, start.sign, min(decimals_for(top / 100), 2), signed=signed)


def place_text(places: Sequence[int]) -> str:
    """
    >>> place_text([2]), place_text([0, 1, 2, 3]), place_text([3, 4]), place_text([])
    ('3rd', 'top 4', 'tied 4th', 'playing')
    """
    if len(places) < 2:
        return ordinal(places[0] + 1) if places else "playing"
    return f"tied {ordinal(places[0] + 1)}" if places[0] else f"top {len(places)}"


def luck(score: Score) -> float:
    """All of the change in his worth that his mistakes don't explain."""
    return score.worth - score.began_with + score.lost


def to_json(games: Sequence[Listed]) -> dict[str, Any]:
    return {
        "games": [
            {
                "started_at": started_at,
                "kind": start.kind or None,
                "seed": start.seed,
                "raises": start.raises,
                "finished": bool(score.places),
                "place": score.places[0] + 1 if score.places else None,
                "prize": score.worth if score.places else None,
                "equity_before": score.began_with,
                "hands": score.hands,
                "decisions": score.decisions,
                "mistakes": score.mistakes,
                "lost": score.lost,
                "lost_bb": score.lost_bb,
                "luck": luck(score),
            }
            for _, started_at, _, start, score in games
        ]
    }


def lost_per_100(scores: Sequence[Score]) -> float:
    """In big blinds' worth, by which games for different prizes can be compared."""
    return 100 * sum(each.lost_bb for each in scores) / max(1, sum(s.decisions for s in scores))


def games_sheet(games: Sequence[Listed]) -> Sheet:
    rows = [["Date", "Game", "Place", "Hands", "Mistakes", "Gave away", "bb/100", "Luck"]]
    for _, started_at, _, start, score in games:
        day = f"{datetime.fromisoformat(started_at).astimezone():%d %b}"
        kind, place = TITLES.get(start.kind, "Your table"), place_text(score.places)
        counts = f"{score.hands:,}", f"{score.mistakes}/{score.decisions}"
        lost = cash(start, score.lost), f"{lost_per_100([score]):.1f}"
        rows.append([day, kind, place, *counts, *lost, cash(start, luck(score), signed=True)])
    note = (
        f"Over {counted(len(games), 'game')}, mistakes gave away "
        f"{lost_per_100([game.score for game in games]):.1f} bb's worth per 100 decisions."
    )
    return Sheet("Your games", rows, [note]) if games else Sheet("", notes=[NO_GAMES])
