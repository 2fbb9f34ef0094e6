"""The words of the list of decisions from real play."""

from collections import Counter
from collections.abc import Sequence

from textual.content import Content

from trainer.history.review.faced import LARGER_FIELD, NO_PAYOUTS
from trainer.history.review.grading import Reviewed
from trainer.history.sites.transcript import Skipped
from trainer.text.figures import counted, money
from trainer.training.dealing.filters import depth_of
from trainer.training.explaining.situation import action_name
from trainer.tui import glyphs
from trainer.tui.text import MUTED, column, hole_cards

HEADINGS = f"{'Verdict':13}{'Cost':>9}{'(bb)':>6}  {'Hand':9}{'Seat':5}Depth {'Facing':9}You"
_GROUPS = {
    "outside the model": "outside the model",
    "deeper": "too deep",
    LARGER_FIELD: "not known to be at the final table",
    NO_PAYOUTS: "without payouts",
}


def decision_line(reviewed: Reviewed) -> Content:
    question, tournament = reviewed.question, reviewed.tournament
    if reviewed.too_close:
        mark, style = "~", MUTED
    elif reviewed.mistake:
        mark, style = glyphs.WRONG, "$text-error"
    else:
        mark, style = glyphs.RIGHT, "$text-success"
    cards, cost, in_bb = question.cards, "", ""
    if reviewed.mistake:
        cost, in_bb = tournament.amount_text(reviewed.cost), f"{reviewed.cost_bb:.2f}"
    depth = depth_of(question)
    return Content.assemble(
        column(f"{mark} {reviewed.verdict}", 13, style),
        (f"{cost:>9}{in_bb:>6}  ", "bold"),
        hole_cards(cards if cards[0] == question.hand[0] else cards[2:] + cards[:2]),
        f" {reviewed.position:6}{depth:4.1f} ",
        column(reviewed.action, 9),
        f"{action_name(question, reviewed.played):6}",
        (reviewed.hand.time[:10], MUTED),
    )


def tally(decisions: Sequence[Reviewed]) -> Content:
    mistakes = [each for each in decisions if each.mistake]
    lost = money(sum(each.cost_bb for each in mistakes), "", 1)
    costing = f" costing {lost} bb's worth" if mistakes else ""
    parts = [
        counted(len(decisions), "decision"),
        counted(len(mistakes), "mistake") + costing,
        f"{sum(each.too_close for each in decisions):,} too close",
    ]
    return Content.styled(glyphs.SEPARATOR.join(parts), "bold")


def left_out(skipped: Sequence[Skipped]) -> Content:
    """How many hands were not graded, by the kind of reason."""
    counts = Counter(
        next((name for start, name in _GROUPS.items() if each.reason.startswith(start)), "other")
        for each in skipped
    )
    parts = ", ".join(f"{count:,} {name}" for name, count in counts.most_common())
    return Content.assemble(("Not graded: ", MUTED), parts) if parts else Content("")
