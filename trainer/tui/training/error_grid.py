"""A player's errors by starting hand."""

from collections.abc import Mapping

from textual.content import Content

from trainer.cards.hands import HANDS
from trainer.training.progress.plays import ErrorTally
from trainer.tui import glyphs
from trainer.tui.text import MUTED
from trainer.tui.widgets.canvas import Canvas
from trainer.tui.widgets.range_grid import FOLDED

_LOOSE = "bold $text-error on $error-muted"
_TIGHT = "bold $text-primary on $primary-muted"
_BOTH = "bold $text-warning on $warning-muted"
_CLEAN = "$text-success on $surface"
_COSTLIEST = 6


def error_grid(tallies: Mapping[str, ErrorTally]) -> Content:
    """The 13 × 13 grid, with a sign after each hand that was misplayed, and the costliest."""
    canvas = Canvas(13 * 6, 13)
    for index, hand in enumerate(HANDS):
        row, column = divmod(index, 13)
        text, style = f" {glyphs.DOT}", FOLDED
        if tally := tallies.get(hand):
            errors = tally.too_loose + tally.too_tight
            sign, style = {
                (False, False): ("", _CLEAN),
                (True, False): (glyphs.LOOSE, _LOOSE),
                (False, True): (glyphs.TIGHT, _TIGHT),
                (True, True): (glyphs.LOOSE_AND_TIGHT, _BOTH),
            }[tally.too_loose > 0, tally.too_tight > 0]
            text = f"{hand}{sign}{min(errors, 9) or ''}"
        canvas.write(6 * column, row, text.ljust(5), style)
    key = Content.assemble(
        (f"{glyphs.LOOSE}2", _LOOSE),
        " twice too loose   ",
        (f"{glyphs.TIGHT}1", _TIGHT),
        " once too tight   ",
        (glyphs.LOOSE_AND_TIGHT, _BOTH),
        " both   ",
        ("AA", _CLEAN),
        f" right   {glyphs.DOT} too few",
    )
    lost = {hand: tally.lost_bb for hand, tally in tallies.items() if tally.lost_bb}
    worst = sorted(lost, key=lambda hand: -lost[hand])[:_COSTLIEST]
    listed = glyphs.SEPARATOR.join(f"{hand} {lost[hand]:.1f}" for hand in worst)
    costliest = [Content.assemble(("Most bb lost  ", MUTED), listed)] if worst else []
    return Content("\n\n").join([canvas.content(), key, *costliest])
