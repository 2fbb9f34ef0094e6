"""The lines around a game's table: the stakes above it, and the last hands below."""

from textual.content import Content

from trainer.game.tournament import Tournament
from trainer.play.game import Game
from trainer.play.hand import Hand
from trainer.play.story import summary
from trainer.spots.wording import level_text
from trainer.text.figures import counted, short_money
from trainer.training.explaining.stakes import ladder_text, left_and_paid
from trainer.tui import glyphs
from trainer.tui.text import MUTED, plain, spread

_MARKS = {
    True: (glyphs.RIGHT, "bold $text-success"),
    False: (glyphs.WRONG, "bold $text-error"),
    None: ("?", MUTED),
}


def stakes(game: Game, now: Tournament, width: int) -> Content:
    spot, rise = now.spot, ""
    if hands := now.hands_to_rise:
        blinds = "/".join(short_money(each, "") for each in now.at_next_level(spot).blinds)
        rise = f"{blinds} " + ("next hand" if hands == 1 else f"in {counted(hands, 'hand')}")
    level = f"{glyphs.SEPARATOR}blinds {level_text(spot)}"
    if len(left_and_paid(spot) + level + rise) >= width:
        level = level.replace("blinds ", "")
    prizes = ladder_text(spot, width, lambda each: short_money(each, game.start.sign), glyphs.TIMES)
    return Content.assemble(
        spread(
            Content.assemble((left_and_paid(spot), "bold"), (level, MUTED)),
            plain(rise, "$text-warning" if hands == 1 else MUTED),
            width,
        ),
        "\n",
        plain(prizes if len(prizes) <= width else prizes.replace(" / ", " "), "$text-success"),
    )


def mark(game: Game, hand: Hand, turn: int | None = None) -> Content:
    """For the player's decisions in that hand, or for the one at that turn."""
    own = [each for each in game.choices if each.hand == hand.tournament.hands]
    marks = [_MARKS[each.right] for each in own if turn in (None, each.turn)]
    return Content.assemble(*marks, " " if marks else "")


def log_line(game: Game, hand: Hand, graded: bool) -> Content:
    return Content.assemble(
        (f"{hand.tournament.hands + 1:>3} ", MUTED),
        hand.cards(game.seat(hand)).translate(str.maketrans(glyphs.SUITS)),
        " ",
        (mark(game, hand) or Content("  ")) if graded else "",
        plain(summary(game, hand), MUTED),
    )
